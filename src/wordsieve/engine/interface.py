"""This module declares the engine's C interface. Caller and callee both follow its annotations.

The library has one function, `int32 wordsieve_run(int32 job, int64 *slots)`. A job is an index
into `JOBS`. Its arguments are laid out in the slots in order: an integer takes one slot, an array
takes its address and then its shape, and a tuple takes the slots of its fields. The result comes
back in the first slot, and the function returns 0 unless an arena was full.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.cost import EVERY as EVERY

Array: TypeAlias = NDArray[Any]
Bytes: TypeAlias = Annotated[Array, np.uint8, 1]
"""This is a one-dimensional array of bytes. The annotations give item type and dimensions."""
Texts: TypeAlias = Annotated[Array, np.uint8, 2]
"""This array has an ASCII text in each row."""
Letters: TypeAlias = Annotated[Array, np.uint16, 1]
"""This is a one-dimensional array of 16-bit letter numbers."""
Indices: TypeAlias = Annotated[Array, np.uint32, 1]
"""This is a one-dimensional array of 32-bit indices, such as word numbers or table rows."""
Numbers: TypeAlias = Annotated[Array, np.int64, 1]
"""This is a one-dimensional array of 64-bit integers."""
Reals: TypeAlias = Annotated[Array, np.float64, 1]
"""This is a one-dimensional array of floating-point numbers."""

LANES = 64
"""The kernels' SIMD vectors have this many lanes, so they work on this many words at once."""
CACHE_LINE = 8
"""A CPU cache line holds this many 64-bit numbers. Arenas and memos are aligned to one."""
GROUP_SLOTS = 1 << 16
"""The hash table that groups words by their replies has at least this many slots.

The patterns of words of up to eight letters index the slots directly, and longer ones are hashed.
"""
LOSS = 1 << 34
"""Failing to find a word in time adds this to the cost, for each unit of the word's weight.

It exceeds any sum of weighted guesses, so the least cost is the least weight lost and, among
equals, the fewest guesses. A cost below LOSS means that every candidate is found in time.
"""
INFINITE = 1 << 62
"""This number exceeds every real cost, so as a limit it rules nothing out."""
UNTIL_WON = EVERY - 1
"""A search with this breadth may try every guess, but stops at the first sure win."""

# The modes of play, as `Context.mode` numbers them.
NORMAL = 0
HARD = 1
STRICT = 2

COLOURS = 0
"""Under this feedback rule, the kernels work out Wordle's colours from the letters."""
COUNTS = 1
"""Under this feedback rule, a reply is only the numbers of greens and yellows, as in Mastermind."""
TABLED = 2
"""Under this feedback rule, the kernels look replies up in a table. Any rule can work this way."""
UNNUMBERED = 255
"""A table's cell holds this value if its group's number is too large for a byte."""
COLUMN_BITS = 20
"""A move's low bits, this many of them, hold its guess's column in the table.

A move is `bound << COLUMN_BITS | column`, so that moves sort by their lower bounds.
"""


class Lexicon(NamedTuple):
    """A lexicon holds a game's words as arrays. The engine knows a word by its row in them."""

    letters: Annotated[Array, np.uint16, 2]
    """This array gives the letter at each [word, place]. Letters are numbered from 0."""
    copies: Annotated[Array, np.uint8, 2]
    """This array says which copy of its letter the tile at [word, place] is, counting from 1."""
    questions: Annotated[Array, np.uint32, 2]
    """This array numbers the yes-or-no questions that each word asks when it is guessed.

    It is indexed by [word, bit of a pattern], and the numbers are below 2 * length * alphabet.
    `kernels/patterns.py` explains the questions.
    """
    alphabet: int
    """The words use this many different letters."""
    rule: int
    """The feedback rule is `COLOURS`, `COUNTS` or `TABLED`."""
    replies: Annotated[Array, np.uint16, 2]
    """Under a tabled rule, this array numbers the reply for each [guess, candidate].

    Each word then has a single "letter", which is its column in this array.
    """


class KnownLosses(NamedTuple):
    """The known-loss cache holds positions where one thread found that some words must be lost."""

    total_added: Numbers
    """This array's one element counts the positions ever added to the known-loss cache."""
    membership: Bytes
    """This array has a 1 wherever a cached losing position contains a candidate.

    It is indexed by [block of 64 positions, row of the root's table, position in the block].
    """
    thresholds: Bytes
    """A set must share more than this many candidates with a cached position to inherit any loss.

    There is a byte for each cached position, and then 64 bytes of scratch space.
    """
    records: Annotated[Array, np.int64, 2]
    """This array has a row for each cached losing position, with its loss, size and demands."""


