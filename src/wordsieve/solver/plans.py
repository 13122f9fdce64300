"""A plan is a strategy written out. Every one is a partial tree, and what follows it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from wordsieve.engine import Cost
from wordsieve.game.game import Position
from wordsieve.solver.coverage import LikelyWords

Plan: TypeAlias = dict[str, tuple[str, ...]]
"""For each answer, the guesses made. A game is lost when they do not end with it."""


class PartialTree:
    """The first guesses of a tree, and its `leaves`: where games are still going on after them.

    `fixed` gives the player's own word for a position, if one is due there.
    """

    def __init__(
        self, start: Position, fixed: Callable[[Position], str | None] = lambda _: None
    ) -> None:
        self.start, self._fixed = start, fixed
        self.paths: Plan = dict.fromkeys(start.words_left, ())
        self.leaves = [start]
        """Those with the most candidates first."""

    def play(self, guesses: Sequence[str | None]) -> None:
        """One more guess at each leaf. None leaves that leaf as it is."""
        leaves = []
        for leaf, guess in zip(self.leaves, guesses, strict=True):
            if guess is None:
                leaves.append(leaf)
                continue
            for word in leaf.words_left:
                self.paths[word] += (guess,)
            if leaf.turns_left > 1 and leaf.words_left != (guess,):
                leaves += outcomes(leaf, guess)
        self.leaves = sorted(leaves, key=lambda leaf: -len(leaf.words_left))

    def open_with(self, guess: str) -> "PartialTree":
        """Play it, and then the player's own words for as long as any is due."""
        self.play([guess])
        while any(due := [self._fixed(leaf) for leaf in self.leaves]):
            self.play(due)
        return self

    def follow(self, choose: Callable[[list[Position]], Sequence[str]]) -> Plan:
        """Play on, a turn at a time, until every game is over."""
        while self.leaves:
            self.play(choose(self.leaves))
        return self.paths

    def plan(self, later: Iterable[Plan]) -> Plan:
        """Given plans from its leaves."""
        return self.paths | {w: self.paths[w] + rest for plan in later for w, rest in plan.items()}

    def cost_of_finished_games(self) -> Cost:
        """Return the cost of the answers that no leaf has: those found or lost on the way."""
        going_on = {word for leaf in self.leaves for word in leaf.words_left}
        answers = zip(self.start.words_left, self.start.weights_left, strict=True)
        finished = ((word, weight) for word, weight in answers if word not in going_on)
        return _cost(self.paths, finished, self.start.turns_left)


def outcomes(position: Position, guess: str) -> list[Position]:
    """Where a guess may lead, short of a win. Those with the most candidates come first."""
    unsolved = [outcome for outcome in position.split(guess).values() if not outcome.solved]
    # Under lies, several rows may leave the same words, and so lead to the same play.
    unsolved = list({outcome.words_left: outcome for outcome in unsolved}.values())
    return sorted(unsolved, key=lambda outcome: -len(outcome.words_left))


def by_likeliest(position: Position) -> Plan:
    return PartialTree(position).follow(lambda leaves: [leaf.words_left[0] for leaf in leaves])


def cost_of(likely: LikelyWords, plan: Plan) -> Cost:
    """Return what a plan costs over these words."""
    return _cost(plan, zip(likely.words, likely.weights, strict=True), likely.position.turns_left)


def _cost(plan: Plan, answers: Iterable[tuple[str, int]], turns: int) -> Cost:
    lost, guesses = 0, 0
    for answer, weight in answers:
        if plan[answer][-1:] == (answer,):
            guesses += weight * len(plan[answer])
        else:
            lost, guesses = lost + weight, guesses + weight * (turns + 1)
    return Cost(lost, guesses)
