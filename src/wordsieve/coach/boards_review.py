"""This module reviews a game of several boards, such as Quordle, beside the solver's own game.

A guess on several boards cannot be rated exactly, so the review counts the words that it left.
"""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass

from wordsieve.game.boards import (
    Boards,
    after_typed_rows,
    guesses_made,
    is_over,
    notes_for_boards,
    rewind_boards,
    unsolved,
)
from wordsieve.game.colours import Colours
from wordsieve.game.phrases import counted, listed
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, can_be_found, play_game
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.variants.quordle import well_known_name


@dataclass(frozen=True)
class BoardsTurn:
    """This is one turn of a game of several boards. Each list has an item for each board."""

    guess: str
    colours: list[Colours]
    """These are the guess's colours. A board that was solved on an earlier turn has none."""
    remaining: list[int]
    """These count the words that fit after the guess. A solved board has none left to find."""


@dataclass(frozen=True, kw_only=True)
class BoardsReview(GameResult):
    """This review has the words left on each board at each turn, for the player and the solver."""

    turns: list[BoardsTurn]
    answers: list[str]
    """These are the boards' answers. The list is empty unless all of them are known."""
    won: bool
    finished: bool
    allowed: int
    """The game allows this many guesses."""
    date: datetime.date | None
    solver: Played | None
    """This is the solver's own game against the same answers, if they are known."""
    solver_turns: list[BoardsTurn]
    summary: list[str]
    grid: str
    """This is the text to share: the turn on which each board was solved, with no letters."""
    notes: list[str]

    def share(self) -> str:
        """Return spoiler-free text that gives the turn on which each board was solved."""
        return self.grid


def review_boards(
    end: Boards, answers: tuple[str, ...], options: SolverOptions, day: datetime.date | None
) -> BoardsReview:
    """Return the review of a game that has reached these boards. `answers` is empty if unknown."""
    starts = rewind_boards(end, 0)
    game = starts[0].game
    solver_game = None
    if answers and all(can_be_found(starts[0], answer) for answer in answers):
        solver_game = play_game(starts[0], answers, options, options.budget())
    return BoardsReview(
        **game_fields_of(game),
        turns=_turns_of(end),
        answers=list(answers),
        won=not unsolved(end),
        finished=is_over(end),
        allowed=game.turns,
        date=day,
        solver=solver_game,
        solver_turns=_turns_of(after_typed_rows(starts, solver_game.clues)) if solver_game else [],
        summary=[*_summary_sentences(end, answers, solver_game)],
        grid=_share_text(end),
        notes=notes_for_boards(end),
    )


def _turns_of(end: Boards) -> list[BoardsTurn]:
    """Return each turn of a game that has reached these boards."""
    turns = []
    for row, guess in enumerate(guesses_made(end)):
        boards = rewind_boards(end, row + 1)
        colours = [board.clues[row].colours if board.clues[row:] else "" for board in boards]
        remaining = [0 if board.solved else len(board.words_left) for board in boards]
        turns.append(BoardsTurn(guess, colours, remaining))
    return turns


def _summary_sentences(
    end: Boards, answers: tuple[str, ...], solver_game: Played | None
) -> Iterator[str]:
    """Yield sentences on how the game ended, and on how the solver does with the same answers."""
    open_boards = [str(number) for number, board in enumerate(end, 1) if not board.solved]
    guesses = counted(len(guesses_made(end)), "guess", "guesses")
    if open_boards:
        solved = len(end) - len(open_boards)
        which = f"board{'s' * (len(open_boards) > 1)} {listed(open_boards)}"
        yield f"You solved {solved} of {len(end)} in {guesses}, but not {which}."
    else:
        yield f"You solved all {len(end)} boards in {guesses}."
    if solver_game and solver_game.won:
        yield f"The solver takes {len(solver_game.guesses)} for the same answers."
    elif solver_game:
        yield "The solver runs out of turns on the same answers."
    elif not answers:
        yield "The solver's own game can be shown once every board's answer is known."


def _share_text(end: Boards) -> str:
    """Return a heading with the game's score, and a line for each board with the turn it took."""
    game = end[0].game
    title = well_known_name(game.variant, game.boards) or game.variant.title
    unsolved_mark = "X" if is_over(end) else "?"
    score = unsolved_mark if unsolved(end) else len(guesses_made(end))
    lines = [
        f"Board {number}: {len(board.clues) if board.solved else unsolved_mark}"
        for number, board in enumerate(end, 1)
    ]
    return "\n".join([f"{title} {score}/{game.turns}", "", *lines])
