from pathlib import Path
from typing import Annotated

from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Csv, Json, Options, files_in, flag, words
from wordsieve.coach.explain import check_card, explain_typed
from wordsieve.errors import InputError
from wordsieve.formats.storage import check_writable
from wordsieve.options.resolve import resolve
from wordsieve.render.explanations import explanation


def explain(
    options: Options,
    typed: Annotated[tuple[str, ...], words("typed", "WORD...")],
    file: Annotated[Path | None, flag("--list FILE", "Rank the words in this file.", "file")],
    output: Annotated[Path | None, flag("-o --output FILE", "Draw one word's card, as .svg.")],
    json: Json,
    csv: Csv,
) -> None:
    """Say how hard an answer is for people, and why.

    Several words are ranked, the hardest first.

    Example: wordsieve explain foyer -o foyer.svg
    """
    if named := [text for text in typed if "." in text and Path(text).is_file()]:
        raise InputError(f"{named[0]} is a file. To rank its words, put --list before it.")
    if output:
        check_card(output, len({*typed}))
        check_writable(output, [file, *files_in(options)])
    with screen.progress() as progress:
        given = resolve("explain", options | {"progress": progress})
        result = explain_typed(given, typed, file, is_for_a_table=not (json or output))
    if output:
        result.save(output)
    screen.result(result, explanation(result), json, csv)


command = Command(explain, "explain", usual="words")
