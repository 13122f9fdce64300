"""The `regex` command states what the clues reveal, in words and as regular expressions."""

import shlex
import sys
from dataclasses import fields
from pathlib import Path

from wordsieve.cli import screen
from wordsieve.cli.flags import (
    CluesArgument,
    Command,
    ImageFlag,
    JsonFlag,
    SharedOptions,
    build_boards,
)
from wordsieve.formats.text import read_bytes
from wordsieve.game import limits
from wordsieve.game.boards import notes_for_boards, require_a_candidate
from wordsieve.game.game import Position
from wordsieve.game.phrases import wording
from wordsieve.game.regexes import ANYTHING, Regexes
from wordsieve.options.resolve import Default, require_one_board, resolve
from wordsieve.options.table import GAME_OPTIONS
from wordsieve.render.blocks import Styled
from wordsieve.solver.filter import explain


def regex(options: SharedOptions, clues: CluesArgument, image: ImageFlag, json: JsonFlag) -> None:
    """Say what is known, in plain words and as regular expressions.

    Example: wordsieve regex adieu=.y.g.
    """
    position = require_one_board(*build_boards(resolve("regex", options), image, clues))
    screen.print_notes(*notes_for_boards((position,)))
    result = vars(explain(position)) | _grep_pipelines(position, options)
    screen.print_result(result, [Styled(describe_constraints(position, options), "command")], json)
    require_a_candidate(position)


def describe_constraints(position: Position, options: SharedOptions) -> str:
    """Return text that gives what is known of the answer as facts, regexes and grep commands."""
    known = explain(position)
    patterns = [f"  {each.name:<10} {getattr(known, each.name)}" for each in fields(Regexes)]
    facts = known.facts or [wording("nothing_known")]
    perl, portable = _grep_pipelines(position, options).values()
    return "\n".join(
        [*facts, "", *patterns, "", perl, "", "Without grep -P, as on macOS:", portable]
    )


def _grep_pipelines(position: Position, options: SharedOptions) -> dict[str, str]:
    """Return two shell pipelines that print the words that fit a position.

    The one under "pipeline" needs `grep -P`, and the one under "portable" works with any grep.
    """
    known = position.constraints()
    source = shlex.join(_word_list_command(position, options))
    regexes = known.regexes()
    green = f"^{'.' * position.game.length}$" if regexes.green == ANYTHING else regexes.green
    patterns = [regexes.required, regexes.absent, green, regexes.misplaced]
    locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    grep = "grep" if position.game.alphabet.isascii() else f"LC_ALL={locale} grep"
    perl = [f"{grep} -P {shlex.quote(pattern)}" for pattern in patterns if pattern != ANYTHING]
    portable = [
        f"{grep} {'-E' if must_match else '-vE'} {shlex.quote(p)}"
        for p, must_match in known.grep_chain()
    ]
    return {"pipeline": " | ".join([source, *perl]), "portable": " | ".join([source, *portable])}


def _word_list_command(position: Position, options: SharedOptions) -> list[str]:
    """Return the arguments of a shell command that prints the game's words, one on each line.

    The command is `cat` if the user's own file already has that form, and otherwise `wordsieve
    filter`.
    """
    game = position.game
    answers = None if position.off_list else options.get("answers")
    path = answers or options.get("words")
    if path and Path(path).is_file() and not position.excluded:
        lines = read_bytes(path, limits.WORD_FILE_BYTES).decode(errors="replace").split("\n")
        words_in_file = {line for line in lines if len(line) == game.length}
        if words_in_file == set(game.answers if answers else game.guesses):
            return ["cat", "--", path] if path.startswith("-") else ["cat", path]
    command = ["wordsieve", "filter"]
    flag_values = options | {"length": None if game.length == 5 else game.length}
    for name in GAME_OPTIONS:
        value = flag_values.get(name)
        if isinstance(value, Default):  # `filter` will read the same environment variable
            continue
        for item in filter(None, value if isinstance(value, tuple) else [value]):
            command += [f"--{name}"] if item is True else [f"--{name}", str(item)]
    return [*command, "--no-history"] if options.get("history") is False else command


command = Command(regex, "regex", main_options="green yellow grey")
