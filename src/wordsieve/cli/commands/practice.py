"""The `practice` command lets the user guess a hidden word, and rates each guess."""

from dataclasses import replace
from typing import Annotated

from wordsieve.cli import screen
from wordsieve.cli.commands.journal import offer_to_save
from wordsieve.cli.conversation import converse
from wordsieve.cli.dialogue import PracticeDialogue
from wordsieve.cli.flags import CluesArgument, Command, SharedOptions, flag
from wordsieve.coach.boards_review import BoardsReview, review_boards
from wordsieve.coach.practice import Practice, start_practice
from wordsieve.coach.review import Review, review_game
from wordsieve.errors import InputError
from wordsieve.game.boards import is_over, notes_for_boards, rewind_boards
from wordsieve.game.options import GameOptions
from wordsieve.journal.entry import PRACTICE
from wordsieve.options.resolve import resolve
from wordsieve.render.ratings import render_review
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.loading import with_changed_options

_ANSWER_HELP = "Hide this word. Give one for each board."
"""This is the help text of the `--answer` flag."""


def practice(
    options: SharedOptions,
    clues: CluesArgument,
    hidden_words: Annotated[
        tuple[str, ...], flag("--answer WORD", _ANSWER_HELP, "hidden_words", multiple=True)
    ],
) -> None:
    """Play a hidden word yourself, with each guess rated.

    A seed gives your friends the same word. Clues start the game part of the way through.

    Example: wordsieve practice --hard --seed 7
    """
    resolved = resolve("practice", options)
    game = start_practice(resolved, clues, hidden_words)
    if is_over(game.boards):
        raise InputError("That game is over, so there is nothing to play. Give fewer clues.")
    solver_options = resolved.solver_options(game.boards)
    screen.print_notes(*notes_for_boards(game.boards))
    dialogue = PracticeDialogue(game, solver_options)
    converse(dialogue)
    screen.print_blocks(dialogue.ending_message())
    final = dialogue.practice
    has_played = final.boards != game.boards
    if final.boards[0].is_target_lost or not has_played:
        return
    screen.print_blocks("", *render_review(_review(final, solver_options)))
    if is_over(final.boards) and not clues:
        played = final.boards[0].game
        if played.variant.is_daily:  # a practice game is not any day's puzzle
            played = with_changed_options(played, GameOptions(history=False))
        boards = tuple(replace(board, game=played) for board in final.boards)
        offer_to_save(boards, final.answers, player=PRACTICE)


def _review(final: Practice, options: SolverOptions) -> Review | BoardsReview:
    """Return the review of a practice game that has been played or given up."""
    if len(final.boards) > 1:
        return review_boards(final.boards, final.answers, options, None)
    (start,) = rewind_boards(final.boards, 0)
    return review_game(start, [*final.boards[0].clues], final.answers[0], options, None, [])


command = Command(practice, "practice", main_options="seed length")
