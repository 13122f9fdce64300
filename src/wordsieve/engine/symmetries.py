"""The swaps of symbols and places that turn a game of codes, such as Mastermind, into itself."""

from itertools import combinations

import numpy as np

from wordsieve.engine.interface import Array

_MOST_ENTRIES = 4_000_000


def swaps_of(letters: Array, alphabet: int) -> Array:
    """[swap, word]: the word that it becomes. `letters` is [word, place].

    A swap exchanges two places, or two letters, or both. Those that keep the list whole are given.
    Finding none is always safe, so only a list with every letter equally often in every place is
    tried, which no list of real words is.
    """
    (words, length), none = letters.shape, np.empty((0, len(letters)), np.uint32)
    most = (1 + length * (length - 1) // 2) * (1 + alphabet * (alphabet - 1) // 2)
    if most * words > _MOST_ENTRIES or alphabet**length >= 1 << 62:
        return none
    if any(np.ptp(np.bincount(place, minlength=alphabet)) for place in letters.T):
        return none
    scale = alphabet ** np.arange(length)
    order = np.argsort(codes := letters @ scale)
    in_order, found = codes[order], []
    for renaming in _exchanges(alphabet):
        renamed = renaming[letters]
        for places in _exchanges(length):
            images = renamed @ scale[places]
            at = np.searchsorted(in_order, images) % words
            if (in_order[at] == images).all() and (images != codes).any():
                found.append(order[at])
    return np.array(found, np.uint32) if found else none


def _exchanges(count: int) -> list[Array]:
    """The numbers below `count` as they are, and with each two exchanged."""
    orders = [np.arange(count)]
    for one, other in combinations(range(count), 2):
        orders.append(np.arange(count))
        orders[-1][[one, other]] = other, one
    return orders
