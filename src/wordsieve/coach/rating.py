"""The rating that `rate` returns, and how its figures become a skill and reasons."""

import copy
import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce

from wordsieve.game.colours import name_of
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted, games_lost, listed, percent, sentence
from wordsieve.game.rules import as_counts
from wordsieve.solver.claim import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.solver.kinds.base import RatingInputs
from wordsieve.solver.results import GameResult, about
from wordsieve.solver.traps import Trap, largest_family

_GUESSES_PER_LOSS = 5
"""For skill, giving away a sure win is as bad as giving away this many guesses."""
_SKILL_DECAY = 1.5
"""Skill falls by e to this power for each guess given away: to 86 for a tenth, and 22 for one."""
_SKILL_WORDS = ((100, "perfect"), (90, "excellent"), (75, "good"), (50, "fair"), (0, "costly"))
SLIP = 0.1
"""Going against a clue is often wise, so it is a fault only if it gave away this many guesses."""


@dataclass(frozen=True, kw_only=True)
class Rating(GameResult):
    """What a guess is worth, if the best play follows it."""

    guess: str
    expected: float
    """The mean number of guesses to come, this one included. A loss counts one past the limit."""
    win_probability: float | None
    """None when there was no time for a plan, and the figures are rough estimates."""
    best: str
    loss: float
    """The expected guesses given away against `best`."""
    risk: float
    """The chance of winning given away against `best`."""
    proved: bool
    """Whether the figures are exact, and no guess is better than `best`."""
    covered: float
    """The share of the probability that the figures are for."""
    trap: Trap | None
    """The likeliest reply after which a win that `best` keeps is no longer sure."""
    skill: int
    comment: str = ""
    """The skill in a word, or `risky`, or `promising` for a 100 that is not proved."""
    reasons: list[str] = field(default_factory=list)
    """All that the skill rests on, the plainest first. They name neither `best` nor a candidate."""
    claim: str = ""
    """What is proved, and over what, in a player's words."""
    notes: list[str] = field(default_factory=list)
    """A warning, if the guess is one that the game itself would not take."""

    def summary(self) -> str:
        """The comment, the skill and the reasons, on one line."""
        return " ".join([_heading(self), *self.reasons])


def in_brief(rating: Rating) -> str:
    """For the middle of a game: the comment, the skill and the plainest reason."""
    return " ".join([_heading(rating), *rating.reasons[:1]])


def _heading(rating: Rating) -> str:
    return f"{rating.comment.capitalize()} (skill {rating.skill})."


@dataclass(frozen=True, kw_only=True)
class Ratings(GameResult):
    """The result of the `rate` command, shared by the command line and the web API."""

    clues: list[str]
    remaining: int
    ratings: list[Rating]
    details: list[str]
    """What they were all measured against."""
    notes: list[str]


def severity(loss: float, risk: float) -> float:
    """Both as one figure, in guesses."""
    return loss + _GUESSES_PER_LOSS * risk


def on_scale(score: int, scale: tuple[tuple[int, str], ...]) -> str:
    return next(words for least, words in scale if score >= least)


def in_words(found: RatingInputs) -> Rating:
    game = found.position.game
    spelling, skill = game.spelling, _skill(found)
    claim = found.claim
    if skill == 100 and found.could_be_advised:
        claimed = claim.on_the_guess(spelling.terms)  # a rating makes no promise of a win
    else:
        claimed = found.measure.as_measure(spelling.terms, is_exact=claim.proved)
    reasons = list(_reasons(found))
    if not (found.is_checked or found.is_book_move):
        reasons.append("This rating is rough: there was no time to check for traps.")
        claimed += ", with no time to check for traps"
    return Rating(
        **about(game),
        **vars(found.played),
        best=found.best,
        loss=found.loss,
        risk=found.risk,
        proved=claim.proved,
        covered=claim.covered,
        trap=copy.deepcopy(found.trap),  # the analysis keeps its own
        skill=skill,
        comment=_comment(found, skill),
        reasons=reasons,
        claim=claimed,
        notes=[]
        if game.accepts(found.played.guess)
        else [game.not_listed_message(found.played.guess)],
    )


def measure_of(worths: Sequence[RatingInputs]) -> list[str]:
    """Say what some guesses were all measured against, which is the weakest of their measures."""
    if not worths:
        return []
    weakest = reduce(operator.and_, (worth.measure for worth in worths))
    return [f"{weakest.as_measure(worths[0].position.game.spelling.terms)}."]


def _skill(found: RatingInputs) -> int:
    if found.is_as_good:
        return 100
    if found.played.win_probability == 0:
        return 0
    return min(99, round(100 * math.exp(-_SKILL_DECAY * severity(found.loss, found.risk))))


def _comment(found: RatingInputs, skill: int) -> str:
    if skill == 100 and not (found.claim.is_settled or found.is_book_move):
        return "promising"
    if found.risk >= NOTABLE_RISK and skill >= 50:
        return "risky"
    return on_scale(skill, _SKILL_WORDS)


def _reasons(found: RatingInputs) -> Iterator[str]:
    """The plainest first: a clue that was overlooked, then a trap, and then the figures."""
    position, loss, risk = found.position, found.loss, found.risk
    if found.is_as_good:
        yield found.claim.none_better(position.game.spelling.terms)
        return
    overlooked = position.constraints().wasted_tiles(found.played.guess)
    if overlooked and severity(loss, risk) >= SLIP:
        yield sentence(listed(overlooked))
    is_remote = risk < NOTABLE_RISK
    if found.trap and not is_remote:
        yield f"Trap: {_trap_in_words(found.trap, position)}."
    if found.played.win_probability == 0:
        yield "It cannot lead to a win, though another guess could."
        return
    about = "" if found.claim.proved else "about "
    if not is_remote:
        yield _risk_in_words(found)
    if loss >= NOTABLE_LOSS:
        yield f"It gives away {about}{loss:.2f} guesses on average."
    elif is_remote:
        yield f"It is {about or 'very nearly '}as good as the best guess."
    if risk and is_remote:
        yield _risk_in_words(found)
    if found.trap and is_remote:
        yield f"A remote trap, for an unlikely answer: {_trap_in_words(found.trap, position)}."


def _risk_in_words(found: RatingInputs) -> str:
    if found.is_best_sure:
        return f"It loses about {games_lost(found.risk)}."
    return f"It loses about {games_lost(found.risk, more=True)} than the best guess."


def _trap_in_words(trap: Trap, position: Position) -> str:
    spelling, turns = position.game.spelling, position.turns_left - 1
    reply = "-".join(name_of(colour, spelling.terms) for colour in trap.colours)
    if spelling.terms.is_counted:
        reply = as_counts(trap.colours, spelling.terms)
    pattern, members = largest_family(trap.words)
    words = counted(len(trap.words), spelling.terms.word)
    if len(members) == len(trap.words) > 1:
        words += f" like {spelling.capitals(pattern)}"
    elif len(members) > 2:
        words += f", {len(members)} of them like {spelling.capitals(pattern)},"
    time = f"only {counted(turns, 'turn')}" if turns else "no turn"
    return f"{reply} ({percent(trap.probability)}) would leave {words} and {time}"
