"""The engine's C interface, declared once. Both of its sides follow from these annotations.

The library has one function, `int32 wordsieve_run(int32 job, int64 *slots)`. A job is a place in
`JOBS`. Its arguments are laid out in the slots in order: an integer takes one, an array its address
and then its shape, and a tuple those of its fields. The result comes back in the first slot, and
the function returns 0 unless an arena was full.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.cost import EVERY as EVERY

Array: TypeAlias = NDArray[Any]
Bytes: TypeAlias = Annotated[Array, np.uint8, 1]
"""An array's annotation gives the type of its items, and its number of dimensions."""
Letters: TypeAlias = Annotated[Array, np.uint16, 1]
Indices: TypeAlias = Annotated[Array, np.uint32, 1]
Numbers: TypeAlias = Annotated[Array, np.int64, 1]

LANES = 64
"""Kernels work on this many words at once."""
LINE = 8
"""A cache line holds this many numbers. Arenas and memos start on one."""
SLOTS = 1 << 16
"""Patterns of up to eight letters index the slots directly; longer ones are hashed."""
LOSS = 1 << 34
"""What losing adds to a word's cost, for each unit of its weight.

It exceeds any sum of weighted guesses, so the least cost is the least weight lost and, among
equals, the fewest guesses. A cost below LOSS means that every candidate is found in time.
"""
INFINITE = 1 << 62
UNTIL_WON = EVERY - 1
"""The breadth of a search that tries every guess, but settles for the first sure win."""
NORMAL, HARD, STRICT = range(3)
COLOURS, COUNTS, TABLED = range(3)
"""How replies are worked out. Any rule can be tabled, and the other two are quicker ways."""
UNNUMBERED = 255
COLUMN_BITS = 20
"""A move is `bound << COLUMN_BITS | column`, so that moves sort by their bounds."""


class Lexicon(NamedTuple):
    """A game's words. The engine knows a word by its row here."""

    letters: Annotated[Array, np.uint16, 2]
    """[word, place]: the letter, numbered from 0."""
    copies: Annotated[Array, np.uint8, 2]
    """[word, place]: which copy of its letter this tile is, counted from 1."""
    questions: Annotated[Array, np.uint32, 2]
    """[word, bit of a pattern]: the number of the question, below 2 * length * alphabet."""
    alphabet: int
    rule: int
    replies: Annotated[Array, np.uint16, 2]
    """If tabled, [guess, candidate]. Each word then has one "letter": its column here."""


class Lessons(NamedTuple):
    """Positions that one thread has found to lose."""

    learnt: Numbers
    """One count."""
    holders: Bytes
    """[block of 64 lessons, row of the first table, lesson]: 1 if it has that candidate."""
    needs: Bytes
    """A lesson says nothing of a set that shares only so many candidates. Then 64 spare bytes."""
    facts: Annotated[Array, np.int64, 2]


class Context(NamedTuple):
    """One thread's view of a search."""

    lexicon: Lexicon
    mode: int
    breadth: int
    """How many guesses to try in each position. Costs are exact only if that is all of them."""
    memo: Numbers
    """Shared by the threads."""
    lessons: Lessons
    stop: Numbers
    """Shared: one flag, which Python raises at the time limit or on Ctrl-C."""
    fuel: Numbers
    """The work still allowed, for limits that must repeat exactly; and the positions searched."""
    arena: Numbers
    room: int
    """How far tables may fill the arena. The rest is enough for everything else."""
    narrow_at: int
    """Narrow when the guesses to try, times the work of splitting by one, come to more."""
    crowd_at: int
    """Sweep groups together when they hold each of a position's candidates this many times."""
    share_at: int
    """A group with less weight behind each unit of its leaders is cheap enough to cost exactly."""
    slots: Numbers
    swaps: Annotated[Array, np.uint32, 2]
    """[swap, word]: what it becomes, for the swaps that keep the legal guesses. Mostly none."""


