"""Measure exact searches of Mastermind, and of Bulls and Cows with --bulls."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from itertools import chain, permutations
from pathlib import Path

from common import WORDSIEVE_COMMAND, print_table, run_process


def time_exact_search(line: str, *arguments: object, times: int = 1) -> str:
    """Run an exact `tree` or `suggest` command, and return its guess, total and time as text."""
    command = [*WORDSIEVE_COMMAND, *line.split(), *arguments, "--no-book", "--json"]
    result = run_process(command, times)
    reply = json.loads(result.output)
    assert reply["exact" if line.startswith("tree") else "proved"]
    cost = f"{result.wall_seconds:.1f} s, {result.cpu_seconds:.1f} CPU-s"
    return f"{reply['guess']}, total {reply['total']:,}; {cost}"


def measure_mastermind() -> Iterator[list[str]]:
    """Yield a table row for each of three exact searches of Mastermind."""
    for line in ("tree --opener 1123", "tree --opener 1123 --turns 5", "suggest --exact"):
        yield [f"Mastermind, `{line}`", time_exact_search(f"{line} --game mastermind", times=3)]


def measure_bulls_and_cows() -> Iterator[list[str]]:
    """Yield a table row for building the optimal decision tree of Bulls and Cows."""
    with tempfile.TemporaryDirectory() as folder:
        codes = Path(folder, "codes.txt")
        codes.write_text("\n".join(map("".join, permutations("0123456789", 4))), "utf-8")
        line = "tree --feedback counts --turns 10 --opener 0123 --words"
        yield ["Bulls and Cows from 0123", time_exact_search(line, codes)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bulls", action="store_true", help="it takes a few minutes")
    rows = measure_mastermind()
    if parser.parse_args().bulls:
        rows = chain(rows, measure_bulls_and_cows())
    print_table(["job", "result"], rows)
