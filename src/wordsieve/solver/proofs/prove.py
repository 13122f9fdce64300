"""This module finds a best strategy, and writes a proof of it that `checker.py` can check.

docs/proofs.md gives the format.
"""

import gzip
import json
from dataclasses import InitVar, dataclass, field, replace
from typing import Any

from wordsieve import engine
from wordsieve.errors import InputError, LimitError, PathLike, check_path
from wordsieve.formats.storage import write_bytes
from wordsieve.game.boards import is_over, notes_for_boards, require_a_candidate
from wordsieve.game.game import Position
from wordsieve.game.spelling import without_final_forms
from wordsieve.solver import coverage
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import can_be_found
from wordsieve.solver.results import GameResult, game_fields_of

FORMAT = 1
"""This is the version number of the proof file's format."""


@dataclass(frozen=True, kw_only=True)
class Proof(GameResult):
    """A proof shows that a strategy is the best. `save` writes it, and `verify` checks the file."""

    guess: str
    """This is the first guess of the best strategy."""
    total: int
    """This is the number of guesses still to come, summed over the answers searched.

    If the answers are not equally likely, each counts by its weight.
    """
    mean: float
    lost: int
    """This is the total weight of the answers that the strategy does not find in time."""
    answers: int
    """The proof is for this many possible answers."""
    covered: float
    """The proof is for answers that together have this share of the probability."""
    claim: str
    """This says, in a player's words, what is proved and for which answers."""
    lemmas: int
    """The proof has this many lemmas, each a lower bound on the cost of one position."""
    notes: list[str] = field(default_factory=list)
    content: InitVar[bytes] = b""
    """These are the bytes that `save` writes.

    They are not a field, because every field is a key of the result's JSON, and they are far too
    large for that.
    """

    def __post_init__(self, content: bytes) -> None:
        object.__setattr__(self, "_content", content)

    def save(self, path: PathLike) -> None:
        """Write the proof to a file as JSON lines, gzipped if the name ends in `.gz`."""
        check_path("path", path)
        is_zipped = str(path).lower().endswith(".gz")
        content: bytes = vars(self)["_content"]
        write_bytes(path, gzip.compress(content, mtime=0) if is_zipped else content)


def proof_from(position: Position, options: SolverOptions) -> Proof:
    """Find the best strategy from a position, with no time limit, and return it with its proof."""
    _require_provable(position)
    solver = HiddenWordSolver((position,), replace(options, seconds=None))
    budget = solver.options.budget()
    ranked = solver.best_for_a_proof(budget)
    likely = solver.words_searched(ranked.claim)
    size = likely.size
    weights = likely.weights
    guess = ranked.best.guess
    _require_checkable(position, size)

    is_weighted = weights[0] != weights[-1]
    search = analysis_of(position).search(likely, is_weighted)
    search.compare(budget, 1, (guess,))
    plan = search.plan(budget, guess)
    budget.check_stop()
    cost = search.found((guess,))[guess]
    lemmas = engine.lemmas_for(position, size, is_weighted, cost, budget)

    header = {"format": FORMAT, "guess": guess, "total": cost.guesses, "lost": cost.lost}
    header |= position_for_header(position, size)
    lines = [_as_json(line) for line in (header, plan)]
    lines += map(_as_json, lemmas)
    return Proof(
        **game_fields_of(position.game),
        guess=guess,
        total=cost.guesses,
        mean=cost.guesses / (sum(weights) if is_weighted else size),
        lost=cost.lost,
        answers=size,
        covered=likely.share,
        claim=ranked.claim.words(position.game.spelling.terms),
        lemmas=len(lines) - 2,
        notes=notes_for_boards((position,)),
        content=without_final_forms("\n".join(lines) + "\n").encode(),
    )


_as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
"""This function encodes a value as one compact line of JSON."""


def _require_provable(position: Position) -> None:
    """Raise an error unless the proof format can describe this game, mode and position."""
    game = position.game
    game.require_hidden_word("A proof")
    if not position.game.has_usual_rule:
        raise InputError(
            f"A proof needs the usual colours, and {game.rule.in_words}. Choose another game."
        )
    if game.mode == "strict":
        raise InputError("A proof is for normal or hard mode. Choose one of them.", option="mode")
    position.require_known_legal_guesses("A proof")
    require_a_candidate(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is nothing to prove. Give fewer clues.")
    _require_checkable(position, coverage.stages(position)[0].size)


def _require_checkable(position: Position, size: int) -> None:
    """Raise LimitError if a proof for `size` answers would be too large for the checker."""
    from wordsieve import checker  # Most commands have no need to import it.

    guesses = len(position.game.guesses)
    if size > min(checker.MOST_ANSWERS, checker.MOST_PAIRS // guesses):
        raise LimitError(
            f"A proof for {size:,} answers and {guesses:,} guesses is past the checker's limits of "
            f"{checker.MOST_ANSWERS:,} answers and {checker.MOST_PAIRS:,} pairs. Add a clue."
        )


def is_described_by_clues(position: Position) -> bool:
    """Return whether a proof can state a position by its clues alone.

    It cannot if there are hints, unknown tiles, or clues whose words the game lacks.
    """
    are_listed = all(can_be_found(position, clue.word) for clue in position.clues)
    return are_listed and not position.has_hints and not position.has_unknown_tiles


def position_for_header(position: Position, size: int) -> dict[str, Any]:
    """Return the mode, turns, clues and word lists that state a position in a proof's first line.

    The proof is for the `size` likeliest answers. Where the clues can say the rest, the lists are
    the game's whole lists, so that a reader can recognise their hashes.
    """
    game = position.game
    answers = position.words_left[:size]
    weights = position.weights_left[:size]
    is_weighted = weights[0] != weights[-1]
    if is_described_by_clues(position):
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
