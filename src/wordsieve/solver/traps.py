"""Traps: replies that leave more words than the turns can tell apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.game.colours import Colours
from wordsieve.game.game import Position
from wordsieve.game.spelling import letters_of, pattern_of


@dataclass(frozen=True)
class Trap:
    """A reply after which a win is no longer sure."""

    colours: Colours
    probability: float
    words: list[str]
    """All those that it leaves."""
    pattern: str
    """The letters that they all share, as in `_ight`."""


def trap_at(position: Position, outcome: Position) -> Trap:
    words = outcome.words_left
    probability = sum(outcome.weights_left) / sum(position.weights_left)
    return Trap(outcome.clues[-1].colours, probability, list(words), pattern_of(words))


def largest_family(words: Sequence[str]) -> tuple[str, list[int]]:
    """The pattern with one blank that most of the words fit, and where those are among them."""
    families = defaultdict(list)
    for index, word in enumerate(words):
        for place in range(len(word)):
            families[f"{word[:place]}_{word[place + 1 :]}"].append(index)
    return max(families.items(), key=lambda family: len(family[1]))


def surely_lost(position: Position, size: int) -> int:
    """Weight that any play must lose, of the `size` likeliest candidates. It needs no search.

    Only a tile with a word's own letter sets it apart from the rest of a family such as _IGHT.
    Where greens must be kept, they are spent on letters that the whole family shares. And of the
    words that no earlier guess has set apart, the last guess finds only one.
    """
    turns, weights = position.turns_left, position.weights_left[:size]
    if turns <= 1:
        return sum(weights[turns:])
    if size <= turns or not position.game.has_usual_rule:
        return 0
    greens = position.constraints().tallies()[0] if position.game.mode != "normal" else ()
    most = (position.game.length - len(greens)) * (turns - 1) + 1
    if size <= most:
        return 0
    _, family = largest_family([letters_of(word) for word in position.words_left[:size]])
    return sum(weights[index] for index in family[most:])
