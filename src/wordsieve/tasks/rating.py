"""The rating that `rate` returns, and how its figures become a skill and reasons."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from wordsieve.game.position import Position
from wordsieve.phrases import counted, one_more_loss, percent
from wordsieve.result import Result
from wordsieve.rules.colours import NAMES
from wordsieve.tasks.trap import Trap, largest_family

_GUESSES_PER_LOSS = 5
"""For skill, giving away a sure win is as bad as giving away this many guesses."""
_SKILL_WORDS = ((100, "perfect"), (90, "excellent"), (75, "good"), (50, "fair"), (0, "costly"))
NOTABLE_LOSS, NOTABLE_RISK = 0.005, 0.001


@dataclass(frozen=True, kw_only=True)
class Rating(Result):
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
    """The skill in a word, or `risky`, or `promising` for a rough 100."""
    reasons: list[str] = field(default_factory=list)
    """All that the skill rests on, in sentences that name neither `best` nor a candidate."""

    def summary(self) -> str:
        """The comment, the skill and the reasons, on one line."""
        return " ".join([f"{self.comment.capitalize()} (skill {self.skill}).", *self.reasons])


@dataclass(frozen=True)
class Ratings:
    """The result of the `rate` command, shared by the command line and the web API."""

    clues: list[str]
    remaining: int
    ratings: list[Rating]
    notes: list[str]


def cost_of(loss: float, risk: float) -> float:
    """Both as one figure, in guesses."""
    return loss + _GUESSES_PER_LOSS * risk


def skill_for(loss: float, risk: float) -> int:
    """Of a guess that is not known to be as good as the best."""
    return min(99, round(100 * math.exp(-1.5 * cost_of(loss, risk))))


def comment_on(rating: Rating, position: Position) -> str:
    if rating.skill == 100 and _is_rough(rating, position):
        return "promising"
    if rating.risk >= NOTABLE_RISK and rating.skill >= 50:
        return "risky"
    return in_words(rating.skill, _SKILL_WORDS)


def in_words(score: int, scale: tuple[tuple[int, str], ...]) -> str:
    return next(words for least, words in scale if score >= least)


def reasons_for(rating: Rating, position: Position) -> Iterator[str]:
    about, is_remote = "" if rating.proved else "about ", rating.risk < NOTABLE_RISK
    if rating.trap and not is_remote:
        yield _warning(rating.trap, position, "Trap")
    if rating.win_probability == 0 and rating.skill < 100:
        yield "It cannot lead to a win, though another guess could."
        return
    if rating.skill == 100:
        rival = "listed equation" if position.game.spelling.noun == "equation" else "guess"
        yield f"No {rival} is better." if rating.proved else "No better guess was found."
    elif rating.loss >= NOTABLE_LOSS:
        yield f"It gives away {about}{rating.loss:.2f} guesses on average."
    elif rating.risk < NOTABLE_RISK:
        yield f"It is {about or 'very nearly '}as good as the best guess."
    if rating.risk:
        guesses = cost_of(0, rating.risk)
        weight = f", a risk that weighs as {guesses:.2f} guesses" * (guesses >= NOTABLE_LOSS)
        yield f"It loses {about}{one_more_loss(rating.risk)} than the best guess{weight}."
    if rating.trap and is_remote:
        yield _warning(rating.trap, position, "A remote trap, for an unlikely answer")
    if _is_rough(rating, position):
        yield "This rating is rough: there was no time to check for traps."


def _is_rough(rating: Rating, position: Position) -> bool:
    """Whether the guess may hide a trap. The best opener had its search when the book was made."""
    is_safe = rating.win_probability == rating.covered or position.game.adversary
    is_best_opener = rating.guess == rating.best and not position.clues
    return not (rating.proved or rating.risk or is_safe or is_best_opener)


def _warning(trap: Trap, position: Position, name: str) -> str:
    reply = position.game.spelling.say("-".join(NAMES[colour] for colour in trap.colours))
    family, members = largest_family(trap.words)
    words, family = (
        counted(len(trap.words), position.game.spelling.noun),
        position.game.spelling.capitals(family),
    )
    if members == len(trap.words) > 1:
        words += f" like {family}"
    elif members > 2:
        words += f", {members} of them like {family},"
    turns = position.turns_left - 1
    return (
        f"{name}: {reply} ({percent(trap.probability)}) would "
        f"leave {words} and {'only ' + counted(turns, 'turn') if turns else 'no turn'}."
    )
