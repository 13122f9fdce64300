"""What sets one game apart from the others. Each file in `games/` states its own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from wordsieve.game.modes import Mode
from wordsieve.game.rule import COLOURS, Rule
from wordsieve.game.spelling import PLAIN, Spelling

if TYPE_CHECKING:
    from wordsieve.game.play import Host
    from wordsieve.variants.lists import GameSpec, Lists

USUAL_LENGTH = 5

TOTAL_WEIGHT = 1 << 26
"""Weights are scaled down to sum to about this, so that the search's integers cannot overflow."""
SPARE_TURNS = 5
"""Unless its turns are chosen, a game has this many more turns than boards."""
BOARD_GAMES = {2: "Dordle", 4: "Quordle", 8: "Octordle"}
"""The names of the well-known games that are Wordle on so many boards."""


def _aside(default: object) -> Any:
    """A field that makes no difference to play, so that equal games share their analyses."""
    return field(default=default, compare=False)


@dataclass(frozen=True, kw_only=True)
class Variant:
    """A kind of game. What it leaves unsaid is as in Wordle."""

    name: str = field(compare=False)
    """As `game` names it, and as files record it."""
    label: str = field(compare=False)
    """Its name in a menu."""
    about: str = field(compare=False)
    """Where its words come from."""
    lists: "Callable[[GameSpec], Lists]" = field(compare=False)
    title: str = _aside("Wordle")
    """Its name in a sentence, and in share text."""
    order: int = _aside(100)
    """Its place among the games on offer. The first is the default."""

    # How it is played.
    length: int = _aside(USUAL_LENGTH)
    turns: int | None = _aside(None)
    """By default, five more than the boards."""
    rule: Rule = COLOURS
    host: "Host | None" = None
    """What replies to a guess, if there is no hidden word."""
    also_accepts: Callable[[str], bool] | None = None
    """Which guesses it takes beyond those that it lists."""
    tolerates: Callable[[str], bool] | None = field(default=None, compare=False)
    """Which guesses wordsieve takes with a warning, though the game itself would not."""

    # How it looks.
    spelling: Spelling = field(default=PLAIN, compare=False)
    """What its tiles are, and what it calls them."""
    keys: tuple[str, ...] = _aside(())
    """The rows of its keyboard. By default they follow from its letters."""

    # How it is chosen.
    is_offered: bool = _aside(True)
    """Whether `game` may name it. The others follow from options such as `length` or `words`."""
    needs: str | None = _aside(None)
    """The option without which its lists cannot be made again."""
    heeds: tuple[str, ...] = _aside(())
    """Which of `accents`, `history`, `date` and `target` make a difference to it."""
    shares_rows: bool = _aside(False)
    """Whether its rows mean the same in the other games of which this is true."""

    # What is known of its answers.
    is_daily: bool = _aside(False)
    """Whether their weights are the editor's, and so may change with the day and the history."""
    has_puzzles: bool = _aside(False)
    """Whether a day's game is the one that everyone played, whose answer joins the history."""
    has_estimated_weights: bool = _aside(False)
    """Whether the weights are wordsieve's estimates, in which offensive words get the least."""
    is_by_frequency: bool = _aside(False)
    """Whether its words come commonest first, which says which are familiar."""
    in_book: tuple[Mode, ...] = _aside(())
    """The modes for which the opening book has its first guess."""
    book_seconds: float | None = _aside(None)
    """How long the book's builder searches, where a proof is out of reach."""

    @property
    def has_modes(self) -> bool:
        """Hard mode is about what the usual colours reveal of a hidden word."""
        return self.rule == COLOURS and self.host is None
