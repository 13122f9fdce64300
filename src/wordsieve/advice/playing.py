"""Letting a strategy play: one game, or every answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from wordsieve import _notebook
from wordsieve._errors import InputError, NoWordFitsError
from wordsieve.advice import plans, strategies
from wordsieve.advice.options import Options, settings_from, start_from
from wordsieve.advice.settings import Settings
from wordsieve.advice.strategies import choose
from wordsieve.game.game import Game
from wordsieve.game.position import Position
from wordsieve.rules.scoring import colours_for
from wordsieve.rules.spelling import capitals, counted


@dataclass(frozen=True)
class Played:
    """One game played by the solver."""

    answers: list[str]
    guesses: list[str]
    clues: list[str]
    won: bool

    def _repr_html_(self) -> str:
        result = f"Won in {len(self.guesses)}." if self.won else "Lost."
        return _notebook.tiles(self.clues) + _notebook.paragraph(result)


@dataclass(frozen=True, kw_only=True)
class Benchmark:
    """The results of many games. A lost game counts as one more than the turns allowed."""

    games: int
    total: int
    mean: float
    worst: int
    lost: int
    histogram: dict[int, int]
    """How many games were won in each number of guesses."""
    lost_answers: list[str]
    weighted_mean: float
    """The mean when each game counts as much as its answer is likely."""
    weighted_lost: float
    """The chance of losing, by the same weights."""

    def _repr_html_(self) -> str:
        summary = f"{counted(self.games, 'game')}, mean {self.mean:.4f}, {self.lost:,} lost."
        return _notebook.paragraph(summary) + _notebook.table(
            ["guesses", "games"], self.histogram.items()
        )


def play(answer: str, game: Game | str | None = None, **options: Unpack[Options]) -> Played:
    """Let the solver play one game against a known answer."""
    return play_from(start_from(game, options), answer, settings_from(options))


def play_from(position: Position, answer: str, settings: Settings) -> Played:
    answer = position.game._word(answer)
    if answer not in position.game or answer in position.excluded:
        raise InputError(
            f"{capitals(answer)} is not in this game's word list, so it could never be found. "
            f"Check the spelling, or give a list that has it with "
            f"--words.{position.game._near(answer)}"
        )
    while position.turns_left and not position.solved:
        guess = choose(position, settings)
        position = position.after(guess, colours_for(guess, answer))
    guesses = [clue.word for clue in position.clues]
    return Played([answer], guesses, [str(clue) for clue in position.clues], position.solved)


def bench(game: Game | str | None = None, **options: Unpack[Options]) -> Benchmark:
    """Let the solver play every answer. The same options always give the same result."""
    settings = replace(settings_from(options), seed=options.get("seed") or 0, repeatable=True)
    start = start_from(game, options)
    if not start._candidates:
        raise NoWordFitsError("Every word is excluded. Exclude fewer.")
    alone = settings.for_one_thread()
    strategies.prepare(settings)
    plan = plans.branch_in_threads(
        start,
        choose(start, settings),
        lambda p: plans.grow(p, lambda p: choose(p, alone)),
        settings,
        "playing",
    )
    games = [
        Played([word], list(plan[word]), [], plan[word][-1] == word) for word in start._candidates
    ]
    return tally(games, start.game.turns, start._weights)


def tally(games: list[Played], turns: int, weights: Sequence[int] = ()) -> Benchmark:
    scores = [len(game.guesses) if game.won else turns + 1 for game in games]
    shares = weights or [1] * len(games)
    won = Counter(score for score in scores if score <= turns)
    return Benchmark(
        games=len(games),
        total=sum(scores),
        mean=sum(scores) / len(games),
        worst=max(scores),
        lost=len(games) - won.total(),
        histogram={score: won[score] for score in range(1, max(won, default=0) + 1)},
        lost_answers=[",".join(game.answers) for game in games if not game.won],
        weighted_mean=sum(map(int.__mul__, scores, shares)) / sum(shares),
        weighted_lost=sum(s for game, s in zip(games, shares, strict=True) if not game.won)
        / sum(shares),
    )