class Table(NamedTuple):
    """How each guess (a column) groups some candidates (the rows)."""

    words: Indices
    """The columns' words: first the candidates, heaviest first, so that row i is also column i."""
    weights: Numbers
    origins: Indices
    """Each row's place in the search's first table."""
    keys: Numbers
    """Two random numbers a row. Their sums over a set of rows identify the set."""
    tiles: Letters
    """The columns' letters, laid out for the scorer."""
    cells: Bytes
    """[block of 64 columns, row, column]: the row's group, from 0. UNNUMBERED past 255 groups."""
    leaders: Numbers
    """For each column, what its groups' leaders weigh."""
    ceilings: Numbers
    """For each block, the most of those."""
    coarse: Bytes
    """One flag: whether any cell is UNNUMBERED."""


class Node(NamedTuple):
    """A position within a table."""

    members: Indices
    """The rows that are still candidates, in order."""
    legal: Numbers
    """For each block, a bit for each column that may be guessed."""
    turns: int
    rules: int
    """A hash of what hard or strict mode now demands."""


class Paths(NamedTuple):
    guesses: Annotated[Array, np.int64, 2]
    """[candidate, turns left]: the guess made, where the game gets that far."""
    rows: Indices
    """For each word, its row in `guesses`."""


class Lemmas(NamedTuple):
    """Positions that are known to cost at least so much. All are as many guesses from the root."""

    routes: Annotated[Array, np.int64, 2]
    """For each, turn by turn: the guess, and the row of a candidate that its colours leave."""
    bounds: Numbers
    share: int
    shares: int
    """Of each lemma's guesses, only this one of so many shares is wanted."""


REASON = PARENT, GUESS, ROW, BOUND, KEY, MORE_KEY = range(6)
"""The columns of a reason: a lemma about a group after a guess, and that position's key."""


class Survey(NamedTuple):
    """An entry for each guess."""

    entropy: Annotated[Array, np.float64, 1]
    """The expected information, in bits."""
    largest: Numbers
    """The weight of the heaviest group."""
    groups: Numbers
    leaders: Numbers
    """The weight of each group's heaviest word, summed: what the next guess can win at best."""
    first: Numbers
    """The weight of the first candidate's group."""


class Surveyed(NamedTuple):
    candidates: Indices
    """Heaviest first."""
    weights: Numbers
    guesses: Indices
    arena: Numbers
    slots: Numbers


class Kernels(Protocol):
    """What Python may ask for. `kernels/entries.py` has a kernel of each name."""

    def prune(self, context: Context, words: Indices, candidates: int) -> int:
        """Move the guesses that none dominates to the front of `words`, and count them."""

    def fill(self, context: Context, table: Table, root: Node) -> int:
        """Complete a table whose words and weights are set, and its root."""

    def name_alike(self, context: Context, table: Table, node: Node, names: Indices) -> int:
        """Name each word by the first that costs the same by symmetry, or return 0 if none does."""

    def screen(self, context: Context, table: Table, root: Node, moves: Numbers, limit: int) -> int:
        """Raise the bounds of many moves towards `limit`, more cheaply than one at a time."""

    def try_guesses(
        self, context: Context, table: Table, root: Node, guesses: Indices, costs: Numbers
    ) -> int:
        """Replace each limit in `costs` with that guess's result, and count those finished.

        Returns after the first guess that beats its limit, so that the caller can lower the others.
        """

    def pair_leaders(
        self, context: Context, table: Table, root: Node, first: int, leaders: Indices
    ) -> int:
        """Add to each column the weight of its leaders, if it is played after `first`."""

    def try_pairs(
        self,
        context: Context,
        table: Table,
        root: Node,
        first: int,
        seconds: Indices,
        costs: Numbers,
    ) -> int:
        """As `try_guesses`, for words that are played after `first` whatever its colours."""

    def unfold(self, context: Context, table: Table, node: Node, paths: Paths, guess: int) -> int:
        """Record `guess`, or for -1 a best one, and a best guess for each position that follows."""

    def justify(
        self,
        context: Context,
        table: Table,
        root: Node,
        lemmas: Lemmas,
        reasons: Annotated[Array, np.int64, 2],
    ) -> int:
        """Write the reasons for the lemmas while there is room, and count them. -1 if one fails."""

    def survey(self, lexicon: Lexicon, given: Surveyed, out: Survey) -> int:
        """Measure how each guess splits the candidates."""


JOBS: dict[str, Callable[..., int]] = {
    name: job for name, job in vars(Kernels).items() if not name.startswith("_")
}
