"""These public functions write out whole strategies and proofs, and check them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from wordsieve.errors import PathLike, check_range
from wordsieve.game import limits
from wordsieve.game.boards import after_typed_rows
from wordsieve.game.clue import Clue
from wordsieve.game.game import Game, Position
from wordsieve.options.resolve import (
    GameOrName,
    ResolvedOptions,
    check_same_game,
    read_words_argument,
    require_one_board,
    resolve_keywords,
)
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
from wordsieve.solver.trees.tree import Tree, tree_from
from wordsieve.solver.trees.tree_file import read_tree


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
        resolved = resolve_keywords(task, check_same_game(game, start), options)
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
