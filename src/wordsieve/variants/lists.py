"""Which game is wanted, and the lists that a game's file gives in reply."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from wordsieve.errors import InputError, check_range
from wordsieve.formats.text import PathLike
from wordsieve.game import limits
from wordsieve.game.modes import Mode
from wordsieve.game.own import Feedback
from wordsieve.game.spelling import Accents, Spelling
from wordsieve.game.variant import TOTAL_WEIGHT, USUAL_LENGTH, Variant
from wordsieve.variants.nyt.history import HistorySource


@dataclass(frozen=True)
class GameSpec:
    """The options that choose a game. None means that the option was not given."""

    game: str | None = None
    length: int | None = None
    words: PathLike | None = None
    answers: PathLike | None = None
    language: str | None = None
    accents: Accents | None = None
    history: HistorySource = None
    date: datetime.date | None = None
    mode: Mode | None = None
    turns: int | None = None
    boards: int | None = None
    target: str | None = None
    feedback: str | Feedback | None = field(default=None, hash=False)
    high_contrast: bool | None = None
    """Whether the tiles are called as they look in that theme of the page."""


@dataclass(frozen=True)
class Lists:
    weights: Mapping[str, int]
    """The answers, and their relative likelihoods."""
    guesses: Sequence[str] = ()
    """Any other allowed guesses."""
    spelling: Spelling | None = None
    """If it is not the variant's."""
    notes: tuple[str, ...] = ()
    variant: Variant | None = None
    """If the options have made it another than the one that was asked."""

    def in_order(self) -> tuple[str, ...]:
        """Every word once: the answers, likeliest first, and then the rest."""
        answers = sorted(self.weights, key=self.weights.__getitem__, reverse=True)
        return tuple(dict.fromkeys([*answers, *self.guesses]))

    def with_least_likely(self, words: frozenset[str]) -> "Lists":
        """Return the lists with the least weight for these words, which then come last."""
        weights = dict(self.weights)
        least = min(weights.values())
        for word in sorted(words & weights.keys()):
            del weights[word]
            weights[word] = least
        return replace(self, weights=weights)


def equally_likely(answers: Iterable[str]) -> dict[str, int]:
    return dict.fromkeys(answers, 1)


def checked_length(length: int | None) -> int:
    length = USUAL_LENGTH if length is None else length
    check_range("length", length, limits.LENGTHS)
    return length


def whole_weights(weights: Mapping[str, float]) -> dict[str, int]:
    """Positive integers in the same proportions: exactly, where they were small integers."""
    try:
        total = sum(weights.values())
    except TypeError:
        raise InputError("Every answer's weight must be a number above zero.") from None
    if not weights or not (min(weights.values()) > 0 and total < float("inf")):
        raise InputError("A game needs at least one answer, and every weight must be above zero.")
    if total <= TOTAL_WEIGHT and all(weight == int(weight) for weight in weights.values()):
        total = TOTAL_WEIGHT
    return {word: max(1, round(weight / total * TOTAL_WEIGHT)) for word, weight in weights.items()}
