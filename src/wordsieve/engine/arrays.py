"""These functions turn games and positions into the integer arrays that the kernels work on."""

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
    SurveyInputs,
)
from wordsieve.engine.library import kernels
from wordsieve.engine.memory import make_arena, make_slots
from wordsieve.engine.symmetries import find_swaps
from wordsieve.game.constraints import mode_constraints
from wordsieve.game.game import Game, Position
from wordsieve.game.index import bitset_to_bytes
from wordsieve.game.rules import OwnRule
from wordsieve.game.spelling import without_final_forms


@lru_cache(maxsize=4)
def code_points(game: Game) -> Array:
    """Return the code points of the letters of all the game's guesses, indexed by [place, word]."""
    return code_points_of(*game.guesses)


def code_points_of(*words: str) -> Array:
    """Return the code points of the letters of these words, indexed by [place, word]."""
    text = without_final_forms("".join(words)).encode("utf-32-le")
    return np.frombuffer(text, "<u4").reshape(len(words), -1).T.copy()


def make_lexicon(game: Game, candidates: Array) -> Lexicon:
    """Return the arrays with which the kernels can score every guess against these candidates.

    The replies are the true ones, even in a game with lies.
    """
    if not isinstance(game.rule, OwnRule):
        return _letter_lexicon(game)
    columns = np.zeros((len(game.guesses), 1), np.uint16)
    columns[candidates, 0] = np.arange(len(candidates))
    copies = np.ones(columns.shape, np.uint8)
    questions = np.zeros((len(columns), 2), np.uint32)
    table = replies.table_of(game, [game.guesses[word] for word in candidates.tolist()])
    return Lexicon(columns, copies, questions, 1, TABLED, table)


@lru_cache(maxsize=4)
def _letter_lexicon(game: Game) -> Lexicon:
    """Return the lexicon of a game whose replies the kernels work out from the letters."""
    return lexicon_of(code_points(game), COUNTS if game.rule.is_counted else COLOURS)


def lexicon_of(places: Array, rule: int) -> Lexicon:
    """Return the lexicon of the words with these code points, which are indexed [place, word]."""
    length = len(places)
    present = np.zeros(places.max() + 1, np.uint16)
    present[places] = 1
    letters = (present.cumsum(dtype=np.uint16) - 1)[places]
    copies = np.ones(places.shape, np.uint8)
    questions = np.empty((length, 2, places.shape[1]), np.uint32)
    for earlier, place in combinations(range(length), 2):
        copies[place] += letters[earlier] == letters[place]
    for place, first in enumerate(letters * np.uint32(2 * length)):
        questions[place] = first + 2 * place, first + 2 * copies[place] - 1
    by_word = questions.reshape(2 * length, -1).T.copy()
    no_table = np.empty((0, 0), np.uint16)
    return Lexicon(letters.T.copy(), copies.T.copy(), by_word, int(present.sum()), rule, no_table)


def legal_swaps(game: Game, legal: Array) -> Array:
    """Return the game's symmetries that map legal guesses to legal guesses, on every turn."""
    every = _symmetries(game)
    if len(legal) == len(game.guesses) or not len(every):
        return every
    is_legal = np.isin(np.arange(len(game.guesses)), legal)
    preserving: Array = every[(is_legal[every] == is_legal).all(axis=1)]
    return preserving


@lru_cache(maxsize=4)
def _symmetries(game: Game) -> Array:
    """Return the swaps of letters and places that leave the game unchanged, as [swap, word]."""
    if game.mode != "normal" or isinstance(game.rule, OwnRule):
        return np.empty((0, 0), np.uint32)
    return find_swaps(_letter_lexicon(game).letters, _letter_lexicon(game).alphabet)


def word_numbers(game: Game, words: Iterable[str]) -> Array:
    """Return each word's index in the game's list of guesses."""
    return np.fromiter(map(game.word_numbers.__getitem__, words), np.uint32)


def candidates(position: Position, size: int | None = None) -> tuple[Array, Array]:
    """Return the word numbers and weights of the `size` likeliest candidates, heaviest first."""
    weights = np.array(position.weights_left[:size], np.int64)
    if position.words_left is position.game.answers:
        return np.arange(len(weights), dtype=np.uint32), weights
    return word_numbers(position.game, position.words_left[:size]), weights


def chances(game: Game, words: Array, weights: Array) -> Array:
    """Return, for each of the game's guesses, the probability that it is the answer."""
    probabilities = np.zeros(len(game.guesses))
    probabilities[words] = weights / weights.sum()
    return probabilities


def legal_guesses(position: Position, avoid: Iterable[str] = ()) -> Array:
    """Return the word numbers of the guesses that are legal here, less the words to `avoid`."""
    game = position.game
    if game.mode == "normal" and not (avoid or position.excluded):
        return np.arange(len(game.guesses), dtype=np.uint32)
    legal = position.bitset_satisfying(mode_constraints(game.mode, position.constraints()))
    legal &= ~game.index.bitset_of_words(frozenset(avoid))
    return np.flatnonzero(np.frombuffer(bitset_to_bytes(legal), np.uint8)).astype(np.uint32)


def sample(words: Array, weights: Array, size: int | None) -> tuple[Array, Array]:
    """Return at most `size` words that represent all of these, and the weights to give them.

    The words are evenly spaced by cumulative weight, and each weighs as much as it stands for.
    """
    if size is None or len(words) <= size:
        return words, weights
    ends = weights.cumsum()
    marks = (np.arange(size) + 0.5) * ends[-1] / size
    picks, times = np.unique(np.searchsorted(ends, marks), return_counts=True)
    return words[picks], times.astype(np.int64)


def tile_colours(guesses: Array, answers: Array) -> Array:
    """Return the tiles' colours for guesses against answers: 0 grey, 1 yellow and 2 green.

    All three arrays are indexed by [place, word]. Either argument may hold just one word.
    """
    missed = guesses != answers
    found = np.empty(missed.shape, np.uint8)
    for place, letter in enumerate(guesses):
        spare = ((answers == letter) & missed).sum(axis=0, dtype=np.int8)
        claimed = ((guesses[:place] == letter) & missed[:place]).sum(axis=0, dtype=np.int8)
        found[place] = np.where(missed[place], spare > claimed, 2)
    return found


def survey(game: Game, words: Array, weights: Array, guesses: Array) -> Survey:
    """Measure how each guess would split the candidates, which must come heaviest first."""
    arena = make_arena((len(words) + LANES) * (2 * game.length + 24) + 8192)
    result = Survey(np.empty(len(guesses)), *np.empty((4, len(guesses)), np.int64))
    inputs = SurveyInputs(words, weights, guesses, arena, make_slots(len(words)))
    kernels().survey(make_lexicon(game, words), inputs, result)
    return result
