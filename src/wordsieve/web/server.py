"""Listening on a port, and opening the browser."""

import ipaddress
import socket
import threading
import webbrowser
from contextlib import suppress
from functools import partial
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
        local = {4: "127.0.0.1", 6: "::1"}[bound.version] if bound.is_unspecified else address
        name = f"[{local}]" if bound.version == 6 else local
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
    both = host == "::" and socket.has_dualstack_ipv6()  # a phone may come by either
    create = partial(socket.create_server, family=family, dualstack_ipv6=both)
    try:
        try:
            listener = create((host, USUAL_PORT if port is None else port))
        except OSError:
            if port is not None:
                raise
            listener = create((host, 0))
    except (OSError, TypeError, ValueError) as error:
        raise InputError(
            f"Cannot listen on {quoted(host)}: {error}. Try another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
