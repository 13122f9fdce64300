"""A game in progress: the clues so far, and the words they leave."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING

from wordsieve import _notebook, limits
from wordsieve.errors import LimitError
from wordsieve.rules.clue import Clue, split_clue
from wordsieve.rules.colours import Colours, is_win
from wordsieve.rules.constraints import Constraints
from wordsieve.rules.modes import demands
from wordsieve.rules.scoring import colours_for
from wordsieve.rules.spelling import counted, listed

if TYPE_CHECKING:
    from wordsieve.game.game import Game


@dataclass(frozen=True, repr=False)
class Position:
    """An immutable point in a game. Get one from `Game.start`, and move on with `after`."""

    game: "Game"
    clues: tuple[Clue, ...] = ()
    hints: Constraints = field(default_factory=Constraints)
    excluded: frozenset[str] = frozenset()

    def after(self, guess: str | Clue, colours: str | None = None) -> "Position":
        """The position after one more row: `after("crane", "..y.g")` or `after("crane=..y.g")`."""
        if len(self.clues) >= limits.CLUES:
            raise LimitError(f"A game may have {limits.CLUES} clues at most. Give fewer.")
        if colours is None:
            guess, colours = split_clue(str(guess))
        return replace(self, clues=(*self.clues, Clue(self.game._word(str(guess)), colours)))

    def given(self, hints: Constraints) -> "Position":
        """The position narrowed by hints, which use up no turn."""
        return replace(self, hints=self.hints & hints._settled(self._constraints))

    def without(self, *words: str) -> "Position":
        """The position in which the game refuses these words, as guesses and as answers."""
        return replace(self, excluded=self.excluded.union(map(self.game._word, words)))

    def constraints(self) -> Constraints:
        """All that the clues and hints say about the answer."""
        return self._constraints

    def candidates(self) -> list[str]:
        """The words that still fit, likeliest first."""
        return list(self._candidates)

    def probabilities(self) -> dict[str, float]:
        """Each candidate's chance of being the answer, likeliest first."""
        total = sum(self._weights)
        return {word: w / total for word, w in zip(self._candidates, self._weights, strict=True)}

    def legal_guesses(self) -> list[str]:
        """The listed words that the game's mode allows next."""
        return list(self._select(self.game.guesses, demands(self.game.mode, self._constraints)))

    def split(self, guess: str) -> dict[Colours, "Position"]:
        """The position that follows each way the game could colour `guess`."""
        guess = self.game._word(guess)
        outcomes = {}
        for colours, words in self._groups(guess).items():
            outcomes[colours] = replace(self, clues=(*self.clues, Clue(guess, colours)))
            vars(outcomes[colours])["_candidates"] = tuple(words)  # saves sifting the list again
        return outcomes

    @property
    def turns_left(self) -> int:
        return max(0, self.game.turns - len(self.clues))

    @property
    def solved(self) -> bool:
        return any(is_win(clue.colours) for clue in self.clues)

    @property
    def off_list(self) -> bool:
        """Whether no listed answer fits, so that the candidates are other allowed guesses."""
        words = self._candidates
        return bool(words) and self.game._index.get(words[0], 0) >= len(self.game.answers)

    def notes(self) -> list[str]:
        """Warnings for the player: unlisted guesses, broken rules, and a change of list."""
        notes = []
        for row, clue in enumerate(self.clues):
            shown = self.game.spelling.capitals(clue.word)
            if clue.word not in self.game:
                notes.append(
                    f"{shown} is not in the word list; using its colours anyway."
                    + self.game._near(clue.word)
                )
            earlier = self._rewound(row)._constraints
            if broken := list(demands(self.game.mode, earlier)._breaches(clue.word)):
                notes.append(f"{shown} breaks {self.game.mode} mode: {listed(broken)}.")
        if self.off_list:
            notes.append("No listed answer fits, so these candidates are other allowed guesses.")
        return notes

    def _groups(self, guess: str) -> dict[Colours, list[str]]:
        """The last result is kept, since advice asks twice and long lists make it slow."""
        last_guess, groups = vars(self).get("_last_groups", (None, {}))
        if guess != last_guess:
            groups = defaultdict(list)
            for word in self._candidates:
                groups[colours_for(guess, word)].append(word)
            vars(self)["_last_groups"] = guess, groups
        return dict(groups)

    def _with_clues(self, clues: Iterable[str]) -> "Position":
        return reduce(Position.after, clues, replace(self, clues=()))

    def _rewound(self, rows: int) -> "Position":
        """The position after only the first rows, and without hints."""
        return Position(self.game, self.clues[:rows], excluded=self.excluded)

    def _dead_end(self) -> str:
        """What to say when no word fits."""
        cause = self._constraints.conflict() or "The answer may be missing from the word list."
        return f"No word fits. {cause} Check the colours, above all on repeated letters."

    def __repr__(self) -> str:
        rows = " ".join(map(str, self.clues)) or "start"
        return f"<Position {rows}: {counted(len(self._candidates), 'candidate')}>"

    def _repr_html_(self) -> str:
        likeliest = ", ".join(self._candidates[:10])
        summary = f"{counted(len(self._candidates), 'candidate')}: {likeliest}"
        return _notebook.tiles(self.clues) + _notebook.paragraph(summary)

    @cached_property
    def _constraints(self) -> Constraints:
        return (
            Constraints(self.game.length, _spelling=self.game.spelling)
            & self.hints
            & Constraints.from_clues(self.clues)
        )

    @cached_property
    def _candidates(self) -> tuple[str, ...]:
        # A row of greens names the answer, even one that the list lacks.
        winners = [clue.word for clue in self.clues if is_win(clue.colours)][:1]
        for words in (self.game.answers, self.game.guesses[len(self.game.answers) :], winners):
            if fitting := self._select(words, self._constraints):
                return fitting
        return ()

    @cached_property
    def _weights(self) -> tuple[int, ...]:
        """The candidates' weights, heaviest first. Words off the answer list weigh the same."""
        index, weights = self.game._index, self.game.weights
        if self.off_list or self.solved:
            return (1,) * len(self._candidates)
        return tuple([weights[index[word]] for word in self._candidates])

    def _select(self, words: Iterable[str], constraints: Constraints) -> tuple[str, ...]:
        if constraints != Constraints(self.game.length):
            words = filter(re.compile(constraints.regexes().combined).match, words)
        return tuple([w for w in words if w not in self.excluded] if self.excluded else words)
