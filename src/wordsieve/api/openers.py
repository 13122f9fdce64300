"""The public function `openers` checks what was asked for, and ranks first guesses."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from wordsieve.coach.openers import rank_openers_for_people
from wordsieve.errors import ConflictError, InputError, PathLike, check_range
from wordsieve.game import limits
from wordsieve.game.game import Game, Position
from wordsieve.options.resolve import (
    GameOrName,
    check_same_game,
    read_opening,
    read_words_argument,
    require_one_board,
    resolve_keywords,
)
from wordsieve.solver.familiar import unwanted_words
from wordsieve.solver.openers.ranking import OpenerSelection, Ranking, rank_openers
from wordsieve.solver.options import OPTIMAL, SolverOptions

_DEFAULT_TOP_PAIRS = 5
"""`openers` lists this number of two-word openings when `pairs` is given without `top`."""
_DEFAULT_TOP_OPENERS = 10
"""`openers` lists this number of words for `common` or for people, unless told which to rank."""


def openers(
    candidates: Iterable[str] | Game = (),
    /,
    game: GameOrName = None,
    *,
    top: int | None = None,
    all: bool = False,
    pairs: bool = False,
    scheduler: str | None = None,
    resume: PathLike | None = None,
    **options: Any,
) -> Ranking:
    """Rank first guesses by exact search, and return the ranking.

    Give `candidates` to evaluate particular words, `top` to find that number of the best among all
    allowed guesses, or `all=True` to rank every allowed guess. With `pairs=True`, the search finds
    the best two fixed opening words, or the best second words for the one candidate given.

    If `seconds` is given, the ranking is the best found in that time. `scheduler` is the address of
    a Dask cluster to run on. `resume` is a file in which results are recorded, so that a later run
    can reuse them.

    `common=True` ranks only familiar words. `strategy="human"` ranks by how simulated people do
    after each word. With either, the best ten are listed unless you ask for others.
    """
    if isinstance(candidates, Game):
        resolved = resolve_keywords("openers", check_same_game(game, candidates), options)
        candidates = ()
    else:
        resolved = resolve_keywords("openers", game, options)
    start = require_one_board(resolved.start())
    start.game.require_hidden_word("A ranking of openers")
    start.game.require_true_replies("A ranking of openers")
    openings = [
        read_opening(start.game, text.split(","))
        for text in read_words_argument(candidates, "candidates")
    ]
    solver_options = resolved.solver_options((start,))
    is_for_people = solver_options.strategy != OPTIMAL
    if (is_for_people or solver_options.common) and not (openings or all or top is not None):
        top = _DEFAULT_TOP_OPENERS
    if pairs:
        _check_pair_search(start, openings, all)
        if top is None and not all:
            top = _DEFAULT_TOP_PAIRS
    elif bool(all) == bool(openings or top is not None):
        raise InputError("Say which openers to rank: give some words, or `top`, `all` or `pairs`.")
    if all and top is not None:
        raise ConflictError("`all` ranks every word, and `top` only a few. Give one.", "all", "top")
    if top is not None:
        check_range("top", top, range(1, limits.WORDS + 1))
    unwanted = unwanted_words((start,), solver_options)
    selection = OpenerSelection([*dict.fromkeys(map(",".join, openings))], top, pairs, unwanted)
    _check_familiar_openers(start, selection)
    if "seconds" not in resolved.values:
        solver_options = replace(solver_options, seconds=None)
    if is_for_people:
        _check_ranking_for_people(solver_options, selection, scheduler=scheduler, resume=resume)
        return rank_openers_for_people(start, selection, solver_options)
    return rank_openers(start, selection, solver_options, scheduler, resume)


def _check_familiar_openers(start: Position, selection: OpenerSelection) -> None:
    """Raise `ConflictError` if familiar openers are wanted beside pairs or an unfamiliar word."""
    if selection.unwanted and selection.pairs:
        raise ConflictError("`pairs` cannot keep to `common` words. Give one.", "pairs", "common")
    for word in ",".join(selection.named).split(","):
        if word in selection.unwanted:
            shown = start.game.spelling.capitals(word)
            raise ConflictError(f"{shown} is not familiar. Leave it out, or `common`.", "common")


def _check_ranking_for_people(
    options: SolverOptions, selection: OpenerSelection, **exact_only: object
) -> None:
    """Raise `ConflictError` unless the strategy is `human`, with nothing that needs the search."""
    if options.strategy != "human":
        message = "Openers are ranked by the `strategy` optimal or human. Choose one of those."
        raise ConflictError(message, "strategy")
    has_pairs = selection.pairs or any("," in opener for opener in selection.named)
    for name, value in (exact_only | {"pairs": has_pairs}).items():
        if value:
            message = f"The `strategy` human ranks single words here, without `{name}`."
            raise ConflictError(f"{message} Leave out one of the two.", name, "strategy")


def _check_pair_search(start: Position, openings: list[tuple[str, ...]], all: bool) -> None:
    """Raise `InputError` if this game or these arguments rule out a search for opening pairs."""
    if start.game.mode != "normal" or start.turns_left < 3:
        raise InputError(
            "`pairs` needs normal mode, where any word may come second, and three turns."
        )
    if sum(map(len, openings)) > 1:
        raise InputError(
            "With `pairs`, give one word or none. To rate crane,spilt leave `pairs` out."
        )
    if all and not openings:
        raise InputError("There are too many pairs to list `all`. Give `top`, or a first word.")
