"""The whole optimal strategy from a position."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordsieve import notices
from wordsieve.errors import InputError
from wordsieve.files.storage import write_text
from wordsieve.files.text import PathLike
from wordsieve.game.boards import is_over, require_a_word, rows_as_text
from wordsieve.game.position import Position
from wordsieve.result import Result, to_json
from wordsieve.strategy import plans, whole
from wordsieve.strategy.outlook import Verdict
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.promises import promise
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks import treefile

_TEXT_SUFFIXES = ("", ".txt", ".text", ".csv", ".tree")


@dataclass(frozen=True, kw_only=True)
class Tree(Result):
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
    """Whether every guess is proved best, the first too."""
    exact: bool = True
    """Whether every later guess is, as always when there is no time limit."""
    covered: float = 1.0
    root: dict[str, Any] = field(repr=False)
    _plan: Plan = field(repr=False)

    def text(self) -> str:
        """A line an answer: the guesses in order, comma-separated, the answer last."""
        return treefile.as_text(self._plan)

    def save(self, path: PathLike) -> None:
        """Write JSON or DOT if the name ends in `.json` or `.dot`, and otherwise text."""
        forms = {".json": lambda: to_json(self) + "\n", ".dot": lambda: treefile.as_dot(self.root)}
        suffix = Path(path).suffix.lower()
        if suffix not in (*forms, *_TEXT_SUFFIXES):
            notices.warn(
                "output", f"{path} is written as plain text. The other forms are .json and .dot."
            )
        write_text(path, forms.get(suffix, self.text)())


def best_tree(position: Position, thinking: Thinking) -> Tree:
    require_a_word(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is nothing to plan. Give fewer clues.")
    if thinking.seconds is None and len(position.candidates()) > 10_000:
        notices.tell("An exact tree for so many candidates may take hours. `seconds` sets a limit.")
    plan, proved, exact = whole.whole_strategy(position, thinking)
    verdict = Verdict([plans.outlook(position, plan)], proved)
    promised = promise((position,), verdict)
    return Tree(
        game=position.game.name,
        mode=position.game.mode,
        turns=position.game.turns,
        clues=rows_as_text((position,)),
        guess=verdict.outlooks[0].guess,
        mean=verdict.outlooks[0].expected,
        worst=max(map(len, plan.values())) if promised.guaranteed else position.turns_left + 1,
        **vars(promised),
        exact=exact,
        root=treefile.nest(plan),
        _plan=plan,
    )
