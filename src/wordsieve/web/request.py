"""One request to the service, and how its fields meet the server's own options."""

import datetime
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from wordsieve.door import Door
from wordsieve.errors import LimitError
from wordsieve.game.boards import Boards
from wordsieve.game.game import BaseGame
from wordsieve.history import store
from wordsieve.options import TASKS
from wordsieve.words.game import make_game
from wordsieve.words.spec import GameSpec


@dataclass(frozen=True)
class Request:
    task: str
    options: dict[str, Any]
    own: dict[str, Any]
    """The fields that are not options, such as `clues`."""
    today: datetime.date | None
    defaults: Mapping[str, Any]
    upload: Any
    """A file's bytes, or a picture's pixels."""
    stop: threading.Event
    waited: float

    def door(self) -> Door:
        return Door(self.task, self.with_defaults(), _kept_game)

    def game(self) -> BaseGame:
        return self.door().start().game

    def timed_door(self, most: float) -> Door:
        timing = {"seconds": self.seconds(most), "stop": self.stop}
        return Door(self.task, self.with_defaults() | timing, _kept_game)

    def with_defaults(self) -> dict[str, Any]:
        """Whatever the request leaves out is as the server was started."""
        given, defaults = dict(self.options), dict(self.defaults)
        if given.get("history") and defaults.get("history"):
            del given["history"]  # the server's own file
        if given.keys() & {"game", "language"}:
            defaults |= dict.fromkeys(["words", "answers", "language", "length"])
        if "mode" in given or "hard" in given:
            defaults |= {"hard": None, "mode": None}
        options: dict[str, Any] = {"date": self.today} | defaults | given
        if int(options.get("boards") or 1) > 1 and not self.options.get("history"):
            # Neither the day nor the site's own answers ask for the NYT's history.
            options["date"] = (defaults | given).get("date")
            if isinstance(options.get("history"), store.History):
                del options["history"]
        if refused := defaults.get("exclude"):  # but not those that another game cannot spell
            lists = {key: options.get(key) for key in (*TASKS["game"], "green") if key != "exclude"}
            game = Door("filter", lists, _kept_game).boards(lambda _: ())[0].game
            kept = [word for word in refused if game.spelling.normalise(word) in game]
            options["exclude"] = [*kept, *given.get("exclude", ())]
        return options

    def boards(self, door: Door | None = None) -> Boards:
        return (door or self.door()).boards(lambda _: self.own.get("clues", ()))

    def seconds(self, most: float) -> float:
        """Time spent waiting comes off the thinking."""
        seconds: float = self.options.get("seconds", 1)
        if seconds > most:
            raise LimitError(f"`seconds` may be {most} at most here. Give less.", option="seconds")
        return max(seconds / 4, seconds - self.waited)


def _kept_game(spec: GameSpec) -> BaseGame:
    return _game_as_of(spec, datetime.date.today(), store.last_changed())


@lru_cache(maxsize=8)
def _game_as_of(spec: GameSpec, *_when: object) -> BaseGame:
    return make_game(spec)
