from typing import Annotated

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Options, flag
from wordsieve.errors import require_extra
from wordsieve.options.resolve import Default, resolve

_PORTS = click.IntRange(0, 65535)
_HOST = "Listen here instead: 0.0.0.0 lets a phone on your network in."


def web(
    options: Options,
    port: Annotated[int | None, flag("--port N", "Default: 8642, or any free one.", type=_PORTS)],
    host: Annotated[str, flag("--host ADDRESS", _HOST, default="127.0.0.1")],
    no_browser: Annotated[bool, flag("--no-browser", "Do not open the browser.")],
) -> None:
    """Serve the solver as a web page on this computer.

    Example: wordsieve web --port 8000
    """
    require_extra("web", "fastapi", "uvicorn")
    from wordsieve.web.server import Server

    given = resolve("game", options)
    screen.notes(*given.start().game.notes)  # so any fault in the options shows now
    plain = {name: v.value if isinstance(v, Default) else v for name, v in options.items()}
    if "feedback" in plain:  # the user's file is run once
        plain["feedback"] = given.values["feedback"]
    server = Server(host, port, plain)
    if not server.is_private:
        screen.notes(
            "Warning: anyone on your network can use this page and your journal, unencrypted."
        )
    click.echo(f"wordsieve is at {server.url}  (Ctrl-C stops it)")
    server.run(open_browser=not no_browser)


command = Command(web, "game", usual="words")
