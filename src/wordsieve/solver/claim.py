"""Ranked guesses, and the claim that says what is known of them. Only a solver makes a claim."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypedDict, Unpack

from wordsieve.game.phrases import counted, games_lost, percent, sentence
from wordsieve.game.spelling import Terms

Source = Literal["search", "book", "opener", "heuristic", "own strategy", "estimate"]
NOTABLE_LOSS = 0.005
NOTABLE_RISK = 0.001
"""Fewer guesses than that, or a smaller chance of losing than this, are not worth a mention."""

_UNSEARCHED: dict[Source, str] = {
    "opener": "Your own opener",
    "heuristic": "Chosen by a rule of thumb",
    "own strategy": "Chosen by your strategy",
    "estimate": "Best by an estimate, not proved",
}


@dataclass(frozen=True, kw_only=True)
class Claim:
    """What is known to hold of a guess, or of a whole tree. By default, nothing."""

    proved: bool = False
    """Whether a completed search shows that no guess is better, within the next three limits."""
    covered: float = 1.0
    """The share of the probability that the candidates searched hold."""
    familiar_only: bool = False
    listed_only: bool = False
    """Whether the game takes other guesses than those that it lists, which were not tried."""

    printable_only: bool = False
    """Whether a completed search shows that only an offensive word is better. It is not proved."""
    scope: str = ""
    """Any other limit, in words, such as `after the opening`."""

    weight: int = 1
    """That of all the candidates."""
    left_out: int = 0
    """The weight of those not searched."""
    lost: int | None = None
    """The weight of those searched that the plan does not find in time. None with no plan."""
    follows_plan: bool = False
    """Whether later advice, with the same options, is certain to do as well as a sure plan."""
    source: Source = "search"

    @property
    def is_sure(self) -> bool:
        """Whether the plan finds every candidate in time."""
        return self.lost == 0 and self.left_out == 0

    @property
    def guaranteed(self) -> bool:
        return self.is_sure and self.follows_plan

    @property
    def is_settled(self) -> bool:
        """Whether more time could not lead to other advice over the same candidates."""
        return self.proved or self.printable_only

    def __and__(self, other: "Claim") -> "Claim":
        """Return the weaker of the two claims in each respect, with this one's source."""
        riskier = max(self, other, key=Claim._risk)
        proved = self.proved and other.proved
        return replace(
            self,
            proved=proved,
            covered=min(self.covered, other.covered),
            familiar_only=self.familiar_only or other.familiar_only,
            listed_only=self.listed_only or other.listed_only,
            printable_only=self.is_settled and other.is_settled and not proved,
            weight=riskier.weight,
            left_out=riskier.left_out,
            lost=riskier.lost,
            follows_plan=self.follows_plan and other.follows_plan,
        )

    def _risk(self) -> tuple[bool, float, float]:
        """Sort claims from a sure win to no plan at all."""
        return self.lost is None, (self.lost or 0) / self.weight, self.left_out / self.weight

    def words(self, terms: Terms) -> str:
        """`Best possible, win guaranteed`."""
        proof = self.on_the_guess(terms)
        searched = self.weight - self.left_out
        if self.guaranteed:
            return f"{proof}{'; ' if ',' in proof else ', '}win guaranteed"
        if self.lost == searched:
            return f"{proof}; too late to win" if self.source == "search" else f"{proof}; no win"
        if self.lost:
            return f"{proof}; loses about {games_lost(self.lost / searched)}"
        return proof

    def on_the_guess(self, terms: Terms) -> str:
        """Say how good the guess is, and nothing of winning: `Best possible`."""
        if self.proved or self.source not in _UNSEARCHED:
            return f"Best {self._best(terms)}"
        return _UNSEARCHED[self.source]

    def as_measure(self, terms: Terms, is_exact: bool = True) -> str:
        """For the rating of another guess, whose own figures may not be exact."""
        return f"{'Measured' if is_exact else 'Estimated'} against the best {self._best(terms)}"

    def none_better(self, terms: Terms) -> str:
        """For the rating of a guess that is as good."""
        if self.printable_only:
            return sentence(f"only an offensive {terms.word} is better{self._unless(terms)}")
        if not self.proved:
            return f"No better {self._rival(terms)} was found."
        return sentence(f"no {self._rival(terms)} is better{self._unless(terms)}")

    def no_sure_win(self, terms: Terms, turns: int) -> str:
        """For a plan that may lose."""
        within = f"within {counted(turns, 'turn')}"
        if not self.proved:
            return (
                f"No way was found to guarantee a win {within}. Playing for the best chance found."
            )
        if self.familiar_only or self.listed_only:
            return (
                f"No {self._rival(terms)} can guarantee a win {within}. This has the best chance."
            )
        return f"A win {within} cannot be guaranteed. The advice has the best chance."

    def explained(self, terms: Terms) -> list[str]:
        """What the words rest on, for those who ask."""
        origin = "the opening book" if self.proved else "the opening book's shortlist"
        lines = [f"It comes from {origin}."] if self.source == "book" else []
        if self.proved:
            lines.append(f"A complete search found no better {self._rival(terms)}.")
        elif self.printable_only:
            lines.append(f"A complete search found that only an offensive {terms.word} is better.")
        elif self.source not in _UNSEARCHED:
            lines.append(f"It is not proved, and a better {self._rival(terms)} may exist.")
        if self.listed_only:
            lines.append(f"The game also accepts other {terms.words}, which were not tried.")
        if terms.caveat:
            lines.append(terms.caveat)
        if self.covered < 1:
            lines.append(
                f"The figures are for the likely {terms.words}, which hold "
                f"{percent(self.covered)} of the probability."
            )
        return lines

    def _best(self, terms: Terms) -> str:
        kind = f"familiar {terms.word}" if self.familiar_only else ""
        if self.printable_only:
            return f"{kind or terms.word} that is fit to print{self._unless(terms)}"
        if not self.proved:
            return f"{kind} found so far".strip()
        kind = kind or ("of all possible answers" if self.listed_only else "possible")
        return f"{kind} {self.scope}".strip() + self._unless(terms)

    def _rival(self, terms: Terms) -> str:
        if self.familiar_only:
            return f"familiar {terms.word}"
        return "possible answer" if self.listed_only else "guess"

    def _unless(self, terms: Terms) -> str:
        return f", unless the answer is a very rare {terms.word}" if self.covered < 1 else ""


