"""Letting the solver play one game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordsieve.engine import Budget
from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, guesses_made, rows_as_text, unsolved
from wordsieve.game.game import Position
from wordsieve.game.referee import Guesser, play_out, replies_for
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import GameResult, about


@dataclass(frozen=True)
class Played(GameResult):
    """One game played by the solver."""

    answers: list[str]
    guesses: list[str]
    clues: list[str]
    won: bool
    notes: list[str] = field(default_factory=list, kw_only=True)


def can_be_found(start: Position, answer: str) -> bool:
    return answer in start.game and answer not in start.excluded


def require_findable(start: Position, answer: str) -> None:
    if answer in start.excluded:
        shown = start.game.spelling.capitals(answer)
        raise InputError(f"{shown} is excluded, so it could never be found. Leave out `exclude`.")
    if not can_be_found(start, answer):
        raise InputError(
            f"{start.game.spelling.capitals(answer)} is not in this game's word list, so it "
            "could never be found. Check the spelling, or give a list that has it with "
            f"`words`.{start.game.did_you_mean(answer)}"
        )


def guesser(thinking: SolverOptions, budget: Budget) -> Guesser:
    """Return a player who follows the advice. Each guess gets the thinking time afresh."""

    def guess(boards: Boards) -> str:
        budget.check_stop()
        return solver_for(boards, thinking).choose(budget.fresh(thinking.seconds))

    return guess


def play_game(
    start: Position, answers: Sequence[str], thinking: SolverOptions, budget: Budget
) -> Played:
    """There is an answer for each board, but none against the adversary."""
    for answer in answers:
        require_findable(start, answer)
    return played_by(guesser(thinking, budget), start, answers, thinking.seed)


def played_by(
    player: Guesser, start: Position, answers: Sequence[str], seed: int | None = None
) -> Played:
    hosts = replies_for(start, answers, seed)
    end = play_out((start,) * len(hosts), player, hosts)
    answers = answers or end[0].words_left[:1]
    won = not (unsolved(end) or end[0].is_target_lost)
    return Played(list(answers), guesses_made(end), rows_as_text(end), won, **about(start.game))
