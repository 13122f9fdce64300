from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Csv, Image, Json, Options, boards_from
from wordsieve.game.boards import require_a_word
from wordsieve.options.resolve import resolve
from wordsieve.render import advice as games
from wordsieve.solver.suggest import advise


def suggest(options: Options, clues: Clues, image: Image, json: Json, csv: Csv) -> None:
    """Name the next guess, and the runners-up.

    Example: wordsieve suggest crane=..y.g
    """
    with screen.progress() as progress:
        given = resolve("suggest", options | {"progress": progress})
        boards = boards_from(given, image, clues)
        advice = advise(boards, given.solver_options(boards), listed=None if json else 0)
    screen.result(advice, games.advice(advice, boards), json, csv)
    require_a_word(*boards)


command = Command(suggest, "suggest", usual="opener common seconds exact")