@dataclass(frozen=True)
class GuessScore:
    """A guess, and the figures of one plan that starts with it."""

    guess: str
    expected: float
    win_probability: float | None = None
    """None when there is no plan, and `expected` is only an estimate."""

    @property
    def merit(self) -> tuple[float, float]:
        """The best guess has the most."""
        return self.win_probability or 0, -self.expected

    def gives_away(self, best: "GuessScore") -> tuple[float, float]:
        """In guesses, and in the chance of winning. A riskier guess may expect fewer guesses."""
        risk = (best.win_probability or 0) - (self.win_probability or 0)
        return max(0.0, round(self.expected - best.expected, 12)), max(0.0, round(risk, 12))


class _Changes(TypedDict, total=False):
    proved: bool
    familiar_only: bool
    covered: float
    scope: str
    listed_only: bool
    printable_only: bool
    weight: int
    left_out: int
    lost: int | None
    follows_plan: bool
    source: Source


@dataclass(frozen=True)
class RankedGuesses:
    """Some guesses, best first, and the claim for the first.

    Where that guess was given rather than chosen, `proved` speaks of the play that follows it.
    """

    scores: list[GuessScore]
    claim: Claim = field(default_factory=Claim)
    line: tuple[str, ...] = ()
    """Against an adversary, the whole of the win."""

    @property
    def best(self) -> GuessScore:
        return self.scores[0]

    def claiming(self, **changes: Unpack[_Changes]) -> "RankedGuesses":
        return replace(self, claim=replace(self.claim, **changes))
