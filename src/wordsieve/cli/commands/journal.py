import datetime
from pathlib import Path
from typing import Annotated, Any

import click

from wordsieve import limits, notices
from wordsieve.cli import prompt, screen
from wordsieve.cli.flags import FLAG_NAMES, Command, Json, Options, Order, flag, words
from wordsieve.errors import WordsieveError, naming
from wordsieve.files.storage import write_text
from wordsieve.game.game import typed_word
from wordsieve.game.position import Position, could_be
from wordsieve.journal.entry import ME
from wordsieve.journal.imports import can_be_kept
from wordsieve.journal.journal import Amendment, Journal, games_of
from wordsieve.journal.record import listed
from wordsieve.show import records

ABOUT = """Keep your games, and see what they show.

Example: wordsieve journal add slate crony brick"""


def _player(help: str) -> click.Option:
    return flag("--player NAME", help)


def show(
    options: Options, player: Annotated[str | None, _player("Show only this player.")], json: Json
) -> None:
    """Show the record of games played. This is the default.

    Example: wordsieve journal --player Ann
    """
    with screen.progress() as progress:
        record = Journal().record(player, progress=progress, **options)
    notices.tell(*record.notes)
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
    """Keep a finished game. An NYT game's answer joins the history.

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
    notices.tell(*change.notes)
    click.echo(change.summary)


def offer_to_keep(
    board: Position, answer: str | None, day: datetime.date | None = None, player: str = ME
) -> None:
    """After a game at the prompt. A lost one's `answer` may have to be asked for."""
    if not can_be_kept(board.game):
        return
    how = "Type k" if answer else "Type the answer"
    screen.say(f"{how} to keep this game in your journal, or press Enter to leave.")
    while (line := prompt.read_line("> ")) and line.lower() not in ("q", "n", "no"):
        try:
            word = answer or typed_word(board.game, line)
            if answer and line.lower() not in ("k", "keep", "y", "yes"):
                screen.notes("Type k, or press Enter.")
            elif not could_be(board, word):
                screen.notes("That does not fit the rows. Check it, or press Enter.")
            else:
                keywords: dict[str, Any] = {"answer": word, "date": day or datetime.date.today()}
                _report(Journal().add(board.clues, board.game, player=player, **keywords))
                return
        except WordsieveError as error:
            screen.notes(naming(error, FLAG_NAMES))


_ACTIONS = [
    Command(show, "journal"),
    Command(list_games, name="list"),
    Command(add, "keep", usual="date"),
    Command(import_file, "keep", "import"),
    Command(export),
    Command(remove),
]
command = click.Group("journal", list[click.Command](_ACTIONS), help=ABOUT)
