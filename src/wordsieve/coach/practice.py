"""A person plays hidden words, with a line of feedback on each guess."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, after_typed, require_a_word, unsolved
from wordsieve.game.game import Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted
from wordsieve.game.referee import (
    leaves_to_chance,
    pick_answer,
    read_answers,
    refereed,
    replies_for,
)
from wordsieve.options.resolve import ResolvedOptions
from wordsieve.solver.play import require_findable
from wordsieve.variants.loading import adapt
from wordsieve.variants.offensive import crude_words


@dataclass(frozen=True)
class Practice:
    boards: Boards
    hidden: tuple[str, ...]
    """Empty against the adversary."""
    seed: int | None
    """None if nothing was left to chance."""

    @property
    def answers(self) -> tuple[str, ...]:
        return self.hidden or self.boards[0].words_left[:1]

    def after(self, typed: str) -> "Practice":
        """A guess that the game would refuse raises an error."""
        hosts = replies_for(self.boards[0], self.hidden, self.seed)
        return replace(self, boards=refereed(self.boards, typed, hosts))


def new_seed() -> int:
    """Short enough to read out to a friend."""
    return random.SystemRandom().randrange(1, 1_000_000)


def words_left_after(boards: Boards) -> str:
    """How many, and not which: one of them is the answer."""
    counts = [len(board.words_left) for board in unsolved(boards)]
    if len(counts) > 1:
        return f"Left on each board: {', '.join(f'{count:,}' for count in counts)}."
    return f"{counted(counts[0], boards[0].game.spelling.terms.word)} left." if counts else ""


def start_practice(
    given: ResolvedOptions, rows: Iterable[str], answers: Iterable[str] = ()
) -> Practice:
    """Return a game against hidden words, from the position after some typed rows."""
    answers = [*answers]
    given = given.assuming(boards=len(answers) or None)
    if not (given.own or given.values.keys() & {"history", "date"}):
        given = given.assuming(history=False)  # the word may well be a past answer
    start = given.start()
    game = start.game
    boards = after_typed((start,) * game.boards, rows)
    require_a_word(*boards)
    chosen = _chosen(boards, answers) if answers else ()
    if not leaves_to_chance(game, is_answer_chosen=bool(chosen)):
        return Practice(boards, chosen, None)
    if chosen:
        return Practice(boards, chosen, given.values.get("seed"))
    seed = given.values["seed"] if "seed" in given.values else new_seed()
    # Without the history, a seed gives the same word on any day.
    timeless = adapt(game, GameOptions(history=False)) if game.variant.is_daily else game
    crude = crude_words(timeless.spelling)
    words = [
        pick_answer(replace(board, game=timeless), seed, number, crude)
        for number, board in enumerate(boards)
    ]
    return Practice(boards, tuple(words), seed)


def _chosen(boards: tuple[Position, ...], answers: list[str]) -> tuple[str, ...]:
    words = read_answers(boards[0].game, answers)
    for board, word in zip(boards, words, strict=True):
        require_findable(board, word)
        if not board.could_be(word):
            shown = board.game.spelling.capitals(word)
            raise InputError(f"{shown} does not fit those clues. Check it, and their colours.")
    return words
