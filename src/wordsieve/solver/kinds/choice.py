"""This module is the one place that picks the solver for a kind of game."""

from wordsieve.game.boards import Boards
from wordsieve.solver.kinds.adversary import AdversarySolver
from wordsieve.solver.kinds.base import Solver
from wordsieve.solver.kinds.boards import BoardsSolver
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.kinds.lies import LieSolver
from wordsieve.solver.options import SolverOptions


def solver_for(boards: Boards, options: SolverOptions) -> Solver:
    """Return the solver for these unsolved boards.

    When only one of several boards is left, it is solved as a single hidden word.
    """
    game = boards[0].game
    if len(boards) > 1:
        return BoardsSolver(boards, options)
    if game.adversary:
        return AdversarySolver(boards, options)
    if game.rule.lies:
        return LieSolver(boards, options)
    return HiddenWordSolver(boards, options)
