"""A `Request` holds one call to the service, and merges its fields with the server's options."""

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
from wordsieve.options.table import OPTIONS_BY_TASK
from wordsieve.variants.catalogue import DEFAULT
from wordsieve.variants.loading import days_missing, make_game, without_history_days
from wordsieve.variants.nyt import history

MAX_CONCURRENT_SEARCHES = 2
"""The server runs at most this many searches at once. Further requests wait in a queue."""


@dataclass(frozen=True)
class Request:
    """This is one request to the web service, with its JSON fields read and checked."""

    task: str
    """This names the task, such as `suggest`, which decides the options that are accepted."""
    options: dict[str, Any]
    """These are the request's game and solver options, such as `mode` and `seconds`."""
    inputs: dict[str, Any]
    """These are the request's fields that are not options, such as `clues`."""
    today: datetime.date | None
    """This is the date on the player's own clock, if the request gave it."""
    server_options: Mapping[str, Any]
    """These are the game options that the server was started with."""
    upload: Any
    """This holds an uploaded file's bytes, or a picture's pixels."""
    stop: threading.Event
    """This event is set when the client disconnects, so that its search can stop."""
    queued_seconds: float
    """The request waited this long for other searches to finish."""
    unknown_days: frozenset[datetime.date] = frozenset()
    """These days' past answers were missing when the game began, and so are ignored until it ends.

    Using them midway would change the words' weights, and could void a guaranteed win.
    """
    ran_out: threading.Event | None = None
    """The solver sets this event if more time could help. Only the page's requests have one."""
    names_its_words: bool = False
    """This is true if the page's `game` comes from a saved game, and not from its settings."""
    high_contrast: bool = False
    """If this is true, messages name the high-contrast colours, orange and blue."""

    def resolve_options(self, max_seconds: float | None = None) -> ResolvedOptions:
        """Return the request's options, merged with the server's and checked for its task.

        A task that searches passes `max_seconds`, the longest search that a client may ask for.
        The page's own requests have `limits.PAGE_SECONDS` instead.
        """
        options = self.library_options()
        if max_seconds is not None:
            if self.ran_out:
                max_seconds = limits.PAGE_SECONDS
            options |= {"seconds": self.search_seconds(max_seconds), "stop": self.stop}
        resolved = resolve(self.task, options, self._load_game)
        return replace(resolved, sharing=MAX_CONCURRENT_SEARCHES, ran_out=self.ran_out)

    def game(self) -> Game:
        """Return the game that the request's options describe."""
        return self.resolve_options().start().game

    def with_history_frozen(self) -> "Request":
        """Return a copy of the request that ignores any past answers fetched from now on."""
        return replace(self, unknown_days=self.unknown_days or frozenset(days_missing(self.game())))

    def library_options(self) -> dict[str, Any]:
        """Return the options to resolve, with any that the client did not give marked `Default`."""
        return {
            name: value if self.options.get(name) == value else Default(value)
            for name, value in self.merged_options().items()
            if value is not None
        }

    def merged_options(self) -> dict[str, Any]:
        """Return the request's options, with the server's filling in any that it leaves out."""
        requested = dict(self.options)
        defaults = dict(self.server_options)
        if requested.get("history") and defaults.get("history"):
            del requested["history"]  # so that the server's history file is used
        if requested.keys() & {"game", "language"}:
            defaults |= dict.fromkeys(["words", "answers", "language", "length", "feedback"])
        if "mode" in requested or "hard" in requested:
            defaults |= {"hard": None, "mode": None}
        options: dict[str, Any] = {"date": self.today} | defaults | requested
        if int(options.get("boards") or 1) > 1 and (
            self.ran_out or not self.options.get("history")
        ):
            # On several boards, the NYT's history applies only if it is asked for. The player's
            # date, the static site's past answers and the page's settings do not count as asking.
            options["date"] = (defaults | requested).get("date")
            if isinstance(options.get("history"), History) or requested.get("history"):
                del options["history"]
            if self.ran_out and requested.get("game") == DEFAULT.name and not self.names_its_words:
                del options["game"]  # the page's Quordle is its default game, on four boards
        if server_exclusions := defaults.get("exclude"):
            # The request may choose another game, which lacks some of the server's excluded words.
            names = options.keys() & {*OPTIONS_BY_TASK["game"], "green"} - {"exclude"}
            game_options = {
                name: requested.get(name, Default(options[name])) for name in names if options[name]
            }
            game = resolve("filter", game_options, self._load_game).boards(lambda _: ())[0].game
            in_game = [word for word in server_exclusions if game.spelling.normalise(word) in game]
            options["exclude"] = [*in_game, *requested.get("exclude", ())]
        return options

    def boards(self, resolved: ResolvedOptions | None = None) -> Boards:
        """Return the position on each board after the request's `clues`."""
        return (resolved or self.resolve_options()).boards(lambda _: self.inputs.get("clues", ()))

    def search_seconds(self, max_seconds: float) -> float:
        """Return how long the search may run, or raise if more than `max_seconds` was asked for.

        Time spent in the queue is deducted, unless the search is limited by work and not by time.
        """
        seconds: float = self.options.get("seconds", 1)
        if seconds > max_seconds:
            message = f"`seconds` may be {max_seconds} at most here. Give less."
            raise LimitError(message, option="seconds")
        if self.options.get("repeatable"):
            return seconds
        return max(seconds / 4, seconds - round(self.queued_seconds, 1))

    def _load_game(self, options: GameOptions) -> Game:
        """Return the game for some options from a cache, ignoring the answers of `unknown_days`."""
        options = replace(
            without_history_days(options, self.unknown_days), high_contrast=self.high_contrast
        )
        return _cached_game(options, datetime.date.today(), history.last_changed())


@lru_cache(maxsize=8)
def _cached_game(options: GameOptions, *_cache_key: object) -> Game:
    """Build a game, and reuse it for as long as the options and `_cache_key` stay the same."""
    return make_game(options)
