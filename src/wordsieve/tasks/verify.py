"""Checking a tree or a proof by the plain rules. Nothing here trusts the search or the engine."""

import math
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from wordsieve.engine import OnProgress, Progress
from wordsieve.errors import FileError, check_path, quoted
from wordsieve.files.text import PathLike, read_start
from wordsieve.game.game import rule_of
from wordsieve.game.position import Position, equally_likely, rules_broken, words_left
from wordsieve.phrases import counted, listed
from wordsieve.result import Result
from wordsieve.rules.clue import Clue
from wordsieve.rules.spelling import capitals
from wordsieve.tasks.treefile import Line, TreeFile

_PROOF = re.compile(rb'\x1f\x8b|[^\n]{0,3}\s*\{[^\n]*"(guesses|answers|weights)"\s*:\s*\[')
_TELLING_BYTES = 4096


@dataclass(frozen=True, kw_only=True)
class Verification(Result):
    valid: bool
    total: int | None = None
    """The guesses of all the lines together. None unless the tree is valid."""
    worst: int | None = None
    answers: int
    line: int | None = None
    """The first bad line."""
    problem: str | None = None
    claim: str | None = None
    """For a sound proof, what it proves."""


def is_a_proof(path: PathLike) -> bool:
    """No tree is gzipped, or starts with a list of words. A pipe can be read only once."""
    check_path("path", path)
    return Path(path).is_file() and bool(_PROOF.match(read_start(path, _TELLING_BYTES)))


def check_proof(path: PathLike, progress: OnProgress | None) -> Verification:
    from wordsieve import checker  # it needs NumPy

    def report(done: int, total: int) -> None:
        if progress:
            progress(Progress("checking", done, total))

    try:
        proof = checker.read(os.fspath(path))
        claim = checker.check_all(proof, report)
    except checker.UnsoundError as error:
        return Verification(valid=False, answers=0, problem=f"The proof is unsound: {error}.")
    except ValueError as error:
        raise FileError(f"{path} is not a proof: {error}. Make it again.") from None
    answers, total = len(proof.weights), proof.first["total"]
    return Verification(valid=True, total=total, answers=answers, claim=claim)


def replay_tree(file: TreeFile, start: Position) -> Verification:
    replay, invalid = _Replay(start), Verification(valid=False, answers=len(file.lines))
    for line in file.lines:
        if problem := replay.problem(line):
            return replace(invalid, line=line.number, problem=f"Line {line.number}: {problem}")
    if missing := [word for word in words_left(start) if word not in replay.found]:
        problem = (
            f"No line finds {capitals(missing[0])}; {counted(len(missing), 'answer')} missing in "
            "all. If the tree is for another game or position, give the same options and clues."
        )
        return replace(invalid, problem=problem)
    if problem := _false_figure(file, start):
        return replace(invalid, problem=problem)
    lengths = [len(line.words) for line in file.lines]
    return replace(invalid, valid=True, total=sum(lengths), worst=max(lengths, default=0))


def _false_figure(file: TreeFile, start: Position) -> str | None:
    """A JSON tree's own figures must be those of its lines. A weighted mean depends on the day."""
    if not (lengths := [len(line.words) for line in file.lines]):
        return None
    true = {"guess": file.lines[0].words[0], "total": sum(lengths), "worst": max(lengths)}
    if equally_likely(start) and file.about.get("total") is not None:
        true["mean"] = sum(lengths) / len(lengths)
    for key, value in (true | {"guaranteed": True}).items():
        stated = file.about.get(key)
        close = (
            isinstance(stated, float)
            and isinstance(value, float)
            and math.isclose(stated, value, abs_tol=1e-4)
        )
        if stated not in (None, value) and not close:
            return f"The tree gives its {key} as {quoted(stated)}, but its lines give {value}."
    return None


class _Replay:
    def __init__(self, start: Position) -> None:
        self.start, self.candidates = start, set(words_left(start))
        self.found: dict[str, int] = {}
        self.played: dict[tuple[tuple[str, str], ...], tuple[str, int]] = {}

    def problem(self, line: Line) -> str | None:
        game = self.start.game
        words = [game.spelling.normalise(word) for word in line.words]
        if unknown := [word for word in words if word not in game or word in self.start.excluded]:
            return f"{quoted(unknown[0])} is not an allowed guess."
        answer = words[-1]
        if answer not in self.candidates:
            return f"{capitals(answer)} cannot be the answer."
        if self.found.setdefault(answer, line.number) != line.number:
            return f"{capitals(answer)} is already found on line {self.found[answer]}."
        if answer in words[:-1]:
            return f"The game goes on after {capitals(answer)} has won."
        if len(words) > self.start.turns_left:
            return (
                f"{capitals(answer)} takes {len(words)} guesses, "
                f"but {self.start.turns_left} are allowed."
            )
        history = tuple((word, rule_of(game)(word, answer)) for word in words)
        if line.colours is not None and line.colours != tuple(
            colours for _, colours in history[:-1]
        ):
            return f"The colours that lead to {capitals(answer)} are not those that the game gives."
        problems = (
            self._check_guess(history[:turn], word, line) for turn, word in enumerate(words)
        )
        return next(filter(None, problems), None)

    def _check_guess(
        self, history: tuple[tuple[str, str], ...], word: str, line: Line
    ) -> str | None:
        if history in self.played:
            earlier, number = self.played[history]
            if earlier == word:
                return None
            return (
                f"{capitals(word)} is played where line {number}, after the same colours, "
                f"plays {capitals(earlier)}."
            )
        self.played[history] = word, line.number
        if (mode := self.start.game.mode) == "normal":
            return None
        clues = (*self.start.clues, *(Clue(*row) for row in history))
        broken = rules_broken(replace(self.start, clues=clues), word)
        return f"{capitals(word)} breaks {mode} mode: {listed(broken)}." if broken else None
