from typing import Annotated

import click

from wordsieve import api
from wordsieve.cli import prompt, screen
from wordsieve.cli.flags import Command, Csv, Image, Json, Options, flag, rows_in, words
from wordsieve.errors import InputError
from wordsieve.formats.text import decode, read_text
from wordsieve.game import limits
from wordsieve.game.colours import SQUARES
from wordsieve.journal.journal import Journal, kept_game, options_of
from wordsieve.options.resolve import Default, resolve
from wordsieve.options.table import GAME_OPTIONS
from wordsieve.render import reports


def review(
    options: Options,
    rows: Annotated[tuple[str, ...], words("rows", "WORD|CLUE...")],
    answer: Annotated[str | None, flag("--answer WORD", "The answer, if it is not the last word.")],
    grid: Annotated[
        str | None, flag("--grid FILE", "The game's share text, or - to paste it.", type=str)
    ],
    image: Image,
    kept: Annotated[
        str | None, flag("--kept DATE|WORD", "A game of your journal, by its day or its answer.")
    ],
    share: Annotated[bool, flag("--share", "Print a spoiler-free grid with the words left.")],
    json: Json,
    csv: Csv,
) -> None:
    """Rate the skill and luck of each turn of a game that you played.

    Example: wordsieve review slate crony brick
    """
    if kept is not None:
        if rows or answer or grid or image:
            raise InputError(
                "--kept names a whole game. Leave out the words, the grid or the picture."
            )
        entry, notes = kept_game(Journal(), kept)
        screen.notes(*notes)
        if entry.variant.needs == "words" and "words" not in options:
            raise InputError(f"{entry} was played on a list of your own. Give it with --words.")
        named = {name: value for name, value in options.items() if not isinstance(value, Default)}
        rows, answer, options = entry.rows(), entry.answer, options_of(entry) | named
    if image:  # the picture needs the game first
        lists = {
            name: options.pop(name, None) for name in GAME_OPTIONS.keys() - {"date", "exclude"}
        }
        options["game"] = resolve("game", lists | {"date": options.get("date")}).start().game
        rows = (*rows_in(image, options["game"]), *rows)
    text = _share_text(grid)
    with screen.progress() as progress:
        result = api.review(rows, answer=answer, grid=text, progress=progress, **options)
    if share:
        screen.notes(*result.notes)
        letters = {} if screen.has_unicode() else str.maketrans(SQUARES)
        click.echo(result.share().translate(letters))
    else:
        screen.result(result, reports.review(result), json, csv)


def _share_text(source: str | None) -> str | None:
    if source != "-":
        return None if source is None else read_text(source, limits.SHARE_BYTES)
    return decode(prompt.pasted("the share text", limits.SHARE_BYTES), "The share text")


command = Command(review, "review", usual="date")
