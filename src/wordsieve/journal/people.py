"""This module compares a player's scores with people's, to tell a bad day from a hard word."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from wordsieve.coach.difficulty import SIMULATION, USUAL_TURNS, is_hard_word
from wordsieve.journal.entry import Entry

_BAD_SCORE = 5
"""A game that took at least this many guesses counts as a bad score."""
_MAX_BAD_SCORES_SHOWN = 3
"""A player's summary explains at most this many of their recent bad scores."""


def human_mean(games: Sequence[Entry]) -> float | None:
    """Return the mean score that people would have on these games' answers, or None if unknown."""
    means = [entry.human_mean for entry in games if entry.human_mean]
    return fmean(means) if means else None


def compare_with_people(games: Sequence[Entry]) -> Iterator[str]:
    """Yield a sentence that gives people's mean score on a player's games, if it is known."""
    if people := human_mean(games):
        known = [entry for entry in games if entry.human_mean]
        words = "the same words" if len(known) == len(games) else f"{len(known):,} of those words"
        yield f"Most players would average {people:.1f} on {words}, going by {SIMULATION}."


def explain_bad_scores(latest_games: Sequence[Entry]) -> list[str]:
    """Return a sentence for each recent bad score, saying whether the word was a hard one."""
    lines = []
    for entry in latest_games:
        if entry.human_mean and entry.turns == USUAL_TURNS and entry.score >= _BAD_SCORE:
            is_hard = is_hard_word(entry.human_mean, entry.mode, entry.turns)
            cause = "a hard word" if is_hard else "a bad day, and not the word"
            lines.append(f"{entry} was {cause}: most players take {entry.human_mean:.1f}.")
    return lines[:_MAX_BAD_SCORES_SHOWN]
