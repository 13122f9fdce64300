"""Writing out a best strategy, once its cost is known."""

from wordsieve.engine.cost import EVERY
from wordsieve.engine.interface import INFINITE, Context, Node, Paths, Table
from wordsieve.engine.kernels.decorators import as_int, kernel, spliced
from wordsieve.engine.kernels.groups import child, make_splitter, split
from wordsieve.engine.kernels.search import pop_column, promising_moves, solve, try_guess
from wordsieve.engine.kernels.state import stopped


@spliced
def _first_best(context: Context, table: Table, node: Node) -> tuple[Table, Node, int]:
    """The first guess, by bound, that attains the position's cost. The memo cannot affect which."""
    if len(node.members) <= 2 or node.turns == 1:
        return table, node, as_int(table.words[node.members[0]])
    cost, _, guess = solve(context, table, node, as_int(INFINITE))
    if context.breadth < EVERY:  # here the memo affects the cost too, so take the guess found
        return table, node, guess
    table, node, moves = promising_moves(context, table, node, cost + 1)
    splitter = make_splitter(context, table, node, as_int(INFINITE))
    while len(moves) and not stopped(context):
        guess, moves = as_int(table.words[pop_column(moves)]), moves[:-1]
        if try_guess(context, table, node, splitter, guess, cost + 1, node.legal[:0]) <= cost:
            return table, node, guess
    return table, node, -1


@kernel
def unfold(context: Context, table: Table, node: Node, paths: Paths, guess: int) -> int:
    mark = context.arena[0]
    if guess < 0:
        table, node, guess = _first_best(context, table, node)
    if guess >= 0 and not stopped(context):
        for row in node.members:
            paths.guesses[paths.rows[table.words[row]], node.turns] = guess
        splitter = make_splitter(context, table, node, as_int(INFINITE))
        parts = split(context, table, node, splitter, guess)
        for group in parts.groups:
            if group.cost and node.turns > 1:  # all but the group that has just been won
                inner_mark = context.arena[0]
                inner = child(context, table, node, parts.patterns, group)
                unfold(context, table, inner, paths, as_int(-1))
                context.arena[0] = inner_mark
    context.arena[0] = mark
    return guess
