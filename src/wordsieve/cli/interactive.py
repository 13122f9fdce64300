"""The `solve` command."""

from typing import Annotated, cast

from wordsieve.advice.options import Options, settings_from
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, GameFlags, HintFlags, StrategyFlags, option
from wordsieve.cli.sifting import require_a_word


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
    require_a_word(position)
    screen.notes(position.notes())
    # Rows from the command line can be undone like any other.
    earlier = [hints.narrow(position._rewound(rows)) for rows in range(len(position.clues))]
    Dialogue([*earlier, position], settings, game, debug).run()
