"""This module renders trees, proofs and the results of checking them."""

import math
import shlex

from wordsieve.errors import PathLike
from wordsieve.game.phrases import counted
from wordsieve.render.blocks import Blocks
from wordsieve.solver.proofs.prove import Proof
from wordsieve.solver.proofs.verify import Verification
from wordsieve.solver.trees.tree import Tree


def render_tree_summary(result: Tree) -> Blocks:
    """Yield one line with a decision tree's first guess and its total, mean and worst scores."""
    figures = [] if result.total is None else [f"total {result.total:,}"]
    figures.append(f"mean {result.mean:.4f}")
    if result.worst is not None:
        figures.append(f"worst {result.worst}")
    line = f"{result.spelling.capitals(result.guess)}: {', '.join(figures)}. {result.claim}."
    yield line if result.exact else f"{line} More time may improve it."


def render_proof(result: Proof, path: PathLike) -> Blocks:
    """Yield a summary of what a proof shows, and the command that verifies the file at `path`."""
    guess = result.spelling.capitals(result.guess)
    answers = counted(result.answers, "answer")
    # A total in which each answer counts by its weight would mean nothing to a reader.
    is_plain_total = math.isclose(result.total, result.mean * result.answers)
    total = f"total {result.total:,}, " if is_plain_total else ""
    yield f"{guess}: {total}mean {result.mean:.4f}. {result.claim}."
    yield f"The proof is for {answers}. Check it with: wordsieve verify {shlex.quote(str(path))}"


def render_verification(result: Verification) -> Blocks:
    """Yield one line that says whether a checked proof or decision tree is valid."""
    if result.claim:
        yield result.claim
    elif result.valid:
        answers = counted(result.answers, "answer")
        yield f"Valid: {answers}, total {result.total:,}, worst {result.worst}."
    else:
        yield f"Invalid. {result.problem}"
