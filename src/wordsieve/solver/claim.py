"""This module defines ranked guesses, and the `Claim` that says what is known of the best one.

Only the solvers in `kinds/` may make or change a claim.
"""

from dataclasses import dataclass, field, replace
from typing import Literal, TypedDict, Unpack

from wordsieve.game.phrases import counted, describe_loss_rate, percent, sentence
from wordsieve.game.spelling import Terms

Source = Literal["search", "book", "opener", "heuristic", "own strategy", "estimate"]
"""A source says how a guess was chosen."""

NOTABLE_LOSS = 0.005
"""A difference of fewer expected guesses than this is too small to mention to the player."""

NOTABLE_RISK = 0.001
"""A chance of losing that is smaller than this is too small to mention to the player."""

_UNSEARCHED_WORDING: dict[Source, str] = {
    "opener": "Your own opener",
    "heuristic": "Chosen by a rule of thumb",
    "own strategy": "Chosen by your strategy",
    "estimate": "Best by an estimate, not proved",
}
"""This table describes, for the player, each way of choosing a guess without a search."""


@dataclass(frozen=True, kw_only=True)
class Claim:
    """A claim records what is known to be true of a guess, or of a whole tree.

    With the default values it claims nothing.
    """

    proved: bool = False
    """Whether a completed search shows that no guess is better over the candidates searched.

    `covered` says which candidates were searched. `familiar_only`, `listed_only` and `scope` say
    which guesses were compared.
    """
    covered: float = 1.0
    """This is the share of the probability that the candidates searched hold."""
    familiar_only: bool = False
    """Whether only familiar words were considered as guesses."""
    listed_only: bool = False
    """Whether the game accepts guesses that are not on its word list, which were not tried."""

    printable_only: bool = False
    """Whether a completed search shows that no inoffensive word is better.

    An offensive word may be better, so such a guess is not `proved`.
    """
    scope: str = ""
    """This text names any other limit on what is proved, such as `after the opening`."""

    weight: int = 1
    """This is the total weight of all the candidates."""
    left_out: int = 0
    """This is the total weight of the candidates that were not searched."""
    lost: int | None = None
    """This is the total weight of the searched candidates that the plan does not find in time.

    It is None if there is no plan.
    """
    follows_plan: bool = False
    """Whether later advice, with the same options, is certain to win wherever a sure plan does."""
    source: Source = "search"

    @property
    def is_sure_win(self) -> bool:
        """Return whether the plan finds every candidate in time.

        This is weaker than `guaranteed`, because later advice might not follow the plan.
        """
        return self.lost == 0 and self.left_out == 0

    @property
    def guaranteed(self) -> bool:
        """Return whether a player who keeps following the advice is certain to win.

        With the same options, that player finds every candidate in time, however unlikely, on every
        board.
        """
        return self.is_sure_win and self.follows_plan

    @property
    def is_settled(self) -> bool:
        """Return whether more time could not change the advice over the same candidates."""
        return self.proved or self.printable_only

    def __and__(self, other: "Claim") -> "Claim":
        """Return the weaker of the two claims in each respect, with this one's source."""
        riskier = max(self, other, key=Claim._risk_sort_key)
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

    def _risk_sort_key(self) -> tuple[bool, float, float]:
        """Return a key that sorts claims from a sure win, through likelier losses, to no plan."""
        return self.lost is None, (self.lost or 0) / self.weight, self.left_out / self.weight

    def words(self, terms: Terms) -> str:
        """Return the whole claim as text for a player, such as `Best possible, win guaranteed`."""
        proof = self.describe_guess_quality(terms)
        searched = self.weight - self.left_out
        if self.guaranteed:
            return f"{proof}{'; ' if ',' in proof else ', '}win guaranteed"
        if self.lost == searched:
            return f"{proof}; too late to win" if self.source == "search" else f"{proof}; no win"
        if self.lost:
            return f"{proof}; loses about {describe_loss_rate(self.lost / searched)}"
        return proof

    def describe_guess_quality(self, terms: Terms) -> str:
        """Return text such as `Best possible` that rates the guess, with no word of winning."""
        if self.proved or self.source not in _UNSEARCHED_WORDING:
            return f"Best {self._qualify_best(terms)}"
        return _UNSEARCHED_WORDING[self.source]

    def describe_rating_baseline(self, terms: Terms, is_exact: bool = True) -> str:
        """Return text that says what a rated guess was compared with.

        An example is `Measured against the best possible`. `is_exact` says whether the rated
        guess's own figures are exact.
        """
        verb = "Measured" if is_exact else "Estimated"
        if not (self.proved or self.printable_only):
            return f"{verb} against the best {self._rival_noun(terms)} that a short search found"
        best = self._qualify_best(terms).removesuffix(self._rare_word_caveat(terms))
        left_out = ", not counting very rare answers" if self.covered < 1 else ""
        return f"{verb} against the best {best}{left_out}"

    def describe_no_better_guess(self, terms: Terms) -> str:
        """Return a sentence such as `No guess is better.` for a guess that equals the best."""
        if self.printable_only:
            return sentence(
                f"only an offensive {terms.word} is better{self._rare_word_caveat(terms)}"
            )
        if not self.proved:
            return f"No better {self._rival_noun(terms)} was found."
        return sentence(f"no {self._rival_noun(terms)} is better{self._rare_word_caveat(terms)}")

    def describe_no_sure_win(self, terms: Terms, turns: int) -> str:
        """Return a warning that the advised plan may not win within the game's turns."""
        within = f"within {counted(turns, 'turn')}"
        if not self.proved:
            return (
                f"No way was found to guarantee a win {within}. Playing for the best chance found."
            )
        if self.familiar_only or self.listed_only:
            rival = self._rival_noun(terms)
            return f"No {rival} can guarantee a win {within}. This has the best chance."
        return f"A win {within} cannot be guaranteed. The advice has the best chance."

    def explanation(self, terms: Terms) -> list[str]:
        """Return sentences that explain the basis and the limits of this claim to a player."""
        origin = "the opening book" if self.proved else "the opening book's shortlist"
        lines = [f"It comes from {origin}."] if self.source == "book" else []
        if self.proved:
            lines.append(f"A complete search found no better {self._rival_noun(terms)}.")
        elif self.printable_only:
            lines.append(f"A complete search found that only an offensive {terms.word} is better.")
        elif self.source not in _UNSEARCHED_WORDING:
            lines.append(f"It is not proved, and a better {self._rival_noun(terms)} may exist.")
        if self.listed_only:
            lines.append(f"The game also accepts other {terms.words}, which were not tried.")
        if terms.caveat:
            lines.append(
                f"The figures are for the game {terms.caveat}. The site may end it sooner."
            )
        if self.covered < 1:
            lines.append(
                f"Very rare {terms.words} were not counted as answers. The chance that the answer "
                f"is one of them is {percent(1 - self.covered)}."
            )
        return lines

    def _qualify_best(self, terms: Terms) -> str:
        """Return the words that follow "Best" in the claim, such as `found so far`."""
        kind = f"familiar {terms.word}" if self.familiar_only else ""
        if self.printable_only:
            return f"{kind or terms.word} that is fit to print{self._rare_word_caveat(terms)}"
        if not self.proved:
            return f"{kind} found so far".strip()
        kind = kind or ("of all possible answers" if self.listed_only else "possible")
        limits = " ".join(filter(None, [kind, self.scope, terms.caveat]))
        return limits + self._rare_word_caveat(terms)

    def _rival_noun(self, terms: Terms) -> str:
        """Return the noun for the guesses that were compared, such as `familiar word`."""
        if self.familiar_only:
            return f"familiar {terms.word}"
        return "possible answer" if self.listed_only else "guess"

    def _rare_word_caveat(self, terms: Terms) -> str:
        """Return a clause that excepts very rare answers, or "" if every candidate was searched."""
        return f", unless the answer is a very rare {terms.word}" if self.covered < 1 else ""


