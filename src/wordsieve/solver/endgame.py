"""Several boards, searched to the end. Their answers are taken to be independent.

A board is a set of words, held as the bits of an integer. A cost is summed over every combination
of answers, each counted by its weight: the guesses that it takes, and `loss` more if it is lost.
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
"""The open boards, in order."""
Memo: TypeAlias = dict[tuple[State, int, int], tuple[int, bool]]
"""For a state, its turns and a breadth: a cost, and whether that is exact or a lower bound."""
_STEP, _PROBE, _COMPARISON = 700, 30, 5
"""What an outcome, a probe and a comparison of probes count as, in the engine's units of work."""
_FEW_DEALS, _FEW_WORDS = 100, 16
"""So few combinations of answers, and words, are searched to the end whatever the time limit."""
_MOST_DEALS, MOST_WORDS = 20_000, 80
"""With more, not even a narrow search would finish."""
SCOUTS = ((1, 1), (8, 2), (30, 6))
"""How many first guesses each narrow search tries, and how many of each kind after them."""


def is_small(sizes: Iterable[int]) -> bool:
    """Given the number of words on each open board."""
    return _fits(sizes, _FEW_DEALS, _FEW_WORDS)


def can_be_searched(boards: Boards) -> bool:
    return _fits((len(board.words_left) for board in boards), _MOST_DEALS, MOST_WORDS)


def allowance(boards: Boards, budget: Budget) -> Budget:
    """Return a budget with no limit for a small endgame, since guarantees rest on finishing it."""
    if boards[0].game.boards > 1 and is_small(len(board.words_left) for board in boards):
        return budget.fresh(None)
    return budget


def _fits(sizes: Iterable[int], deals: int, words: int) -> bool:
    doubtful = [size for size in sizes if size > 1]
    return math.prod(doubtful) <= deals and sum(doubtful) <= words


class EndgameResult(NamedTuple):
    """What a search of several boards found."""

    scores: list[GuessScore]
    is_complete: bool
    weight: int
    """The weight of every combination of answers together."""
    lost: int
    """The weight of those that the best guess's plan does not find in time."""
    leaves_only_small_endgames: bool
    """Whether every later search will be complete, whatever the time limit."""


def search_endgame(
    boards: Boards,
    first: Sequence[str],
    avoid: Collection[str],
    count: int,
    budget: Budget,
    memo: Memo,
) -> EndgameResult | None:
    """Scout from the `first` guesses, and then search exactly. None if there is no time for any."""
    sizes = [len(board.words_left) for board in boards]
    if not can_be_searched(boards):
        return None
    search, costs, proved = Endgame(boards, budget, memo), dict[str, int](), False
    with suppress(OutOfTimeError):
        if not is_small(sizes):
            for width, breadth in SCOUTS:
                costs = search.ranked(first[:width], avoid, breadth, count)
        costs, proved = search.ranked(list(costs) or first[:count], avoid, EVERY, count), True
    if not costs:
        return None
    weight, scores = search.total(search.start), []
    for guess, cost in costs.items():
        lost, guesses = divmod(cost, search.loss)
        scores.append(GuessScore(guess, guesses / weight, (weight - lost) / weight))
    best = scores[0].guess
    stays_small = all(
        is_small(map(int.bit_count, state)) for state, _ in search.outcomes(search.start, best)
    )
    lost = costs[best] // search.loss
    return EndgameResult(scores, proved, weight, lost, stays_small)


class OutOfTimeError(Exception):
    pass


