"""One guess for several boards: a one-step heuristic. Importing this loads Numba."""

import math
from collections import Counter

import numpy as np

from wordsieve.advice import arrays
from wordsieve.advice.plans import Outlook
from wordsieve.advice.splitting import MOST_PAIRS, sample
from wordsieve.engine.kernels.jit import Array
from wordsieve.engine.kernels.survey import survey
from wordsieve.game.boards import Boards
from wordsieve.game.position import Position

# Every board needs its winning guess, so a game's length is set by the guesses that win nothing.
# A hit saves one of those. The other two figures say, in the same unit, what it is worth to be sure
# of a board's word next turn, and to learn a bit.
_NEXT_TURN, _BIT = 0.5, 0.15


def rank(boards: Boards, count: int, guesses: Array) -> list[Outlook]:
    """The best of `guesses` for the open boards, with estimates."""
    game, spare = boards[0].game, boards[0].turns_left - len(boards)
    lexicon = arrays.lexicon(game)
    # A word that is known has to be played some time, and the sooner it is, the more it tells.
    known = arrays.numbers(
        game, [board._candidates[0] for board in boards if len(board._candidates) == 1]
    )
    if len(sure := np.intersect1d(known, guesses)):
        guesses = sure
    hits, ready, bits, misses = np.zeros((4, len(guesses)))
    most = max(16, MOST_PAIRS // 2 // len(boards) // len(guesses))
    alike = Counter(board._candidates for board in boards)
    for board in {board._candidates: board for board in boards}.values():
        words, weights = arrays.candidates(board)
        chances = arrays.chances(game, words, weights)
        few, shares = sample(words, weights, most * alike[board._candidates])
        measured, times = survey(lexicon, few, shares, guesses), alike[board._candidates]
        hits += times * chances[guesses]
        ready += times * measured.leaders / shares.sum()
        bits += times * measured.entropy
        misses += times * _misses(
            board, chances[words], measured.entropy, measured.leaders / shares.sum()
        )
    # With no turn to spare every guess must win a board; with one, the next must leave no doubt.
    merit = (
        hits * (100 if spare <= 0 else 1)
        + ready * _NEXT_TURN * (4 if spare == 1 else 1)
        + bits * _BIT
    )
    expected = np.minimum(
        1 + len(boards) - hits + misses / len(boards) ** 0.6, boards[0].turns_left + 1
    )
    order = np.argsort(-merit.round(9), kind="stable")[:count]
    return [Outlook(game.guesses[guesses[index]], float(expected[index])) for index in order]


def _misses(board: Position, chances: Array, bits: Array, ready: Array) -> Array:
    """About how many more guesses would fail to win this board on its own."""
    length = board.game.length
    left = -(chances * np.log2(chances)).sum() - bits
    return np.asarray(1 - ready + np.maximum(0, left - math.log2(2 * length)) * 1.25 / length)
