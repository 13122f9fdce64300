"""What every request must pass: the right Host, the page's own origin, and a bounded size."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.game import limits
from wordsieve.web.service import ROUTES

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    """Checking Host keeps out web sites that point a name of their own at this computer."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self.app, self.hosts = app, {"localhost", "127.0.0.1", "::1", host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        route = ROUTES.get(scope["path"].removeprefix("/api/"))
        limit = route.upload if route and route.upload else limits.REQUEST_BYTES
        if not self._is_ours(headers, scope):
            refusal = (
                400,
                "This page answers only at its own address. Use the one that wordsieve printed.",
            )
        elif (body := await _body(headers, receive, limit)) is None:
            refusal = 413, f"The request is larger than {limit:,} bytes, the limit. Send less."
        else:
            await self._pass_on(scope, body, receive, send)
            return
        await JSONResponse({"detail": refusal[1]}, refusal[0])(scope, receive, send)

    def _is_ours(self, headers: Headers, scope: Scope) -> bool:
        host = headers.get("host", "").lower()
        name = re.sub(r":[0-9]+$", "", host).strip("[]")
        own_address = (scope.get("server") or [""])[0].removeprefix("::ffff:")
        return name in {*self.hosts, own_address} and headers.get("origin") in (
            None,
            f"http://{host}",
        )

    async def _pass_on(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self.app(scope, replay, send_with_headers)


async def _body(headers: Headers, receive: Receive, limit: int) -> bytes | None:
    """The whole body, or None as soon as it proves too large."""
    if int(headers.get("content-length", 0)) > limit:
        return None
    body = bytearray()
    while len(body) <= limit:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limit:
            return bytes(body)
    return None
