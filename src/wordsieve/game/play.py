"""A guesser plays a host."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from wordsieve.game.boards import Boards, after_row, is_over, unsolved
from wordsieve.game.game import variant_of
from wordsieve.game.position import Position
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import Colours

Guesser: TypeAlias = Callable[[Boards], str]
"""From the open boards to the next guess."""
Host: TypeAlias = Callable[[Position, str], Colours]
"""From a board and a guess to the colours that it gets."""


def hiding(answer: str) -> Host:
    return lambda position, guess: variant_of(position.game).rule(guess, answer)


def hosts_for(start: Position, answers: Sequence[str]) -> list[Host]:
    """One for each board. A game with a host of its own needs no answers."""
    own = variant_of(start.game).host
    return [own] if own else [hiding(answer) for answer in answers]


def adversarys_reply(position: Position, guess: str) -> Colours:
    (host,) = hosts_for(position, [])
    return host(position, guess)


def after_guess(boards: Boards, guess: str, hosts: Sequence[Host]) -> Boards:
    """Each board has its own host."""
    row = (
        None if board.solved else Clue(guess, host(board, guess))
        for board, host in zip(boards, hosts, strict=True)
    )
    return after_row(boards, tuple(row))


def play_out(boards: Boards, guesser: Guesser, hosts: Sequence[Host]) -> Boards:
    """The boards when the game is over."""
    while not is_over(boards):
        boards = after_guess(boards, guesser(unsolved(boards)), hosts)
    return boards
