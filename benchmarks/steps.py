"""Measure how much time each step of the search saves, by disabling it in a copy of the project.

Run it as `python benchmarks/steps.py [STEP...]`. Each step needs the engine to be compiled again,
and so takes a minute or two.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from common import PAST_ANSWERS_FILE, PROJECT, print_table, run_process, wordlebot_lists
from workloads import NYT_DAY

import wordsieve
from wordsieve import Game, engine
from wordsieve.solver import coverage

sys.path.append(str(PROJECT / "tools"))
from break_search import changed

MAX_SLOWDOWN = 4
"""A job is stopped once it has run for this many times as long as it takes with every step."""

LANTS_COST = engine.Cost(lost=0, guesses=61_190)
"""This is the cost of the best strategy that opens with LANTS, when every word is an answer."""

FALSE = "context.mode < 0"
"""This condition is never true in a kernel, although the compiler cannot tell."""

EDITS_THAT_DISABLE = {
    "pairwise": ("sweep", "MAX_PAIRWISE = 14", "MAX_PAIRWISE = 0"),
    "ceilings": ("table", "max(earlier, table.leaders[column])", "1 << 30"),
    "attained": ("sweep", "node.turns == 2 or _leaves", f"node.turns == 2 or {FALSE} and _leaves"),
    "dominance": ("dominance", "if context.mode == STRICT or", f"if not {FALSE} or"),
    "symmetry": ("search", "if len(context.swaps):", f"if {FALSE}:"),
    "narrowing": ("search", "and node.turns > 3", f"and {FALSE}"),
    "staged-bounds": ("groups", "if cost < limit and not group.swept:", f"if {FALSE}:"),
    "batches": ("screening", "if table.coarse[0] or", f"if not {FALSE} or"),
    "sort-key": ("screening", "sort_key << _KEY_BITS | ", ""),
    "partial-limits": ("search", "is_partial in (True, False)", "is_partial in (False,)"),
    "supersets": ("supersets", "if context.mode == STRICT or", f"if not {FALSE} or"),
    "known-losses": ("known_losses", "if context.mode == STRICT or", f"if not {FALSE} or"),
    "families": ("search", "if limit >= LOSS > known.cost:", f"if {FALSE}:"),
}
"""Each step is disabled by one edit, given as a kernel's module, its old text and the new text."""


def build_tree(game: Game, opener: str, stop: threading.Event) -> None:
    """Build the optimal decision tree for an opener on one thread, unless `stop` is set first."""
    wordsieve.tree(game, opener=opener, jobs=1, book=False, stop=stop)


def find_best_guess(game: Game, clue: str, stop: threading.Event) -> None:
    """Search for the best guess after one clue, over the likely words, unless `stop` is set."""
    position = game.start().after(clue)
    likely = coverage.stages(position)[0]
    engine.Search(position, likely.size).find_best(engine.Budget(stop=stop))


def find_opener_cost(game: Game, opener: str, stop: threading.Event) -> None:
    """Search until an opener's total is known exactly, or is known to be at least `LANTS_COST`."""
    search = engine.Search(game.start(), len(game.answers))
    search.compare(engine.Budget(stop=stop), 1, (opener,), LANTS_COST)


def time_jobs(time_limits: dict[str, float]) -> dict[str, float]:
    """Run each job in this process, and return its CPU seconds, or infinity if it ran too long."""
    normal = Game.from_files(*wordlebot_lists())
    hard = Game.from_files(*wordlebot_lists(), mode="hard")
    jobs = {
        "TARSE": (build_tree, normal, "tarse"),
        "hard TARSE": (build_tree, hard, "tarse"),
        "hard SLANT": (build_tree, hard, "slant"),
        "hard AUDIO": (build_tree, hard, "audio"),
        "classic": (find_best_guess, Game.classic(), "fuzzy=....."),
        "NYT": (find_best_guess, Game.nyt(history=PAST_ANSWERS_FILE, date=NYT_DAY), "fuzzy=....."),
        "all words": (find_opener_cost, Game.named("all"), "varas"),
        "Nerdle": (find_opener_cost, Game.named("nerdle"), "54-36=18"),
        "Mastermind": (build_tree, Game.named("mastermind"), "1123"),
    }
    wordsieve.suggest(normal.start().after("crane=..y.g"))  # Build the engine before timing.
    times = {}
    for name, (job, game, opener_or_clue) in jobs.items():
        stop = threading.Event()
        began = time.process_time()
        timer = threading.Timer(time_limits.get(name, 600), stop.set)
        timer.start()
        with suppress(wordsieve.WordsieveError):
            job(game, opener_or_clue, stop)
        timer.cancel()
        times[name] = float("inf") if stop.is_set() else time.process_time() - began
    return times


def format_slowdown(ratio: float) -> str:
    """Return the table cell for a job that took `ratio` times as long as with every step."""
    return f"{ratio:.1f}" if ratio < MAX_SLOWDOWN else f"over {MAX_SLOWDOWN}"


def measure_steps(steps: list[str], baseline: dict[str, float]) -> Iterator[list[str]]:
    """Yield a table row for each step, with how many times slower each job is without that step."""
    yield ["CPU-seconds with every step", *(f"{seconds:.1f}" for seconds in baseline.values())]
    limits = json.dumps({name: MAX_SLOWDOWN * seconds for name, seconds in baseline.items()})
    for step in steps:
        with changed(*EDITS_THAT_DISABLE[step]) as copy:
            os.environ["PYTHONPATH"] = str(copy / "src")
            times = json.loads(run_process([sys.executable, __file__, "--limits", limits]).output)
        yield [step, *(format_slowdown(times[name] / baseline[name]) for name in baseline)]


if __name__ == "__main__":
    if sys.argv[1:2] == ["--limits"]:
        print(json.dumps(time_jobs(json.loads(sys.argv[2]))))
    else:
        usual_times = time_jobs({})
        chosen_steps = sys.argv[1:] or list(EDITS_THAT_DISABLE)
        print_table(
            ["times as long without", *usual_times], measure_steps(chosen_steps, usual_times)
        )
