"""The `solve` command advises the user through a game, turn by turn."""

import shlex
from dataclasses import replace
from datetime import date
from typing import Annotated

from wordsieve.cli import screen
from wordsieve.cli.commands.regex import describe_constraints
from wordsieve.cli.conversation import converse
from wordsieve.cli.dialogue import SolveDialogue, welcome_lines
from wordsieve.cli.flags import CluesArgument, Command, ImageFlag, SharedOptions, build_boards, flag
from wordsieve.cli.history_refresh import HistoryRefresh
from wordsieve.errors import InputError
from wordsieve.game.boards import (
    Boards,
    dead_end_message,
    guesses_made,
    is_over,
    notes_for_boards,
    require_a_candidate,
    rewind_boards,
    rows_as_text,
)
from wordsieve.game.game import Position
from wordsieve.options.resolve import resolve
from wordsieve.render.advice import correction_text
from wordsieve.render.blocks import Styled
from wordsieve.solver.advice import Advice
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.suggest import advise, likely_corrections
from wordsieve.variants.loading import with_current_history


def solve(
    options: SharedOptions,
    clues: CluesArgument,
    image: ImageFlag,
    hints: Annotated[bool, flag("--hints", "Show no word until you ask. h gives a hint.")],
    debug: Annotated[bool, flag("--debug", "Show the regexes every turn.")],
) -> None:
    """Be helped through a game, turn by turn. This is the default command.

    Example: wordsieve solve --hard --opener adieu
    """
    resolved = resolve("suggest", options)
    boards = build_boards(resolved, image, clues)
    solver_options = resolved.solver_options(boards)
    game = boards[0].game
    day = resolved.values.get("date", date.today())  # the game may go on past midnight
    if dead_end_message(boards):
        screen.print_notes(*map(correction_text, likely_corrections(boards)))
    require_a_candidate(*boards)
    screen.print_notes(*notes_for_boards(boards))
    if debug and not boards[0].game.has_usual_rule:
        raise InputError("--debug shows regexes, which need the usual colours. Leave it out.")
    refresh = HistoryRefresh(game)
    screen.print_blocks(*welcome_lines(game, hints))
    if refresh.remark:
        screen.print_blocks(Styled(refresh.remark, "faint"))
    # Rows from the command line can be undone like any other.
    rows_alone = tuple(Position(game, board.clues, excluded=board.excluded) for board in boards)
    earlier = [
        resolved.with_hints(rewind_boards(rows_alone, row))
        for row in range(len(guesses_made(rows_alone)))
    ]
    dialogue = SolveDialogue(
        undo_stack=[*earlier, boards],
        options=solver_options,
        get_advice=_advise_with_progress,
        describe_board=lambda board: describe_constraints(board, options | {"boards": None}),
        always_describes=debug,
        hides_words=hints,
    )
    try:
        converse(dialogue, lambda: _apply_fetched_history(refresh, dialogue))
    except KeyboardInterrupt:
        screen.print_blocks("")
        raise
    finally:
        screen.print_notes(*refresh.notes)
        rows = rows_as_text(dialogue.boards)
        if rows and not is_over(dialogue.boards):
            screen.print_notes(
                f"To carry on later, run the same command with these clues: {shlex.join(rows)}"
            )
    if is_over(dialogue.boards):
        from wordsieve.cli.commands.journal import offer_to_save  # imported late, for a fast start

        offer_to_save(rewind_boards(dialogue.boards, game.turns), today=day)


def _advise_with_progress(boards: Boards, options: SolverOptions) -> Advice:
    """Return the advice for these boards, and show a progress bar if the search is slow."""
    if options.due_opener(boards[0]):
        options = replace(options, seconds=0)  # the player chose this word, so skip the search
    with screen.progress_bar() as progress:
        return advise(boards, replace(options, progress=progress), listed=0)


def _apply_fetched_history(refresh: HistoryRefresh, dialogue: SolveDialogue) -> None:
    """Update the game's word likelihoods once a background fetch of past answers has finished.

    Nothing changes after the first row, or after a win has been guaranteed, because the advice
    already given relied on the old likelihoods.
    """
    is_promised = guesses_made(dialogue.boards) or (dialogue.advice and dialogue.advice.guaranteed)
    if refresh.done.is_set() and not is_promised:
        refresh.done.clear()
        game = with_current_history(dialogue.game)
        dialogue.undo_stack = [
            tuple(replace(b, game=game) for b in step) for step in dialogue.undo_stack
        ]


command = Command(solve, "suggest", main_options="opener common boards length")
