"""The `openers` command ranks first guesses."""

from pathlib import Path
from typing import Annotated

from wordsieve.api.openers import openers as rank_openers
from wordsieve.cli import screen
from wordsieve.cli.flags import Command, CsvFlag, JsonFlag, SharedOptions, flag, variadic_argument
from wordsieve.render.rankings import render_ranking
from wordsieve.solver.openers.ranking import Ranking, RankingInterrupted


def openers(
    options: SharedOptions,
    candidates: Annotated[tuple[str, ...], variadic_argument("candidates", "[WORD]...")],
    top: Annotated[int | None, flag("--top N", "Find the best N of all allowed guesses.")],
    all: Annotated[bool, flag("--all", "Evaluate every allowed guess. May take hours.")],
    pairs: Annotated[bool, flag("--pairs", "Find the best two fixed words, or WORD's partner.")],
    scheduler: Annotated[str | None, flag("--scheduler ADDRESS", "Run on this Dask cluster.")],
    resume: Annotated[Path | None, flag("--resume FILE", "Record results here, and reuse them.")],
    json: JsonFlag,
    csv: CsvFlag,
) -> None:
    """Rank first guesses, for the best play or for people.

    Example: wordsieve openers --common --strategy human
    """
    try:
        with screen.progress_bar() as progress:
            keywords: SharedOptions = {
                "scheduler": scheduler,
                "resume": resume,
                "progress": progress,
            }
            ranking = rank_openers(candidates, top=top, all=all, pairs=pairs, **options, **keywords)
    except RankingInterrupted as interruption:
        _print_ranking(interruption.ranking, json, csv)
        raise
    _print_ranking(ranking, json, csv)


def _print_ranking(ranking: Ranking, json: bool, csv: bool) -> None:
    """Print a ranking of first guesses as JSON, as CSV or as a readable table."""
    if csv:  # the CSV has no column for the claim
        screen.print_notes(f"{ranking.claim}.")
    screen.print_result(ranking, render_ranking(ranking), json, csv)


command = Command(
    openers,
    "openers",
    main_options="seconds common strategy",
    seconds="Stop after this long, with the best found so far.",
    strategy="optimal for perfect play (the default), or human.",
)
