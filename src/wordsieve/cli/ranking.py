"""The `openers` command."""

from dataclasses import astuple, fields
from pathlib import Path
from typing import Annotated

import click

import wordsieve
from wordsieve.advice.ranking import Opener
from wordsieve.cli import screen
from wordsieve.cli.flags import Csv, GameFlags, Json, ThreadFlags, option
from wordsieve.rules.spelling import capitals


def openers(
    game: GameFlags,
    threads: ThreadFlags,
    given: Annotated[tuple[str, ...], click.Argument(["given"], nargs=-1, metavar="[WORD]...")],
    top: Annotated[int | None, option("--top N", "Find the best N of all allowed guesses.")],
    every: Annotated[
        bool, option("--all", "Evaluate every allowed guess. May take hours.", name="every")
    ],
    scheduler: Annotated[str | None, option("--scheduler ADDRESS", "Run on this Dask cluster.")],
    resume: Annotated[
        Path | None, option("--resume FILE", "Record results here, and skip those already in it.")
    ],
    json: Json,
    csv: Csv,
) -> None:
    """Rank first guesses by exact search.

    Example: wordsieve openers --game classic adieu crane
    """
    options = game.options()
    unlisted = [word for word in map(options["game"]._word, given) if word not in options["game"]]
    screen.notes(
        f"{capitals(word)} is not in the word list.{options['game']._near(word)}"
        for word in unlisted
    )
    with screen.progress() as progress:
        ranking = wordsieve.openers(
            given,
            top=top,
            all=every,
            scheduler=scheduler,
            resume=resume,
            **options,
            **threads.options(progress),
        )
    if ranking.covered < 1:
        screen.notes(
            [
                f"These figures are for the likely words, "
                f"which hold {ranking.covered:.1%} of the probability."
            ]
        )
    if json:
        screen.print_json(ranking)
    elif csv:
        screen.print_csv([field.name for field in fields(Opener)], map(astuple, ranking.openers))
    else:
        from wordsieve.cli import views

        rows = (
            [
                options["game"].spelling.capitals(o.word),
                f"{o.mean:.4f}",
                f"{o.total:,}" if o.total else "-",
                views.percent(min(1, o.win_probability / ranking.covered)),
            ]
            for o in ranking.openers
        )
        views.table(["opener", "mean", "total", "wins"], rows)
