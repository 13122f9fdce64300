"""The strategies, as `strategy` names them. Each ranks some guesses, looking one guess ahead.

The optimal strategy is the solvers' own search. Its ranking here is what it falls back on.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wordsieve import engine
from wordsieve.errors import InputError, cause_of, quoted
from wordsieve.game.game import Position
from wordsieve.game.referee import legal_word
from wordsieve.game.spelling import letters_of
from wordsieve.solver.claim import Source
from wordsieve.solver.human import as_a_person_would
from wordsieve.solver.options import OPTIMAL, OwnStrategy, SolverOptions

MOST_PAIRS = 60_000_000
"""Past this many pairs of a guess and a candidate, guesses are first screened on a sample."""
_PAIRS_IN_HASTE = 2_000_000
_FINALISTS = 500
"""So many are then weighed against every candidate."""
MOST_GUESSES = 100_000
"""A longer list is thinned out for that, since its sample would be too small to tell much."""


@dataclass(frozen=True)
class Strategy:
    """A strategy is a way to choose guesses on a board that has a candidate."""

    rank: Callable[[Position, SolverOptions, int], list[str]]
    """It gives up to so many guesses, best first, and none that is to be avoided."""
    source: Source = "heuristic"
    is_random: bool = False
    """Whether its choices repeat only with a seed."""
    weighs_boards: bool = False
    """Whether it plays for all the boards at once, rather than for the easiest."""
    weighs_every_guess: bool = False
    """Whether it needs the reply of each candidate to each guess."""
    is_trusted: bool = True
    """If not, nothing is assumed of it, not even that it plays the last word left."""

    @property
    def searches(self) -> bool:
        return self.source == "search"


def likeliest(position: Position, options: SolverOptions, count: int) -> list[str]:
    first = position.words_left[: count + len(options.avoid)]
    return [word for word in first if word not in options.avoid][:count]


def is_obvious(position: Position, options: SolverOptions) -> bool:
    """With one turn or two words, nothing beats the likeliest word."""
    few = len(position.words_left) <= 2 and bool(likeliest(position, options, 1))
    return few or position.turns_left <= 1


def at_random(position: Position, options: SolverOptions, count: int) -> list[str]:
    words = likeliest(position, options, len(position.words_left))
    return options.dice(position).sample(words, min(count, len(words)))


def by_frequency(position: Position, options: SolverOptions, count: int) -> list[str]:
    """A word scores a point for each of its untried letters in each other candidate."""
    tried = {letter for clue in position.clues for letter in letters_of(clue.word)}
    untried = {word: {*letters_of(word)} - tried for word in position.words_left}
    holders = Counter(letter for letters in untried.values() for letter in letters)
    words = likeliest(position, options, len(untried))
    words.sort(key=lambda word: -sum(holders[letter] - 1 for letter in untried[word]))
    return words[:count]


def by_entropy(position: Position, options: SolverOptions, count: int) -> list[str]:
    return _by_splits(position, options, count, minimax=False)


def by_entropy_in_haste(position: Position, options: SolverOptions, count: int) -> list[str]:
    return _by_splits(position, options, count, minimax=False, most_pairs=_PAIRS_IN_HASTE)


def by_largest_group(position: Position, options: SolverOptions, count: int) -> list[str]:
    return _by_splits(position, options, count, minimax=True)


def _by_splits(
    position: Position,
    options: SolverOptions,
    count: int,
    minimax: bool,
    most_pairs: int = MOST_PAIRS,
) -> list[str]:
    """Weighs every legal guess. Ties go to the likelier answer."""
    if is_obvious(position, options):
        return likeliest(position, options, count)

    def best(
        count: int, only: Sequence[str] = (), sample: int | None = None, stride: int = 1
    ) -> list[str]:
        splits = engine.Splits(position, only, options.avoid, sample, not minimax, stride)
        merit = -splits.largest if minimax else splits.entropy.round(9)
        if not (minimax or position.is_equally_likely):
            merit += splits.chance  # information alone would never cash in a nearly certain word
        rows = splits.best(count, merit, splits.chance, splits.groups)
        return [word for word, row in rows.items() if splits.groups[row] > 1]

    words, guesses = len(position.words_left), len(position.game.guesses)
    if words * guesses <= most_pairs:
        return best(count)
    finalists, stride = (
        max(count, min(_FINALISTS, most_pairs // 4 // words)),
        1 + guesses // MOST_GUESSES,
    )
    return best(count, best(finalists, (), max(1, most_pairs // 2 // guesses) * stride, stride))


def _by_own_function(
    function: OwnStrategy, position: Position, options: SolverOptions, count: int
) -> list[str]:
    """Ask the user's function. It may be slow or random, so it is asked for only one guess."""
    rows = " ".join(map(str, position.clues))
    where = f"Your strategy, {f'after {rows}' if rows else 'at the start'},"
    try:
        guess = function(position)
    except (Exception, SystemExit) as error:
        raise InputError(f"{where} raised {cause_of(error)}. Mend it.") from error
    if not isinstance(guess, str):
        raise InputError(f"{where} gave {quoted(repr(guess))}. Return one word, as text.")
    try:
        guess = legal_word(position, guess)
    except InputError as error:
        raise InputError(f"{where} made an illegal guess. {error}", code=error.code) from None
    return [] if guess in options.avoid else [guess]


STRATEGIES = {
    OPTIMAL: Strategy(by_entropy, "search", weighs_boards=True, weighs_every_guess=True),
    "entropy": Strategy(by_entropy, weighs_boards=True, weighs_every_guess=True),
    "minimax": Strategy(by_largest_group, weighs_every_guess=True),
    "frequency": Strategy(by_frequency),
    "first": Strategy(likeliest),
    "random": Strategy(at_random, is_random=True),
    "human": Strategy(as_a_person_would, is_random=True, is_trusted=False),
}


def strategy_of(options: SolverOptions) -> Strategy:
    if callable(options.strategy):
        rank = partial(_by_own_function, options.strategy)
        return Strategy(rank, "own strategy", is_trusted=False)
    return STRATEGIES[options.strategy]
