"""From the options that every command and function shares to the game they describe."""

import datetime
from dataclasses import replace
from typing import TypedDict, Unpack

from wordsieve import _limits
from wordsieve._errors import check_choice, check_range
from wordsieve.game.game import Game, HistorySource
from wordsieve.game.textfile import PathLike
from wordsieve.game.wordfile import read_words
from wordsieve.rules.modes import Mode

GAMES = ("nyt", "classic")


class GameOptions(TypedDict, total=False):
    """The command line's options that choose the game, under the same names."""

    length: int | None
    words: PathLike | None
    answers: PathLike | None
    mode: Mode | None
    hard: bool
    turns: int | None
    history: HistorySource
    date: datetime.date | None


def choose_game(game: Game | str | None = None, **options: Unpack[GameOptions]) -> Game:
    """A `Game` keeps its lists, and takes only the rules from the options."""
    if not isinstance(game, Game):
        check_choice("game", game or "nyt", GAMES)
        game = _lists(game or "nyt", options)
    mode = options.get("mode") or game.mode
    if options.get("hard") and mode == "normal":
        mode = "hard"
    turns = options.get("turns")
    turns = game.turns if turns is None else turns
    return (
        game if (mode, turns) == (game.mode, game.turns) else replace(game, mode=mode, turns=turns)
    )


def _lists(name: str, options: GameOptions) -> Game:
    words, answers, length = options.get("words"), options.get("answers"), options.get("length")
    if words is not None:
        return Game.from_files(words, answers, length)
    if answers is not None:
        return _with_answers(name, answers, length)
    if length is not None and length != 5:
        return Game.english(length)
    return (
        Game.classic()
        if name == "classic"
        else Game.nyt(options.get("history"), options.get("date"))
    )


def _with_answers(name: str, answers: PathLike, length: int | None) -> Game:
    """The user's answers, with the bundled guesses."""
    file = read_words(answers, Game.spelling)
    length = (file.only_length or 5) if length is None else length
    check_range("The word length", length, _limits.LENGTHS)
    guesses = _lists(name, {"length": length, "history": False}).guesses
    return replace(Game.from_words(guesses, file.of_length(length)), notes=file.notes)
