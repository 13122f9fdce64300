"""The `explain` command says how hard words are for people to guess."""

from pathlib import Path
from typing import Annotated

from wordsieve.cli import screen
from wordsieve.cli.flags import (
    Command,
    CsvFlag,
    JsonFlag,
    SharedOptions,
    flag,
    input_files,
    variadic_argument,
)
from wordsieve.coach.explain import check_card_path, explain_typed_words
from wordsieve.errors import InputError
from wordsieve.formats.storage import check_writable
from wordsieve.options.resolve import resolve
from wordsieve.render.explanations import render_explanation


def explain(
    options: SharedOptions,
    typed_words: Annotated[tuple[str, ...], variadic_argument("typed_words", "WORD...")],
    file: Annotated[Path | None, flag("--list FILE", "Rank the words in this file.", "file")],
    output: Annotated[Path | None, flag("-o --output FILE", "Draw one word's card, as .svg.")],
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """Say how hard an answer is for people, and why.

    Several words are ranked, the hardest first.

    Example: wordsieve explain foyer -o foyer.svg
    """
    file_names = [text for text in typed_words if "." in text and Path(text).is_file()]
    if file_names:
        raise InputError(f"{file_names[0]} is a file. To rank its words, put --list before it.")
    if output:
        check_card_path(output, len({*typed_words}))
        check_writable(output, [file, *input_files(options)])
    with screen.progress_bar() as progress:
        resolved = resolve("explain", options | {"progress": progress})
        result = explain_typed_words(
            resolved, typed_words, file, is_for_a_table=not (json or output)
        )
    if output:
        result.save(output)
    screen.print_result(result, render_explanation(result), json, csv)


command = Command(explain, "explain", main_options="words")
