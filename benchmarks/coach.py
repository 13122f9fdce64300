"""Measure the time to rate a batch of real turns, and to import and rate a journal of games."""

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import (
    WORDSIEVE_COMMAND,
    print_table,
    read_reference_table,
    reference_path,
    run_process,
    wordlebot_flags,
)


def later_turns_as_json() -> Iterator[str]:
    """Yield each turn of the real games, except their first, as a line for `rate --batch`."""
    for game in read_reference_table("real-games.tsv"):
        wrong_guesses = game["clues"].removesuffix(f"{game['answer']}=ggggg").split()
        clues = [*wrong_guesses, game["answer"]][:6]
        for turn in range(1, len(clues)):
            yield json.dumps({"clues": clues[:turn], "guess": clues[turn].partition("=")[0]})


def measure_batch_rating(folder: Path) -> list[str]:
    """Return a table row with the time and memory needed to rate 1,000 real turns exactly."""
    turns = list(later_turns_as_json())[:1000]
    path = folder / "turns.jsonl"
    path.write_text("\n".join(turns))
    result = run_process(
        [*WORDSIEVE_COMMAND, "rate", "--batch", path, "--exact", *wordlebot_flags()]
    )
    proved = sum(json.loads(line)["proved"] for line in result.output.splitlines())
    return [
        f"`rate --batch --exact`, {len(turns):,} later turns, wordlebot lists",
        f"{result.wall_seconds:.0f} s, {result.peak_megabytes:.0f} MB; {proved:,} proved",
    ]


def measure_journal(home: Path) -> list[str]:
    """Return a table row with the time to import and rate the real games, and then show them."""
    os.environ["WORDSIEVE_HOME"] = str(home)
    journal = [*WORDSIEVE_COMMAND, "journal"]
    importing = run_process([*journal, "import", reference_path("real-games.tsv")])
    first = run_process([*journal, "--json"])
    again = run_process(journal, times=5)
    (player,) = json.loads(first.output)["players"]
    first_seconds = importing.wall_seconds + first.wall_seconds
    return [
        f"`journal` of {player['games']} games, each on its day",
        f"{first_seconds:.0f} s, and then {again.wall_seconds:.2f} s; mean "
        f"{player['mean']:.2f}, the solver {player['solver_mean']:.2f}",
    ]


def measure_all() -> Iterator[list[str]]:
    """Yield one table row for the batch of ratings, and one for the journal."""
    with tempfile.TemporaryDirectory() as folder:
        yield measure_batch_rating(Path(folder))
        yield measure_journal(Path(folder, "home"))


if __name__ == "__main__":
    print_table(["job", "result"], measure_all())
