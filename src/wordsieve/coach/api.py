"""The public names that coach a player. As in `api`, each hands resolved values to a task."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack, overload

from wordsieve.coach.explain import (
    MOST_IN_FULL,
    Explanation,
    explain_words,
    findable_among,
    require_modelled,
)
from wordsieve.coach.played import read_played
from wordsieve.coach.practice import Practice, new_seed
from wordsieve.coach.rate import rate_typed
from wordsieve.coach.rating import Rating
from wordsieve.coach.review import Review, review_game
from wordsieve.errors import ConflictError, InputError, PathLike, check_type
from wordsieve.formats.share import Share, share_of
from wordsieve.formats.word_file import read_words
from wordsieve.game.boards import after_typed, is_over, require_a_word
from wordsieve.game.clue import Clue
from wordsieve.game.game import Position
from wordsieve.game.options import GameOptions
from wordsieve.game.referee import drawn
from wordsieve.game.spelling import capitals
from wordsieve.options import Keywords, ThinkingKeywords
from wordsieve.resolve import (
    AnyGame,
    Given,
    by_keywords,
    check_names,
    check_position,
    for_position,
    listed_words,
    one_board,
)
from wordsieve.solver.play import require_findable, typed_answers
from wordsieve.variants.loading import adapt, day_asked, day_of_answer, day_of_game, is_spent
from wordsieve.variants.offensive import crude_words


@overload
def rate(  # type: ignore[overload-overlap]
    position: Position, guess: str, seconds: float | None = 1, **options: Unpack[ThinkingKeywords]
) -> Rating: ...
@overload
def rate(
    position: Position,
    guess: Iterable[str],
    seconds: float | None = 1,
    **options: Unpack[ThinkingKeywords],
) -> list[Rating]: ...
def rate(
    position: Position,
    guess: str | Iterable[str],
    seconds: float | None = 1,
    **options: Unpack[ThinkingKeywords],
) -> Rating | list[Rating]:
    """What a guess is worth here, or each of several. `seconds=None` lifts the time limit."""
    check_names(options, ThinkingKeywords)
    given = for_position("rate", seconds, options)
    check_position(position)
    position = one_board(position).without(*given.values.get("exclude", ()))
    thinking = given.thinking((position,))
    if isinstance(guess, str):
        return rate_typed(position, [guess], thinking, thinking.budget())[0]
    return rate_typed(position, listed_words(guess, "guess"), thinking, thinking.budget())


def review(
    rows: Iterable[Clue | str],
    /,
    game: AnyGame = None,
    *,
    answer: str | None = None,
    grid: str | None = None,
    **options: Unpack[Keywords],
) -> Review:
    """Rate each turn of a game, given as clues or as plain words.

    The last plain word is the answer, unless `answer` or the share text in `grid` says otherwise.
    The share text's number sets the date, and its `*` sets hard mode. With no date, an NYT game
    is today's, unless its answer was an earlier puzzle's and cannot be today's.
    """
    check_type("answer", answer, str | None, "a word")
    check_type("grid", grid, str | None, "share text")
    return reviewed(by_keywords("review", game, options), listed_words(rows, "rows"), answer, grid)


def reviewed(
    given: Given,
    rows: Iterable[str],
    answer: str | None = None,
    grid: str | None = None,
    today: datetime.date | None = None,
    will_ask: bool = False,
) -> Review:
    """`today` is the player's own day. A caller who `will_ask` about a day in doubt has no note."""
    rows = [*rows]
    words = [row.rpartition("=")[0] or row for row in rows]
    if answer and not (words and words[-1].lower() == answer.lower()):
        words.append(answer)
    share = Share([]) if grid is None else share_of(grid, words)
    if share.is_clone and not (given.own or "date" in given.values):
        given = given.assuming(history=False)  # its answers owe nothing to the NYT's
    given = given.assuming(date=share.day, hard=share.hard and given.mode != "strict")
    start = one_board(given.start())
    clues, answer, notes = read_played(start.game, rows, answer, share)
    day = given.values.get("date")
    if start.game.variant.has_puzzles:
        found = day_of_game(start.game, answer or "", today)
        notes += found.notes(will_ask)
        if found.is_assumed:
            notes += _if_spent(start, answer or "")
        start, day = _on_day(start, found.day), found.day
    return review_game(
        start, clues, answer, given.thinking((start,)), day, [*start.game.notes, *notes]
    )


def _on_its_day(start: Position, answer: str, notes: list[str]) -> Position:
    """Return the game as it was when the word was last the answer, unless a day was given."""
    if not start.game.variant.has_puzzles:
        return start
    if not (day := day_of_answer(start.game, answer)):
        notes += _if_spent(start, answer)
        return start
    if day != _day_weighed(start):
        notes.append(
            f"{capitals(answer)} is taken as the puzzle of {day}, and rated by that day's weights."
        )
    return _on_day(start, day)


