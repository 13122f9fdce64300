"""The `solve` command."""

from datetime import date
from typing import Annotated, cast

from wordsieve import Game
from wordsieve.advice.corrections import corrections_for
from wordsieve.advice.options import Options, settings_from
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, GameFlags, HintFlags, StrategyFlags, option
from wordsieve.cli.sifting import require_a_word
from wordsieve.game import boards as several
from wordsieve.history import store as history


def solve(
    game: GameFlags,
    hints: HintFlags,
    thinking: StrategyFlags,
    clues: Clues,
    debug: Annotated[bool, option("--debug", "Show the regexes every turn.")],
) -> None:
    """Be helped through a game, turn by turn. This is the default command.

    Example: wordsieve solve --hard --opener adieu
    """
    from wordsieve.cli.dialogue import Dialogue

    settings = settings_from(cast(Options, thinking.options(None)))
    boards = hints.boards(game, clues)
    if several.dead_end(boards):
        screen.notes(f"{fix.question}  {' '.join(fix.clues)}" for fix in corrections_for(boards))
    require_a_word(boards)
    screen.notes(several.notes(boards))
    if _history_is_stale(boards[0].game, game):
        screen.notes(
            ["Past answers are out of date. For better guesses, run: wordsieve history update"]
        )
    # Rows from the command line can be undone like any other.
    rows = range(len(several.rows(boards)))
    earlier = [hints.narrow(tuple(board._rewound(row) for board in boards)) for row in rows]
    Dialogue([*earlier, boards], settings, game, debug).run()


def _history_is_stale(game: Game, flags: GameFlags) -> bool:
    uses_store = game.name == "nyt" and not (flags.history or game.notes)
    return uses_store and history.stored().is_stale(flags.date or date.today())
