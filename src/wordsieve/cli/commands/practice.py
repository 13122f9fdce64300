from dataclasses import replace
from typing import Annotated

from wordsieve import coach
from wordsieve.cli import prompt, screen
from wordsieve.cli.commands.journal import offer_to_keep
from wordsieve.cli.dialogue import command_in
from wordsieve.cli.flags import FLAG_NAMES, Clues, Command, Options, flag
from wordsieve.door import Door, one_board
from wordsieve.errors import InputError, naming
from wordsieve.game.boards import guesses_made, is_over, rewound, rows_as_text, unsolved
from wordsieve.game.game import is_daily
from wordsieve.game.position import is_target_lost
from wordsieve.phrases import counted, listed
from wordsieve.show import reports, terminal
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.practice import Practice, feedback
from wordsieve.tasks.rate import Rater
from wordsieve.tasks.review import review_game
from wordsieve.tasks.suggest import advise
from wordsieve.words.game import adapt
from wordsieve.words.spec import GameSpec

HELP = """\
Type a guess. On the board, [A] is green, (A) is yellow, and a bare letter is grey.
  h          a hint; ask again for the word
  rate WORD  what a word is worth, without playing it
  l          list the words that fit
  q          give up"""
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
    door = Door("practice", options)
    game = coach.practice(door, clues, hidden)
    if is_over(game.boards):
        raise InputError("That game is over, so there is nothing to play. Give fewer clues.")
    thinking, spelling = door.thinking(game.boards), game.boards[0].game.spelling
    rater, shared = Rater(thinking), f" Seed {game.seed}." * (game.seed is not None)
    aim = spelling.say(f"Guess the hidden word{'s' * (len(game.boards) > 1)}")
    if (rules := game.boards[0].game).adversary:
        aim = "Corner the adversary" + f" on {spelling.capitals(rules.target or '')}" * bool(
            rules.target
        )
    screen.say(f"{aim}.{shared} h for a hint, ? for help.")
    screen.say(*terminal.board(rows_as_text(game.boards), spelling))
    end = _converse(game, thinking, rater)
    shown, played = listed([*map(spelling.capitals, end.answers)]), guesses_made(end.boards)
    if is_target_lost(end.boards[0]):
        screen.say("The target has been lost.")
        return
    if unsolved(end.boards):
        was = "could have been" if rules.adversary else "was"
        screen.say(f"{'Out of turns. ' * is_over(end.boards)}It {was} {shown}.")
    else:
        screen.say(f"Solved in {counted(len(played), 'guess', 'guesses')}.")
    if len(end.boards) == 1 and len(played) > len(clues):
        (start,), (board,) = rewound(end.boards, 0), end.boards
        review = review_game(start, [*board.clues], end.answers[0], rater, None, [])
        screen.say("", reports.turns(review, spelling), *review.summary)
        if is_over(end.boards) and not (clues or rules.adversary):
            if is_daily(board.game):  # it was no day's puzzle
                board = replace(board, game=adapt(board.game, GameSpec(history=False)))
            offer_to_keep(board, end.answers[0])


def _converse(game: Practice, thinking: Thinking, rater: Rater) -> Practice:
    hints, rules = 0, game.boards[0].game
    while not is_over(game.boards):
        line = prompt.read_line(f"{len(guesses_made(game.boards)) + 1}/{rules.turns}> ")
        key, word = ("q", "") if line is None else command_in(line, rules)
        try:
            if key == "q":
                break
            if key == "?":
                screen.say(rules.spelling.say(HELP))
            elif key == "h":
                screen.say(*terminal.hint(advise(game.boards, thinking, 0), rules.spelling, hints))
                hints += 1
            elif key == "l":
                screen.say(*terminal.words_left(game.boards, every=True))
            elif key == "rate":
                screen.say(rater.rate_typed(one_board(*game.boards), [word])[0].summary())
            elif key == "u":
                screen.notes("A guess cannot be taken back. Try one first with: rate WORD")
            elif line:
                before, game, hints = game, game.after(line), 0
                screen.say(*terminal.board(rows_as_text(game.boards), rules.spelling))
                screen.say(feedback(before.boards, game.boards, rater))
        except InputError as error:
            screen.notes(naming(error, FLAG_NAMES))
    return game


command = Command(practice, "practice", usual="seed length")
