"""Strategies that look at most one guess ahead. Each ranks up to `count` guesses, best first."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from wordsieve import engine
from wordsieve.game.boards import Boards
from wordsieve.game.play import adversary, play_out
from wordsieve.game.position import Position, equally_likely, is_target_lost, words_left
from wordsieve.rules.spelling import letters_of
from wordsieve.strategy import plans
from wordsieve.strategy.outlook import Outlook, Verdict, estimate
from wordsieve.strategy.thinking import Strategy, Thinking

PLAYED_OUT = 150
"""With more candidates than this, a heuristic's outlook is estimated instead of played out."""
MOST_PAIRS = 60_000_000
"""Past this many pairs of a guess and a candidate, guesses are first screened on a sample."""
MOST_GUESSES = 100_000
"""A longer list is thinned out for that, since its sample would be too small to tell much."""


def likeliest(position: Position, thinking: Thinking, count: int) -> list[str]:
    first = words_left(position)[: count + len(thinking.avoid)]
    return [word for word in first if word not in thinking.avoid][:count]


def is_obvious(position: Position, thinking: Thinking) -> bool:
    """With one turn or two words, nothing beats the likeliest word."""
    few = len(words_left(position)) <= 2 and bool(likeliest(position, thinking, 1))
    return few or position.turns_left <= 1


def at_random(position: Position, thinking: Thinking, count: int) -> list[str]:
    words = likeliest(position, thinking, len(words_left(position)))
    seed = None if thinking.seed is None else f"{thinking.seed} {position.clues}"
    return random.Random(seed).sample(words, min(count, len(words)))


def by_frequency(position: Position, thinking: Thinking, count: int) -> list[str]:
    """A word scores a point for each of its untried letters in each other candidate."""
    tried = {letter for clue in position.clues for letter in letters_of(clue.word)}
    untried = {word: {*letters_of(word)} - tried for word in words_left(position)}
    holders = Counter(letter for letters in untried.values() for letter in letters)
    words = likeliest(position, thinking, len(untried))
    words.sort(key=lambda word: -sum(holders[letter] - 1 for letter in untried[word]))
    return words[:count]


def by_entropy(position: Position, thinking: Thinking, count: int) -> list[str]:
    return _by_splits(position, thinking, count, minimax=False)


def by_largest_group(position: Position, thinking: Thinking, count: int) -> list[str]:
    return _by_splits(position, thinking, count, minimax=True)


def _by_splits(position: Position, thinking: Thinking, count: int, minimax: bool) -> list[str]:
    """Weighs every legal guess. Ties go to the likelier answer."""
    if is_obvious(position, thinking):
        return likeliest(position, thinking, count)

    def best(
        count: int, only: Sequence[str] = (), sample: int | None = None, stride: int = 1
    ) -> list[str]:
        splits = engine.Splits(position, only, thinking.avoid, sample, not minimax, stride)
        # Information alone would never cash in a word that is nearly certain, hence the bonus.
        bonus = splits.chance * (not equally_likely(position))
        merit = -splits.largest if minimax else splits.entropy.round(9) + bonus
        rows = splits.best(count, merit, splits.chance, splits.groups)
        return [word for word, row in rows.items() if splits.groups[row] > 1]

    words, guesses = len(words_left(position)), len(position.game.guesses)
    if words * guesses <= MOST_PAIRS:
        return best(count)
    finalists, stride = max(count, min(500, MOST_PAIRS // 4 // words)), 1 + guesses // MOST_GUESSES
    return best(count, best(finalists, (), MOST_PAIRS // 2 // guesses * stride, stride))


def heuristic(
    rank: Callable[[Position, Thinking, int], list[str]], *heeds: str, weighs_boards: bool = False
) -> Strategy:
    """The strategy that plays by a ranking. Its plans are made by playing on, so it keeps them."""

    def judge(position: Position, thinking: Thinking, count: int) -> Verdict:
        opener, own = thinking.due_opener(position), replace(thinking, strategy=strategy)
        guesses = [opener] if opener else rank(position, thinking, count)
        return Verdict([played_on(position, guess, own) for guess in guesses])

    strategy = Strategy(rank, judge, heeds, weighs_boards)
    return strategy


def played_on(position: Position, guess: str, thinking: Thinking) -> Outlook:
    """Where a guess leads if the strategy plays on from it."""
    words, turns = words_left(position), position.turns_left
    if position.game.adversary:
        return _against_the_adversary(position, guess, replace(thinking, avoid=frozenset()))
    if turns <= 1:
        chance = position.probabilities().get(guess, 0) * turns
        return Outlook(guess, turns + 1 - chance, chance)
    # Unseeded play never repeats, so its plan means something only if any order of words wins.
    if len(words) > PLAYED_OUT or (_is_unseeded(thinking) and len({*words, guess}) > turns):
        return estimate(position, guess)
    later = replace(thinking, avoid=frozenset())
    plan = plans.grow(
        position, later, lambda boards: later.strategy.rank(boards[0], later, 1)[0], guess
    )
    return plans.outlook(position, plan)


def _against_the_adversary(position: Position, guess: str, thinking: Thinking) -> Outlook:
    def choose(boards: Boards) -> str:
        if boards[0] == position:
            return guess
        return thinking.due_opener(boards[0]) or thinking.strategy.rank(boards[0], thinking, 1)[0]

    (end,) = play_out((position,), choose, [adversary])
    spent, won = len(end.clues) - len(position.clues), end.solved and not is_target_lost(end)
    chance = None if _is_unseeded(thinking) else float(won)
    return Outlook(guess, spent if won else position.turns_left + 1, chance)


def _is_unseeded(thinking: Thinking) -> bool:
    return "seed" in thinking.strategy.heeds and thinking.seed is None


FIRST = heuristic(likeliest)
