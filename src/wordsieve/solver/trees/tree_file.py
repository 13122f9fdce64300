"""This module writes decision trees as text, CSV, JSON and DOT, and reads all but DOT.

It also reads the text format of Alex Selby's Wordle solver.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from wordsieve.errors import FileError, PathLike
from wordsieve.formats.table import (
    TableRow,
    escape_formula_cell,
    split_rows,
    unescape_formula_cells,
)
from wordsieve.formats.text import parse_json, read_text
from wordsieve.formats.word_file import has_symbol_tiles
from wordsieve.game import limits
from wordsieve.game.rules import Rule
from wordsieve.game.spelling import PLAIN, is_word
from wordsieve.solver.plans import Plan
from wordsieve.solver.trees import cheat_sheet

FORMAT = 1
"""This is the version number of the JSON format for trees."""
_SELBY_TURN_PATTERN = re.compile(r"(?:(\w+) +)?([BYG]{2,15})([1-9]\d?)(?:\s+|$)")
"""This matches one turn in Alex Selby's tree format, such as `plumb BBBBB1`.

Its groups are the guess, which may be left out, the colours, and the turn's number.
"""


def as_text(root: dict[str, Any]) -> str:
    """Return a tree as text, with a line for each answer that lists the guesses made against it.

    An answer that is not found in time is put at the end of its line, one turn past the limit.
    """
    return "".join(",".join(words) + "\n" for words, _ in sorted(_paths_to_answers(root, [], ())))


def plan_to_nodes(
    plan: Plan,
    rule: Rule,
    depth: int | None,
    unproved: Collection[tuple[str, ...]],
    rows: tuple[str, ...] = (),
) -> dict[str, Any]:
    """Return a plan, which lists the guesses for each answer, as a tree's nested JSON nodes.

    docs/files.md describes the nodes. `unproved` has the clues that lead to each guess that is not
    proved best, and `rows` has the clues that lead to this node.
    """
    turn = len(rows)
    path = next(iter(plan.values()))
    if turn == len(path):
        return {"lost": sorted(plan)}
    guess = path[turn]
    groups: dict[str, Plan] = defaultdict(dict)
    for answer, path in plan.items():
        if answer != guess:
            groups[rule(guess, answer)][answer] = path
    node: dict[str, Any] = {"guess": guess, "wins": guess in plan, "next": {}}
    if turn + 1 != depth:
        for colours in sorted(groups):
            later = (*rows, f"{guess}={colours}")
            node["next"][colours] = plan_to_nodes(groups[colours], rule, depth, unproved, later)
    if depth:
        node["remaining"] = len(plan)
    if rows in unproved:
        node["proved"] = False
    return node


def as_dot(root: dict[str, Any]) -> str:
    """Return a tree in Graphviz's DOT language, with guesses as boxes and colours on the arrows."""
    numbers = count()

    def lines(node: dict[str, Any], number: int) -> Iterator[str]:
        """Yield the DOT statements for a node and all the nodes below it."""
        label = node.get("guess") or "lost: " + " ".join(node["lost"])
        style = ", style=filled, fillcolor=palegreen" if node.get("wins") else ""
        yield f"  n{number} [label={json.dumps(label, ensure_ascii=False)}{style}];\n"
        for colours, child in node.get("next", {}).items():
            child_number = next(numbers)
            yield f'  n{number} -> n{child_number} [label="{colours}"];\n'
            yield from lines(child, child_number)

    body = "".join(lines(root, next(numbers)))
    return f"digraph strategy {{\n  rankdir=LR;\n  node [shape=box];\n{body}}}\n"


class Line(NamedTuple):
    """A line of a tree file lists the guesses that are made against one answer."""

    number: int
    """This is the line's number in the file.

    In a JSON tree, the answers are numbered in the order in which they appear.
    """
    words: list[str]
    """These are the guesses in order, ending with the answer."""
    colours: tuple[str, ...] | None = None
    """These are the colours that the file gives for each guess but the last, if it gives any."""


@dataclass(frozen=True)
class TreeFile:
    """A tree file is a strategy as it was read from a file, before it has been verified."""

    lines: list[Line]
    about: dict[str, Any]
    """This holds what a JSON tree states about its game and its own figures.

    Other formats have none.
    """

    @property
    def length(self) -> int:
        """Return the number of letters in the tree's first word, or 0 if the tree is empty."""
        return len(PLAIN.normalise(self.lines[0].words[0])) if self.lines else 0


def as_csv(text: str) -> str:
    """Return a tree's text as CSV, with an apostrophe before any cell that looks like a formula."""
    return "\n".join(
        ",".join(map(escape_formula_cell, line.split(","))) for line in text.split("\n")
    )


