"""A guesser plays a host."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from typing import TypeAlias

from wordsieve.game.boards import Boards, after_row, is_over, unsolved
from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours
from wordsieve.game.game import rule_of, variant_of
from wordsieve.game.position import Position

Guesser: TypeAlias = Callable[[Boards], str]
"""From the open boards to the next guess."""
Host: TypeAlias = Callable[[Position, str], Colours]
"""From a board and a guess to the colours that it gets."""


def hiding(answer: str, seed: int = 0) -> Host:
    """Where the rule lies, the lies come from a hash, so that the same game can be played again."""

    def host(position: Position, guess: str) -> Colours:
        rule = rule_of(position.game)
        rows = rule.shown(rule(guess, answer))
        if len(rows) == 1:
            return rows[0]
        (mark,) = hashes(f"{seed} {answer} {len(position.clues)} ", [guess])
        return rows[int.from_bytes(mark) % len(rows)]

    return host


def hashes(lead: str, words: Iterable[str]) -> list[bytes]:
    """Six bytes for each word, which are as good as random, and the same on any machine."""
    return [sha256((lead + word).encode()).digest()[:6] for word in words]


def hosts_for(start: Position, answers: Sequence[str], seed: int | None = None) -> list[Host]:
    """One for each board. A game with a host of its own needs no answers."""
    own = variant_of(start.game).host
    return [own] if own else [hiding(answer, seed or 0) for answer in answers]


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
