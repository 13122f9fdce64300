"""How each of many guesses would split a position's candidates."""

from collections.abc import Collection, Sequence

import numpy as np

from wordsieve.engine import arrays
from wordsieve.engine.interface import Array
from wordsieve.game.game import allowing
from wordsieve.game.position import Position


class Splits:
    """Columns of measures, with a row for each of the `only` guesses, or else each legal one.

    With a `sample`, no more than that many candidates stand for them all.
    """

    def __init__(
        self,
        position: Position,
        only: Sequence[str] = (),
        avoid: Collection[str] = (),
        sample: int | None = None,
        weighted: bool = True,
    ) -> None:
        game = self._game = allowing(position.game, only)
        self._guesses = (
            arrays.numbered(game, only) if only else arrays.legal_guesses(position, avoid)
        )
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
