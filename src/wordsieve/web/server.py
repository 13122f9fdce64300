"""Listening on a port, and opening the browser."""

import ipaddress
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import Any

import uvicorn

from wordsieve.errors import InputError, quoted
from wordsieve.web.routes import create_app
from wordsieve.web.service import Service

USUAL_PORT = 8642
"""The browser remembers settings for each port, so the same one is used whenever it is free."""


class Server:
    def __init__(self, host: str, port: int | None, defaults: dict[str, Any]) -> None:
        self._socket = _listen(host, port)
        self._app = create_app(Service(defaults), host)
        address, port = self._socket.getsockname()[:2]
        bound = ipaddress.ip_address(address)
        self.is_private = bound.is_loopback
        name = (
            "127.0.0.1"
            if bound.is_unspecified
            else f"[{address}]"
            if bound.version == 6
            else address
        )
        self._local_url = self.url = f"http://{name}:{port}/"
        if bound.is_unspecified:
            self.url += f" and, from a phone, at http://{_network_address()}:{port}/"

    def run(self, open_browser: bool) -> None:
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[self._local_url], daemon=True).start()
        config = uvicorn.Config(self._app, log_level="warning", timeout_graceful_shutdown=2)
        uvicorn.Server(config).run([self._socket])


def _network_address() -> str:
    """This computer's address, if its own name gives it away."""
    with suppress(OSError):
        for address in socket.gethostbyname_ex(socket.gethostname())[2]:
            if not ipaddress.ip_address(address).is_loopback:
                return address
    return "THIS-COMPUTERS-IP-ADDRESS"


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        try:
            listener = socket.create_server(
                (host, USUAL_PORT if port is None else port), family=family
            )
        except OSError:
            if port is not None:
                raise
            listener = socket.create_server((host, 0), family=family)
    except (OSError, TypeError, ValueError) as error:
        raise InputError(
            f"Cannot listen on {quoted(host)}: {error}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
