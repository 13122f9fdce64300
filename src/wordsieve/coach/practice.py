"""This module runs practice games, in which a person guesses words that the program has hidden."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, after_typed_rows, require_a_candidate, unsolved
from wordsieve.game.game import Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted
from wordsieve.game.referee import (
    depends_on_seed,
    pick_answer,
    play_typed_guess,
    read_answers,
    replies_for,
)
from wordsieve.options.resolve import ResolvedOptions
from wordsieve.solver.play import require_findable
from wordsieve.variants.loading import with_changed_options
from wordsieve.variants.offensive import crude_words


@dataclass(frozen=True)
class Practice:
    """A practice is the state of a game in which a person guesses and the program gives colours."""

    boards: Boards
    hidden: tuple[str, ...]
    """These are the hidden answers, one for each board. There are none against an adversary."""
    seed: int | None
    """This random seed replays the same game. It is None if nothing in the game is random."""
    follows_site_rules: bool
    """This is true if the game keeps the real site's rules that the solver's figures leave out.

    Fibble then gives the first row, and Nerdle takes a rearranged answer as a win.
    """

    @property
    def answers(self) -> tuple[str, ...]:
        """Return the hidden answers or, against an adversary, the first word that still fits."""
        return self.hidden or self.boards[0].words_left[:1]

    def after(self, typed: str) -> "Practice":
        """Return the game after a typed guess, or raise an error if the game refuses the guess."""
        replies = replies_for(self.boards[0], self.hidden, self.seed, self.follows_site_rules)
        return replace(self, boards=play_typed_guess(self.boards, typed, replies))


def _new_seed() -> int:
    """Return a random seed that is short enough to read out to a friend."""
    return random.SystemRandom().randrange(1, 1_000_000)


def describe_words_left(boards: Boards) -> str:
    """Return a sentence that says how many words still fit on each unsolved board.

    It does not name the words, because one of them is the answer.
    """
    counts = [len(board.words_left) for board in unsolved(boards)]
    if len(counts) > 1:
        return f"Left on each board: {', '.join(f'{count:,}' for count in counts)}."
    return f"{counted(counts[0], boards[0].game.spelling.terms.word)} left." if counts else ""


def start_practice(
    resolved: ResolvedOptions,
    rows: Iterable[str],
    answers: Iterable[str] = (),
    follows_site_rules: bool = True,
) -> Practice:
    """Return a practice game that starts after the typed rows, or after any that the game gives.

    The hidden words are `answers` if any are given, and otherwise are picked at random.
    """
    answers = [*answers]
    resolved = resolved.with_implied_options(boards=len(answers) or None)
    if not (resolved.caller_position or resolved.values.keys() & {"history", "date"}):
        # The hidden word may well be a past answer.
        resolved = resolved.with_implied_options(history=False)
    start = resolved.start()
    game = start.game
    boards = after_typed_rows((start,) * game.boards, rows)
    require_a_candidate(*boards)
    hidden = _read_chosen_answers(boards, answers) if answers else ()
    seed = None
    if depends_on_seed(game, is_answer_chosen=bool(hidden)):
        seed = resolved.values.get("seed")
        if not hidden:
            seed = _new_seed() if seed is None else seed
            hidden = _pick_answers(boards, seed)
    practice = Practice(boards, hidden, seed, follows_site_rules)
    if follows_site_rules and game.variant.gives_first_row and not boards[0].clues:
        unwanted = crude_words(game.spelling).union(hidden)
        return practice.after(pick_answer(start, seed or 0, game.boards, unwanted))
    return practice


def _pick_answers(boards: Boards, seed: int) -> tuple[str, ...]:
    """Pick a hidden word for each board. The history is ignored, so the day makes no difference."""
    game = boards[0].game
    if game.variant.is_daily:
        game = with_changed_options(game, GameOptions(history=False))
    crude = crude_words(game.spelling)
    return tuple(
        pick_answer(replace(board, game=game), seed, number, crude)
        for number, board in enumerate(boards)
    )


def _read_chosen_answers(boards: tuple[Position, ...], answers: list[str]) -> tuple[str, ...]:
    """Parse the answers that the user chose, and check that each fits the clues on its board."""
    words = read_answers(boards[0].game, answers)
    for board, word in zip(boards, words, strict=True):
        require_findable(board, word)
        if not board.could_be(word):
            shown = board.game.spelling.capitals(word)
            raise InputError(f"{shown} does not fit those clues. Check it, and their colours.")
    return words
