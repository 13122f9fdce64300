"""The web API as plain functions: JSON in, JSON out. It imports no web framework."""

import datetime
import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib.util import find_spec
from typing import Any, NamedTuple

from wordsieve import limits, notices
from wordsieve.door import Door, one_board
from wordsieve.errors import InputError, LimitError, WordsieveError, quoted
from wordsieve.game.boards import Boards
from wordsieve.game.game import BaseGame, typed_word
from wordsieve.history import store
from wordsieve.options import DAY, OPTIONS, SWITCH, TASKS, TEXT, WORDS, Option, whole
from wordsieve.readers.pasted import Pasted, read_pasted
from wordsieve.readers.screenshot import Reading, read_board
from wordsieve.result import to_json
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.rate import Rater, ratings_of
from wordsieve.tasks.rating import Ratings
from wordsieve.tasks.review import Review
from wordsieve.tasks.sift import Explained, Sifted, explain, sift
from wordsieve.tasks.suggest import advise
from wordsieve.web.keyboards import keyboard
from wordsieve.words import languages
from wordsieve.words.game import make_game
from wordsieve.words.spec import GameSpec

SEARCHES_AT_ONCE = 2
_OWN_FIELDS = {
    "clues": Option(WORDS, help="The rows so far, each like crane=..y.g"),
    "limit": Option(whole(range(1 << 31)), help="List this many candidates at most."),
    "avoid": Option(WORDS, help="Words passed over this turn. They stay candidates."),
    "guess": Option(TEXT, help="The word to rate."),
    "guesses": Option(WORDS, help="Several words."),
    "answer": Option(TEXT, help="The answer, if it is not the last word."),
    "text": Option(TEXT, help="Share text, or clues."),
    "today": Option(DAY, help="The player's own day, for when no `date` is set."),
    "grid": Option(TEXT, help="The share text itself."),
}


@dataclass(frozen=True)
class GameInfo:
    game: str
    length: int
    turns: int
    boards: int
    mode: str
    language: str | None
    languages: dict[str, str]
    """The codes and names of the languages on offer: none without the `languages` extra."""
    notes: list[str]
    keyboard: list[str]
    ready: bool = True


@dataclass(frozen=True)
class Problem:
    detail: str
    option: str | None = None
    """The field at fault, if one is."""


@dataclass(frozen=True)
class Request:
    task: str
    options: dict[str, Any]
    own: dict[str, Any]
    """The fields that are not options, such as `clues`."""
    today: datetime.date | None
    defaults: Mapping[str, Any]
    picture: Any
    stop: threading.Event
    waited: float

    def door(self) -> Door:
        return Door(self.task, self.with_defaults(), _kept_game)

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
        options = {"date": self.today} | defaults | given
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


def _game(request: Request) -> GameInfo:
    """What the page needs to draw a game's board and keyboard."""
    game = request.door().start().game
    offered = languages.NAMES if find_spec("wordfreq") else {}
    rules = game.length, game.turns, game.boards, game.mode, game.spelling.language
    return GameInfo(game.name, *rules, offered, list(game.notes), keyboard(game))


def _filter(request: Request) -> Sifted:
    """The words that fit, likeliest first."""
    return sift(request.boards(), request.own.get("limit"))


def _regex(request: Request) -> Explained:
    """What is known of the first open board, in words and as regular expressions."""
    return explain(min(request.boards(), key=lambda board: board.solved))


def _suggest(request: Request) -> Advice:
    """The next guess and the runners-up."""
    boards = request.boards(door := request.door())
    thinking = replace(
        door.thinking(boards),
        seconds=request.seconds(limits.WEB_SECONDS),
        avoid=frozenset(typed_word(boards[0].game, word) for word in request.own.get("avoid", ())),
        stopped=request.stop.is_set,
        sharing=SEARCHES_AT_ONCE,
    )
    return advise(boards, thinking, request.own.get("limit"))


