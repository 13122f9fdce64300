"""Dropping guesses that can never do better than another.

A guess is the set of questions that its tiles ask (see `patterns`). In normal mode a question that
every candidate answers alike tells nothing, here or later. If a guess's other questions are all
asked by a second guess, the second splits every subset at least as finely, and the first can go.

In hard mode a yes also binds later guesses, so asking more can hurt. There only the questions that
every candidate answers with no are ignored, and a guess goes only if another asks the very same.
In strict mode a no binds too, and nothing is dropped. Candidates always stay: they can win at once.

Where only the yeses are counted, one more question can blur the others, so again a guess goes only
if another asks the very same. A tabled rule has no questions, and nothing is dropped.
"""

import numpy as np

from wordsieve.engine.interface import COUNTS, HARD, LANES, STRICT, TABLED, Array, Context
from wordsieve.engine.kernels.arena import take
from wordsieve.engine.kernels.decorators import inline, kernel, spliced
from wordsieve.engine.kernels.lanes import load, store, to_bits, zeros

_SHELF = 16 * LANES
"""Kept guesses are indexed by question in shelves of this many bits: one vector."""
_MOST_SHELVES = 16
"""Guesses kept after these are full dominate no others, which holds the time down on huge lists."""


@kernel
def _number_questions(context: Context, candidates: Array, numbers: Array) -> int:
    """Number the questions that matter from 1, give the others 0, and return how many matter."""
    for question in range(len(numbers)):
        numbers[question] = 0
    for word in candidates:
        for question in context.lexicon.questions[word]:  # it says yes to just those it asks
            numbers[question] += 1
    count = 0
    for question, yeses in enumerate(numbers):
        matters = yeses > 0 and (yeses < len(candidates) or context.mode == HARD)
        count += matters
        numbers[question] = count * matters
    return count


@spliced
def _most_questions_first(context: Context, words: Array, numbers: Array, sizes: Array) -> Array:
    """Count each word's questions into `sizes`, and return the words' indices in that order."""
    length = context.lexicon.letters.shape[1]
    starts = take(context.arena, 2 * length + 2, np.int64)
    for size in range(len(starts)):
        starts[size] = 0
    for index, word in enumerate(words):
        size = 0
        for question in context.lexicon.questions[word]:
            size += numbers[question] > 0
        sizes[index] = size
        starts[2 * length - size + 1] += 1
    for size in range(1, len(starts)):
        starts[size] += starts[size - 1]
    order: Array = take(context.arena, len(words), np.uint32)
    for index in range(len(words)):
        order[starts[2 * length - sizes[index]]] = index
        starts[2 * length - sizes[index]] += 1
    return order


@inline
def _all_asked(askers: Array, shelf_size: int, kept: int, numbers: Array, asked: Array) -> bool:
    """Whether one kept guess asks every one of these questions."""
    for shelf in range((kept + _SHELF - 1) // _SHELF):
        common = load(askers, shelf * shelf_size)
        for question in asked:
            common &= load(askers, shelf * shelf_size + numbers[question] * LANES)
        if to_bits(common != 0):
            return True
    return False


@inline
def _shelve(askers: Array, shelf_size: int, kept: int, numbers: Array, asked: Array) -> None:
    start = kept // _SHELF * shelf_size
    if kept % _SHELF == 0:
        for at in range(start, start + shelf_size, LANES):
            store(askers, at, zeros(np.uint16))
    start, bit = start + kept % _SHELF // 16, 1 << kept % 16
    askers[start] |= bit  # every guess asks question 0
    for question in asked:
        askers[start + numbers[question] * LANES] |= bit


@kernel
def drop_dominated(context: Context, words: Array, candidates: int) -> int:
    """Move the guesses worth keeping to the front of `words`, in order, and return their number.

    The first `candidates` words are the candidates.
    """
    if context.mode == STRICT or context.lexicon.rule == TABLED:
        return len(words)
    lexicon, arena, mark = context.lexicon, context.arena, context.arena[0]
    length = lexicon.letters.shape[1]
    numbers = take(arena, 2 * length * lexicon.alphabet, np.uint32)
    shelf_size = (_number_questions(context, words[:candidates], numbers) + 1) * LANES
    sizes = take(arena, len(words), np.uint8)
    order = _most_questions_first(context, words, numbers, sizes)
    shelves = min(_MOST_SHELVES, max(0, context.room - arena[0]) * 4 // shelf_size)
    askers, keep = take(arena, shelves * shelf_size, np.uint16), take(arena, len(words), np.uint8)
    kept, size, more_can_hurt = 0, 0, context.mode == HARD or lexicon.rule == COUNTS
    for index in order:
        if more_can_hurt and sizes[index] != size:
            kept = 0  # compare only with guesses that ask as many questions
        size, asked = sizes[index], lexicon.questions[words[index]]
        keep[index] = index < candidates or not _all_asked(askers, shelf_size, kept, numbers, asked)
        if keep[index] and kept < shelves * _SHELF:
            _shelve(askers, shelf_size, kept, numbers, asked)
            kept += 1
    count = 0
    for index in range(len(words)):
        words[count] = words[index]
        count += keep[index]
    arena[0] = mark
    return count
