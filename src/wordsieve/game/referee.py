"""A referee for a person who plays a hidden word."""

import math
from collections.abc import Collection, Sequence
from itertools import groupby

from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, is_over, unsolved
from wordsieve.game.game import not_listed, tolerates, typed_word
from wordsieve.game.phrases import listed
from wordsieve.game.play import Host, after_guess, hashes
from wordsieve.game.position import Position, is_target_lost, rules_broken, weights_left, words_left


def legal_word(position: Position, text: str) -> str:
    """The word that was typed, or an error if the game would refuse it here."""
    game = position.game
    word = typed_word(game, text)
    shown = game.spelling.capitals(word)
    if not tolerates(game, word):
        another = f", so play another {game.spelling.terms.word}"
        raise InputError(not_listed(game, word, another), code="unknown")
    if word in position.excluded:
        raise InputError(f"{shown} is excluded, so play another.", code="illegal")
    if broken := rules_broken(position, word):
        message = f"{shown} breaks {game.mode} mode: {listed(broken)}. Play another."
        raise InputError(message, code="illegal")
    return word


def refereed(boards: Boards, text: str, hosts: Sequence[Host]) -> Boards:
    """The boards after a typed guess, if the game would take it."""
    if not is_over(boards):
        return after_guess(boards, legal_word(unsolved(boards)[0], text), hosts)
    if is_target_lost(boards[0]):
        end = "The target has been lost"
    else:
        end = "No turns are left" if unsolved(boards) else "The game is won"
    raise InputError(f"{end}. Start a new one.", code="illegal")


def drawn(position: Position, seed: int, board: int, unwanted: Collection[str]) -> str:
    """A candidate, picked by its likelihood: an `unwanted` one only if there is no other.

    Each word runs a race, with a time that comes from a hash. So the winner owes nothing to the
    list's order or to a random number generator, and stays the same as clues rule out the others.
    """

    words, weights = words_left(position), weights_left(position)
    marks = hashes(f"{seed} {board} ", words)

    def time(place: int) -> float:
        return -math.log((int.from_bytes(marks[place]) + 1) / 2**48) / weights[place]

    # Of equally likely words the highest hash is the quickest, so only that one is timed.
    wanted = [place for place, word in enumerate(words) if word not in unwanted]
    runs = groupby(wanted or range(len(words)), weights.__getitem__)
    return words[min((max(run, key=marks.__getitem__) for _, run in runs), key=time)]
