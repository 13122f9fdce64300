"""This module defines a guess's rating, and turns the solver's figures into a skill and reasons."""

import copy
import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce

from wordsieve.game.colours import tile_colour_name
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted, describe_loss_rate, listed, percent, sentence
from wordsieve.game.rules import describe_counts
from wordsieve.solver.claim import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.solver.kinds.base import RatingInputs
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.solver.traps import Trap, largest_family

_GUESSES_PER_LOSS = 5
"""In the skill score, turning a sure win into a sure loss costs as much as this many guesses."""
_SKILL_DECAY_RATE = 1.5
"""Skill is 100 * exp(-this rate * guesses given away): 86 for a tenth of a guess, 22 for one."""
_SKILL_LABELS = ((100, "perfect"), (90, "excellent"), (75, "good"), (50, "fair"), (0, "costly"))
"""Each pair has a lowest skill score and the word for scores from there up, highest first."""
IGNORED_CLUE_MISTAKE_THRESHOLD = 0.1
"""A guess that ignores a clue is called a mistake only if it gave away this many guesses.

Ignoring a clue is often wise.
"""


@dataclass(frozen=True, kw_only=True)
class Rating(GameResult):
    """A rating says how good a guess is beside the best one, if the best play follows each."""

    guess: str
    expected: float
    """This is the mean number of guesses to come, this one included.

    A loss counts as one more than the turns left.
    """
    win_probability: float | None
    """This is the chance of winning after the guess.

    It is None if there was no time to plan, and then the other figures are rough estimates.
    """
    best: str
    """This is the best guess that the solver found in the same position."""
    loss: float
    """This is how many more guesses the rated guess takes than the best one, on average."""
    risk: float
    """This is how much lower the chance of winning is than with the best guess."""
    proved: bool
    """This is true if the figures are exact, and no guess is better than `best`."""
    covered: float
    """The figures are for answers that together have this share of the probability."""
    trap: Trap | None
    """This is the likeliest reply to the guess after which a win is not certain.

    It is set only if the best guess makes a win certain.
    """
    skill: int
    """This scores the guess from 0 to 100, where 100 is as good as the best guess."""
    comment: str = ""
    """This is the skill in one word, or `risky`, or `promising` for a 100 that is not proved."""
    reasons: list[str] = field(default_factory=list)
    """These sentences explain the skill score, simplest first.

    They give away neither the best guess nor a possible answer.
    """
    claim: str = ""
    """This says, in a player's words, what is proved and for which answers."""
    notes: list[str] = field(default_factory=list)
    """The notes have a warning if the game itself would not accept the guess."""

    def summary(self) -> str:
        """Return the comment, the skill score and all the reasons, on one line."""
        return " ".join([_comment_and_skill(self), *self.reasons])


def brief_rating_summary(rating: Rating) -> str:
    """Return a rating's comment, skill score and first reason, for showing during a game."""
    return " ".join([_comment_and_skill(rating), *rating.reasons[:1]])


def _comment_and_skill(rating: Rating) -> str:
    """Return a rating's comment and skill score, as in `Good (skill 80).`"""
    return f"{rating.comment.capitalize()} (skill {rating.skill})."


@dataclass(frozen=True, kw_only=True)
class Ratings(GameResult):
    """This is the result of the `rate` command, which the command line and the web API share."""

    clues: list[str]
    remaining: int
    """This many words fit the clues before the guess is played."""
    ratings: list[Rating]
    details: list[str]
    """These sentences say what all the guesses were compared with, and whether that is proved."""
    notes: list[str]


def severity(loss: float, risk: float) -> float:
    """Return how bad a guess is, in guesses, from its extra guesses and added risk of losing."""
    return loss + _GUESSES_PER_LOSS * risk


def label_for_score(score: int, scale: tuple[tuple[int, str], ...]) -> str:
    """Return the label for a score, from pairs of a lowest score and a label, highest first."""
    return next(words for least, words in scale if score >= least)


