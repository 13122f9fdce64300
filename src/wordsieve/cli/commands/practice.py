from dataclasses import replace
from typing import Annotated

from wordsieve.cli import screen
from wordsieve.cli.commands.journal import offer_to_keep
from wordsieve.cli.conversation import converse
from wordsieve.cli.dialogue import Practising
from wordsieve.cli.flags import Clues, Command, Options, flag
from wordsieve.coach.practice import start_practice
from wordsieve.coach.review import review_game
from wordsieve.errors import InputError
from wordsieve.game.boards import guesses_made, is_over, notes_on, rewound
from wordsieve.game.options import GameOptions
from wordsieve.journal.entry import PRACTICE
from wordsieve.options.resolve import resolve
from wordsieve.render import reports
from wordsieve.variants.loading import adapt

_ANSWER = "Hide this word. Give one for each board."


def practice(
    options: Options,
    clues: Clues,
    hidden: Annotated[tuple[str, ...], flag("--answer WORD", _ANSWER, "hidden", multiple=True)],
) -> None:
    """Play a hidden word yourself, with each guess rated.

    A seed gives your friends the same word. Clues start the game part of the way through.

    Example: wordsieve practice --hard --seed 7
    """
    given = resolve("practice", options)
    game = start_practice(given, clues, hidden)
    if is_over(game.boards):
        raise InputError("That game is over, so there is nothing to play. Give fewer clues.")
    thinking = given.solver_options(game.boards)
    screen.notes(*notes_on(game.boards))
    converse(dialogue := Practising(game, thinking))
    screen.say(dialogue.ending())
    end = dialogue.practice
    played = guesses_made(end.boards)
    if end.boards[0].is_target_lost:
        return
    if len(end.boards) == 1 and len(played) > len(clues):
        (start,), (board,) = rewound(end.boards, 0), end.boards
        review = review_game(start, [*board.clues], end.answers[0], thinking, None, [])
        screen.say("", reports.turns(review), *review.summary)
        if is_over(end.boards) and not clues:
            if board.game.variant.is_daily:  # it was no day's puzzle
                board = replace(board, game=adapt(board.game, GameOptions(history=False)))
            offer_to_keep(board, end.answers[0], player=PRACTICE)


command = Command(practice, "practice", usual="seed length")
