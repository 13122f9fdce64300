"""This module finds the lemmas that prove a lower bound, a turn at a time. See docs/proofs.md."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.cost import Cost
from wordsieve.engine.interface import BOUND, GUESS, KEY_0, KEY_1, LOSS, PARENT, ROW, Array, Lemmas
from wordsieve.engine.position_tables import PositionTables
from wordsieve.errors import LimitError
from wordsieve.game import limits
from wordsieve.game.game import Position

_ROOT_SHARDS = 128
"""The first guesses of a proof are divided into this many jobs, for threads to share."""
_LEMMAS_PER_JOB = 32
"""After a proof's first turn, a thread takes this many lemmas at a time."""


class Lemma(NamedTuple):
    """A lemma says that the position after a guess and its reply costs at least `bound`."""

    parent: int
    """This is the number of the lemma for the position before.

    The start is 0, and lemmas count from 1.
    """
    guess: str
    answer: str
    """This candidate identifies the reply, which is the one that it would give to the guess."""
    bound: int
    """This lower bound is the weighted sum of guesses, plus `LOSS` for each unit of weight lost."""


def lemmas_for(
    position: Position, size: int, weighted: bool, least: Cost, budget: Budget
) -> Iterator[Lemma]:
    """Yield lemmas which prove that no plan for the `size` likeliest words costs less than `least`.

    The budget must have no limit.
    """
    # The checker tries every guess, so none is pruned. A new memo holds only what the proof needs.
    tables = PositionTables(position, size, weighted, drops_dominated=False)
    if not tables.prepare(budget, tables):
        budget.check_stop()
        raise tables.too_large_error()
    routes = np.empty((1, 0), np.int64)
    bounds = np.array([least.lost * LOSS + least.guesses])
    budget.report("screening")
    tables.screen(arrays.legal_guesses(position), int(bounds[0]), budget)
    guesses = position.game.guesses
    answers = position.words_left
    earlier_count = 0
    while len(bounds):
        reasons = _next_turn_lemmas(
            tables, routes, bounds, budget, limits.LEMMAS - earlier_count - len(bounds)
        )
        for parent, guess, row, bound in reasons[:, [PARENT, GUESS, ROW, BOUND]].tolist():
            yield Lemma(earlier_count + parent, guesses[guess], answers[row], bound)
        earlier_count += len(bounds)
        routes = np.hstack([routes[reasons[:, PARENT]], reasons[:, [GUESS, ROW]]])
        routes = np.ascontiguousarray(routes)
        bounds = reasons[:, BOUND].copy()


def _next_turn_lemmas(
    tables: PositionTables, routes: Array, bounds: Array, budget: Budget, max_count: int
) -> Array:
    """Return the next turn's lemmas, which prove those of this turn, in order of their parents."""
    turn = routes.shape[1] // 2 + 1
    found = list[Array]()
    shard_count = _ROOT_SHARDS if turn == 1 else 1

    def justify(job: tuple[int, int], worker_budget: Budget) -> None:
        """Find the reasons for one job's lemmas and shard of guesses, and add them to `found`."""
        start, shard = job
        chunk = slice(start, start + _LEMMAS_PER_JOB)
        reasons = tables.reasons(
            Lemmas(routes[chunk], bounds[chunk], shard, shard_count), worker_budget
        )
        reasons[:, PARENT] += start
        found.append(_strongest_per_position(reasons))

    def watch() -> None:
        """Merge duplicate reasons if there are many, and raise an error if too many remain."""
        if sum(map(len, found)) > 2 * max_count:
            merged = _strongest_per_position(
                np.concatenate([found.pop() for _ in range(len(found))])
            )
            _require_room(merged, max_count)
            found.append(merged)

    jobs = [
        (start, shard)
        for start in range(0, len(bounds), _LEMMAS_PER_JOB)
        for shard in range(shard_count)
    ]
    budget.each(justify, jobs, f"ruling out guess {turn}", watch)
    reasons = _strongest_per_position(np.concatenate(found))
    _require_room(reasons, max_count)
    return reasons[np.lexsort(reasons[:, [ROW, GUESS, PARENT]].T)]


def _strongest_per_position(reasons: Array) -> Array:
    """Return only the reason with the highest bound for each position."""
    reasons = reasons[np.lexsort([-reasons[:, BOUND], reasons[:, KEY_1], reasons[:, KEY_0]])]
    is_new = np.ones(len(reasons), bool)
    is_new[1:] = (reasons[1:, [KEY_0, KEY_1]] != reasons[:-1, [KEY_0, KEY_1]]).any(axis=1)
    return reasons[is_new]


def _require_room(reasons: Array, max_count: int) -> None:
    """Raise an error if there are more than `max_count` reasons, which is too many for a proof."""
    if len(reasons) > max_count:
        raise LimitError(
            f"The proof would be past the limit of {limits.LEMMAS:,} lemmas. Add a clue."
        )
