"""This module lets the solver play one whole game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wordsieve.engine import Budget
from wordsieve.errors import InputError
from wordsieve.game.boards import guesses_made, rows_as_text, unsolved
from wordsieve.game.game import Position
from wordsieve.game.referee import Guesser, play_out, replies_for
from wordsieve.solver.kinds.base import following_advice
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import GameResult, game_fields_of


@dataclass(frozen=True)
class Played(GameResult):
    """This result records one finished game: its answers, its guesses, and whether it was won."""

    answers: list[str]
    guesses: list[str]
    clues: list[str]
    won: bool
    notes: list[str] = field(default_factory=list, kw_only=True)


def can_be_found(start: Position, answer: str) -> bool:
    """Return whether an answer is in the game's word list and has not been excluded."""
    return answer in start.game and answer not in start.excluded


def require_findable(start: Position, answer: str) -> None:
    """Raise `InputError` if an answer is excluded or is not in the game's word list."""
    if answer in start.excluded:
        shown = start.game.spelling.capitals(answer)
        raise InputError(f"{shown} is excluded, so it could never be found. Leave out `exclude`.")
    if not can_be_found(start, answer):
        raise InputError(
            f"{start.game.spelling.capitals(answer)} is not in this game's word list, so it "
            "could never be found. Check the spelling, or give a list that has it with "
            f"`words`.{start.game.did_you_mean(answer)}"
        )


def play_game(
    start: Position, answers: Sequence[str], options: SolverOptions, budget: Budget
) -> Played:
    """Let the solver play one game, and return its record.

    `answers` has an answer for each board, and is empty against an adversary.
    """
    for answer in answers:
        require_findable(start, answer)
    player = following_advice(solver_for, options, budget)
    return play_game_with(player, start, answers, options.seed)


def play_game_with(
    player: Guesser, start: Position, answers: Sequence[str], seed: int | None = None
) -> Played:
    """Let `player` choose every guess of one game, and return its record.

    In a game with lies, `seed` decides which tiles are false.
    """
    replies = replies_for(start, answers, seed)
    end = play_out((start,) * len(replies), player, replies)
    answers = answers or end[0].words_left[:1]
    won = not (unsolved(end) or end[0].is_target_lost)
    return Played(
        answers=list(answers),
        guesses=guesses_made(end),
        clues=rows_as_text(end),
        won=won,
        **game_fields_of(start.game),
    )
