"""These kernels play as the simulated people do. docs/people.md describes the model.

A player usually picks a word that fits, in proportion to how readily it comes to mind. Sometimes
the player *probes* instead, with a word that only tests new letters.
"""

import numpy as np

from wordsieve.engine.interface import LANES, Array, Lexicon, Players, RandomNumbers
from wordsieve.engine.kernels.arena import allocate
from wordsieve.engine.kernels.decorators import as_int, inline, kernel
from wordsieve.engine.kernels.patterns import blocks_for, lay_out_letters, score_guess


@inline
def _draw(randoms: RandomNumbers) -> float:
    """Return the next random number, which is at least 0 and below 1."""
    randoms.used[0] += 1
    return float(randoms.numbers[randoms.used[0] - 1])


@inline
def _pick(totals: Array, randoms: RandomNumbers) -> int:
    """Return a random index into an array of running totals, in proportion to its own part."""
    target = _draw(randoms) * totals[-1]
    low = 0
    size = len(totals)
    while size > 1:
        half = size >> 1
        is_in_upper_half = totals[low + half - 1] <= target
        low += half * is_in_upper_half  # an `if` is slower, since the CPU cannot predict it
        size -= half
    return low


@kernel
def _best_probe(players: Players, in_mind: Array, played: Array, randoms: RandomNumbers) -> int:
    """Return the one of a few random words that tests most new letters, or -1 if none tests any.

    A letter is new if it is in one of the words in mind, and in none of the words played.
    """
    lexicon = players.lexicon
    is_new = allocate(players.arena, lexicon.alphabet, np.uint8)
    for letter in range(len(is_new)):
        is_new[letter] = 0
    for word in in_mind:
        for letter in lexicon.letters[word]:
            is_new[letter] = 1
    for word in played:
        for letter in lexicon.letters[word]:
            is_new[letter] = 0
    best = -1
    most = 0
    for _ in range(players.probes_considered):
        probe = as_int(players.probes[_pick(players.probe_totals, randoms)])
        count = 0
        for place, letter in enumerate(lexicon.letters[probe]):
            is_first_copy = lexicon.copies[probe, place] == 1
            count += is_new[letter] * is_first_copy  # as in `_pick`, an `if` is slower
        if count > most:
            best = probe
            most = count
    return best


@kernel
def guess_as_a_person(
    players: Players, fitting: Array, played: Array, turns_left: int, randoms: RandomNumbers
) -> int:
    """Return a player's next guess, given the words that fit in the order of their numbers."""
    mark = players.arena[0]
    stage = as_int(len(played) >= players.early_turns)
    known = 0
    for word in fitting:
        if word < players.known:
            known += 1
    in_mind = fitting[:known] if known else fitting

    guess = -1
    may_probe = players.probes_considered > 0 and turns_left > 1
    if may_probe and _draw(randoms) < players.probe_chances[stage, len(in_mind)]:
        guess = _best_probe(players, in_mind, played, randoms)
    if guess < 0:
        totals = allocate(players.arena, len(in_mind), np.float64)
        total = 0.0
        for index, word in enumerate(in_mind):
            total += players.preferences[stage, word]
            totals[index] = total
        guess = as_int(in_mind[_pick(totals, randoms)])
    # Mark the preferences that were missing, so that Python works them out and runs this again.
    for word in in_mind:
        if players.preferences[0, word] == 0:
            players.preferences[0, word] = -1
    players.arena[0] = mark
    return guess


@kernel
def _keep_alike(
    lexicon: Lexicon, guess: int, answer: int, words: Array, tiles: Array, kept: Array
) -> int:
    """Put in `kept` the words that colour a guess just as the answer does, and count them.

    `tiles` has the words' letters, and the answer must be one of the words.
    """
    patterns = kept[: blocks_for(len(words)) * LANES]
    score_guess(lexicon, guess, tiles, patterns)
    place = 0
    while words[place] != answer:
        place += 1
    wanted = patterns[place]
    count = 0
    for index, word in enumerate(words):
        if patterns[index] == wanted:
            kept[count] = word
            count += 1
    return count


@kernel
def play_as_people(
    players: Players, answer: int, openers: Array, turns: int, randoms: RandomNumbers, scores: Array
) -> int:
    """Play a game from each opener, and write its score, which for a loss is `turns` plus one."""
    lexicon = players.lexicon
    arena = players.arena
    size = players.known if answer < players.known else players.preferences.shape[1]
    padded = blocks_for(size) * LANES
    words = allocate(arena, size, np.uint32)
    for word in range(size):
        words[word] = word
    every_tile = allocate(arena, padded * lexicon.letters.shape[1], np.uint16)
    tiles = allocate(arena, len(every_tile), np.uint16)
    lay_out_letters(lexicon, words, every_tile)
    after_opener = allocate(arena, padded, np.uint32)
    later = allocate(arena, padded, np.uint32)
    spare = allocate(arena, padded, np.uint32)
    played = allocate(arena, turns, np.uint32)
    count = 0
    for game in range(len(openers)):
        guess = as_int(openers[game])
        if game == 0 or guess != openers[game - 1]:
            count = _keep_alike(lexicon, guess, answer, words, every_tile, after_opener)
        fitting = after_opener[:count]
        if randoms.is_shared:
            randoms.used[0] = 0
        turn = 1
        while guess != answer and turn < turns:
            played[turn - 1] = guess
            if turn > 1:
                lay_out_letters(lexicon, fitting, tiles)
                fitting = later[: _keep_alike(lexicon, guess, answer, fitting, tiles, later)]
                later, spare = spare, later
            guess = guess_as_a_person(players, fitting, played[:turn], turns - turn, randoms)
            turn += 1
        scores[game] = turn if guess == answer else turns + 1
    return 0
