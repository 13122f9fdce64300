"""A game as a value: its words, how likely each answer is, and its rules."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeAlias

from wordsieve import limits
from wordsieve.errors import (
    InputError,
    LimitError,
    WordsieveError,
    check_choice,
    check_range,
    quoted,
)
from wordsieve.files import bundled
from wordsieve.files.text import PathLike
from wordsieve.game.position import Position
from wordsieve.history import store as past
from wordsieve.history.likelihood import likelihoods
from wordsieve.rules.modes import MODES, Mode
from wordsieve.rules.spelling import PLAIN, Accents, Spelling, counted, listed
from wordsieve.words.wordfile import read_words

HistorySource: TypeAlias = PathLike | past.History | bool | None

TOTAL_WEIGHT = 1 << 26
"""Weights are scaled down to sum to about this, so that the search's integers cannot overflow."""


@dataclass(frozen=True, repr=False)
class Game:
    """Word lists and rules. Make one with a class method, such as `Game.nyt()`."""

    name: str = field(compare=False)
    guesses: tuple[str, ...] = field(hash=False)
    """Every allowed guess: the answers, likeliest first, and then the rest."""
    weights: tuple[int, ...] = field(hash=False)
    """The relative likelihood of each answer."""
    mode: Mode = "normal"
    turns: int = 6
    boards: int = 1
    spelling: Spelling = PLAIN
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Anything the player should be told about how the lists were read."""

    def __post_init__(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_range("The number of turns", self.turns, limits.TURNS)
        check_range("The number of boards", self.boards, limits.BOARDS)
        if self.boards > 1 and self.mode != "normal":
            raise InputError(
                f"Several boards cannot be played in {self.mode} mode. Use --mode normal."
            )

    @classmethod
    def nyt(
        cls,
        history: HistorySource = None,
        date: datetime.date | None = None,
        *,
        mode: Mode = "normal",
        turns: int = 6,
    ) -> Self:
        """Today's New York Times game: any of the 14,855 allowed guesses may be the answer.

        Words are weighted by the answers used before `date` (by default, today): the stored and
        bundled ones, or those in the file `history`, or none if that is False.
        """
        known, notes = None, []
        if history is None or history is True:
            try:
                known = past.with_bundled(past.stored())
            except WordsieveError as error:
                known = past.with_bundled(past.History())
                notes.append(f"{error} Going on without your history.")
        elif history is not False:
            known = past.as_history(history)
        day = datetime.date.fromordinal((date or datetime.date.today()).toordinal())
        weights = whole_weights(likelihoods(known, day))
        game = cls._build("nyt" if known else "nyt-no-history", (), weights, mode, turns)
        return replace(game, notes=tuple(notes))

    @classmethod
    def classic(cls, *, mode: Mode = "normal", turns: int = 6) -> Self:
        """The original game: 12,972 guesses and 2,315 equally likely answers."""
        weights = dict.fromkeys(bundled.words("original-answers"), 1)
        return cls._build("classic", bundled.words("classic-guesses"), weights, mode, turns)

    @classmethod
    def english(cls, length: int = 5, *, mode: Mode = "normal", turns: int = 6) -> Self:
        """The bundled English dictionary, in which commoner words are likelier answers."""
        check_range("The word length", length, limits.LENGTHS)
        return cls._build("english", (), bundled.english(length), mode, turns)

    @classmethod
    def from_language(
        cls,
        language: str,
        length: int = 5,
        accents: Accents | None = None,
        *,
        mode: Mode = "normal",
        turns: int = 6,
    ) -> Self:
        """Another language's words, weighted by frequency. Needs the `languages` extra."""
        from wordsieve.words import languages

        check_range("The word length", length, limits.LENGTHS)
        spelling = languages.spelling_of(language.lower(), accents)
        game = cls._build("language", (), languages.weighted_words(spelling, length), mode, turns)
        note = "This list is built from word frequencies, so it only approximates any site's own."
        return replace(game, spelling=spelling, notes=(note,))

    @classmethod
    def from_files(
        cls,
        words: PathLike,
        answers: PathLike | None = None,
        length: int | None = None,
        *,
        mode: Mode = "normal",
        turns: int = 6,
        language: str | None = None,
        accents: Accents | None = None,
    ) -> Self:
        """Your own guesses and equally likely answers (by default, all the words).

        Files of mixed lengths are cut to `length`, or to five letters.
        """
        spelling = Spelling(language, accents or "keep")
        files = [read_words(path, spelling) for path in (words, answers) if path is not None]
        if length is None:
            length = files[-1].only_length or files[0].only_length or 5
        check_range("The word length", length, limits.LENGTHS)
        weights = dict.fromkeys(files[-1].of_length(length), 1)
        game = cls._build("custom", files[0].of_length(length), weights, mode, turns)
        notes = dict.fromkeys(note for file in files for note in file.notes)
        return replace(game, spelling=spelling, notes=tuple(notes))

    @classmethod
    def from_words(
        cls,
        words: Iterable[str],
        answers: Iterable[str] | Mapping[str, float] | None = None,
        *,
        mode: Mode = "normal",
        turns: int = 6,
    ) -> Self:
        """A game from lists in memory. `answers` may map each answer to its relative likelihood."""
        guesses = [PLAIN.word(word) for word in words]
        if not isinstance(answers, Mapping):
            answers = dict.fromkeys(guesses if answers is None else answers, 1)
        weights = whole_weights({PLAIN.word(word): weight for word, weight in answers.items()})
        lengths = {len(word) for word in (*guesses, *weights)}
        if len(lengths) > 1:
            raise InputError(f"The words have lengths {sorted(lengths)}. Give words of one length.")
        check_range("The word length", lengths.pop(), limits.LENGTHS)
        return cls._build("custom", guesses, weights, mode, turns)

    @classmethod
    def _build(
        cls, name: str, guesses: Iterable[str], weights: Mapping[str, int], mode: Mode, turns: int
    ) -> Self:
        answers = sorted(weights, key=weights.__getitem__, reverse=True)
        every = tuple(dict.fromkeys([*answers, *guesses]))
        if len(every) > limits.WORDS or len(set("".join(every))) > limits.ALPHABET:
            raise LimitError(
                f"A game may have {limits.WORDS:,} words made of {limits.ALPHABET:,} different "
                "letters at most. Use a shorter list."
            )
        return cls(name, every, tuple(map(weights.__getitem__, answers)), mode, turns)

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The words that may be the answer, likeliest first."""
        return self.guesses[: len(self.weights)]

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.guesses))))

    def start(self) -> Position:
        """The position before any guess."""
        return Position(self)

    def __contains__(self, word: str) -> bool:
        return word in self._index

    def __repr__(self) -> str:
        sizes = f"{len(self.guesses):,} guesses, {len(self.answers):,} answers"
        return f"<Game {self.name}: {sizes}, {self.mode} mode, {self.turns} turns>"

    @property
    def _is_daily(self) -> bool:
        """Whether this is the NYT game, with or without history."""
        return self.name.startswith("nyt")

    @cached_property
    def _index(self) -> dict[str, int]:
        return dict(zip(self.guesses, range(len(self.guesses)), strict=True))

    def _allowing(self, words: Iterable[str]) -> "Game":
        """The game with more guesses at the end of its list."""
        new = tuple(dict.fromkeys(word for word in words if word not in self))
        return replace(self, guesses=self.guesses + new) if new else self

    def _word(self, text: str) -> str:
        """A typed word in this game's spelling. It need not be on the list."""
        word = self.spelling.word(text)
        if len(word) != self.length:
            raise InputError(
                f"{quoted(text)} has {counted(len(word), 'letter')}, but this game's words have "
                f"{self.length}. Check the word, "
                f"or choose another length with --length.{self._near(word)}"
            )
        return word

    def _near(self, word: str) -> str:
        """` Did you mean CRANE or CRATE?`: the likeliest words one slip of the fingers away."""
        if abs(len(word) - self.length) > 1:
            return ""
        cuts = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
        swapped = {left + right[1::-1] + right[2:] for left, right in cuts}
        changed = {
            left + new + right[old:]
            for left, right in cuts
            for new in ("", *self.alphabet)
            for old in (0, 1)
        }
        near = sorted(
            filter(self.__contains__, swapped | changed),
            key=lambda w: (w not in swapped, self._index[w]),
        )
        return (
            f" Did you mean {listed([self.spelling.capitals(w) for w in near[:3]], 'or')}?"
            if near
            else ""
        )


def whole_weights(weights: Mapping[str, float]) -> dict[str, int]:
    """Positive integers in the same proportions: exactly, where they were small integers."""
    total = sum(weights.values())
    if not weights or not (min(weights.values()) > 0 and total < float("inf")):
        raise InputError("A game needs at least one answer, and every weight must be above zero.")
    if total <= TOTAL_WEIGHT and all(weight == int(weight) for weight in weights.values()):
        total = TOTAL_WEIGHT
    return {word: max(1, round(weight / total * TOTAL_WEIGHT)) for word, weight in weights.items()}
