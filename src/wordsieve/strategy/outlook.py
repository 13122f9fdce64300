"""Where a guess leads: by a search, or by a rough estimate."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from wordsieve import engine
from wordsieve.game.position import Position, weights_left, words_left
from wordsieve.rules.colours import Colours, is_win
from wordsieve.rules.scoring import colours_for
from wordsieve.strategy import coverage

SHOWN = 5
"""Advice gives so many guesses: the best, and its runners-up."""
_WORTH_NUMPY = 30_000


@dataclass(frozen=True)
class Outlook:
    """A guess, and the figures of one plan that starts with it."""

    guess: str
    expected: float
    win_probability: float | None = None
    """None when there is no plan, and `expected` is only an estimate."""


def merit(outlook: Outlook) -> tuple[float, float]:
    """The best guess has the most."""
    return outlook.win_probability or 0, -outlook.expected


def given_away(played: Outlook, best: Outlook) -> tuple[float, float]:
    """In guesses, and in the chance of winning. A riskier guess may well expect fewer guesses."""
    risk = (best.win_probability or 0) - (played.win_probability or 0)
    return max(0.0, round(played.expected - best.expected, 12)), max(0.0, round(risk, 12))


@dataclass(frozen=True)
class Verdict:
    """What a strategy makes of a position. `promises.promise` says what follows from it."""

    outlooks: list[Outlook]
    """Best first."""
    complete: bool = False
    """Whether a search compared every legal guess, to the end."""
    covered: float = 1.0
    followed: Callable[[], bool] = lambda: True
    """Whether later advice will keep to a sure win, if the first plan is one. Dear to ask."""
    line: tuple[str, ...] = ()
    """Against the adversary, the whole of the win."""


def from_cost(position: Position, size: int, guess: str, cost: engine.Cost) -> Outlook:
    """The outlook over the `size` likeliest candidates. The rest count as lost, to be safe."""
    total = sum(weights_left(position)[:size])
    chance = (1 - cost.lost / total) * coverage.share(position, size)
    return Outlook(guess, cost.guesses / total, chance)


def estimate(position: Position, guess: str) -> Outlook:
    """A rough outlook, for when the candidates are too many to play out."""
    spent = sum(
        sum(weights) * guesses_for(weights, position.game.length)
        for colours, weights in weighed_groups(position, guess).items()
        if not is_win(colours)
    )
    return Outlook(guess, min(1 + spent / sum(weights_left(position)), position.turns_left + 1))


@lru_cache(maxsize=1)  # advice asks twice
def weighed_groups(position: Position, guess: str) -> Mapping[Colours, list[int]]:
    """The candidates' weights, heaviest first, by the colours that they would give."""
    if len(words_left(position)) > _WORTH_NUMPY:
        return engine.weighed_groups(position, guess)
    found = defaultdict(list)
    for word, weight in zip(words_left(position), weights_left(position), strict=True):
        found[colours_for(guess, word)].append(weight)
    return dict(found)


def guesses_for(weights: Sequence[int], length: int) -> float:
    """About how many guesses it takes to find one of some words, given heaviest first."""
    return float(1 + misses(weights[0] / sum(weights), bits(weights), length))


def misses(likeliest: Any, unknown_bits: Any, length: int) -> Any:
    """About how many guesses fail before one wins. It takes numbers, or columns of them.

    At best the likeliest word is tried and then the answer is known. A guess tells apart about
    `length` outcomes cleanly, and each doubling of the words past that adds a share of a guess:
    a quarter for five letters, which matches optimal play on the classic lists.
    """
    beyond = unknown_bits - math.log2(2 * length)
    return 1 - likeliest + beyond * (beyond > 0) * 1.25 / length


def bits(weights: Sequence[int]) -> float:
    """The entropy of some weights, given in order."""
    if weights[0] == weights[-1]:
        return math.log2(len(weights))
    total = sum(weights)
    return -sum(weight / total * math.log2(weight / total) for weight in weights)


def combined(position: Position, guess: str, later: Mapping[Position, Verdict]) -> Verdict:
    """Where a guess leads, from the verdicts on all that may follow it."""
    total = sum(weights_left(position))
    parts = [(sum(weights_left(rest)) / total, verdict) for rest, verdict in later.items()]
    expected = 1 + sum(share * verdict.outlooks[0].expected for share, verdict in parts)
    covered = 1 - sum(share * (1 - verdict.covered) for share, verdict in parts)
    chances = [verdict.outlooks[0].win_probability for _, verdict in parts]
    lost = sum(share * (1 - (c or 0)) for (share, _), c in zip(parts, chances, strict=True))
    outlook = Outlook(guess, expected, None if None in chances else max(0, 1 - lost))
    return Verdict([outlook], False, covered, lambda: all(v.followed() for _, v in parts))
