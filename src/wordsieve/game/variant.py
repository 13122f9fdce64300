"""This module defines `Variant`, which describes a kind of game such as Wordle or Nerdle.

Each game's module in `variants/` declares its own variants.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from wordsieve.errors import InputError, check_range
from wordsieve.game import limits
from wordsieve.game.colours import Colours
from wordsieve.game.constraints import Mode
from wordsieve.game.days import PastAnswers
from wordsieve.game.options import GameOptions
from wordsieve.game.rules import COLOURS, Rule
from wordsieve.game.spelling import PLAIN, Spelling

ReplyChooser: TypeAlias = Callable[[Sequence[str], str], Colours]
"""An adversary's function takes the words that still fit and a guess, and returns the colours."""

USUAL_LENGTH = 5
"""Words have this many letters unless the game or an option says otherwise."""

TOTAL_WEIGHT = 1 << 26
"""Answers' weights are scaled to sum to about this, so the search's integers cannot overflow."""
SPARE_TURNS = 5
"""By default, a game allows this many more turns than it has boards."""
BOARD_GAMES = {2: "Dordle", 4: "Quordle", 8: "Octordle"}
"""This table gives the well-known name of Wordle played on each number of boards."""


@dataclass(frozen=True, kw_only=True)
class Variant:
    """A variant describes a kind of game, such as Nerdle. Its defaults are Wordle's.

    Only the fields that affect play are compared, so that equal games share cached searches.
    """

    name: str = field(compare=False)
    """The `game` option and saved files identify the variant by this name."""
    label: str = field(compare=False)
    """A menu shows the variant under this label."""
    about: str = field(compare=False)
    """This phrase says where the game's words come from, as in "the five-digit primes"."""
    lists: "Callable[[GameOptions], Lists]" = field(compare=False)
    """This function loads the game's answers and guesses for the given options."""
    title: str = field(default="Wordle", compare=False)
    """Sentences and share text call the game by this title."""
    order: int = field(default=100, compare=False)
    """Games are offered in ascending order of this number. The first is the default game."""

    # How the game is played.
    length: int = field(default=USUAL_LENGTH, compare=False)
    turns: int | None = field(default=None, compare=False)
    """The game allows this many turns by default. None means five more than the boards."""
    rule: Rule = COLOURS
    """This function works out the reply to a guess, such as Wordle's colours or only counts."""
    choose_reply: ReplyChooser | None = None
    """This function chooses an adversary's reply to a guess. It is None if a word is hidden."""
    gives_first_row: bool = field(default=False, compare=False)
    """This is true if the real game plays the first guess itself, so a player cannot choose it."""
    also_wins: Callable[[str, str], bool] | None = field(default=None, compare=False)
    """This function says whether the real game takes a guess as a win, for another answer.

    It is called with the guess and the answer. The search leaves such wins out of its plans.
    """
    also_accepts: Callable[[str], bool] | None = None
    """This function says whether the real game accepts a guess that is not in the word list."""
    tolerates: Callable[[str], bool] | None = field(default=None, compare=False)
    """This function says whether to allow, with a warning, a guess that the real game refuses."""

    # How the game looks.
    spelling: Spelling = field(default=PLAIN, compare=False)
    """The spelling says which characters the game's tiles may be, and what the game calls them."""
    keys: tuple[str, ...] = field(default=(), compare=False)
    """These are the rows of the on-screen keyboard. If empty, the game's letters decide them."""
    grows_rows: bool = field(default=False, compare=False)
    """This is true if the board shows only the rows that have been played, and no empty ones."""

    # How the game is chosen and saved.
    is_offered: bool = field(default=True, compare=False)
    """This is true if `game` may name the variant. Options such as `length` choose the others."""
    required_option: str | None = field(default=None, compare=False)
    """The game's word lists cannot be rebuilt without this option, such as `words`."""
    has_any_length: bool = field(default=False, compare=False)
    """This is true if the game's words come from a source that has words of many lengths."""
    applicable_options: tuple[str, ...] = field(default=(), compare=False)
    """These options, out of `accents`, `history`, `date` and `target`, apply to the game."""
    has_interchangeable_rows: bool = field(default=False, compare=False)
    """This is true if a row played in this game means the same in every game that sets this."""
    is_in_journal: bool = field(default=True, compare=False)
    """This is true if the journal can save games of this kind. A saved game needs an answer."""

    # What is known about the game's answers.
    is_daily: bool = field(default=False, compare=False)
    """This is true if the answers' weights model the NYT's editor, so may vary with the date."""
    has_puzzles: bool = field(default=False, compare=False)
    """This is true if each day has one public puzzle, whose answer joins the past answers."""
    has_estimated_weights: bool = field(default=False, compare=False)
    """This is true if wordsieve estimates the answers' weights. Offensive words get the least."""
    is_by_frequency: bool = field(default=False, compare=False)
    """This is true if the word list is sorted commonest first, which shows the familiar words."""
    opening_book_modes: tuple[Mode, ...] = field(default=(), compare=False)
    """The opening book has a precomputed first guess for the game in each of these modes."""
    book_seconds: float | None = field(default=None, compare=False)
    """The opening book's builder searches for this many seconds, if a proof is out of reach."""

    @property
    def has_modes(self) -> bool:
        """Return whether the game has hard and strict modes.

        Those modes need a hidden word and Wordle's usual colours.
        """
        return self.rule == COLOURS and self.choose_reply is None


