"""The kernels that Python calls, as `interface.Kernels` declares them."""

from wordsieve.engine.interface import Array, Context, Node, Table
from wordsieve.engine.kernels.decorators import as_int, kernel
from wordsieve.engine.kernels.dominance import drop_dominated
from wordsieve.engine.kernels.groups import Splitter, make_splitter
from wordsieve.engine.kernels.justify import justify
from wordsieve.engine.kernels.pairs import pair_leaders, try_pairs
from wordsieve.engine.kernels.screening import screen_moves
from wordsieve.engine.kernels.search import try_guess
from wordsieve.engine.kernels.state import stopped
from wordsieve.engine.kernels.survey import survey
from wordsieve.engine.kernels.symmetry import name_alike
from wordsieve.engine.kernels.table import fill_table, whole_node
from wordsieve.engine.kernels.unfold import unfold

__all__ = [
    "fill",
    "justify",
    "name_alike",
    "pair_leaders",
    "prune",
    "screen",
    "survey",
    "try_guesses",
    "try_pairs",
    "unfold",
]


@kernel
def prune(context: Context, words: Array, candidates: int) -> int:
    return drop_dominated(context, words, candidates)


@kernel
def fill(context: Context, table: Table, root: Node) -> int:
    fill_table(context, table)
    whole_node(root.members, root.legal, len(table.words), root.turns, root.rules)
    return 0


@kernel
def _root_splitter(context: Context, table: Table, root: Node) -> Splitter:
    ceiling = 0
    for leaders in table.ceilings:
        ceiling = max(ceiling, leaders + table.weights[0])
    return make_splitter(context, table, root, ceiling)


@kernel
def screen(context: Context, table: Table, root: Node, moves: Array, limit: int) -> int:
    mark = context.arena[0]
    screen_moves(context, table, root, _root_splitter(context, table, root), moves, limit)
    context.arena[0] = mark
    return 0


@kernel
def try_guesses(context: Context, table: Table, root: Node, guesses: Array, costs: Array) -> int:
    mark = context.arena[0]
    splitter, done = _root_splitter(context, table, root), 0
    while done < len(guesses):
        guess, limit = as_int(guesses[done]), costs[done]
        costs[done] = try_guess(context, table, root, splitter, guess, limit, root.legal[:0])
        if stopped(context):
            break
        done += 1
        if costs[done - 1] < limit:
            break
    context.arena[0] = mark
    return done
