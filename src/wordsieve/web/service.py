"""The web API as plain functions: JSON in, JSON out. It imports no web framework."""

import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any, NamedTuple

from wordsieve.coach.rate import ratings_of
from wordsieve.coach.rating import Ratings
from wordsieve.coach.review import Review, review_typed
from wordsieve.errors import InputError, LimitError, WordsieveError, quoted
from wordsieve.formats.dates import as_spans
from wordsieve.formats.pasted import Pasted, read_pasted
from wordsieve.formats.results import to_json
from wordsieve.formats.screenshot.board import Reading, read_board
from wordsieve.game import limits
from wordsieve.game import notes as notices
from wordsieve.game.options import Option
from wordsieve.game.rules import RULES
from wordsieve.options.readers import read_value
from wordsieve.options.resolve import one_board
from wordsieve.options.table import GAME_OPTIONS, OPTIONS, TASKS, accepted_by
from wordsieve.solver.advice import Advice
from wordsieve.solver.filter import Explained, Sifted, explain, filtered
from wordsieve.solver.strategies import STRATEGIES
from wordsieve.solver.suggest import advise
from wordsieve.variants.loading import day_of_game
from wordsieve.web.catalogue import GameInfo, described, info_on
from wordsieve.web.request import Request

_OWN_FIELDS = {
    "clues": Option("words", help="The rows so far, each like crane=..y.g"),
    "limit": Option(range(1 << 31), help="List this many candidates at most."),
    "avoid": Option("words", help="Words passed over this turn. They stay candidates."),
    "guess": Option("text", help="The word to rate."),
    "guesses": Option("words", help="Several words."),
    "answer": Option("text", help="The answer, if it is not the last word."),
    "text": Option("text", help="Share text, or clues."),
    "today": Option("day", help="The player's own day, for when no `date` is set."),
    "player": Option("text"),
    "order": Option("text"),
    "entry": Option("text"),
    "game_name": Option("text"),
    "imported": Option("switch"),
    "undated": Option("switch"),
    "automatic": Option("switch"),
    "now": Option("switch"),
    "grid": Option("text", help="The share text itself."),
    "colours": Option("words"),
}
_PAGE_FIELDS = {
    "page": Option("switch"),
    "unknown_days": Option("days"),
    "high_contrast": Option("switch"),
    "board": Option(range(limits.BOARDS[-1])),
}
"""Every route takes these, which are only for the page, and may change with it."""


@dataclass(frozen=True)
class Problem:
    detail: str
    option: str | None = None
    """The field at fault, if one is."""


def _game(request: Request) -> GameInfo:
    """What the page needs to draw a game's board and keyboard."""
    return info_on(request.game())


def _filter(request: Request) -> Sifted:
    """The words that fit, likeliest first."""
    return filtered(request.boards(), request.own.get("limit"))


def _regex(request: Request) -> Explained:
    """What is known of the first open board, in words and as regular expressions."""
    boards = request.boards()
    if (shown := request.own.get("board", len(boards))) < len(boards):
        return explain(boards[shown])
    return explain(min(boards, key=lambda board: board.solved))


def _suggest(request: Request) -> Advice:
    """The next guess and the runners-up."""
    boards = request.boards(given := request.given(limits.WEB_SECONDS))
    avoid = frozenset(boards[0].game.read_word(word) for word in request.own.get("avoid", ()))
    thinking = replace(given.solver_options(boards), avoid=avoid)
    return advise(boards, thinking, request.own.get("limit"))


def _review(request: Request) -> Review:
    """The skill and luck of each turn of a played game."""
    own = {name: request.own[name] for name in ("answer", "grid") if name in request.own}
    if len(rows := request.own.get("clues", ())) > limits.WEB_REVIEW_TURNS:
        raise LimitError(f"A review here may have {limits.WEB_REVIEW_TURNS} turns at most.")
    given = replace(request, today=None).given(most=1)
    is_for_the_page = request.ran_out is not None
    return review_typed(given, rows, **own, today=request.today, will_ask=is_for_the_page)


def _rate(request: Request) -> Ratings:
    """What each of some guesses is worth, beside the best."""
    guesses = [*request.own.get("guesses", ()), *filter(None, [request.own.get("guess")])]
    if not 0 < len(guesses) <= limits.WEB_REVIEW_TURNS:
        raise LimitError(f"Give a `guess`, or up to {limits.WEB_REVIEW_TURNS} `guesses`.")
    given = request.given(most=limits.WEB_SECONDS if len(guesses) == 1 else 1)
    position = one_board(*request.boards(given))
    return ratings_of(position, guesses, given.solver_options((position,)))


def _image(request: Request) -> Reading:
    """The rows in a screenshot, which is sent as the body."""
    return read_board(request.upload, request.game())


def _paste(request: Request) -> Pasted:
    """The rows in pasted clues or share text."""
    return read_pasted(request.own.get("text", ""), request.given().start())


class Route(NamedTuple):
    answer: Callable[[Request], Any]
    task: str
    own: tuple[str, ...] = ()
    slow: bool = False
    upload: int = 0
    """The most bytes, if the body is a file. The fields are then in the query."""
    public: bool = True
    """Otherwise it is only for the page, and may change with it."""

    def _options(self) -> list[str]:
        """Return the task's options, and those of a game that could not change its result."""
        of_the_game = [name for name in GAME_OPTIONS if name in accepted_by(self.task)]
        return [*dict.fromkeys([*of_the_game, *TASKS[self.task]])]

    @property
    def fields(self) -> dict[str, Option]:
        shared = {name: OPTIONS[name] for name in self._options() if OPTIONS[name].web}
        no_file = {"history": Option("switch", help="Whether past answers count.")}
        if "feedback" in shared:  # never the user's own code
            no_file["feedback"] = Option(tuple(RULES), help="How a guess is answered.")
        if "strategy" in shared:
            no_file["strategy"] = Option(tuple(STRATEGIES), help="How to choose guesses.")
        return shared | no_file | {name: _OWN_FIELDS[name] for name in (*self.own, "today")}


