"""These public functions advise, play and prove. Each resolves its keywords for `solver/`."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from wordsieve.coach.openers import rank_openers_for_people
from wordsieve.errors import (
    ConflictError,
    InputError,
    PathLike,
    check_range,
    check_type,
)
from wordsieve.formats.screenshot.board import Reading, read_board
from wordsieve.game import limits
from wordsieve.game.boards import after_typed_rows
from wordsieve.game.clue import Clue
from wordsieve.game.days import History, as_day
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
from wordsieve.game.referee import start_and_answers
from wordsieve.options.resolve import (
    GameOrName,
    ResolvedOptions,
    read_boards_argument,
    read_opening,
    read_words_argument,
    require_one_board,
    resolve_keywords,
    resolve_position_keywords,
)
from wordsieve.solver.advice import Advice
from wordsieve.solver.backtest import Backtest, replay_days
from wordsieve.solver.bench import Benchmark, bench_all, bench_sample
from wordsieve.solver.familiar import unwanted_words
from wordsieve.solver.openers.ranking import OpenerSelection, Ranking, rank_openers
from wordsieve.solver.options import OPTIMAL, OwnStrategy, SolverOptions
from wordsieve.solver.play import Played, play_game
from wordsieve.solver.proofs.prove import Proof, proof_from
from wordsieve.solver.proofs.subject import ExpectedSubject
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
from wordsieve.variants.loading import with_changed_options
from wordsieve.variants.nyt import history

_DEFAULT_SAMPLE_GAMES = 1000
"""`bench` plays this number of games by default when a game has several boards."""
_DEFAULT_TOP_PAIRS = 5
"""`openers` lists this number of two-word openings when `pairs` is given without `top`."""
_DEFAULT_TOP_OPENERS = 10
"""`openers` lists this number of words for `common` or for people, unless told which to rank."""
_DEFAULT_BACKTEST_DAYS = 60
"""`backtest` plays this number of recent days if it has no dates and the user has stored none."""


def _check_same_game(game: GameOrName, first_argument: Game | Position) -> Game | Position:
    """Return `first_argument`, or raise `ConflictError` if `game` names a different game."""
    its_game = first_argument.game if isinstance(first_argument, Position) else first_argument
    if game not in (None, its_game, its_game.name):
        raise ConflictError("The first argument has its own game. Leave out `game`.", "game")
    return first_argument


def suggest(
    position: Position | Sequence[Position],
    strategy: str | OwnStrategy = "optimal",
    seconds: float | None = 1,
    *,
    limit: int | None = None,
    **options: Any,
) -> Advice:
    """Return the best guess to play next in a position, with the runners-up.

    For a game of several boards, give one position for each board. A solved board needs no rows
    after the one that solved it. `strategy` is a strategy's name, or your own function from a
    position to a word. `seconds` limits the thinking time, and `seconds=None` lifts the limit.
    `limit` is the most candidates to list.
    """
    if limit is not None:
        check_range("limit", limit, limits.LISTED_WORDS)
    resolved = resolve_position_keywords("suggest", seconds, {**options, "strategy": strategy})
    boards = read_boards_argument(position)
    excluded = resolved.values.get("exclude")
    if excluded:
        boards = tuple(board.without(*excluded) for board in boards)
    return advise(boards, resolved.solver_options(boards), limit)


def play(answer: str | Iterable[str] = (), game: GameOrName = None, **options: Any) -> Played:
    """Let the solver play one game against a known answer, and return the game that it played.

    For a game of several boards, give one answer for each board. Absurdle needs no answer. If you
    give one for Absurdle, it is the target word on which the game must end.
    """
    answers = read_words_argument(answer, "answer")
    resolved = resolve_keywords("play", game, options).with_implied_options(
        boards=len(answers) or None
    )
    start, hidden = start_and_answers(resolved.start(), answers)
    solver_options = resolved.solver_options((start,))
    played = play_game(start, hidden, solver_options, solver_options.budget())
    played.notes.extend(start.game.notes)
    return played


def bench(game: GameOrName = None, *, games: int | None = None, **options: Any) -> Benchmark:
    """Let the solver play every possible answer, and return how many guesses it needed.

    If `games` is given, or the game has several boards, the solver plays a seeded random sample
    instead. The sample has `games` games, or 1,000 by default. The same options always give the
    same result.
    """
    resolved = resolve_keywords("bench", game, options)
    start = resolved.start()
    solver_options = resolved.solver_options((start,))
    if games is None and start.game.boards == 1:
        result = bench_all(start, solver_options)
    else:
        result = bench_sample(
            start, solver_options, _DEFAULT_SAMPLE_GAMES if games is None else games
        )
    return replace(result, notes=[*start.game.notes])


def backtest(
    first: datetime.date | str | None = None,
    last: datetime.date | str | None = None,
    game: GameOrName = None,
    *,
    use_history: bool = True,
    **options: Any,
) -> Backtest:
    """Let the solver replay past daily puzzles, and return how many guesses it needed.

    The solver plays each day from `first` to `last` for which the history has an answer, and knows
    only the answers of earlier days. If neither date is given, it plays the days in your own stored
    history or, if you have stored none, the last 60 known days. With `use_history=False` the
    history still supplies each day's answer, but the solver is not told the earlier answers.
    """
    resolved = resolve_keywords("backtest", game, options)
    since = as_day(first, "first")
    until = as_day(last, "last")
    if "date" in resolved.values:
        message = "A backtest plays each game on its own day. For `date`, give `first` and `last`."
        raise ConflictError(message, "date")
    source = resolved.values.get("history", True)
    past_answers = history.known() if isinstance(source, bool) else history.as_history(source)
    dated = past_answers.dated
    answers = {day: word for day, word in dated.items() if (since or day) <= day <= (until or day)}
    if isinstance(source, bool) and not (since or until):  # every bundled day would be slow
        days = history.stored().dated or sorted(dated)[-_DEFAULT_BACKTEST_DAYS:]
        answers = {day: dated[day] for day in days}
    start = require_one_board(
        replace(resolved, values={**resolved.values, "history": False}).start()
    )
    start.game.require_hidden_word("A backtest")

    def start_on(day: datetime.date) -> Position:
        """Return the starting position for a day's puzzle, given the answers before that day."""
        if not (start.game.variant.is_daily and use_history and source):
            return start
        # Undated words are left out: they might be later days' answers.
        day_options = GameOptions(history=History(dated), date=day)
        return replace(start, game=with_changed_options(start.game, day_options))

    result = replay_days(answers, since, until, start_on, resolved.solver_options((start,)))
    return replace(result, notes=[*past_answers.notes, *start.game.notes])


