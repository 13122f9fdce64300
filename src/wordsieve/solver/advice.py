"""The advice that `suggest` returns."""

from dataclasses import dataclass, field

from wordsieve.solver.corrections import Correction
from wordsieve.solver.kinds.base import Group
from wordsieve.solver.results import GameResult


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float


@dataclass(frozen=True)
class Alternative:
    """A runner-up, and what playing it would lead to."""

    guess: str
    expected: float
    win_probability: float | None


@dataclass(frozen=True)
class Board:
    remaining: int
    candidates: list[Candidate] = field(repr=False)
    solved: bool


@dataclass(frozen=True)
class Price:
    """What keeping to familiar words costs."""

    best: str
    """The advice if any word will do."""
    loss: float
    risk: float
    summary: str


@dataclass(frozen=True, kw_only=True)
class Advice(GameResult):
    """The next guess, and what is known about it. The fields are the keys of `suggest --json`."""

    clues: list[str]
    guess: str | None = None
    """None when no word fits, or the game is already won."""
    expected: float | None = None
    """The mean number of guesses to come, this one included. A loss counts one past the limit."""
    total: int | None = None
    """Their sum over the candidates, when these are equally likely and `guaranteed`."""
    estimated: bool = False
    """Whether `expected` is a rough estimate, rather than the result of a whole plan."""
    proved: bool = False
    """Whether a completed search shows that no guess is better over the candidates searched."""
    covered: float = 1.0
    """The share of the probability that those candidates hold."""
    guaranteed: bool = False
    """Whether following the advice, with the same options, finds every candidate in time."""
    claim: str = ""
    """What is proved, and over what, in a player's words."""
    details: list[str] = field(default_factory=list, repr=False)
    """The figures, and what the claim rests on, for those who ask."""
    win_probability: float | None = None
    remaining: int = 0
    candidates: list[Candidate] = field(default_factory=list, repr=False)
    alternatives: list[Alternative] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list, repr=False)
    """How the guess splits the candidates, likeliest outcome first."""
    boards: list[Board] = field(default_factory=list)
    """Each board, if there are several. `remaining` is then the sum over the open ones."""
    reason: str | None = None
    """Why the guess is a word that cannot be the answer, if it is one."""
    familiar: Alternative | None = None
    """A word that most players know and that is nearly as good, if the guess is obscure."""
    common: Price | None = None
    """Set when only familiar words were weighed. `proved` then speaks of those."""
    notes: list[str] = field(default_factory=list)
