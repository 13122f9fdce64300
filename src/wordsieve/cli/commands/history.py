"""The `history` command shows, edits and updates the stored list of past NYT answers."""

from datetime import date
from pathlib import Path
from typing import Annotated

import click

from wordsieve.cli import screen
from wordsieve.cli.flags import Command, DateOrderFlag, JsonFlag, flag
from wordsieve.errors import InputError, quoted
from wordsieve.formats.dates import require_puzzle_day
from wordsieve.game.days import FIRST_DAY, History, as_day, puzzle_number
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted, listed
from wordsieve.game.spelling import PLAIN, capitals
from wordsieve.journal.removal import remove_past_answers
from wordsieve.render.blocks import Block, Styled
from wordsieve.variants.loading import make_game
from wordsieve.variants.nyt import consent, history

_DateFlag = Annotated[date | None, flag("--date D", "Count only the days before this one.", "day")]
"""A command's parameter of this type receives `--date`, the day to treat as today."""
_HELP_TEXT = """Keep past answers, which are less likely to be today's.

Example: wordsieve history update"""
"""This text introduces the command in `wordsieve history --help`."""
_MAX_DIFFERING_DAYS = 30
"""An imported file may differ from the bundled answers on at most this number of days.

A file that differs on more days cannot be a list of the NYT's real answers.
"""


def show(
    file: Annotated[Path | None, flag("--history FILE", "Describe this file instead.", "file")],
    day: _DateFlag,
    json: JsonFlag,
) -> None:
    """Say how current the history is. This is the default.

    Example: wordsieve history
    """
    today = day or date.today()
    path = file or history.stored_path()
    own = history.read_history(file) if file else history.stored()
    known = (own if file else history.with_bundled(own)).before(today)
    screen.print_notes(*own.notes[:5])
    latest = max(known.dated, default=None)
    missing = len(known.missing_days(today))
    is_stale = missing > history.STALE_DAYS
    state = {
        "words": len(known.words()),
        "dated": len(own.before(today).dated),
        "missing": missing,
        "latest": latest,
        "stale": is_stale,
        "path": str(path),
    }
    until = f", up to {latest}" if latest else ""
    places = [str(path)] if path.exists() or not own.dated else []
    if not file and history.saved_game_answers():
        places.append("the games in your journal")
    lines: list[Block] = [
        f"{counted(len(known.words()), 'past answer')} known{until}.",
        Styled(f"Your own {counted(len(own.dated), 'dated answer')}: {listed(places)}", "command"),
    ]
    if today in own.dated:
        lines.append("Today's answer is among them, and counts from tomorrow.")
    if missing:
        cost = "which costs guesses" if is_stale else "which makes little difference"
        lines.append(
            f"{counted(missing, 'day')} missing, {cost}. To fetch: wordsieve history update"
        )
    else:
        lines.append("Up to date.")
    screen.print_result(state, lines, json)


def add(
    word: Annotated[str, click.Argument(["word"])],
    day: Annotated[date | None, flag("--date D", "The puzzle's day (default: today).", "day")],
    replace: Annotated[bool, flag("--replace", "Replace another word stored for that day.")],
) -> None:
    """Record one day's answer.

    Example: wordsieve history add crane --date 2026-01-31
    """
    game = make_game(GameOptions("nyt", history=False))
    day = day or date.today()
    word = game.read_word(word)
    if word not in game:
        raise InputError(
            f"{capitals(word)} is not a word that the game "
            f"allows.{game.did_you_mean(word) or ' Check it.'}"
        )
    require_puzzle_day(day, FIRST_DAY, date.today())
    if history.store(History({day: word}), overwrite=replace).clashes and not replace:
        raise InputError(f"Another word is stored for {day}. To change it, add --replace.")
    bundled = history.bundled_answers().get(day, word)
    instead = f", in place of the bundled {capitals(bundled)}" if bundled != word else ""
    click.echo(f"Recorded {capitals(word)} for {day}{instead}.")


def import_file(
    file: Annotated[str, click.Argument(["file"])],
    order: DateOrderFlag,
) -> None:
    """Add answers from dated CSV or JSON, or from plain words.

    Example: wordsieve history import answers.csv
    """
    new = history.read_history(file, order)
    if not new.words():
        raise InputError(f"{file} has no answers in it. Write each row like 2024-01-31,crane.")
    future_days = [day for day in new.dated if day > date.today()]
    _refuse_wrong_schedule(file, new, has_future_days=bool(future_days))
    played = {day: word for day, word in new.dated.items() if day <= date.today()}
    new = History(played, new.undated, new.notes)
    max_words = puzzle_number(date.today()) + 2
    if len(new.words()) > max_words:
        raise InputError(
            f"{file} has {len(new.words()):,} words, more than the {max_words - 1:,} puzzles that "
            "there have been, so nothing was added. Use a list of the answers really played."
        )
    merge = history.store(new)
    days = f", from {min(new.dated)} to {max(new.dated)}" if new.dated else ""
    click.echo(
        f"Read {counted(len(new.dated), 'dated answer')}{days}, and {len(new.undated):,} undated."
    )
    screen.print_notes(*new.notes[:5])
    if len(new.notes) > 5:
        screen.print_notes(f"And {len(new.notes) - 5:,} more notes.")
    click.echo(f"Added {counted(merge.added, 'answer')}.")
    if future_days:
        screen.print_notes(
            f"Left out {counted(len(future_days), 'day')} still to come, from {min(future_days)}."
        )
    corrected_days = [day for day in _days_differing_from_bundled(new) if day not in merge.clashes]
    if corrected_days:
        screen.print_notes(
            f"The file's word replaces the bundled one on {counted(len(corrected_days), 'day')}, "
            f"first on {min(corrected_days)}. To take one back: history remove DATE"
        )
    unknown = new.words().difference(make_game(GameOptions("nyt", history=False)).guesses)
    if unknown:
        screen.print_notes(
            f"{counted(len(unknown), 'word')} not in the game's list, "
            f"such as {capitals(min(unknown))}."
        )
    if merge.clashes:
        days = counted(len(merge.clashes), "day")
        screen.print_notes(
            f"Kept your own word on {days} where the file differs, "
            f"first on {min(merge.clashes)}. To change one: history add --replace"
        )