def tree(
    start: Position | Game | Iterable[Clue | str] = (),
    /,
    game: GameOrName = None,
    *,
    depth: int | None = None,
    **options: Any,
) -> Tree:
    """Return the optimal strategy as a decision tree, which gives a guess for every reply.

    `start` is a position, a game, or the clues played so far. The tree is exact unless `seconds` is
    given, in which case it is the best tree found in that total time. With `depth`, the tree is a
    cheat sheet that covers only the first `depth` guesses.
    """
    if depth is not None:
        check_range("depth", depth, limits.TURNS)
    resolved, position = _resolve_start("tree", start, game, options)
    seconds = None if "exact" in resolved.values else resolved.values.get("seconds")
    return tree_from(position, resolved.solver_options((position,)), depth, seconds)


def _resolve_start(
    task: str,
    start: Position | Game | Iterable[Clue | str],
    game: GameOrName,
    options: Mapping[str, Any],
) -> tuple[ResolvedOptions, Position]:
    """Return a task's resolved options, and the one-board position that the task starts from.

    `start` is a position, a game, or the clues played so far.
    """
    if isinstance(start, Position | Game):
        resolved = resolve_keywords(task, _check_same_game(game, start), options)
        start = ()
    else:
        resolved = resolve_keywords(task, game, options)
    boards = after_typed_rows(
        (require_one_board(resolved.start()),), read_words_argument(start, "clues")
    )
    return resolved, boards[0].assuming_not_won()


def prove(
    start: Position | Game | Iterable[Clue | str] = (),
    /,
    game: GameOrName = None,
    **options: Any,
) -> Proof:
    """Return the best strategy, with a proof that no other strategy is better.

    `start` is a position, a game, or the clues played so far. Save the result to a file, and
    `verify` can check it.
    """
    resolved, position = _resolve_start("prove", start, game, options)
    return proof_from(position, resolved.solver_options((position,)))


def verify(
    path: PathLike,
    clues: Iterable[Clue | str] = (),
    game: GameOrName | Position = None,
    **options: Any,
) -> Verification:
    """Check the proof or the decision tree in a file, and return whether it is valid and why.

    A proof counts as valid only if it is about the game, word lists, mode, turns and clues that you
    name. A tree is checked by replaying it. A JSON tree records its game, and any options that you
    give override that record.
    """
    resolved = resolve_keywords("verify", game, options)
    rows = read_words_argument(clues, "clues")
    explicit = resolved.without_options(*resolved.defaults)
    if is_a_proof(path):
        start = require_one_board(explicit.start())
        question = ExpectedSubject.of(start, rows, game, explicit.values)
        result = check_proof(path, question, resolved.values.get("progress"))
    else:
        tree_file = read_tree(path)
        has_own_lists = bool(resolved.caller_position) or names_own_lists(resolved.values)
        if not resolved.caller_position:
            resolved = explicit if tree_file.about else resolved
            resolved = resolved.with_implied_options(**recorded_options(tree_file, explicit.values))
            resolved = replace(resolved, caller_position=recorded_start(tree_file, resolved.values))
        start = require_one_board(resolved.start())
        result = check_tree(path, tree_file, start, rows, has_own_lists)
    return replace(result, notes=[*start.game.notes])


