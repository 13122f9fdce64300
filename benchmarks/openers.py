"""How long does ranking openers take, and what does one opener cost?"""

import json
import time
from collections.abc import Iterator

from common import WORDSIEVE, print_table, reference, reference_rows, run

import wordsieve


def pairs() -> Iterator[list[str]]:
    """On Alex Selby's lists: the classic ones, less the six answers that the NYT took out."""
    classic, gone = wordsieve.Game.classic(), {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    game = wordsieve.Game.from_words(classic.guesses, [w for w in classic.answers if w not in gone])
    for given in ([], ["crane"], ["fuzzy"]):
        began = time.perf_counter()
        ranking = wordsieve.openers(given, game, pairs=True, top=1 if given else 3)
        found = "; ".join(f"{o.word.upper()} {o.total:,}" for o in ranking.openers)
        took = f"{'proved' if ranking.proved else 'unproved'}, {time.perf_counter() - began:.1f} s"
        yield [f"`{' '.join(['openers --pairs', *given])}`, Selby's lists", f"{found}; {took}"]


def absurdle() -> Iterator[list[str]]:
    line = "suggest --game absurdle --exact --no-book"
    done = run([*WORDSIEVE, *line.split(), "--json"])
    found = "{guess}, {expected:g} guesses, proved: {proved}".format(**json.loads(done.output))
    yield [f"`{line}`", f"{found}; {done.wall:.1f} s"]


def rows() -> Iterator[list[str]]:
    ranked = run([*WORDSIEVE, "openers", "--game", "classic", "--top", 10, "--json"])
    found = [(opener["word"], opener["total"]) for opener in json.loads(ranked.output)["openers"]]
    assert found == [
        (row["opener"], int(row["total"])) for row in reference_rows("opener-totals.tsv")[:10]
    ]
    yield [
        "`openers --game classic --top 10`",
        f"the published ten; {ranked.wall:.0f} s, {ranked.megabytes:.0f} MB",
    ]
    yield from pairs()
    yield from absurdle()
    wordlebot = wordsieve.Game.from_files(
        reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")
    )
    for name, game in (("classic", wordsieve.Game.classic()), ("wordlebot", wordlebot)):
        sample, began = sorted(game.guesses)[250::500], time.process_time()
        wordsieve.openers(sample, game)
        each = (time.process_time() - began) / len(sample)
        yield [
            f"one opener, {name} lists (mean of {len(sample)})",
            f"{each:.1f} CPU-seconds; {each * len(game.guesses) / 3600:.0f} CPU-hours for all",
        ]


if __name__ == "__main__":
    print_table(["job", "result"], rows())
