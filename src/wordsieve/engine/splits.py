"""How each of many guesses would split a position's candidates."""

from collections.abc import Collection, Sequence
from functools import reduce

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.budget import Budget
from wordsieve.engine.interface import Array
from wordsieve.game.game import allowing
from wordsieve.game.position import Position
from wordsieve.rules.colours import GREEN, GREY, YELLOW, Colours


class Splits:
    """Columns of measures, with a row for each of the `only` guesses, or else each legal one.

    With a `sample`, no more than that many candidates stand for them all. With a `stride`, only
    one guess in so many is measured.
    """

    def __init__(
        self,
        position: Position,
        only: Sequence[str] = (),
        avoid: Collection[str] = (),
        sample: int | None = None,
        weighted: bool = True,
        stride: int = 1,
    ) -> None:
        game = self._game = allowing(position.game, only)
        self._guesses = (
            arrays.numbered(game, only) if only else arrays.legal_guesses(position, avoid)
        )[::stride].copy()
        words, weights = arrays.candidates(position)
        self.chance = arrays.chances(game, words, weights)[self._guesses]
        """That the guess is the answer."""
        few, shares = arrays.sample(words, weights if weighted else np.ones_like(weights), sample)
        self.entropy, self.largest, self.groups, leaders, _ = arrays.survey(
            arrays.lexicon(game), few, shares, self._guesses
        )
        self.ready: Array = leaders / shares.sum()
        """The chance that the answer is then the likeliest word left."""

    def best(self, count: int, merit: Array, *ties: Array) -> dict[str, int]:
        """The guesses of most merit, best first, with their rows. The other columns settle ties."""
        cut = np.partition(merit, -count)[-count] if count < len(merit) else -np.inf
        top = np.flatnonzero(merit >= cut)
        rows = top[np.lexsort([-column[top] for column in (*ties[::-1], merit)])[:count]]
        return {self._game.guesses[self._guesses[row]]: row for row in rows.tolist()}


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
