"""A plan is a strategy written out: for each answer, the guesses made until it is found."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from wordsieve.advice.settings import Settings
from wordsieve.advice.threads import in_threads
from wordsieve.game.position import Position
from wordsieve.rules.colours import is_win

Plan: TypeAlias = dict[str, tuple[str, ...]]
"""A game is lost when its guesses do not end with the answer."""


def grow(position: Position, choose: Callable[[Position], str], guess: str | None = None) -> Plan:
    """Follow a strategy to every candidate, starting with `guess` if one is given."""
    if not position.turns_left:
        return dict.fromkeys(position._candidates, ())
    if guess is None and len(position._candidates) == 1:
        return {word: (word,) for word in position._candidates}
    return branch(position, guess or choose(position), lambda outcome: grow(outcome, choose))


def branch(position: Position, guess: str, then: Callable[[Position], Plan]) -> Plan:
    """The plan that plays `guess`, and goes on with `then` unless that wins."""
    plan: Plan = {}
    for colours, outcome in position.split(guess).items():
        rest: Mapping[str, tuple[str, ...]] = {guess: ()} if is_win(colours) else then(outcome)
        plan |= {answer: (guess, *later) for answer, later in rest.items()}
    return plan


def branch_in_threads(
    position: Position, guess: str, then: Callable[[Position], Plan], settings: Settings, stage: str
) -> Plan:
    """The same, with the outcomes shared among threads, largest first."""
    outcomes = [outcome for outcome in position.split(guess).values() if not outcome.solved]
    outcomes.sort(key=lambda outcome: -len(outcome._candidates))
    plan: Plan = {guess: (guess,)} if guess in position._candidates else {}
    for rest in in_threads(then, outcomes, settings, stage):
        plan |= {answer: (guess, *later) for answer, later in rest.items()}
    return plan


@dataclass(frozen=True)
class Outlook:
    """What playing a guess leads to."""

    guess: str
    expected: float
    win_probability: float | None = None
    """None when `expected` is only an estimate."""
    guaranteed: bool = False


@dataclass(frozen=True)
class Verdict:
    """What a strategy makes of a position."""

    outlooks: list[Outlook]
    """Best first."""
    proved: bool = False
    covered: float = 1.0


def total(position: Position, outlook: Outlook) -> int | None:
    """The guesses summed over the candidates, where that is a whole story."""
    equally_likely = position._weights[0] == position._weights[-1]
    return (
        round(outlook.expected * len(position._weights))
        if outlook.guaranteed and equally_likely
        else None
    )


def outlook(position: Position, plan: Plan) -> Outlook:
    total, spent, won = sum(position._weights), 0, 0
    for answer, weight in zip(position._candidates, position._weights, strict=True):
        found = plan[answer][-1:] == (answer,)
        spent += weight * (len(plan[answer]) if found else position.turns_left + 1)
        won += weight * found
    return Outlook(next(iter(plan.values()))[0], spent / total, won / total, won == total)


def estimate(position: Position, guess: str) -> Outlook:
    """A rough outlook, for when the candidates are too many to play out."""
    total, spent = sum(position._weights), 0.0
    weight_of = dict(zip(position._candidates, position._weights, strict=True))
    for colours, words in position._groups(guess).items():
        if not is_win(colours):
            weights = [weight_of[word] for word in words]
            spent += sum(weights) * rough_guesses(weights, position.game.length)
    return Outlook(guess, min(1 + spent / total, position.turns_left + 1))


def rough_guesses(weights: Sequence[int], length: int) -> float:
    """About how many guesses it takes to find one of some words, given heaviest first.

    At best the likeliest word is tried and then the answer is known. A guess tells apart about
    `length` outcomes cleanly, and each doubling of the words past that adds a share of a guess:
    a quarter for five letters, which matches optimal play on the classic lists.
    """
    total = sum(weights)
    bits = -sum(weight / total * math.log2(weight / total) for weight in weights)
    return 2 - weights[0] / total + max(0, bits - math.log2(2 * length)) * 1.25 / length
