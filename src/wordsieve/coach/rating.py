"""This module defines a guess's rating, and turns the solver's figures into a skill and reasons."""

import copy
import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce

from wordsieve.coach.remarks import Commentary, has_notable_trap, severity
from wordsieve.game.notes import kind_of
from wordsieve.solver.advice import Alternative
from wordsieve.solver.claim import NOTABLE_RISK
from wordsieve.solver.kinds.base import RatingInputs
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.solver.traps import Trap

_SKILL_DECAY_RATE = 1.5
"""Skill is 100 * exp(-this rate * guesses given away): 86 for a tenth of a guess, 22 for one."""
_SKILL_LABELS = ((100, "perfect"), (90, "excellent"), (75, "good"), (50, "fair"), (0, "costly"))
"""Each pair has a lowest skill score and the word for scores from there up, highest first."""


@dataclass(frozen=True, kw_only=True)
class Rating(GameResult):
    """A rating says how good a guess is beside the best one, if the best play follows each."""

    guess: str
    expected: float
    """This is the mean number of guesses to come, this one included.

    A loss counts as one more than the turns left.
    """
    win_probability: float | None
    """This is the chance of winning after the guess.

    It is None if there was no time to plan, and then the other figures are rough estimates.
    """
    fits: bool
    """This is true if the guess agrees with every clue so far."""
    best: str
    """This is the best guess that the solver found in the same position."""
    loss: float
    """This is how many more guesses the rated guess takes than the best one, on average."""
    risk: float
    """This is how much lower the chance of winning is than with the best guess."""
    proved: bool
    """This is true if the figures are exact, and no guess is better than `best`."""
    covered: float
    """The figures are for answers that together have this share of the probability."""
    trap: Trap | None
    """This is a reply to the guess after which a win is not certain, if the best guess is safer.

    It is the likeliest such reply or, if none is likely, one that leaves too many everyday words.
    """
    familiar: Alternative | None = None
    """This is a familiar word that is better than the guess, if `best` is an unfamiliar one."""
    skill: int
    """This scores the guess from 0 to 100, where 100 is as good as the best guess."""
    comment: str = ""
    """This is the skill in one word, or `risky`, or `promising` for a 100 that is not proved."""
    reasons: list[str] = field(default_factory=list)
    """These sentences explain the skill score, simplest first.

    They give away neither the best guess nor a possible answer.
    """
    remarks: list[str] = field(default_factory=list)
    """These sentences say the same in a player's terms, and name a better guess and why it is."""
    claim: str = ""
    """This says, in a player's words, what is proved and for which answers."""
    notes: list[str] = field(default_factory=list)
    """The notes have a warning if the game itself would not accept the guess."""

    def summary(self) -> str:
        """Return the comment, the skill score and all the reasons, on one line."""
        return " ".join([comment_and_skill(self), *self.reasons])


def comment_and_skill(rating: Rating) -> str:
    """Return a rating's comment and skill score, as in `Good (skill 80).`"""
    return f"{rating.comment.capitalize()} (skill {rating.skill})."


@dataclass(frozen=True, kw_only=True)
class Ratings(GameResult):
    """This is the result of the `rate` command, which the command line and the web API share."""

    clues: list[str]
    remaining: int
    """This many words fit the clues before the guess is played."""
    ratings: list[Rating]
    details: list[str]
    """These sentences say what all the guesses were compared with, and whether that is proved."""
    notes: list[str]


def label_for_score(score: int, scale: tuple[tuple[int, str], ...]) -> str:
    """Return the label for a score, from pairs of a lowest score and a label, highest first."""
    return next(words for least, words in scale if score >= least)


def make_rating(inputs: RatingInputs, is_past: bool = False) -> Rating:
    """Turn the solver's figures on a guess into a rating, with a skill, comment and reasons.

    `is_past` says that the guess has been played, which sets the tense of the sentences.
    """
    game = inputs.position.game
    spelling = game.spelling
    skill = _skill_score(inputs)
    claim = inputs.claim
    if skill == 100 and inputs.could_be_advised:
        claim_text = claim.describe_guess_quality(
            spelling.terms
        )  # a rating makes no promise of a win
    else:
        claim_text = inputs.rating_baseline.describe_rating_baseline(
            spelling.terms, is_exact=claim.proved
        )
    commentary = Commentary(inputs, is_past)
    reasons = commentary.reasons()
    if kind_of(reasons[-1]) == "caveat":
        claim_text += ", with no time to check for traps"
    guess = inputs.played.guess
    return Rating(
        **game_fields_of(game),
        **vars(inputs.played),
        fits=inputs.position.could_be(guess),
        best=inputs.best,
        loss=inputs.loss,
        risk=inputs.risk,
        proved=claim.proved,
        covered=claim.covered,
        trap=copy.deepcopy(inputs.trap),  # The original belongs to the cached analysis.
        skill=skill,
        comment=_comment(inputs, skill),
        familiar=Alternative(**vars(inputs.familiar)) if inputs.familiar else None,
        reasons=reasons,
        remarks=commentary.remarks(),
        claim=claim_text,
        notes=[] if game.accepts(guess) else [game.not_listed_message(guess)],
    )


def describe_baseline(evaluations: Sequence[RatingInputs]) -> list[str]:
    """Return a sentence on what rated guesses were compared with, and how far that is proved.

    The sentence claims only what holds for all of the guesses.
    """
    if not evaluations:
        return []
    weakest = reduce(operator.and_, (inputs.rating_baseline for inputs in evaluations))
    return [f"{weakest.describe_rating_baseline(evaluations[0].position.game.spelling.terms)}."]


def _skill_score(inputs: RatingInputs) -> int:
    """Return a guess's skill score, from 0 to 100. Only a guess as good as the best gets 100."""
    if inputs.is_as_good:
        return 100
    if inputs.played.win_probability == 0:
        return 0
    return min(99, round(100 * math.exp(-_SKILL_DECAY_RATE * severity(inputs.loss, inputs.risk))))


def _comment(inputs: RatingInputs, skill: int) -> str:
    """Return the one word that sums up a rated guess, such as `excellent` or `risky`."""
    if (inputs.risk >= NOTABLE_RISK or has_notable_trap(inputs)) and skill >= 50:
        return "risky"
    if skill == 100 and not (inputs.claim.is_settled or inputs.is_book_move):
        return "promising"
    return label_for_score(skill, _SKILL_LABELS)
