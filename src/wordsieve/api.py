"""The library's public names. Each function resolves its keywords, and hands the values to a task.

The public classes are imported here too, since `wordsieve` takes all its names from this module.
"""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, overload

from wordsieve.coach.explain import Explanation, explain_typed
from wordsieve.coach.practice import start_practice
from wordsieve.coach.rate import rate_typed
from wordsieve.coach.rating import Rating
from wordsieve.coach.review import Review, review_typed
from wordsieve.engine import Progress  # noqa: F401
from wordsieve.errors import (  # noqa: F401
    AmbiguousInputError,
    ConflictError,
    FileError,
    InputError,
    LimitError,
    NetworkError,
    NoWordFitsError,
    PathLike,
    WordsieveError,
    check_range,
    check_type,
)
from wordsieve.formats.screenshot.board import Reading, read_board
from wordsieve.game import limits
from wordsieve.game.boards import Boards, after_typed, guesses_made, is_over
from wordsieve.game.clue import Clue
from wordsieve.game.constraints import Constraints  # noqa: F401
from wordsieve.game.days import History, as_day
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
from wordsieve.game.referee import ending_on
from wordsieve.game.scoring import score  # noqa: F401
from wordsieve.journal.journal import Journal  # noqa: F401
from wordsieve.options.resolve import (
    AnyGame,
    ResolvedOptions,
    by_keywords,
    check_position,
    for_position,
    listed_words,
    one_board,
    opening_of,
)
from wordsieve.solver.advice import Advice
from wordsieve.solver.backtest import Backtest, replay_days
from wordsieve.solver.bench import Benchmark, bench_all, bench_sample
from wordsieve.solver.openers.ranking import Field, Ranking, rank_openers
from wordsieve.solver.options import OwnStrategy
from wordsieve.solver.play import Played, play_game
from wordsieve.solver.proofs.prove import Proof, proof_from
from wordsieve.solver.proofs.subject import Question
from wordsieve.solver.proofs.verify import (
    Verification,
    check_proof,
    check_tree,
    is_a_proof,
    names_own_lists,
    recorded_options,
    recorded_start,
)
from wordsieve.solver.suggest import advise
from wordsieve.solver.trees.tree import Tree, tree_from
from wordsieve.solver.trees.tree_file import read_tree
from wordsieve.variants.loading import adapt
from wordsieve.variants.nyt import history as store

_USUAL_SAMPLE = 1000
_USUAL_PAIRS = 5
_USUAL_DAYS = 60


def _instead_of(game: AnyGame, own: Game | Position) -> Game | Position:
    if game not in (None, (held := own.game if isinstance(own, Position) else own), held.name):
        raise ConflictError("The first argument has its own game. Leave out `game`.", "game")
    return own


def suggest(
    position: Position | Sequence[Position],
    strategy: str | OwnStrategy = "optimal",
    seconds: float | None = 1,
    **options: Any,
) -> Advice:
    """The guess to play next, with the runners-up. `seconds=None` lifts the time limit.

    For several boards give a position for each; a solved one needs no further rows.
    """
    given = for_position("suggest", seconds, {**options, "strategy": strategy})
    if isinstance(position, Iterable):
        boards = _together(tuple(position))
    else:
        check_position(position)
        boards = (position,)
    if excluded := given.values.get("exclude"):
        boards = tuple(board.without(*excluded) for board in boards)
    return advise(boards, given.solver_options(boards))


def _together(boards: Boards) -> Boards:
    """Positions as the boards of one game."""
    for board in boards:
        check_position(board)
    if not boards or any(board.game != boards[0].game for board in boards):
        raise InputError("Give one position for each board, all from the same game.")
    played = guesses_made(boards)
    for board in boards:
        if guesses_made((board,)) != played[: len(board.clues) if board.solved else None]:
            raise InputError("Every board gets the same guesses. Give each open board every row.")
    game = adapt(boards[0].game, GameOptions(boards=len(boards)))
    return tuple(board if board.game is game else replace(board, game=game) for board in boards)


def play(answer: str | Iterable[str] = (), game: AnyGame = None, **options: Any) -> Played:
    """Let the solver play one game against a known answer, or an answer for each board.

    Absurdle needs none. Given one, it is the target.
    """
    answers = listed_words(answer, "answer")
    given = by_keywords("play", game, options).assuming(boards=len(answers) or None)
    start, hidden = ending_on(given.start(), answers)
    thinking = given.solver_options((start,))
    played = play_game(start, hidden, thinking, thinking.budget())
    played.notes.extend(start.game.notes)
    return played


