from datetime import date
from pathlib import Path
from typing import Annotated

import click

from wordsieve import Game, InputError
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Json, Order, flag
from wordsieve.errors import quoted
from wordsieve.formats.dates import require_puzzle
from wordsieve.game.days import FIRST_DAY, History, as_day, puzzle_number
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import PLAIN, capitals
from wordsieve.journal.removal import out_of_history
from wordsieve.render.blocks import Block, Styled
from wordsieve.variants.nyt import consent
from wordsieve.variants.nyt import history as store

Today = Annotated[date | None, flag("--date D", "Count only the days before this one.", "day")]
ABOUT = """Keep past answers, which are less likely to be today's.

Example: wordsieve history update"""
_MOST_CORRECTIONS = 30
"""A file that differs from the bundled answers on more days is no list of the NYT's answers."""


def show(
    file: Annotated[Path | None, flag("--history FILE", "Describe this file instead.", "file")],
    day: Today,
    json: Json,
) -> None:
    """Say how current the history is. This is the default.

    Example: wordsieve history
    """
    today, path = day or date.today(), file or store.stored_path()
    own = store.read_history(file) if file else store.stored()
    known = (own if file else store.with_bundled(own)).before(today)
    screen.notes(*own.notes[:5])
    latest, missing = max(known.dated, default=None), len(known.missing_days(today))
    is_stale, counting = missing > store.STALE_DAYS, len(own.before(today).dated)
    counts = {"words": len(known.words()), "dated": counting, "missing": missing}
    state = counts | {"latest": latest, "stale": is_stale, "path": str(path)}
    until = f", up to {latest}" if latest else ""
    lines: list[Block] = [
        f"{counted(len(known.words()), 'past answer')} known{until}.",
        Styled(f"Your own {counted(len(own.dated), 'dated answer')}: {path}", "command"),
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
    screen.result(state, lines, json)


def add(
    word: Annotated[str, click.Argument(["word"])],
    day: Annotated[date | None, flag("--date D", "The puzzle's day (default: today).", "day")],
    replace: Annotated[bool, flag("--replace", "Replace another word stored for that day.")],
) -> None:
    """Record one day's answer.

    Example: wordsieve history add crane --date 2026-01-31
    """
    game, day = Game.nyt(history=False), day or date.today()
    if (word := game.read_word(word)) not in game:
        raise InputError(
            f"{capitals(word)} is not a word that the game "
            f"allows.{game.did_you_mean(word) or ' Check it.'}"
        )
    require_puzzle(day, FIRST_DAY, date.today())
    if store.store(History({day: word}), overwrite=replace).clashes and not replace:
        raise InputError(f"Another word is stored for {day}. To change it, add --replace.")
    bundled = store.bundled_answers().get(day, word)
    instead = f", in place of the bundled {capitals(bundled)}" if bundled != word else ""
    click.echo(f"Recorded {capitals(word)} for {day}{instead}.")


def import_file(
    file: Annotated[str, click.Argument(["file"])],
    order: Order,
) -> None:
    """Add answers from dated CSV or JSON, or from plain words.

    Example: wordsieve history import answers.csv
    """
    new = store.read_history(file, order)
    if not new.words():
        raise InputError(f"{file} has no answers in it. Write each row like 2024-01-31,crane.")
    ahead = [day for day in new.dated if day > date.today()]
    _refuse_another_schedule(file, new, has_days_to_come=bool(ahead))
    played = {day: word for day, word in new.dated.items() if day <= date.today()}
    new = History(played, new.undated, new.notes)
    if len(new.words()) > (puzzles := puzzle_number(date.today()) + 2):
        raise InputError(
            f"{file} has {len(new.words()):,} words, more than the {puzzles - 1:,} puzzles that "
            "there have been, so nothing was added. Use a list of the answers really played."
        )
    merge = store.store(new)
    days = f", from {min(new.dated)} to {max(new.dated)}" if new.dated else ""
    click.echo(
        f"Read {counted(len(new.dated), 'dated answer')}{days}, and {len(new.undated):,} undated."
    )
    screen.notes(*new.notes[:5])
    if len(new.notes) > 5:
        screen.notes(f"And {len(new.notes) - 5:,} more notes.")
    click.echo(f"Added {counted(merge.added, 'answer')}.")
    if ahead:
        screen.notes(f"Left out {counted(len(ahead), 'day')} still to come, from {min(ahead)}.")
    if corrected := [day for day in _unlike_the_bundled(new) if day not in merge.clashes]:
        screen.notes(
            f"The file's word replaces the bundled one on {counted(len(corrected), 'day')}, "
            f"first on {min(corrected)}. To take one back: history remove DATE"
        )
    if unknown := new.words().difference(Game.nyt(history=False).guesses):
        screen.notes(
            f"{counted(len(unknown), 'word')} not in the game's list, "
            f"such as {capitals(min(unknown))}."
        )
    if merge.clashes:
        days = counted(len(merge.clashes), "day")
        screen.notes(
            f"Kept your own word on {days} where the file differs, "
            f"first on {min(merge.clashes)}. To change one: history add --replace"
        )


def _unlike_the_bundled(history: History) -> list[date]:
    bundled = store.bundled_answers()
    return [day for day, word in history.dated.items() if bundled.get(day, word) != word]


def _refuse_another_schedule(file: str, history: History, has_days_to_come: bool) -> None:
    """Refuse a file that has too many wrong days to be a true history with a few corrections."""
    wrong = _unlike_the_bundled(history)
    compared = history.dated.keys() & store.bundled_answers().keys()
    is_mostly_wrong = len(wrong) > len(compared) / 2
    if len(wrong) > _MOST_CORRECTIONS or (has_days_to_come and is_mostly_wrong):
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
    day: Today,
    auto: Annotated[bool, flag("--auto", "From now on, let solve and the page do this too.")],
    no_auto: Annotated[bool, flag("--no-auto", "Stop them, and fetch nothing now.")],
) -> None:
    """Fetch the missing days, up to yesterday, from the New York Times.

    Example: wordsieve history update
    """
    from wordsieve.variants.nyt import feed as nyt  # their HTTP library is slow to import
    from wordsieve.variants.nyt import fetch  # their HTTP library is slow to import

    if no_auto:
        others = {"--auto": auto, "--url": url, "--from": since, "--date": day}
        if given := [name for name, value in others.items() if value]:
            raise InputError(f"--no-auto fetches nothing, so it cannot go with {given[0]}.")
        consent.remember(automatic=False)
        click.echo("Past answers will be fetched only when you run: wordsieve history update")
        return
    feed = nyt.Feed(url)
    if auto:
        consent.remember(automatic=True)
    with screen.progress() as progress:
        later = "Run history update again later, or use history import."
        fetched = fetch.update(feed, min(day or date.max, date.today()), since, progress, later)
    left = store.known().missing_days(date.today())
    state = (
        f"The history still lacks {counted(len(left), 'day')}, from {left[0]}. "
        "To fetch, leave out --from and --date."
        if left
        else "The history is up to date."
    )
    click.echo(f"Fetched {counted(fetched, 'day')}. {state}")


def remove(entry: Annotated[str, click.Argument(["entry"], metavar="WORD|DATE")]) -> None:
    """Take a word, or one day's answer, out of your history.

    Example: wordsieve history remove 2026-01-31
    """
    word = PLAIN.normalise(entry.strip())
    day = None if word.isalpha() else as_day(word, "DATE")
    gone = out_of_history(lambda when, stored: when == day if day else stored == word)
    for when, stored in [*sorted(gone.dated.items()), *((None, w) for w in gone.undated)]:
        # A day that has not ended keeps its word hidden, unless that is what was typed.
        shown = "the answer" if day and day >= date.today() else capitals(stored)
        click.echo(f"Removed {shown}, {f'of {when}' if when else 'undated'}.")
    bundled = word in store.bundled_answers().values() or day in store.bundled_answers()
    note = f"{capitals(word)} is among the bundled answers, which stay." if bundled else ""
    if not gone.words():
        raise InputError(note or f"Your history has nothing for {quoted(entry)}. Check it.")
    screen.notes(*filter(None, [note]))


_ACTIONS = [Command(show), Command(add), Command(remove)]
_ACTIONS += [Command(import_file, name="import"), Command(update)]
command = click.Group("history", list[click.Command](_ACTIONS), help=ABOUT)
