from pathlib import Path
from typing import Annotated

from wordsieve import api
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, Csv, Json, Options, flag, words
from wordsieve.render import reports
from wordsieve.solver.openers.ranking import Interrupted, Ranking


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
    """Rank first guesses by exact search. Ctrl-C gives the best so far.

    Example: wordsieve openers --game classic adieu crane
    """
    try:
        with screen.progress() as progress:
            more: Options = {"scheduler": scheduler, "resume": resume, "progress": progress}
            ranking = api.openers(given, top=top, all=all, pairs=pairs, **options, **more)
    except Interrupted as interruption:
        _show(interruption.ranking, json, csv)
        raise
    _show(ranking, json, csv)


def _show(ranking: Ranking, json: bool, csv: bool) -> None:
    if csv:  # it has no column for that
        screen.notes(f"{ranking.claim}.")
    screen.result(ranking, reports.ranking(ranking), json, csv)


command = Command(openers, "openers", usual="seconds")
