"""This module finds traps: replies that leave more words than the turns left can tell apart."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

from wordsieve.engine import Budget
from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours
from wordsieve.game.game import Position
from wordsieve.game.spelling import shared_letter_pattern, without_final_forms
from wordsieve.solver import plans
from wordsieve.solver.analysis import Analysis, analysis_of
from wordsieve.solver.coverage import LikelyWords
from wordsieve.variants.familiar import everyday_answers

_MAX_TURNS_FOR_A_NORMAL_TRAP = 4
"""With more turns left than this, normal mode can tell any family of everyday words apart."""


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
    """Return a lower bound, found with no search, on the weight that any play loses."""
    weights = likely.weights
    return sum(weights[index] for index in _words_that_must_be_lost(likely.position, likely.words))


def _words_that_must_be_lost(position: Position, words: Sequence[str]) -> Sequence[int]:
    """Return the indexes of some candidates that any play loses, even if it finds the earlier ones.

    Only a tile with a word's own letter sets it apart from the rest of a family such as _IGHT.
    Where greens must be kept, they are spent on letters that the whole family shares. And of the
    words that no earlier guess has set apart, the last guess finds only one.
    """
    turns = position.turns_left
    if turns <= 1:
        return range(turns, len(words))
    if len(words) <= turns or not position.game.has_usual_rule:
        return ()
    greens = position.constraints().letter_facts()[0] if position.game.mode != "normal" else ()
    max_findable = (position.game.length - len(greens)) * (turns - 1) + 1
    if len(words) <= max_findable:
        return ()
    _, family = largest_family([without_final_forms(word) for word in words])
    return family[max_findable:]


def everyday_candidates(position: Position) -> list[str]:
    """Return the candidates that a player would take for possible answers, however unlikely."""
    everyday = everyday_answers(position.game)
    return [word for word in position.words_left if word in everyday]


def is_everyday_trap(position: Position) -> bool:
    """Return whether the everyday words that fit are plainly too many for the turns left."""
    return bool(_words_that_must_be_lost(position, everyday_candidates(position)))


def find_everyday_trap(position: Position, guess: str, best: str) -> Trap | None:
    """Return a trap among everyday words that a guess may lead to, if `best` is safer from them.

    The words' weights are ignored, since a player does not remember which have been answers. No
    search is needed, so the result does not depend on the time allowed.
    """
    if position.turns_left <= 1 or (
        position.game.mode == "normal" and position.turns_left > _MAX_TURNS_FOR_A_NORMAL_TRAP
    ):
        return None
    analysis = analysis_of(position)
    lost, lost_by_best = (
        analysis.cached(("everyday losses", word), partial(_everyday_losses, position, word))
        for word in (guess, best)
    )
    if sum(lost.values()) <= sum(lost_by_best.values()):
        return None
    colours = max(lost, key=lost.__getitem__)
    return _make_trap(position, position.after(Clue(guess, colours)))


def _everyday_losses(position: Position, guess: str) -> dict[Colours, int]:
    """Return, for each reply to a guess, how many everyday words it leaves that must be lost."""
    groups = defaultdict(list)
    for word in everyday_candidates(position):
        if word != guess:
            groups[position.game.rule(guess, word)].append(word)
    return {
        colours: len(_words_that_must_be_lost(position.after(Clue(guess, colours)), words))
        for colours, words in groups.items()
        if len(words) >= position.turns_left
    }
