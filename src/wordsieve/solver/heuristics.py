"""Strategies that look at most one guess ahead. Each ranks up to `count` guesses, best first."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordsieve import engine
from wordsieve.engine import Budget
from wordsieve.game.boards import Boards
from wordsieve.game.game import Position
from wordsieve.game.referee import play_out, replies_for
from wordsieve.game.spelling import letters_of
from wordsieve.solver import plans
from wordsieve.solver.claim import Claim, Outlook, Verdict
from wordsieve.solver.estimates import estimate
from wordsieve.solver.options import Strategy, Thinking

PLAYED_OUT = 150
"""With more candidates than this, a heuristic's outlook is estimated instead of played out."""
MOST_PAIRS = 60_000_000
"""Past this many pairs of a guess and a candidate, guesses are first screened on a sample."""
_PAIRS_IN_HASTE = 2_000_000
_FINALISTS = 500
"""So many are then weighed against every candidate."""
MOST_GUESSES = 100_000
"""A longer list is thinned out for that, since its sample would be too small to tell much."""
_PAIRS_THROUGH_LIES, _WORDS_THROUGH_LIES, _PAIRS_A_GUESS = 100_000, 1000, 50
"""What may be weighed with every lie, in all and of candidates. A guess costs so many at least."""
_BITS_A_WIN = 2.5
"""Under lies, a chance of winning at once is worth this much, beyond what the win would tell.
On seeded games of Fibble it saves about 0.03 guesses against 1."""


def likeliest(position: Position, thinking: Thinking, count: int) -> list[str]:
    first = position.words_left[: count + len(thinking.avoid)]
    return [word for word in first if word not in thinking.avoid][:count]


def is_obvious(position: Position, thinking: Thinking) -> bool:
    """With one turn or two words, nothing beats the likeliest word."""
    few = len(position.words_left) <= 2 and bool(likeliest(position, thinking, 1))
    return few or position.turns_left <= 1


def at_random(position: Position, thinking: Thinking, count: int) -> list[str]:
    words = likeliest(position, thinking, len(position.words_left))
    return thinking.dice(position).sample(words, min(count, len(words)))


def by_frequency(position: Position, thinking: Thinking, count: int) -> list[str]:
    """A word scores a point for each of its untried letters in each other candidate."""
    tried = {letter for clue in position.clues for letter in letters_of(clue.word)}
    untried = {word: {*letters_of(word)} - tried for word in position.words_left}
    holders = Counter(letter for letters in untried.values() for letter in letters)
    words = likeliest(position, thinking, len(untried))
    words.sort(key=lambda word: -sum(holders[letter] - 1 for letter in untried[word]))
    return words[:count]


def by_entropy(position: Position, thinking: Thinking, count: int) -> list[str]:
    if position.game.rule.lies and not is_obvious(position, thinking):
        return _through_lies(position, thinking, count)
    return _by_splits(position, thinking, count, minimax=False)


