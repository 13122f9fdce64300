"""Strategies that look at most one guess ahead. Each ranks guesses, best first."""

import random
from collections import Counter

from wordsieve.advice.settings import COMPILING, Settings
from wordsieve.game.position import Position


def rank(position: Position, settings: Settings, count: int = 1) -> list[str]:
    """Up to `count` guesses, best first."""
    words = [word for word in position._candidates if word not in settings.avoid]
    if settings.strategy == "first":
        return words[:count]
    if settings.strategy == "random":
        seed = None if settings.seed is None else f"{settings.seed} {position.clues}"
        return random.Random(seed).sample(words, min(count, len(words)))
    if settings.strategy == "frequency":
        return by_letter_frequency(position, words)[:count]
    if position.turns_left <= 1 or (words and len(position._candidates) <= 2):
        return words[:count]  # nothing beats the likeliest word here
    load_kernels(settings)
    from wordsieve.advice import splitting

    measure = "minimax" if settings.strategy == "minimax" else "entropy"
    return splitting.rank(position, measure, count, settings.avoid)


def by_letter_frequency(position: Position, words: list[str]) -> list[str]:
    """A word scores a point for each of its untried letters in each other candidate."""
    tried = {letter for clue in position.clues for letter in clue.word}
    holders = Counter(letter for word in position._candidates for letter in set(word) - tried)
    return sorted(words, key=lambda word: -sum(holders[letter] - 1 for letter in set(word) - tried))


def load_kernels(settings: Settings) -> None:
    from wordsieve.engine.kernels import jit, survey

    jit.warm_up(survey.exercise, lambda: settings.report(COMPILING))