def bench(game: AnyGame = None, *, games: int | None = None, **options: Any) -> Benchmark:
    """Let the solver play every answer. The same options always give the same result.

    Given `games`, or with several boards (1,000 games by default), it plays a seeded sample.
    """
    given = by_keywords("bench", game, options)
    start = given.start()
    thinking = given.solver_options((start,))
    if games is None and start.game.boards == 1:
        result = bench_all(start, thinking)
    else:
        result = bench_sample(start, thinking, _USUAL_SAMPLE if games is None else games)
    return replace(result, notes=[*start.game.notes])


def backtest(
    first: datetime.date | str | None = None,
    last: datetime.date | str | None = None,
    game: AnyGame = None,
    *,
    use_history: bool = True,
    **options: Any,
) -> Backtest:
    """Play each day from `first` to `last` that the history has an answer for.

    With neither, it plays the days of your own store or, if there are none, the last 60 known.
    With `use_history=False` the history supplies the answers, but the solver does not see it.
    """
    given = by_keywords("backtest", game, options)
    since = as_day(first, "first")
    until = as_day(last, "last")
    if "date" in given.values:
        message = "A backtest plays each game on its own day. For `date`, give `first` and `last`."
        raise ConflictError(message, "date")
    source = given.values.get("history", True)
    history = store.known() if isinstance(source, bool) else store.as_history(source)
    dated = history.dated
    answers = {day: word for day, word in dated.items() if (since or day) <= day <= (until or day)}
    if isinstance(source, bool) and not (since or until):  # all the bundled days would take long
        days = store.stored().dated or sorted(dated)[-_USUAL_DAYS:]
        answers = {day: dated[day] for day in days}
    start = one_board(replace(given, values={**given.values, "history": False}).start())
    start.game.require_hidden_word("A backtest")

    def start_on(day: datetime.date) -> Position:
        if not (start.game.variant.is_daily and use_history and source):
            return start
        # Undated words are left out: they might be later days' answers.
        known = GameOptions(history=History(dated), date=day)
        return replace(start, game=adapt(start.game, known))

    result = replay_days(answers, since, until, start_on, given.solver_options((start,)))
    return replace(result, notes=[*history.notes, *start.game.notes])


def tree(
    start: Position | Game | Iterable[Clue | str] = (),
    /,
    game: AnyGame = None,
    *,
    depth: int | None = None,
    **options: Any,
) -> Tree:
    """The optimal strategy from a position, or after some clues.

    It is exact unless `seconds` is given. Then it is the best found in that time, all told.
    With a `depth` it is a cheat sheet: the advice for that many guesses.
    """
    if depth is not None:
        check_range("depth", depth, limits.TURNS)
    given, position = _one_position("tree", start, game, options)
    seconds = None if "exact" in given.values else given.values.get("seconds")
    return tree_from(position, given.solver_options((position,)), depth, seconds)


def _one_position(
    task: str,
    start: Position | Game | Iterable[Clue | str],
    game: AnyGame,
    options: Mapping[str, Any],
) -> tuple[ResolvedOptions, Position]:
    if isinstance(start, Position | Game):
        given, start = by_keywords(task, _instead_of(game, start), options), ()
    else:
        given = by_keywords(task, game, options)
    boards = after_typed((one_board(given.start()),), listed_words(start, "clues"))
    return given, boards[0].going_on()


def prove(
    start: Position | Game | Iterable[Clue | str] = (),
    /,
    game: AnyGame = None,
    **options: Any,
) -> Proof:
    """The best strategy from a position, or after some clues, and a proof that none is better."""
    given, position = _one_position("prove", start, game, options)
    return proof_from(position, given.solver_options((position,)))


def verify(
    path: PathLike,
    clues: Iterable[Clue | str] = (),
    game: AnyGame | Position = None,
    **options: Any,
) -> Verification:
    """Check a proof, or replay a tree.

    A proof is valid only if it is for whatever game, lists, mode, turns and clues are named.
    For a tree, options override what a JSON file says of its game.
    """
    given = by_keywords("verify", game, options)
    rows = listed_words(clues, "clues")
    named = given.dropping(*given.defaults)
    if is_a_proof(path):
        start = one_board(named.start())
        question = Question.of(start, rows, game, named.values)
        result = check_proof(path, question, given.values.get("progress"))
    else:
        file = read_tree(path)
        has_own_lists = bool(given.own) or names_own_lists(given.values)
        if not given.own:
            given = named if file.about else given
            given = given.assuming(**recorded_options(file, named.values))
            given = replace(given, own=recorded_start(file, given.values))
        start = one_board(given.start())
        result = check_tree(path, file, start, rows, has_own_lists)
    return replace(result, notes=[*start.game.notes])


