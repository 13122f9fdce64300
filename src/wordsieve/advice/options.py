"""The keyword options of the public functions, which are those of the commands."""

import threading
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, TypedDict

from wordsieve.advice.settings import OnProgress, Settings, Strategy
from wordsieve.errors import InputError
from wordsieve.game.choosing import GameOptions, choose_game
from wordsieve.game.game import Game
from wordsieve.game.position import Position
from wordsieve.rules.clue import Clue


class Thinking(TypedDict, total=False):
    """How to choose guesses."""

    opener: str | None
    exclude: Iterable[str]
    seed: int | None
    exact: bool
    jobs: int | None
    book: bool
    progress: OnProgress | None
    stop: threading.Event


class Options(Thinking, GameOptions, total=False):
    strategy: Strategy
    seconds: float | None


def check_names(options: Mapping[str, object], known: Collection[str]) -> None:
    if unknown := sorted(options.keys() - known):
        raise TypeError(f"Unknown option {unknown[0]!r}. Choose from: {', '.join(sorted(known))}.")


def settings_from(options: Options) -> Settings:
    check_names(options, Options.__optional_keys__)
    given: dict[str, Any] = {k: v for k, v in options.items() if k in Settings.__dataclass_fields__}
    if options.get("exact"):
        given["seconds"] = None
    return Settings(**given)


def repeatable_settings_from(options: Options) -> Settings:
    """For measuring: seeded, and limited by work rather than by time."""
    return replace(settings_from(options), seed=options.get("seed") or 0, repeatable=True)


def start_from(game: Game | str | None, options: Options) -> Position:
    given: Any = {k: v for k, v in options.items() if k in GameOptions.__optional_keys__}
    return excluding(choose_game(game, **given).start(), options)


def position_from(
    start: Position | Game | Iterable[Clue | str], game: Game | str | None, options: Options
) -> Position:
    """A position as it is, the start of a game, or the chosen game after some clues."""
    if isinstance(start, Position):
        return excluding(replace(start, game=start_from(start.game, options).game), options)
    if isinstance(start, Game):
        return start_from(start, options)
    return reduce(Position.after, as_list(start), start_from(game, options))


def one_board(position: Position) -> Position:
    if position.game.boards > 1:
        raise InputError("This works on one board only. Leave out --boards.")
    return position


def excluding(position: Position, options: Thinking) -> Position:
    excluded = as_list(options.get("exclude") or ())
    return position.without(*excluded) if excluded else position


def as_list(words: Iterable[object]) -> list[str]:
    """A list of words, which may be given as one string with spaces between them."""
    return words.split() if isinstance(words, str) else list(map(str, words))
