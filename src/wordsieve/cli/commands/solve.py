import shlex
from dataclasses import replace
from datetime import date
from typing import Annotated

from wordsieve.cli import screen
from wordsieve.cli.commands.regex import explanation
from wordsieve.cli.conversation import converse
from wordsieve.cli.dialogue import Solving, welcome
from wordsieve.cli.flags import Clues, Command, Image, Options, boards_from, flag
from wordsieve.cli.freshening import HistoryRefresh
from wordsieve.errors import InputError
from wordsieve.game.boards import (
    Boards,
    dead_end,
    guesses_made,
    is_over,
    notes_on,
    require_a_word,
    rewound,
    rows_as_text,
    unsolved,
)
from wordsieve.game.game import Position
from wordsieve.options.resolve import resolve
from wordsieve.render import advice as games
from wordsieve.render.blocks import Styled
from wordsieve.solver.advice import Advice
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.suggest import advise, likely_slips
from wordsieve.variants.loading import reweighed


def solve(
    options: Options,
    clues: Clues,
    image: Image,
    debug: Annotated[bool, flag("--debug", "Show the regexes every turn.")],
) -> None:
    """Be helped through a game, turn by turn. This is the default command.

    Example: wordsieve solve --hard --opener adieu
    """
    given = resolve("suggest", options)
    boards = boards_from(given, image, clues)
    thinking, game = given.solver_options(boards), boards[0].game
    day = given.values.get("date", date.today())  # the game may go on past midnight
    if dead_end(boards):
        screen.notes(*map(games.correction, likely_slips(boards)))
    require_a_word(*boards)
    screen.notes(*notes_on(boards))
    if debug and not boards[0].game.has_usual_rule:
        raise InputError("--debug shows regexes, which need the usual colours. Leave it out.")
    freshening = HistoryRefresh(game)
    screen.say(*welcome(game))
    if freshening.remark:
        screen.say(Styled(freshening.remark, "faint"))
    # Rows from the command line can be undone like any other.
    bare = tuple(Position(game, board.clues, excluded=board.excluded) for board in boards)
    earlier = [given.hinted(rewound(bare, row)) for row in range(len(guesses_made(bare)))]
    dialogue = Solving(
        [*earlier, boards],
        thinking,
        _think,
        lambda board: explanation(board, options | {"boards": None}),
        always_explains=debug,
    )
    try:
        converse(dialogue, lambda: _take_up(freshening, dialogue))
    except KeyboardInterrupt:
        screen.say("")
        raise
    finally:
        screen.notes(*freshening.notes)
        if unsolved(dialogue.boards) and (rows := rows_as_text(dialogue.boards)):
            screen.notes(
                f"To carry on later, run the same command with these clues: {shlex.join(rows)}"
            )
    if len(boards) == 1 and is_over(dialogue.boards):
        from wordsieve.cli.commands.journal import offer_to_keep  # not before it is needed

        end = replace(dialogue.boards[0], clues=dialogue.boards[0].clues[: game.turns])
        won = dialogue.boards[0].solved
        offer_to_keep(end, dialogue.boards[0].clues[-1].word if won else None, day)


def _think(boards: Boards, thinking: SolverOptions) -> Advice:
    if thinking.due_opener(boards[0]):
        thinking = replace(thinking, seconds=0)  # the player has chosen, so keep no one waiting
    with screen.progress() as progress:
        return advise(boards, replace(thinking, progress=progress), listed=0)


def _take_up(freshening: HistoryRefresh, dialogue: Solving) -> None:
    """New weights, but only before the first row, so that no promise rests on other ones."""
    is_promised = guesses_made(dialogue.boards) or (dialogue.advice and dialogue.advice.guaranteed)
    if freshening.done.is_set() and not is_promised:
        freshening.done.clear()
        game = reweighed(dialogue.game)
        dialogue.steps = [tuple(replace(b, game=game) for b in step) for step in dialogue.steps]


command = Command(solve, "suggest", usual="opener common boards length")
