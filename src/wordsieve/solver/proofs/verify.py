"""This module verifies a tree or a proof by the game's rules, without trusting the search."""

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
from wordsieve.formats.text import read_first_bytes
from wordsieve.game import limits
from wordsieve.game.boards import after_typed_rows
from wordsieve.game.clue import Clue
from wordsieve.game.game import Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted
from wordsieve.game.rules import RULES, OwnRule
from wordsieve.game.spelling import capitals
from wordsieve.solver.proofs.subject import ExpectedSubject, MismatchError, check_subject
from wordsieve.solver.trees.tree_file import Line, TreeFile
from wordsieve.variants.catalogue import OFFERED, VARIANTS
from wordsieve.variants.loading import make_game

_PROOF_START_PATTERN = re.compile(
    rb'\x1f\x8b|[^\n]{0,3}\s*\{[^\n]*"(guesses|answers|weights)"\s*:\s*\['
)
"""This matches the start of a proof file: gzip's signature, or a JSON line with a word list."""
_BYTES_TO_DETECT_PROOF = 4096
"""This many bytes are read from the start of a file to tell a proof from a tree."""


@dataclass(frozen=True, kw_only=True)
class Verification(Result):
    """A verification is the result of `verify`: whether a tree or proof is valid, or why not."""

    valid: bool
    total: int | None = None
    """This is the number of guesses summed over all the answers. It is None for an invalid file."""
    worst: int | None = None
    """This is the most guesses that any answer takes. It is given only for a valid tree."""
    answers: int
    """The tree or proof is for this many answers."""
    line: int | None = None
    """This is the number of the first invalid line of a tree, if one is to blame."""
    problem: str | None = None
    """This says why the file is invalid, or is None if it is valid."""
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
    return is_file and bool(
        _PROOF_START_PATTERN.match(read_first_bytes(path, _BYTES_TO_DETECT_PROOF))
    )


def check_proof(
    path: PathLike, expected: ExpectedSubject, progress: OnProgress | None
) -> Verification:
    """Check that a proof file is for the game that the user named, and then that it is sound."""
    from wordsieve import checker  # Most commands have no need to import it.

    def report(done: int, total: int) -> None:
        if progress:
            progress(Progress("checking", done, total))

    try:
        proof = checker.read(os.fspath(path))
        remarks = check_subject(proof.claim, expected)
        checker.check_quickly(proof, report)
    except MismatchError as error:
        return Verification(valid=False, answers=0, problem=str(error))
    except checker.UnsoundError as error:
        return Verification(valid=False, answers=0, problem=f"The proof is unsound: {error}.")
    except checker.NotAProofError as error:
        raise FileError(f"{path} is not a proof: {error}. Make it again.") from None
    except (checker.CannotCheckError, MemoryError) as error:
        trouble = checker.describe_failure(error)
        raise WordsieveError(f"{checker.NO_VERDICT} {trouble}. There is no verdict.") from None
    return Verification(
        valid=True,
        total=proof.claim.total,
        answers=len(proof.claim.fitting_answers()),
        claim="\n".join([checker.describe(proof.claim), *remarks]),
    )


def names_own_lists(options: Mapping[str, Any]) -> bool:
    """Return whether the options ask for a word list or a language, instead of a bundled game."""
    return bool(options.keys() & {"words", "answers", "language"})


