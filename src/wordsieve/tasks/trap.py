"""Traps: replies that leave more words than the turns can tell apart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve import engine
from wordsieve.game.position import Position, chances, words_left
from wordsieve.rules.colours import Colours


@dataclass(frozen=True)
class Trap:
    """A reply after which a win is no longer sure."""

    colours: Colours
    probability: float
    words: list[str]
    """Those that it leaves, of the candidates searched."""
    pattern: str
    """The letters that they all share, as in `_ight`."""


def likeliest_trap(
    position: Position, guess: str, size: int, budget: "engine.Budget"
) -> Trap | None:
    """Among the `size` likeliest candidates. None if there is none, or the budget ends first."""
    searched, chance = set(words_left(position)[:size]), chances(position, None)
    replies = [
        (sum(map(chance.__getitem__, words_left(outcome))), colours, outcome)
        for colours, outcome in position.split(guess).items()
        if not outcome.solved
    ]
    for probability, colours, outcome in sorted(replies, key=lambda reply: -reply[0]):
        words = [word for word in words_left(outcome) if word in searched]
        if not _can_be_won(outcome, len(words), budget):
            return None if budget.spent else Trap(colours, probability, words, pattern_of(words))
    return None


def _can_be_won(position: Position, size: int, budget: "engine.Budget") -> bool:
    if size <= position.turns_left or position.turns_left <= 1:
        return size <= position.turns_left
    return engine.Analysis(position, size, budget, limit=engine.NO_LOSS, weighted=False).find_any()


def pattern_of(words: Sequence[str]) -> str:
    """LIGHT and NIGHT share `_ight`."""
    return "".join(tiles[0] if len(set(tiles)) == 1 else "_" for tiles in zip(*words, strict=True))


def largest_family(words: Sequence[str]) -> tuple[str, int]:
    """The pattern with one blank that most of the words fit, and how many do."""
    blanked = (f"{word[:at]}_{word[at + 1 :]}" for word in words for at in range(len(word)))
    return Counter(blanked).most_common(1)[0]