def _for_the_page(name: str, task: str, *own: str, slow: bool = False, upload: int = 0) -> Route:
    def answer(request: Request) -> Any:  # advice need not wait for these to be imported
        return getattr(import_module("wordsieve.web.page"), name)(request)

    return Route(answer, task, own, slow, upload, public=False)


ROUTES = {
    "game": Route(_game, "game"),
    "filter": Route(_filter, "filter", ("clues", "limit")),
    "regex": Route(_regex, "filter", ("clues", "limit")),
    "suggest": Route(_suggest, "suggest", ("clues", "limit", "avoid"), slow=True),
    "rate": Route(_rate, "rate", ("clues", "guess", "guesses"), slow=True),
    "review": Route(_review, "review", ("clues", "answer", "grid"), slow=True),
    "paste": Route(_paste, "game", ("text",)),
    "image": Route(_image, "game", slow=True, upload=limits.IMAGE_BYTES),
    "page/practice": _for_the_page("practice", "match", "clues", "guess"),
    "page/cheats": _for_the_page("cheats", "suggest", "colours", "guess", slow=True),
    "page/clues": _for_the_page("clues", "game", upload=limits.SHARE_BYTES),
    "page/history": _for_the_page("freshen", "game", "automatic", "now"),
    "page/journal": _for_the_page("record", "journal", "player", "game_name", slow=True),
    "page/journal/add": _for_the_page(
        "add", "keep", "clues", "answer", "player", "imported", "undated"
    ),
    "page/journal/import": _for_the_page(
        "import_file", "keep", "order", upload=limits.JOURNAL_BYTES
    ),
    "page/journal/export": _for_the_page("export", "keep"),
    "page/journal/remove": _for_the_page(
        "remove", "keep", "entry", "guesses", "player", "game_name"
    ),
}


@dataclass(frozen=True)
class Service:
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """The game options that the server was started with."""

    def answer(
        self,
        route: str,
        body: str | bytes,
        upload: Any = b"",
        stop: threading.Event | None = None,
        waited: float = 0,
    ) -> tuple[int, str]:
        """The HTTP status and the reply's JSON."""
        try:
            given = _read(body, ROUTES[route].fields)
            is_for_the_page = given.pop("page", False)
            request = Request(
                task=ROUTES[route].task,
                today=given.pop("today", None),
                unknown_days=given.pop("unknown_days", frozenset()),
                ran_out=threading.Event() if is_for_the_page else None,
                high_contrast=given.pop("high_contrast", False),
                options={name: value for name, value in given.items() if name in OPTIONS},
                own={name: value for name, value in given.items() if name not in OPTIONS},
                defaults=self.defaults,
                upload=upload,
                stop=stop or threading.Event(),
                waited=waited,
            )
            if is_for_the_page and route == "suggest":
                request = request.pinned()
            result = ROUTES[route].answer(request)
            extras = _extras(request, result) if is_for_the_page else None
        except WordsieveError as error:
            return 422, to_json(Problem(str(error), error.option))
        if extras is None:
            return 200, to_json(result)
        notes = [note for note in result.notes if notices.kind_of(note) != "lie"]  # it marks those
        return 200, to_json(vars(result) | {"notes": notes, "page": extras})


def _extras(request: Request, result: object) -> dict[str, object]:
    """What the page draws, or keeps, besides the fields of a result."""
    if isinstance(result, GameInfo):
        game = request.game()
        return {
            "variant": described(game.variant, game.spelling.terms),
            "offensive": sorted(game.spelling.offensive.intersection(game.guesses)),
        }
    return {
        "lies": _lies(request) if isinstance(result, Sifted) else [],
        "earlier_day": _earlier_day(request, result) if isinstance(result, Review) else None,
        "unfinished": bool(request.ran_out and request.ran_out.is_set()),
        "unknown_days": as_spans(sorted(request.unknown_days)),
    }


def _lies(request: Request) -> list[dict[str, int]]:
    """Rows and places are counted from 1, as those of doubts are."""
    lies = request.boards()[0].sure_lies()
    return [{"row": row + 1, "place": place + 1} for row, place in lies]


def _earlier_day(request: Request, review: Review) -> dict[str, object] | None:
    """Return another puzzle that the game may have been, and the question for the player."""
    found = day_of_game(replace(request, today=None).game(), review.answer or "", request.today)
    return {"day": found.other, "question": found.question} if found.other else None


def _read(body: str | bytes, fields: Mapping[str, Option]) -> dict[str, Any]:
    try:
        given = dict(json.loads(body).items())
    except (ValueError, AttributeError, RecursionError):
        raise InputError("The request is not a JSON object. See /openapi.json.") from None
    if unknown := sorted(given.keys() - fields.keys() - _PAGE_FIELDS.keys()):
        raise InputError(f"{quoted(unknown[0])} is not a field here. Use: {', '.join(fields)}.")
    # A null leaves a field out, but in Python a null time would lift the limit.
    kept = {name: value for name, value in given.items() if value is not None or name == "seconds"}
    fields = {**fields, **_PAGE_FIELDS}
    return {name: read_value(fields[name], value, name) for name, value in kept.items()}
