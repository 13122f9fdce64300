"""A player's games beside people's on the same words, which tells a bad day from a hard word."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from wordsieve.coach.difficulty import USUAL_TURNS, percentile_of
from wordsieve.journal.entry import Entry

_SETBACK, _SHOWN = 5, 3
"""A game of so many guesses or more is one. The latest few are told of."""
_HARD_PERCENTILE = 80


def human_mean(games: Sequence[Entry]) -> float | None:
    means = [entry.human_mean for entry in games if entry.human_mean]
    return fmean(means) if means else None


def beside_people(games: Sequence[Entry]) -> Iterator[str]:
    if people := human_mean(games):
        own = [entry.score for entry in games if entry.human_mean]
        if len(own) == len(games):
            yield f"People would average {people:.2f} on them."
        else:
            yield f"On {len(own):,} of them that is {fmean(own):.2f}, and for people {people:.2f}."


def setbacks(latest: Sequence[Entry]) -> list[str]:
    lines = []
    for entry in latest:
        if entry.human_mean and entry.turns == USUAL_TURNS and entry.score >= _SETBACK:
            is_hard = percentile_of(entry.human_mean, entry.mode) >= _HARD_PERCENTILE
            cause = "a hard word" if is_hard else "a bad day, and not the word"
            lines.append(f"{entry} was {cause}: people take {entry.human_mean:.1f}.")
    return lines[:_SHOWN]
