"""Which game is wanted."""

import datetime
from dataclasses import dataclass

from wordsieve.files.text import PathLike
from wordsieve.history.store import HistorySource
from wordsieve.rules.modes import Mode
from wordsieve.rules.spelling import Accents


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