def _days_differing_from_bundled(imported: History) -> list[date]:
    """Return the days on which imported answers differ from the answers bundled with wordsieve."""
    bundled = history.bundled_answers()
    return [day for day, word in imported.dated.items() if bundled.get(day, word) != word]


def _refuse_wrong_schedule(file: str, imported: History, has_future_days: bool) -> None:
    """Raise `InputError` if an imported file disagrees with too many of the bundled answers.

    Such a file is probably Wordle's original schedule, and not a list of the answers really played.
    """
    wrong = _days_differing_from_bundled(imported)
    shared_days = imported.dated.keys() & history.bundled_answers().keys()
    is_mostly_wrong = len(wrong) > len(shared_days) / 2
    if len(wrong) > _MAX_DIFFERING_DAYS or (has_future_days and is_mostly_wrong):
        raise InputError(
            f"{file} disagrees with the known answers on {counted(len(wrong), 'day')}, first on "
            f"{min(wrong)}. It may be the schedule from before the NYT, which has been wrong since "
            "2022, so nothing was added. Use history update, or a list of the answers really "
            "played."
        )


def update(
    url: Annotated[
        str | None, flag("--url URL", "Another address, with YYYY-MM-DD where the day goes.")
    ],
    since: Annotated[
        date | None,
        flag("--from D", "The first day wanted (default: where the bundled ones end).", "since"),
    ],
    day: _DateFlag,
    auto: Annotated[bool, flag("--auto", "From now on, let solve and the page do this too.")],
    no_auto: Annotated[bool, flag("--no-auto", "Stop them, and fetch nothing now.")],
) -> None:
    """Fetch the missing days, up to yesterday, from the New York Times.

    Example: wordsieve history update
    """
    from wordsieve.variants.nyt import feed, fetch  # their HTTP library is slow to import

    if no_auto:
        others = {"--auto": auto, "--url": url, "--from": since, "--date": day}
        conflicting = [name for name, value in others.items() if value]
        if conflicting:
            raise InputError(f"--no-auto fetches nothing, so it cannot go with {conflicting[0]}.")
        consent.save_fetch_settings(automatic=False)
        click.echo("Past answers will be fetched only when you run: wordsieve history update")
        return
    source = feed.Feed(url)
    if auto:
        consent.save_fetch_settings(automatic=True)
    with screen.progress_bar() as progress:
        retry_advice = "Run history update again later, or use history import."
        fetched = fetch.update(
            source, min(day or date.max, date.today()), since, progress, retry_advice
        )
    still_missing = history.known().missing_days(date.today())
    state = (
        f"The history still lacks {counted(len(still_missing), 'day')}, from {still_missing[0]}. "
        "To fetch, leave out --from and --date."
        if still_missing
        else "The history is up to date."
    )
    click.echo(f"Fetched {counted(fetched, 'day')}. {state}")


def remove(entry: Annotated[str, click.Argument(["entry"], metavar="WORD|DATE")]) -> None:
    """Take a word, or one day's answer, out of your history.

    Example: wordsieve history remove 2026-01-31
    """
    word = PLAIN.normalise(entry.strip())
    day = None if word.isalpha() else as_day(word, "DATE")
    removed = remove_past_answers(lambda when, stored: when == day if day else stored == word)
    for when, stored in [*sorted(removed.dated.items()), *((None, w) for w in removed.undated)]:
        # A day that has not ended keeps its word hidden, unless that is what was typed.
        shown = "the answer" if day and day >= date.today() else capitals(stored)
        click.echo(f"Removed {shown}, {f'of {when}' if when else 'undated'}.")
    bundled = word in history.bundled_answers().values() or day in history.bundled_answers()
    note = f"{capitals(word)} is among the bundled answers, which stay." if bundled else ""
    if not removed.words():
        raise InputError(note or f"Your history has nothing for {quoted(entry)}. Check it.")
    screen.print_notes(*filter(None, [note]))


_SUBCOMMANDS = [
    Command(show),
    Command(add),
    Command(remove),
    Command(import_file, name="import"),
    Command(update),
]
command = click.Group("history", list[click.Command](_SUBCOMMANDS), help=_HELP_TEXT)
