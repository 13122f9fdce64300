"""The whole optimal strategy from a position."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wordsieve.errors import InputError, PathLike, check_path
from wordsieve.formats.results import to_json
from wordsieve.formats.storage import write_text
from wordsieve.game.boards import is_over, notes_on, require_a_word, rows_as_text
from wordsieve.game.game import Position
from wordsieve.solver import familiar
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import GameResult, about
from wordsieve.solver.trees import cheat_sheet as cheatsheet
from wordsieve.solver.trees import tree_file as treefile

_HOURS_OF_CANDIDATES = 10_000


@dataclass(frozen=True, kw_only=True)
class Tree(GameResult):
    """A guess for every way the game can go. The fields are the keys of the JSON form."""

    format: int = treefile.FORMAT
    mode: str
    turns: int
    clues: list[str]
    guess: str
    total: int | None
    """The guesses still to come, summed over equally likely candidates that are all found."""
    mean: float
    worst: int | None
    """None with a `depth`."""
    guaranteed: bool
    proved: bool
    """Whether every guess is proved best, the first too."""
    exact: bool = True
    """Whether every later guess is, as always when there is no time limit."""
    covered: float = 1.0
    claim: str = ""
    """What is proved, and over what, in a player's words."""
    depth: int | None = None
    """Set if only the first guesses are given. The figures are still those of whole games."""
    notes: list[str] = field(default_factory=list)
    root: dict[str, Any] = field(repr=False)

    def text(self) -> str:
        """Return a line for each answer: the guesses in order, comma-separated, the answer last.

        With a `depth` it is a line for each position: its clues, and then the guess.
        """
        if self.depth:
            return cheatsheet.as_text(self.root, self.spelling)
        return treefile.as_text(self.root)

    def _markdown(self) -> str:
        rows = f", after {' '.join(self.clues)}" if self.clues else ""
        about = f"The {self.game} game, {self.mode} mode{rows}: {self.mean:.2f} guesses on average."
        return cheatsheet.as_markdown(self.root, self.spelling, f"{about} {self.claim}.")

    def save(self, path: PathLike) -> None:
        """Write JSON, DOT or a cheat sheet if the name ends `.json`, `.dot` or `.md`; else text."""
        check_path("path", path)
        forms = {
            ".json": lambda: to_json(self) + "\n",
            ".dot": lambda: treefile.as_dot(self.root),
        }
        forms[".md"] = forms[".markdown"] = self._markdown
        forms[".csv"] = lambda: treefile.as_csv(self.text())
        suffix = Path(path).suffix.lower()
        write_text(path, forms.get(suffix, self.text)())


def tree_from(
    position: Position, thinking: SolverOptions, depth: int | None, seconds: float | None
) -> Tree:
    """`seconds` is the time for it all, if one was given."""
    position.game.require_hidden_word("A tree")
    position.game.require_true_replies("A tree")
    position.require_known_demands("A tree")
    require_a_word(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is nothing to plan. Give fewer clues.")
    # No one search can make a cheat sheet, or keep to familiar words while others fit.
    is_advice = depth is not None or familiar.is_mixed((position,), thinking)
    if not is_advice:  # then it is exact, unless it is told otherwise
        thinking = replace(thinking, seconds=seconds)
    if thinking.is_exact and len(position.words_left) > _HOURS_OF_CANDIDATES:
        message = "An exact tree for so many candidates may take hours. You can set a time limit."
        thinking.budget().report("searching", message=message)
    solver = HiddenWordSolver((position,), thinking)
    planned = solver.advice_as_a_tree(depth, seconds) if is_advice else solver.best_tree()

    game, claim, best = position.game, planned.ranked.claim, planned.ranked.best
    if planned.depth:
        worst = None
    elif claim.guaranteed:
        worst = max(map(len, planned.plan.values()))
    else:
        worst = position.turns_left + 1
    return Tree(
        **about(game),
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
        notes=notes_on((position,)),
        root=treefile.nest(planned.plan, game.rule, planned.depth, planned.unproved),
    )
