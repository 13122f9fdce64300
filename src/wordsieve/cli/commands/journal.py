import datetime
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import click

from wordsieve.cli import prompt, screen
from wordsieve.cli.flags import Command, Json, Options, Order, flag, words
from wordsieve.errors import WordsieveError
from wordsieve.formats.storage import write_text
from wordsieve.game import limits
from wordsieve.game.game import Position
from wordsieve.journal.entry import ME
from wordsieve.journal.imports import can_be_kept
from wordsieve.journal.journal import (
    Amendment,
    Journal,
    amendment,
    finished_game,
    games_of,
    save_game,
)
from wordsieve.journal.record import listed
from wordsieve.options.resolve import resolve
from wordsieve.render import records
from wordsieve.variants.loading import GameDay

ABOUT = """Keep your games, and see what they show.

Example: wordsieve journal add slate crony brick"""


def _player(help: str) -> click.Option:
    return flag("--player NAME", help)


def show(
    options: Options,
    player: Annotated[str | None, _player("Show only this player.")],
    game: Annotated[
        str | None, flag("--game NAME", "Show this game (default: nyt, or else the most played).")
    ],
    json: Json,
) -> None:
    """Show the record of games played. This is the default.

    Example: wordsieve journal --player Ann
    """
    with screen.progress() as progress:
        record = Journal().record(player, game, progress=progress, **options)
    screen.result(record, records.record(record), json)


def list_games(
    player: Annotated[str | None, _player("List only this player.")], json: Json
) -> None:
    """List the games kept, the earliest first.

    Example: wordsieve journal list
    """
    games = [listed(entry) for entry in games_of(Journal(), player)]
    screen.result({"games": games}, records.listing(games), json)


def add(
    options: Options,
    rows: Annotated[tuple[str, ...], words("rows", "WORD...")],
    answer: Annotated[str | None, flag("--answer WORD", "The answer, if it is not the last word.")],
    player: Annotated[str | None, _player("Whose game it is (default: me).")],
) -> None:
    """Keep a finished game. Adding it again corrects it.

    Example: wordsieve journal add slate crony brick --date 2026-01-31
    """
    _report(Journal().add(rows, answer=answer, player=player, **options))


def import_file(
    options: Options,
    file: Annotated[str, click.Argument(["file"])],
    player: Annotated[str | None, _player("Whose a table is; or whom to take from a chat.")],
    order: Order,
) -> None:
    """Add share text, a table of games or scores, a journal, or a chat from WhatsApp, Slack or
    Discord. A FILE of - reads standard input.

    Of a chat, only names and results are kept.

    Example: wordsieve journal import "WhatsApp Chat.zip"
    """
    source = prompt.pasted("the games", limits.JOURNAL_BYTES) if file == "-" else file
    with screen.progress() as progress:
        more: Options = options | {"player": player, "order": order, "progress": progress}
        change = Journal().import_file(source, **more)
    _report(change)


def export(
    output: Annotated[Path | None, flag("-o --output FILE", "Write it here instead.")],
) -> None:
    """Print the whole journal, to import elsewhere or on the page.

    Example: wordsieve journal export -o journal.json
    """
    if output:
        write_text(output, Journal().export())
    else:
        click.echo(Journal().export(), nl=False)


def remove(
    games: Annotated[tuple[str, ...], words("games", "[ANSWER|DATE]...")],
    player: Annotated[
        str | None, _player("Whose games (default: me). Alone, it removes them all.")
    ],
) -> None:
    """Remove games, by their answers or their days.

    Example: wordsieve journal remove 2026-01-31
    """
    _report(Journal().remove(*games, player=player))


def _report(change: Amendment) -> None:
    click.echo(change.summary)
    screen.notes(*change.notes)


def offer_to_keep(
    board: Position, answer: str | None, today: datetime.date | None = None, player: str = ME
) -> None:
    """Offer to save a game that was begun at the prompt `today`.

    A lost one's `answer` may have to be asked for.
    """
    if not can_be_kept(board.game):
        return
    how = "Type k" if answer else "Type the answer"
    screen.say(f"{how} to keep this game in your journal, or press Enter to leave.")
    while (line := prompt.read_line("> ")) and line.lower() not in ("q", "n", "no"):
        try:
            word = answer or board.game.read_word(line)
            if answer and line.lower() not in ("k", "keep", "y", "yes"):
                screen.notes("Type k, or press Enter.")
            elif not board.could_be(word):
                screen.notes("That does not fit the rows. Check it, or press Enter.")
            else:
                _keep(board, word, today, player)
                return
        except WordsieveError as error:
            screen.notes(str(error))


def _keep(board: Position, answer: str, today: datetime.date | None, player: str) -> None:
    given = resolve("keep", {"game": board.game})
    entry, day, notes = finished_game(given, map(str, board.clues), answer, player, today)
    if day.other:
        day = _ask_the_day(day, day.other)
    notes += day.notes(remedy="remove this game and use journal add with")
    journal = Journal()
    _report(amendment(journal, save_game(journal, replace(entry, date=day.day), notes)))


def _ask_the_day(day: GameDay, other: datetime.date) -> GameDay:
    """Ask which of two puzzles a game was. If the input has ended, the doubt remains."""
    screen.say(day.question, "Press Enter for today's, or type e for the earlier one.")
    while (line := prompt.read_line("> ")) is not None:
        if line.lower() in ("", "t", "today"):
            return GameDay(day.day)
        if line.lower() in ("e", "earlier"):
            return GameDay(other)
        screen.notes("Press Enter, or type e.")
    return day


_ACTIONS = [
    Command(show, "journal"),
    Command(list_games, name="list"),
    Command(add, "keep", usual="date"),
    Command(import_file, "keep", "import"),
    Command(export),
    Command(remove),
]
command = click.Group("journal", list[click.Command](_ACTIONS), help=ABOUT)
