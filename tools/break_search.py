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
    "bit-mask-sweep": ("sweep", "range(0, 256, 32)", "range(0, 256, 64)"),
    "unknown-groups": ("sweep", "group - first < width", "group >= first"),
    "early-exit": ("sweep", "leaders > max(to_beat, 0)", "leaders < max(to_beat, 0)"),
    "block-ceilings": (
        "sweep",
        "ceilings[block] + slack <= to_beat",
        "ceilings[block] <= 2 * to_beat",
    ),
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
    "symmetry-moves": (
        "symmetry",
        "representative == representatives[tried]",
        "representative % 3 != 0",
    ),
    "narrowing": ("table", "others[block] = bits", "others[block] = bits * (block == 0)"),
    "staged-bounds": ("groups", "group.exact = known.exact", "group.exact = known.cost > 0"),
    "legal-blocks": ("groups", "table.tiles, block, binding", "table.tiles, 0, binding"),
    "families": ("families", "node.legal, node.turns,", "node.legal, max(2, node.turns - 1),"),
    "memo-turns": ("memo", "-min(turns, size)", "-1"),
    "memo-breadth": ("search", "(context.breadth < EVERY), key[1]", "0, key[1]"),
    "memo-demands": ("memo", " + demands_hash", ""),
    "batch-candidates": ("batch", "if column < levels.ends[level]", "if column < 0"),
    "batch-groups": (
        "batch",
        "sum_bit_vectors(terms, groups + 1,",
        "sum_bit_vectors(terms, groups - 1,",
    ),
    "batch-demands": ("batch", "place, count + 1)", "place, 2 * count + 1)"),
    "batch-levels": ("batch", "if added > allowed:", "units //= 2\n        if added > allowed:"),
    "batch-units": ("screening", "[place] * levels.unit", "[place] * ((levels.unit + 1) // 2)"),
    "partial-limits": (  # a group that reaches its partial limit is taken to refute the guess
        "search",
        "group_limit = old_bound + rise\n",
        "group_limit = old_bound + rise\n                    limit = cost + rise\n",
    ),
    "viable-moves": ("search", "count += _is_viable(", "count += 1 - _is_viable("),
    "screening": ("screening", "min(cost, limit)", "min(cost + 9, limit)"),
    "supersets-weights": ("supersets", " * weights[members[start]]", ""),
    "supersets-hard": ("supersets", " & group.legal[block]", ""),
    "known-losses-weights": ("known_losses", " * record[_HEAVIEST]", ""),
    "known-losses-hard": ("known_losses", "if not found & group.pattern", "if False"),
    "known-losses-strict": ("known_losses", "context.mode == STRICT or ", ""),
    "known-losses-turns": ("known_losses", "context.breadth << 8 | turns", "context.breadth << 8"),
    "known-losses-breadth": ("known_losses", "context.breadth << 8 | turns", "turns"),
    "until-won": ("search", "(LOSS - 1) * (context", "2 * LOSS * (context"),
}
"""Each entry breaks one pruning step.

It gives a kernel file, some of its text, and a replacement.
"""


@contextmanager
def changed(name: str, old: str, new: str) -> Iterator[Path]:
    """Provide a temporary copy of the project, with `old` replaced by `new` in one kernel file."""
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
    """Return whether the brute-force tests fail once `new` replaces `old` in a kernel file."""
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
