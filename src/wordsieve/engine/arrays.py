"""Positions as the integer arrays that the kernels work on."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

import numpy as np

from wordsieve.engine.interface import LANES, Array, Lexicon, Survey, Surveyed
from wordsieve.engine.library import kernels
from wordsieve.engine.memory import make_arena, make_slots
from wordsieve.errors import InputError
from wordsieve.game.game import BaseGame, numbers, variant_of
from wordsieve.game.position import Position, weights_left, words_left
from wordsieve.rules.constraints import Constraints, as_tallies
from wordsieve.rules.modes import demands
from wordsieve.rules.scoring import colours_for
from wordsieve.rules.spelling import letters_of


@lru_cache(maxsize=4)
def code_points(game: BaseGame) -> Array:
    return spelt(*game.guesses)


def spelt(*words: str) -> Array:
    """[place, word]: the letter's code point."""
    text = letters_of("".join(words)).encode("utf-32-le")
    return np.frombuffer(text, "<u4").reshape(len(words), -1).T.copy()


@lru_cache(maxsize=4)
def lexicon(game: BaseGame) -> Lexicon:
    if variant_of(game).rule is not colours_for:
        raise InputError(
            f"The search knows only the usual colours, and {variant_of(game).title} has its own. "
            "Set `strategy` to frequency, first or random.",
            option="strategy",
        )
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
    return Lexicon(letters.T.copy(), copies.T.copy(), by_word, int(present.sum()))


def numbered(game: BaseGame, words: Iterable[str]) -> Array:
    return np.fromiter(map(numbers(game).__getitem__, words), np.uint32)


def candidates(position: Position, size: int | None = None) -> tuple[Array, Array]:
    """The first `size` candidates and their weights, heaviest first."""
    weights = np.array(weights_left(position)[:size], np.int64)
    if words_left(position) is position.game.answers:
        return np.arange(len(weights), dtype=np.uint32), weights
    return numbered(position.game, words_left(position)[:size]), weights


def chances(game: BaseGame, words: Array, weights: Array) -> Array:
    """For each of the game's words, its chance of being the answer."""
    shares = np.zeros(len(game.guesses))
    shares[words] = weights / weights.sum()
    return shares


def _satisfying(game: BaseGame, facts: Constraints) -> Array:
    """For each word, whether it fits. The facts' regex would take longer than most searches."""
    (at, not_at, fewest, most), places = as_tallies(facts), code_points(game)
    fits = np.full(len(game.guesses), not at & not_at)
    for letter, place in at | not_at:
        fits &= (places[place] == ord(letter)) == ((letter, place) in at)
    for letter in {*fewest, *most}:
        copies = (places == ord(letter)).sum(axis=0, dtype=np.int8)
        fits &= (copies >= fewest.get(letter, 0)) & (copies <= most.get(letter, game.length))
    return fits


def legal_guesses(position: Position, avoid: Iterable[str] = ()) -> Array:
    game, legal = position.game, np.arange(len(position.game.guesses), dtype=np.uint32)
    if game.mode != "normal":
        legal = legal[_satisfying(game, demands(game.mode, position.constraints()))]
    unwanted = [word for word in position.excluded.union(avoid) if word in game]
    return legal[~np.isin(legal, numbered(game, unwanted))] if unwanted else legal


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


def survey(lexicon: Lexicon, words: Array, weights: Array, guesses: Array) -> Survey:
    """Measure each guess against the candidates, which come heaviest first."""
    arena = make_arena((len(words) + LANES) * (2 * lexicon.letters.shape[1] + 24) + 8192)
    result = Survey(np.empty(len(guesses)), *np.empty((4, len(guesses)), np.int64))
    kernels().survey(
        lexicon, Surveyed(words, weights, guesses, arena, make_slots(len(words))), result
    )
    return result