def _through_lies(position: Position, thinking: Thinking, count: int) -> list[str]:
    """Of the guesses that would tell most by their true colours, those that still tell most."""
    sample = min(len(position.words_left), _WORDS_THROUGH_LIES)
    most = max(count, _PAIRS_THROUGH_LIES // max(sample, _PAIRS_A_GUESS))
    finalists = _by_splits(position, thinking, most, minimax=False)
    finalists += likeliest(position, thinking, _PAIRS_A_GUESS)
    splits = engine.Splits(position, [*dict.fromkeys(finalists)], (), sample, through_lies=True)
    merit = splits.entropy + _BITS_A_WIN * splits.chance
    return list(splits.best(count, merit.round(9), splits.chance)) if finalists else []


def by_entropy_in_haste(position: Position, thinking: Thinking, count: int) -> list[str]:
    return _by_splits(position, thinking, count, minimax=False, most_pairs=_PAIRS_IN_HASTE)


def by_largest_group(position: Position, thinking: Thinking, count: int) -> list[str]:
    return _by_splits(position, thinking, count, minimax=True)


def _by_splits(
    position: Position, thinking: Thinking, count: int, minimax: bool, most_pairs: int = MOST_PAIRS
) -> list[str]:
    """Weighs every legal guess. Ties go to the likelier answer."""
    if is_obvious(position, thinking):
        return likeliest(position, thinking, count)

    def best(
        count: int, only: Sequence[str] = (), sample: int | None = None, stride: int = 1
    ) -> list[str]:
        splits = engine.Splits(position, only, thinking.avoid, sample, not minimax, stride)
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


@dataclass(frozen=True)
class Heuristic(Strategy):
    """The strategy that plays by a ranking. Its plans are made by playing on, so it keeps them."""

    rank: Callable[[Position, Thinking, int], list[str]]
    heeds: tuple[str, ...] = ()
    weighs_boards: bool = False
    weighs_every_guess: bool = False

    def choose(self, position: Position, thinking: Thinking, budget: Budget) -> str | None:
        return next(iter(self.rank(position, thinking, 1)), None)

    def judge(self, position: Position, thinking: Thinking, budget: Budget, count: int) -> Verdict:
        opener = thinking.due_opener(position)
        guesses = [opener] if opener else self.rank(position, thinking, count)
        verdicts = [self.played_on(position, guess, thinking) for guess in guesses]
        claim = verdicts[0].claim if verdicts else Claim()
        return Verdict([verdict.best for verdict in verdicts], replace(claim, source="heuristic"))

    def played_on(self, position: Position, guess: str, thinking: Thinking) -> Verdict:
        """Where a guess leads if the strategy plays on from it."""
        words, turns = position.words_left, position.turns_left
        later = replace(thinking, avoid=frozenset())
        is_unseeded = "seed" in self.heeds and thinking.seed is None

        def choose(end: Position) -> str:
            choice = later.due_opener(end) or self.rank(end, later, 1)[0]
            if not later.objects_to(end, choice):
                return choice
            return next(
                iter(self.rank(end, later.avoiding(end.game.spelling.offensive), 1)), choice
            )

        if position.game.adversary:
            return _against_the_adversary(position, guess, choose, repeats=not is_unseeded)
        if turns <= 1:
            return last_guess(position, guess)
        if position.game.rule.lies and (len(words) > 2 or guess not in words):
            return Verdict([estimate(position, guess)])
        # Unseeded play never repeats, so its plan means something only if any order of words wins.
        if len(words) > PLAYED_OUT or (is_unseeded and len({*words, guess}) > turns):
            return Verdict([estimate(position, guess)])
        stem = plans.Stem(position).open_with(guess)
        return plans.verdict_on(position, stem.follow(lambda ends: [choose(end) for end in ends]))


def last_guess(position: Position, guess: str) -> Verdict:
    """With one turn left, or none, there is nothing to search."""
    words, weights = position.words_left, position.weights_left
    won = weights[words.index(guess)] if position.turns_left and guess in words else 0
    chance = won / sum(weights)
    claim = Claim(weight=sum(weights), lost=sum(weights) - won, kept=True)
    return Verdict([Outlook(guess, position.turns_left + 1 - chance, chance)], claim)


def _against_the_adversary(
    position: Position, guess: str, choose: Callable[[Position], str], repeats: bool
) -> Verdict:
    def guesser(boards: Boards) -> str:
        return guess if boards[0] == position else choose(boards[0])

    (end,) = play_out((position,), guesser, replies_for(position, []))
    won = end.solved and not end.is_target_lost
    expected = len(end.clues) - len(position.clues) if won else position.turns_left + 1
    if not repeats:
        return Verdict([Outlook(guess, expected)])
    return Verdict([Outlook(guess, expected, float(won))], Claim(lost=int(not won), kept=True))


FIRST = Heuristic(likeliest)