def read_tree(path: PathLike) -> TreeFile:
    """Read a tree in text, CSV, JSON or Alex Selby's format, or raise FileError if it is none."""
    text = read_text(path, limits.TREE_FILE_BYTES)
    if text.lstrip().startswith("digraph"):
        raise FileError(f"{path} is a DOT drawing. Verify the text or JSON form of the tree.")
    if str(path).lower().endswith(".csv"):
        text = unescape_formula_cells(text)
    raw_rows = [line.strip().split(",") for line in text.split("\n")]
    if has_symbol_tiles([word for words in raw_rows for word in words if word]):
        # The words may contain any symbol, so none is taken to start a quotation or a comment.
        return _tree_from_rows([*enumerate(raw_rows, 1)], path)
    if _SELBY_TURN_PATTERN.match(text.lstrip()):
        return TreeFile([*_parse_selby_lines(text, path)], {})
    data = parse_json(text, str(path))
    if text.startswith((cheat_sheet.HEADING, "# Cheat sheet")) or (
        isinstance(data, dict) and data.get("depth")
    ):
        raise FileError(f"{path} is a cheat sheet. Verify a tree in text or JSON, with no `depth`.")
    if data is None:
        rows = split_rows(text, str(path))
        return _tree_from_rows(
            [(n, re.split(r"[\s,]", " ".join(cells))) for n, cells in rows], path
        )
    if isinstance(data, dict) and str(data.get("format", FORMAT)) != str(FORMAT):
        raise FileError(f"{path} is in a tree format that this version lacks. Upgrade wordsieve.")
    try:
        assert isinstance(data, dict)
        metadata = {key: value for key, value in data.items() if key != "root"}
        metadata["clues"] = [str(clue) for clue in metadata.get("clues", [])]
        games = enumerate(_paths_to_answers(data["root"], [], ()), 1)
        return TreeFile([Line(number, *game) for number, game in games], metadata)
    except (AssertionError, KeyError, TypeError, AttributeError, RecursionError):
        raise FileError(
            f"{path} is JSON, but not a tree. Write one with: wordsieve tree -o FILE.json"
        ) from None


def _unknown_format_error(path: PathLike, where: str = "") -> FileError:
    """Return the error for a file, or a line of it, that is in no known tree format."""
    return FileError(
        f"{path}{where} is not in a tree format that wordsieve knows. Write a line for each "
        "answer, with its guesses in order: salet,courd,nymph"
    )


def _tree_from_rows(rows: list[TableRow], path: PathLike) -> TreeFile:
    """Return the tree in rows of words, or raise FileError if the rows do not look like a tree.

    At least half of the rows must have words of one length, the same opener, and no colours.
    """
    lines = [Line(number, [*filter(None, cells)]) for number, cells in rows if any(cells)]
    normalised = [[*map(PLAIN.normalise, line.words)] for line in lines]
    symbols = has_symbol_tiles([word for words in normalised[:1000] for word in words])
    openers = Counter(
        words[0]
        for words in normalised
        if all(len(word) == len(words[0]) and (symbols or is_word(word)) for word in words)
        and words[-1].strip("g2")
    )
    if 2 * max(openers.values(), default=0) < len(lines):
        raise _unknown_format_error(path)
    return TreeFile(lines, {})


def _parse_selby_lines(text: str, path: PathLike) -> Iterator[Line]:
    """Yield each answer's guesses from a tree in Alex Selby's format.

    A line looks like `plumb BBBBB1 gecko GGGGG2`, and leaves out the turns that it shares with the
    line before.
    """
    words: list[str] = []
    replies: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if _SELBY_TURN_PATTERN.sub("", line).strip():
            raise _unknown_format_error(path, f", line {number},")
        steps = _SELBY_TURN_PATTERN.findall(line)
        for word, colours, turn in steps:
            words = [*words[: int(turn) - 1], word] if word else words[: int(turn)]
            replies = [*replies[: int(turn) - 1], colours.lower().replace("b", ".")]
            if not len(words) == len(replies) == int(turn):
                raise _unknown_format_error(path, f", line {number},")
        if steps:
            yield Line(number, words, tuple(replies[:-1]))


def _paths_to_answers(
    node: Any, words: list[str], colours: tuple[str, ...]
) -> Iterator[tuple[list[str], tuple[str, ...]]]:
    """Yield the guesses and the colours that lead to each answer below a node of a JSON tree.

    `words` and `colours` are those that lead to the node itself.
    """
    if "lost" in node:
        yield from (([*words, str(answer)], colours) for answer in node["lost"])
        return
    words = [*words, str(node["guess"])]
    if node.get("wins"):
        yield words, colours
    for reply, child in node.get("next", {}).items():
        yield from _paths_to_answers(child, words, (*colours, reply))
