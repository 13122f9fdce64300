"""This module finds traps: replies that leave more words than the turns left can tell apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

from wordsieve.engine import Budget
from wordsieve.game.colours import Colours
from wordsieve.game.game import Position
from wordsieve.game.spelling import shared_letter_pattern, without_final_forms
from wordsieve.solver import plans
from wordsieve.solver.analysis import Analysis, analysis_of
from wordsieve.solver.coverage import LikelyWords


@dataclass(frozen=True)
class Trap:
    """A trap is a reply to a guess after which no play is sure to win in time."""

    colours: Colours
    probability: float
    words: list[str]
    """These are all the candidates that the reply leaves."""
    pattern: str
    """This pattern shows the letters that all the remaining words share, as in `_ight`."""


def find_trap(likely: LikelyWords, guess: str, budget: Budget) -> tuple[Trap | None, bool]:
    """Return the likeliest reply to a guess that leaves too many of these words to find in time.

    The trap is None if no such reply is found. The second value says whether every likelier reply
    was shown to be safe. Obvious traps need no search, and are found even with no time.
    """

    def search(analysis: Analysis) -> tuple[Trap | None, bool]:
        is_trap_check_complete = True
        for reply in _words_after_each_reply(likely, guess):
            is_safe = _is_safe(reply, analysis, budget)
            if is_safe is False:
                return _make_trap(likely.position, reply.position), is_trap_check_complete
            is_trap_check_complete = is_trap_check_complete and bool(is_safe)
        return None, is_trap_check_complete

    question = "trap", likely.size, guess
    return analysis_of(likely.position).ask(question, search, budget, is_final=itemgetter(1))


def _is_safe(reply: LikelyWords, analysis: Analysis, budget: Budget) -> bool | None:
    """Return whether the words that a reply leaves can all be found in time, or None if unknown."""
    if unavoidable_lost_weight(reply):
        return False
    if reply.size <= reply.position.turns_left:
        return True
    return analysis.for_position(reply.position).search(reply, weighted=False).find_any(budget)


def unavoidable_risk(likely: LikelyWords, guess: str) -> float:
    """Return a lower bound on the chance of losing after a guess, computed with no search."""

    def add_up() -> float:
        lost = sum(map(unavoidable_lost_weight, _words_after_each_reply(likely, guess)))
        return lost / sum(likely.position.weights_left)

    return analysis_of(likely.position).cached(("least risk", likely.size, guess), add_up)


def _words_after_each_reply(likely: LikelyWords, guess: str) -> list[LikelyWords]:
    """Return the words that each reply to the guess leaves, the likeliest reply first."""
    outcomes = plans.outcomes(likely.position, guess)
    outcomes.sort(key=lambda outcome: -sum(outcome.weights_left))
    return likely.within(outcomes)


def _make_trap(position: Position, outcome: Position) -> Trap:
    """Return the `Trap` for the reply that leads from `position` to `outcome`."""
    words = outcome.words_left
    probability = sum(outcome.weights_left) / sum(position.weights_left)
    return Trap(outcome.clues[-1].colours, probability, list(words), shared_letter_pattern(words))


def largest_family(words: Sequence[str]) -> tuple[str, list[int]]:
    """Return the pattern with one blank that the most words fit, and the indexes of those words.

    An example of such a pattern is `_ight`.
    """
    families = defaultdict(list)
    for index, word in enumerate(words):
        for place in range(len(word)):
            families[f"{word[:place]}_{word[place + 1 :]}"].append(index)
    return max(families.items(), key=lambda family: len(family[1]))


def unavoidable_lost_weight(likely: LikelyWords) -> int:
    """Return a lower bound on the weight of these candidates that any play loses, with no search.

    Only a tile with a word's own letter sets it apart from the rest of a family such as _IGHT.
    Where greens must be kept, they are spent on letters that the whole family shares. And of the
    words that no earlier guess has set apart, the last guess finds only one.
    """
    position = likely.position
    size = likely.size
    weights = likely.weights
    turns = position.turns_left
    if turns <= 1:
        return sum(weights[turns:])
    if size <= turns or not position.game.has_usual_rule:
        return 0
    greens = position.constraints().letter_facts()[0] if position.game.mode != "normal" else ()
    max_findable = (position.game.length - len(greens)) * (turns - 1) + 1
    if size <= max_findable:
        return 0
    _, family = largest_family([without_final_forms(word) for word in likely.words])
    return sum(weights[index] for index in family[max_findable:])
