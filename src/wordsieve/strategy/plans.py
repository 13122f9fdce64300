"""A plan is a strategy written out: for each answer, the guesses made until it is found."""

from collections.abc import Callable
from typing import TypeAlias

from wordsieve.engine import Cost
from wordsieve.game.play import Guesser
from wordsieve.game.position import Position, weights_left, words_left
from wordsieve.strategy.outlook import Outlook
from wordsieve.strategy.thinking import Thinking

Plan: TypeAlias = dict[str, tuple[str, ...]]
"""A game is lost when its guesses do not end with the answer."""


def grow(
    position: Position, thinking: Thinking, guesser: Guesser, guess: str | None = None
) -> Plan:
    """Follow a guesser to every candidate, starting with `guess` if one is given."""
    words = words_left(position)
    if not position.turns_left:
        return dict.fromkeys(words, ())
    if not (guess := guess or thinking.due_opener(position)):
        if len(words) == 1 and not thinking.strategy.is_users:
            return {words[0]: words}
        guess = guesser((position,))
    later = [grow(rest, thinking, guesser) for rest in outcomes(position, guess)]
    return joined(position, guess, later)


def stem(position: Position, guess: str, thinking: Thinking) -> tuple[Plan, list[Position]]:
    """`guess` and any fixed words after it, and where they may lead: the most candidates first."""
    parts: list[tuple[Plan, list[Position]]] = [
        stem(rest, fixed, thinking)
        if (fixed := thinking.due_opener(rest))
        else (dict.fromkeys(words_left(rest), ()), [rest])
        for rest in outcomes(position, guess)
    ]
    ends = sorted((end for _, ends in parts for end in ends), key=lambda e: -len(words_left(e)))
    return joined(position, guess, [plan for plan, _ in parts]), ends


def continued(first: Plan, later: list[Plan]) -> Plan:
    return first | {word: first[word] + rest for part in later for word, rest in part.items()}


def branch(
    position: Position,
    guess: str,
    then: Callable[[Position, Thinking], Plan],
    thinking: Thinking,
    stage: str,
) -> Plan:
    """The plan that plays `guess`. Its outcomes are shared among the threads."""
    first, ends = stem(position, guess, thinking)
    return continued(first, thinking.each(then, ends, stage))


def outcomes(position: Position, guess: str) -> list[Position]:
    """Where a guess may lead, short of a win. Those with the most candidates come first."""
    unsolved = (outcome for outcome in position.split(guess).values() if not outcome.solved)
    return sorted(unsolved, key=lambda outcome: -len(words_left(outcome)))


def joined(position: Position, guess: str, later: list[Plan]) -> Plan:
    plan = {answer: (guess, *rest) for part in later for answer, rest in part.items()}
    return plan | {guess: (guess,)} if guess in words_left(position) else plan


def cost(position: Position, plan: Plan, size: int | None = None) -> Cost:
    """Over the `size` likeliest candidates, or all."""
    lost, spent = 0, 0
    for answer, weight in zip(words_left(position)[:size], weights_left(position), strict=False):
        found = plan[answer][-1:] == (answer,)
        spent += weight * (len(plan[answer]) if found else position.turns_left + 1)
        lost += weight * (not found)
    return Cost(lost, spent)


def outlook(position: Position, plan: Plan) -> Outlook:
    total, (lost, spent) = sum(weights_left(position)), cost(position, plan)
    return Outlook(next(iter(plan.values()))[0], spent / total, (total - lost) / total)
