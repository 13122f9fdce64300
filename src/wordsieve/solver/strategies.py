"""This module defines the strategies that the `strategy` option names, which look one guess ahead.

The optimal strategy is the solvers' own search. Its ranking here is only its fallback.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wordsieve import engine
from wordsieve.errors import InputError, describe_user_exception, quoted
from wordsieve.game.game import Position
from wordsieve.game.referee import legal_word
from wordsieve.game.spelling import without_final_forms
from wordsieve.solver.claim import Source
from wordsieve.solver.human import rank_like_a_person
from wordsieve.solver.options import OPTIMAL, OwnStrategy, SolverOptions

MOST_PAIRS = 60_000_000
"""Past this many pairs of a guess and a candidate, guesses are first screened on a sample."""
_MAX_QUICK_PAIRS = 2_000_000
"""A quick, provisional ranking screens guesses on a sample past this many guess-candidate pairs."""

_FINALISTS = 500
"""After screening on a sample, at most this many guesses are scored against every candidate."""

_MAX_SCREENED_GUESSES = 100_000
"""A list of guesses is thinned to at most this many before it is screened on a sample.

With more guesses, the sample of candidates would be too small to tell much.
"""


@dataclass(frozen=True)
class Strategy:
    """A strategy is a way to choose guesses on a board that has a candidate."""

    rank: Callable[[Position, SolverOptions, int], list[str]]
    """This function returns up to a given number of guesses, best first, less any to avoid."""
    source: Source = "heuristic"
    is_random: bool = False
    """Whether the strategy's choices are random, and so repeat only with a seed."""
    plays_all_boards: bool = False
    """Whether the strategy plays for all boards at once, not just the one with fewest words."""
    weighs_every_guess: bool = False
    """Whether the strategy needs the reply of each candidate to each allowed guess."""
    is_trusted: bool = True
    """Whether the solver may predict this strategy's play, such as guessing the last word left.

    This is false for the model of people and for a user's own function.
    """

    @property
    def searches(self) -> bool:
        """Return whether this is the optimal strategy, the only one that runs a search."""
        return self.source == "search"


def likeliest(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return the `count` likeliest candidates that the options do not avoid."""
    first = position.words_left[: count + len(options.avoid)]
    return [word for word in first if word not in options.avoid][:count]


def is_likeliest_best(position: Position, options: SolverOptions) -> bool:
    """Return whether no guess can beat the likeliest word, as with one turn or two words left."""
    few = len(position.words_left) <= 2 and bool(likeliest(position, options, 1))
    return few or position.turns_left <= 1


def at_random(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return up to `count` random candidates that the options do not avoid."""
    words = likeliest(position, options, len(position.words_left))
    return options.random_generator(position).sample(words, min(count, len(words)))


def by_frequency(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return the `count` candidates whose untried letters occur in the most other candidates."""
    tried = {letter for clue in position.clues for letter in without_final_forms(clue.word)}
    untried = {word: {*without_final_forms(word)} - tried for word in position.words_left}
    letter_counts = Counter(letter for letters in untried.values() for letter in letters)
    words = likeliest(position, options, len(untried))
    words.sort(key=lambda word: -sum(letter_counts[letter] - 1 for letter in untried[word]))
    return words[:count]


def by_entropy(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return the `count` guesses whose colours are expected to give the most information."""
    return _rank_by_splits(position, options, count, minimax=False)


def by_entropy_quickly(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return the `count` most informative guesses, judged quickly on a sample of the candidates."""
    return _rank_by_splits(position, options, count, minimax=False, max_pairs=_MAX_QUICK_PAIRS)


def by_largest_group(position: Position, options: SolverOptions, count: int) -> list[str]:
    """Return the `count` guesses that leave the fewest candidates in the worst case (minimax)."""
    return _rank_by_splits(position, options, count, minimax=True)


def _rank_by_splits(
    position: Position,
    options: SolverOptions,
    count: int,
    minimax: bool,
    max_pairs: int = MOST_PAIRS,
) -> list[str]:
    """Return the `count` legal guesses that split the candidates best, by entropy or by minimax.

    Ties go to the likelier answer. Past `max_pairs` pairs of a guess and a candidate, guesses are
    first screened on a sample.
    """
    if is_likeliest_best(position, options):
        return likeliest(position, options, count)

    def best(
        count: int, only: Sequence[str] = (), sample: int | None = None, stride: int = 1
    ) -> list[str]:
        splits = engine.Splits(position, only, options.avoid, sample, not minimax, stride)
        merit = -splits.largest if minimax else splits.entropy.round(9)
        if not (minimax or position.is_equally_likely):
            merit += splits.chance  # entropy alone would never play a nearly certain answer
        rows = splits.best(count, merit, splits.chance, splits.groups)
        return [word for word, row in rows.items() if splits.groups[row] > 1]

    word_count = len(position.words_left)
    guess_count = len(position.game.guesses)
    if word_count * guess_count <= max_pairs:
        return best(count)
    finalist_count = max(count, min(_FINALISTS, max_pairs // 4 // word_count))
    stride = 1 + guess_count // _MAX_SCREENED_GUESSES
    sample = max(1, max_pairs // 2 // guess_count) * stride
    finalists = best(finalist_count, sample=sample, stride=stride)
    return best(count, only=finalists)


def _ask_own_strategy(
    function: OwnStrategy, position: Position, options: SolverOptions, count: int
) -> list[str]:
    """Return a list with the guess of the user's function, or an empty list if it is avoided.

    The function may be slow or random, so it is called only once. `InputError` is raised if it
    fails, or returns anything but a legal guess.
    """
    rows = " ".join(map(str, position.clues))
    when = f"after {rows}" if rows else "at the start"
    where = f"Your strategy, {when},"
    try:
        guess = function(position)
    except (Exception, SystemExit) as error:
        raise InputError(f"{where} raised {describe_user_exception(error)}. Mend it.") from error
    if not isinstance(guess, str):
        raise InputError(f"{where} gave {quoted(repr(guess))}. Return one word, as text.")
    try:
        guess = legal_word(position, guess)
    except InputError as error:
        raise InputError(f"{where} made an illegal guess. {error}", code=error.code) from None
    return [] if guess in options.avoid else [guess]


STRATEGIES = {
    OPTIMAL: Strategy(by_entropy, "search", plays_all_boards=True, weighs_every_guess=True),
    "entropy": Strategy(by_entropy, plays_all_boards=True, weighs_every_guess=True),
    "minimax": Strategy(by_largest_group, weighs_every_guess=True),
    "frequency": Strategy(by_frequency),
    "first": Strategy(likeliest),
    "random": Strategy(at_random, is_random=True),
    "human": Strategy(rank_like_a_person, is_random=True, is_trusted=False),
}
"""This table maps each name that the `strategy` option accepts to its built-in strategy."""


def strategy_of(options: SolverOptions) -> Strategy:
    """Return the strategy that the options name, or one that wraps the user's own function."""
    if callable(options.strategy):
        rank = partial(_ask_own_strategy, options.strategy)
        return Strategy(rank, "own strategy", is_trusted=False)
    return STRATEGIES[options.strategy]
