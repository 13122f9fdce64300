from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Csv, Image, Json, Options, boards_from
from wordsieve.door import Door
from wordsieve.game.boards import require_a_word
from wordsieve.show import terminal
from wordsieve.tasks.suggest import advise


def suggest(options: Options, clues: Clues, image: Image, json: Json, csv: Csv) -> None:
    """Name the next guess, and the runners-up.

    Example: wordsieve suggest crane=..y.g
    """
    with screen.progress() as progress:
        door = Door("suggest", options | {"progress": progress})
        boards = boards_from(door, image, clues)
        advice = advise(boards, door.thinking(boards), listed=None if json else 0)
    screen.notes(*advice.notes)
    if json:
        screen.print_json(advice)
    elif csv:
        rows = [advice, *advice.alternatives] if advice.guess else []
        screen.print_csv(["guess", "expected", "win_probability"], rows)
    else:
        screen.say(*terminal.suggestion(advice, boards))
    require_a_word(*boards)


command = Command(suggest, "suggest", usual="opener common seconds exact")