class Endgame:
    def __init__(self, boards: Boards, budget: Budget, memo: Memo) -> None:
        self.boards, self.budget, self.known = boards, budget, memo
        # Boards share a game, and no word is on both a listed board and one that is off the list.
        weights = {w: n for b in boards for w, n in zip(b.words_left, b.weights_left, strict=True)}
        self.words = sorted(weights, key=lambda word: -weights[word])
        self.bits = {word: 1 << place for place, word in enumerate(self.words)}
        self.weights = [weights[word] for word in self.words]
        self.start = tuple(sorted(sum(map(self.bits.__getitem__, b.words_left)) for b in boards))
        self.members = cache(self._members)
        self.weight = cache(self._weight)
        self.parts = cache(self._parts)
        self.loss = self.total(self.start) * (boards[0].turns_left + 2)
        self.breadth = EVERY
        self._probes: dict[int, str] | None = None
        self._pairs = [
            *dict.fromkeys(p for b in self.start for p in combinations(self.members(b), 2))
        ]
        self.pairs_in = cache(self._pairs_in)

    def ranked(
        self, first: Sequence[str], avoid: Collection[str], breadth: int, count: int
    ) -> dict[str, int]:
        """The best of the `first` guesses and, at EVERY breadth, of all. Raises OutOfTimeError."""
        self.breadth = breadth
        turns = self.boards[0].turns_left
        # Runners-up are costed last, so that a tie goes the same way however many are wanted.
        leaders = first[:1] if breadth == EVERY else first
        costs = {guess: self._after(self.start, turns, guess, math.inf) for guess in leaders}
        known = {self._word(board) for board in self.start if board.bit_count() == 1}
        if breadth == EVERY and known.isdisjoint(first):
            for guess, floor in self._moves(self.start, turns):
                least = min(costs.values(), default=math.inf)
                if floor >= least:
                    break
                if guess and guess not in costs and guess not in avoid:
                    cost = self._after(self.start, turns, guess, least)
                    if cost < least:
                        costs[guess] = cost
        for guess in first:
            if guess not in costs:
                costs[guess] = self._after(self.start, turns, guess, math.inf)
        return {guess: costs[guess] for guess in sorted(costs, key=costs.__getitem__)[:count]}

    def outcomes(self, state: State, guess: str) -> Iterator[tuple[State, int]]:
        """Each state that may follow, and the weight of the boards that were won on the way."""
        for parts in product(*(self.parts(guess, board) for board in state)):
            if 0 in parts:
                won = self.weight(self.bits[guess]) ** parts.count(0)
                yield tuple(sorted(filter(None, parts))), won
            else:
                yield tuple(sorted(parts)), 1

    def total(self, state: State) -> int:
        return math.prod(map(self.weight, state))

    def _solve(self, state: State, turns: int, limit: float) -> int:
        """Exact if below `limit`, and otherwise a lower bound."""
        if not (state and turns):
            return self.total(state) * (self.loss + 1) if state else 0
        cost, is_exact = self.known.get((state, turns, self.breadth), (0, False))
        if is_exact or cost >= limit:
            return cost
        best = limit
        for guess, floor in self._moves(state, turns):
            if floor >= best:
                break
            if guess:
                best = min(best, self._after(state, turns, guess, best))
        self.known[state, turns, self.breadth] = int(best), best < limit
        return int(best)

    def _after(self, state: State, turns: int, guess: str, limit: float) -> int:
        outcomes = [(s, won, self._floor(s, turns - 1)) for s, won in self.outcomes(state, guess)]
        self.budget.spend(_STEP * len(outcomes))
        if self.budget.spent:
            raise OutOfTimeError
        cost = self.total(state) + sum(won * floor for _, won, floor in outcomes)
        for rest, won, floor in outcomes:
            if cost >= limit:
                break
            allowed = limit if limit == math.inf else floor - (cost - int(limit)) // won
            cost += won * max(0, self._solve(rest, turns - 1, allowed) - floor)
        return cost

    def _floor(self, state: State, turns: int, hit: int | None = None) -> int:
        """Boards with no word in common need a guess each, and one more if the first wins none.

        `hit` is the most weight for which the first guess wins a board.
        """
        total, seen, apart = self.total(state), 0, 0
        for board in state:
            apart, seen = apart + (not board & seen), seen | board
        if apart > turns:
            return total * (self.loss + turns + 1)
        if hit is None:
            if apart < len(state) or not state:
                return total * apart
            hit = max(total // self.weight(b) * self.weight(b & -b) for b in state)
        miss = 1 + self.loss if apart == turns else 1
        return total * apart + (total - hit) * miss

    def _moves(self, state: State, turns: int) -> Iterator[tuple[str | None, int]]:
        """Guesses, with floors that never fall: those that may win a board, and then the rest."""
        if known := [board for board in state if board.bit_count() == 1]:
            # It has to be played some time, and the sooner it is, the more it tells.
            yield self._word(known[0]), 0
            return
        total, hits = self.total(state), {}
        for place in self.members(reduce(or_, state)):
            hits[self.words[place]] = total - math.prod(
                self.weight(b & ~(1 << place)) for b in state
            )
        for word in sorted(hits, key=lambda word: (-hits[word], -self._groups(state, word)))[
            : self.breadth
        ]:
            yield word, self._floor(state, turns, hits[word])
        floor = self._floor(state, turns, 0)
        yield None, floor  # most often the search ends here, before any probe is listed
        yield from ((word, floor) for word in self._probes_for(state))

    def _probes_for(self, state: State) -> list[str]:
        """The other guesses, less any that tells apart only some of the pairs that another does."""
        if self._probes is None:
            pairs = [(self.words[one], self.words[other]) for one, other in self._pairs]
            making = self.budget.for_a_table()
            self._probes = engine.separators(self.boards[0], pairs, making)
            if making.spent:
                raise OutOfTimeError
        wanted, kept = reduce(or_, map(self.pairs_in, state)), list[int]()
        apart = {pairs & wanted: word for pairs, word in reversed(self._probes.items())}
        for told in sorted(apart, key=int.bit_count, reverse=True):
            if told and len(kept) < self.breadth and all(told & ~other for other in kept):
                kept.append(told)
        self.budget.spend(_PROBE * len(self._probes) + _COMPARISON * len(apart) * len(kept))
        return [apart[pairs] for pairs in kept]

    def _groups(self, state: State, guess: str) -> int:
        return sum(len(self.parts(guess, board)) for board in state)

    def _word(self, board: int) -> str:
        return self.words[board.bit_length() - 1]

    def _members(self, board: int) -> list[int]:
        return [place for place in range(board.bit_length()) if board >> place & 1]

    def _weight(self, board: int) -> int:
        return sum(self.weights[place] for place in self.members(board))

    def _pairs_in(self, board: int) -> int:
        return sum((board >> a & board >> b & 1) << n for n, (a, b) in enumerate(self._pairs))

    def _parts(self, guess: str, board: int) -> tuple[int, ...]:
        """The groups that a guess makes of a board. A win is the empty one."""
        groups = defaultdict[str, int](int)
        for place in self.members(board):
            word = self.words[place]
            groups[colours_for(guess, word)] |= (word != guess) << place
        return tuple(groups.values())
