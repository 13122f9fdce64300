"""A player's games beside people's on the same words, which tells a bad day from a hard word."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from wordsieve.journal.entry import Entry
from wordsieve.phrases import counted
from wordsieve.tasks.difficulty import percentile_of

_SETBACK, _SHOWN = 5, 3
"""A game of so many guesses is one, as a loss is. The latest few are told of."""
_HARD_PERCENTILE, _BAD_MARGIN = 80, 1.5
"""A word is hard from that percentile. Even so, that many guesses more than people is a bad day."""


def human_mean(games: Sequence[Entry]) -> float | None:
    means = [entry.human_mean for entry in games if entry.human_mean]
    return fmean(means) if means else None


def beside_people(games: Sequence[Entry]) -> Iterator[str]:
    if people := human_mean(games):
        own = [entry.score for entry in games if entry.human_mean]
        which = "those words" if len(own) == len(games) else f"{counted(len(own), 'word')} of them"
        gap = round(people, 2) - round(fmean(own), 2)
        than = f"{abs(gap):.2f} {'more' if gap > 0 else 'fewer'}" if gap else "the same"
        yield f"People would average {people:.2f} on {which}: {than}."


def setbacks(latest: Sequence[Entry]) -> list[str]:
    lines = []
    for entry in latest:
        if entry.human_mean and (entry.score >= _SETBACK or not entry.won):
            if percentile_of(entry.human_mean, entry.mode) < _HARD_PERCENTILE:
                cause = "a bad day, and not the word"
            elif entry.score < entry.human_mean + _BAD_MARGIN:
                cause = "a hard word"
            else:
                cause = "a hard word, and a bad day too"
            lines.append(f"{entry} was {cause}: people take {entry.human_mean:.1f}.")
    return lines[:_SHOWN]
