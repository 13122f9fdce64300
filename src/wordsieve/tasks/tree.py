"""The whole optimal strategy from a position."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wordsieve import notices
from wordsieve.errors import InputError
from wordsieve.files.storage import write_text
from wordsieve.files.text import PathLike
from wordsieve.game.boards import is_over, require_a_word, rows_as_text
from wordsieve.game.game import require_hidden_words
from wordsieve.game.position import Position
from wordsieve.phrases import in_markdown
from wordsieve.result import Result, to_json
from wordsieve.rules.spelling import PLAIN, Spelling
from wordsieve.strategy import common, plans, whole
from wordsieve.strategy.followed import followed
from wordsieve.strategy.outlook import Verdict
from wordsieve.strategy.plans import Plan
from wordsieve.strategy.promises import promise
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks import sheet, treefile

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
    worst: int | None
    """None with a `depth`."""
    guaranteed: bool
    proved: bool
    """Whether every guess is proved best, the first too."""
    exact: bool = True
    """Whether every later guess is, as always when there is no time limit."""
    covered: float = 1.0
    depth: int | None = None
    """Set if only the first guesses are given. The figures are still those of whole games."""
    root: dict[str, Any] = field(repr=False)
    _plan: Plan = field(repr=False)
    _spelling: Spelling = field(default=PLAIN, repr=False)

    def text(self) -> str:
        """A line an answer: the guesses in order, comma-separated, the answer last.

        With a `depth`, a line a position: its clues, and then the guess.
        """
        return sheet.as_text(self._plan) if self.depth else treefile.as_text(self._plan)

    def _markdown(self) -> str:
        rows = f", after {in_markdown(' '.join(self.clues))}" * bool(self.clues)
        about = f"The {self.game} game, {self.mode} mode{rows}: {self.mean:.2f} guesses on average."
        return sheet.as_markdown(self._plan, about, self._spelling)

    def save(self, path: PathLike) -> None:
        """Write JSON, DOT or a cheat sheet if the name ends `.json`, `.dot` or `.md`; else text."""
        forms = {".json": lambda: to_json(self) + "\n", ".dot": lambda: treefile.as_dot(self.root)}
        forms[".md"] = forms[".markdown"] = self._markdown
        suffix = Path(path).suffix.lower()
        if suffix not in (*forms, *_TEXT_SUFFIXES):
            notices.warn(
                "output",
                f"{path} is written as plain text. The other forms are .json, .dot and .md.",
            )
        write_text(path, forms.get(suffix, self.text)())


def is_advice(position: Position, thinking: Thinking, depth: int | None) -> bool:
    """Whether the tree is the advice written out. No one search can make these."""
    return depth is not None or common.is_mixed(position, thinking)


def best_tree(
    position: Position, thinking: Thinking, depth: int | None, seconds: float | None
) -> Tree:
    """`seconds` is the time for it all, if one was given."""
    require_hidden_words(position.game, "A tree")
    require_a_word(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is nothing to plan. Give fewer clues.")
    if thinking.seconds is None and len(position.candidates()) > 10_000:
        notices.tell("An exact tree for so many candidates may take hours. `seconds` sets a limit.")
    if is_advice(position, thinking, depth):
        plan, verdict, exact = followed(position, thinking, depth or position.turns_left, seconds)
        if all(
            path[-1] == answer or len(path) == position.turns_left for answer, path in plan.items()
        ):
            depth, verdict = None, replace(verdict, outlooks=[plans.outlook(position, plan)])
    else:
        (kept,), thinking = common.restricted((position,), thinking)
        plan, proved, exact = whole.whole_strategy(kept, thinking)
        verdict = Verdict([plans.outlook(position, plan)], proved)
    promised = promise((position,), verdict)
    worst = max(map(len, plan.values())) if promised.guaranteed else position.turns_left + 1
    return Tree(
        game=position.game.name,
        mode=position.game.mode,
        turns=position.game.turns,
        clues=rows_as_text((position,)),
        guess=verdict.outlooks[0].guess,
        mean=verdict.outlooks[0].expected,
        worst=None if depth else worst,
        **vars(promised),
        exact=exact,
        depth=depth,
        root=treefile.nest(plan, depth),
        _plan=plan,
        _spelling=position.game.spelling,
    )
