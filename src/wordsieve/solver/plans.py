"""This module builds plans, which list the guesses for each answer, and computes their costs."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from wordsieve.engine import Cost
from wordsieve.game.game import Position
from wordsieve.solver.coverage import LikelyWords

Plan: TypeAlias = dict[str, tuple[str, ...]]
"""A plan maps each answer to the guesses made. A game is lost unless they end with the answer."""


class PartialTree:
    """A partial tree holds the first guesses of a decision tree, and grows one turn at a time.

    Its `leaves` are the positions in which games are still going on. `due_opener` returns the
    player's own word for a position, if one must be played there.
    """

    def __init__(
        self, start: Position, due_opener: Callable[[Position], str | None] = lambda _: None
    ) -> None:
        self.start = start
        self._due_opener = due_opener
        self.paths: Plan = dict.fromkeys(start.words_left, ())
        self.leaves = [start]
        """These are the unfinished positions, sorted with the most candidates first."""

    def play(self, guesses: Sequence[str | None]) -> None:
        """Extend the tree by one guess at each leaf, in order.

        A guess of None keeps its leaf as it is.
        """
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
        """Play the first guess and then any of the player's opener words that are due.

        Return this tree.
        """
        self.play([guess])
        while True:
            due = [self._due_opener(leaf) for leaf in self.leaves]
            if not any(due):
                return self
            self.play(due)

    def follow(self, choose: Callable[[list[Position]], Sequence[str]]) -> Plan:
        """Return the plan made by playing the guesses that `choose` gives until all games end."""
        while self.leaves:
            self.play(choose(self.leaves))
        return self.paths

    def plan(self, later: Iterable[Plan]) -> Plan:
        """Return the plan made of this tree's guesses and then the `later` plans for its leaves."""
        return self.paths | {
            word: self.paths[word] + rest for plan in later for word, rest in plan.items()
        }

    def cost_of_finished_games(self) -> Cost:
        """Return the cost of the answers that this tree has already found or lost."""
        unfinished = {word for leaf in self.leaves for word in leaf.words_left}
        answers = zip(self.start.words_left, self.start.weights_left, strict=True)
        finished = ((word, weight) for word, weight in answers if word not in unfinished)
        return _total_cost(self.paths, finished, self.start.turns_left)


def outcomes(position: Position, guess: str) -> list[Position]:
    """Return the unsolved positions that a guess may lead to, with the most candidates first."""
    unsolved = [outcome for outcome in position.split(guess).values() if not outcome.solved]
    # Under lies, several rows may leave the same words, and so lead to the same play.
    unsolved = list({outcome.words_left: outcome for outcome in unsolved}.values())
    return sorted(unsolved, key=lambda outcome: -len(outcome.words_left))


def plan_by_likeliest(position: Position) -> Plan:
    """Return the plan that always guesses the likeliest remaining candidate."""
    return PartialTree(position).follow(lambda leaves: [leaf.words_left[0] for leaf in leaves])


def cost_of(likely: LikelyWords, plan: Plan) -> Cost:
    """Return a plan's cost over these candidates: the weight lost, and the weighted guesses."""
    return _total_cost(
        plan, zip(likely.words, likely.weights, strict=True), likely.position.turns_left
    )


def _total_cost(plan: Plan, answers: Iterable[tuple[str, int]], turns: int) -> Cost:
    """Return a plan's cost over pairs of an answer and its weight.

    A loss takes `turns` + 1 guesses.
    """
    lost = 0
    guesses = 0
    for answer, weight in answers:
        if plan[answer][-1:] == (answer,):
            guesses += weight * len(plan[answer])
        else:
            lost += weight
            guesses += weight * (turns + 1)
    return Cost(lost, guesses)
