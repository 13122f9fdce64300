"""Positions as the integer arrays that the engine works on. Importing this loads Numba."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from wordsieve.engine.kernels.jit import Array
from wordsieve.engine.kernels.patterns import Lexicon, make_lexicon
from wordsieve.game.game import Game
from wordsieve.game.position import Position


@lru_cache(maxsize=4)
def lexicon(game: Game) -> Lexicon:
    code_points = np.frombuffer("".join(game.guesses).encode("utf-32-le"), "<u4")
    return make_lexicon(code_points.reshape(-1, game.length))


def numbers(game: Game, words: Iterable[str]) -> Array:
    return np.fromiter(map(game._index.__getitem__, words), np.uint32)


def candidates(position: Position, size: int | None = None) -> tuple[Array, Array]:
    """The first `size` candidates and their weights, heaviest first."""
    weights = np.array(position._weights[:size], np.int64)
    return numbers(position.game, position._candidates[:size]), weights


def chances(game: Game, words: Array, weights: Array) -> Array:
    """For each of the game's words, its chance of being the answer."""
    shares = np.zeros(len(game.guesses))
    shares[words] = weights / weights.sum()
    return shares


def legal_guesses(position: Position, avoid: Iterable[str] = ()) -> Array:
    game = position.game
    if game.mode == "normal":
        legal = np.arange(len(game.guesses), dtype=np.uint32)
    else:
        legal = numbers(game, position.legal_guesses())
    unwanted = [word for word in position.excluded.union(avoid) if word in game]
    return legal[~np.isin(legal, numbers(game, unwanted))] if unwanted else legal
