"""This module plans the whole best strategy from a position, as a decision tree."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wordsieve.errors import InputError, PathLike, check_path
from wordsieve.formats.results import to_json
from wordsieve.formats.storage import write_text
from wordsieve.game.boards import is_over, notes_for_boards, require_a_candidate, rows_as_text
from wordsieve.game.game import Position
from wordsieve.game.phrases import spoken_date
from wordsieve.solver import familiar
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.solver.trees import cheat_sheet, tree_file
from wordsieve.variants.loading import day_of_weights

_SLOW_TREE_CANDIDATES = 10_000
"""With more possible answers than this, the user is warned that an exact tree may take hours."""


@dataclass(frozen=True, kw_only=True)
class Tree(GameResult):
    """A tree gives a guess for every way the game can go. Its fields are the keys of its JSON."""

    format: int = tree_file.FORMAT
    mode: str
    turns: int
    clues: list[str]
    guess: str
    total: int | None
    """This is the number of guesses still to come, summed over all the answers.

    It is None unless they are equally likely and all are found.
    """
    mean: float
    worst: int | None
    """This is the most guesses that any answer takes.

    It is None if the tree is cut at a `depth`.
    """
    guaranteed: bool
    """This is true if the strategy finds every answer in time."""
    proved: bool
    """This is true if every guess is proved best, including the first."""
    exact: bool = True
    """This is true if every guess after the first is proved best, as it is with no time limit."""
    covered: float = 1.0
    """The figures are for answers that together have this share of the probability."""
    claim: str = ""
    """This says, in a player's words, what is proved and for which answers."""
    depth: int | None = None
    """If this is set, the tree gives only this many turns.

    Its figures are still for whole games.
    """
    date: str | None = None
    """A cheat sheet was made for this day, as in `2026-01-31`. It is None for a whole tree."""
    notes: list[str] = field(default_factory=list)
    root: dict[str, Any] = field(repr=False)
    """This is the node for the first guess. Later nodes are nested in it, by their colours."""

    def text(self) -> str:
        """Return a line for each answer: the guesses in order, comma-separated, the answer last.

        With a `depth` it is a line for each position: its clues, and then the guess.
        """
        if self.depth:
            return cheat_sheet.as_text(self.root, self.spelling, self.date)
        return tree_file.as_text(self.root)

    def _markdown(self) -> str:
        """Return the tree as a cheat sheet in Markdown, with a line about the game and the mean."""
        rows = f", after {' '.join(self.clues)}" if self.clues else ""
        day = f", as of {spoken_date(datetime.date.fromisoformat(self.date))}" if self.date else ""
        game = f"The {self.game} game{day}, in {self.mode} mode{rows}"
        description = f"{game}: {self.mean:.2f} guesses on average."
        return cheat_sheet.as_markdown(self.root, self.spelling, f"{description} {self.claim}.")

    def save(self, path: PathLike) -> None:
        """Write the tree to a file, in the format that the file's name implies.

        `.json` gives JSON, `.dot` a Graphviz drawing, `.md` a cheat sheet and `.csv` a table. Any
        other name gives text.
        """
        check_path("path", path)
        renderers: dict[str, Callable[[], str]] = {
            ".json": lambda: to_json(self) + "\n",
            ".dot": lambda: tree_file.as_dot(self.root),
            ".md": self._markdown,
            ".markdown": self._markdown,
            ".csv": lambda: tree_file.as_csv(self.text()),
        }
        suffix = Path(path).suffix.lower()
        write_text(path, renderers.get(suffix, self.text)())


def tree_from(
    position: Position, options: SolverOptions, depth: int | None, seconds: float | None
) -> Tree:
    """Plan the best strategy from a position, and return it as a tree.

    `depth` limits the tree to that many turns. `seconds` is the time limit for the whole tree, if
    the user gave one.
    """
    position.game.require_hidden_word("A tree")
    position.game.require_true_replies("A tree")
    position.require_known_legal_guesses("A tree")
    require_a_candidate(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is nothing to plan. Give fewer clues.")
    # A single search cannot make a cheat sheet, or keep to familiar words while others fit. Such
    # trees are built from the advice for each position.
    is_built_from_advice = depth is not None or familiar.has_mixed_familiarity((position,), options)
    if not is_built_from_advice:  # The search is exact unless the user gave a time limit.
        options = replace(options, seconds=seconds)
    if options.is_exact and len(position.words_left) > _SLOW_TREE_CANDIDATES:
        message = "An exact tree for so many candidates may take hours. You can set a time limit."
        options.budget().report("searching", message=message)
    solver = HiddenWordSolver((position,), options)
    planned = (
        solver.advice_as_a_tree(depth, seconds) if is_built_from_advice else solver.best_tree()
    )

    game = position.game
    claim = planned.ranked.claim
    best = planned.ranked.best
    if planned.depth:
        worst = None
    elif claim.guaranteed:
        worst = max(map(len, planned.plan.values()))
    else:
        worst = position.turns_left + 1
    root = tree_file.plan_to_nodes(planned.plan, game.rule, planned.depth, planned.unproved)
    if depth:
        cheat_sheet.add_chances_and_familiar_words(root, position, planned.familiar)
    return Tree(
        **game_fields_of(game),
        mode=game.mode,
        turns=game.turns,
        clues=rows_as_text((position,)),
        guess=best.guess,
        total=solver.total(planned.ranked),
        mean=best.expected,
        worst=worst,
        guaranteed=claim.guaranteed,
        proved=claim.proved,
        exact=planned.exact,
        covered=claim.covered,
        claim=planned.wording,
        depth=planned.depth,
        notes=notes_for_boards((position,)),
        date=day_of_weights(game).isoformat() if depth else None,
        root=root,
    )
