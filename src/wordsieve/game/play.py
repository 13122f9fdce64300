"""A guesser plays a host."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from wordsieve.game.boards import Boards, after_row, is_over, unsolved
from wordsieve.game.position import Position, words_left
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import Colours, generosity
from wordsieve.rules.scoring import colours_for

Guesser: TypeAlias = Callable[[Boards], str]
"""From the open boards to the next guess."""
Host: TypeAlias = Callable[[Position, str], Colours]
"""From a board and a guess to the colours that it gets."""


def hiding(answer: str) -> Host:
    return lambda _, guess: colours_for(guess, answer)


def adversary(position: Position, guess: str) -> Colours:
    """Absurdle keeps the largest group."""
    sizes = Counter(colours_for(guess, word) for word in words_left(position))
    return min(sizes, key=lambda colours: (-sizes[colours], generosity(colours)))


def hosts_for(start: Position, answers: Sequence[str]) -> list[Host]:
    return [adversary] if start.game.adversary else [*map(hiding, answers)]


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
