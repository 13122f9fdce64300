"""The `web` command."""

from typing import Annotated

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import GameFlags, option
from wordsieve.errors import require_extra


def web(
    game: GameFlags,
    port: Annotated[
        int | None,
        option(
            "--port N", "The port (default: 8642, or any free one).", type=click.IntRange(0, 65535)
        ),
    ],
    host: Annotated[
        str,
        option(
            "--host ADDRESS",
            "Listen here instead: 0.0.0.0 lets a phone on your network in.",
            default="127.0.0.1",
        ),
    ],
    no_browser: Annotated[bool, option("--no-browser", "Do not open the browser.")],
) -> None:
    """Serve the solver as a web page on this computer.

    Example: wordsieve web --port 8000
    """
    require_extra("web", "fastapi", "uvicorn")
    from wordsieve.web.server import Server

    game.after()  # any fault in the options shows now, and not on the page
    server = Server(host, port, game.given())
    if not server.is_private:
        screen.notes(
            ["Warning: anyone on your network can use this page, and it is not encrypted."]
        )
    click.echo(f"wordsieve is at {server.url}  (Ctrl-C stops it)")
    server.run(
        open_browser=not no_browser, on_compile=lambda _: screen.notes([screen.COMPILING_NOTE])
    )
