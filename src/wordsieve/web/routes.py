"""The service over HTTP, with the page's files and the API's description."""

import asyncio
import json
import mimetypes
import threading
import time
from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

import wordsieve
from wordsieve.options.readers import reader_of
from wordsieve.web.catalogue import STATIC, index_page
from wordsieve.web.guard import Guard
from wordsieve.web.request import SEARCHES_AT_ONCE
from wordsieve.web.service import ROUTES, Problem, Service

_REQUESTS = {
    "game": "GameRequest",
    "filter": "PositionRequest",
    "regex": "PositionRequest",
    "suggest": "SuggestRequest",
    "rate": "RateRequest",
    "review": "ReviewRequest",
    "paste": "PasteRequest",
}
"""The names of the requests' schemas. A picture's options are in the query instead."""


def create_app(service: Service, host: str = "127.0.0.1") -> FastAPI:
    # The stock documentation pages load scripts from the internet, so only the schema is served.
    app = FastAPI(title="wordsieve", version=wordsieve.__version__, docs_url=None, redoc_url=None)
    app.add_middleware(Guard, host=host)
    searches, refusals = asyncio.Semaphore(SEARCHES_AT_ONCE), (400, 413, 422)
    for name, route in ROUTES.items():
        app.post(
            f"/api/{name}",
            name=name,
            description=route.answer.__doc__,
            response_model=get_type_hints(route.answer)["return"],
            include_in_schema=route.public,
            responses={code: {"model": Problem} for code in refusals},
        )(_endpoint(service, name, searches))
    _describe_requests(app.openapi())
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise
    app.mount("/static", StaticFiles(directory=STATIC))
    app.get("/", include_in_schema=False)(lambda: HTMLResponse(index_page(service.defaults)))
    app.openapi = lambda: app.openapi_schema or {}  # type: ignore[method-assign]
    return app


def _endpoint(
    service: Service, name: str, searches: asyncio.Semaphore
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body, upload = await request.body(), b""
        if ROUTES[name].upload:
            body, upload = json.dumps(dict(request.query_params)).encode(), body
        if ROUTES[name].slow:
            status, text = await in_turn(
                searches,
                request.receive,
                lambda *timing: service.answer(name, body, upload, *timing),
            )
        else:
            status, text = await asyncio.to_thread(service.answer, name, body, upload)
        return Response(text, status, media_type="application/json")

    return endpoint


async def in_turn(
    searches: asyncio.Semaphore,
    gone: Callable[[], Awaitable[object]],
    think: Callable[[threading.Event, float], tuple[int, str]],
) -> tuple[int, str]:
    """Run a search on a thread, and stop it if the client goes. Only a few run at once."""
    stop, arrived = threading.Event(), time.monotonic()
    watcher = asyncio.ensure_future(gone())  # the body has been read, so this is a disconnection
    watcher.add_done_callback(lambda _: stop.set())
    try:
        async with searches:
            if watcher.done():
                return 499, "{}"  # no one is waiting for it any more
            return await asyncio.to_thread(think, stop, time.monotonic() - arrived)
    finally:
        watcher.cancel()


def _describe_requests(api: dict[str, Any]) -> None:
    """Add to the OpenAPI description what the table of options says of each route."""
    for name, route in ((name, route) for name, route in ROUTES.items() if route.public):
        post = api["paths"][f"/api/{name}"]["post"]
        fields = {k: reader_of(o).schema | {"description": o.help} for k, o in route.fields.items()}
        if title := _REQUESTS.get(name):
            shape = {"type": "object", "properties": fields, "additionalProperties": False}
            api["components"]["schemas"][title] = shape
            content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{title}"}}}
        else:
            post["parameters"] = [
                {"name": k, "in": "query", "schema": s} for k, s in fields.items()
            ]
            content = {
                "application/octet-stream": {"schema": {"type": "string", "format": "binary"}}
            }
        post["requestBody"] = {"required": True, "content": content}
