"""A plan is a strategy written out. Every one is a stem of first guesses, and what follows it."""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import TypeAlias

from wordsieve.engine import Cost
from wordsieve.game.game import Position
from wordsieve.solver import coverage
from wordsieve.solver.claim import Claim, Outlook, Verdict

Plan: TypeAlias = dict[str, tuple[str, ...]]
"""For each answer, the guesses made. A game is lost when they do not end with it."""


class Stem:
    """The first guesses of a tree, and its `ends`: where games are still going on after them.

    `fixed` gives the player's own word for a position, if one is due there.
    """

    def __init__(
        self, start: Position, fixed: Callable[[Position], str | None] = lambda _: None
    ) -> None:
        self.start, self._fixed = start, fixed
        self.paths: Plan = dict.fromkeys(start.words_left, ())
        self.ends = [start]
        """Those with the most candidates first."""

    def play(self, guesses: Sequence[str | None]) -> None:
        """One more guess at each end. None leaves that end as it is."""
        ends = []
        for end, guess in zip(self.ends, guesses, strict=True):
            if guess is None:
                ends.append(end)
                continue
            for word in end.words_left:
                self.paths[word] += (guess,)
            if end.turns_left > 1 and end.words_left != (guess,):
                ends += outcomes(end, guess)
        self.ends = sorted(ends, key=lambda end: -len(end.words_left))

    def open_with(self, guess: str) -> "Stem":
        """Play it, and then the player's own words for as long as any is due."""
        self.play([guess])
        while any(due := [self._fixed(end) for end in self.ends]):
            self.play(due)
        return self

    def follow(self, choose: Callable[[list[Position]], Sequence[str]]) -> Plan:
        """Play on, a turn at a time, until every game is over."""
        while self.ends:
            self.play(choose(self.ends))
        return self.paths

    def plan(self, later: Iterable[Plan]) -> Plan:
        """Given plans from its ends."""
        return self.paths | {w: self.paths[w] + rest for plan in later for w, rest in plan.items()}

    def verdict(self, later: Sequence[Verdict]) -> Verdict:
        """Where it leads, given a verdict at each end. `proved` speaks of those alone."""
        weights = dict(zip(self.start.words_left, self.start.weights_left, strict=True))
        total, first = sum(weights.values()), self.paths[self.start.words_left[0]][0]
        guesses, missed = 0.0, 0.0
        for end, verdict in zip(self.ends, later, strict=True):
            weight = sum(map(weights.pop, end.words_left))
            guesses += weight * (len(end.clues) - len(self.start.clues) + verdict.best.expected)
            missed += weight * (1 - (verdict.best.win_probability or 0))
        over = _cost(self.paths, weights.items(), self.start.turns_left)
        expected, claims = (guesses + over.guesses) / total, [each.claim for each in later]
        claim = reduce(operator.and_, claims, Claim(proved=True, kept=True))
        claim = replace(claim, weight=total, left_out=0)
        losses = [each.lost for each in claims if each.lost is not None]
        if len(losses) < len(claims):
            return Verdict([Outlook(first, expected)], claim)
        left_out = sum(each.left_out for each in claims)
        return Verdict(
            [Outlook(first, expected, max(0, 1 - (missed + over.lost) / total))],
            replace(claim, lost=over.lost + sum(losses), left_out=left_out),
        )


def outcomes(position: Position, guess: str) -> list[Position]:
    """Where a guess may lead, short of a win. Those with the most candidates come first."""
    unsolved = [outcome for outcome in position.split(guess).values() if not outcome.solved]
    if position.game.rule.lies:  # rows that leave the same words lead to the same play
        unsolved = list({outcome.words_left: outcome for outcome in unsolved}.values())
    return sorted(unsolved, key=lambda outcome: -len(outcome.words_left))


def by_likeliest(position: Position) -> Plan:
    return Stem(position).follow(lambda ends: [end.words_left[0] for end in ends])


def cost_of(position: Position, plan: Plan, size: int | None = None) -> Cost:
    """Over the `size` likeliest candidates, or all."""
    answers = zip(position.words_left[:size], position.weights_left, strict=False)
    return _cost(plan, answers, position.turns_left)


def _cost(plan: Plan, answers: Iterable[tuple[str, int]], turns: int) -> Cost:
    lost, guesses = 0, 0
    for answer, weight in answers:
        if plan[answer][-1:] == (answer,):
            guesses += weight * len(plan[answer])
        else:
            lost, guesses = lost + weight, guesses + weight * (turns + 1)
    return Cost(lost, guesses)


def verdict_on(position: Position, plan: Plan) -> Verdict:
    """For a player who follows that very plan."""
    costs = {plan[position.words_left[0]][0]: cost_of(position, plan)}
    return coverage.verdict_from(position, len(plan), costs, proved=False).claiming(kept=True)
