"""These functions referee a game: they pick answers, refuse illegal guesses and colour the rest."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import groupby
from typing import TypeAlias

from wordsieve.errors import ConflictError, InputError
from wordsieve.game.boards import Boards, after_row, is_over, unsolved
from wordsieve.game.clue import Clue
from wordsieve.game.colours import GREEN, Colours
from wordsieve.game.game import Game, Position

Guesser: TypeAlias = Callable[[Boards], str]
"""A guesser is a function that takes the unsolved boards and returns the next guess."""
ReplyFunction: TypeAlias = Callable[[Position, str], Colours]
"""A reply function takes one board's position and a guess, and returns the guess's colours."""


def replies_for_answer(
    answer: str, seed: int = 0, follows_site_rules: bool = False
) -> ReplyFunction:
    """Return a function that colours guesses for this hidden answer.

    In a game with lies, a hash of the seed chooses each lie, so the same game can be replayed. With
    `follows_site_rules`, any guess wins that the real game takes as a win.
    """

    def reply(position: Position, guess: str) -> Colours:
        if follows_site_rules and position.game.is_won_by(guess, answer):
            return GREEN * len(guess)
        rule = position.game.rule
        rows = rule.shown(rule(guess, answer))
        if len(rows) == 1:
            return rows[0]
        (digest,) = _hash_words(f"{seed} {answer} {len(position.clues)} ", [guess])
        return rows[int.from_bytes(digest) % len(rows)]

    return reply


def _hash_words(prefix: str, words: Iterable[str]) -> list[bytes]:
    """Return a six-byte hash of `prefix` plus each word, which is the same on every machine."""
    return [sha256((prefix + word).encode()).digest()[:6] for word in words]


def replies_for(
    start: Position,
    answers: Sequence[str],
    seed: int | None = None,
    follows_site_rules: bool = False,
) -> list[ReplyFunction]:
    """Return, for each board, the function that colours its guesses.

    A game against an adversary needs no answers. `seed` chooses the lies in a game that has them.
    """
    if start.game.adversary:
        return [Position.adversarys_reply]
    return [replies_for_answer(answer, seed or 0, follows_site_rules) for answer in answers]


def read_answers(game: Game, typed: Sequence[str]) -> tuple[str, ...]:
    """Return the hidden words that the user has chosen, one for each board."""
    if game.adversary:
        message = "The adversary hides no word. In place of `answer`, give a `target`."
        raise ConflictError(message, "answer")
    if len(typed) != game.boards:
        raise InputError(f"Give one answer for each board: {game.boards}, not {len(typed)}.")
    return tuple(game.read_word(text) for text in typed)


def start_and_answers(start: Position, typed: Sequence[str]) -> tuple[Position, tuple[str, ...]]:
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


def depends_on_seed(game: Game, is_answer_chosen: bool) -> bool:
    """Return whether a random seed affects the game, by picking its hidden word or its lies."""
    return game.rule.lies if is_answer_chosen else not game.adversary


def after_guess(boards: Boards, guess: str, replies: Sequence[ReplyFunction]) -> Boards:
    """Return the boards after a guess, which each unsolved board's reply function colours."""
    row = (
        None if board.solved else Clue(guess, reply(board, guess))
        for board, reply in zip(boards, replies, strict=True)
    )
    return after_row(boards, tuple(row))


def play_out(boards: Boards, guesser: Guesser, replies: Sequence[ReplyFunction]) -> Boards:
    """Let the guesser play until the game is over, and return the final boards."""
    while not is_over(boards):
        boards = after_guess(boards, guesser(unsolved(boards)), replies)
    return boards


def legal_word(position: Position, text: str) -> str:
    """Return a typed guess in the game's spelling, or raise InputError if it may not be played."""
    game = position.game
    word = game.read_word(text)
    shown = game.spelling.capitals(word)
    if not game.tolerates(word):
        another = f", so play another {game.spelling.terms.word}"
        raise InputError(game.not_listed_message(word, another), code="unknown")
    if word in position.excluded:
        raise InputError(f"{shown} is excluded, so play another.", code="illegal")
    if breach := position.describe_rules_broken(word):
        raise InputError(f"{breach} Play another.", code="illegal")
    return word


def play_typed_guess(boards: Boards, text: str, replies: Sequence[ReplyFunction]) -> Boards:
    """Play a typed guess and return the new boards.

    Raise InputError if the guess is illegal or the game is already over.
    """
    if not is_over(boards):
        return after_guess(boards, legal_word(unsolved(boards)[0], text), replies)
    if boards[0].is_target_lost:
        end = "The target has been lost"
    else:
        end = "No turns are left" if unsolved(boards) else "The game is won"
    raise InputError(f"{end}. Start a new one.", code="illegal")


def pick_answer(position: Position, seed: int, board: int, unwanted: Collection[str]) -> str:
    """Pick a hidden word from the candidates at random, in proportion to their likelihoods.

    An `unwanted` word is picked only if there is no other. Each word gets an exponentially
    distributed time from a hash of the seed, the board's number and the word, and the lowest time
    wins. So the pick does not depend on the list's order or on a random number generator, and it
    stays the same as clues rule out other words.
    """
    words = position.words_left
    weights = position.weights_left
    digests = _hash_words(f"{seed} {board} ", words)

    def finish_time(place: int) -> float:
        return -math.log((int.from_bytes(digests[place]) + 1) / 2**48) / weights[place]

    # Among equally likely words the highest hash has the lowest time, so only that word is timed.
    wanted = [place for place, word in enumerate(words) if word not in unwanted]
    runs = groupby(wanted or range(len(words)), weights.__getitem__)
    finalists = (max(run, key=digests.__getitem__) for _, run in runs)
    return words[min(finalists, key=finish_time)]
