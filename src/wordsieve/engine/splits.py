"""This module measures how each of many guesses would split a position's candidates."""

from collections.abc import Collection, Sequence
from functools import reduce

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.interface import Array
from wordsieve.game.colours import GREEN, GREY, YELLOW, Colours
from wordsieve.game.game import Game, Position

_LIE_BINS = 1021
"""Under lies, the rows of colours are counted in at most this many bins.

With more than six tiles some rows share a bin, which changes the entropy very little.
"""


class Splits:
    """This class measures how guesses split the candidates, as arrays with a row for each guess.

    The guesses are those in `only`, or else every legal one. With a `sample`, no more than that
    many candidates stand for them all. With a `stride` of n, only every nth guess is measured. The
    replies are the true ones, except that `through_lies` makes `entropy` what is learnt when one
    tile is false.
    """

    def __init__(
        self,
        position: Position,
        only: Sequence[str] = (),
        avoid: Collection[str] = (),
        sample: int | None = None,
        weighted: bool = True,
        stride: int = 1,
        through_lies: bool = False,
    ) -> None:
        game = self._game = position.game.with_extra_guesses(only)
        self._guesses = (
            arrays.word_numbers(game, only) if only else arrays.legal_guesses(position, avoid)
        )[::stride].copy()
        words, weights = arrays.candidates(position)
        self.chance = arrays.chances(game, words, weights)[self._guesses]
        """This is the probability that each guess is itself the answer."""
        sampled, sampled_weights = arrays.sample(
            words, weights if weighted else np.ones_like(weights), sample
        )
        measured = arrays.survey(game, sampled, sampled_weights, self._guesses)
        self.entropy, self.largest, self.groups, leaders, _ = measured
        if through_lies:
            self.entropy = _information_through_lies(game, sampled, sampled_weights, self._guesses)
        self.next_win_chance: Array = leaders / sampled_weights.sum()
        """This is the probability that, after each guess, the answer is the likeliest word left."""

    def best(self, count: int, merit: Array, *ties: Array) -> dict[str, int]:
        """Return the `count` guesses of highest `merit`, best first, each with its row number.

        The arrays in `ties` settle ties, in the order given.
        """
        cut = np.partition(merit, -count)[-count] if count < len(merit) else -np.inf
        top = np.flatnonzero(merit >= cut)
        rows = top[np.lexsort([-column[top] for column in (*ties[::-1], merit)])[:count]]
        return {self._game.guesses[self._guesses[row]]: row for row in rows.tolist()}


def _information_through_lies(game: Game, words: Array, weights: Array, guesses: Array) -> Array:
    """Return each guess's expected information in bits, when one tile of its reply is false.

    That is the entropy of the row that is shown, less the entropy of the choice of lie.
    """
    places = arrays.code_points(game)
    bins = min(3**game.length, _LIE_BINS)
    shades = arrays.tile_colours(places[:, guesses, None], places[:, None, words]).astype(np.int32)
    true = np.tensordot(3 ** np.arange(game.length, dtype=np.int32), shades, 1)
    chances = (guesses[:, None] != words) * (weights / weights.sum())  # a win is not lied about
    starts = bins * np.arange(len(guesses))[:, None]
    shown = np.zeros(len(guesses) * bins)
    for place, shade in enumerate(shades):
        for false in ((shade + 1) % 3, (shade + 2) % 3):
            rows = starts + (true + (false - shade) * 3**place) % bins
            shown += np.bincount(rows.ravel(), chances.ravel(), len(shown))
    lies = 2 * game.length
    missed = chances.sum(axis=1)
    outcomes = np.column_stack([shown.reshape(-1, bins) / lies, 1 - missed])
    entropy = -(outcomes * np.log2(np.maximum(outcomes, 1e-300))).sum(axis=1)
    information: Array = entropy - missed * np.log2(lies)
    return information


def weighed_groups(position: Position, guess: str) -> dict[Colours, list[int]]:
    """Return the candidates' weights, grouped by the colours that each would give to the guess.

    This is the NumPy version, for long lists, of the function of the same name in
    `solver/estimates.py`.
    """
    words, weights = arrays.candidates(position)
    shades = arrays.tile_colours(
        arrays.code_points_of(guess), arrays.code_points(position.game)[:, words]
    )
    codes = 3 ** np.arange(len(guess), dtype=np.int32) @ shades
    order = np.argsort(codes, kind="stable")
    starts = np.flatnonzero(np.diff(codes[order], prepend=-1))
    firsts = order[starts]
    ends = np.append(starts[1:], len(order))
    ordered = weights[order].tolist()
    colours = np.array([GREY, YELLOW, GREEN])[shades.T[firsts]].view(f"U{len(guess)}").ravel()
    in_order_met = np.argsort(firsts)
    columns = (column[in_order_met].tolist() for column in (colours, starts, ends))
    return {name: ordered[start:end] for name, start, end in zip(*columns, strict=True)}


def separators(
    position: Position, pairs: Sequence[tuple[str, str]], budget: Budget
) -> dict[int, str]:
    """Return legal guesses, each keyed by a bit set of the pairs of words that it tells apart.

    A guess is left out if another tells apart every pair that it does. The guesses that tell most
    pairs apart come first.
    """
    game = position.game
    guesses = arrays.legal_guesses(position)
    columns = arrays.code_points(game)[:, guesses].copy()
    rows = {}
    for word in {word for pair in pairs for word in pair}:
        shades = arrays.tile_colours(columns, arrays.code_points_of(word))
        rows[word] = reduce(
            lambda code, shade: code * 3 + shade, shades, np.zeros(len(guesses), np.int32)
        )
    differ = np.zeros((-(-len(pairs) // 64) * 64, len(guesses)), bool)
    for index, (one, other) in enumerate(pairs):
        differ[index] = rows[one] != rows[other]
    masks = np.packbits(differ, axis=0, bitorder="little").T.copy().view(np.uint64)
    left = np.argsort(-differ.sum(axis=0), kind="stable")
    budget.spend(len(guesses) * (3 * len(rows) + len(pairs) // 4))
    found = {}
    masks = masks[left]
    while len(left) and not budget.spent:
        found[int.from_bytes(masks[0].tobytes(), "little")] = game.guesses[guesses[left[0]]]
        budget.spend(2000 + 2 * masks.size)
        is_undominated = (masks & ~masks[0]).any(axis=1)
        left = left[is_undominated]
        masks = masks[is_undominated]
    return found
