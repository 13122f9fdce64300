"""This module defines the `Advice` that `suggest` returns, and the records inside it."""

from dataclasses import dataclass, field

from wordsieve.solver.corrections import Correction
from wordsieve.solver.kinds.base import Group
from wordsieve.solver.results import GameResult


@dataclass(frozen=True)
class Candidate:
    """A candidate is a word that fits the clues, with the probability that it is the answer."""

    word: str
    probability: float


@dataclass(frozen=True)
class Alternative:
    """An alternative is a guess other than the advised one, with its expected results."""

    guess: str
    expected: float
    win_probability: float | None


@dataclass(frozen=True)
class Board:
    """A `Board` summarises one board of a game that has several, such as Quordle."""

    remaining: int
    candidates: list[Candidate] = field(repr=False)
    solved: bool


@dataclass(frozen=True)
class FamiliarWordsCost:
    """This record says how much worse the advice is because only familiar words may be played."""

    best: str
    """This is the guess that would be advised if any word were allowed."""
    loss: float
    """This is the number of extra guesses that keeping to familiar words takes, on average."""
    risk: float
    """This is the extra probability of losing that comes from keeping to familiar words."""
    summary: str
    """This sentence tells the player what keeping to familiar words costs."""


@dataclass(frozen=True, kw_only=True)
class Advice(GameResult):
    """Advice names the next guess and says what is known about it.

    The fields are the keys of `suggest --json`.
    """

    clues: list[str]
    guess: str | None = None
    """This is the word to play.

    It is None if there is none to advise, as when no word fits or the game is already won.
    """
    expected: float | None = None
    """This is the mean number of guesses still to come, the advised one included.

    A lost game counts as one more than the turns allowed.
    """
    total: int | None = None
    """This is the number of guesses still to come, summed over all the candidates.

    It is None unless the candidates are equally likely and the win is `guaranteed`.
    """
    estimated: bool = False
    """Whether `expected` is a rough estimate, rather than the result of a whole plan."""
    proved: bool = False
    """Whether a completed search shows that no guess is better over the candidates searched."""
    covered: float = 1.0
    """This is the share of the probability that the candidates searched hold."""
    guaranteed: bool = False
    """Whether a player who keeps following the advice is certain to win.

    With the same options, that player finds every candidate in time, however unlikely, on every
    board.
    """
    claim: str = ""
    """This text tells the player what is proved, such as `Best possible, win guaranteed`."""
    details: list[str] = field(default_factory=list, repr=False)
    """These sentences give the figures and the basis of the claim, for a player who asks."""
    win_probability: float | None = None
    remaining: int = 0
    """This is the number of candidates that fit the clues."""
    candidates: list[Candidate] = field(default_factory=list, repr=False)
    past_answers: dict[str, str | None] = field(default_factory=dict, repr=False)
    """These of the listed candidates are past answers, each with the last day that had it."""
    alternatives: list[Alternative] = field(default_factory=list)
    """These are the runners-up. None has been played, and none is a whole guess worse."""
    corrections: list[Correction] = field(default_factory=list)
    """These are likely fixes for colours that the player may have mistyped."""
    groups: list[Group] = field(default_factory=list, repr=False)
    """These are the groups into which the guess splits the candidates, likeliest first."""
    boards: list[Board] = field(default_factory=list)
    """This list describes each board, if there are several.

    `remaining` is then the sum over the unsolved boards.
    """
    reason: str | None = None
    """This sentence says why the guess is worth playing, if it cannot be the answer.

    Against an adversary, it lists the guesses of the whole win.
    """
    familiar: Alternative | None = None
    """This is a well-known word that is nearly as good, if the advised guess is obscure."""
    common: FamiliarWordsCost | None = None
    """This is the cost of keeping to familiar words, if only those were considered.

    `proved` then means that no familiar word is better.
    """
    notes: list[str] = field(default_factory=list)
