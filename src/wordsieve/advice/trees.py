"""The whole optimal strategy from a position."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Unpack

from wordsieve import _notebook
from wordsieve.advice import book, plans, strategies, treefile
from wordsieve.advice.options import Options, one_board, position_from, settings_from
from wordsieve.advice.plans import Plan
from wordsieve.advice.settings import Settings
from wordsieve.errors import InputError, NoWordFitsError
from wordsieve.files.storage import write_text
from wordsieve.files.text import PathLike
from wordsieve.game.game import Game
from wordsieve.game.position import Position
from wordsieve.rules.clue import Clue


@dataclass(frozen=True, kw_only=True)
class Tree:
    """A guess for every way the game can go. The fields are the keys of the JSON form."""

    format: int = treefile.FORMAT
    game: str
    mode: str
    turns: int
    clues: list[str]
    guess: str
    total: int | None
    """The guesses still to come, summed over equally likely candidates that are all found."""
    mean: float
    worst: int
    guaranteed: bool
    proved: bool
    """Whether the first guess is proved best. The later ones always are."""
    root: dict[str, Any] = field(repr=False)
    _plan: Plan = field(repr=False)

    def text(self) -> str:
        """A line an answer: the guesses in order, comma-separated, the answer last."""
        return treefile.as_text(self._plan)

    def save(self, path: PathLike) -> None:
        """Write JSON or DOT if the name ends in `.json` or `.dot`, and otherwise text."""
        write_text(path, treefile.render(self, self._plan, self.root, str(path)))

    def _repr_html_(self) -> str:
        row = [self.guess, f"{self.mean:.4f}", self.worst, self.guaranteed]
        return _notebook.tiles(self.clues) + _notebook.table(
            ["guess", "mean", "worst", "guaranteed"], [row]
        )


def tree(
    start: Position | Game | Iterable[Clue | str] = (),
    /,
    game: Game | str | None = None,
    **options: Unpack[Options],
) -> Tree:
    """The optimal strategy from a position, or after some clues. There is no time limit."""
    position = one_board(position_from(start, game, options))
    settings = replace(settings_from(options), strategy="optimal", seconds=None)
    if not position._candidates:
        raise NoWordFitsError(position._dead_end())
    if position.solved or not position.turns_left:
        raise InputError("The game is over, so there is nothing to plan. Give fewer clues.")
    guess, proved = _first_guess(position, settings)
    from wordsieve.advice.analysis import load_kernels

    load_kernels(settings)
    plan = plans.branch_in_threads(
        position, guess, lambda p: _best_plan(p, settings), settings, "solving groups"
    )
    outlook = plans.outlook(position, plan)
    return Tree(
        game=position.game.name,
        mode=position.game.mode,
        turns=position.game.turns,
        clues=[str(clue) for clue in position.clues],
        guess=guess,
        total=plans.total(position, outlook),
        mean=outlook.expected,
        worst=max(map(len, plan.values())) if outlook.guaranteed else position.turns_left + 1,
        guaranteed=outlook.guaranteed,
        proved=proved,
        root=treefile.nest(plan),
        _plan=plan,
    )


def _first_guess(position: Position, settings: Settings) -> tuple[str, bool]:
    if opener := strategies.own_opener(position, settings):
        return opener, False
    if settings.book and (opening := book.look_up(position)):
        return opening.outlooks[0].guess, opening.proved
    from wordsieve.advice.analysis import Analysis, budget_for

    strategies.prepare(settings)
    analysis = Analysis(position, budget_for(settings), len(position._candidates))
    analysis.require_table()
    if analysis.solver.ready:
        analysis.search(*analysis.moves(), settings)
    settings.check_stop()
    return position.game.guesses[analysis.best.guess], True


def _best_plan(position: Position, settings: Settings) -> Plan:
    from wordsieve.advice.analysis import Analysis, budget_for

    if len(position._candidates) <= 2 or position.turns_left <= 1:
        return plans.grow(position, lambda p: p._candidates[0])
    return Analysis(
        position, budget_for(settings.for_one_thread()), len(position._candidates)
    ).plan()
