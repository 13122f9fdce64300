"""The `filter` and `regex` commands, which never need the engine."""

import shlex
import sys
from dataclasses import asdict

import click

from wordsieve import NoWordFitsError, Position, limits
from wordsieve.advice.options import one_board
from wordsieve.advice.sifting import explain, sift
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Csv, GameFlags, HintFlags, Json
from wordsieve.files.text import read_bytes
from wordsieve.game.boards import Boards, dead_end
from wordsieve.rules.regexes import ANYTHING


def filter_words(game: GameFlags, hints: HintFlags, clues: Clues, json: Json, csv: Csv) -> None:
    """List the words that fit, likeliest first.

    Example: wordsieve filter crane=..y.g --grey st
    """
    position = one_board(hints.boards(game, clues)[0])
    screen.notes(position.notes())
    words = position.candidates()
    if json:
        screen.print_json(sift([position]))
    elif csv:
        screen.print_csv(["word", "probability"], position.probabilities().items())
    elif words and sys.stdout.isatty():
        from wordsieve.cli import views

        views.candidates(position, most=None)
    elif words:
        click.echo("\n".join(words))
    require_a_word((position,))


def regex(game: GameFlags, hints: HintFlags, clues: Clues, json: Json) -> None:
    """Say what is known, in plain words and as regular expressions.

    Example: wordsieve regex adieu=.y.g.
    """
    position = one_board(hints.boards(game, clues)[0])
    screen.notes(position.notes())
    if json:
        screen.print_json(vars(explain(position)) | {"pipeline": pipeline(position, game)})
    else:
        show_regexes(position, game)
    require_a_word((position,))


def show_regexes(position: Position, game: GameFlags) -> None:
    known = position.constraints()
    patterns = [f"  {name:<10} {pattern}" for name, pattern in asdict(known.regexes()).items()]
    facts = known.facts() or ["Nothing is known yet."]
    click.echo("\n".join([*facts, "", *patterns, "", pipeline(position, game)]))


def pipeline(position: Position, game: GameFlags) -> str:
    """A shell command that sifts the game's word list with the four expressions."""
    regexes = position.constraints().regexes()
    green = f"^{'.' * position.game.length}$" if regexes.green == ANYTHING else regexes.green
    grep = "grep -P" if position.game.alphabet.isascii() else "LC_ALL=C.UTF-8 grep -P"
    patterns = [regexes.required, regexes.absent, green, regexes.misplaced]
    stages = [f"{grep} {shlex.quote(pattern)}" for pattern in patterns if pattern != ANYTHING]
    return " | ".join([shlex.join(_source(position, game)), *stages])


def _source(position: Position, game: GameFlags) -> list[str]:
    """A command that prints the list a word a line: `cat`, if the user's file is that tidy."""
    path = game.words if position.off_list else game.answers or game.words
    if path and path.is_file() and not game.exclude:
        lines = read_bytes(path, limits.WORD_FILE_BYTES).decode(errors="replace").split("\n")
        words = position.game.answers if path == game.answers else position.game.guesses
        if {line for line in lines if len(line) == position.game.length} == set(words):
            return ["cat", *["--"] * str(path).startswith("-"), str(path)]
    command = ["wordsieve", "filter"]
    length = position.game.length
    for name, value in (vars(game) | {"length": length != 5 and length}).items():
        flag = "--" + name.replace("_", "-")
        for item in filter(None, value if isinstance(value, tuple) else [value]):
            command += [flag] if item is True else [flag, str(item)]
    return command


def require_a_word(boards: Boards) -> None:
    if message := dead_end(boards):
        raise NoWordFitsError(message)
