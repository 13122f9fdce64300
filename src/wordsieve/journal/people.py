"""This module compares a player's scores with people's, to tell a bad day from a hard word."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from wordsieve.coach.difficulty import USUAL_TURNS, percentile_of
from wordsieve.journal.entry import Entry

_BAD_SCORE = 5
"""A game that took at least this many guesses counts as a bad score."""
_MAX_BAD_SCORES_SHOWN = 3
"""A player's summary explains at most this many of their recent bad scores."""
_HARD_PERCENTILE = 80
"""An answer counts as a hard word if its difficulty for people is at least this percentile."""


def human_mean(games: Sequence[Entry]) -> float | None:
    """Return the mean score that people would have on these games' answers, or None if unknown."""
    means = [entry.human_mean for entry in games if entry.human_mean]
    return fmean(means) if means else None


def compare_with_people(games: Sequence[Entry]) -> Iterator[str]:
    """Yield a sentence that gives people's mean score on a player's games, if it is known."""
    if people := human_mean(games):
        own = [entry.score for entry in games if entry.human_mean]
        if len(own) == len(games):
            yield f"People would average {people:.2f} on them."
        else:
            yield f"On {len(own):,} of them that is {fmean(own):.2f}, and for people {people:.2f}."


def explain_bad_scores(latest_games: Sequence[Entry]) -> list[str]:
    """Return a sentence for each recent bad score, saying whether the word was a hard one."""
    lines = []
    for entry in latest_games:
        if entry.human_mean and entry.turns == USUAL_TURNS and entry.score >= _BAD_SCORE:
            is_hard = percentile_of(entry.human_mean, entry.mode) >= _HARD_PERCENTILE
            cause = "a hard word" if is_hard else "a bad day, and not the word"
            lines.append(f"{entry} was {cause}: people take {entry.human_mean:.1f}.")
    return lines[:_MAX_BAD_SCORES_SHOWN]
