"""A best strategy, with a proof that `checker.py` can check. docs/proofs.md gives the format."""

import gzip
import json
from dataclasses import InitVar, dataclass, field, replace
from typing import Any

from wordsieve.errors import InputError, LimitError, PathLike, check_path
from wordsieve.formats.results import Result, with_aside
from wordsieve.formats.storage import write_bytes
from wordsieve.game.boards import is_over, notes_on, require_a_word
from wordsieve.game.game import Position
from wordsieve.game.spelling import letters_of
from wordsieve.solver import coverage
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.optimal import OPTIMAL
from wordsieve.solver.options import Thinking
from wordsieve.solver.play import can_be_found

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Proof(Result):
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


def proof_from(position: Position, thinking: Thinking) -> Proof:
    _require_provable(position)
    budget = (thinking := replace(thinking, seconds=None)).budget()
    verdict = OPTIMAL.judge(position, thinking, budget, 1)
    budget.check_stop()
    size, guess = coverage.size_searched(position, verdict.claim), verdict.best.guess
    _require_checkable(position, size)
    weights = position.weights_left[:size]
    is_weighted = weights[0] != weights[-1]
    plan, cost, lemmas = analysis_of(position).proof(budget, size, guess, is_weighted)
    first = {"format": FORMAT, "guess": guess, "total": cost.guesses, "lost": cost.lost}
    first |= rules_and_lists(position, size)
    lines = [_as_json(line) for line in (first, plan)]
    lines += map(_as_json, lemmas)
    claim = verdict.claim if verdict.claim.lost else replace(verdict.claim, kept=True)
    proof = Proof(
        guess=guess,
        total=cost.guesses,
        mean=cost.guesses / (sum(weights) if is_weighted else size),
        lost=cost.lost,
        answers=size,
        covered=coverage.share(position, size),
        claim=claim.words(position.game.spelling.terms),
        lemmas=len(lines) - 2,
        notes=notes_on((position,)),
        content=letters_of("\n".join(lines) + "\n").encode(),
    )
    return with_aside(proof, position.game.spelling)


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
    _require_checkable(position, coverage.stages(position)[0])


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
