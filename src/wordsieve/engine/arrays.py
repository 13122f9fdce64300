"""Positions as the integer arrays that the kernels work on."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

import numpy as np

from wordsieve.engine import replies
from wordsieve.engine.interface import (
    COLOURS,
    COUNTS,
    LANES,
    TABLED,
    Array,
    Lexicon,
    Survey,
    Surveyed,
)
from wordsieve.engine.library import kernels
from wordsieve.engine.memory import make_arena, make_slots
from wordsieve.engine.symmetries import swaps_of
from wordsieve.game.constraints import demands
from wordsieve.game.game import Game, Position
from wordsieve.game.index import flags
from wordsieve.game.rules import OwnRule
from wordsieve.game.spelling import letters_of


@lru_cache(maxsize=4)
def code_points(game: Game) -> Array:
    return spelt(*game.guesses)


def spelt(*words: str) -> Array:
    """[place, word]: the letter's code point."""
    text = letters_of("".join(words)).encode("utf-32-le")
    return np.frombuffer(text, "<u4").reshape(len(words), -1).T.copy()


def lexicon(game: Game, candidates: Array) -> Lexicon:
    """One that can score every guess against these words. Lies are left out: replies are true."""
    if not isinstance(game.rule, OwnRule):
        return _spelt_out(game)
    columns = np.zeros((len(game.guesses), 1), np.uint16)
    columns[candidates, 0] = np.arange(len(candidates))
    copies, questions = np.ones(columns.shape, np.uint8), np.zeros((len(columns), 2), np.uint32)
    table = replies.table_of(game, [game.guesses[word] for word in candidates.tolist()])
    return Lexicon(columns, copies, questions, 1, TABLED, table)


@lru_cache(maxsize=4)
def _spelt_out(game: Game) -> Lexicon:
    places, length = code_points(game), game.length
    present = np.zeros(places.max() + 1, np.uint16)
    present[places] = 1
    letters = (present.cumsum(dtype=np.uint16) - 1)[places]
    copies, questions = (
        np.ones(places.shape, np.uint8),
        np.empty((length, 2, places.shape[1]), np.uint32),
    )
    for earlier, place in combinations(range(length), 2):
        copies[place] += letters[earlier] == letters[place]
    for place, first in enumerate(letters * np.uint32(2 * length)):
        questions[place] = first + 2 * place, first + 2 * copies[place] - 1
    by_word = questions.reshape(2 * length, -1).T.copy()
    rule, no_table = COUNTS if game.rule.is_counted else COLOURS, np.empty((0, 0), np.uint16)
    return Lexicon(letters.T.copy(), copies.T.copy(), by_word, int(present.sum()), rule, no_table)


def swaps(game: Game, legal: Array) -> Array:
    """Those of the game's symmetries that keep the legal guesses, now and on every later turn."""
    every = _symmetries(game)
    if len(legal) == len(game.guesses) or not len(every):
        return every
    is_legal = np.isin(np.arange(len(game.guesses)), legal)
    kept: Array = every[(is_legal[every] == is_legal).all(axis=1)]
    return kept


@lru_cache(maxsize=4)
def _symmetries(game: Game) -> Array:
    if game.mode != "normal" or isinstance(game.rule, OwnRule):
        return np.empty((0, 0), np.uint32)
    return swaps_of(_spelt_out(game).letters, _spelt_out(game).alphabet)


def numbered(game: Game, words: Iterable[str]) -> Array:
    return np.fromiter(map(game.word_numbers.__getitem__, words), np.uint32)


def candidates(position: Position, size: int | None = None) -> tuple[Array, Array]:
    """The first `size` candidates and their weights, heaviest first."""
    weights = np.array(position.weights_left[:size], np.int64)
    if position.words_left is position.game.answers:
        return np.arange(len(weights), dtype=np.uint32), weights
    return numbered(position.game, position.words_left[:size]), weights


def chances(game: Game, words: Array, weights: Array) -> Array:
    """For each of the game's words, its chance of being the answer."""
    shares = np.zeros(len(game.guesses))
    shares[words] = weights / weights.sum()
    return shares


def legal_guesses(position: Position, avoid: Iterable[str] = ()) -> Array:
    game = position.game
    if game.mode == "normal" and not (avoid or position.excluded):
        return np.arange(len(game.guesses), dtype=np.uint32)
    legal = position.bits_satisfying(demands(game.mode, position.constraints()))
    legal &= ~game.index.set_of(frozenset(avoid))
    return np.flatnonzero(np.frombuffer(flags(legal), np.uint8)).astype(np.uint32)


def sample(words: Array, weights: Array, size: int | None) -> tuple[Array, Array]:
    """At most `size` words, evenly spaced by weight, each weighing as much as it stands for."""
    if size is None or len(words) <= size:
        return words, weights
    ends = weights.cumsum()
    marks = (np.arange(size) + 0.5) * ends[-1] / size
    picks, times = np.unique(np.searchsorted(ends, marks), return_counts=True)
    return words[picks], times.astype(np.int64)


def shades(guesses: Array, answers: Array) -> Array:
    """0 for grey, 1 for yellow and 2 for green. All are [place, word]; one may be a lone word."""
    missed = guesses != answers
    found = np.empty(missed.shape, np.uint8)
    for place, letter in enumerate(guesses):
        spare = ((answers == letter) & missed).sum(axis=0, dtype=np.int8)
        claimed = ((guesses[:place] == letter) & missed[:place]).sum(axis=0, dtype=np.int8)
        found[place] = np.where(missed[place], spare > claimed, 2)
    return found


def survey(game: Game, words: Array, weights: Array, guesses: Array) -> Survey:
    """Measure each guess against the candidates, which come heaviest first."""
    arena = make_arena((len(words) + LANES) * (2 * game.length + 24) + 8192)
    result = Survey(np.empty(len(guesses)), *np.empty((4, len(guesses)), np.int64))
    given = Surveyed(words, weights, guesses, arena, make_slots(len(words)))
    kernels().survey(lexicon(game, words), given, result)
    return result