def openers(
    candidates: Iterable[str] | Game = (),
    /,
    game: AnyGame = None,
    *,
    top: int | None = None,
    all: bool = False,
    pairs: bool = False,
    scheduler: str | None = None,
    resume: PathLike | None = None,
    **options: Any,
) -> Ranking:
    """Evaluate the openers given; or find the `top` few of every allowed guess; or rank `all`.

    With `pairs`, find the best two fixed words, or the best partners for the one word given.
    Given `seconds`, it is the best found by then.
    """
    if isinstance(candidates, Game):
        given, candidates = by_keywords("openers", _instead_of(game, candidates), options), ()
    else:
        given = by_keywords("openers", game, options)
    start = one_board(given.start())
    start.game.require_hidden_word("A ranking of openers")
    start.game.require_true_replies("A ranking of openers")
    openings = [
        opening_of(start.game, text.split(",")) for text in listed_words(candidates, "candidates")
    ]
    if pairs:
        _check_pairs(start, openings, all)
        top = _USUAL_PAIRS if top is None and not all else top
    elif bool(all) == bool(openings or top is not None):
        raise InputError("Say which openers to rank: give some words, or `top`, `all` or `pairs`.")
    if all and top is not None:
        raise ConflictError("`all` ranks every word, and `top` only a few. Give one.", "all", "top")
    if top is not None:
        check_range("top", top, range(1, limits.WORDS + 1))
    field = Field([*dict.fromkeys(map(",".join, openings))], top, pairs)
    thinking = given.solver_options((start,))
    if "seconds" not in given.values:
        thinking = replace(thinking, seconds=None)
    return rank_openers(start, field, thinking, scheduler, resume)


def _check_pairs(start: Position, openings: list[tuple[str, ...]], all: bool) -> None:
    if start.game.mode != "normal" or start.turns_left < 3:
        raise InputError(
            "`pairs` needs normal mode, where any word may come second, and three turns."
        )
    if sum(map(len, openings)) > 1:
        raise InputError(
            "With `pairs`, give one word or none. To rate crane,spilt leave `pairs` out."
        )
    if all and not openings:
        raise InputError("There are too many pairs to list `all`. Give `top`, or a first word.")


def read_screenshot(image: PathLike | bytes, game: AnyGame = None) -> Reading:
    """Read the board in a PNG, JPEG or WebP picture, given as a file or as its bytes."""
    if not hasattr(image, "shape"):  # an array of pixels is taken too
        check_type("image", image, str | os.PathLike | bytes, "a file's name, or its bytes")
    return read_board(image, by_keywords("game", game, {}).start().game)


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
    """What a guess is worth here, or each of several. `seconds=None` lifts the time limit."""
    given = for_position("rate", seconds, options)
    check_position(position)
    position = one_board(position).without(*given.values.get("exclude", ()))
    thinking = given.solver_options((position,))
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
    **options: Any,
) -> Review:
    """Rate each turn of a game, given as clues or as plain words.

    The last plain word is the answer, unless `answer` or the share text in `grid` says otherwise.
    The share text's number sets the date, and its `*` sets hard mode. With no date, an NYT game
    is today's, unless its answer was an earlier puzzle's and cannot be today's.
    """
    check_type("answer", answer, str | None, "a word")
    check_type("grid", grid, str | None, "share text")
    return review_typed(
        by_keywords("review", game, options), listed_words(rows, "rows"), answer, grid
    )


def explain(words: str | Iterable[str], /, game: AnyGame = None, **options: Any) -> Explanation:
    """How hard an answer is for people, and why. Several are ranked, the hardest first.

    Up to ten words also get the solver's game, and people's mean after each popular opener.
    """
    return explain_typed(by_keywords("explain", game, options), listed_words(words, "words"))


class Match:
    """A game for a person to play, against a hidden word. It is the referee.

    The word is `answer`, or is drawn by `seed`: the same one on any day and any machine.
    """

    def __init__(
        self,
        game: AnyGame = None,
        *,
        answer: str | None = None,
        **options: Any,
    ) -> None:
        given = by_keywords("match", game, options)
        self._practice = start_practice(given, (), [] if answer is None else [answer])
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
