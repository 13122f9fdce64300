"""Letting a strategy play: one game, or every answer."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Unpack

from wordsieve import _notebook, limits
from wordsieve.advice import plans, strategies
from wordsieve.advice.options import (
    Options,
    as_list,
    repeatable_settings_from,
    settings_from,
    start_from,
)
from wordsieve.advice.settings import Settings
from wordsieve.advice.strategies import choose
from wordsieve.advice.threads import in_threads
from wordsieve.errors import InputError, NoWordFitsError, check_range
from wordsieve.game import boards as several
from wordsieve.game.game import Game
from wordsieve.game.position import Position
from wordsieve.rules.scoring import colours_for
from wordsieve.rules.spelling import counted


@dataclass(frozen=True)
class Played:
    """One game played by the solver."""

    answers: list[str]
    guesses: list[str]
    clues: list[str]
    won: bool

    def _score(self, turns: int) -> int:
        """A lost game counts as one more than the turns allowed."""
        return len(self.guesses) if self.won else turns + 1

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


def play(
    answer: str | Iterable[str], game: Game | str | None = None, **options: Unpack[Options]
) -> Played:
    """Let the solver play one game against a known answer, or an answer for each board."""
    answers = as_list(answer)
    options["boards"] = options.get("boards") or len(answers)
    if options["boards"] != len(answers):
        raise InputError(
            f"Give one answer for each board: {options['boards']}, not {len(answers)}."
        )
    return play_from(start_from(game, options), answers, settings_from(options))


def play_from(start: Position, answers: list[str], settings: Settings) -> Played:
    game = start.game
    answers = [game._word(answer) for answer in answers]
    for answer in answers:
        if answer not in game or answer in start.excluded:
            raise InputError(
                f"{game.spelling.capitals(answer)} is not in this game's word list, "
                f"so it could never be found. "
                f"Check the spelling, or give a list that has it with --words.{game._near(answer)}"
            )
    boards, guesses = (start,) * len(answers), list[str]()
    while (unsolved := tuple(board for board in boards if not board.solved)) and unsolved[
        0
    ].turns_left:
        guess = (
            choose(unsolved[0], settings)
            if len(unsolved) == 1
            else strategies.judge_several(unsolved, settings, 1).outlooks[0].guess
        )
        boards = several.after(
            boards, f"{guess}={','.join(colours_for(guess, answer) for answer in answers)}"
        )
        guesses.append(guess)
    return Played(answers, guesses, several.rows(boards), won=not unsolved)


def bench(
    game: Game | str | None = None, *, games: int | None = None, **options: Unpack[Options]
) -> Benchmark:
    """Let the solver play every answer. The same options always give the same result.

    Given `games`, or with several boards (1,000 games by default), it plays a seeded sample.
    """
    settings = repeatable_settings_from(options)
    start = start_from(game, options)
    if not start._candidates:
        raise NoWordFitsError("Every word is excluded. Exclude fewer.")
    alone = settings.for_one_thread()
    strategies.prepare(settings)
    if games is not None or start.game.boards > 1:
        deals = deal(start, 1000 if games is None else games, settings.seed or 0)
        return tally(
            in_threads(
                lambda answers: play_from(start, answers, alone), deals, settings, "playing"
            ),
            start.game.turns,
        )
    plan = plans.branch_in_threads(
        start,
        choose(start, settings),
        lambda p: plans.grow(p, lambda p: choose(p, alone)),
        settings,
        "playing",
    )
    played = [
        Played([word], list(plan[word]), [], plan[word][-1] == word) for word in start._candidates
    ]
    return tally(played, start.game.turns, start._weights)


def deal(start: Position, games: int, seed: int) -> list[list[str]]:
    """Answers for some games, drawn by likelihood, and different on each board if they can be."""
    check_range("The number of games", games, limits.GAMES)
    rng, boards, ends = random.Random(seed), start.game.boards, list(accumulate(start._weights))

    def draw() -> list[str]:
        words = rng.choices(start._candidates, cum_weights=ends, k=4 * boards)
        return [*dict.fromkeys(words), *words][:boards]

    return [draw() for _ in range(games)]


def tally(games: list[Played], turns: int, weights: Sequence[int] = ()) -> Benchmark:
    scores = [game._score(turns) for game in games]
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
