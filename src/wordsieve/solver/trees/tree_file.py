"""Trees as text, JSON and DOT; and reading the first two, and Alex Selby's."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from wordsieve.errors import FileError, PathLike
from wordsieve.formats.table import TableRow, shielded, split_rows, without_shields
from wordsieve.formats.text import parse_json, read_text
from wordsieve.formats.word_file import has_symbols
from wordsieve.game import limits
from wordsieve.game.rules import Rule
from wordsieve.game.spelling import PLAIN, is_word
from wordsieve.solver.plans import Plan
from wordsieve.solver.trees import cheat_sheet as cheatsheet

FORMAT = 1
_SELBYS_STEP = re.compile(r"(?:(\w+) +)?([BYG]{2,15})([1-9]\d?)(?:\s+|$)")


def as_text(root: dict[str, Any]) -> str:
    """Write a line for each answer. One that is not found in time ends its line a turn too late."""
    return "".join(",".join(words) + "\n" for words, _ in sorted(_games(root, [], ())))


def nest(
    plan: Plan,
    rule: Rule,
    depth: int | None,
    unproved: Collection[tuple[str, ...]],
    rows: tuple[str, ...] = (),
) -> dict[str, Any]:
    """Return the plan as nested nodes, as docs/files.md describes them.

    `unproved` has the rows that lead to each guess that is known not to be proved.
    """
    turn, path = len(rows), next(iter(plan.values()))
    if turn == len(path):
        return {"lost": sorted(plan)}
    guess = path[turn]
    groups: dict[str, Plan] = defaultdict(dict)
    for answer, path in plan.items():
        if answer != guess:
            groups[rule(guess, answer)][answer] = path
    node: dict[str, Any] = {"guess": guess, "wins": guess in plan, "next": {}}
    for colours in [] if turn + 1 == depth else sorted(groups):
        later = (*rows, f"{guess}={colours}")
        node["next"][colours] = nest(groups[colours], rule, depth, unproved, later)
    if depth:
        node["remaining"] = len(plan)
    if rows in unproved:
        node["proved"] = False
    return node


def as_dot(root: dict[str, Any]) -> str:
    numbers = count()

    def lines(node: dict[str, Any], number: int) -> Iterator[str]:
        label = node.get("guess") or "lost: " + " ".join(node["lost"])
        style = ", style=filled, fillcolor=palegreen" if node.get("wins") else ""
        yield f"  n{number} [label={json.dumps(label, ensure_ascii=False)}{style}];\n"
        for colours, child in node.get("next", {}).items():
            yield f'  n{number} -> n{(inner := next(numbers))} [label="{colours}"];\n'
            yield from lines(child, inner)

    body = "".join(lines(root, next(numbers)))
    return f"digraph strategy {{\n  rankdir=LR;\n  node [shape=box];\n{body}}}\n"


class Line(NamedTuple):
    """One answer's game. In a JSON tree, lines are numbered in the order that answers appear."""

    number: int
    words: list[str]
    colours: tuple[str, ...] | None = None
    """The colours that a JSON tree says lead here."""


@dataclass(frozen=True)
class TreeFile:
    lines: list[Line]
    about: dict[str, Any]
    """What a JSON tree says of its game, and of its own figures."""

    @property
    def length(self) -> int:
        return len(PLAIN.normalise(self.lines[0].words[0])) if self.lines else 0


def as_csv(text: str) -> str:
    """A tree's text, with an apostrophe before any cell that a spreadsheet would work out."""
    return "\n".join(",".join(map(shielded, line.split(","))) for line in text.split("\n"))


def read_tree(path: PathLike) -> TreeFile:
    text = read_text(path, limits.TREE_FILE_BYTES)
    if text.lstrip().startswith("digraph"):
        raise FileError(f"{path} is a DOT drawing. Verify the text or JSON form of the tree.")
    if str(path).lower().endswith(".csv"):
        text = without_shields(text)
    bare = [line.strip().split(",") for line in text.split("\n")]
    if has_symbols([word for words in bare for word in words if word]):  # so no quotes or comments
        return _from_rows([*enumerate(bare, 1)], path)
    if _SELBYS_STEP.match(text.lstrip()):
        return TreeFile([*_selbys_lines(text, path)], {})
    data = parse_json(text, str(path))
    if text.startswith((cheatsheet.HEADING, "# Cheat sheet")) or (
        isinstance(data, dict) and data.get("depth")
    ):
        raise FileError(f"{path} is a cheat sheet. Verify a tree in text or JSON, with no `depth`.")
    if data is None:
        rows = split_rows(text, str(path))
        return _from_rows([(n, re.split(r"[\s,]", " ".join(cells))) for n, cells in rows], path)
    if isinstance(data, dict) and str(data.get("format", FORMAT)) != str(FORMAT):
        raise FileError(f"{path} is in a tree format that this version lacks. Upgrade wordsieve.")
    try:
        assert isinstance(data, dict)
        about = {key: value for key, value in data.items() if key != "root"}
        about["clues"] = [str(clue) for clue in about.get("clues", [])]
        games = enumerate(_games(data["root"], [], ()), 1)
        return TreeFile([Line(number, *game) for number, game in games], about)
    except (AssertionError, KeyError, TypeError, AttributeError, RecursionError):
        raise FileError(
            f"{path} is JSON, but not a tree. Write one with: wordsieve tree -o FILE.json"
        ) from None


def _unknown(path: PathLike, where: str = "") -> FileError:
    return FileError(
        f"{path}{where} is not in a tree format that wordsieve knows. Write a line for each "
        "answer, with its guesses in order: salet,courd,nymph"
    )


def _from_rows(rows: list[TableRow], path: PathLike) -> TreeFile:
    """Most lines must be words of one length, with the same opener and no colours."""
    lines = [Line(number, words) for number, cells in rows if (words := [*filter(None, cells)])]
    spelt = [[*map(PLAIN.normalise, line.words)] for line in lines]
    symbols = has_symbols([word for words in spelt[:1000] for word in words])
    openers = Counter(
        words[0]
        for words in spelt
        if all(len(word) == len(words[0]) and (symbols or is_word(word)) for word in words)
        and words[-1].strip("g2")
    )
    if 2 * max(openers.values(), default=0) < len(lines):
        raise _unknown(path)
    return TreeFile(lines, {})


def _selbys_lines(text: str, path: PathLike) -> Iterator[Line]:
    """`plumb BBBBB1 gecko GGGGG2`: a line leaves out the start that it shares with the last."""
    words, replies = list[str](), list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        if _SELBYS_STEP.sub("", line).strip():
            raise _unknown(path, f", line {number},")
        for word, colours, turn in (steps := _SELBYS_STEP.findall(line)):
            words = [*words[: int(turn) - 1], word] if word else words[: int(turn)]
            replies = [*replies[: int(turn) - 1], colours.lower().replace("b", ".")]
            if not len(words) == len(replies) == int(turn):
                raise _unknown(path, f", line {number},")
        if steps:
            yield Line(number, words, tuple(replies[:-1]))


def _games(
    node: Any, words: list[str], colours: tuple[str, ...]
) -> Iterator[tuple[list[str], tuple[str, ...]]]:
    if "lost" in node:
        yield from (([*words, str(answer)], colours) for answer in node["lost"])
        return
    words = [*words, str(node["guess"])]
    if node.get("wins"):
        yield words, colours
    for reply, child in node.get("next", {}).items():
        yield from _games(child, words, (*colours, reply))
