"""Break each pruning step in a copy of the source, and check that the brute-force tests notice.

python tools/break_search.py [STEP...]. Each step takes a compilation, so about a minute.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
BREAKS = {
    "leader-bound": ("sweep", "3 * total - leaders - own +", "3 * total - leaders +"),
    "pairwise-sweep": ("sweep", "in members[:index]:", "in members[: index + (index == 9)]:"),
    "marking-sweep": ("sweep", "range(0, 256, 32)", "range(0, 256, 64)"),
    "unknown-groups": ("sweep", "    return leaders + doubtful", "    return leaders"),
    "block-ceilings": ("sweep", "ceilings[block] + slack <= beat", "ceilings[block] <= 2 * beat"),
    "later-blocks": ("sweep", "step in range(len(node.legal))", "step in range(1)"),
    "group-ceiling": ("groups", "leader, ceiling), 0", "leader, ceiling // 2), 0"),
    "bound-attained": ("sweep", "LANES]] > 2:", "LANES]] > 3:"),
    "dominance": (
        "dominance",
        "question in asked:\n            common",
        "question in asked[1:]:\n            common",
    ),
    "dominance-hard": ("dominance", "context.mode == HARD", "False"),
    "dominance-strict": ("dominance", "if context.mode == STRICT", "if False"),
    "dominance-counts": ("dominance", " or lexicon.rule == COUNTS", ""),
    "dominance-tabled": ("dominance", " or context.lexicon.rule == TABLED", ""),
    "symmetry-weights": ("symmetry", "]]] != table.weights[row]:", "]]] == 0:"),
    "symmetry-moves": ("symmetry", "name == names[tried]", "name % 3 != 0"),
    "narrowing": ("table", "others[block] = bits", "others[block] = bits * (block == 0)"),
    "stages": ("groups", "rise, known.exact", "rise, known.cost > 0"),
    "legal-blocks": ("groups", "table.tiles, block, binding", "table.tiles, 0, binding"),
    "families": ("families", "node.legal, node.turns,", "node.legal, max(2, node.turns - 1),"),
    "memo-turns": ("memo", "-min(turns, size)", "-1"),
    "memo-breadth": ("search", "(context.breadth < EVERY), key[1]", "0, key[1]"),
    "memo-rules": ("memo", " + rules", ""),
    "crowd-candidates": ("crowd", "if column < levels.ends[level]", "if column < 0"),
    "crowd-groups": ("crowd", "count_up(terms, groups + 1,", "count_up(terms, groups - 1,"),
    "crowd-demands": ("crowd", "place, count + 1)", "place, 2 * count + 1)"),
    "crowd-levels": ("crowd", "if added > allowed:", "units //= 2\n        if added > allowed:"),
    "crowd-units": ("screening", "[place] * levels.unit", "[place] * ((levels.unit + 1) // 2)"),
    "shares": (  # a group that rises by its share is taken to refute the guess
        "search",
        "ceiling, limit - cost)\n",
        "ceiling, limit - cost)\n                    limit = cost - before + wanted\n",
    ),
    "hopeful-moves": ("search", "count += _is_hopeful(", "count += 1 - _is_hopeful("),
    "screening": ("screening", "min(cost, limit)", "min(cost + 9, limit)"),
    "supersets-weights": ("supersets", " * weights[members[start]]", ""),
    "supersets-hard": ("supersets", " & group.legal[block]", ""),
    "lessons-weights": ("lessons", " * fact[_HEAVIEST]", ""),
    "lessons-hard": ("lessons", "if not found & group.pattern", "if False"),
    "lessons-strict": ("lessons", "context.mode == STRICT or ", ""),
    "lessons-turns": ("lessons", "context.breadth << 8 | turns", "context.breadth << 8"),
    "lessons-breadth": ("lessons", "context.breadth << 8 | turns", "turns"),
    "until-won": ("search", "(LOSS - 1) * (context", "2 * LOSS * (context"),
}


@contextmanager
def changed(name: str, old: str, new: str) -> Iterator[Path]:
    """A copy of the project, with one change to a kernel."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "site", "dist", "build"))
        if (PROJECT / "build" / "zig").exists():  # the linker's cache
            shutil.copytree(PROJECT / "build" / "zig", copy / "build" / "zig")
        path = copy / "src" / "wordsieve" / "engine" / "kernels" / f"{name}.py"
        assert old in path.read_text("utf-8"), f"{name}.py has no {old!r}"
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
        yield copy


def is_noticed(name: str, old: str, new: str) -> bool:
    with changed(name, old, new) as copy:
        command = [sys.executable, "-m", "pytest", "-x", "tests/engine/test_search.py"]
        environment = os.environ | {"PYTHONPATH": str(copy / "src")}
        ran = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
        return ran.returncode == 1 and "could not be rebuilt" not in ran.stdout


if __name__ == "__main__":
    missed = 0
    for step in sys.argv[1:] or BREAKS:
        missed += not (noticed := is_noticed(*BREAKS[step]))
        print(step, "is noticed" if noticed else "IS NOT NOTICED", flush=True)
    sys.exit(bool(missed))
