"""This module is the web API as plain functions from JSON to JSON. It imports no web framework."""

import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any, NamedTuple

from wordsieve.coach.boards_review import BoardsReview
from wordsieve.coach.explain import Explanation, explain_typed_words
from wordsieve.coach.hints import Hints, hints_for_boards
from wordsieve.coach.practice import start_practice
from wordsieve.coach.rate import ratings_of
from wordsieve.coach.rating import Ratings
from wordsieve.coach.review import Review, marked_as_practice, review_typed_game
from wordsieve.errors import InputError, LimitError, WordsieveError, quoted
from wordsieve.formats.pasted import PastedGame, read_pasted
from wordsieve.formats.results import to_json
from wordsieve.formats.screenshot.board import Reading, read_board
from wordsieve.game import limits
from wordsieve.game.notes import kind_of
from wordsieve.game.options import Option
from wordsieve.game.rules import RULES
from wordsieve.game.variant import SPARE_TURNS
from wordsieve.options.readers import read_value
from wordsieve.options.resolve import require_one_board
from wordsieve.options.table import GAME_OPTIONS, OPTIONS, OPTIONS_BY_TASK, options_accepted_by
from wordsieve.solver.advice import Advice
from wordsieve.solver.filter import FilterResult, RegexResult, explain, filter_boards
from wordsieve.solver.strategies import STRATEGIES
from wordsieve.solver.suggest import advise
from wordsieve.web.catalogue import GameInfo, game_info
from wordsieve.web.extras import extras_for_page, similar_words
from wordsieve.web.request import Request

_INPUT_FIELDS = {
    "clues": Option("words", help="The rows so far, each like crane=..y.g"),
    "limit": Option(limits.LISTED_WORDS, help="List this many candidates at most."),
    "avoid": Option("words", help="Words passed over this turn. They stay candidates."),
    "guess": Option("text", help="The word to rate."),
    "guesses": Option("words", help="Several words."),
    "word": Option("text", help="The answer to explain."),
    "words": Option("words", help="Several answers, to be ranked."),
    "answer": Option("text", help="The answer, if it is not the last word."),
    "text": Option("text", help="Share text, or clues."),
    "today": Option("day", help="The player's own day, for when no `date` is set."),
    "player": Option("text"),
    "order": Option("text"),
    "entry": Option("text"),
    "game_name": Option("text"),
    "own_name": Option("text"),
    "imported": Option("switch"),
    "undated": Option("switch"),
    "automatic": Option("switch"),
    "now": Option("switch"),
    "grid": Option("text", help="The share text itself."),
    "colours": Option("words"),
}
"""These are the request fields that are not options. Each route lists the ones that it takes."""
_PAGE_FIELDS = {
    "page": Option("switch"),
    "unknown_days": Option("days"),
    "high_contrast": Option("switch"),
    "names_its_words": Option("switch"),
    "practice": Option("number"),
    "board": Option(range(limits.BOARDS[-1])),
}
"""Every route accepts these request fields. They are only for the page, and may change with it."""


@dataclass(frozen=True)
class Problem:
    """This is the JSON reply to a request that was refused."""

    detail: str
    option: str | None = None
    """This names the request's field that is at fault, if there is one."""


def _handle_game(request: Request) -> GameInfo:
    """Return what a client needs to draw the board and keyboard of the requested game."""
    return game_info(request.game())


def _handle_filter(request: Request) -> FilterResult:
    """Return the words that fit the request's clues, likeliest first."""
    return filter_boards(request.boards(), request.inputs.get("limit"))


def _handle_regex(request: Request) -> RegexResult:
    """Return what the clues reveal about one board, in words and as regular expressions.

    The board is the one that the request names, or else the first that is unsolved.
    """
    boards = request.boards()
    index = request.inputs.get("board", len(boards))
    if index < len(boards):
        return explain(boards[index])
    return explain(min(boards, key=lambda board: board.solved))


def _handle_hint(request: Request) -> Hints:
    """Return hints about the answer that name no word, the gentlest first."""
    hidden: tuple[str, ...] = ()
    if "practice" in request.inputs:
        resolved = request.resolve_options().with_implied_options(seed=request.inputs["practice"])
        hidden = start_practice(resolved, request.inputs.get("clues", ())).hidden
    return hints_for_boards(request.boards(), hidden)


def _handle_suggest(request: Request) -> Advice:
    """Return the best next guess after the request's clues, and the runners-up."""
    resolved = request.resolve_options(limits.WEB_SECONDS)
    boards = request.boards(resolved)
    avoid = frozenset(boards[0].game.read_word(word) for word in request.inputs.get("avoid", ()))
    options = replace(resolved.solver_options(boards), avoid=avoid)
    return advise(boards, options, request.inputs.get("limit"))


