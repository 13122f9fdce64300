"""The public `Game`: the pure value, with the constructors that read its lists."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordsieve import limits, notices
from wordsieve.errors import InputError, LimitError, check_choice, quoted
from wordsieve.files.dates import as_day
from wordsieve.files.text import PathLike
from wordsieve.game.game import BaseGame, is_daily
from wordsieve.game.position import Position
from wordsieve.history.store import History, HistorySource
from wordsieve.rules.modes import Mode
from wordsieve.rules.spelling import Accents
from wordsieve.words import lists
from wordsieve.words.spec import GameSpec

_SPARE_TURNS = 5
"""Unless its turns are chosen, a game has this many more turns than boards."""


@dataclass(frozen=True, repr=False)
class Game(BaseGame):
    """Word lists and rules. Make one with a class method, such as `Game.nyt()`."""

    _spec: GameSpec = field(default=GameSpec(), compare=False)

    @classmethod
    def nyt(
        cls,
        history: HistorySource = None,
        date: datetime.date | str | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
    ) -> Self:
        """Today's New York Times game: any of the 14,855 allowed guesses may be the answer.

        Words are weighted by the answers used before `date` (by default, today): the stored and
        bundled ones, or those in the file `history`, or none if that is False.
        """
        spec = GameSpec(history=history, date=as_day(date), mode=mode, turns=turns)
        return cls._of(lists.nyt(spec), spec)

    @classmethod
    def classic(cls, *, mode: Mode = "normal", turns: int | None = None) -> Self:
        """The original game: 12,972 guesses and 2,315 equally likely answers."""
        spec = GameSpec(mode=mode, turns=turns)
        return cls._of(lists.classic(spec), spec)

    @classmethod
    def named(
        cls,
        name: str,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        target: str | None = None,
    ) -> Self:
        """Any game that `--game` names, such as `nerdle`. Only `absurdle` has a `target`."""
        check_choice("game", name, lists.PRESETS)
        if target and "target" not in lists.PRESETS[name].heeds:
            notices.unused("target", "only Absurdle has one")
        spec = GameSpec(name, mode=mode, turns=turns, target=target)
        return cls._of(lists.PRESETS[name].read(spec), spec)

    @classmethod
    def english(cls, length: int = 5, *, mode: Mode = "normal", turns: int | None = None) -> Self:
        """The bundled English dictionary, in which commoner words are likelier answers."""
        spec = GameSpec(length=length, mode=mode, turns=turns)
        return cls._of(lists.dictionary(spec), spec)

    @classmethod
    def from_language(
        cls,
        language: str,
        length: int = 5,
        accents: Accents | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
    ) -> Self:
        """Another language's words, weighted by frequency. Needs the `languages` extra."""
        spec = GameSpec(length=length, language=language, accents=accents, mode=mode, turns=turns)
        return cls._of(lists.language(spec), spec)

    @classmethod
    def from_files(
        cls,
        words: PathLike,
        answers: PathLike | None = None,
        length: int | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        language: str | None = None,
        accents: Accents | None = None,
    ) -> Self:
        """Your own guesses and equally likely answers (by default, all the words).

        Files of mixed lengths are cut to `length`, or to five letters.
        """
        spec = GameSpec(None, length, words, answers, language, accents, mode=mode, turns=turns)
        return cls._of(lists.files(spec), spec)

    @classmethod
    def from_words(
        cls,
        words: Iterable[str],
        answers: Iterable[str] | Mapping[str, float] | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
    ) -> Self:
        """A game from lists in memory. `answers` may map each answer to its relative likelihood."""
        return cls._of(lists.in_memory(words, answers), GameSpec(mode=mode, turns=turns))

    @classmethod
    def _of(cls, found: lists.Lists, spec: GameSpec) -> Self:
        every = lists.in_order(found)
        if len(every) > limits.WORDS or len(set("".join(every))) > limits.ALPHABET:
            raise LimitError(
                f"A game may have {limits.WORDS:,} words made of {limits.ALPHABET:,} different "
                "letters at most. Use a shorter list."
            )
        weights = tuple(map(found.weights.__getitem__, every[: len(found.weights)]))
        rules, about = _rules(spec, found.adversary), (found.spelling, found.notes)
        game = cls(found.name, every, weights, *rules, *about, spec, adversary=found.adversary)
        return replace(game, target=_target(game, spec)) if found.adversary else game

    def start(self) -> Position:
        """The position before any guess."""
        return Position(self)


def _rules(spec: GameSpec, adversary: bool) -> tuple[Mode, int, int]:
    boards = 1 if spec.boards is None else spec.boards
    usual = limits.TURNS[-1] if adversary else boards + _SPARE_TURNS
    return spec.mode or "normal", usual if spec.turns is None else spec.turns, boards


def _target(game: BaseGame, spec: GameSpec) -> str | None:
    if not (game.adversary and spec.target):
        return None
    if (word := game.spelling.normalise(spec.target.strip())) not in game.answers:
        message = f"`target` must be one of Absurdle's answers, and {quoted(spec.target)} is not."
        raise InputError(f"{message} Choose another.", option="target")
    return word


def make_game(spec: GameSpec) -> Game:
    return Game._of(lists.source_of(spec).read(spec), spec)


def adapt(game: BaseGame, changes: GameSpec) -> BaseGame:
    """A game keeps its words, and takes its rules, history and day from any options given."""
    assert isinstance(game, Game)
    other_length = changes.length not in (None, game.length)
    if changes.words or changes.answers or changes.language or other_length:
        raise InputError("A Game has its own words. Give either the game or the list options.")
    usual = game._spec.turns is None and game.turns == game.boards + _SPARE_TURNS
    own = replace(game._spec, mode=game.mode, boards=game.boards)
    own = replace(own, turns=None if usual else game.turns)
    spec = replace(own, **{key: value for key, value in vars(changes).items() if value is not None})
    if is_daily(game) and (lists.history_of(spec), spec.date) != (lists.history_of(own), own.date):
        return Game._of(lists.nyt(spec), spec)
    (mode, turns, boards), target = _rules(spec, game.adversary), _target(game, spec)
    if (mode, turns, boards, target) == (game.mode, game.turns, game.boards, game.target):
        return game
    return replace(game, mode=mode, turns=turns, boards=boards, target=target, _spec=spec)


def uses_the_store(game: BaseGame) -> bool:
    """Whether the weights rest on the user's own history, which could be read."""
    assert isinstance(game, Game)
    return game.name == "nyt" and game._spec.history in (None, True) and not game.notes


def reweighed(game: BaseGame) -> BaseGame:
    """The NYT game again, by the history as it now stands."""
    assert isinstance(game, Game)
    return Game._of(lists.nyt(game._spec), game._spec)


def days_of_answers(source: HistorySource) -> dict[str, datetime.date]:
    """The last day so far on which a history has each word."""
    known = lists.past_answers(GameSpec(history=source))[0] or History()
    return {word: day for day, word in sorted(known.dated.items()) if day <= datetime.date.today()}


def day_of_answer(game: BaseGame, answer: str) -> datetime.date | None:
    """The day that an NYT game was made for, if one was given, or else that of its answer."""
    assert isinstance(game, Game)
    return game._spec.date or days_of_answers(game._spec.history).get(answer)


def is_spent(game: BaseGame, answer: str) -> bool:
    """Whether an NYT game's history has the word as an undated answer."""
    assert isinstance(game, Game)
    known = lists.past_answers(game._spec)[0] or History()
    return not game._spec.date and answer in known.undated | known.bundled
