"""How each of many guesses would split a position's candidates."""

from collections.abc import Collection, Sequence

import numpy as np

from wordsieve.engine import arrays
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
        self.entropy, self.largest, self.groups, leaders = arrays.survey(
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
    """The candidates' weights by their colours, as `outlook.weighed_groups` gives for a few."""
    words, weights = arrays.candidates(position)
    places, letters = arrays.code_points(position.game)[:, words], np.array([*map(ord, guess)])
    missed = places != letters.astype(np.uint32)[:, None]
    shades, codes = np.empty(places.shape, np.uint8), np.zeros(len(words), np.int32)
    for place, letter in enumerate(guess):
        spare = ((places == ord(letter)) & missed).sum(axis=0, dtype=np.int8)
        claimed = missed[:place][letters[:place] == ord(letter)].sum(axis=0, dtype=np.int8)
        shades[place] = np.where(missed[place], spare > claimed, 2)
        codes = 3 * codes + shades[place]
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
