from dataclasses import replace
from datetime import date
from typing import Annotated

import click

from wordsieve.cli import prompt, screen
from wordsieve.cli.commands.regex import explanation
from wordsieve.cli.dialogue import Dialogue, Note, Shown, View
from wordsieve.cli.flags import FLAG_NAMES, Clues, Command, Image, Options, boards_from, flag
from wordsieve.cli.freshening import Freshening
from wordsieve.door import Door
from wordsieve.errors import WordsieveError, naming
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
from wordsieve.game.game import BaseGame
from wordsieve.game.position import Position
from wordsieve.show import terminal
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.corrections import corrections_for
from wordsieve.tasks.rate import Rater
from wordsieve.tasks.suggest import advise
from wordsieve.words.game import reweighed

WELCOME = (
    "Play the word, then type its colours: g green, y yellow, . grey (as in ..y.g). ? for help."
)


def solve(
    options: Options,
    clues: Clues,
    image: Image,
    debug: Annotated[bool, flag("--debug", "Show the regexes every turn.")],
) -> None:
    """Be helped through a game, turn by turn. This is the default command.

    Example: wordsieve solve --hard --opener adieu
    """
    door = Door("suggest", options)
    boards = boards_from(door, image, clues)
    thinking, game = door.thinking(boards), boards[0].game
    day = door.values.get("date", date.today())  # the game may go on past midnight
    if dead_end(boards):
        screen.notes(*map(terminal.correction, corrections_for(boards)))
    require_a_word(*boards)
    screen.notes(*notes_on(boards))
    freshening = Freshening(game)
    screen.say(WELCOME if game.spelling.noun == "word" else _in_own_terms(game))
    if game.adversary:
        screen.say("Enter alone gives the colours that Absurdle is known to reply with.")
    if len(boards) > 1:
        screen.say("Put commas between the boards' colours. Solved boards may be left out.")
    # Rows from the command line can be undone like any other.
    bare = tuple(Position(game, board.clues, excluded=board.excluded) for board in boards)
    earlier = [door.hinted(rewound(bare, row)) for row in range(len(guesses_made(bare)))]
    dialogue = Dialogue(
        [*earlier, boards],
        lambda now, avoid: _think(now, replace(thinking, avoid=avoid)),
        Rater(thinking),
    )
    try:
        _converse(dialogue, options, debug, freshening)
    except KeyboardInterrupt:
        screen.say("")
        raise
    finally:
        screen.notes(*freshening.notes)
        if unsolved(dialogue.boards) and (rows := rows_as_text(dialogue.boards)):
            screen.notes(
                f"To carry on later, run the same command with these clues: {' '.join(rows)}"
            )
    if len(boards) == 1 and is_over(dialogue.boards) and not game.adversary:
        from wordsieve.cli.commands.journal import offer_to_keep  # not before it is needed

        end = replace(dialogue.boards[0], clues=dialogue.boards[0].clues[: game.turns])
        won = dialogue.boards[0].solved
        offer_to_keep(end, dialogue.boards[0].clues[-1].word if won else None, day)


def _in_own_terms(game: BaseGame) -> str:
    return game.spelling.say(WELCOME.replace("..y.g", "..y.g".ljust(game.length, ".")))


def _think(boards: Boards, thinking: Thinking) -> Advice:
    if thinking.due_opener(boards[0]):
        thinking = replace(thinking, seconds=0)  # the player has chosen, so keep no one waiting
    with screen.progress() as progress:
        return advise(boards, replace(thinking, progress=progress))


def _converse(dialogue: Dialogue, options: Options, debug: bool, freshening: Freshening) -> None:
    spelling = dialogue.boards[0].game.spelling

    def show(events: Shown) -> None:
        for event in events:
            boards = dialogue.boards
            if event is View.FACTS or (debug and event is View.SOME_WORDS):
                for board in unsolved(boards):
                    click.echo(explanation(board, options | {"boards": None}))
            match event:
                case View.BOARD:
                    screen.say(*terminal.board(rows_as_text(boards), spelling))
                case View.SOME_WORDS | View.ALL_WORDS:
                    screen.say(*terminal.words_left(boards, every=event is View.ALL_WORDS))
                case Advice():
                    screen.say(*terminal.headline(event, spelling))
                case Note():
                    screen.notes(spelling.say(naming(event, FLAG_NAMES)))
                case str():
                    screen.say(spelling.say(event))

    show(dialogue.begin_turn())
    while unsolved(dialogue.boards):
        line = prompt.read_line(f"{spelling.capitals(dialogue.offer)}> ")
        if line is None or dialogue.is_goodbye(line):
            return
        # Only before the first row, so that no later promise rests on other weights.
        if freshening.done.is_set() and not guesses_made(dialogue.boards):
            freshening.done.clear()
            game = reweighed(dialogue.boards[0].game)
            dialogue.steps = [tuple(replace(b, game=game) for b in step) for step in dialogue.steps]
        try:
            show(dialogue.reply(line))
        except WordsieveError as error:
            screen.notes(naming(error, FLAG_NAMES))


command = Command(solve, "suggest", usual="opener common boards length")
