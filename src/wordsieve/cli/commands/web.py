"""The `web` command serves the solver as a web page."""

from typing import Annotated

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import Command, SharedOptions, flag
from wordsieve.errors import require_extra
from wordsieve.options.resolve import Default, resolve

_PORT_RANGE = click.IntRange(0, 65535)
"""This Click type accepts any valid port number for `--port`."""
_HOST_HELP = "Listen here instead: 0.0.0.0 lets a phone on your network in."
"""This is the help text of the `--host` flag."""


def web(
    options: SharedOptions,
    port: Annotated[
        int | None, flag("--port N", "Default: 8642, or any free one.", type=_PORT_RANGE)
    ],
    host: Annotated[str, flag("--host ADDRESS", _HOST_HELP, default="127.0.0.1")],
    no_browser: Annotated[bool, flag("--no-browser", "Do not open the browser.")],
) -> None:
    """Serve the solver as a web page on this computer.

    Example: wordsieve web --port 8000
    """
    require_extra("web", "fastapi", "uvicorn")
    from wordsieve.web.server import Server

    resolved = resolve("game", options)
    screen.print_notes(*resolved.start().game.notes)  # bad options fail before the server starts
    server_defaults = {
        name: v.value if isinstance(v, Default) else v for name, v in options.items()
    }
    if (
        "feedback" in server_defaults
    ):  # pass on the loaded function, so that the user's file runs only once
        server_defaults["feedback"] = resolved.values["feedback"]
    server = Server(host, port, server_defaults)
    if not server.is_private:
        screen.print_notes(
            "Warning: anyone on your network can use this page and your journal, unencrypted."
        )
    click.echo(f"wordsieve is at {server.url}  (Ctrl-C stops it)")
    server.run(open_browser=not no_browser)


command = Command(web, "game", main_options="words")
