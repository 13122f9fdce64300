"""This module makes cheat sheets, which list the guess to play after each sequence of colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours, as_squares, colour_sort_key
from wordsieve.game.game import Position
from wordsieve.game.phrases import escape_markdown
from wordsieve.game.rules import describe_counts
from wordsieve.game.spelling import Spelling
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.plans import PartialTree
from wordsieve.solver.suggest import advise, advised_guesses

HEADING = "# Not a whole tree: the first guesses only"
"""This first line marks a text file as a cheat sheet, so that it is not taken for a whole tree."""
_UNPROVED_LEGEND = "~ marks the best found so far, which is not proved."
"""This legend explains the mark that a cheat sheet puts beside a guess that is not proved best."""


class SheetRow(NamedTuple):
    """This is one row of a cheat sheet: the guess to play after some clues."""

    clues: tuple[Clue, ...]
    """These are the clues that lead to this row of the cheat sheet."""
    guess: str
    words_left: int
    """This many words still fit before the guess is played."""
    proved: bool
    """This is false if the guess is only the best found so far."""


def _sheet_rows(node: dict[str, Any], clues: tuple[Clue, ...] = ()) -> Iterator[SheetRow]:
    """Yield a cheat sheet's row for each node of a tree, in an order that is easy to look up.

    Colours are sorted from the left, with grey before yellow before green.
    """
    if "lost" in node:
        return
    yield SheetRow(
        clues=clues,
        guess=node["guess"],
        words_left=_count_answers(node),
        proved=node.get("proved", True),
    )
    for colours in sorted(node["next"], key=colour_sort_key):
        yield from _sheet_rows(node["next"][colours], (*clues, Clue(node["guess"], colours)))


def _count_answers(node: dict[str, Any]) -> int:
    """Return how many answers are still possible at a node of a tree."""
    if "lost" in node:
        return len(node["lost"])
    return int(
        node.get("remaining") or node["wins"] + sum(map(_count_answers, node["next"].values()))
    )


def as_text(root: dict[str, Any], spelling: Spelling) -> str:
    """Return a cheat sheet as text, with a line for each position: its clues, then the guess."""
    lines = [HEADING]
    for entry in _sheet_rows(root):
        clues = [f"{spelling.masked(clue.word)}={clue.colours}" for clue in entry.clues]
        lines.append(" ".join([*clues, spelling.masked(entry.guess)]))
    return "\n".join([*lines, ""])


def as_markdown(root: dict[str, Any], spelling: Spelling, description: str) -> str:
    """Return a cheat sheet as a Markdown table, below a line of description.

    Each row of squares has its colours in letters too, for printing in black and white.
    """
    terms = spelling.terms

    def format_word(text: str) -> str:
        return escape_markdown(spelling.capitals(text))

    def format_colours(colours: Colours) -> str:
        if terms.is_counted:
            return describe_counts(colours, terms)
        return f"{as_squares(colours, terms)} `{colours}`"

    first, *later = _sheet_rows(root)
    lines = [f"# Cheat sheet: {format_word(first.guess)}", "", escape_markdown(description), ""]
    lines.append(f"Play **{format_word(first.guess)}**.")
    if later:
        lines += ["", f"| after | {terms.words} left | play |", "|---|--:|---|"]
    for entry in later:
        clues = [f"{format_word(clue.word)} {format_colours(clue.colours)}" for clue in entry.clues]
        mark = "" if entry.proved else " ~"
        guess = format_word(entry.guess)
        lines.append(f"| {' then '.join(clues)} | {entry.words_left:,} | **{guess}**{mark} |")
    if not all(entry.proved for entry in later):
        lines += ["", _UNPROVED_LEGEND]
    return "\n".join([*lines, ""])


@dataclass(frozen=True)
class SecondGuess:
    """This is the advised second guess for one set of colours that the first guess may get."""

    colours: Colours
    count: int
    """This many words still fit after the first guess gets these colours."""
    guess: str
    proved: bool
    covered: float
    """The advice is for answers that together have this share of the probability."""
    claim: str
    """This says, in a player's words, what is proved about the guess."""


@dataclass(frozen=True)
class PartialCheatSheet:
    """This is as much of the cheat sheet of second guesses as one request had time to work out."""

    first: str | None
    """This is the first guess, or None if there is no guess to play."""
    replies: list[SecondGuess]
    """These are the second guesses that were worked out for this request."""
    colours: list[Colours]
    """These are all the colours that the first guess may get, in the order of the sheet."""
    key: str = _UNPROVED_LEGEND
    """This legend explains the mark beside a guess that is not proved best."""
    notes: list[str] = field(default_factory=list)


def advise_second_guesses(
    start: Position, options: SolverOptions, first: str | None, wanted: Sequence[Colours]
) -> PartialCheatSheet:
    """Return the second guess for each of the `wanted` colours, for as many as time allows.

    Each guess is the one that the player would be advised in that position. If `first` is None,
    the first guess is the player's usual opener, or else the advised one.
    """
    start.game.require_true_replies("A cheat sheet")
    budget = options.budget()
    tree = PartialTree(start)
    first = start.game.read_word(first) if first else options.due_opener(start)
    first = first or advise((start,), options, listed=0).guess
    if first is None:
        return PartialCheatSheet(first=None, replies=[], colours=[])
    tree.play([first])
    leaves = {leaf.clues[-1].colours: leaf for leaf in tree.leaves}
    possible = {group.colours for group in solver_for((start,), options).groups(first)}
    leaves = {colours: leaf for colours, leaf in leaves.items() if colours in possible}
    replies = []
    for colours in wanted:
        if colours not in leaves:
            continue
        leaf = leaves[colours]
        ranked = advised_guesses(solver_for((leaf,), options), budget, 1, guarantee=False)
        replies.append(
            SecondGuess(
                colours=colours,
                count=len(leaf.words_left),
                guess=ranked.best.guess if ranked.scores else leaf.words_left[0],
                proved=ranked.claim.proved,
                covered=ranked.claim.covered,
                claim=ranked.claim.words(start.game.spelling.terms),
            )
        )
        if budget.spent:
            break
    return PartialCheatSheet(
        first=first, replies=replies, colours=sorted(leaves, key=colour_sort_key)
    )
