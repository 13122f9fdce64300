from typing import Annotated

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Json, Options, words
from wordsieve.render import advice as games


def play(
    options: Options,
    hidden: Annotated[tuple[str, ...], words("hidden", "ANSWER...")],
    json: Json,
) -> None:
    """Watch the solver play one game, with an answer for each board.

    Example: wordsieve play vigor
    """
    with screen.progress() as progress:
        played = api.play(hidden, progress=progress, **options)
    screen.result(played, games.played(played), json)


command = Command(play, "play", usual="opener strategy")