def make_rating(inputs: RatingInputs) -> Rating:
    """Turn the solver's figures on a guess into a rating, with a skill, comment and reasons."""
    game = inputs.position.game
    spelling = game.spelling
    skill = _skill_score(inputs)
    claim = inputs.claim
    if skill == 100 and inputs.could_be_advised:
        claim_text = claim.describe_guess_quality(
            spelling.terms
        )  # a rating makes no promise of a win
    else:
        claim_text = inputs.rating_baseline.describe_rating_baseline(
            spelling.terms, is_exact=claim.proved
        )
    reasons = list(_reasons(inputs))
    if not (inputs.is_trap_check_complete or inputs.is_book_move):
        reasons.append("This rating is rough: there was no time to check for traps.")
        claim_text += ", with no time to check for traps"
    guess = inputs.played.guess
    return Rating(
        **game_fields_of(game),
        **vars(inputs.played),
        best=inputs.best,
        loss=inputs.loss,
        risk=inputs.risk,
        proved=claim.proved,
        covered=claim.covered,
        trap=copy.deepcopy(inputs.trap),  # The original belongs to the cached analysis.
        skill=skill,
        comment=_comment(inputs, skill),
        reasons=reasons,
        claim=claim_text,
        notes=[] if game.accepts(guess) else [game.not_listed_message(guess)],
    )


def describe_baseline(evaluations: Sequence[RatingInputs]) -> list[str]:
    """Return a sentence on what rated guesses were compared with, and how far that is proved.

    The sentence claims only what holds for all of the guesses.
    """
    if not evaluations:
        return []
    weakest = reduce(operator.and_, (inputs.rating_baseline for inputs in evaluations))
    return [f"{weakest.describe_rating_baseline(evaluations[0].position.game.spelling.terms)}."]


def _skill_score(inputs: RatingInputs) -> int:
    """Return a guess's skill score, from 0 to 100. Only a guess as good as the best gets 100."""
    if inputs.is_as_good:
        return 100
    if inputs.played.win_probability == 0:
        return 0
    return min(99, round(100 * math.exp(-_SKILL_DECAY_RATE * severity(inputs.loss, inputs.risk))))


def _comment(inputs: RatingInputs, skill: int) -> str:
    """Return the one word that sums up a rated guess, such as `excellent` or `risky`."""
    if skill == 100 and not (inputs.claim.is_settled or inputs.is_book_move):
        return "promising"
    if inputs.risk >= NOTABLE_RISK and skill >= 50:
        return "risky"
    return label_for_score(skill, _SKILL_LABELS)


def _reasons(inputs: RatingInputs) -> Iterator[str]:
    """Yield the sentences that explain a skill score: an ignored clue, a trap, then the figures."""
    position = inputs.position
    loss = inputs.loss
    risk = inputs.risk
    if inputs.is_as_good:
        yield inputs.claim.describe_no_better_guess(position.game.spelling.terms)
        return
    overlooked = position.constraints().wasted_tiles(inputs.played.guess)
    if overlooked and severity(loss, risk) >= IGNORED_CLUE_MISTAKE_THRESHOLD:
        yield sentence(listed(overlooked))
    is_risk_small = risk < NOTABLE_RISK
    if inputs.trap and not is_risk_small:
        yield f"Trap: {_describe_trap(inputs.trap, position)}."
    if inputs.played.win_probability == 0:
        yield "It cannot lead to a win, though another guess could."
        return
    hedge = "" if inputs.claim.proved else "about "
    if not is_risk_small:
        yield _describe_risk(inputs)
    if loss >= NOTABLE_LOSS:
        yield f"It gives away {hedge}{loss:.2f} guesses on average."
    elif is_risk_small:
        yield f"It is {hedge or 'very nearly '}as good as the best guess."
    if risk and is_risk_small:
        yield _describe_risk(inputs)
    if inputs.trap and is_risk_small:
        yield f"A remote trap, for an unlikely answer: {_describe_trap(inputs.trap, position)}."


def _describe_risk(inputs: RatingInputs) -> str:
    """Return a sentence that says how often a guess loses, or how much more often than the best."""
    if inputs.is_best_sure:
        return f"It loses about {describe_loss_rate(inputs.risk)}."
    return f"It loses about {describe_loss_rate(inputs.risk, more=True)} than the best guess."


def _describe_trap(trap: Trap, position: Position) -> str:
    """Return a phrase with a trap's colours, its chance, and the words and turns it would leave."""
    spelling = position.game.spelling
    turns = position.turns_left - 1
    reply = "-".join(tile_colour_name(colour, spelling.terms) for colour in trap.colours)
    if spelling.terms.is_counted:
        reply = describe_counts(trap.colours, spelling.terms)
    pattern, members = largest_family(trap.words)
    words = counted(len(trap.words), spelling.terms.word)
    if len(members) == len(trap.words) > 1:
        words += f" like {spelling.capitals(pattern)}"
    elif len(members) > 2:
        words += f", {len(members)} of them like {spelling.capitals(pattern)},"
    time = f"only {counted(turns, 'turn')}" if turns else "no turn"
    return f"{reply} ({percent(trap.probability)}) would leave {words} and {time}"