def recorded_options(file: TreeFile, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the game options that a tree file implies, unless the user's conflict with them."""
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
    """Return the starting position of the bundled game that a tree file names, or else None.

    This reaches even the bundled games that no option can name. It returns None if the user chose a
    game or a word list, or if the game needs the user's own list.
    """
    variant = VARIANTS.get(str(file.about.get("game")))
    if not variant or variant.required_option or "game" in options or names_own_lists(options):
        return None
    return Position(make_game(GameOptions(variant.name, options.get("length"))))


def check_tree(
    path: PathLike, file: TreeFile, start: Position, rows: list[str], has_own_lists: bool
) -> Verification:
    """Verify a tree by replaying it, after the clues in `rows` or else those that it records."""
    if file.about.get("feedback") == OwnRule.name and start.game.rule.name != OwnRule.name:
        message = f"{path} is for a rule of your own. Give the `feedback` that it was made with."
        raise InputError(message, option="feedback")
    start.game.require_true_replies("A tree")
    (position,) = after_typed_rows((start,), rows or file.about.get("clues", ()))
    result = _replay_tree(file, position)
    variant = VARIANTS.get(str(file.about.get("game")))
    if variant and variant.required_option and not (result.valid or has_own_lists):
        raise InputError(
            f"{path} is not for a bundled list. "
            f"Give the `{variant.required_option}` that it was made with.",
            option=variant.required_option,
        )
    return result


def _replay_tree(file: TreeFile, start: Position) -> Verification:
    """Check that a tree's lines are legal games, find every answer, and match its figures."""
    replay = _Replay(start)
    invalid = Verification(valid=False, answers=len(file.lines))
    for line in file.lines:
        if problem := replay.find_problem(line):
            return replace(invalid, line=line.number, problem=f"Line {line.number}: {problem}")
    missing = [word for word in start.words_left if word not in replay.line_by_answer]
    if missing:
        problem = (
            f"No line finds {capitals(missing[0])}; {counted(len(missing), 'answer')} missing in "
            "all. If the tree is for another game or position, give the same options and clues."
        )
        return replace(invalid, problem=problem)
    if problem := _find_wrong_figure(file, start):
        return replace(invalid, problem=problem)
    lengths = [len(line.words) for line in file.lines]
    return replace(invalid, valid=True, total=sum(lengths), worst=max(lengths, default=0))


def _find_wrong_figure(file: TreeFile, start: Position) -> str | None:
    """Return a message if a JSON tree states a figure that its lines contradict, or else None.

    A weighted mean is not checked, because the weights depend on the day.
    """
    lengths = [len(line.words) for line in file.lines]
    if not lengths:
        return None
    actual = {"guess": file.lines[0].words[0], "total": sum(lengths), "worst": max(lengths)}
    if start.is_equally_likely and file.about.get("total") is not None:
        actual["mean"] = sum(lengths) / len(lengths)
    for key, value in (actual | {"guaranteed": True}).items():
        stated = file.about.get(key)
        is_close = (
            isinstance(stated, float)
            and isinstance(value, float)
            and math.isclose(stated, value, abs_tol=1e-4)
        )
        if stated not in (None, value) and not is_close:
            return f"The tree gives its {key} as {quoted(stated)}, but its lines give {value}."
    return None


class _Replay:
    """A replay checks a tree's lines one at a time, against the rules and the lines before them."""

    def __init__(self, start: Position) -> None:
        self.start = start
        self.candidates = set(start.words_left)
        self.line_by_answer: dict[str, int] = {}
        """This maps each answer seen so far to the number of the line that finds it."""
        self.guess_by_history: dict[tuple[tuple[str, str], ...], tuple[str, int]] = {}
        """This maps a sequence of clues to the next guess, and the first line that plays it."""

    def find_problem(self, line: Line) -> str | None:
        """Return what is wrong with the next line of a tree, or None if it is a legal game."""
        game = self.start.game
        words = [game.spelling.normalise(word) for word in line.words]
        unknown = [word for word in words if word not in game or word in self.start.excluded]
        if unknown:
            return f"{quoted(unknown[0])} is not an allowed guess."
        answer = words[-1]
        if answer not in self.candidates:
            return f"{capitals(answer)} cannot be the answer."
        if self.line_by_answer.setdefault(answer, line.number) != line.number:
            return f"{capitals(answer)} is already found on line {self.line_by_answer[answer]}."
        if answer in words[:-1]:
            return f"The game goes on after {capitals(answer)} has won."
        if len(words) > self.start.turns_left:
            return (
                f"{capitals(answer)} takes {len(words)} guesses, "
                f"but {self.start.turns_left} are allowed."
            )
        history = tuple((word, game.rule(word, answer)) for word in words)
        true_colours = tuple(colours for _, colours in history[:-1])
        if line.colours is not None and line.colours != true_colours:
            return f"The colours that lead to {capitals(answer)} are not those that the game gives."
        problems = (
            self._check_guess(history[:turn], word, line) for turn, word in enumerate(words)
        )
        return next(filter(None, problems), None)

    def _check_guess(
        self, history: tuple[tuple[str, str], ...], word: str, line: Line
    ) -> str | None:
        """Return what is wrong with a guess that follows the clues in `history`, or else None.

        The guess must obey the mode, and be the one that earlier lines play after the same clues.
        """
        if history in self.guess_by_history:
            earlier, number = self.guess_by_history[history]
            if earlier == word:
                return None
            return (
                f"{capitals(word)} is played where line {number}, after the same colours, "
                f"plays {capitals(earlier)}."
            )
        self.guess_by_history[history] = word, line.number
        mode = self.start.game.mode
        if mode == "normal":
            return None
        clues = (*self.start.clues, *(Clue(*row) for row in history))
        return replace(self.start, clues=clues).describe_rules_broken(word)
