"""Measure the time to rank openers, and to find the exact total of a single opener."""

import json
import time
from collections.abc import Iterator
from itertools import chain

from common import (
    WORDSIEVE_COMMAND,
    print_table,
    read_reference_table,
    run_process,
    wordlebot_lists,
)

import wordsieve

REMOVED_BY_THE_NYT = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
"""The NYT took these words out of the classic answers, and Alex Selby's list omits them too."""


def measure_top_ten() -> Iterator[list[str]]:
    """Yield a table row for ranking the ten best classic openers, which must be as published."""
    result = run_process(
        [*WORDSIEVE_COMMAND, "openers", "--game", "classic", "--top", 10, "--no-book", "--json"]
    )
    ours = [(opener["word"], opener["total"]) for opener in json.loads(result.output)["openers"]]
    published = read_reference_table("opener-totals.tsv")[:10]
    assert ours == [(row["opener"], int(row["total"])) for row in published]
    yield [
        "`openers --game classic --top 10 --no-book`",
        f"the published ten; {result.wall_seconds:.0f} s, {result.peak_megabytes:.0f} MB",
    ]


def measure_pairs() -> Iterator[list[str]]:
    """Yield table rows for finding the best two fixed opening words, on Alex Selby's lists."""
    classic = wordsieve.Game.classic()
    answers = [word for word in classic.answers if word not in REMOVED_BY_THE_NYT]
    game = wordsieve.Game.from_words(classic.guesses, answers)
    for first_words in ([], ["crane"], ["fuzzy"]):
        began = time.perf_counter()
        ranking = wordsieve.openers(first_words, game, pairs=True, top=1 if first_words else 3)
        seconds = time.perf_counter() - began
        line = " ".join(["openers --pairs", *first_words])
        best = "; ".join(f"{pair.word.upper()} {pair.total:,}" for pair in ranking.openers)
        status = "proved" if ranking.proved else "unproved"
        yield [f"`{line}`, Selby's lists", f"{best}; {status}, {seconds:.1f} s"]


def measure_absurdle() -> Iterator[list[str]]:
    """Yield a table row for proving Absurdle's best opener without the opening book."""
    line = "suggest --game absurdle --exact --no-book"
    result = run_process([*WORDSIEVE_COMMAND, *line.split(), "--json"])
    advice = "{guess}, {expected:g} guesses, proved: {proved}".format(**json.loads(result.output))
    yield [f"`{line}`", f"{advice}; {result.wall_seconds:.1f} s"]


def measure_single_openers() -> Iterator[list[str]]:
    """Yield table rows with the mean time to find one opener's exact total, from a sample."""
    wordlebot = wordsieve.Game.from_files(*wordlebot_lists())
    for name, game in (("classic", wordsieve.Game.classic()), ("wordlebot", wordlebot)):
        sample = sorted(game.guesses)[250::500]
        began = time.process_time()
        wordsieve.openers(sample, game, book=False)
        seconds_each = (time.process_time() - began) / len(sample)
        hours_for_all = seconds_each * len(game.guesses) / 3600
        yield [
            f"one opener, {name} lists (mean of {len(sample)})",
            f"{seconds_each:.1f} CPU-seconds; {hours_for_all:.0f} CPU-hours for all",
        ]


if __name__ == "__main__":
    rows = chain(measure_top_ten(), measure_pairs(), measure_absurdle(), measure_single_openers())
    print_table(["job", "result"], rows)
