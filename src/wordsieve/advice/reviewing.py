"""Skill and luck in a played game, measured against optimal play."""

import datetime
import math
from dataclasses import dataclass, replace

from wordsieve import _notebook
from wordsieve.advice import book, plans
from wordsieve.advice.comparing import Comparison, compare
from wordsieve.advice.playing import Played, play_from
from wordsieve.advice.settings import Settings
from wordsieve.errors import NoWordFitsError
from wordsieve.files.dates import FIRST_DAY
from wordsieve.game.position import Position
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import Colours, is_win
from wordsieve.rules.modes import demands

_SKILL_WORDS = ((100, "perfect"), (90, "excellent"), (75, "good"), (50, "fair"), (0, "costly"))
_LUCK_WORDS = (
    (85, "very lucky"),
    (61, "lucky"),
    (40, "as expected"),
    (16, "unlucky"),
    (0, "very unlucky"),
)
_GUESSES_PER_LOSS = 5
"""For skill, giving away a sure win is as bad as giving away this many guesses."""


@dataclass(frozen=True, kw_only=True)
class Turn:
    guess: str
    colours: Colours
    before: int
    remaining: int
    best: str
    loss: float
    """The expected guesses given away against `best`."""
    risk: float
    """The chance of winning given away against `best`."""
    proved: bool
    """False when `best`, `loss` and `skill` are estimates."""
    skill: int
    luck: int
    comment: str
    ignored: list[str]
    """Known facts that the guess goes against. That may be wise, outside hard mode."""
    broken: list[str]
    """Those of them that the game's mode demands."""


@dataclass(frozen=True, kw_only=True)
class Review:
    turns: list[Turn]
    answer: str | None
    won: bool
    finished: bool
    mode: str
    allowed: int
    """The turns that the game allows."""
    date: datetime.date | None
    loss: float
    skill: int
    luck: int
    proved: bool
    solver: Played | None
    """The solver's own game against the same answer, where that is known."""
    notes: list[str]

    def share(self) -> str:
        """A spoiler-free grid, with the words left after each turn."""
        number = f" {(self.date - FIRST_DAY).days:,}" if self.date else ""
        score = len(self.turns) if self.won else "X" if self.finished else "?"
        squares = str.maketrans("gy.", "🟩🟨⬛")
        rows = [
            t.colours.translate(squares) + f" {t.remaining:,}" * (not is_win(t.colours))
            for t in self.turns
        ]
        header = f"Wordle{number} {score}/{self.allowed}{'*' * (self.mode != 'normal')}"
        return "\n".join([header, "", *rows, "", f"Skill {self.skill}, luck {self.luck}"])

    def _repr_html_(self) -> str:
        rows = [
            (t.guess, t.remaining, t.best, f"{'~' * (not t.proved)}{t.loss:.3f}", t.skill, t.luck)
            for t in self.turns
        ]
        board = _notebook.tiles(f"{turn.guess}={turn.colours}" for turn in self.turns)
        return board + _notebook.table(["guess", "left", "best", "loss", "skill", "luck"], rows)


def review_game(
    start: Position,
    clues: list[Clue],
    answer: str | None,
    settings: Settings,
    day: datetime.date | None,
    notes: list[str],
) -> Review:
    end = start._with_clues(map(str, clues))
    if not end._candidates:
        raise NoWordFitsError(end._dead_end())
    turns = []
    for row, clue in enumerate(clues):
        settings.report("reviewing", row, len(clues))
        turns.append(_turn(end._rewound(row), clue, settings))
    solver = None
    if answer is not None and answer in start.game and answer not in start.excluded:
        opening = book.look_up(start) if settings.book else None
        opener = opening.outlooks[0].guess if opening else turns[0].best
        solver = play_from(start, [answer], replace(settings, strategy="optimal", opener=opener))
    return Review(
        turns=turns,
        answer=answer,
        won=end.solved,
        finished=end.solved or not end.turns_left,
        mode=start.game.mode,
        allowed=start.game.turns,
        date=day,
        loss=sum(turn.loss for turn in turns),
        skill=round(sum(turn.skill for turn in turns) / len(turns)),
        luck=round(sum(turn.luck for turn in turns) / len(turns)),
        proved=all(turn.proved for turn in turns),
        solver=solver,
        notes=notes + [note for note in end.notes() if " breaks " not in note],
    )


def _turn(position: Position, clue: Clue, settings: Settings) -> Turn:
    comparison, known = compare(position, clue.word, settings), position.constraints()
    loss, risk = _given_away(comparison)
    cost = loss + _GUESSES_PER_LOSS * risk
    skill = min(99, round(100 * math.exp(-1.5 * cost))) if cost else 100
    luck = _luck(position, clue)
    return Turn(
        guess=clue.word,
        colours=clue.colours,
        before=len(position._candidates),
        remaining=len(position.after(clue)._candidates),
        best=comparison.best.guess,
        loss=loss,
        risk=risk,
        proved=comparison.proved,
        skill=skill,
        luck=luck,
        comment=f"{_in_words(skill, _SKILL_WORDS)}, {_in_words(luck, _LUCK_WORDS)}",
        ignored=list(known._breaches(clue.word)),
        broken=list(demands(position.game.mode, known)._breaches(clue.word)),
    )


def _given_away(comparison: Comparison) -> tuple[float, float]:
    """Never below zero: a riskier guess, or an illegal one, may well expect fewer guesses."""
    played, best = comparison.played, comparison.best
    risk = (best.win_probability or 0) - (played.win_probability or 0)
    return max(0.0, round(played.expected - best.expected, 12)), max(0.0, round(risk, 12))


def _luck(position: Position, clue: Clue) -> int:
    """The chance that the guess would have left more to do, counting ties as half."""
    outcomes = position.split(clue.word)
    if clue.colours not in outcomes:  # the answer was not even on the list
        return 100 * is_win(clue.colours)
    work = {
        colours: (0.0, 0)
        if outcome.solved
        else (plans.rough_guesses(outcome._weights, len(colours)), len(outcome._weights))
        for colours, outcome in outcomes.items()
    }
    chances, mine = position.probabilities(), work[clue.colours]
    shares = {
        colours: sum(map(chances.__getitem__, outcome._candidates))
        for colours, outcome in outcomes.items()
    }
    return round(
        50
        * sum(share * ((work[key] > mine) + (work[key] >= mine)) for key, share in shares.items())
    )


def _in_words(score: int, scale: tuple[tuple[int, str], ...]) -> str:
    return next(words for least, words in scale if score >= least)
