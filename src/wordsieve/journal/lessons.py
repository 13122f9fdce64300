"""What a player's rated games have to teach: habits, and the costliest moves."""

import datetime
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from wordsieve.coach.rating import SLIP, severity
from wordsieve.game.constraints import Constraints
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import letters_of
from wordsieve.journal.entry import Entry, Mark
from wordsieve.solver.claim import NOTABLE_RISK

_MOVES = 5


@dataclass(frozen=True)
class Habit:
    name: str
    turns: int
    """How many costly guesses showed it."""
    loss: float
    """The guesses that they gave away together."""


@dataclass(frozen=True)
class Move:
    date: datetime.date | None
    clues: list[str]
    """The rows before it."""
    guess: str
    best: str
    loss: float
    risk: float
    options: dict[str, Any]
    """Those of its game."""
    replay: str
    """The command that practises this position."""


def habits(rated: Sequence[Entry]) -> list[Habit]:
    """The costliest first. One guess may show several."""
    losses = defaultdict(list)
    for entry in rated:
        if entry.variant.rule != COLOURS:  # every habit is about what a tile's colour said
            continue
        clues = entry.clues()
        for row, mark in enumerate(entry.marks or ()):
            if severity(mark.loss, mark.risk) >= SLIP:
                for name in _faults(Constraints.from_clues(clues[:row]), clues[row].word, mark):
                    losses[name].append(mark.loss)
    found = (Habit(name, len(each), round(sum(each), 4)) for name, each in losses.items())
    return sorted(found, key=lambda habit: -habit.loss)


def _faults(known: Constraints, guess: str, mark: Mark) -> Iterator[str]:
    at, not_at, fewest, most = known.tallies()
    guess, best = letters_of(guess), letters_of(mark.best)
    keeps_greens = all(guess[place] == letter for letter, place in at)
    if known.length is None:
        yield "Opening with a weak word"
    elif known.allows(guess) and not known.allows(best):
        yield "Going for the win when a probe was better"
    elif not keeps_greens or any(guess.count(letter) < n for letter, n in fewest.items()):
        yield "Ignoring a green or a yellow"
    if any(most.get(letter) == 0 for letter in guess):
        yield "Playing a grey letter again"
    if any(guess[place] == letter and letter in fewest for letter, place in not_at):
        yield "Putting a yellow back in the same place"
    if len({*best}) == len(best) and any(guess.count(c) > max(1, fewest.get(c, 0)) for c in guess):
        yield "Doubling a letter too soon"
    if mark.trap and mark.risk >= NOTABLE_RISK:
        yield "Walking into a trap"


def costliest(rated: Sequence[Entry]) -> list[Move]:
    turns = [(entry, row, mark) for entry in rated for row, mark in enumerate(entry.marks or ())]
    turns.sort(key=lambda turn: -severity(turn[2].loss, turn[2].risk))
    moves: dict[tuple[str, ...], Move] = {}
    for entry, row, mark in turns:
        if len(moves) == _MOVES or severity(mark.loss, mark.risk) < SLIP:
            break
        clues, options = [*map(str, entry.clues()[:row])], entry.options()
        figures = mark.best, mark.loss, mark.risk
        move = Move(entry.date, clues, entry.guesses[row], *figures, options, _replay(entry, clues))
        moves.setdefault((*clues, move.guess), move)
    return [*moves.values()]


def _replay(entry: Entry, clues: list[str]) -> str:
    options = {k: v for k, v in entry.options().items() if v not in (False, "normal")}
    flags = [text for name, value in options.items() for text in (f"--{name}", str(value))]
    own_list = ["--words", "FILE"] if entry.variant.needs == "words" else []
    return shlex.join(["wordsieve", "practice", *own_list, *flags, *clues])
