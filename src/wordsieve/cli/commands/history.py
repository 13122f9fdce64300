from datetime import date
from pathlib import Path
from typing import Annotated

import click

from wordsieve import Game, InputError, Progress
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Json, Order, flag
from wordsieve.files.dates import FIRST_DAY
from wordsieve.game.game import did_you_mean, typed_word
from wordsieve.history import store
from wordsieve.rules.spelling import capitals, counted

Today = Annotated[date | None, flag("--date D", "Count only the days before this one.", "day")]
ABOUT = """Keep past answers, which are less likely to be today's.

Example: wordsieve history update"""


def show(
    file: Annotated[Path | None, flag("--history FILE", "Describe this file instead.", "file")],
    day: Today,
    json: Json,
) -> None:
    """Say how current the history is. This is the default.

    Example: wordsieve history
    """
    today, path = day or date.today(), file or store.stored_path()
    known = (store.read_history(file) if file else store.with_bundled(store.stored())).before(today)
    latest = max([*known.dated, *[store.BUNDLED_UNTIL] * bool(known.bundled)], default=None)
    missing = len(known.missing_days(today, None if known.bundled else FIRST_DAY))
    start = "" if known.bundled else f" --from {FIRST_DAY}"
    if json:
        counts = {"words": len(known.words()), "dated": len(known.dated), "missing": missing}
        screen.print_json(
            counts | {"latest": latest, "stale": missing > store.STALE_DAYS, "path": str(path)}
        )
        return
    click.echo(
        f"{counted(len(known.words()), 'past answer')} known{f', up to {latest}' * bool(latest)}."
    )
    click.echo(f"Your own {counted(len(known.dated), 'dated answer')}: {path}")
    click.echo(
        f"{counted(missing, 'day')} missing. To fetch: wordsieve history update{start}"
        if missing
        else "Up to date."
    )


def add(
    word: Annotated[str, click.Argument(["word"])],
    day: Annotated[date | None, flag("--date D", "The puzzle's day (default: today).", "day")],
    replace: Annotated[bool, flag("--replace", "Replace another word stored for that day.")],
) -> None:
    """Record one day's answer.

    Example: wordsieve history add crane --date 2026-01-31
    """
    game, day = Game.nyt(history=False), day or date.today()
    if (word := typed_word(game, word)) not in game:
        raise InputError(
            f"{capitals(word)} is not a word that the game "
            f"allows.{did_you_mean(game, word) or ' Check it.'}"
        )
    if not FIRST_DAY <= day <= date.today():
        raise InputError(
            f"There has been no puzzle on {day}. Give a day from {FIRST_DAY} to today."
        )
    if store.store(store.History({day: word}), overwrite=replace).clashes:
        raise InputError(f"Another word is stored for {day}. To change it, add --replace.")
    click.echo(f"Recorded {capitals(word)} for {day}.")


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
    merge = store.store(new)
    click.echo(f"Added {counted(merge.added, 'answer')}.")
    if unknown := new.words().difference(Game.nyt(history=False).guesses):
        screen.notes(
            f"{counted(len(unknown), 'word')} not in the game's list, "
            f"such as {capitals(min(unknown))}."
        )
    if merge.clashes:
        days = counted(len(merge.clashes), "day")
        screen.notes(
            f"Kept your own word on {days} where the file differs, "
            f"first on {merge.clashes[0]}. To change one: history add --replace"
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
) -> None:
    """Fetch the missing days, up to yesterday, from the New York Times.

    This is the only command that uses the network.

    Example: wordsieve history update
    """
    from wordsieve.history import fetch  # its HTTP library is slow to import

    with screen.progress() as progress:

        def report(done: int, total: int) -> None:
            if not done:
                screen.notes(f"Fetching {counted(total, 'day')}. Ctrl-C keeps what has arrived.")
            progress(Progress("fetching", done, total))

        fetched = fetch.update(
            url or fetch.NYT_URL, min(day or date.max, date.today()), since, report
        )
    click.echo(f"Fetched {counted(fetched, 'day')}. The history is up to date.")


_ACTIONS = [Command(show), Command(add), Command(import_file, name="import"), Command(update)]
command = click.Group("history", list[click.Command](_ACTIONS), help=ABOUT)
