"""A best strategy, with a proof that `checker.py` can check. docs/proofs.md gives the format."""

import gzip
import json
from dataclasses import InitVar, dataclass, field, replace
from typing import Any

from wordsieve import engine
from wordsieve.errors import InputError, LimitError, PathLike, check_path
from wordsieve.formats.storage import write_bytes
from wordsieve.game.boards import is_over, notes_on, require_a_word
from wordsieve.game.game import Position
from wordsieve.game.spelling import letters_of
from wordsieve.solver import coverage
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import can_be_found
from wordsieve.solver.results import GameResult, about

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Proof(GameResult):
    """That a strategy is the best. `save` writes it, and `verify` checks the file."""

    guess: str
    total: int
    """The guesses still to come, summed over the answers searched, by their weights if unequal."""
    mean: float
    lost: int
    """The weight of those that are not found in time."""
    answers: int
    covered: float
    claim: str
    """What is proved, and over what, in a player's words."""
    lemmas: int
    notes: list[str] = field(default_factory=list)
    content: InitVar[bytes] = b""
    """The file that `save` writes. It is far too large to be a field, and so a key of the JSON."""

    def __post_init__(self, content: bytes) -> None:
        object.__setattr__(self, "_content", content)

    def save(self, path: PathLike) -> None:
        """Write JSON lines, gzipped if the name ends in `.gz`."""
        check_path("path", path)
        is_zipped = str(path).lower().endswith(".gz")
        content: bytes = vars(self)["_content"]
        write_bytes(path, gzip.compress(content, mtime=0) if is_zipped else content)


def proof_from(position: Position, thinking: SolverOptions) -> Proof:
    _require_provable(position)
    solver = HiddenWordSolver((position,), replace(thinking, seconds=None))
    budget = solver.options.budget()
    best = solver.best_for_a_proof(budget)
    likely = solver.words_searched(best.claim)
    size, weights, guess = likely.size, likely.weights, best.best.guess
    _require_checkable(position, size)

    is_weighted = weights[0] != weights[-1]
    search = analysis_of(position).search(likely, is_weighted)
    search.compare(budget, 1, (guess,))
    plan = search.plan(budget, guess)
    budget.check_stop()
    cost = search.found((guess,))[guess]
    lemmas = engine.lemmas_for(position, size, is_weighted, cost, budget)

    first = {"format": FORMAT, "guess": guess, "total": cost.guesses, "lost": cost.lost}
    first |= rules_and_lists(position, size)
    lines = [_as_json(line) for line in (first, plan)]
    lines += map(_as_json, lemmas)
    return Proof(
        **about(position.game),
        guess=guess,
        total=cost.guesses,
        mean=cost.guesses / (sum(weights) if is_weighted else size),
        lost=cost.lost,
        answers=size,
        covered=likely.share,
        claim=best.claim.words(position.game.spelling.terms),
        lemmas=len(lines) - 2,
        notes=notes_on((position,)),
        content=letters_of("\n".join(lines) + "\n").encode(),
    )


_as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _require_provable(position: Position) -> None:
    game = position.game
    game.require_hidden_word("A proof")
    if not position.game.has_usual_rule:
        raise InputError(
            f"A proof needs the usual colours, and {game.rule.in_words}. Choose another game."
        )
    if game.mode == "strict":
        raise InputError("A proof is for normal or hard mode. Choose one of them.", option="mode")
    position.require_known_demands("A proof")
    require_a_word(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is nothing to prove. Give fewer clues.")
    _require_checkable(position, coverage.stages(position)[0].size)


def _require_checkable(position: Position, size: int) -> None:
    from wordsieve import checker  # Most commands have no need to import it.

    guesses = len(position.game.guesses)
    if size > min(checker.MOST_ANSWERS, checker.MOST_PAIRS // guesses):
        raise LimitError(
            f"A proof for {size:,} answers and {guesses:,} guesses is past the checker's limits of "
            f"{checker.MOST_ANSWERS:,} answers and {checker.MOST_PAIRS:,} pairs. Add a clue."
        )


def can_write_clues(position: Position) -> bool:
    """Return whether a proof's clues can say all that is known in a position."""
    are_listed = all(can_be_found(position, clue.word) for clue in position.clues)
    return are_listed and not position.has_hints and not position.has_unknown_tiles


def rules_and_lists(position: Position, size: int) -> dict[str, Any]:
    """Return how a proof's first line states a position, for its `size` likeliest candidates.

    The lists are the game's own where the clues say the rest, so that their hashes are familiar.
    """
    game = position.game
    answers = position.words_left[:size]
    weights = position.weights_left[:size]
    is_weighted = weights[0] != weights[-1]
    if can_write_clues(position):
        clues = [str(clue) for clue in position.clues]
        turns = game.turns
        guesses = [word for word in game.guesses if word not in position.excluded]
        if not is_weighted and answers == position.words_left and answers[0] in game.answers:
            answers = tuple(word for word in game.answers if word not in position.excluded)
    else:
        clues = []
        turns = position.turns_left
        guesses = position.legal_guesses()
    stated: dict[str, Any] = {
        "mode": game.mode,
        "turns": turns,
        "clues": clues,
        "guesses": guesses,
        "answers": answers,
    }
    if is_weighted:
        stated["weights"] = weights
    return stated
