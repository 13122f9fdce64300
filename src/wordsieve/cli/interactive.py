"""The `solve` command."""

from datetime import date
from typing import Annotated, cast

from wordsieve.advice.corrections import corrections
from wordsieve.advice.options import Options, settings_from
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, GameFlags, HintFlags, StrategyFlags, option
from wordsieve.cli.sifting import require_a_word
from wordsieve.game import history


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
    position = hints.position(game, clues)
    if not position.candidates():
        screen.notes(f"{fix.question}  {' '.join(fix.clues)}" for fix in corrections(position))
    require_a_word(position)
    screen.notes(position.notes())
    if (
        position.game.name == "nyt"
        and not (game.history or game.date or position.game.notes)
        and history.stored().is_stale(date.today())
    ):
        screen.notes(
            ["Past answers are out of date. For better guesses, run: wordsieve history update"]
        )
    # Rows from the command line can be undone like any other.
    earlier = [hints.narrow(position._rewound(rows)) for rows in range(len(position.clues))]
    Dialogue([*earlier, position], settings, game, debug).run()
