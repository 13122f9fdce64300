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


def grow(position: Position, guesser: Guesser, guess: str | None = None) -> Plan:
    """Follow a guesser to every candidate, starting with `guess` if one is given."""
    words = words_left(position)
    if not position.turns_left:
        return dict.fromkeys(words, ())
    if guess is None and len(words) == 1:
        return {words[0]: words}
    guess = guess or guesser((position,))
    return joined(position, guess, [grow(rest, guesser) for rest in outcomes(position, guess)])


def branch(
    position: Position,
    guess: str,
    then: Callable[[Position, Thinking], Plan],
    thinking: Thinking,
    stage: str,
) -> Plan:
    """The plan that plays `guess`. Its outcomes are shared among the threads."""
    return joined(position, guess, thinking.each(then, outcomes(position, guess), stage))


def outcomes(position: Position, guess: str) -> list[Position]:
    """Where a guess may lead, short of a win. Those with the most candidates come first."""
    unsolved = (outcome for outcome in position.split(guess).values() if not outcome.solved)
    return sorted(unsolved, key=lambda outcome: -len(words_left(outcome)))


def joined(position: Position, guess: str, later: list[Plan]) -> Plan:
    plan = {answer: (guess, *rest) for part in later for answer, rest in part.items()}
    return plan | {guess: (guess,)} if guess in words_left(position) else plan


def cost(position: Position, plan: Plan) -> Cost:
    lost, spent = 0, 0
    for answer, weight in zip(words_left(position), weights_left(position), strict=True):
        found = plan[answer][-1:] == (answer,)
        spent += weight * (len(plan[answer]) if found else position.turns_left + 1)
        lost += weight * (not found)
    return Cost(lost, spent)


def outlook(position: Position, plan: Plan) -> Outlook:
    total, (lost, spent) = sum(weights_left(position)), cost(position, plan)
    return Outlook(next(iter(plan.values()))[0], spent / total, (total - lost) / total)