class Context(NamedTuple):
    """A context holds the settings and working memory that one thread needs for a search."""

    lexicon: Lexicon
    mode: int
    """The mode of play is `NORMAL`, `HARD` or `STRICT`."""
    breadth: int
    """The search tries this many guesses in each position. Costs are exact only with `EVERY`."""
    memo: Numbers
    """The memo is the transposition table, which all the threads share."""
    known_losses: KnownLosses
    stop: Numbers
    """Python sets this shared flag to stop the search, at the time limit or on Ctrl-C."""
    counters: Numbers
    """The thread's counters hold the work units still allowed, and the positions searched."""
    arena: Numbers
    """The arena is the stack of memory from which this thread's kernels allocate arrays."""
    table_room: int
    """Narrowed tables may fill the arena up to this index. The rest is enough for all else."""
    narrow_at: int
    """A position gets its own smaller table if trying its guesses takes more work than this."""
    batch_at: int
    """Groups are swept in batches once their sizes total this many times the position's size."""
    partial_limit_at: int
    """A group gets a partial limit if it weighs at least this many times as much as its leaders.

    Any other group is cheap enough to cost exactly.
    """
    slots: Numbers
    """These are the slots of the hash table that sorts words into groups by their replies."""
    swaps: Annotated[Array, np.uint32, 2]
    """This array gives the word that each [swap, word] becomes under a symmetry of the game.

    It has only the swaps that map legal guesses to legal guesses. Most games have none.
    """


class ReplyTable(NamedTuple):
    """A reply table records how each guess (a column) groups the candidates (the rows)."""

    words: Indices
    """These are the columns' words. The candidates come first, so that row i is also column i."""
    weights: Numbers
    """These are the candidates' weights, heaviest first."""
    root_rows: Indices
    """This array gives, for each row, the same candidate's row in the root position's table."""
    keys: Numbers
    """Each row has two random hash keys. Their sums over a set of rows identify the set."""
    tiles: Letters
    """These are the letters of the columns' words, in the order that the vector scorer reads."""
    cells: Bytes
    """Each cell holds the number of the group that a guess puts a candidate in.

    The cells are indexed by [block of 64 columns, row, column]. Groups are numbered from 0, and any
    beyond the first 255 are `UNNUMBERED`.
    """
    leaders: Numbers
    """This array gives, for each guess, the summed weight of the heaviest word in each group."""
    ceilings: Numbers
    """This array gives, for each block of 64 guesses, the greatest leader weight of any of them."""
    coarse: Bytes
    """This flag is set if some guess makes more groups than the table's cells can number."""


class Node(NamedTuple):
    """A node is a position in the search, described by the rows and columns of a reply table."""

    members: Indices
    """These are the table rows of the words that are still candidates, in ascending order."""
    legal: Numbers
    """This bit set marks the columns that may be guessed, with one integer for each block of 64."""
    turns: int
    """This many guesses are left."""
    demands_hash: int
    """This is a hash of what hard or strict mode demands of the next guess."""


class Paths(NamedTuple):
    """A plan is written into these arrays, as the guesses that lead to each candidate."""

    guesses: Annotated[Array, np.int64, 2]
    """This array gives the guess at each [candidate, turns left], or -1 once the game is over."""
    rows: Indices
    """This array maps a candidate's word number to its row in `guesses`."""


class Lemmas(NamedTuple):
    """These lemmas each say that a position costs at least some bound.

    All are equally many guesses from the root.
    """

    routes: Annotated[Array, np.int64, 2]
    """Each row leads from the root to one lemma's position.

    For each turn it has the guess, and the table row of a candidate that the reply leaves.
    """
    bounds: Numbers
    """These are the lower bounds that the lemmas claim."""
    shard: int
    """This call handles only the guesses whose column, modulo `shard_count`, is this number."""
    shard_count: int
    """Each lemma's guesses are divided into this many parts, for threads to share."""


# A reason is a lemma about one group of a guess. It is stored as a row of integers.
PARENT = 0
"""This column of a proof's reasons holds the number of the lemma that the reason supports."""
GUESS = 1
"""This column of a proof's reasons holds the guess that is played in the parent's position."""
ROW = 2
"""This column of a proof's reasons holds the table row of a candidate that the reply leaves."""
BOUND = 3
"""This column of a proof's reasons holds the lower bound on the cost of the position reached."""
KEY_0 = 4
"""This column of a proof's reasons holds the first half of the position's 128-bit hash key."""
KEY_1 = 5
"""This column of a proof's reasons holds the second half of the position's 128-bit hash key."""
REASON_COLUMNS = 6
"""Each row in the array of a proof's reasons has this many columns."""


class Survey(NamedTuple):
    """A survey measures how guesses split the candidates.

    Each array has an entry for each guess.
    """

    entropy: Reals
    """This is each guess's expected information, in bits."""
    largest: Numbers
    """This is the weight of each guess's heaviest group."""
    groups: Numbers
    """This is the number of groups that each guess makes."""
    leaders: Numbers
    """This is each guess's leader weight: the summed weights of its groups' heaviest words.

    It is the most that the next guess can win.
    """
    first: Numbers
    """This is the weight of the group in which each guess puts the first candidate."""


