"""The table of rules, as `feedback` names them."""

from wordsieve.errors import check_choice
from wordsieve.game.counts import COUNTS
from wordsieve.game.lie import LIE
from wordsieve.game.own import Feedback, OwnRule
from wordsieve.game.rule import COLOURS, Rule

RULES = {rule.name: rule for rule in (COLOURS, COUNTS, LIE)}


def as_rule(feedback: str | Feedback) -> Rule:
    if isinstance(feedback, Rule):
        return feedback
    if callable(feedback):
        return OwnRule(feedback)
    check_choice("feedback", feedback, RULES)
    return RULES[feedback]
