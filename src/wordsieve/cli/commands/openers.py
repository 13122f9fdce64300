from pathlib import Path
from typing import Annotated

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Csv, Json, Options, flag, words
from wordsieve.show import reports


def openers(
    options: Options,
    given: Annotated[tuple[str, ...], words("given", "[WORD]...")],
    top: Annotated[int | None, flag("--top N", "Find the best N of all allowed guesses.")],
    all: Annotated[bool, flag("--all", "Evaluate every allowed guess. May take hours.")],
    pairs: Annotated[bool, flag("--pairs", "Find the best two fixed words, or WORD's partner.")],
    scheduler: Annotated[str | None, flag("--scheduler ADDRESS", "Run on this Dask cluster.")],
    resume: Annotated[Path | None, flag("--resume FILE", "Record results here, and reuse them.")],
    json: Json,
    csv: Csv,
) -> None:
    """Rank first guesses by exact search.

    Example: wordsieve openers --game classic adieu crane
    """
    with screen.progress() as progress:
        more: Options = options | {"scheduler": scheduler, "resume": resume, "progress": progress}
        ranking = api.openers(given, top=top, all=all, pairs=pairs, **more)
    if csv and ranking.covered < 1:  # it has no column for that
        screen.notes(f"{ranking.claim}.")
    screen.result(ranking, reports.ranking(ranking), json, csv)


command = Command(openers, "openers")
