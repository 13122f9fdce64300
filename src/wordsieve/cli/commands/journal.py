"""The `journal` command saves, lists, imports and summarises the games that people have played."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import click

from wordsieve.cli import prompt, screen
from wordsieve.cli.flags import (
    ANSWER_HELP,
    Command,
    DateOrderFlag,
    JsonFlag,
    SharedOptions,
    flag,
    variadic_argument,
)
from wordsieve.errors import WordsieveError
from wordsieve.formats.journal_file import ME
from wordsieve.formats.storage import write_text
from wordsieve.game import limits
from wordsieve.game.boards import Boards, rows_as_text, unsolved
from wordsieve.journal.imports import can_be_saved
from wordsieve.journal.journal import (
    Journal,
    JournalChange,
    as_journal_change,
    entry_for_finished_game,
    list_saved_games,
    save_game,
)
from wordsieve.journal.ratings import SECONDS_PER_GUESS
from wordsieve.journal.record import as_listed_game
from wordsieve.options.resolve import resolve
from wordsieve.render import records
from wordsieve.variants.loading import GameDay

_HELP_TEXT = """Keep your games, and see what they show.

Example: wordsieve journal add slate crony brick"""
"""This text introduces the command in `wordsieve journal --help`."""


def _player_flag(help: str) -> click.Option:
    """Return a `--player NAME` flag with this help text."""
    return flag("--player NAME", help)


def show(
    options: SharedOptions,
    player: Annotated[str | None, _player_flag("Show only this player.")],
    game: Annotated[
        str | None, flag("--game NAME", "Show this game (default: nyt, or else the most played).")
    ],
    json: JsonFlag,
) -> None:
    """Show the record of games played. This is the default.

    Example: wordsieve journal --player Ann
    """
    with screen.progress_bar() as progress:
        record = Journal().record(player, game, progress=progress, **options)
    screen.print_result(record, records.render_record(record), json)


def list_games(
    player: Annotated[str | None, _player_flag("List only this player.")], json: JsonFlag
) -> None:
    """List the games kept, the earliest first.

    Example: wordsieve journal list
    """
    games = [as_listed_game(entry) for entry in list_saved_games(Journal(), player)]
    screen.print_result({"games": games}, records.render_game_list(games), json)


def add(
    options: SharedOptions,
    rows: Annotated[tuple[str, ...], variadic_argument("rows", "WORD...")],
    answer: Annotated[str | None, flag("--answer WORD", ANSWER_HELP)],
    player: Annotated[str | None, _player_flag("Whose game it is (default: me).")],
) -> None:
    """Keep a finished game. Adding it again corrects it.

    Example: wordsieve journal add slate crony brick --date 2026-01-31
    """
    _print_change(Journal().add(rows, answer=answer, player=player, **options))


def import_file(
    options: SharedOptions,
    file: Annotated[str, click.Argument(["file"])],
    player: Annotated[str | None, _player_flag("Whose a table is; or whom to take from a chat.")],
    order: DateOrderFlag,
) -> None:
    """Add the games in a file or a chat.

    The file may be share text, a table of games or scores, a journal, or a chat from WhatsApp,
    Slack or Discord. Only a chat's names and results are kept. A FILE of - reads standard input.

    Example: wordsieve journal import "WhatsApp Chat.zip"
    """
    source = prompt.read_all_stdin("the games", limits.JOURNAL_BYTES) if file == "-" else file
    with screen.progress_bar() as progress:
        keywords: SharedOptions = options | {"player": player, "order": order, "progress": progress}
        change = Journal().import_file(source, **keywords)
    _print_change(change)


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
    games: Annotated[tuple[str, ...], variadic_argument("games", "[ANSWER|DATE]...")],
    player: Annotated[
        str | None, _player_flag("Whose games (default: me). Alone, it removes them all.")
    ],
) -> None:
    """Remove games, by their answers or their days.

    Example: wordsieve journal remove 2026-01-31
    """
    _print_change(Journal().remove(*games, player=player))


def _print_change(change: JournalChange) -> None:
    """Print the summary and the notes of a change that was made to the journal."""
    click.echo(change.summary)
    screen.print_notes(*change.notes)


def offer_to_save(
    boards: Boards,
    answers: Sequence[str] = (),
    today: datetime.date | None = None,
    player: str = ME,
) -> None:
    """Ask whether to save a finished interactive game in the journal, and save it if so.

    `today` is the day on which the game began. If the game was lost and its `answers` are not
    known, the player is asked to type them.
    """
    if not can_be_saved(boards[0].game):
        return
    unknown = () if answers else unsolved(boards)
    instruction = "Type k"
    if unknown:
        instruction = "Type the answer" + " of each unsolved board" * (len(boards) > 1)
    screen.print_blocks(
        f"{instruction} to keep this game in your journal, or press Enter to leave."
    )
    while (line := prompt.read_line("> ")) and line.lower() not in ("q", "n", "no"):
        try:
            if not unknown and line.lower() not in ("k", "keep", "y", "yes"):
                screen.print_notes("Type k, or press Enter.")
            elif len(unknown) == 1 and not unknown[0].could_be(unknown[0].game.read_word(line)):
                screen.print_notes("That does not fit the rows. Check it, or press Enter.")
            else:
                _save_to_journal(boards, line if unknown else ",".join(answers), today, player)
                return
        except WordsieveError as error:
            screen.print_notes(str(error))


def _save_to_journal(boards: Boards, answer: str, today: datetime.date | None, player: str) -> None:
    """Save a finished game in the journal, first asking for its day if that is in doubt.

    `answer` is empty if the winning rows give it.
    """
    resolved = resolve("keep", {"game": boards[0].game})
    entry, day, notes = entry_for_finished_game(
        resolved, rows_as_text(boards), answer or None, player, today
    )
    if day.other:
        day = _ask_which_day(day, day.other)
    notes += day.notes(remedy="remove this game and use journal add with")
    journal = Journal()
    _print_change(
        as_journal_change(journal, save_game(journal, replace(entry, date=day.day), notes))
    )


def _ask_which_day(day: GameDay, other: datetime.date) -> GameDay:
    """Ask whether a game was today's puzzle or the earlier puzzle on `other`, and return the day.

    If the player quits, or the input ends before they reply, return `day` unchanged.
    """
    screen.print_blocks(day.question, "Press Enter for today's, or type e for the earlier one.")
    while (line := prompt.read_line("> ")) is not None and line.lower() not in ("q", "quit"):
        if line.lower() in ("", "t", "today"):
            return GameDay(day.day)
        if line.lower() in ("e", "earlier"):
            return GameDay(other)
        screen.print_notes("Press Enter, or type e.")
    return day


_SUBCOMMANDS = [
    Command(
        show, "journal", seconds=f"Thinking time (default: {SECONDS_PER_GUESS} for each guess)."
    ),
    Command(list_games, name="list"),
    Command(add, "keep", main_options="date"),
    Command(import_file, "keep", "import"),
    Command(export),
    Command(remove),
]
command = click.Group("journal", list[click.Command](_SUBCOMMANDS), help=_HELP_TEXT)
