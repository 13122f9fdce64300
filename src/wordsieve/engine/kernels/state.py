"""What the search's kernels pass to each other."""

from typing import NamedTuple

from wordsieve.engine.kernels.jit import Array, inline
from wordsieve.engine.kernels.patterns import Lexicon

LOSS = 1 << 34
"""What losing adds to a word's cost, for each unit of its weight.

It exceeds any sum of weighted guesses, so the least cost is the least weight lost and, among
equals, the fewest guesses. A cost below LOSS means that every candidate is found in time.
"""
INFINITE = 1 << 62
NORMAL, HARD, STRICT = range(3)


class Context(NamedTuple):
    """One thread's view of a search."""

    lexicon: Lexicon
    mode: int
    breadth: int
    """How many guesses to try in each position. Costs are exact only if that is all of them."""
    memo: Array
    """Shared by the threads."""
    stop: Array
    """Shared: one flag, which Python raises at the time limit or on Ctrl-C."""
    fuel: Array
    """The work still allowed, for limits that must repeat exactly; and the positions searched."""
    arena: Array
    room: int
    """How far tables may fill the arena. The rest is enough for everything else."""
    narrow_at: int
    """Narrow when the guesses to try, times the work of splitting by one, come to more."""
    slots: Array


class Table(NamedTuple):
    """How each guess (a column) groups some candidates (the rows)."""

    words: Array
    """The columns' words: first the candidates, heaviest first, so that row i is also column i."""
    weights: Array
    keys: Array
    """Two random numbers a row. Their sums over a set of rows identify the set."""
    tiles: Array
    """The columns' letters, laid out for the scorer."""
    cells: Array
    """[block of 64 columns, row, column]: the row's group, from 0. UNKNOWN past 255 groups."""
    ceilings: Array
    """For each block, the most that any of its columns' group leaders weigh."""
    coarse: Array
    """One flag: whether any cell is UNKNOWN."""


UNKNOWN = 255


class Node(NamedTuple):
    """A position within a table."""

    members: Array
    """The rows that are still candidates, in order."""
    legal: Array
    """For each block, a bit for each column that may be guessed."""
    turns: int
    rules: int
    """A hash of what hard or strict mode now demands."""


@inline
def stopped(context: Context) -> bool:
    return bool(context.stop[0] != 0 or context.fuel[0] < 0)


@inline
def weight_of(table: Table, members: Array) -> int:
    total = 0
    for row in members:
        total += table.weights[row]
    return total
