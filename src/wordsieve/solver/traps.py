"""Traps: replies that leave more words than the turns can tell apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

from wordsieve.engine import Budget
from wordsieve.game.colours import Colours
from wordsieve.game.game import Position
from wordsieve.game.spelling import letters_of, pattern_of
from wordsieve.solver import plans
from wordsieve.solver.analysis import Analysis, analysis_of
from wordsieve.solver.coverage import LikelyWords


@dataclass(frozen=True)
class Trap:
    """A reply after which a win is no longer sure."""

    colours: Colours
    probability: float
    words: list[str]
    """All those that it leaves."""
    pattern: str
    """The letters that they all share, as in `_ight`."""


def find_trap(likely: LikelyWords, guess: str, budget: Budget) -> tuple[Trap | None, bool]:
    """Return the likeliest reply after which these words cannot all be found.

    The second value says whether every likelier reply was shown to be safe. Plain traps are found
    even with no time.
    """

    def search(analysis: Analysis) -> tuple[Trap | None, bool]:
        is_checked = True
        for reply in _replies(likely, guess):
            is_safe = _is_safe(reply, analysis, budget)
            if is_safe is False:
                return _trap_at(likely.position, reply.position), is_checked
            is_checked = is_checked and bool(is_safe)
        return None, is_checked

    question = "trap", likely.size, guess
    return analysis_of(likely.position).ask(question, search, budget, is_final=itemgetter(1))


def _is_safe(reply: LikelyWords, analysis: Analysis, budget: Budget) -> bool | None:
    """Return whether these words can all be found, or None if there is no time to tell."""
    if surely_lost(reply):
        return False
    if reply.size <= reply.position.turns_left:
        return True
    return analysis.of(reply.position).search(reply, weighted=False).find_any(budget)


def least_risk(likely: LikelyWords, guess: str) -> float:
    """Return the chance of losing after a guess that can be seen with no search."""

    def add_up() -> float:
        lost = sum(map(surely_lost, _replies(likely, guess)))
        return lost / sum(likely.position.weights_left)

    return analysis_of(likely.position).cached(("least risk", likely.size, guess), add_up)


def _replies(likely: LikelyWords, guess: str) -> list[LikelyWords]:
    """Return the words that each reply to the guess leaves, the likeliest reply first."""
    outcomes = plans.outcomes(likely.position, guess)
    outcomes.sort(key=lambda outcome: -sum(outcome.weights_left))
    return likely.within(outcomes)


def _trap_at(position: Position, outcome: Position) -> Trap:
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


def surely_lost(likely: LikelyWords) -> int:
    """Return the weight of these words that any play must lose. It needs no search.

    Only a tile with a word's own letter sets it apart from the rest of a family such as _IGHT.
    Where greens must be kept, they are spent on letters that the whole family shares. And of the
    words that no earlier guess has set apart, the last guess finds only one.
    """
    position, size, weights = likely.position, likely.size, likely.weights
    turns = position.turns_left
    if turns <= 1:
        return sum(weights[turns:])
    if size <= turns or not position.game.has_usual_rule:
        return 0
    greens = position.constraints().tallies()[0] if position.game.mode != "normal" else ()
    most = (position.game.length - len(greens)) * (turns - 1) + 1
    if size <= most:
        return 0
    _, family = largest_family([letters_of(word) for word in likely.words])
    return sum(weights[index] for index in family[most:])
