"""The search's kernels that Python calls, apart from `unfold`."""

from wordsieve.engine.kernels.dominance import drop_dominated
from wordsieve.engine.kernels.groups import make_splitter
from wordsieve.engine.kernels.jit import Array, as_int, entry
from wordsieve.engine.kernels.search import try_guess
from wordsieve.engine.kernels.state import Context, Node, Table, stopped
from wordsieve.engine.kernels.table import fill_table, whole_node


@entry
def prune(context: Context, words: Array, candidates: int) -> int:
    return drop_dominated(context, words, candidates)


@entry
def fill(context: Context, table: Table, root: Node) -> None:
    fill_table(context, table)
    whole_node(root.members, root.legal, len(table.words), root.turns, root.rules)


@entry
def try_guesses(context: Context, table: Table, root: Node, guesses: Array, costs: Array) -> int:
    """Replace each limit in `costs` with that guess's result, and return how many were finished.

    Returns after the first guess that beats its limit, so that the caller can lower the others.
    """
    mark, ceiling = context.arena[0], 0
    for leaders in table.ceilings:
        ceiling = max(ceiling, leaders + table.weights[0])
    splitter, done = make_splitter(context, table, root, ceiling), 0
    while done < len(guesses):
        limit = costs[done]
        costs[done] = try_guess(context, table, root, splitter, as_int(guesses[done]), limit)
        if stopped(context):
            break
        done += 1
        if costs[done - 1] < limit:
            break
    context.arena[0] = mark
    return done
