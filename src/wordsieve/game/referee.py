"""The referee: it hides the words, refuses illegal guesses, and colours the rest."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import groupby
from typing import TypeAlias

from wordsieve.errors import ConflictError, InputError
from wordsieve.game.boards import Boards, after_row, is_over, unsolved
from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import listed

Guesser: TypeAlias = Callable[[Boards], str]
"""From the open boards to the next guess."""
Reply: TypeAlias = Callable[[Position, str], Colours]
"""A function that gives the colours of a guess on one board."""


def hiding(answer: str, seed: int = 0) -> Reply:
    """Return the replies for a hidden word. Any lies come from a hash, so that a game repeats."""

    def reply(position: Position, guess: str) -> Colours:
        rule = position.game.rule
        rows = rule.shown(rule(guess, answer))
        if len(rows) == 1:
            return rows[0]
        (mark,) = hashes(f"{seed} {answer} {len(position.clues)} ", [guess])
        return rows[int.from_bytes(mark) % len(rows)]

    return reply


def hashes(lead: str, words: Iterable[str]) -> list[bytes]:
    """Six bytes for each word, which are as good as random, and the same on any machine."""
    return [sha256((lead + word).encode()).digest()[:6] for word in words]


def replies_for(start: Position, answers: Sequence[str], seed: int | None = None) -> list[Reply]:
    """Return the replies for each board. A game against an adversary needs no answers."""
    if start.game.adversary:
        return [Position.adversarys_reply]
    return [hiding(answer, seed or 0) for answer in answers]


def read_answers(game: Game, typed: Sequence[str]) -> tuple[str, ...]:
    """Return the hidden words that the user has chosen, one for each board."""
    if game.adversary:
        message = "The adversary hides no word. In place of `answer`, give a `target`."
        raise ConflictError(message, "answer")
    if len(typed) != game.boards:
        raise InputError(f"Give one answer for each board: {game.boards}, not {len(typed)}.")
    return tuple(game.read_word(text) for text in typed)


def ending_on(start: Position, typed: Sequence[str]) -> tuple[Position, tuple[str, ...]]:
    """Return the start and the hidden words of a game that is to end on the typed answers.

    An adversary hides no word and needs no answer. One that is given becomes the target.
    """
    game = start.game
    if not game.adversary:
        return start, read_answers(game, typed)
    if not typed:
        return start, ()
    if game.target not in (None, game.read_word(typed[0])):
        raise ConflictError("The answer is the `target`. Give one of the two.", "target")
    return replace(start, game=game.with_target(typed[0])), ()


def leaves_to_chance(game: Game, is_answer_chosen: bool) -> bool:
    """Return whether a seed makes a difference: to the hidden word, or to the lies told."""
    return game.rule.lies if is_answer_chosen else not game.adversary


def after_guess(boards: Boards, guess: str, replies: Sequence[Reply]) -> Boards:
    """Return the boards after a guess. Each board has its own replies."""
    row = (
        None if board.solved else Clue(guess, reply(board, guess))
        for board, reply in zip(boards, replies, strict=True)
    )
    return after_row(boards, tuple(row))


def play_out(boards: Boards, guesser: Guesser, replies: Sequence[Reply]) -> Boards:
    """The boards when the game is over."""
    while not is_over(boards):
        boards = after_guess(boards, guesser(unsolved(boards)), replies)
    return boards


def legal_word(position: Position, text: str) -> str:
    """The word that was typed, or an error if the game would refuse it here."""
    game = position.game
    word = game.read_word(text)
    shown = game.spelling.capitals(word)
    if not game.tolerates(word):
        another = f", so play another {game.spelling.terms.word}"
        raise InputError(game.not_listed_message(word, another), code="unknown")
    if word in position.excluded:
        raise InputError(f"{shown} is excluded, so play another.", code="illegal")
    if broken := position.rules_broken(word):
        message = f"{shown} breaks {game.mode} mode: {listed(broken)}. Play another."
        raise InputError(message, code="illegal")
    return word


def refereed(boards: Boards, text: str, replies: Sequence[Reply]) -> Boards:
    """The boards after a typed guess, if the game would take it."""
    if not is_over(boards):
        return after_guess(boards, legal_word(unsolved(boards)[0], text), replies)
    if boards[0].is_target_lost:
        end = "The target has been lost"
    else:
        end = "No turns are left" if unsolved(boards) else "The game is won"
    raise InputError(f"{end}. Start a new one.", code="illegal")


def pick_answer(position: Position, seed: int, board: int, unwanted: Collection[str]) -> str:
    """Pick a candidate by its likelihood. An `unwanted` one is picked only if there is no other.

    Each word runs a race, with a time that comes from a hash. So the winner owes nothing to the
    list's order or to a random number generator, and stays the same as clues rule out the others.
    """

    words, weights = position.words_left, position.weights_left
    marks = hashes(f"{seed} {board} ", words)

    def time(place: int) -> float:
        return -math.log((int.from_bytes(marks[place]) + 1) / 2**48) / weights[place]

    # Of equally likely words the highest hash is the quickest, so only that one is timed.
    wanted = [place for place, word in enumerate(words) if word not in unwanted]
    runs = groupby(wanted or range(len(words)), weights.__getitem__)
    return words[min((max(run, key=marks.__getitem__) for _, run in runs), key=time)]
