"""The vectorised scorer, and the grouping of words by the colours they would show.

Each tile of a guess asks two questions: is this letter here? and, for its nth copy in the guess,
has the answer n copies? The colours say exactly as much as the replies, so the engine's *pattern*
is the replies, two bits a tile. For SPEED against ABIDE the yeses are "has an E" and "has a D".

Under another rule a pattern is just a number for the reply, and nothing may read its bits.
"""

import numpy as np

from wordsieve.engine.interface import COUNTS, LANES, SLOTS, TABLED, Array, Lexicon
from wordsieve.engine.kernels.decorators import inline, kernel
from wordsieve.engine.kernels.lanes import Lanes, load, store, where, widen, zeros


@inline
def blocks_for(count: int) -> int:
    return (count + LANES - 1) // LANES


@kernel
def lay_out(lexicon: Lexicon, words: Array, tiles: Array) -> None:
    """Write the words' letters as [block of 64 words, place, word], the order the scorer reads."""
    length = lexicon.letters.shape[1]
    for index in range(len(words)):
        start = (index // LANES) * length * LANES + index % LANES
        for place in range(length):
            tiles[start + place * LANES] = lexicon.letters[words[index], place]


@kernel
def score(lexicon: Lexicon, guess: int, tiles: Array, patterns: Array) -> None:
    """Fill `patterns`, a whole number of blocks, for one guess against the words in `tiles`."""
    if lexicon.rule == TABLED:
        row = lexicon.replies[guess]
        for index in range(len(patterns)):  # the last block's spare tiles may hold anything
            patterns[index] = row[min(tiles[index], len(row) - 1)]
    elif lexicon.rule == COUNTS:
        for block in range(len(patterns) // LANES):
            store(patterns, block * LANES, _yeses(lexicon, guess, tiles, block))
    else:
        for block in range(len(patterns) // LANES):
            store(patterns, block * LANES, replies(lexicon, guess, tiles, block, -1))


@inline
def _ask(lexicon: Lexicon, guess: int, place: int, tiles: Array, block: int) -> tuple[Lanes, Lanes]:
    """One tile's two questions, put to a block of words."""
    length, letter = lexicon.letters.shape[1], lexicon.letters[guess, place]
    start, count = block * length * LANES, zeros(np.uint16)
    for other in range(length):
        count += widen(load(tiles, start + other * LANES) == letter, np.uint16)
    return load(tiles, start + place * LANES) == letter, count >= lexicon.copies[guess, place]


@inline
def replies(lexicon: Lexicon, guess: int, tiles: Array, block: int, wanted: int) -> Lanes:
    """One block's patterns. Tiles with no bit in `wanted` are passed over."""
    pattern, length = zeros(np.uint32), lexicon.letters.shape[1]
    for first in range(0, length, 8):  # narrow lanes are quicker, and hold eight tiles
        half = zeros(np.uint16)
        for place in range(first, min(first + 8, length)):
            if wanted >> 2 * place & 3:
                here, enough = _ask(lexicon, guess, place, tiles, block)
                half = where(here, half | (1 << 2 * (place - first)), half)
                half = where(enough, half | (2 << 2 * (place - first)), half)
        pattern |= widen(half, np.uint32) << 2 * first
    return pattern


@inline
def _yeses(lexicon: Lexicon, guess: int, tiles: Array, block: int) -> Lanes:
    """How many questions of each kind get a yes: the greens, and the greens and yellows."""
    pattern = zeros(np.uint16)
    for place in range(lexicon.letters.shape[1]):
        here, enough = _ask(lexicon, guess, place, tiles, block)
        pattern += widen(here, np.uint16) * 16 + widen(enough, np.uint16)
    return widen(pattern, np.uint32)


@kernel
def number_groups(length: int, patterns: Array, labels: Array, firsts: Array, slots: Array) -> int:
    """Label equal patterns alike, from 0 in order of first appearance, and return the count.

    `firsts` gets the index at which each label first appears. No slot ever needs clearing.
    """
    stale, groups = slots[-1], 0  # each call writes lower numbers than the one before
    start = slots[-1] = stale - len(labels)
    is_hashed = 1 << 2 * length > SLOTS
    for index in range(len(labels)):
        slot = np.int64(patterns[index])
        if is_hashed:
            slot = (slot * 2654435761 >> 20) & (len(slots) - 2)
            while slots[slot] < stale and patterns[firsts[slots[slot] - start]] != patterns[index]:
                slot = (slot + 1) & (len(slots) - 2)
        met = slots[slot]
        label = min(met - start, groups)
        slots[slot], labels[index], firsts[groups] = start + label, label, index
        groups += met >= stale
    return groups
