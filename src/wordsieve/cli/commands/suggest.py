"""The `suggest` command prints the best next guess for some clues."""

from wordsieve.cli import screen
from wordsieve.cli.flags import (
    CluesArgument,
    Command,
    CsvFlag,
    ImageFlag,
    JsonFlag,
    LimitFlag,
    SharedOptions,
    build_boards,
)
from wordsieve.game.boards import require_a_candidate
from wordsieve.options.resolve import resolve
from wordsieve.render.advice import render_advice
from wordsieve.solver.suggest import advise


def suggest(
    options: SharedOptions,
    clues: CluesArgument,
    limit: LimitFlag,
    image: ImageFlag,
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """Name the next guess, and the runners-up.

    Example: wordsieve suggest crane=..y.g
    """
    with screen.progress_bar() as progress:
        resolved = resolve("suggest", options | {"progress": progress})
        boards = build_boards(resolved, image, clues)
        advice = advise(boards, resolved.solver_options(boards), listed=limit if json else 0)
    screen.print_result(advice, render_advice(advice, boards, limit), json, csv)
    require_a_candidate(*boards)


command = Command(suggest, "suggest", main_options="opener common seconds exact")
