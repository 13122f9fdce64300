import shlex
import sys
from dataclasses import fields
from pathlib import Path

from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Command, Image, Json, Options, boards_from
from wordsieve.formats.text import read_bytes
from wordsieve.game import limits
from wordsieve.game.boards import notes_on, require_a_word
from wordsieve.game.game import Position
from wordsieve.game.regexes import ANYTHING, Regexes
from wordsieve.options.resolve import Default, one_board, resolve
from wordsieve.options.table import GAME_OPTIONS
from wordsieve.render.blocks import Styled
from wordsieve.solver.filter import explain


def regex(options: Options, clues: Clues, image: Image, json: Json) -> None:
    """Say what is known, in plain words and as regular expressions.

    Example: wordsieve regex adieu=.y.g.
    """
    position = one_board(*boards_from(resolve("regex", options), image, clues))
    screen.notes(*notes_on((position,)))
    result = vars(explain(position)) | _pipelines(position, options)
    screen.result(result, [Styled(explanation(position, options), "command")], json)
    require_a_word(position)


def explanation(position: Position, options: Options) -> str:
    known = explain(position)
    patterns = [f"  {each.name:<10} {getattr(known, each.name)}" for each in fields(Regexes)]
    facts = known.facts or ["Nothing is known yet."]
    perl, plain = _pipelines(position, options).values()
    return "\n".join([*facts, "", *patterns, "", perl, "", "Without grep -P, as on macOS:", plain])


def _pipelines(position: Position, options: Options) -> dict[str, str]:
    """Shell commands that sift the game's list: with the four expressions, and for any grep."""
    known, source = position.constraints(), shlex.join(_source(position, options))
    regexes = known.regexes()
    green = f"^{'.' * position.game.length}$" if regexes.green == ANYTHING else regexes.green
    four = [regexes.required, regexes.absent, green, regexes.misplaced]
    locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    grep = "grep" if position.game.alphabet.isascii() else f"LC_ALL={locale} grep"
    perl = [f"{grep} -P {shlex.quote(pattern)}" for pattern in four if pattern != ANYTHING]
    plain = [f"{grep} {'-E' if must else '-vE'} {shlex.quote(p)}" for p, must in known.grep_chain()]
    return {"pipeline": " | ".join([source, *perl]), "portable": " | ".join([source, *plain])}


def _source(position: Position, options: Options) -> list[str]:
    """A command that prints the list a word a line: `cat`, if the user's file is that tidy."""
    game, answers = position.game, None if position.off_list else options.get("answers")
    path = answers or options.get("words")
    if path and Path(path).is_file() and not position.excluded:
        lines = read_bytes(path, limits.WORD_FILE_BYTES).decode(errors="replace").split("\n")
        if {w for w in lines if len(w) == game.length} == {
            *(game.answers if answers else game.guesses)
        }:
            return ["cat", "--", path] if path.startswith("-") else ["cat", path]
    command, given = ["wordsieve", "filter"], options | {"length": game.length != 5 and game.length}
    for name in GAME_OPTIONS:
        value = given.get(name)
        if isinstance(value, Default):  # the environment will give it to that command too
            continue
        for item in filter(None, value if isinstance(value, tuple) else [value]):
            command += [f"--{name}"] if item is True else [f"--{name}", str(item)]
    return [*command, "--no-history"] if options.get("history") is False else command


command = Command(regex, "regex", usual="green yellow grey")
