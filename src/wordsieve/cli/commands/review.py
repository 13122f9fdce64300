"""The `review` command rates each turn of a game that the user has played."""

from typing import Annotated

import click

from wordsieve.api import coaching
from wordsieve.cli import prompt, screen
from wordsieve.cli.flags import (
    ANSWER_HELP,
    Command,
    CsvFlag,
    ImageFlag,
    JsonFlag,
    SharedOptions,
    flag,
    read_screenshot_rows,
    variadic_argument,
)
from wordsieve.coach.review import marked_as_practice
from wordsieve.errors import InputError
from wordsieve.formats.text import decode, read_text
from wordsieve.game import limits
from wordsieve.game.colours import SQUARES
from wordsieve.journal.entry import PRACTICE
from wordsieve.journal.journal import Journal, find_saved_game, options_for_entry
from wordsieve.options.resolve import Default, resolve
from wordsieve.options.table import GAME_OPTIONS
from wordsieve.render.ratings import render_review


def review(
    options: SharedOptions,
    rows: Annotated[tuple[str, ...], variadic_argument("rows", "WORD|CLUE...")],
    answer: Annotated[str | None, flag("--answer WORD", ANSWER_HELP)],
    grid: Annotated[
        str | None, flag("--grid FILE", "The game's share text, or - to paste it.", type=str)
    ],
    image: ImageFlag,
    saved_game: Annotated[
        str | None,
        flag("--kept DATE|WORD", "A game of your journal, by its day or its answer.", "saved_game"),
    ],
    share: Annotated[bool, flag("--share", "Print a spoiler-free grid with the words left.")],
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """Rate the skill and luck of each turn of a game that you played.

    Example: wordsieve review slate crony brick
    """
    is_practice = False
    if saved_game is not None:
        if rows or answer or grid or image:
            raise InputError(
                "--kept names a whole game. Leave out the words, the grid or the picture."
            )
        entry, notes = find_saved_game(Journal(), saved_game)
        screen.print_notes(*notes)
        if entry.variant.required_option == "words" and "words" not in options:
            raise InputError(f"{entry} was played on a list of your own. Give it with --words.")
        explicit = {
            name: value for name, value in options.items() if not isinstance(value, Default)
        }
        rows = entry.rows()
        answer = entry.answer
        is_practice = entry.player_key == PRACTICE
        options = options_for_entry(entry) | explicit
    if image:  # the game must be built before its screenshot can be read
        game_options = {
            name: options.pop(name, None) for name in GAME_OPTIONS.keys() - {"date", "exclude"}
        }
        options["game"] = resolve("game", game_options | {"date": options.get("date")}).start().game
        rows = (*read_screenshot_rows(image, options["game"]), *rows)
    text = _read_share_text(grid)
    with screen.progress_bar() as progress:
        result = coaching.review(rows, answer=answer, grid=text, progress=progress, **options)
    if is_practice:
        result = marked_as_practice(result)
    if share:
        screen.print_notes(*result.notes)
        squares_to_letters = {} if screen.supports_unicode() else str.maketrans(SQUARES)
        click.echo(result.share().translate(squares_to_letters))
    else:
        screen.print_result(result, render_review(result), json, csv)


def _read_share_text(source: str | None) -> str | None:
    """Return a game's share text from a file, or from standard input if `source` is "-"."""
    if source is None:
        return None
    if source != "-":
        return read_text(source, limits.SHARE_BYTES)
    return decode(prompt.read_all_stdin("the share text", limits.SHARE_BYTES), "The share text")


command = Command(review, "review", main_options="date")