def _handle_review(request: Request) -> Review | BoardsReview:
    """Return the skill and luck of each turn of the game that the request's clues describe."""
    inputs = request.inputs
    answer_and_grid = {name: inputs[name] for name in ("answer", "grid") if name in inputs}
    rows = inputs.get("clues", ())
    resolved = replace(request, today=None).resolve_options(max_seconds=1)
    max_turns = max(limits.WEB_REVIEW_TURNS, resolved.values.get("boards", 1) + SPARE_TURNS)
    if len(rows) > max_turns:
        raise LimitError(f"A review here may have {max_turns} turns at most.")
    is_from_page = request.ran_out is not None
    review = review_typed_game(
        resolved, rows, **answer_and_grid, today=request.today, will_ask=is_from_page
    )
    return marked_as_practice(review) if "practice" in inputs else review


def _handle_rate(request: Request) -> Ratings:
    """Return a rating of each guess in the request, compared with the best guess."""
    guesses = list(request.inputs.get("guesses", ()))
    if request.inputs.get("guess"):
        guesses.append(request.inputs["guess"])
    if not 0 < len(guesses) <= limits.WEB_REVIEW_TURNS:
        raise LimitError(f"Give a `guess`, or up to {limits.WEB_REVIEW_TURNS} `guesses`.")
    resolved = request.resolve_options(limits.WEB_SECONDS if len(guesses) == 1 else 1)
    position = require_one_board(*request.boards(resolved))
    return ratings_of(position, guesses, resolved.solver_options((position,)))


def _handle_explain(request: Request) -> Explanation:
    """Return how hard each of the request's words is as an answer, the hardest first."""
    words = [*request.inputs.get("words", ()), *filter(None, [request.inputs.get("word")])]
    if not 0 < len(words) <= limits.WEB_EXPLAINED_WORDS:
        raise LimitError(f"Give a `word`, or up to {limits.WEB_EXPLAINED_WORDS} `words`.")
    return explain_typed_words(replace(request, today=None).resolve_options(max_seconds=1), words)


def _handle_image(request: Request) -> Reading:
    """Return the rows that can be read from an uploaded screenshot."""
    return read_board(request.upload, request.game())


def _handle_paste(request: Request) -> PastedGame:
    """Return the rows in the request's `text`, which holds pasted clues or share text."""
    return read_pasted(request.inputs.get("text", ""), request.resolve_options().start())


class Route(NamedTuple):
    """A route is one endpoint of the web API: its handler, and the fields that it accepts."""

    handler: Callable[[Request], Any]
    task: str
    """This names the task, such as `suggest`, whose options the route accepts."""
    inputs: tuple[str, ...] = ()
    """These name the route's fields that are not options, such as `clues`."""
    is_slow: bool = False
    """A slow route waits in the server's queue of searches, and stops if its client disconnects."""
    upload_limit: int = 0
    """Unless this is 0, the body is a file of at most this many bytes, with fields in the query."""
    public: bool = True
    """A public route is part of the documented API. The others are only for the page."""
    description: str = ""
    """The OpenAPI document describes the route in these words."""

    def _option_names(self) -> list[str]:
        """Return the names of the task's options, and of the other game options that it accepts."""
        game_options = [name for name in GAME_OPTIONS if name in options_accepted_by(self.task)]
        return [*dict.fromkeys([*game_options, *OPTIONS_BY_TASK[self.task]])]

    @property
    def fields(self) -> dict[str, Option]:
        """Return every field that a request to this route may have, by name."""
        options = {name: OPTIONS[name] for name in self._option_names() if OPTIONS[name].web}
        # A client may never name a file or code on the server, so these options are narrowed.
        narrowed = {"history": Option("switch", help="Whether past answers count.")}
        if "feedback" in options:
            narrowed["feedback"] = Option(tuple(RULES), help="How a guess is answered.")
        if "strategy" in options:
            narrowed["strategy"] = Option(tuple(STRATEGIES), help="How to choose guesses.")
        return options | narrowed | {name: _INPUT_FIELDS[name] for name in (*self.inputs, "today")}


def _page_route(
    handler_name: str, task: str, *inputs: str, is_slow: bool = False, upload_limit: int = 0
) -> Route:
    """Return a private route that is answered by the function `handler_name` of `web/page.py`.

    That module is imported on first use, so that the first advice need not wait for it.
    """

    def handler(request: Request) -> Any:
        return getattr(import_module("wordsieve.web.page"), handler_name)(request)

    return Route(handler, task, inputs, is_slow=is_slow, upload_limit=upload_limit, public=False)


