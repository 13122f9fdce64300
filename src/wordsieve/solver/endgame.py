"""This module searches several boards to the end of the game, taking their answers as independent.

A board is a set of words, held as the bits of an integer. A cost is a weighted sum over every
combination of answers. Each combination costs the guesses that it takes, plus `loss_penalty` if it
is lost. A probe is a guess that cannot win any board, and is played only for information.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, reduce
from itertools import combinations, product
from operator import or_
from typing import NamedTuple, TypeAlias

from wordsieve import engine
from wordsieve.engine import EVERY, Budget
from wordsieve.game.boards import Boards
from wordsieve.game.scoring import colours_for
from wordsieve.solver.claim import GuessScore

State: TypeAlias = tuple[int, ...]
"""A state is the unsolved boards in sorted order, each held as a bit set of its candidates."""

Memo: TypeAlias = dict[tuple[State, int, int], tuple[int, bool]]
"""A memo maps a state, turns left and breadth to a cost, and whether that cost is exact."""

_WORK_PER_OUTCOME = 700
"""Examining one outcome of a guess counts as this many of the engine's work units."""

_WORK_PER_PROBE = 30
"""Examining one guess that cannot win a board counts as this many of the engine's work units."""

_WORK_PER_COMPARISON = 5
"""Comparing two guesses that cannot win a board counts as this many of the engine's work units."""

_MAX_SMALL_COMBINATIONS = 100
"""A small endgame, which ignores the time limit, has at most this many combinations of answers."""

_MAX_SMALL_WORDS = 16
"""A small endgame, which ignores the time limit, has at most this many uncertain candidates."""

_MAX_COMBINATIONS = 20_000
"""An endgame with more combinations of answers than this is too large even for a beam search."""

MAX_ENDGAME_WORDS = 80
"""An endgame with more uncertain candidates than this is too large even for a beam search."""

_BEAM_SEARCHES = ((1, 1), (8, 2), (30, 6))
"""Each pair is the width and breadth of a beam search that runs before the exact search.

The width is the number of first guesses tried. The breadth is the number of candidates, and also of
other guesses, tried in each later position.
"""


WIDEST_BEAM = max(width for width, _ in _BEAM_SEARCHES)
"""No beam search of an endgame tries more first guesses than this."""


def is_small(sizes: Iterable[int]) -> bool:
    """Return whether an endgame is small enough to be searched to the end whatever the time limit.

    `sizes` has the number of candidates on each unsolved board.
    """
    return _is_within_limits(sizes, _MAX_SMALL_COMBINATIONS, _MAX_SMALL_WORDS)


def can_be_searched(boards: Boards) -> bool:
    """Return whether the boards have few enough candidates for an endgame search to be tried."""
    return _is_within_limits(
        (len(board.words_left) for board in boards), _MAX_COMBINATIONS, MAX_ENDGAME_WORDS
    )


def budget_for(boards: Boards, budget: Budget) -> Budget:
    """Return an unlimited budget for a small endgame of several boards, and otherwise `budget`.

    Guarantees rely on the search of a small endgame always finishing.
    """
    if boards[0].game.boards > 1 and is_small(len(board.words_left) for board in boards):
        return budget.fresh(None)
    return budget


def _is_within_limits(sizes: Iterable[int], max_combinations: int, max_words: int) -> bool:
    """Return whether boards with these numbers of candidates are within both limits.

    A board with only one candidate counts towards neither.
    """
    uncertain = [size for size in sizes if size > 1]
    return math.prod(uncertain) <= max_combinations and sum(uncertain) <= max_words


class EndgameResult(NamedTuple):
    """An `EndgameResult` holds the best guesses that a search of several boards found."""

    scores: list[GuessScore]
    is_complete: bool
    """Whether the exact search finished, so that no guess is better than the first."""
    weight: int
    """This is the total weight of all the combinations of answers."""
    lost: int
    """This is the weight of the combinations of answers that the best guess's plan loses."""
    leaves_only_small_endgames: bool
    """Whether every later search will be complete, whatever the time limit."""


def search_endgame(
    boards: Boards,
    promising: Sequence[str],
    avoid: Collection[str],
    count: int,
    budget: Budget,
    memo: Memo,
) -> EndgameResult | None:
    """Return the best `count` guesses for several boards, or None if no search can finish.

    Beam searches start from the `promising` guesses, and an exact search follows.
    """
    sizes = [len(board.words_left) for board in boards]
    if not can_be_searched(boards):
        return None
    search = EndgameSearch(boards, budget, memo)
    costs: dict[str, int] = {}
    is_complete = False
    with suppress(OutOfTimeError):
        if not is_small(sizes):
            for width, breadth in _BEAM_SEARCHES:
                costs = search.rank_guesses(promising[:width], avoid, breadth, count)
        costs = search.rank_guesses(list(costs) or promising[:count], avoid, EVERY, count)
        is_complete = True
    if not costs:
        return None
    weight = search.state_weight(search.start)
    scores = []
    for guess, cost in costs.items():
        lost, guesses = divmod(cost, search.loss_penalty)
        scores.append(GuessScore(guess, guesses / weight, (weight - lost) / weight))
    best = scores[0].guess
    stays_small = all(
        is_small(map(int.bit_count, state)) for state, _ in search.outcomes(search.start, best)
    )
    lost = costs[best] // search.loss_penalty
    return EndgameResult(
        scores=scores,
        is_complete=is_complete,
        weight=weight,
        lost=lost,
        leaves_only_small_endgames=stays_small,
    )


