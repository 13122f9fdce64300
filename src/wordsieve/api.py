"""The public functions. Each resolves its keywords, and hands the values to a task."""

import datetime
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Unpack

from wordsieve.errors import ConflictError, InputError, PathLike, check_range, check_type
from wordsieve.formats.screenshot.board import Reading, read_board
from wordsieve.game import limits
from wordsieve.game.boards import Boards, after_typed, guesses_made
from wordsieve.game.clue import Clue
from wordsieve.game.days import History, as_day
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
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
    opening_of,
)
from wordsieve.solver.advice import Advice
from wordsieve.solver.backtest import Backtest, replay_days
from wordsieve.solver.bench import Benchmark, bench_all, bench_sample
from wordsieve.solver.openers.ranking import Field, Ranking, rank_openers
from wordsieve.solver.own import Function
from wordsieve.solver.play import Played, play_game, typed_answers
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

_USUAL_SAMPLE, _USUAL_PAIRS, _USUAL_DAYS = 1000, 5, 60


def _instead_of(game: AnyGame, own: Game | Position) -> Game | Position:
    if game not in (None, (held := own.game if isinstance(own, Position) else own), held.name):
        raise ConflictError("The first argument has its own game. Leave out `game`.", "game")
    return own


def suggest(
    position: Position | Sequence[Position],
    strategy: str | Function = "optimal",
    seconds: float | None = 1,
    **options: Unpack[ThinkingKeywords],
) -> Advice:
    """The guess to play next, with the runners-up. `seconds=None` lifts the time limit.

    For several boards give a position for each; a solved one needs no further rows.
    """
    check_names(options, ThinkingKeywords)
    given = for_position("suggest", seconds, {**options, "strategy": strategy})
    if isinstance(position, Iterable):
        boards = _together(tuple(position))
    else:
        check_position(position)
        boards = (position,)
    if excluded := given.values.get("exclude"):
        boards = tuple(board.without(*excluded) for board in boards)
    return advise(boards, given.thinking(boards))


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


def play(
    answer: str | Iterable[str] = (), game: AnyGame = None, **options: Unpack[Keywords]
) -> Played:
    """Let the solver play one game against a known answer, or an answer for each board.

    Absurdle needs none. Given one, it is the target.
    """
    answers = listed_words(answer, "answer")
    given = by_keywords("play", game, options).assuming(boards=len(answers) or None)
    start = given.start()
    if start.game.adversary:
        if answers and start.game.target not in (None, start.game.read_word(answers[0])):
            raise ConflictError("The answer is the `target`. Give one of the two.", "target")
        start = replace(start, game=adapt(start.game, GameOptions(target="".join(answers) or None)))
    hidden = () if start.game.adversary else typed_answers(start.game, answers)
    thinking = given.thinking((start,))
    played = play_game(start, hidden, thinking, thinking.budget())
    played.notes.extend(start.game.notes)
    return played


def bench(
    game: AnyGame = None, *, games: int | None = None, **options: Unpack[Keywords]
) -> Benchmark:
    """Let the solver play every answer. The same options always give the same result.

    Given `games`, or with several boards (1,000 games by default), it plays a seeded sample.
    """
    given = by_keywords("bench", game, options)
    start = given.start()
    thinking = given.thinking((start,))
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
    **options: Unpack[Keywords],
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

    result = replay_days(answers, since, until, start_on, given.thinking((start,)))
    return replace(result, notes=[*history.notes, *start.game.notes])


def tree(
    start: Position | Game | Iterable[Clue | str] = (),
    /,
    game: AnyGame = None,
    *,
    depth: int | None = None,
    **options: Unpack[Keywords],
) -> Tree:
    """The optimal strategy from a position, or after some clues.

    It is exact unless `seconds` is given. Then it is the best found in that time, all told.
    With a `depth` it is a cheat sheet: the advice for that many guesses.
    """
    if depth is not None:
        check_range("depth", depth, limits.TURNS)
    given, position = _one_position("tree", start, game, options)
    seconds = None if "exact" in given.values else given.values.get("seconds")
    return tree_from(position, given.thinking((position,)), depth, seconds)


def _one_position(
    task: str, start: Position | Game | Iterable[Clue | str], game: AnyGame, options: Keywords
) -> tuple[Given, Position]:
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
    **options: Unpack[Keywords],
) -> Proof:
    """The best strategy from a position, or after some clues, and a proof that none is better."""
    given, position = _one_position("prove", start, game, options)
    return proof_from(position, given.thinking((position,)))


def verify(
    path: PathLike,
    clues: Iterable[Clue | str] = (),
    game: AnyGame | Position = None,
    **options: Unpack[Keywords],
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
    **options: Unpack[Keywords],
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
    thinking = given.thinking((start,))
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
