"""The table of every option, and of the tasks that use each one.

Nearly all the options are declared as fields of `GameOptions` and `SolverOptions`. Declared here
are only those that become something else: two shorthands, and the clues that are not rows.
"""

from dataclasses import fields, replace
from typing import Any

from wordsieve.game.options import GameOptions, Option
from wordsieve.game.phrases import listed
from wordsieve.game.rules import RULES
from wordsieve.solver.options import SEARCHING, SolverOptions
from wordsieve.solver.strategies import STRATEGIES
from wordsieve.variants.catalogue import OFFERED

_ABOUT_EACH_GAME = "; ".join(f"{name}: {variant.about}" for name, variant in OFFERED.items())

_PLACEHOLDERS = {
    "games": f"{listed([*OFFERED], 'or')}. The first is the default. {_ABOUT_EACH_GAME}.",
    "rules": ", ".join(RULES),
    "strategies": ", ".join(STRATEGIES),
}
"""An option's help may name these in braces."""


def _declared_in(holder: Any) -> dict[str, Option]:
    """Return the options that a dataclass declares, with their help filled in."""
    declared = {f.name: f.metadata["option"] for f in fields(holder) if "option" in f.metadata}
    return {
        name: replace(option, help=option.help.format(**_PLACEHOLDERS))
        for name, option in declared.items()
    }


GAME_OPTIONS = _declared_in(GameOptions) | {
    "hard": Option("switch", "--hard", "Hard mode. The same as --mode hard."),
    "exclude": Option(
        "words", "--exclude WORD", "A word that the game refuses.", not_in="keep", repeats=True
    ),
}

_TAKING_HINTS = "filter regex suggest rate"

HINTS = {
    "green": Option(
        "text", "--green --phrase .o..s", "Known places, with dots for the rest.", _TAKING_HINTS
    ),
    "yellow": Option(
        "yellow",
        "--yellow --correct-chars o:3",
        "Letters in the word, but not there: o:3,u:4 or g:5,1. Places count from 1. A letter "
        "that is also green needs no second copy; oo:3 asks for two.",
        _TAKING_HINTS,
        repeats=True,
    ),
    "grey": Option(
        "letters",
        "--grey --gray --incorrect-chars aen",
        "Letters not in the word. If also green or yellow, they have no further copy.",
        _TAKING_HINTS,
        repeats=True,
    ),
}

SOLVER_OPTIONS = _declared_in(SolverOptions) | {
    "exact": Option(
        "switch",
        "--exact",
        "Search to the end, however long it takes.",
        only_in=f"{SEARCHING} prove journal",
        web=False,
    ),
}

OPTIONS = GAME_OPTIONS | HINTS | SOLVER_OPTIONS

USUAL_VALUES = {f.name: f.default for f in fields(SolverOptions) if f.name != "seconds"} | {
    "hard": False,
    "exact": False,
}
"""To give an option its usual value is the same as to leave it out, so it conflicts with nothing."""


def _uses(task: str, name: str) -> bool:
    option = OPTIONS[name]
    if option.only_in:
        return task in option.only_in.split()
    if task == "journal" and name in GAME_OPTIONS:  # each saved game has its own rules
        return name == "history"
    return task not in option.not_in.split()


TASKS = {
    task: tuple(name for name in OPTIONS if _uses(task, name))
    for task in f"filter regex {SEARCHING} prove verify journal keep match game".split()
}
"""The options that each task uses, and that its command lists."""


def accepted_by(task: str) -> set[str]:
    """Return the options that a task uses, and those that could not change its result.

    A game may be described in full to any task that takes one. The task then refuses a game that
    it cannot play, such as one of several boards.
    """
    used = set(TASKS[task])
    accepted = used | {"seed", "jobs", "book"}
    if "length" in used:
        accepted |= GAME_OPTIONS.keys()
    if "exact" not in used:  # it searches nothing, so no limit is ever met
        accepted |= {"seconds", "exact", "repeatable"}
    if task in ("bench", "backtest", "prove", "journal"):  # their results always repeat
        accepted.add("repeatable")
    return accepted
