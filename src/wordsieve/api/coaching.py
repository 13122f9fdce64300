"""These public names rate and review a person's play. Each resolves its keywords for `coach/`."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, overload

from wordsieve.coach.boards_review import BoardsReview
from wordsieve.coach.explain import Explanation, explain_typed_words
from wordsieve.coach.hints import Hints, hints_for_boards
from wordsieve.coach.practice import start_practice
from wordsieve.coach.rate import rate_typed_guesses
from wordsieve.coach.rating import Rating
from wordsieve.coach.review import Review, review_typed_game
from wordsieve.errors import check_type
from wordsieve.game.boards import is_over
from wordsieve.game.clue import Clue
from wordsieve.game.game import Position
from wordsieve.options.resolve import (
    GameOrName,
    check_position,
    read_boards_argument,
    read_words_argument,
    require_one_board,
    resolve_keywords,
    resolve_position_keywords,
)


def hint(position: Position | Sequence[Position]) -> Hints:
    """Return hints about the answer that name no word, the gentlest first.

    For a game of several boards, give one position for each board.
    """
    return hints_for_boards(read_boards_argument(position))


@overload
def rate(position: Position, guess: str, seconds: float | None = 1, **options: Any) -> Rating: ...
@overload
def rate(
    position: Position,
    guess: Iterable[str],
    seconds: float | None = 1,
    **options: Any,
) -> list[Rating]: ...
def rate(
    position: Position,
    guess: str | Iterable[str],
    seconds: float | None = 1,
    **options: Any,
) -> Rating | list[Rating]:
    """Return a rating that compares a guess with the best guess in a position.

    If `guess` is a list of words, the result is a list of ratings. `seconds` limits the thinking
    time, and `seconds=None` lifts the limit.
    """
    resolved = resolve_position_keywords("rate", seconds, options)
    check_position(position)
    position = require_one_board(position).without(*resolved.values.get("exclude", ()))
    solver_options = resolved.solver_options((position,))
    if isinstance(guess, str):
        return rate_typed_guesses(position, [guess], solver_options, solver_options.budget())[0]
    return rate_typed_guesses(
        position, read_words_argument(guess, "guess"), solver_options, solver_options.budget()
    )


@overload
def review(
    rows: Iterable[Clue | str],
    /,
    game: GameOrName = None,
    *,
    boards: Literal[1] | None = None,
    **options: Any,
) -> Review: ...
@overload
def review(
    rows: Iterable[Clue | str], /, game: GameOrName = None, *, boards: int, **options: Any
) -> Review | BoardsReview: ...
def review(
    rows: Iterable[Clue | str],
    /,
    game: GameOrName = None,
    *,
    answer: str | None = None,
    grid: str | None = None,
    **options: Any,
) -> Review | BoardsReview:
    """Rate the skill and luck of each turn of a game that has been played.

    `rows` are clues or plain words. The last plain word is taken as the answer, unless `answer` or
    the share text in `grid` says otherwise. The puzzle number in the share text sets the date, and
    a `*` there sets hard mode. If there is no date, an NYT game is taken as today's, unless its
    answer belonged to an earlier puzzle and cannot be today's.

    With several `boards`, `answer` has their answers with commas between them, and the review gives
    only the words left on each board, beside the solver's own game.
    """
    check_type("answer", answer, str | None, "a word")
    check_type("grid", grid, str | None, "share text")
    return review_typed_game(
        resolve_keywords("review", game, options), read_words_argument(rows, "rows"), answer, grid
    )


def explain(words: str | Iterable[str], /, game: GameOrName = None, **options: Any) -> Explanation:
    """Return how hard a word is for people to guess when it is the answer, and why.

    Several words are ranked, the hardest first. For up to ten words, the result also has the
    solver's own game, and people's mean number of guesses after each popular opener.
    """
    return explain_typed_words(
        resolve_keywords("explain", game, options), read_words_argument(words, "words")
    )


class Match:
    """A match is a game in which a person guesses a hidden word, and each guess is scored.

    The hidden word is `answer` if that is given, and is otherwise picked at random. The same `seed`
    option picks the same word on any day and on any machine. A match has the rules that the
    solver's figures are for, so you choose Fibble's first guess, and only Nerdle's exact answer
    wins.
    """

    def __init__(
        self,
        game: GameOrName = None,
        *,
        answer: str | None = None,
        **options: Any,
    ) -> None:
        resolved = resolve_keywords("match", game, options)
        self._practice = start_practice(
            resolved, (), [] if answer is None else [answer], follows_site_rules=False
        )
        require_one_board(*self._practice.boards)

    def guess(self, word: str) -> Clue:
        """Play a word, and return the clue that it earns.

        A word that the game would refuse raises `InputError`, and does not use up a turn.
        """
        self._practice = self._practice.after(word)
        return self.position.clues[-1]

    @property
    def position(self) -> Position:
        """The position holds the guesses played so far, and their colours."""
        return self._practice.boards[0]

    @property
    def over(self) -> bool:
        """This is True once the match has been won or lost."""
        return is_over(self._practice.boards)

    @property
    def won(self) -> bool:
        """This is True once the player has won the match."""
        return self.position.solved and not self.position.is_target_lost

    @property
    def answer(self) -> str | None:
        """The answer is the hidden word once the match is over, and None until then."""
        return self._practice.answers[0] if self.over else None

    @property
    def seed(self) -> int | None:
        """The seed picks the same hidden word in another match.

        It is None if nothing was left to chance, as when you chose the `answer`.
        """
        return self._practice.seed

    def __repr__(self) -> str:
        return f"<Match at {self.position!r}>"
