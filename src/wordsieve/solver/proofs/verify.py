"""Checking a tree or a proof by the plain rules. Nothing here trusts the search or the engine."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wordsieve.engine import OnProgress, Progress
from wordsieve.errors import FileError, InputError, PathLike, WordsieveError, check_path, quoted
from wordsieve.formats.results import Result
from wordsieve.formats.text import read_start
from wordsieve.game import limits
from wordsieve.game.boards import after_typed
from wordsieve.game.clue import Clue
from wordsieve.game.game import Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rules import RULES, OwnRule
from wordsieve.game.spelling import capitals
from wordsieve.solver.proofs.subject import MismatchError, Question, compare
from wordsieve.solver.trees.tree_file import Line, TreeFile
from wordsieve.variants.catalogue import OFFERED, VARIANTS
from wordsieve.variants.loading import make_game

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
    """For a valid proof, this says what it proves and for which lists, in several lines."""
    notes: list[str] = field(default_factory=list)


def is_a_proof(path: PathLike) -> bool:
    """Return whether a file starts as a proof does: no tree is gzipped, or starts with a word list.

    A pipe can be read only once, so it is taken for a tree.
    """
    check_path("path", path)
    try:
        is_file = Path(path).is_file()
    except OSError:  # Reading it as a tree will name the trouble.
        return False
    return is_file and bool(_PROOF.match(read_start(path, _TELLING_BYTES)))


def check_proof(path: PathLike, question: Question, progress: OnProgress | None) -> Verification:
    """Check that a proof is for what was named, and then that it is sound."""
    from wordsieve import checker  # Most commands have no need to import it.

    def report(done: int, total: int) -> None:
        if progress:
            progress(Progress("checking", done, total))

    try:
        proof = checker.read(os.fspath(path))
        remarks = compare(proof.claim, question)
        checker.check_quickly(proof, report)
    except MismatchError as error:
        return Verification(valid=False, answers=0, problem=str(error))
    except checker.UnsoundError as error:
        return Verification(valid=False, answers=0, problem=f"The proof is unsound: {error}.")
    except checker.NotAProofError as error:
        raise FileError(f"{path} is not a proof: {error}. Make it again.") from None
    except (checker.CannotCheckError, MemoryError) as error:
        trouble = checker.trouble_in_words(error)
        raise WordsieveError(f"{checker.NO_VERDICT} {trouble}. There is no verdict.") from None
    return Verification(
        valid=True,
        total=proof.claim.total,
        answers=len(proof.claim.fitting_answers()),
        claim="\n".join([checker.describe(proof.claim), *remarks]),
    )


def names_own_lists(options: Mapping[str, Any]) -> bool:
    """Return whether the options choose words that are no bundled game's."""
    return bool(options.keys() & {"words", "answers", "language"})


def recorded_options(file: TreeFile, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options that a tree implies, less those that conflict with the ones given."""
    name = file.about.get("game")
    rule = str(file.about.get("feedback"))
    recorded = {
        "mode": file.about.get("mode") or None,
        "turns": file.about.get("turns") or None,
    }
    if "game" not in options and file.length in limits.LENGTHS:
        recorded["length"] = file.length
    if str(name) in OFFERED and not names_own_lists(options):
        recorded["game"] = name
    if rule in RULES and options.get("game") in (None, name):
        recorded["feedback"] = rule
    return recorded


def recorded_start(file: TreeFile, options: Mapping[str, Any]) -> Position | None:
    """Return the start of a tree's game, if that is a bundled one that no option can name."""
    variant = VARIANTS.get(str(file.about.get("game")))
    if not variant or variant.needs or "game" in options or names_own_lists(options):
        return None
    return Position(make_game(GameOptions(variant.name, options.get("length"))))


def check_tree(
    path: PathLike, file: TreeFile, start: Position, rows: list[str], has_own_lists: bool
) -> Verification:
    """Replay a tree after the rows given or, if there are none, after those that it records."""
    if file.about.get("feedback") == OwnRule.name and start.game.rule.name != OwnRule.name:
        message = f"{path} is for a rule of your own. Give the `feedback` that it was made with."
        raise InputError(message, option="feedback")
    start.game.require_true_replies("A tree")
    (position,) = after_typed((start,), rows or file.about.get("clues", ()))
    result = _replay_tree(file, position)
    variant = VARIANTS.get(str(file.about.get("game")))
    if variant and variant.needs and not (result.valid or has_own_lists):
        raise InputError(
            f"{path} is not for a bundled list. Give the `{variant.needs}` that it was made with.",
            option=variant.needs,
        )
    return result


def _replay_tree(file: TreeFile, start: Position) -> Verification:
    replay, invalid = _Replay(start), Verification(valid=False, answers=len(file.lines))
    for line in file.lines:
        if problem := replay.problem(line):
            return replace(invalid, line=line.number, problem=f"Line {line.number}: {problem}")
    if missing := [word for word in start.words_left if word not in replay.found]:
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
    if start.is_equally_likely and file.about.get("total") is not None:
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
        self.start, self.candidates = start, set(start.words_left)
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
        history = tuple((word, game.rule(word, answer)) for word in words)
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
        broken = replace(self.start, clues=clues).rules_broken(word)
        return f"{capitals(word)} breaks {mode} mode: {listed(broken)}." if broken else None
