"""This module runs the HTTP server of `wordsieve web`, and opens the page in a browser."""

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

DEFAULT_PORT = 8642
"""The server uses this port whenever it is free, because a browser saves settings for each port."""


class Server:
    """This is the HTTP server of `wordsieve web`. It binds its port as soon as it is created."""

    is_private: bool
    """This is true if the server listens on loopback, so that only this computer can reach it."""
    url: str
    """This text gives the user the server's address, and any address for a phone to use."""

    def __init__(self, host: str, port: int | None, game_options: dict[str, Any]) -> None:
        self._socket = _listen(host, port)
        self._app = create_app(Service(game_options), host)
        address, port = self._socket.getsockname()[:2]
        bound = ipaddress.ip_address(address)
        self.is_private = bound.is_loopback
        if bound.is_unspecified:
            address = "::1" if bound.version == 6 else "127.0.0.1"
        url_host = f"[{address}]" if bound.version == 6 else address
        self._local_url = f"http://{url_host}:{port}/"
        self.url = self._local_url
        if bound.is_unspecified:
            self.url += f" and, from a phone, at http://{_network_address()}:{port}/"

    def run(self, open_browser: bool) -> None:
        """Serve requests until the process is interrupted."""
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[self._local_url], daemon=True).start()
        config = uvicorn.Config(self._app, log_level="warning", timeout_graceful_shutdown=2)
        uvicorn.Server(config).run([self._socket])


def _network_address() -> str:
    """Return this computer's IP address on its network, or a placeholder if it cannot be found."""
    with suppress(OSError):
        for address in socket.gethostbyname_ex(socket.gethostname())[2]:
            if not ipaddress.ip_address(address).is_loopback:
                return address
    return "THIS-COMPUTERS-IP-ADDRESS"


def _listen(host: str, port: int | None) -> socket.socket:
    """Return a listening socket. With no `port`, use the default port, or else any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    is_dual_stack = host == "::" and socket.has_dualstack_ipv6()  # a phone may use IPv4 or IPv6
    create = partial(socket.create_server, family=family, dualstack_ipv6=is_dual_stack)
    try:
        try:
            listener = create((host, DEFAULT_PORT if port is None else port))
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