@dataclass(frozen=True)
class Lists:
    """These are a game's word lists, as a variant's loading function returns them."""

    weights: Mapping[str, int]
    """This mapping gives each possible answer its relative likelihood."""
    guesses: Sequence[str] = ()
    """These words are allowed as guesses, in addition to the answers."""
    spelling: Spelling | None = None
    """This spelling replaces the variant's own, unless it is None."""
    notes: tuple[str, ...] = ()
    """These messages tell the user how the lists were read."""
    variant: Variant | None = None
    """This variant replaces the one that was asked for, if the options have changed the game."""
    past_answers: PastAnswers = field(default_factory=dict)
    """These words have been the game's answer before, which makes them less likely."""

    def all_words(self) -> tuple[str, ...]:
        """Return every word once: the answers, likeliest first, and then the other guesses."""
        answers = sorted(self.weights, key=self.weights.__getitem__, reverse=True)
        return tuple(dict.fromkeys([*answers, *self.guesses]) if self.guesses else answers)

    def with_least_likely(self, words: frozenset[str]) -> "Lists":
        """Return the lists with these words given the lowest weight, and last among the answers."""
        weights = dict(self.weights)
        least = min(weights.values())
        for word in sorted(words & weights.keys()):
            del weights[word]
            weights[word] = least
        return replace(self, weights=weights)


def equally_likely(answers: Iterable[str]) -> dict[str, int]:
    """Return a mapping that gives every answer the weight 1."""
    return dict.fromkeys(answers, 1)


def length_or_default(length: int | None) -> int:
    """Return the word length, or 5 if it is None. Raise LimitError if it is out of range."""
    length = USUAL_LENGTH if length is None else length
    check_range("length", length, limits.LENGTHS)
    return length


def integer_weights(weights: Mapping[str, float]) -> dict[str, int]:
    """Return the weights scaled to positive integers. Small whole numbers are left unchanged."""
    try:
        total = sum(weights.values())
    except TypeError:
        raise InputError("Every answer's weight must be a number above zero.") from None
    if not weights or not (min(weights.values()) > 0 and total < float("inf")):
        raise InputError("A game needs at least one answer, and every weight must be above zero.")
    if total <= TOTAL_WEIGHT and all(weight == int(weight) for weight in weights.values()):
        total = TOTAL_WEIGHT
    scaled = {each: max(1, round(each / total * TOTAL_WEIGHT)) for each in {*weights.values()}}
    return dict(zip(weights, map(scaled.__getitem__, weights.values()), strict=True))
