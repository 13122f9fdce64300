from typing import Annotated

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Json, Options, spelling_of, words
from wordsieve.show import terminal


def play(
    options: Options,
    hidden: Annotated[tuple[str, ...], words("hidden", "ANSWER...")],
    json: Json,
) -> None:
    """Watch the solver play one game, with an answer for each board.

    Example: wordsieve play vigor
    """
    with screen.progress() as progress:
        played = wordsieve.play(hidden, progress=progress, **options)
    if json:
        screen.print_json(played)
    else:
        result = f"Solved in {len(played.guesses)}." if played.won else "Out of turns."
        screen.say(*terminal.board(played.clues, spelling_of(options)), result)


command = Command(play, "play", usual="opener strategy")