class SurveyInputs(NamedTuple):
    """These are the candidates, guesses and working memory that the `survey` kernel needs."""

    candidates: Indices
    """These are the candidates' word numbers, heaviest first."""
    weights: Numbers
    guesses: Indices
    arena: Numbers
    slots: Numbers


class Players(NamedTuple):
    """This record holds the words that simulated people know, and how they choose among them."""

    lexicon: Lexicon
    known: int
    """The players know this many words, which have the lowest numbers."""
    preferences: Annotated[Array, np.float64, 2]
    """This array says how strongly players prefer each word, in the early and in the later turns.

    A 0 is a preference that has not been worked out. A kernel that needs it puts -1 in its place.
    """
    early_turns: int
    probes: Indices
    """Players choose among these words when they only want to test letters."""
    probe_totals: Reals
    """These are the running totals of the preferences for the probes."""
    probe_chances: Annotated[Array, np.float64, 2]
    """This is the chance of a probe in the early and later turns, by the count of words in mind."""
    probes_considered: int
    """A player who probes picks the best of this many words. With 0, players never probe."""
    arena: Numbers


class RandomNumbers(NamedTuple):
    """This record holds the random numbers from which simulated people make their choices."""

    numbers: Reals
    used: Numbers
    """This array's one element counts the numbers that have been drawn."""
    is_shared: int
    """If this is 1, every game starts again from the first number."""


class Kernels(Protocol):
    """Python may call these compiled functions. `kernels/entries.py` has a kernel of each name."""

    def prune_dominated(self, context: Context, words: Indices, candidates: int) -> int:
        """Move the guesses that no other dominates to the front of `words`, and count them."""

    def fill_root_table(self, context: Context, table: ReplyTable, root: Node) -> int:
        """Fill in the rest of a table whose words and weights are set, and its root node."""

    def find_representatives(
        self, context: Context, table: ReplyTable, node: Node, representatives: Indices
    ) -> int:
        """Map each word to the first word that is equivalent to it by symmetry.

        Return 0, and map no word, if the position has no symmetry.
        """

    def screen(
        self, context: Context, table: ReplyTable, root: Node, moves: Numbers, limit: int
    ) -> int:
        """Raise the lower bounds of many moves towards `limit`, by sweeping groups in batches."""

    def try_guesses(
        self, context: Context, table: ReplyTable, root: Node, guesses: Indices, costs: Numbers
    ) -> int:
        """Search each guess, replace its limit in `costs` with its result, and count those done.

        Returns after the first guess that beats its limit, so that the caller can lower the others.
        """

    def add_pair_leaders(
        self, context: Context, table: ReplyTable, root: Node, first: int, leaders: Indices
    ) -> int:
        """Add to `leaders` the leader weight of each guess when it is played after `first`."""

    def try_pairs(
        self,
        context: Context,
        table: ReplyTable,
        root: Node,
        first: int,
        seconds: Indices,
        costs: Numbers,
    ) -> int:
        """Search each of `seconds` as the fixed second guess after `first`, and count those done.

        Each limit in `costs` is replaced with its result, until a word beats its limit.
        """

    def write_plan(
        self, context: Context, table: ReplyTable, node: Node, paths: Paths, guess: int
    ) -> int:
        """Write into `paths` a plan that starts with `guess`, or with a best one if that is -1."""

    def justify(
        self,
        context: Context,
        table: ReplyTable,
        root: Node,
        lemmas: Lemmas,
        reasons: Annotated[Array, np.int64, 2],
    ) -> int:
        """Write into `reasons` the lemmas about the next turn that prove `lemmas`.

        Return how many there are, even if they do not all fit, or -1 if a lemma is false.
        """

    def survey(self, lexicon: Lexicon, inputs: SurveyInputs, out: Survey) -> int:
        """Measure how each guess splits the candidates."""

    def guess_as_a_person(
        self,
        players: Players,
        fitting: Indices,
        played: Indices,
        turns_left: int,
        randoms: RandomNumbers,
    ) -> int:
        """Return a simulated player's next guess."""

    def play_as_people(
        self,
        players: Players,
        answer: int,
        openers: Indices,
        turns: int,
        randoms: RandomNumbers,
        scores: Numbers,
    ) -> int:
        """Let a simulated player play from each opener, and write each game's score."""

    def keep_fitting(self, words: Texts, clue: Texts, fits: Bytes) -> int:
        """Clear the flag in `fits` of each word that a clue rules out.

        The clue's rows are a guess and its colours. The page calls this before Python has loaded.
        """


JOBS: dict[str, Callable[..., int]] = {
    name: job for name, job in vars(Kernels).items() if not name.startswith("_")
}
"""This maps each kernel's name to its declaration, in the order that numbers the kernels."""
