"""How does this install compare with another, such as one of commit f84c836, in the same run?"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from common import print_table, reference, run

TREE = """
import sys, time, wordsieve
game = wordsieve.Game.from_files(*sys.argv[1:3], mode=sys.argv[3])
wordsieve.tree(game.start().after("tarse=yy..y"))
began = time.process_time()
total = wordsieve.tree(game, opener="tarse", jobs=1).total
print([total, time.process_time() - began])
"""
AVX2 = "+avx,+avx2,+bmi,+bmi2,+fma,+lzcnt,+movbe,+popcnt,+sse4.2"


def rows(other: str) -> Iterator[list[str]]:
    def compare(name: str, measure: object, times: int = 7) -> list[str]:
        pairs = [(measure(sys.executable), measure(other)) for _ in range(times)]  # in turn
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        return [name, f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}"]

    def command(line: str) -> object:
        return lambda python: run([python, "-m", "wordsieve", *line.split()]).wall

    def tree(mode: str) -> object:
        lists = reference("lists/nyt-guesses.txt"), reference("lists/wordlebot-answers.txt")
        return lambda python: json.loads(
            subprocess.check_output([python, "-c", TREE, *lists, mode])
        )[1]

    for name in ("first", "second"):
        yield compare(f"{name} `suggest crane=..y.g`", command("suggest crane=..y.g"), times=1)
    for line in ("suggest --game classic salet=..y.g", "filter crane=..y.g", "suggest"):
        yield compare(f"`{line}`", command(line))
    avx2 = {"WORDSIEVE_CPU": "x86-64-v3", "NUMBA_CPU_NAME": "x86-64-v3", "NUMBA_CPU_FEATURES": AVX2}
    for name, variables in (("this CPU's best", {}), ("AVX2", avx2)):
        os.environ.update(variables)
        for mode in ("normal", "hard"):
            yield compare(f"search for the TARSE tree, {mode}, {name}", tree(mode), times=3)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="PYTHON", help="a Python that has the other install")
    with tempfile.TemporaryDirectory() as cache:
        os.environ["WORDSIEVE_CACHE"] = cache  # as just after installing
        print_table(["seconds for", "ours", "other", "ratio"], rows(parser.parse_args().other))
