"""This module serves the API, the page's files and the OpenAPI description over HTTP."""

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
from wordsieve.web.guard import RequestGuard
from wordsieve.web.request import MAX_CONCURRENT_SEARCHES
from wordsieve.web.service import ROUTES, Problem, Service

_REQUEST_SCHEMA_NAMES = {
    "game": "GameRequest",
    "filter": "PositionRequest",
    "regex": "PositionRequest",
    "hint": "HintRequest",
    "suggest": "SuggestRequest",
    "rate": "RateRequest",
    "review": "ReviewRequest",
    "explain": "ExplainRequest",
    "paste": "PasteRequest",
}
"""This maps each route that takes a JSON body to the name of that body's schema in OpenAPI."""


def create_app(service: Service, host: str = "127.0.0.1") -> FastAPI:
    """Return the FastAPI app that serves the page and the API, for a server listening on `host`."""
    # The stock documentation pages load scripts from the internet, so only the schema is served.
    app = FastAPI(title="wordsieve", version=wordsieve.__version__, docs_url=None, redoc_url=None)
    app.add_middleware(RequestGuard, host=host)
    search_slots = asyncio.Semaphore(MAX_CONCURRENT_SEARCHES)
    for name, route in ROUTES.items():
        app.post(
            f"/api/{name}",
            name=name,
            description=route.description,
            response_model=get_type_hints(route.handler)["return"],
            include_in_schema=route.public,
            responses={code: {"model": Problem} for code in (400, 413, 422)},
        )(_make_endpoint(service, name, search_slots))
    _describe_requests(app.openapi())
    mimetypes.add_type("text/javascript", ".js")  # Windows may have another type registered
    app.mount("/static", StaticFiles(directory=STATIC))
    app.get("/", include_in_schema=False)(lambda: HTMLResponse(index_page(service.server_options)))
    app.openapi = lambda: app.openapi_schema or {}  # type: ignore[method-assign]
    return app


def _make_endpoint(
    service: Service, name: str, search_slots: asyncio.Semaphore
) -> Callable[[Request], Awaitable[Response]]:
    """Return the FastAPI endpoint that passes requests for the route `name` to the service."""

    async def endpoint(request: Request) -> Response:
        if ROUTES[name].upload_limit:
            body = json.dumps(dict(request.query_params)).encode()
            upload = await request.body()
        else:
            body = await request.body()
            upload = b""
        if ROUTES[name].is_slow:
            status, text = await run_queued_search(
                search_slots,
                request.receive,  # the body has been read, so the next message is a disconnection
                lambda stop, queued: service.answer(name, body, upload, stop, queued),
            )
        else:
            status, text = await asyncio.to_thread(service.answer, name, body, upload)
        return Response(text, status, media_type="application/json")

    return endpoint


async def run_queued_search(
    search_slots: asyncio.Semaphore,
    wait_for_disconnect: Callable[[], Awaitable[object]],
    search: Callable[[threading.Event, float], tuple[int, str]],
) -> tuple[int, str]:
    """Run a search on a thread once a slot is free, and stop it if the client disconnects.

    `search` is given the event that tells it to stop, and the seconds that it spent in the queue.
    """
    stop = threading.Event()
    arrived_at = time.monotonic()
    disconnection = asyncio.ensure_future(wait_for_disconnect())
    disconnection.add_done_callback(lambda _: stop.set())
    try:
        async with search_slots:
            if disconnection.done():
                return 499, "{}"  # the client left while the request was in the queue
            return await asyncio.to_thread(search, stop, time.monotonic() - arrived_at)
    finally:
        disconnection.cancel()


def _describe_requests(openapi: dict[str, Any]) -> None:
    """Add each public route's request fields to an OpenAPI document, from the table of options."""
    for name, route in ROUTES.items():
        if not route.public:
            continue
        post = openapi["paths"][f"/api/{name}"]["post"]
        fields = {
            field: reader_of(option).schema | {"description": option.help}
            for field, option in route.fields.items()
        }
        if title := _REQUEST_SCHEMA_NAMES.get(name):
            body_schema = {"type": "object", "properties": fields, "additionalProperties": False}
            openapi["components"]["schemas"][title] = body_schema
            content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{title}"}}}
        else:  # the body is a file, so the fields are in the query string
            post["parameters"] = [
                {"name": field, "in": "query", "schema": schema} for field, schema in fields.items()
            ]
            content = {
                "application/octet-stream": {"schema": {"type": "string", "format": "binary"}}
            }
        post["requestBody"] = {"required": True, "content": content}
