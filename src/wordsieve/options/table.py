"""This module lists every option, and the tasks that use each one.

A task is a job such as "suggest" or "bench", whichever front end asks for it. Nearly all the
options are declared as fields of `GameOptions` and `SolverOptions`. The only ones declared here are
those that are converted into something else: the shorthands `hard` and `exact`, the excluded words,
and the green, yellow and grey hints.
"""

from dataclasses import fields, replace
from typing import Any

from wordsieve.game.options import GameOptions, Option
from wordsieve.game.rules import RULES
from wordsieve.solver.options import SEARCHING_TASKS, SolverOptions
from wordsieve.solver.strategies import STRATEGIES
from wordsieve.variants.catalogue import OFFERED

_GAME_DESCRIPTIONS = ", ".join(f"{name} ({variant.about})" for name, variant in OFFERED.items())
"""This text describes each built-in game, for the help of `--game`."""

_HELP_PLACEHOLDERS = {
    "games": _GAME_DESCRIPTIONS,
    "rules": ", ".join(RULES),
    "strategies": ", ".join(STRATEGIES),
}
"""This table gives the text that replaces each placeholder, such as `{games}`, in options' help."""


def _options_declared_in(options_class: Any) -> dict[str, Option]:
    """Return the options that a dataclass declares, with their help filled in."""
    declared = {
        f.name: f.metadata["option"] for f in fields(options_class) if "option" in f.metadata
    }
    return {
        name: replace(option, help=option.help.format(**_HELP_PLACEHOLDERS))
        for name, option in declared.items()
    }


GAME_OPTIONS = _options_declared_in(GameOptions) | {
    "hard": Option("switch", "--hard", "Hard mode. The same as --mode hard."),
    "exclude": Option(
        "words", "--exclude WORD", "A word that the game refuses.", not_in="keep", repeats=True
    ),
}
"""This table holds, by name, the options that choose the game and its rules."""

_TASKS_WITH_HINTS = "filter regex hint suggest rate"
"""These tasks, separated by spaces, accept the green, yellow and grey hint options."""

HINT_OPTIONS = {
    "green": Option(
        "text", "--green --phrase .o..s", "Known places, with dots for the rest.", _TASKS_WITH_HINTS
    ),
    "yellow": Option(
        "yellow",
        "--yellow --correct-chars o:3",
        "Letters in the word, but not there: o:3,u:4 or g:5,1. Places count from 1. A letter "
        "that is also green needs no second copy; oo:3 asks for two.",
        _TASKS_WITH_HINTS,
        repeats=True,
    ),
    "grey": Option(
        "letters",
        "--grey --gray --incorrect-chars aen",
        "Letters not in the word. If also green or yellow, they have no further copy.",
        _TASKS_WITH_HINTS,
        repeats=True,
    ),
}
"""These options state known green, yellow and grey letters without giving whole rows."""

SOLVER_OPTIONS = _options_declared_in(SolverOptions) | {
    "exact": Option(
        "switch",
        "--exact",
        "Search to the end, however long it takes.",
        only_in=f"{SEARCHING_TASKS} prove journal",
        web=False,
    ),
}
"""This table holds, by name, the options that say how the solver chooses its guesses."""

OPTIONS = GAME_OPTIONS | HINT_OPTIONS | SOLVER_OPTIONS
"""This table holds the declaration of every option, by name."""

BUILT_IN_VALUES = {f.name: f.default for f in fields(SolverOptions) if f.name != "seconds"} | {
    "hard": False,
    "exact": False,
}
"""This table gives the value that an option has when it is left out.

Giving an option this value is the same as leaving the option out, so it conflicts with nothing.
"""


def _task_uses_option(task: str, name: str) -> bool:
    """Return whether a task, such as "suggest", uses the option with this name."""
    option = OPTIONS[name]
    if option.only_in:
        return task in option.only_in.split()
    if task == "journal" and name in GAME_OPTIONS:  # each saved game has its own rules
        return name == "history"
    return task not in option.not_in.split()


OPTIONS_BY_TASK = {
    task: tuple(name for name in OPTIONS if _task_uses_option(task, name))
    for task in f"filter regex hint {SEARCHING_TASKS} prove verify journal keep match game".split()
}
"""This table gives the names of the options that each task uses, and that its command lists."""


def options_accepted_by(task: str) -> set[str]:
    """Return the names of the options that a task accepts.

    A task accepts the options that it uses, and those that could not change its result. Every game
    option is accepted by any task that takes a game. The task then refuses a game that it cannot
    play, such as one of several boards.
    """
    used = set(OPTIONS_BY_TASK[task])
    accepted = used | {"seed", "jobs", "book"}
    if "length" in used:
        accepted |= GAME_OPTIONS.keys()
    if "exact" not in used:  # the task takes no time limit, so these change nothing
        accepted |= {"seconds", "exact", "repeatable"}
    if task in ("bench", "backtest", "prove", "journal"):  # their results always repeat
        accepted.add("repeatable")
    return accepted