def _review(request: Request) -> Review:
    """The skill and luck of each turn of a played game."""
    own = dict(request.own)
    if len(rows := own.pop("clues", ())) > limits.WEB_REVIEW_TURNS:
        raise LimitError(f"A review here may have {limits.WEB_REVIEW_TURNS} turns at most.")
    from wordsieve import coach  # the rest of the page need not wait for it

    door = replace(request, today=None).timed_door(1)
    return coach.reviewed(door, rows, **own, today=None if own.get("grid") else request.today)


def _rate(request: Request) -> Ratings:
    """What each of some guesses is worth, beside the best."""
    guesses = [*request.own.get("guesses", ()), *filter(None, [request.own.get("guess")])]
    if not 0 < len(guesses) <= limits.WEB_REVIEW_TURNS:
        raise LimitError(f"Give a `guess`, or up to {limits.WEB_REVIEW_TURNS} `guesses`.")
    door = request.timed_door(limits.WEB_SECONDS if len(guesses) == 1 else 1)
    position = one_board(*request.boards(door))
    return ratings_of(position, guesses, Rater(door.thinking((position,))))


def _image(request: Request) -> Reading:
    """The rows in a screenshot, which is sent as the body."""
    return read_board(request.picture, request.door().start().game)


def _paste(request: Request) -> Pasted:
    """The rows in pasted clues or share text."""
    return read_pasted(request.own.get("text", ""), request.door().start())


class Route(NamedTuple):
    answer: Callable[[Request], Any]
    task: str
    own: tuple[str, ...] = ()
    slow: bool = False

    @property
    def fields(self) -> dict[str, Option]:
        shared = {name: OPTIONS[name] for name in TASKS[self.task] if OPTIONS[name].web}
        no_file = {"history": Option(SWITCH, help="Whether past answers count.")}
        return shared | no_file | {name: _OWN_FIELDS[name] for name in (*self.own, "today")}


ROUTES = {
    "game": Route(_game, "game"),
    "filter": Route(_filter, "filter", ("clues", "limit")),
    "regex": Route(_regex, "filter", ("clues", "limit")),
    "suggest": Route(_suggest, "suggest", ("clues", "limit", "avoid"), slow=True),
    "rate": Route(_rate, "rate", ("clues", "guess", "guesses"), slow=True),
    "review": Route(_review, "review", ("clues", "answer", "grid"), slow=True),
    "paste": Route(_paste, "game", ("text",)),
    "image": Route(_image, "game", slow=True),
}


@dataclass(frozen=True)
class Service:
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """The game options that the server was started with."""

    def answer(
        self,
        route: str,
        body: str | bytes,
        picture: Any = b"",
        stop: threading.Event | None = None,
        waited: float = 0,
    ) -> tuple[int, str]:
        """The HTTP status and the JSON of the reply. Warnings join its `notes`.

        A picture is a file's bytes, or its pixels.
        """
        warnings: dict[str, None] = {}

        def hear(message: str, option: str | None) -> None:
            if option in options:
                warnings[message] = None

        try:
            given = _read(body, ROUTES[route].fields)
            options = {name: value for name, value in given.items() if name in OPTIONS}
            own = {name: value for name, value in given.items() if name not in OPTIONS}
            task, stop, today = (
                ROUTES[route].task,
                stop or threading.Event(),
                own.pop("today", None),
            )
            with notices.listening(hear):
                reply = ROUTES[route].answer(
                    Request(task, options, own, today, self.defaults, picture, stop, waited)
                )
        except WordsieveError as error:
            return 422, to_json(Problem(str(error), error.option))
        return 200, to_json(replace(reply, notes=[*reply.notes, *warnings]))


def _read(body: str | bytes, fields: Mapping[str, Option]) -> dict[str, Any]:
    try:
        given = dict(json.loads(body).items())
    except (ValueError, AttributeError, RecursionError):
        raise InputError("The request is not a JSON object. See /openapi.json.") from None
    if unknown := sorted(given.keys() - fields.keys()):
        raise InputError(f"{quoted(unknown[0])} is not a field here. Use: {', '.join(fields)}.")
    # A null leaves a field out, but in Python a null time would lift the limit.
    kept = {name: value for name, value in given.items() if value is not None or name == "seconds"}
    return {name: fields[name].read(value, name) for name, value in kept.items()}