@dataclass(frozen=True)
class GuessScore:
    """A `GuessScore` holds a guess, and the expected results of one plan that starts with it."""

    guess: str
    expected: float
    """This is the mean number of guesses still to come, this guess included."""
    win_probability: float | None = None
    """This is the chance of winning in time.

    It is None when there is no plan, and `expected` is then only an estimate.
    """

    @property
    def merit(self) -> tuple[float, float]:
        """Return a sort key that is largest for the best guess: likeliest to win, then quickest."""
        return self.win_probability or 0, -self.expected

    def loss_and_risk_against(self, best: "GuessScore") -> tuple[float, float]:
        """Return the extra expected guesses and the extra chance of losing, compared with `best`.

        Neither is ever negative, although a riskier guess may expect fewer guesses.
        """
        risk = (best.win_probability or 0) - (self.win_probability or 0)
        return max(0.0, round(self.expected - best.expected, 12)), max(0.0, round(risk, 12))


class _ClaimChanges(TypedDict, total=False):
    """This type lists the fields of a `Claim` that `RankedGuesses.claiming` can change."""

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
    """A `RankedGuesses` holds the scores of some guesses, best first, and the claim for the first.

    If the first guess was given to the solver rather than chosen by it, `proved` means only that
    the play after that guess is the best.
    """

    scores: list[GuessScore]
    claim: Claim = field(default_factory=Claim)
    line: tuple[str, ...] = ()
    """Against an adversary, these are all the guesses of the win, in order."""

    @property
    def best(self) -> GuessScore:
        return self.scores[0]

    def claiming(self, **changes: Unpack[_ClaimChanges]) -> "RankedGuesses":
        """Return a copy of these guesses, with the given fields of the claim changed."""
        return replace(self, claim=replace(self.claim, **changes))
