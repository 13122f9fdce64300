"""What does each step of the search buy? Each is left out of a copy, which then runs a few jobs.

python benchmarks/steps.py [STEP...]. A step takes a compilation, and so a minute or two.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from common import PAST_ANSWERS, print_table, run
from workloads import DAY, LISTS

import wordsieve
from wordsieve import Game, engine
from wordsieve.solver import coverage

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from break_search import changed

PATIENCE = 4
"""A job is given up after so many times its usual length."""
NEVER = "context.mode < 0"
WITHOUT = {
    "pairwise": ("sweep", "FEW = 14", "FEW = 0"),
    "ceilings": ("table", "max(earlier, table.leaders[column])", "1 << 30"),
    "attained": ("sweep", "node.turns == 2 or _leaves", f"node.turns == 2 or {NEVER} and _leaves"),
    "dominance": ("dominance", "if context.mode == STRICT or", f"if not {NEVER} or"),
    "symmetry": ("search", "if len(context.swaps):", f"if {NEVER}:"),
    "narrowing": ("search", "and node.turns > 3", f"and {NEVER}"),
    "stages": ("groups", "if cost < limit and not group.swept:", f"if {NEVER}:"),
    "crowds": ("screening", "if table.coarse[0] or", f"if not {NEVER} or"),
    "kinship": ("screening", "kinship << _KEY_BITS | ", ""),
    "shares": ("search", "is_shared in (True, False)", "is_shared in (False,)"),
    "supersets": ("supersets", "if context.mode == STRICT or", f"if not {NEVER} or"),
    "lessons": ("lessons", "if context.mode == STRICT or", f"if not {NEVER} or"),
    "families": ("search", "if limit >= LOSS > known.cost:", f"if {NEVER}:"),
}


def tree(game: Game, opener: str, stop: threading.Event) -> None:
    wordsieve.tree(game, opener=opener, jobs=1, book=False, stop=stop)


def best(game: Game, clue: str, stop: threading.Event) -> None:
    position = game.start().after(clue)
    engine.Search(position, coverage.stages(position)[0]).find_best(engine.Budget(stop=stop))


def cost(game: Game, opener: str, stop: threading.Event) -> None:
    """Exactly, or until it is seen to be no less than that of LANTS on all words."""
    search, budget = engine.Search(game.start(), len(game.answers)), engine.Budget(stop=stop)
    search.compare(budget, 1, (opener,), engine.Cost(0, 61_190))


def seconds(limits: dict[str, float]) -> dict[str, float]:
    """The CPU time of each job, in this process."""
    normal, hard = Game.from_files(*LISTS), Game.from_files(*LISTS, mode="hard")
    jobs = {
        "TARSE": (tree, normal, "tarse"),
        "hard TARSE": (tree, hard, "tarse"),
        "hard SLANT": (tree, hard, "slant"),
        "classic": (best, Game.classic(), "fuzzy=....."),
        "NYT": (best, Game.nyt(history=PAST_ANSWERS, date=DAY), "fuzzy=....."),
        "all words": (cost, Game.named("all"), "varas"),
        "Nerdle": (cost, Game.named("nerdle"), "54-36=18"),
        "Mastermind": (tree, Game.named("mastermind"), "1123"),
    }
    wordsieve.suggest(normal.start().after("crane=..y.g"))  # which builds the engine
    times = {}
    for name, (job, game, word) in jobs.items():
        stop, began = threading.Event(), time.process_time()
        (timer := threading.Timer(limits.get(name, 600), stop.set)).start()
        with suppress(wordsieve.WordsieveError):
            job(game, word, stop)
        timer.cancel()
        times[name] = float("inf") if stop.is_set() else time.process_time() - began
    return times


def rows(steps: list[str], usual: dict[str, float]) -> Iterator[list[str]]:
    yield ["CPU-seconds with every step", *(f"{each:.1f}" for each in usual.values())]
    limits = json.dumps({name: PATIENCE * each for name, each in usual.items()})
    for step in steps:
        with changed(*WITHOUT[step]) as copy:
            os.environ["PYTHONPATH"] = str(copy / "src")
            times = json.loads(run([sys.executable, __file__, "--limits", limits]).output)
        ratios = (times[name] / usual[name] for name in usual)
        yield [step, *(f"{r:.1f}" if r < PATIENCE else f"over {PATIENCE}" for r in ratios)]


if __name__ == "__main__":
    if sys.argv[1:2] == ["--limits"]:
        print(json.dumps(seconds(json.loads(sys.argv[2]))))
    else:
        baseline = seconds({})
        print_table(
            ["times as long without", *baseline], rows(sys.argv[1:] or [*WITHOUT], baseline)
        )
