"""These kernels score a guess against 64 words at a time, and group words by their colours.

Each tile of a guess asks two questions: is this letter here? and, for its nth copy in the guess,
has the answer n copies? The colours say exactly as much as the replies, so the engine's *pattern*
is the replies, two bits a tile. For SPEED against ABIDE the yeses are "has an E" and "has a D".

Under another rule a pattern is just a number for the reply, and nothing may read its bits.
"""

import numpy as np

from wordsieve.engine.interface import COUNTS, GROUP_SLOTS, LANES, TABLED, Array, Lexicon
from wordsieve.engine.kernels.decorators import inline, kernel
from wordsieve.engine.kernels.lanes import Lanes, load, store, where, widen, zeros

_GREEN = ord("g")
_YELLOW = ord("y")
_GREY = ord(".")


@inline
def blocks_for(count: int) -> int:
    """Return how many blocks of 64 are needed to hold `count` items."""
    return (count + LANES - 1) // LANES


@kernel
def lay_out_letters(lexicon: Lexicon, words: Array, tiles: Array) -> None:
    """Write the words' letters into `tiles` in the order that the vector scorer reads.

    That order is [block of 64 words, place, word].
    """
    length = lexicon.letters.shape[1]
    for index in range(len(words)):
        start = (index // LANES) * length * LANES + index % LANES
        for place in range(length):
            tiles[start + place * LANES] = lexicon.letters[words[index], place]


@kernel
def score_guess(lexicon: Lexicon, guess: int, tiles: Array, patterns: Array) -> None:
    """Write into `patterns` the reply that each word in `tiles` gives to the guess.

    The length of `patterns` must be a multiple of 64.
    """
    if lexicon.rule == TABLED:
        row = lexicon.replies[guess]
        for index in range(len(patterns)):  # the last block's spare tiles may hold anything
            patterns[index] = row[min(tiles[index], len(row) - 1)]
    elif lexicon.rule == COUNTS:
        for block in range(len(patterns) // LANES):
            store(patterns, block * LANES, _count_patterns(lexicon, guess, tiles, block))
    else:
        for block in range(len(patterns) // LANES):
            store(patterns, block * LANES, colour_patterns(lexicon, guess, tiles, block, -1))


@inline
def _ask_tile(
    lexicon: Lexicon, guess: int, place: int, tiles: Array, block: int
) -> tuple[Lanes, Lanes]:
    """Put the two questions of one tile of a guess to a block of 64 words.

    Return whether each word has the letter in this place, and whether it has enough copies of it.
    """
    length = lexicon.letters.shape[1]
    letter = lexicon.letters[guess, place]
    start = block * length * LANES
    count = zeros(np.uint16)
    for other in range(length):
        count += widen(load(tiles, start + other * LANES) == letter, np.uint16)
    return load(tiles, start + place * LANES) == letter, count >= lexicon.copies[guess, place]


@inline
def colour_patterns(lexicon: Lexicon, guess: int, tiles: Array, block: int, wanted: int) -> Lanes:
    """Return the colour patterns that a block of 64 words give to the guess, two bits a tile.

    Tiles with no bit set in `wanted` are skipped.
    """
    pattern = zeros(np.uint32)
    length = lexicon.letters.shape[1]
    for first in range(0, length, 8):  # narrow lanes are quicker, and hold eight tiles
        half = zeros(np.uint16)
        for place in range(first, min(first + 8, length)):
            if wanted >> 2 * place & 3:
                here, enough = _ask_tile(lexicon, guess, place, tiles, block)
                half = where(here, half | (1 << 2 * (place - first)), half)
                half = where(enough, half | (2 << 2 * (place - first)), half)
        pattern |= widen(half, np.uint32) << 2 * first
    return pattern


@inline
def _count_patterns(lexicon: Lexicon, guess: int, tiles: Array, block: int) -> Lanes:
    """Return the Mastermind-style replies that a block of 64 words give to the guess.

    Each reply is 16 times the number of greens, plus the number of greens and yellows together.
    """
    pattern = zeros(np.uint16)
    for place in range(lexicon.letters.shape[1]):
        here, enough = _ask_tile(lexicon, guess, place, tiles, block)
        pattern += widen(here, np.uint16) * 16 + widen(enough, np.uint16)
    return widen(pattern, np.uint32)


@kernel
def number_groups(length: int, patterns: Array, labels: Array, firsts: Array, slots: Array) -> int:
    """Give equal patterns the same group number in `labels`, and return the number of groups.

    Groups are numbered from 0 in order of first appearance, and `firsts` gets the index at which
    each first appears. `slots` is a hash table that never needs clearing.
    """
    stale = slots[-1]  # each call writes lower numbers than the one before
    groups = 0
    start = slots[-1] = stale - len(labels)
    is_hashed = 1 << 2 * length > GROUP_SLOTS
    for index in range(len(labels)):
        slot = np.int64(patterns[index])
        if is_hashed:
            slot = (slot * 2654435761 >> 20) & (len(slots) - 2)
            while slots[slot] < stale and patterns[firsts[slots[slot] - start]] != patterns[index]:
                slot = (slot + 1) & (len(slots) - 2)
        # A branch is quicker than always writing, since a write holds up the reads after it.
        if slots[slot] >= stale:
            slots[slot] = start + groups
            firsts[groups] = index
            groups += 1
        labels[index] = slots[slot] - start
    return groups


@kernel
def keep_fitting(words: Array, clue: Array, fits: Array) -> int:
    """Clear the flag in `fits` of each word that would not give the guess the clue's colours.

    The page calls this before Python has loaded. So it reads plain text, and cannot share the
    scoring above, which needs the arrays that Python prepares.
    """
    guess = clue[0]
    for row in range(len(words)):
        for place in range(len(guess)):
            if _tile_colour(guess, words[row], place) != clue[1, place]:
                fits[row] = 0
    return 0


@inline
def _tile_colour(guess: Array, answer: Array, place: int) -> int:
    """Return the ASCII code of one tile's colour.

    Greens come first. Then, from the left, a tile is yellow while the answer has a spare copy.
    """
    if guess[place] == answer[place]:
        return _GREEN
    spare = 0
    for other in range(len(guess)):
        if guess[other] != answer[other]:
            spare += answer[other] == guess[place]
            spare -= other < place and guess[other] == guess[place]
    return _YELLOW if spare > 0 else _GREY