def _day_weighed(start: Position) -> datetime.date:
    return day_asked(start.game) or datetime.date.today()


def _on_day(start: Position, day: datetime.date) -> Position:
    if day == _day_weighed(start):
        return start
    return replace(start, game=adapt(start.game, GameOptions(date=day)))


def _if_spent(start: Position, answer: str) -> list[str]:
    """Return a note if the history has the word but not its day, which only the player knows."""
    if not is_spent(start.game, answer):
        return []
    return [
        f"{capitals(answer)} counts as spent, being a past answer. For that game, give its `date`."
    ]


def explain(
    words: str | Iterable[str], /, game: AnyGame = None, **options: Unpack[Keywords]
) -> Explanation:
    """How hard an answer is for people, and why. Several are ranked, the hardest first.

    Up to ten words also get the solver's game, and people's mean after each popular opener.
    """
    return explained(by_keywords("explain", game, options), listed_words(words, "words"))


def explained(
    given: Given, typed: Iterable[str], file: PathLike | None = None, is_for_a_table: bool = False
) -> Explanation:
    """A table of several words shows none of the solver's games, so then they are not played."""
    start = one_board(given.start())
    require_modelled(start)
    words = [start.game.read_word(text) for text in typed]
    notes = [*start.game.notes]
    if file:
        listed = read_words(file, start.game.spelling)
        notes += listed.notes
        listed.of_length(start.game.length)  # which refuses a list of another length
        words += (listed.answers or listed).words
    words, skipped = findable_among(start, words)
    notes += skipped

    def on_its_day(word: str) -> Position:
        return _on_its_day(start, word, notes)

    is_in_full = len(words) <= (1 if is_for_a_table else MOST_IN_FULL)
    thinking = given.thinking((start,))
    return explain_words(start, words, thinking, on_its_day if is_in_full else None, notes)


class Match:
    """A game for a person to play, against a hidden word. It is the referee.

    The word is `answer`, or is drawn by `seed`: the same one on any day and any machine.
    """

    def __init__(
        self,
        game: AnyGame = None,
        *,
        answer: str | None = None,
        **options: Unpack[Keywords],
    ) -> None:
        given = by_keywords("match", game, options)
        self._practice = practice(given, (), [] if answer is None else [answer])
        one_board(*self._practice.boards)

    def guess(self, word: str) -> Clue:
        """Play a word. One that the game would refuse raises `InputError`, and uses no turn."""
        self._practice = self._practice.after(word)
        return self.position.clues[-1]

    @property
    def position(self) -> Position:
        return self._practice.boards[0]

    @property
    def over(self) -> bool:
        return is_over(self._practice.boards)

    @property
    def won(self) -> bool:
        return self.position.solved and not self.position.is_target_lost

    @property
    def answer(self) -> str | None:
        """None until the game is over."""
        return self._practice.answers[0] if self.over else None

    @property
    def seed(self) -> int | None:
        """What gives the same word again, unless that was chosen."""
        return self._practice.seed

    def __repr__(self) -> str:
        return f"<Match at {self.position!r}>"


def practice(given: Given, rows: Iterable[str], answers: Iterable[str] = ()) -> Practice:
    """A game against hidden words, from the position after some typed rows."""
    answers = [*answers]
    given = given.assuming(boards=len(answers) or None)
    if not (given.own or given.values.keys() & {"history", "date"}):
        given = given.assuming(history=False)  # the word may well be a past answer
    start = given.start()
    boards = after_typed((start,) * start.game.boards, rows)
    require_a_word(*boards)
    if start.game.adversary:
        if answers:
            message = "The adversary hides no word. In place of `answer`, give a `target`."
            raise ConflictError(message, "answer")
        return Practice(boards, (), None)
    if answers:  # then a seed only says which lies are told
        seed = given.values.get("seed") if start.game.rule.lies else None
        return Practice(boards, _chosen(boards, answers), seed)
    seed = given.values["seed"] if "seed" in given.values else new_seed()
    timeless = (
        adapt(start.game, GameOptions(history=False)) if start.game.variant.is_daily else start.game
    )
    crude = crude_words(timeless.spelling)
    words = (drawn(replace(b, game=timeless), seed, n, crude) for n, b in enumerate(boards))
    return Practice(boards, tuple(words), seed)


def _chosen(boards: tuple[Position, ...], answers: list[str]) -> tuple[str, ...]:
    words = typed_answers(boards[0].game, answers)
    for board, word in zip(boards, words, strict=True):
        require_findable(board, word)
        if not board.could_be(word):
            shown = board.game.spelling.capitals(word)
            raise InputError(f"{shown} does not fit those clues. Check it, and their colours.")
    return words
