"""One request to the service, and how its fields meet the server's own options."""

import datetime
import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from wordsieve.errors import LimitError
from wordsieve.game import limits
from wordsieve.game.boards import Boards
from wordsieve.game.days import History
from wordsieve.game.game import Game
from wordsieve.game.options import GameOptions
from wordsieve.options.resolve import Default, ResolvedOptions, resolve
from wordsieve.options.table import TASKS
from wordsieve.variants.loading import days_missing, ignoring, make_game
from wordsieve.variants.nyt import history as store

SEARCHES_AT_ONCE = 2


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
    unknown_days: frozenset[datetime.date] = frozenset()
    """Those whose answers were missing when the game began. Taking them up now would change the
    weights, and could void a guarantee."""
    ran_out: threading.Event | None = None
    """Only the page's requests have this event. It is set if more time could help."""
    high_contrast: bool = False

    def given(self, most: float | None = None) -> ResolvedOptions:
        """For a task that thinks, `most` is the most seconds that it may be given."""
        options = self.keywords()
        if most is not None:
            most = limits.PAGE_SECONDS if self.ran_out else most
            options |= {"seconds": self.seconds(most), "stop": self.stop}
        given = resolve(self.task, options, self._kept_game)
        return replace(given, sharing=SEARCHES_AT_ONCE, ran_out=self.ran_out)

    def game(self) -> Game:
        return self.given().start().game

    def pinned(self) -> "Request":
        """Held to the history as it is now, though a fetch may end while it is answered."""
        return replace(self, unknown_days=self.unknown_days or frozenset(days_missing(self.game())))

    def keywords(self) -> dict[str, Any]:
        """Return the options for the library, in which the server's own may give way."""
        return {
            name: value if self.options.get(name) == value else Default(value)
            for name, value in self.with_defaults().items()
            if value is not None
        }

    def with_defaults(self) -> dict[str, Any]:
        """Whatever the request leaves out is as the server was started."""
        given, defaults = dict(self.options), dict(self.defaults)
        if given.get("history") and defaults.get("history"):
            del given["history"]  # the server's own file
        if given.keys() & {"game", "language"}:
            defaults |= dict.fromkeys(["words", "answers", "language", "length", "feedback"])
        if "mode" in given or "hard" in given:
            defaults |= {"hard": None, "mode": None}
        options: dict[str, Any] = {"date": self.today} | defaults | given
        if int(options.get("boards") or 1) > 1 and not self.options.get("history"):
            # Neither the day nor the site's own answers ask for the NYT's history.
            options["date"] = (defaults | given).get("date")
            if isinstance(options.get("history"), History):
                del options["history"]
        if refused := defaults.get("exclude"):  # but not those that another game cannot spell
            names = options.keys() & {*TASKS["game"], "green"} - {"exclude"}
            lists = {key: given.get(key, Default(options[key])) for key in names if options[key]}
            game = resolve("filter", lists, self._kept_game).boards(lambda _: ())[0].game
            kept = [word for word in refused if game.spelling.normalise(word) in game]
            options["exclude"] = [*kept, *given.get("exclude", ())]
        return options

    def boards(self, given: ResolvedOptions | None = None) -> Boards:
        return (given or self.given()).boards(lambda _: self.own.get("clues", ()))

    def seconds(self, most: float) -> float:
        """Time spent in a queue comes off the thinking, unless that counts work."""
        seconds: float = self.options.get("seconds", 1)
        if seconds > most:
            raise LimitError(f"`seconds` may be {most} at most here. Give less.", option="seconds")
        if self.options.get("repeatable"):
            return seconds
        return max(seconds / 4, seconds - round(self.waited, 1))

    def _kept_game(self, spec: GameOptions) -> Game:
        spec = replace(ignoring(spec, self.unknown_days), high_contrast=self.high_contrast)
        return _game_as_of(spec, datetime.date.today(), store.last_changed())


@lru_cache(maxsize=8)
def _game_as_of(spec: GameOptions, *_when: object) -> Game:
    return make_game(spec)
