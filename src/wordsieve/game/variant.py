"""What sets one game apart from the others. Each file in `games/` states its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from wordsieve.errors import InputError, check_range
from wordsieve.game import limits
from wordsieve.game.colours import Colours
from wordsieve.game.constraints import Mode
from wordsieve.game.options import GameOptions
from wordsieve.game.rules import COLOURS, Rule
from wordsieve.game.spelling import PLAIN, Spelling

Host: TypeAlias = Callable[[Sequence[str], str], Colours]
"""An adversary: it gives the colours of a guess, given the words that are left."""

USUAL_LENGTH = 5

TOTAL_WEIGHT = 1 << 26
"""Weights are scaled down to sum to about this, so that the search's integers cannot overflow."""
SPARE_TURNS = 5
"""Unless its turns are chosen, a game has this many more turns than boards."""
BOARD_GAMES = {2: "Dordle", 4: "Quordle", 8: "Octordle"}
"""The names of the well-known games that are Wordle on so many boards."""


@dataclass(frozen=True, kw_only=True)
class Variant:
    """A kind of game. What it leaves unsaid is as in Wordle.

    Only the fields that make a difference to play are compared, so that equal games share searches.
    """

    name: str = field(compare=False)
    """As `game` names it, and as files record it."""
    label: str = field(compare=False)
    """Its name in a menu."""
    about: str = field(compare=False)
    """Where its words come from."""
    lists: "Callable[[GameOptions], Lists]" = field(compare=False)
    title: str = field(default="Wordle", compare=False)
    """Its name in a sentence, and in share text."""
    order: int = field(default=100, compare=False)
    """Its place among the games on offer. The first is the default."""

    # How it is played.
    length: int = field(default=USUAL_LENGTH, compare=False)
    turns: int | None = field(default=None, compare=False)
    """By default, five more than the boards."""
    rule: Rule = COLOURS
    host: Host | None = None
    """What replies to a guess, if there is no hidden word."""
    also_accepts: Callable[[str], bool] | None = None
    """Which guesses it takes beyond those that it lists."""
    tolerates: Callable[[str], bool] | None = field(default=None, compare=False)
    """Which guesses wordsieve takes with a warning, though the game itself would not."""

    # How it looks.
    spelling: Spelling = field(default=PLAIN, compare=False)
    """What its tiles are, and what it calls them."""
    keys: tuple[str, ...] = field(default=(), compare=False)
    """The rows of its keyboard. By default they follow from its letters."""
    grows_rows: bool = field(default=False, compare=False)
    """Whether its board shows only the rows that have been played, and no empty ones."""

    # How it is chosen.
    is_offered: bool = field(default=True, compare=False)
    """Whether `game` may name it. The others follow from options such as `length` or `words`."""
    needs: str | None = field(default=None, compare=False)
    """The option without which its lists cannot be made again."""
    heeds: tuple[str, ...] = field(default=(), compare=False)
    """Which of `accents`, `history`, `date` and `target` make a difference to it."""
    shares_rows: bool = field(default=False, compare=False)
    """Whether its rows mean the same in the other games of which this is true."""
    is_in_journal: bool = field(default=True, compare=False)
    """Whether the journal saves its games. A saved game needs an answer."""

    # What is known of its answers.
    is_daily: bool = field(default=False, compare=False)
    """Whether their weights are the editor's, and so may change with the day and the history."""
    has_puzzles: bool = field(default=False, compare=False)
    """Whether a day's game is the one that everyone played, whose answer joins the history."""
    has_estimated_weights: bool = field(default=False, compare=False)
    """Whether the weights are wordsieve's estimates, in which offensive words get the least."""
    is_by_frequency: bool = field(default=False, compare=False)
    """Whether its words come commonest first, which says which are familiar."""
    in_book: tuple[Mode, ...] = field(default=(), compare=False)
    """The modes for which the opening book has its first guess."""
    book_seconds: float | None = field(default=None, compare=False)
    """How long the book's builder searches, where a proof is out of reach."""

    @property
    def has_modes(self) -> bool:
        """Hard mode is about what the usual colours reveal of a hidden word."""
        return self.rule == COLOURS and self.host is None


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
