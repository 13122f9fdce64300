"""These kernels drop dominated guesses, which can never do better than some other guess.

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
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import inline, inline_before_typing, kernel
from wordsieve.engine.kernels.lanes import load, store, to_bits, zeros

_GUESSES_PER_PAGE = 8 * LANES
"""The index from questions to the guesses that ask them has pages of this many guesses.

One question's entry in a page is then one vector of bits.
"""
_MAX_PAGES = 32
"""The index from questions to the guesses that ask them has at most this many pages.

Guesses kept after it is full dominate no others, which holds the time down on huge lists.
"""


@kernel
def _number_questions(context: Context, candidates: Array, numbers: Array) -> int:
    """Number from 1 the questions that matter for these candidates, and return how many do.

    Every other question gets the number 0.
    """
    for question in range(len(numbers)):
        numbers[question] = 0
    for word in candidates:
        for question in context.lexicon.questions[word]:  # an answer says yes to its own
            numbers[question] += 1
    count = 0
    for question, yeses in enumerate(numbers):
        matters = yeses > 0 and (yeses < len(candidates) or context.mode == HARD)
        count += matters
        numbers[question] = count * matters
    return count


@inline_before_typing
def _order_by_question_count(context: Context, words: Array, numbers: Array, sizes: Array) -> Array:
    """Return the words' indices, sorted so that those with the most useful questions come first.

    Each word's number of useful questions is written into `sizes`.
    """
    length = context.lexicon.letters.shape[1]
    starts = allocate(context.arena, 2 * length + 2, np.int64)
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
    order: Array = allocate(context.arena, len(words), np.uint32)
    for index in range(len(words)):
        order[starts[2 * length - sizes[index]]] = index
        starts[2 * length - sizes[index]] += 1
    return order


@inline
def _is_dominated(asked_by: Array, page_size: int, kept: int, numbers: Array, asked: Array) -> bool:
    """Return whether any one of the guesses kept so far asks all of the questions in `asked`."""
    for page in range((kept + _GUESSES_PER_PAGE - 1) // _GUESSES_PER_PAGE):
        common = load(asked_by, page * page_size)
        for question in asked:
            common &= load(asked_by, page * page_size + numbers[question] * LANES)
        if to_bits(common != 0):
            return True
    return False


@inline
def _add_to_index(asked_by: Array, page_size: int, kept: int, numbers: Array, asked: Array) -> None:
    """Record in the index that guess number `kept` asks the questions in `asked`."""
    start = kept // _GUESSES_PER_PAGE * page_size
    if kept % _GUESSES_PER_PAGE == 0:
        for at in range(start, start + page_size, LANES):
            store(asked_by, at, zeros(np.uint8))
    start = start + kept % _GUESSES_PER_PAGE // 8
    bit = 1 << kept % 8
    asked_by[start] |= bit  # every guess asks question 0
    for question in asked:
        asked_by[start + numbers[question] * LANES] |= bit


@kernel
def drop_dominated(context: Context, words: Array, candidates: int) -> int:
    """Move the guesses that no other dominates to the front of `words`, and count them.

    They stay in order. The first `candidates` words are the candidates, which are always kept.
    """
    if context.mode == STRICT or context.lexicon.rule == TABLED:
        return len(words)
    lexicon = context.lexicon
    arena = context.arena
    mark = context.arena[0]
    length = lexicon.letters.shape[1]
    numbers = allocate(arena, 2 * length * lexicon.alphabet, np.uint32)
    page_size = (_number_questions(context, words[:candidates], numbers) + 1) * LANES
    sizes = allocate(arena, len(words), np.uint8)
    order = _order_by_question_count(context, words, numbers, sizes)
    pages = min(_MAX_PAGES, max(0, context.table_room - arena[0]) * 8 // page_size)
    asked_by = allocate(arena, pages * page_size, np.uint8)
    keep = allocate(arena, len(words), np.uint8)
    kept = 0
    size = 0
    more_can_hurt = context.mode == HARD or lexicon.rule == COUNTS
    for index in order:
        if more_can_hurt and sizes[index] != size:
            kept = 0  # compare only with guesses that ask as many questions
        size = sizes[index]
        asked = lexicon.questions[words[index]]
        keep[index] = index < candidates or not _is_dominated(
            asked_by, page_size, kept, numbers, asked
        )
        if keep[index] and kept < pages * _GUESSES_PER_PAGE:
            _add_to_index(asked_by, page_size, kept, numbers, asked)
            kept += 1
    count = 0
    for index in range(len(words)):
        words[count] = words[index]
        count += keep[index]
    arena[0] = mark
    return count
