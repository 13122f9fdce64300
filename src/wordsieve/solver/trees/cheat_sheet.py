"""Cheat sheets: the guess to play after each run of colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours, as_squares, grey_first
from wordsieve.game.game import Position
from wordsieve.game.phrases import in_markdown
from wordsieve.game.rules import as_counts
from wordsieve.game.spelling import Spelling
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.plans import PartialTree
from wordsieve.solver.suggest import advise, advised_guesses

HEADING = "# Not a whole tree: the first guesses only"
UNPROVED = "~ marks the best found so far, which is not proved."


class Step(NamedTuple):
    """A row of a cheat sheet: the guess to play after some rows, which leave so many words."""

    rows: tuple[Clue, ...]
    guess: str
    words: int
    proved: bool


def steps(node: dict[str, Any], rows: tuple[Clue, ...] = ()) -> Iterator[Step]:
    """List a tree's guesses for looking up: grey, then yellow, then green, from the left."""
    if "lost" in node:
        return
    yield Step(rows, node["guess"], _words_in(node), node.get("proved", True))
    for colours in sorted(node["next"], key=grey_first):
        yield from steps(node["next"][colours], (*rows, Clue(node["guess"], colours)))


def _words_in(node: dict[str, Any]) -> int:
    if "lost" in node:
        return len(node["lost"])
    return int(node.get("remaining") or node["wins"] + sum(map(_words_in, node["next"].values())))


def as_text(root: dict[str, Any], spelling: Spelling) -> str:
    lines = [HEADING]
    for step in steps(root):
        rows = [f"{spelling.masked(row.word)}={row.colours}" for row in step.rows]
        lines.append(" ".join([*rows, spelling.masked(step.guess)]))
    return "\n".join([*lines, ""])


def as_markdown(root: dict[str, Any], spelling: Spelling, about: str) -> str:
    """Write the sheet as a table. The letters beside the squares are for printing in black."""
    terms = spelling.terms

    def word(text: str) -> str:
        return in_markdown(spelling.capitals(text))

    def reply(colours: Colours) -> str:
        if terms.is_counted:
            return as_counts(colours, terms)
        return f"{as_squares(colours, terms)} `{colours}`"

    first, *later = steps(root)
    lines = [f"# Cheat sheet: {word(first.guess)}", "", in_markdown(about), ""]
    lines.append(f"Play **{word(first.guess)}**.")
    if later:
        lines += ["", f"| after | {terms.words} left | play |", "|---|--:|---|"]
    for step in later:
        rows = [f"{word(row.word)} {reply(row.colours)}" for row in step.rows]
        mark = "" if step.proved else " ~"
        lines.append(f"| {' then '.join(rows)} | {step.words:,} | **{word(step.guess)}**{mark} |")
    if not all(step.proved for step in later):
        lines += ["", UNPROVED]
    return "\n".join([*lines, ""])


@dataclass(frozen=True)
class Reply:
    colours: Colours
    count: int
    guess: str
    proved: bool
    covered: float
    claim: str


@dataclass(frozen=True)
class Slice:
    """A part of the cheat sheet for the second guess."""

    first: str | None
    replies: list[Reply]
    colours: list[Colours]
    """Those of every reply, in the order of the sheet."""
    key: str = UNPROVED
    notes: list[str] = field(default_factory=list)


def next_slice(
    start: Position, thinking: SolverOptions, first: str | None, wanted: Sequence[Colours]
) -> Slice:
    """The very advice that each `wanted` reply would get, for as many as the time allows."""
    start.game.require_true_replies("A cheat sheet")
    budget, stem = thinking.budget(), PartialTree(start)
    first = start.game.read_word(first) if first else thinking.due_opener(start)
    first = first or advise((start,), thinking, listed=0).guess
    if first is None:
        return Slice(None, [], [])
    stem.play([first])
    ends = {end.clues[-1].colours: end for end in stem.leaves}
    possible = {group.colours for group in solver_for((start,), thinking).groups(first)}
    ends = {colours: leaf for colours, leaf in ends.items() if colours in possible}
    replies = []
    for colours in filter(ends.__contains__, wanted):
        end = ends[colours]
        verdict = advised_guesses(solver_for((end,), thinking), budget, 1, guarantee=False)
        claim = verdict.claim
        guess = verdict.best.guess if verdict.scores else end.words_left[0]
        words = claim.words(start.game.spelling.terms)
        replies.append(
            Reply(colours, len(end.words_left), guess, claim.proved, claim.covered, words)
        )
        if budget.spent:
            break
    return Slice(first, replies, sorted(ends, key=grey_first))
