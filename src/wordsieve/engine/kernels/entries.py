"""These kernels are the entry points that Python calls. `interface.Kernels` describes each."""

from wordsieve.engine.interface import Array, Context, Node, ReplyTable
from wordsieve.engine.kernels.decorators import as_int, kernel
from wordsieve.engine.kernels.dominance import drop_dominated
from wordsieve.engine.kernels.groups import Splitter, make_splitter
from wordsieve.engine.kernels.justify import justify
from wordsieve.engine.kernels.pairs import add_pair_leaders, try_pairs
from wordsieve.engine.kernels.patterns import keep_fitting
from wordsieve.engine.kernels.plan import write_plan
from wordsieve.engine.kernels.players import guess_as_a_person, play_as_people
from wordsieve.engine.kernels.screening import screen_moves
from wordsieve.engine.kernels.search import try_guess
from wordsieve.engine.kernels.state import is_stopped
from wordsieve.engine.kernels.survey import survey
from wordsieve.engine.kernels.symmetry import find_representatives
from wordsieve.engine.kernels.table import fill_table, whole_node

__all__ = [
    "add_pair_leaders",
    "fill_root_table",
    "find_representatives",
    "guess_as_a_person",
    "justify",
    "keep_fitting",
    "play_as_people",
    "prune_dominated",
    "screen",
    "survey",
    "try_guesses",
    "try_pairs",
    "write_plan",
]


@kernel
def prune_dominated(context: Context, words: Array, candidates: int) -> int:
    """Move the guesses that no other dominates to the front of `words`, and count them."""
    return drop_dominated(context, words, candidates)


@kernel
def fill_root_table(context: Context, table: ReplyTable, root: Node) -> int:
    """Fill in the rest of a table whose words and weights are set, and its root node."""
    fill_table(context, table)
    whole_node(root.members, root.legal, len(table.words), root.turns, root.demands_hash)
    return 0


@kernel
def _root_splitter(context: Context, table: ReplyTable, root: Node) -> Splitter:
    """Return what is needed to split the root position's candidates by any guess."""
    ceiling = 0
    for leaders in table.ceilings:
        ceiling = max(ceiling, leaders + table.weights[0])
    return make_splitter(context, table, root, ceiling)


@kernel
def screen(context: Context, table: ReplyTable, root: Node, moves: Array, limit: int) -> int:
    """Raise the lower bounds of the root's moves towards `limit`, by sweeping groups in batches."""
    mark = context.arena[0]
    screen_moves(context, table, root, _root_splitter(context, table, root), moves, limit)
    context.arena[0] = mark
    return 0


@kernel
def try_guesses(
    context: Context, table: ReplyTable, root: Node, guesses: Array, costs: Array
) -> int:
    """Search each guess, replace its limit in `costs` with its result, and count those done.

    Returns after the first guess that beats its limit, so that the caller can lower the others.
    """
    mark = context.arena[0]
    splitter = _root_splitter(context, table, root)
    done = 0
    while done < len(guesses):
        guess = as_int(guesses[done])
        limit = costs[done]
        costs[done] = try_guess(context, table, root, splitter, guess, limit, root.legal[:0])
        if is_stopped(context):
            break
        done += 1
        if costs[done - 1] < limit:
            break
    context.arena[0] = mark
    return done
