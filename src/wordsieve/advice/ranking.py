"""Ranking first guesses, each by an exact search."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from wordsieve import _notebook, limits
from wordsieve.advice import coverage
from wordsieve.advice.options import Options, as_list, one_board, settings_from, start_from
from wordsieve.advice.resuming import open_ledger
from wordsieve.errors import InputError, NoWordFitsError, check_range
from wordsieve.files.text import PathLike
from wordsieve.game.game import Game


@dataclass(frozen=True, kw_only=True)
class Opener:
    word: str
    total: int | None
    mean: float
    proved: bool
    """Whether the figures are from a completed search, which they always are."""
    guaranteed: bool
    win_probability: float


@dataclass(frozen=True, kw_only=True)
class Ranking:
    openers: list[Opener]
    """Best first, and equals in alphabetical order."""
    covered: float

    def _repr_html_(self) -> str:
        rows = [(opener.word, opener.total or "", f"{opener.mean:.4f}") for opener in self.openers]
        return _notebook.table(["opener", "total", "mean"], rows)


def openers(
    candidates: Iterable[str] | Game = (),
    /,
    game: Game | str | None = None,
    *,
    top: int | None = None,
    all: bool = False,
    scheduler: str | None = None,
    resume: PathLike | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """Evaluate the words given; or find the `top` few of every allowed guess; or rank `all`."""
    if isinstance(candidates, Game):
        game, candidates = candidates, []
    position, settings = one_board(start_from(game, options)), settings_from(options)
    words = list(dict.fromkeys(map(position.game._word, as_list(candidates))))
    if not (words or all or top is not None) or (all and (words or top is not None)):
        raise InputError("Say which openers to rank: give some words, or --top N, or --all.")
    if top is not None:
        check_range("The number of top openers", top, range(1, limits.WORDS + 1))
    if not position._candidates:
        raise NoWordFitsError("Every word is excluded. Exclude fewer.")
    from wordsieve.advice.tournament import run_tournament
    from wordsieve.engine.kernels.state import LOSS

    with open_ledger(resume, position) as ledger:
        best = run_tournament(position, words, top, ledger, scheduler, settings)
    size = coverage.stages(position)[0]
    weights, covered = position._weights[:size], coverage.share(position, size)

    def describe(cost: int, word: str) -> Opener:
        lost, guesses = divmod(cost, LOSS)
        guaranteed = covered == 1 and not lost
        return Opener(
            word=word,
            total=guesses // weights[0] if guaranteed and weights[0] == weights[-1] else None,
            mean=guesses / sum(weights),
            proved=True,
            guaranteed=guaranteed,
            win_probability=covered * (1 - lost / sum(weights)),
        )

    return Ranking(openers=[describe(*entry) for entry in best], covered=covered)
