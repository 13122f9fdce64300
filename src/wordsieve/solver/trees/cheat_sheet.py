"""This module makes cheat sheets, which list the guess to play after each sequence of colours."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours, as_squares, colour_sort_key
from wordsieve.game.game import Position
from wordsieve.game.phrases import escape_markdown, percent, spoken_date
from wordsieve.game.rules import describe_counts
from wordsieve.game.spelling import Spelling
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.plans import PartialTree
from wordsieve.solver.suggest import advise, advised_guesses
from wordsieve.variants.loading import day_of_weights

HEADING = "# Not a whole tree: the first guesses only"
"""This first line marks a text file as a cheat sheet, so that it is not taken for a whole tree."""
_UNPROVED_LEGEND = "~ marks the best found so far, which is not proved."
"""This legend explains the mark that a cheat sheet puts beside a guess that is not proved best."""
_FAMILIAR_LEGEND = "Of two words, the first is familiar and nearly as good as the second."
"""This legend explains a cheat sheet's rows that have two words."""


class SheetRow(NamedTuple):
    """This is one row of a cheat sheet: the guess to play after some clues."""

    clues: tuple[Clue, ...]
    """These are the clues that lead to this row of the cheat sheet."""
    guess: str
    words_left: int
    """This many words still fit before the guess is played."""
    proved: bool
    """This is false if the guess is only the best found so far."""
    probability: float | None
    """This is the chance that a game comes to this row. A whole tree does not record it."""
    familiar: str | None
    """This is a familiar word that is nearly as good, if the guess is an unfamiliar one."""


def add_chances_and_familiar_words(
    root: dict[str, Any], start: Position, familiar: Mapping[tuple[str, ...], str]
) -> None:
    """Give each node of a tree the `probability` of reaching it, and any `familiar` word."""
    total = sum(start.weights_left)

    def add_to(node: dict[str, Any], position: Position) -> None:
        node["probability"] = sum(position.weights_left) / total
        rows = tuple(map(str, position.clues[len(start.clues) :]))
        if rows in familiar:
            node["familiar"] = familiar[rows]
        outcomes = position.split(node["guess"]) if node.get("next") else {}
        for colours, child in node.get("next", {}).items():
            add_to(child, outcomes[colours])

    add_to(root, start)


def _sheet_rows(node: dict[str, Any], clues: tuple[Clue, ...] = ()) -> Iterator[SheetRow]:
    """Yield a cheat sheet's row for each node of a tree, with the commonest colours first."""
    if "lost" in node:
        return
    yield SheetRow(
        clues=clues,
        guess=node["guess"],
        words_left=_count_answers(node),
        proved=node.get("proved", True),
        probability=node.get("probability"),
        familiar=node.get("familiar"),
    )
    children = node["next"]
    sizes = {
        key: child.get("probability") or _count_answers(child) for key, child in children.items()
    }
    for colours in sorted(children, key=lambda each: (-sizes[each], colour_sort_key(each))):
        yield from _sheet_rows(children[colours], (*clues, Clue(node["guess"], colours)))


def _count_answers(node: dict[str, Any]) -> int:
    """Return how many answers are still possible at a node of a tree."""
    if "lost" in node:
        return len(node["lost"])
    return int(
        node.get("remaining") or node["wins"] + sum(map(_count_answers, node["next"].values()))
    )


def as_text(root: dict[str, Any], spelling: Spelling, day: str | None) -> str:
    """Return a cheat sheet as text, with a line for each position: its clues, then the guess."""
    lines = [f"{HEADING}, as of {day}"]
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
    if first.familiar:
        other = format_word(first.familiar)
        lines[-1] += f" {other} is more familiar and nearly as good, but needs a sheet of its own."
    if later:
        lines += ["", f"| after | how often | {terms.words} left | play |", "|---|--:|--:|---|"]
    for entry in later:
        clues = [f"{format_word(clue.word)} {format_colours(clue.colours)}" for clue in entry.clues]
        share = percent(entry.probability or entry.words_left / first.words_left)
        guess = f"**{format_word(entry.guess)}**"
        if entry.familiar:
            guess = f"**{format_word(entry.familiar)}** or {format_word(entry.guess)}"
        cells = [" then ".join(clues), share, f"{entry.words_left:,}", guess]
        lines.append(f"| {' | '.join(cells)}{'' if entry.proved else ' ~'} |")
    if any(entry.familiar for entry in later):
        lines += ["", _FAMILIAR_LEGEND]
    if not all(entry.proved for entry in later):
        lines += ["", _UNPROVED_LEGEND]
    return "\n".join([*lines, ""])


@dataclass(frozen=True)
class SecondGuess:
    """This is the advised second guess for one set of colours that the first guess may get."""

    colours: Colours
    count: int
    """This many words still fit after the first guess gets these colours."""
    probability: float
    """This is the chance that the first guess gets these colours."""
    guess: str
    familiar: str | None
    """This is a familiar word that is nearly as good, if the guess is an unfamiliar one."""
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
    """These are all the colours that the first guess may get, the commonest first."""
    day: str = ""
    """This is the day that the sheet is for, as a person would say it."""
    familiar_legend: str = _FAMILIAR_LEGEND
    """This legend explains a row that has two words."""
    unproved_legend: str = _UNPROVED_LEGEND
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
    groups = solver_for((start,), options).groups(first)
    chances = {group.colours: group.probability for group in groups if group.colours in leaves}
    replies = []
    for colours in wanted:
        if colours not in chances:
            continue
        leaf = leaves[colours]
        solver = solver_for((leaf,), options)
        ranked = advised_guesses(solver, budget, 1, guarantee=False)
        familiar = solver.familiar_alternative(ranked, budget) if ranked.scores else None
        replies.append(
            SecondGuess(
                colours=colours,
                count=len(leaf.words_left),
                probability=chances[colours],
                guess=ranked.best.guess if ranked.scores else leaf.words_left[0],
                familiar=familiar.guess if familiar else None,
                proved=ranked.claim.proved,
                covered=ranked.claim.covered,
                claim=ranked.claim.words(start.game.spelling.terms),
            )
        )
        if budget.spent:
            break
    day = spoken_date(day_of_weights(start.game))
    return PartialCheatSheet(first=first, replies=replies, colours=[*chances], day=day)
