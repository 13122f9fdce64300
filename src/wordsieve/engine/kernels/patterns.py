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
    pattern = zeros(np.uint32)
    for place in range(lexicon.letters.shape[1]):
        if wanted >> 2 * place & 3:
            here, enough = _ask(lexicon, guess, place, tiles, block)
            pattern = where(here, pattern | (1 << 2 * place), pattern)
            pattern = where(enough, pattern | (2 << 2 * place), pattern)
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
    groups = 0
    if 1 << 2 * length <= SLOTS:  # in four passes, so that no step waits for the one before
        for index in range(len(labels) - 1, -1, -1):
            slots[patterns[index]] = index
        for index in range(len(labels)):
            firsts[groups] = index
            groups += slots[patterns[index]] == index
        for label in range(groups):
            slots[patterns[firsts[label]]] = label
        for index in range(len(labels)):
            labels[index] = slots[patterns[index]]
    else:
        clock = slots[-1] + 1  # a slot is in use only if its stamp is no earlier
        for index in range(len(labels)):
            slot = (np.int64(patterns[index]) * 2654435761 >> 20) & (len(slots) - 2)
            while slots[slot] >= clock and patterns[slots[slot] - clock] != patterns[index]:
                slot = (slot + 1) & (len(slots) - 2)
            if slots[slot] < clock:
                slots[slot], labels[index], firsts[groups] = clock + index, groups, index
                groups += 1
            labels[index] = labels[slots[slot] - clock]
        slots[-1] = clock + len(labels)
    return groups
