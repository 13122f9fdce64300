"""How long does it take to rate real turns in a batch, and to fill a journal?"""

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import WORDSIEVE, print_table, reference, reference_rows, run


def batch(folder: Path) -> list[str]:
    rows = reference_rows("real-games.tsv")
    games = [
        [*row["clues"].removesuffix(f"{row['answer']}=ggggg").split(), row["answer"]][:6]
        for row in rows
    ]
    turns = [
        json.dumps({"clues": clues[:row], "guess": clues[row].partition("=")[0]})
        for clues in games
        for row in range(1, len(clues))
    ][:1000]
    (path := folder / "turns.jsonl").write_text("\n".join(turns))
    lists = ["--words", reference("lists/nyt-guesses.txt")]
    lists += ["--answers", reference("lists/wordlebot-answers.txt")]
    done = run([*WORDSIEVE, "rate", "--batch", path, "--exact", *lists])
    proved = sum(json.loads(line)["proved"] for line in done.output.splitlines())
    job = f"`rate --batch --exact`, {len(turns):,} later turns, wordlebot lists"
    return [job, f"{done.wall:.0f} s, {done.megabytes:.0f} MB; {proved:,} proved"]


def journal(home: Path) -> list[str]:
    os.environ["WORDSIEVE_HOME"] = str(home)
    importing = run([*WORDSIEVE, "journal", "import", reference("real-games.tsv")])
    first, again = run([*WORDSIEVE, "journal", "--json"]), run([*WORDSIEVE, "journal"], times=5)
    (player,) = json.loads(first.output)["players"]
    return [
        f"`journal` of {player['games']} games, each on its day",
        f"{importing.wall + first.wall:.0f} s, and then {again.wall:.2f} s; mean "
        f"{player['mean']:.2f}, the solver {player['solver_mean']:.2f}",
    ]


def rows() -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        yield batch(Path(folder))
        yield journal(Path(folder, "home"))


if __name__ == "__main__":
    print_table(["job", "result"], rows())
