"""The lemmas that show a lower bound, found a turn at a time. docs/proofs.md has the argument."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.cost import Cost
from wordsieve.engine.interface import BOUND, GUESS, KEY, LOSS, MORE_KEY, PARENT, ROW, Array, Lemmas
from wordsieve.engine.solver import Solver
from wordsieve.errors import LimitError
from wordsieve.game import limits
from wordsieve.game.game import Position

_FIRST_SHARES, _BATCH = 128, 32
"""Threads take the first guesses in so many shares, and then so many lemmas at a time."""


class Lemma(NamedTuple):
    parent: int
    """The start is 0, and the lemmas count from 1."""
    guess: str
    answer: str
    """A word that is left."""
    bound: int
    """The guesses, plus `LOSS` for each unit of weight lost."""


def lemmas_for(
    position: Position, size: int, weighted: bool, least: Cost, budget: Budget
) -> Iterator[Lemma]:
    """That no plan for the `size` likeliest candidates costs less. The budget has no end."""
    # The checker tries every guess. And a new memo holds only what this proof has needed.
    solver = Solver(position, size, weighted, prunes=False)
    if not solver.prepare(budget, solver):
        budget.check_stop()
        raise solver.too_large()
    routes, bounds = np.empty((1, 0), np.int64), np.array([least.lost * LOSS + least.guesses])
    budget.report("screening")
    solver.screen(arrays.legal_guesses(position), int(bounds[0]), budget)
    guesses, answers, earlier = position.game.guesses, position.words_left, 0
    while len(bounds):
        reasons = _reasons(solver, routes, bounds, budget, limits.LEMMAS - earlier - len(bounds))
        for parent, guess, row, bound in reasons[:, [PARENT, GUESS, ROW, BOUND]].tolist():
            yield Lemma(earlier + parent, guesses[guess], answers[row], bound)
        earlier += len(bounds)
        routes = np.hstack([routes[reasons[:, PARENT]], reasons[:, [GUESS, ROW]]])
        routes, bounds = np.ascontiguousarray(routes), reasons[:, BOUND].copy()


def _reasons(solver: Solver, routes: Array, bounds: Array, budget: Budget, most: int) -> Array:
    """The next turn's lemmas, in order of their parents."""
    turn, found = routes.shape[1] // 2 + 1, list[Array]()
    shares = _FIRST_SHARES if turn == 1 else 1

    def justify(job: tuple[int, int], alone: Budget) -> None:
        start, share = job
        batch = slice(start, start + _BATCH)
        reasons = solver.reasons(Lemmas(routes[batch], bounds[batch], share, shares), alone)
        reasons[:, PARENT] += start
        found.append(_strongest(reasons))

    def watch() -> None:
        """Many of the reasons are the same, so they are merged before they are counted."""
        if sum(map(len, found)) > 2 * most:
            merged = _strongest(np.concatenate([found.pop() for _ in range(len(found))]))
            _require_room(merged, most)
            found.append(merged)

    jobs = [(start, share) for start in range(0, len(bounds), _BATCH) for share in range(shares)]
    budget.each(justify, jobs, f"ruling out guess {turn}", watch)
    reasons = _strongest(np.concatenate(found))
    _require_room(reasons, most)
    return reasons[np.lexsort(reasons[:, [ROW, GUESS, PARENT]].T)]


def _strongest(reasons: Array) -> Array:
    """One for each position."""
    reasons = reasons[np.lexsort([-reasons[:, BOUND], reasons[:, MORE_KEY], reasons[:, KEY]])]
    is_new = np.ones(len(reasons), bool)
    is_new[1:] = (reasons[1:, [KEY, MORE_KEY]] != reasons[:-1, [KEY, MORE_KEY]]).any(axis=1)
    return reasons[is_new]


def _require_room(reasons: Array, most: int) -> None:
    if len(reasons) > most:
        raise LimitError(
            f"The proof would be past the limit of {limits.LEMMAS:,} lemmas. Add a clue."
        )