def openers(
    candidates: Iterable[str] | Game = (),
    /,
    game: GameOrName = None,
    *,
    top: int | None = None,
    all: bool = False,
    pairs: bool = False,
    scheduler: str | None = None,
    resume: PathLike | None = None,
    **options: Any,
) -> Ranking:
    """Rank first guesses by exact search, and return the ranking.

    Give `candidates` to evaluate particular words, `top` to find that number of the best among all
    allowed guesses, or `all=True` to rank every allowed guess. With `pairs=True`, the search finds
    the best two fixed opening words, or the best second words for the one candidate given.

    If `seconds` is given, the ranking is the best found in that time. `scheduler` is the address of
    a Dask cluster to run on. `resume` is a file in which results are recorded, so that a later run
    can reuse them.

    `common=True` ranks only familiar words. `strategy="human"` ranks by how simulated people do
    after each word. With either, the best ten are listed unless you ask for others.
    """
    if isinstance(candidates, Game):
        resolved = resolve_keywords("openers", _check_same_game(game, candidates), options)
        candidates = ()
    else:
        resolved = resolve_keywords("openers", game, options)
    start = require_one_board(resolved.start())
    start.game.require_hidden_word("A ranking of openers")
    start.game.require_true_replies("A ranking of openers")
    openings = [
        read_opening(start.game, text.split(","))
        for text in read_words_argument(candidates, "candidates")
    ]
    solver_options = resolved.solver_options((start,))
    is_for_people = solver_options.strategy != OPTIMAL
    if (is_for_people or solver_options.common) and not (openings or all or top is not None):
        top = _DEFAULT_TOP_OPENERS
    if pairs:
        _check_pair_search(start, openings, all)
        if top is None and not all:
            top = _DEFAULT_TOP_PAIRS
    elif bool(all) == bool(openings or top is not None):
        raise InputError("Say which openers to rank: give some words, or `top`, `all` or `pairs`.")
    if all and top is not None:
        raise ConflictError("`all` ranks every word, and `top` only a few. Give one.", "all", "top")
    if top is not None:
        check_range("top", top, range(1, limits.WORDS + 1))
    unwanted = unwanted_words((start,), solver_options)
    selection = OpenerSelection([*dict.fromkeys(map(",".join, openings))], top, pairs, unwanted)
    _check_familiar_openers(start, selection)
    if "seconds" not in resolved.values:
        solver_options = replace(solver_options, seconds=None)
    if is_for_people:
        _check_ranking_for_people(solver_options, selection, scheduler=scheduler, resume=resume)
        return rank_openers_for_people(start, selection, solver_options)
    return rank_openers(start, selection, solver_options, scheduler, resume)


def _check_familiar_openers(start: Position, selection: OpenerSelection) -> None:
    """Raise `ConflictError` if familiar openers are wanted beside pairs or an unfamiliar word."""
    if selection.unwanted and selection.pairs:
        raise ConflictError("`pairs` cannot keep to `common` words. Give one.", "pairs", "common")
    for word in ",".join(selection.named).split(","):
        if word in selection.unwanted:
            shown = start.game.spelling.capitals(word)
            raise ConflictError(f"{shown} is not familiar. Leave it out, or `common`.", "common")


def _check_ranking_for_people(
    options: SolverOptions, selection: OpenerSelection, **exact_only: object
) -> None:
    """Raise `ConflictError` unless the strategy is `human`, with nothing that needs the search."""
    if options.strategy != "human":
        message = "Openers are ranked by the `strategy` optimal or human. Choose one of those."
        raise ConflictError(message, "strategy")
    has_pairs = selection.pairs or any("," in opener for opener in selection.named)
    for name, value in (exact_only | {"pairs": has_pairs}).items():
        if value:
            message = f"The `strategy` human ranks single words here, without `{name}`."
            raise ConflictError(f"{message} Leave out one of the two.", name, "strategy")


def _check_pair_search(start: Position, openings: list[tuple[str, ...]], all: bool) -> None:
    """Raise `InputError` if this game or these arguments rule out a search for opening pairs."""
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


def read_screenshot(image: PathLike | bytes, game: GameOrName = None) -> Reading:
    """Read the guesses and their colours from a screenshot of a board.

    `image` is a PNG, JPEG or WebP picture, given as a file's name or as the file's bytes.
    """
    if not hasattr(image, "shape"):  # an array of pixels is accepted too
        check_type("image", image, str | os.PathLike | bytes, "a file's name, or its bytes")
    return read_board(image, resolve_keywords("game", game, {}).start().game)
