"""These kernels write out a best strategy as a plan: the guesses that find each candidate."""

from wordsieve.engine.cost import EVERY
from wordsieve.engine.interface import INFINITE, Context, Node, Paths, ReplyTable
from wordsieve.engine.kernels.decorators import as_int, inline_before_typing, kernel
from wordsieve.engine.kernels.groups import child_node, make_splitter, split_into_groups
from wordsieve.engine.kernels.search import pop_column, promising_moves, solve, try_guess
from wordsieve.engine.kernels.state import is_stopped


@inline_before_typing
def _first_best_guess(
    context: Context, table: ReplyTable, node: Node
) -> tuple[ReplyTable, Node, int]:
    """Return the first guess, in order of bounds, that attains the position's least cost.

    In an exact search, the memo's contents cannot affect which guess that is. The table and the
    node are returned too, since they may have been narrowed.
    """
    if len(node.members) <= 2 or node.turns == 1:
        return table, node, as_int(table.words[node.members[0]])
    cost, _, guess = solve(context, table, node, as_int(INFINITE))
    if context.breadth < EVERY:  # here the memo affects the cost too, so take the guess found
        return table, node, guess
    table, node, moves = promising_moves(context, table, node, cost + 1)
    splitter = make_splitter(context, table, node, as_int(INFINITE))
    while len(moves) and not is_stopped(context):
        guess = as_int(table.words[pop_column(moves)])
        moves = moves[:-1]
        if try_guess(context, table, node, splitter, guess, cost + 1, node.legal[:0]) <= cost:
            return table, node, guess
    return table, node, -1


@kernel
def write_plan(context: Context, table: ReplyTable, node: Node, paths: Paths, guess: int) -> int:
    """Write into `paths` a plan that starts with `guess`, or with a best one if that is -1.

    Every later guess is a best one. Return the first guess.
    """
    mark = context.arena[0]
    if guess < 0:
        table, node, guess = _first_best_guess(context, table, node)
    if guess >= 0 and not is_stopped(context):
        for row in node.members:
            paths.guesses[paths.rows[table.words[row]], node.turns] = guess
        splitter = make_splitter(context, table, node, as_int(INFINITE))
        guess_split = split_into_groups(context, table, node, splitter, guess)
        for group in guess_split.groups:
            if group.cost and node.turns > 1:  # all but the group that has just been won
                inner_mark = context.arena[0]
                inner = child_node(context, table, node, guess_split.patterns, group)
                write_plan(context, table, inner, paths, as_int(-1))
                context.arena[0] = inner_mark
    context.arena[0] = mark
    return guess
