"""How each of many guesses would split a position's candidates."""

from collections.abc import Collection, Sequence
from functools import reduce

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.interface import Array
from wordsieve.game.colours import GREEN, GREY, YELLOW, Colours
from wordsieve.game.game import Game, Position

_LIE_BINS = 1021
"""Rows are counted in this many bins at most. Past six tiles some share one, which blurs little."""


class Splits:
    """Columns of measures, with a row for each of the `only` guesses, or else each legal one.

    With a `sample`, no more than that many candidates stand for them all. With a `stride`, only
    one guess in so many is measured. The replies are the true ones, except that `through_lies`
    makes `entropy` what is learnt when one tile is false.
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
            arrays.numbered(game, only) if only else arrays.legal_guesses(position, avoid)
        )[::stride].copy()
        words, weights = arrays.candidates(position)
        self.chance = arrays.chances(game, words, weights)[self._guesses]
        """That the guess is the answer."""
        few, shares = arrays.sample(words, weights if weighted else np.ones_like(weights), sample)
        measured = arrays.survey(game, few, shares, self._guesses)
        self.entropy, self.largest, self.groups, leaders, _ = measured
        if through_lies:
            self.entropy = _information_through_lies(game, few, shares, self._guesses)
        self.ready: Array = leaders / shares.sum()
        """The chance that the answer is then the likeliest word left."""

    def best(self, count: int, merit: Array, *ties: Array) -> dict[str, int]:
        """The guesses of most merit, best first, with their rows. The other columns settle ties."""
        cut = np.partition(merit, -count)[-count] if count < len(merit) else -np.inf
        top = np.flatnonzero(merit >= cut)
        rows = top[np.lexsort([-column[top] for column in (*ties[::-1], merit)])[:count]]
        return {self._game.guesses[self._guesses[row]]: row for row in rows.tolist()}


def _information_through_lies(game: Game, words: Array, weights: Array, guesses: Array) -> Array:
    """In bits, for each guess: the entropy of the row that is shown, less that of its lie."""
    places, bins = arrays.code_points(game), min(3**game.length, _LIE_BINS)
    shades = arrays.shades(places[:, guesses, None], places[:, None, words]).astype(np.int32)
    true = np.tensordot(3 ** np.arange(game.length, dtype=np.int32), shades, 1)
    chances = (guesses[:, None] != words) * (weights / weights.sum())  # a win is not lied about
    starts, shown = bins * np.arange(len(guesses))[:, None], np.zeros(len(guesses) * bins)
    for place, shade in enumerate(shades):
        for false in ((shade + 1) % 3, (shade + 2) % 3):
            rows = starts + (true + (false - shade) * 3**place) % bins
            shown += np.bincount(rows.ravel(), chances.ravel(), len(shown))
    lies, missed = 2 * game.length, chances.sum(axis=1)
    outcomes = np.column_stack([shown.reshape(-1, bins) / lies, 1 - missed])
    entropy = -(outcomes * np.log2(np.maximum(outcomes, 1e-300))).sum(axis=1)
    information: Array = entropy - missed * np.log2(lies)
    return information


def weighed_groups(position: Position, guess: str) -> dict[Colours, list[int]]:
    """The candidates' weights by their colours, as `estimates.weighed_groups` gives for a few."""
    words, weights = arrays.candidates(position)
    shades = arrays.shades(arrays.spelt(guess), arrays.code_points(position.game)[:, words])
    codes = 3 ** np.arange(len(guess), dtype=np.int32) @ shades
    order = np.argsort(codes, kind="stable")
    starts = np.flatnonzero(np.diff(codes[order], prepend=-1))
    firsts, ends, ordered = (
        order[starts],
        np.append(starts[1:], len(order)),
        weights[order].tolist(),
    )
    colours = np.array([GREY, YELLOW, GREEN])[shades.T[firsts]].view(f"U{len(guess)}").ravel()
    as_met = np.argsort(firsts)
    columns = (column[as_met].tolist() for column in (colours, starts, ends))
    return {name: ordered[start:end] for name, start, end in zip(*columns, strict=True)}


def separators(
    position: Position, pairs: Sequence[tuple[str, str]], budget: Budget
) -> dict[int, str]:
    """Legal guesses by the pairs of words that they tell apart, a bit for each pair.

    A guess is left out if another tells apart all that it does. The sharpest come first.
    """
    game, guesses = position.game, arrays.legal_guesses(position)
    columns, rows = arrays.code_points(game)[:, guesses].copy(), {}
    for word in {word for pair in pairs for word in pair}:
        shades = arrays.shades(columns, arrays.spelt(word))
        rows[word] = reduce(
            lambda code, shade: code * 3 + shade, shades, np.zeros(len(guesses), np.int32)
        )
    differ = np.zeros((-(-len(pairs) // 64) * 64, len(guesses)), bool)
    for index, (one, other) in enumerate(pairs):
        differ[index] = rows[one] != rows[other]
    masks = np.packbits(differ, axis=0, bitorder="little").T.copy().view(np.uint64)
    left = np.argsort(-differ.sum(axis=0), kind="stable")
    budget.spend(len(guesses) * (3 * len(rows) + len(pairs) // 4))
    found, masks = {}, masks[left]
    while len(left) and not budget.spent:
        found[int.from_bytes(masks[0].tobytes(), "little")] = game.guesses[guesses[left[0]]]
        budget.spend(2000 + 2 * masks.size)
        sharper = (masks & ~masks[0]).any(axis=1)
        left, masks = left[sharper], masks[sharper]
    return found
