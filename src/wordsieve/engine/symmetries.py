"""This module finds the swaps of symbols and places that leave a game like Mastermind unchanged."""

from itertools import combinations

import numpy as np

from wordsieve.engine.interface import Array

_MAX_ENTRIES = 4_000_000
"""No symmetries are sought if the possible swaps times the words come to more than this."""


def find_swaps(letters: Array, alphabet: int) -> Array:
    """Return the word that each word becomes under each symmetry of the list, as [swap, word].

    `letters` is indexed by [word, place]. A swap exchanges two places, or two letters, or both, and
    is a symmetry if it maps the list onto itself. Finding none is always safe, so only a list with
    every letter equally often in every place is tried, which no list of real words is.
    """
    words, length = letters.shape
    none = np.empty((0, len(letters)), np.uint32)
    max_swaps = (1 + length * (length - 1) // 2) * (1 + alphabet * (alphabet - 1) // 2)
    if max_swaps * words > _MAX_ENTRIES or alphabet**length >= 1 << 62:
        return none
    if any(np.ptp(np.bincount(place, minlength=alphabet)) for place in letters.T):
        return none
    scale = alphabet ** np.arange(length)
    codes = letters @ scale
    order = np.argsort(codes)
    in_order = codes[order]
    found = []
    for renaming in _exchanges(alphabet):
        renamed = renaming[letters]
        for places in _exchanges(length):
            images = renamed @ scale[places]
            at = np.searchsorted(in_order, images) % words
            if (in_order[at] == images).all() and (images != codes).any():
                found.append(order[at])
    return np.array(found, np.uint32) if found else none


def _exchanges(count: int) -> list[Array]:
    """Return the identity permutation of `count` items, and each one that exchanges two of them."""
    orders = [np.arange(count)]
    for one, other in combinations(range(count), 2):
        orders.append(np.arange(count))
        orders[-1][[one, other]] = other, one
    return orders
