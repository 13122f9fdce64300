"""The routes. Each calls one library function, and answers as `--json` would."""

import asyncio
import mimetypes
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

import wordsieve
from wordsieve import Advice, Reading, Review, WordsieveError
from wordsieve.advice.settings import Settings
from wordsieve.advice.sifting import Explained, Sifted, explain, sift
from wordsieve.advice.suggesting import advise
from wordsieve.web.guard import Guard
from wordsieve.web.keyboards import keyboard
from wordsieve.web.requests import GameRequest, PositionRequest, ReviewRequest, SuggestRequest
from wordsieve.words import languages

Result = TypeVar("Result")
SEARCHES_AT_ONCE = 2


@dataclass(frozen=True)
class Problem:
    detail: str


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
    ready: bool
    """False while the solver is being loaded, or compiled for the first time."""


router = APIRouter(prefix="/api", responses={code: {"model": Problem} for code in (400, 413, 422)})


@router.post("/game")
def game(body: GameRequest, request: Request) -> GameInfo:
    """What the page needs to draw a game's board and keyboard."""
    chosen, ready = body.chosen_game(request.app.state.defaults), request.app.state.ready
    return GameInfo(
        game=chosen.name,
        length=chosen.length,
        turns=chosen.turns,
        boards=chosen.boards,
        mode=chosen.mode,
        language=chosen.spelling.language,
        languages=languages.NAMES if find_spec("wordfreq") else {},
        notes=list(chosen.notes),
        keyboard=keyboard(chosen),
        ready=ready,
    )


@router.post("/filter")
def filter_words(body: PositionRequest, request: Request) -> Sifted:
    """The words that fit, likeliest first."""
    return sift(body.positions(request.app.state.defaults), body.limit)


@router.post("/regex")
def regex(body: PositionRequest, request: Request) -> Explained:
    """What is known of the first open board, in words and as regular expressions."""
    return explain(min(body.positions(request.app.state.defaults), key=lambda board: board.solved))


@router.post("/suggest")
async def suggest(body: SuggestRequest, request: Request) -> Advice:
    """The next guess and the runners-up."""

    def think(seconds: float, stop: threading.Event) -> Advice:
        boards = body.positions(request.app.state.defaults)
        avoid = frozenset(map(boards[0].game._word, body.avoid))
        settings = Settings(
            body.strategy,
            body.opener,
            body.seed,
            seconds,
            avoid=avoid,
            stop=stop,
            sharing=SEARCHES_AT_ONCE,
        )
        advice = advise(boards, settings)
        each = [
            replace(board, candidates=board.candidates[: body.limit]) for board in advice.boards
        ]
        return replace(advice, candidates=advice.candidates[: body.limit], boards=each)

    return await _in_turn(request, body.seconds, think)


@router.post("/review")
async def review(body: ReviewRequest, request: Request) -> Review:
    """The skill and luck of each turn of a played game."""

    def think(seconds: float, stop: threading.Event) -> Review:
        options = body.options(request.app.state.defaults)
        return wordsieve.review(
            body.clues, answer=body.answer, grid=body.grid, seconds=seconds, stop=stop, **options
        )

    return await _in_turn(request, body.seconds, think)


_PICTURE = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


@router.post("/image", openapi_extra={"requestBody": _PICTURE})
async def image(options: Annotated[GameRequest, Query()], request: Request) -> Reading:
    """The rows in a screenshot, which is sent as the body."""
    data = await request.body()
    defaults = request.app.state.defaults
    return await _in_turn(
        request, 0, lambda *_: wordsieve.read_screenshot(data, options.chosen_game(defaults))
    )


async def _in_turn(
    request: Request, seconds: float, think: Callable[[float, threading.Event], Result]
) -> Result:
    """Run a search on a thread, and stop it if the client goes away.

    Only a few run at once, which bounds the memory. Time spent waiting comes off the thinking.
    """
    stop, arrived = threading.Event(), time.monotonic()

    async def watch() -> None:
        await request.receive()  # the body has been read, so this can only be a disconnection
        stop.set()

    watcher = asyncio.create_task(watch())
    try:
        async with request.app.state.searches:
            left = max(seconds / 4, seconds - (time.monotonic() - arrived))
            return await asyncio.to_thread(think, left, stop)
    finally:
        stop.set()
        watcher.cancel()


def _refuse(_: Request, error: Exception) -> JSONResponse:
    message = str(error)
    if isinstance(error, RequestValidationError):
        faults = (
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}." for fault in error.errors()[:3]
        )
        message = f"{' '.join(faults)} See /openapi.json for what is accepted."
    return JSONResponse({"detail": message.encode(errors="replace").decode()}, 422)


def create_app(defaults: dict[str, Any], host: str = "127.0.0.1") -> FastAPI:
    """`defaults` are the game options that the server was started with."""
    # The stock documentation pages load scripts from the internet, so only the schema is served.
    app = FastAPI(title="wordsieve", version=wordsieve.__version__, docs_url=None, redoc_url=None)
    app.state.defaults, app.state.ready = defaults, False
    app.state.searches = asyncio.Semaphore(SEARCHES_AT_ONCE)
    app.add_middleware(Guard, host=host)
    app.add_exception_handler(WordsieveError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.include_router(router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise
    folder = Path(__file__).with_name("static")
    app.mount("/static", StaticFiles(directory=folder))
    app.get("/", include_in_schema=False)(lambda: FileResponse(folder / "index.html"))
    return app