class OutOfTimeError(Exception):
    """This error ends an endgame search whose budget is spent."""


class EndgameSearch:
    """This class runs a branch-and-bound search for the best guesses on several boards."""

    def __init__(self, boards: Boards, budget: Budget, memo: Memo) -> None:
        self.boards = boards
        self.budget = budget
        self.memo = memo
        # A word has the same weight on every board. The boards share a game, and a board that has
        # fallen back on unlisted words has no word in common with one that has not.
        weights = {
            word: weight
            for board in boards
            for word, weight in zip(board.words_left, board.weights_left, strict=True)
        }
        self.words = sorted(weights, key=lambda word: -weights[word])
        self.bits = {word: 1 << index for index, word in enumerate(self.words)}
        self.weights = [weights[word] for word in self.words]
        self.start = tuple(
            sorted(sum(map(self.bits.__getitem__, board.words_left)) for board in boards)
        )
        self.word_indexes = cache(self._word_indexes)
        self.weight = cache(self._weight)
        self.split_board = cache(self._split_board)
        self.loss_penalty = self.state_weight(self.start) * (boards[0].turns_left + 2)
        self.breadth = EVERY
        self._probes: dict[int, str] | None = None
        self._pairs = [
            *dict.fromkeys(
                pair for board in self.start for pair in combinations(self.word_indexes(board), 2)
            )
        ]
        self.pairs_in = cache(self._pairs_in)

    def rank_guesses(
        self, promising: Sequence[str], avoid: Collection[str], breadth: int, count: int
    ) -> dict[str, int]:
        """Return the costs of the best `count` guesses, best first, or raise `OutOfTimeError`.

        A beam search compares only the `promising` guesses. If `breadth` is `EVERY`, all guesses
        that are not in `avoid` are compared.
        """
        self.breadth = breadth
        turns = self.boards[0].turns_left
        # Runners-up are costed last, so that a tie goes the same way however many are wanted.
        leaders = promising[:1] if breadth == EVERY else promising
        costs = {
            guess: self._cost_of_guess(self.start, turns, guess, math.inf) for guess in leaders
        }
        known_answers = {self._only_word(board) for board in self.start if board.bit_count() == 1}
        if breadth == EVERY and known_answers.isdisjoint(promising):
            for guess, bound in self._guesses_with_bounds(self.start, turns):
                least = min(costs.values(), default=math.inf)
                if bound >= least:
                    break
                if guess and guess not in costs and guess not in avoid:
                    cost = self._cost_of_guess(self.start, turns, guess, least)
                    if cost < least:
                        costs[guess] = cost
        for guess in promising:
            if guess not in costs:
                costs[guess] = self._cost_of_guess(self.start, turns, guess, math.inf)
        return {guess: costs[guess] for guess in sorted(costs, key=costs.__getitem__)[:count]}

    def outcomes(self, state: State, guess: str) -> Iterator[tuple[State, int]]:
        """Yield each state that may follow a guess, with the weight of the boards that it wins.

        That weight is the product of their answers' weights, or 1 if no board was won.
        """
        for parts in product(*(self.split_board(guess, board) for board in state)):
            if 0 in parts:
                won = self.weight(self.bits[guess]) ** parts.count(0)
                yield tuple(sorted(filter(None, parts))), won
            else:
                yield tuple(sorted(parts)), 1

    def state_weight(self, state: State) -> int:
        """Return the total weight of all the combinations of answers in a state."""
        return math.prod(map(self.weight, state))

    def _solve(self, state: State, turns: int, limit: float) -> int:
        """Return the least cost of a state.

        A result below `limit` is exact; any other is a lower bound.
        """
        if not (state and turns):
            return self.state_weight(state) * (self.loss_penalty + 1) if state else 0
        cost, is_exact = self.memo.get((state, turns, self.breadth), (0, False))
        if is_exact or cost >= limit:
            return cost
        best = limit
        for guess, bound in self._guesses_with_bounds(state, turns):
            if bound >= best:
                break
            if guess:
                best = min(best, self._cost_of_guess(state, turns, guess, best))
        self.memo[state, turns, self.breadth] = int(best), best < limit
        return int(best)

    def _cost_of_guess(self, state: State, turns: int, guess: str, limit: float) -> int:
        """Return the cost of playing a guess in a state, and playing best afterwards.

        A result below `limit` is exact, and any other is a lower bound.
        """
        outcomes = [
            (rest, won, self._lower_bound(rest, turns - 1))
            for rest, won in self.outcomes(state, guess)
        ]
        self.budget.spend(_WORK_PER_OUTCOME * len(outcomes))
        if self.budget.spent:
            raise OutOfTimeError
        cost = self.state_weight(state) + sum(won * bound for _, won, bound in outcomes)
        for rest, won, bound in outcomes:
            if cost >= limit:
                break
            rest_limit = limit if limit == math.inf else bound - (cost - int(limit)) // won
            cost += won * max(0, self._solve(rest, turns - 1, rest_limit) - bound)
        return cost

    def _lower_bound(self, state: State, turns: int, hit_weight: int | None = None) -> int:
        """Return a lower bound on the cost of a state, with no search.

        Boards with no word in common need a guess each, and one more if the first guess wins none.
        `hit_weight` is the most weight for which the first guess wins a board.
        """
        total_weight = self.state_weight(state)
        seen = 0
        disjoint_boards = 0
        for board in state:
            if not board & seen:
                disjoint_boards += 1
            seen |= board
        if disjoint_boards > turns:
            return total_weight * (self.loss_penalty + turns + 1)
        if hit_weight is None:
            if disjoint_boards < len(state) or not state:
                return total_weight * disjoint_boards
            # `b & -b` is a board's lowest bit, which stands for its likeliest word.
            hit_weight = max(total_weight // self.weight(b) * self.weight(b & -b) for b in state)
        miss_cost = 1 + self.loss_penalty if disjoint_boards == turns else 1
        return total_weight * disjoint_boards + (total_weight - hit_weight) * miss_cost

    def _guesses_with_bounds(self, state: State, turns: int) -> Iterator[tuple[str | None, int]]:
        """Yield the guesses to try in a state, each with a lower bound on its cost, lowest first.

        Guesses that may win a board come first. Then comes None with the bound for all other
        guesses, so that the caller can stop before those are computed.
        """
        known = [board for board in state if board.bit_count() == 1]
        if known:
            # A known answer has to be played some time, and tells most if it is played now.
            yield self._only_word(known[0]), 0
            return
        total_weight = self.state_weight(state)
        hit_weights = {}
        for index in self.word_indexes(reduce(or_, state)):
            hit_weights[self.words[index]] = total_weight - math.prod(
                self.weight(board & ~(1 << index)) for board in state
            )
        candidates = sorted(
            hit_weights, key=lambda word: (-hit_weights[word], -self._count_groups(state, word))
        )
        for word in candidates[: self.breadth]:
            yield word, self._lower_bound(state, turns, hit_weights[word])
        bound = self._lower_bound(state, turns, 0)
        yield None, bound  # most often the search ends here, before any probe is listed
        yield from ((word, bound) for word in self._useful_probes(state))

    def _useful_probes(self, state: State) -> list[str]:
        """Return the guesses worth playing only for information, at most `breadth` of them.

        A guess is left out if another one tells apart every pair of candidates that it does.
        """
        if self._probes is None:
            pairs = [(self.words[one], self.words[other]) for one, other in self._pairs]
            table_budget = self.budget.for_a_table()
            self._probes = engine.separators(self.boards[0], pairs, table_budget)
            if table_budget.spent:
                raise OutOfTimeError
        open_pairs = reduce(or_, map(self.pairs_in, state))
        chosen: list[int] = []
        word_by_pairs = {pairs & open_pairs: word for pairs, word in reversed(self._probes.items())}
        for separated in sorted(word_by_pairs, key=int.bit_count, reverse=True):
            if (
                separated
                and len(chosen) < self.breadth
                and all(separated & ~other for other in chosen)
            ):
                chosen.append(separated)
        self.budget.spend(
            _WORK_PER_PROBE * len(self._probes)
            + _WORK_PER_COMPARISON * len(word_by_pairs) * len(chosen)
        )
        return [word_by_pairs[pairs] for pairs in chosen]

    def _count_groups(self, state: State, guess: str) -> int:
        """Return the total number of groups into which a guess splits all the boards."""
        return sum(len(self.split_board(guess, board)) for board in state)

    def _only_word(self, board: int) -> str:
        """Return the word on a board that has only one candidate."""
        return self.words[board.bit_length() - 1]

    def _word_indexes(self, board: int) -> list[int]:
        """Return the indexes in `self.words` of the candidates on a board."""
        return [index for index in range(board.bit_length()) if board >> index & 1]

    def _weight(self, board: int) -> int:
        """Return the total weight of the candidates on a board."""
        return sum(self.weights[index] for index in self.word_indexes(board))

    def _pairs_in(self, board: int) -> int:
        """Return a bit set that marks each pair of words that are both candidates on a board."""
        return sum((board >> a & board >> b & 1) << n for n, (a, b) in enumerate(self._pairs))

    def _split_board(self, guess: str, board: int) -> tuple[int, ...]:
        """Return the groups, as bit sets, into which a guess splits a board.

        A win is the empty group.
        """
        groups = defaultdict[str, int](int)
        for index in self.word_indexes(board):
            word = self.words[index]
            groups[colours_for(guess, word)] |= (word != guess) << index
        return tuple(groups.values())
