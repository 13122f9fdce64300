"""This middleware checks the Host header, the origin and the size of every HTTP request."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.game import limits
from wordsieve.web.service import ROUTES

_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
"""These HTTP headers are added to the response to every request that is accepted."""


class RequestGuard:
    """This ASGI middleware refuses a request that comes from another site, or is too large.

    Checking Host stops DNS rebinding, in which a web site points its own name at this computer.
    """

    def __init__(self, app: ASGIApp, host: str) -> None:
        self.app = app
        self.allowed_hosts = {"localhost", "127.0.0.1", "::1", host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        route = ROUTES.get(scope["path"].removeprefix("/api/"))
        limit = route.upload_limit if route and route.upload_limit else limits.REQUEST_BYTES
        if not self._is_same_origin(headers, scope):
            detail = (
                "This page answers only at its own address. Use the one that wordsieve printed."
            )
            await JSONResponse({"detail": detail}, 400)(scope, receive, send)
            return
        body = await _read_body(headers, receive, limit)
        if body is None:
            detail = f"The request is larger than {limit:,} bytes, the limit. Send less."
            await JSONResponse({"detail": detail}, 413)(scope, receive, send)
            return
        await self._forward(scope, body, receive, send)

    def _is_same_origin(self, headers: Headers, scope: Scope) -> bool:
        """Return whether a request's Host header, and its Origin if any, name this server."""
        host = headers.get("host", "").lower()
        host_name = re.sub(r":[0-9]+$", "", host).strip("[]")
        server_address = (scope.get("server") or [""])[0].removeprefix("::ffff:")
        is_host_allowed = host_name in {*self.allowed_hosts, server_address}
        return is_host_allowed and headers.get("origin") in (None, f"http://{host}")

    async def _forward(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        """Pass a request whose body has been read to the app, and add the security headers."""
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_body_again() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        await self.app(scope, receive_body_again, send_with_headers)


async def _read_body(headers: Headers, receive: Receive, limit: int) -> bytes | None:
    """Return a request's whole body, or None as soon as it exceeds `limit` bytes."""
    if int(headers.get("content-length", 0)) > limit:
        return None
    body = bytearray()
    while len(body) <= limit:
        message = await receive()
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limit:
            return bytes(body)
    return None
