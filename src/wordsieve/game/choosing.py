"""From the options that every command and function shares to the game they describe."""

import datetime
from dataclasses import replace
from typing import TypedDict, Unpack

from wordsieve import limits
from wordsieve.errors import InputError, check_choice, check_range
from wordsieve.files.text import PathLike
from wordsieve.game.game import Game, HistorySource
from wordsieve.rules.modes import Mode
from wordsieve.rules.spelling import Accents

GAMES = ("nyt", "classic")


class GameOptions(TypedDict, total=False):
    """The command line's options that choose the game, under the same names."""

    length: int | None
    words: PathLike | None
    answers: PathLike | None
    mode: Mode | None
    hard: bool
    turns: int | None
    boards: int | None
    language: str | None
    accents: Accents | None
    history: HistorySource
    date: datetime.date | None


def choose_game(game: Game | str | None = None, **options: Unpack[GameOptions]) -> Game:
    """A `Game` keeps its lists, and takes its rules and history from the options."""
    if not isinstance(game, Game):
        check_choice("game", game or "nyt", GAMES)
        game = _lists(game or "nyt", options)
    elif any(map(options.get, ("words", "answers", "language"))) or options.get("length") not in (
        None,
        game.length,
    ):
        raise InputError("A Game has its own words. Give either the game or the list options.")
    elif game._is_daily and options.get("history") is not None:
        day = Game.nyt(options["history"], options.get("date"), mode=game.mode, turns=game.turns)
        game = replace(day, boards=game.boards)
    mode = options.get("mode") or game.mode
    if options.get("hard") and mode == "normal":
        mode = "hard"
    boards, turns = options.get("boards"), options.get("turns")
    boards = game.boards if boards is None else boards
    check_range("The number of boards", boards, limits.BOARDS)
    if turns is None:  # a game with turns of its own keeps them
        turns = boards + 5 if game.turns == game.boards + 5 else game.turns
    rules = {"mode": mode, "turns": turns, "boards": boards}
    same = all(getattr(game, name) == value for name, value in rules.items())
    return game if same else replace(game, mode=mode, turns=turns, boards=boards)


def _lists(name: str, options: GameOptions) -> Game:
    words, answers, length = options.get("words"), options.get("answers"), options.get("length")
    language, accents = options.get("language"), options.get("accents")
    if words is not None:
        return Game.from_files(words, answers, length, language=language, accents=accents)
    if answers is not None:
        return _with_answers(name, answers, options)
    if language:
        return Game.from_language(language, 5 if length is None else length, accents)
    if length is not None and length != 5:
        return Game.english(length)
    return (
        Game.classic()
        if name == "classic"
        else Game.nyt(options.get("history"), options.get("date"))
    )


def _with_answers(name: str, answers: PathLike, options: GameOptions) -> Game:
    """The user's answers, with the guesses that the other options choose."""
    accents = options.get("accents") or "keep"
    own = Game.from_files(
        answers, length=options.get("length"), language=options.get("language"), accents=accents
    )
    others = _lists(
        name,
        options | {"answers": None, "length": own.length, "history": False, "accents": accents},
    )
    return own._allowing(others.guesses)