ROUTES = {
    "game": Route(
        _handle_game,
        task="game",
        description="What the page needs to draw a game's board and keyboard.",
    ),
    "filter": Route(
        _handle_filter,
        task="filter",
        inputs=("clues", "limit"),
        description="The words that fit, likeliest first.",
    ),
    "regex": Route(
        _handle_regex,
        task="filter",
        inputs=("clues", "limit"),
        description="What is known of the first open board, in words and as regular expressions.",
    ),
    "hint": Route(
        _handle_hint,
        task="hint",
        inputs=("clues",),
        description="Hints about the answer that name no word, the gentlest first.",
    ),
    "suggest": Route(
        _handle_suggest,
        task="suggest",
        inputs=("clues", "limit", "avoid"),
        is_slow=True,
        description="The next guess and the runners-up.",
    ),
    "rate": Route(
        _handle_rate,
        task="rate",
        inputs=("clues", "guess", "guesses"),
        is_slow=True,
        description="What each of some guesses is worth, beside the best.",
    ),
    "review": Route(
        _handle_review,
        task="review",
        inputs=("clues", "answer", "grid"),
        is_slow=True,
        description="The skill and luck of each turn of a played game.",
    ),
    "explain": Route(
        _handle_explain,
        task="explain",
        inputs=("word", "words"),
        is_slow=True,
        description="How hard each word is for people when it is the answer, and why.",
    ),
    "paste": Route(
        _handle_paste,
        task="game",
        inputs=("text",),
        description="The rows in pasted clues or share text.",
    ),
    "image": Route(
        _handle_image,
        task="game",
        is_slow=True,
        upload_limit=limits.IMAGE_BYTES,
        description="The rows in a screenshot, which is sent as the body.",
    ),
    "page/practice": _page_route("play_practice_turn", "match", "clues", "guess"),
    "page/practice/start": _page_route("start_practice_game", "match"),
    "page/replies": _page_route("replies_of_adversary", "match", "clues", "guesses"),
    "page/cheats": _page_route("cheat_sheet_rows", "suggest", "colours", "guess", is_slow=True),
    "page/clues": _page_route("read_clue_text", "game", upload_limit=limits.SHARE_BYTES),
    "page/history": _page_route("update_history", "game", "automatic", "now"),
    "page/journal": _page_route(
        "journal_record", "journal", "player", "game_name", "own_name", "limit", is_slow=True
    ),
    "page/journal/add": _page_route(
        "add_to_journal", "keep", "clues", "answer", "player", "imported", "undated"
    ),
    "page/journal/import": _page_route(
        "import_to_journal", "keep", "order", upload_limit=limits.JOURNAL_BYTES
    ),
    "page/journal/export": _page_route("export_journal", "keep"),
    "page/journal/remove": _page_route(
        "remove_from_journal", "keep", "entry", "guesses", "player", "game_name", "own_name"
    ),
}
"""This maps each path under `/api/` to its route."""


@dataclass(frozen=True)
class Service:
    """The service answers the web API's requests, both over HTTP and inside the static site."""

    server_options: Mapping[str, Any] = field(default_factory=dict)
    """These are the game options that the server was started with. A request may override them."""

    def answer(
        self,
        route: str,
        body: str | bytes,
        upload: Any = b"",
        stop: threading.Event | None = None,
        queued_seconds: float = 0,
    ) -> tuple[int, str]:
        """Answer one request to a route, and return the HTTP status and the reply as JSON text.

        `body` is a JSON object of fields, and setting `stop` ends any search early.
        """
        request = None
        try:
            values = _parse_body(body, ROUTES[route].fields)
            is_from_page = values.pop("page", False)
            options = values.keys() & OPTIONS.keys() - {*ROUTES[route].inputs}
            request = Request(
                task=ROUTES[route].task,
                today=values.pop("today", None),
                unknown_days=values.pop("unknown_days", frozenset()),
                ran_out=threading.Event() if is_from_page else None,
                high_contrast=values.pop("high_contrast", False),
                names_its_words=values.pop("names_its_words", False),
                options={name: value for name, value in values.items() if name in options},
                inputs={name: value for name, value in values.items() if name not in options},
                server_options=self.server_options,
                upload=upload,
                stop=stop or threading.Event(),
                queued_seconds=queued_seconds,
            )
            if is_from_page and route == "suggest":
                request = request.with_history_frozen()
            result = ROUTES[route].handler(request)
            extras = extras_for_page(request, result) if is_from_page else None
        except WordsieveError as error:
            problem = vars(Problem(str(error), error.option))
            if request and request.ran_out and "guess" in request.inputs and not error.option:
                problem["similar"] = similar_words(request, [request.inputs["guess"]])
            return 422, to_json(problem)
        if extras is None:
            return 200, to_json(result)
        # The page crosses out the tiles that are lies, so it needs no notes about them.
        notes = [note for note in result.notes if kind_of(note) != "lie"]
        return 200, to_json(vars(result) | {"notes": notes, "page": extras})


def _parse_body(body: str | bytes, fields: Mapping[str, Option]) -> dict[str, Any]:
    """Return the checked values in a request's JSON body, and refuse any field that is unknown."""
    try:
        values = dict(json.loads(body).items())
    except (ValueError, AttributeError, RecursionError):
        raise InputError("The request is not a JSON object. See /openapi.json.") from None
    if unknown := sorted(values.keys() - fields.keys() - _PAGE_FIELDS.keys()):
        raise InputError(f"{quoted(unknown[0])} is not a field here. Use: {', '.join(fields)}.")
    # A null field counts as left out. A null `seconds` is refused by its reader instead, because
    # in the library it means no time limit.
    fields = {**fields, **_PAGE_FIELDS}
    return {
        name: read_value(fields[name], value, name)
        for name, value in values.items()
        if value is not None or name == "seconds"
    }
