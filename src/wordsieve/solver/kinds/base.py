"""This module defines `Solver`, the base class with the steps that all four solvers share.

Advice is made in layers, each of which calls the next:

1. `best_guesses` passes over words that hard mode may refuse;
2. `_printable_guesses` passes over offensive words;
3. `_permitted_guesses` keeps to familiar words and the player's openers, and decides the guarantee;
4. `_guesses_by_strategy` asks the book and `_search`, or else another strategy and
   `_score_by_playout`.

Every solver supplies `_search`. A solver for one board also supplies `_score_by_playout` and
`_score_beside_best`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from wordsieve.engine import Budget
from wordsieve.errors import InputError, NoWordFitsError
from wordsieve.game.boards import Boards
from wordsieve.game.clue import Clue
from wordsieve.game.colours import UNKNOWN, Colours, is_win
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted
from wordsieve.game.referee import Guesser
from wordsieve.solver import coverage, familiar, opening
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.book import BookEntry
from wordsieve.solver.claim import (
    NOTABLE_LOSS,
    NOTABLE_RISK,
    Claim,
    GuessScore,
    RankedGuesses,
    Source,
)
from wordsieve.solver.corrections import Correction, corrections_for
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.estimates import estimate, estimate_guesses, weights_by_colours
from wordsieve.solver.guarantee import may_have_promised_win
from wordsieve.solver.options import OPTIMAL, SolverOptions
from wordsieve.solver.strategies import strategy_of
from wordsieve.solver.traps import Trap
from wordsieve.variants.familiar import unfamiliar_words
from wordsieve.variants.offensive import crude_words

_MAX_CANDIDATES_FOR_RUNNERS_UP = 40_000
"""This is the most candidates for which advice has runners-up, which are slow to estimate."""

MAX_FAMILIAR_LOSS = 0.05
"""A familiar word is offered beside the advice if it expects at most this many extra guesses."""

_MAX_RIVAL_LOSS = 0.5
"""A rating names a familiar word as better only if it is within this many guesses of the best."""

_SECOND_SEARCH_SHARE = 1 / 3
"""The search that replaces an offensive best guess gets this share of the time limit, as extra.

It needs less time than the first search, which has already built the tables.
"""


@dataclass(frozen=True)
class Group:
    """A group is the set of candidates that would give one reply to a guess."""

    colours: Colours
    count: int
    probability: float


@dataclass(frozen=True, kw_only=True)
class RatingInputs:
    """A `RatingInputs` holds the figures that compare a played guess with the best guess."""

    position: Position
    played: GuessScore
    best: str
    claim: Claim
    """This is the best guess's claim, `proved` only if the played guess's score is exact too."""
    rating_baseline: Claim
    """This is the best guess's own claim, which says what the played guess was compared with."""
    loss: float
    """This is how many more guesses the played guess takes than the best, on average."""
    risk: float
    """This is how much the played guess raises the chance of losing, compared with the best."""
    could_be_advised: bool
    """Whether the solver was free to advise the played guess: it is legal and not passed over."""
    is_best_sure: bool
    """Whether the best guess's plan finds every searched candidate in time."""
    trap: Trap | None = None
    is_everyday_trap: bool = False
    """Whether the trap is among everyday words, and so worth a warning however unlikely it is."""
    familiar: GuessScore | None = None
    """This is a familiar word that is better than the played guess, if the best is unfamiliar."""
    familiar_loss: float = 0.0
    """This is how many more guesses the familiar word takes than the best, on average."""
    is_trap_check_complete: bool
    """Whether the check for a trap after the played guess was completed."""

    @property
    def is_as_good(self) -> bool:
        """Return whether the played guess is the best guess, or has a plan that is just as good."""
        has_a_plan = self.played.win_probability is not None
        return self.played.guess == self.best or (has_a_plan and not (self.loss or self.risk))

    @property
    def is_book_move(self) -> bool:
        """Return whether the played guess is the opening book's, which was searched in advance."""
        return self.claim.source == "book" and self.played.guess == self.best


class Solver(ABC):
    """A solver advises and rates guesses for some unsolved boards, under the player's options."""

    def __init__(self, boards: Boards, options: SolverOptions) -> None:
        self.boards = boards
        self.position = boards[0]
        self.options = options
        self.strategy = strategy_of(options)

    def with_options(self, options: SolverOptions) -> Self:
        """Return a solver of the same kind for the same boards, with different options."""
        return type(self)(self.boards, options)

    def restrict_to_familiar(self) -> Self:
        """Return a solver that keeps to familiar words if the `common` option asks for that."""
        return type(self)(*familiar.restrict_to_familiar(self.boards, self.options))

    # Which guess to play.

    def choose(self, budget: Budget) -> str:
        """Return the advised guess alone, with no figures or claim, for playing whole games."""
        guess = self.restrict_to_familiar()._choose_any_word(budget)
        if self.options.rejects_as_offensive(self.position, guess) and not callable(
            self.options.strategy
        ):
            ranked = self.best_guesses(budget.fresh(self.options.seconds), 1, guarantee=False)
            return ranked.best.guess if ranked.scores else guess
        return guess

    def _choose_any_word(self, budget: Budget) -> str:
        """Return the strategy's guess, offensive or not, with no search if the choice is forced."""
        words = self.position.words_left
        if opener := self.options.due_opener(self.position):
            return opener
        if len(words) == 1 and self.strategy.is_trusted:
            return words[0]
        if self.strategy.searches:
            guesses = [score.guess for score in self._guesses_by_strategy(budget, 1).scores]
        else:
            guesses = self._rank(1)
        return guesses[0] if guesses else words[0]

    def best_guesses(self, budget: Budget, count: int, guarantee: bool = True) -> RankedGuesses:
        """Return up to `count` guesses, best first, and all that can be claimed of the first.

        Establishing that a win is `guaranteed` can take an extra search, which is skipped if
        `guarantee` is false.
        """
        if callable(self.options.strategy):  # the user's own choice stands
            return self._permitted_guesses(budget, count, guarantee)
        doubtful = self.position.doubtful_guesses
        careful = self.with_options(self.options.avoiding(doubtful))
        ranked = careful._printable_guesses(budget, count, guarantee)
        if ranked.scores or not doubtful:
            return ranked
        # The game may refuse any word that is worth playing, so nothing can be promised.
        ranked = self._printable_guesses(budget, count, guarantee=False)
        return ranked.claiming(proved=False, printable_only=False, follows_plan=False)

    def best_guess_or_book_move(self, budget: Budget) -> RankedGuesses:
        """Return the opening book's guess, or else the one best guess, without seeking a guarantee.

        The book is used even when an exact search was asked for, which would take far too long as
        one step of a rating or a tree.
        """
        wants_familiar = familiar.unwanted_words(self.boards, self.options)
        entry = None if wants_familiar else opening.from_book(self.position, self.options, 1)
        if entry and not self.options.rejects_as_offensive(self.position, entry.best.guess):
            return self.restrict_to_familiar()._with_claim_limits(self._from_book(entry))
        return self.best_guesses(budget, 1, guarantee=False)

    def _printable_guesses(self, budget: Budget, count: int, guarantee: bool) -> RankedGuesses:
        """Return the best guesses that are not offensive, unless no other word will do."""
        ranked = self._permitted_guesses(budget, count, guarantee)
        if not ranked.scores:
            return ranked
        best, *others = ranked.scores
        has_to_be_played = any(board.words_left == (best.guess,) for board in self.boards)
        if self.options.rejects_as_offensive(self.position, best.guess) and not has_to_be_played:
            polite = self.with_options(self.options.avoiding(self.position.game.spelling.offensive))
            printable = polite._permitted_guesses(
                budget.part(_SECOND_SEARCH_SHARE), count, guarantee
            )
            if printable.scores and not self._breaks_a_promise(printable, ranked, budget):
                return _claim_for_replacement(printable, ranked)
        others = [
            each
            for each in others
            if not self.options.rejects_as_offensive(self.position, each.guess)
        ]
        return replace(ranked, scores=[best, *others])

    def _breaks_a_promise(self, other: RankedGuesses, best: RankedGuesses, budget: Budget) -> bool:
        """Return whether playing `other` instead of `best` may break an earlier guarantee."""
        if not self.strategy.searches or other.claim.is_sure_win or not best.claim.is_sure_win:
            return False
        restricted = self.restrict_to_familiar()
        return may_have_promised_win(restricted.position, restricted.options, budget)

    def _permitted_guesses(self, budget: Budget, count: int, guarantee: bool) -> RankedGuesses:
        """Return the strategy's guesses, within the limits of openers and familiar words."""
        restricted = self.restrict_to_familiar()
        if len(self.boards) == 1 and len(self.position.words_left) > _MAX_CANDIDATES_FOR_RUNNERS_UP:
            count = 1
        ranked = restricted._guesses_by_strategy(budget, count)
        if not ranked.scores:
            return ranked

        claim = ranked.claim
        guess = ranked.best.guess
        if familiar.has_mixed_familiarity(self.boards, self.options):
            is_forced = claim.is_sure_win and familiar.leaves_no_choice(self.boards, guess)
            ranked = ranked.claiming(follows_plan=is_forced and self.strategy.is_trusted)
        elif guarantee and self.strategy.searches and claim.is_sure_win and not claim.follows_plan:
            ranked = ranked.claiming(follows_plan=restricted._will_follow_plan(guess, budget))
        if self.options.due_opener(self.position) and not claim.proved:
            ranked = ranked.claiming(source="opener")
        return restricted._with_claim_limits(ranked)

    def _with_claim_limits(self, ranked: RankedGuesses) -> RankedGuesses:
        """Return the guesses with a claim that records if only familiar or listed words were tried.

        Call this only on a solver that `restrict_to_familiar` has returned.
        """
        return ranked.claiming(
            familiar_only=self.options.common,
            listed_only=self.position.game.variant.also_accepts is not None,
        )

    def _guesses_by_strategy(self, budget: Budget, count: int) -> RankedGuesses:
        """Return the guesses of the player's strategy, chosen by book, search or rule of thumb."""
        position = self.position
        options = self.options
        opener = options.due_opener(position)
        if not self.strategy.searches:
            return self._score_heuristic_guesses([opener] if opener else self._rank(count))

        entry = opening.from_book(position, options, count)
        if entry and (entry.proved or not options.is_exact):
            return self._from_book(entry)
        is_unrestricted_exact = options.is_exact and not (opener or options.avoid)
        if is_unrestricted_exact and opening.is_daily_start(position):
            proof = opening.prove_best_opener(position, options, budget)
            if proof:
                return self._from_book(proof, "book" if options.book else "search")
            if entry:
                return self._from_book(entry)

        ranked = self._search(budget, count)
        return ranked.claiming(proved=False) if opener or self._avoids_other_words() else ranked

    def _avoids_other_words(self) -> bool:
        """Return whether any avoided word is neither unfamiliar nor offensive.

        A claim cannot describe such an exception, so the best of the other words is not `proved`.
        """
        unfamiliar = familiar.unwanted_words(self.boards, self.options)
        return bool(self.options.avoid - unfamiliar - self.position.game.spelling.offensive)

    def _from_book(self, entry: BookEntry, source: Source = "book") -> RankedGuesses:
        """Return a book entry's guesses with their claim.

        The book stores probabilities, from which the claim's exact weights are recovered by
        rounding.
        """
        weight = sum(self.position.game.weights)
        searched = round(entry.covered * weight)
        chance = entry.best.win_probability
        claim = Claim(
            proved=entry.proved,
            covered=entry.covered,
            weight=weight,
            left_out=weight - searched,
            lost=None if chance is None else searched - round(chance * weight),
            source=source,
        )
        return RankedGuesses(entry.scores, claim)

    def _rank(self, count: int) -> list[str]:
        """Return the strategy's best `count` guesses, looking only one guess ahead."""
        return self.strategy.rank(self.position, self.options, count)

    def _score_heuristic_guesses(self, guesses: list[str]) -> RankedGuesses:
        """Return each guess's score when a strategy that does not search makes all later ones."""
        if not (guesses and self.strategy.is_trusted):
            return self._estimate_scores(guesses).claiming(source=self.strategy.source)
        later_options = replace(self.options, avoid=frozenset())

        def choose(position: Position) -> str:
            return type(self)((position,), later_options)._best_printable_guess()

        playouts = [self._score_by_playout(guess, choose) for guess in guesses]
        return RankedGuesses([playout.best for playout in playouts], playouts[0].claim).claiming(
            source="heuristic"
        )

    def _best_printable_guess(self) -> str:
        """Return the guess of a strategy that does not search, an inoffensive one if possible."""
        guess = self.options.due_opener(self.position) or self._rank(1)[0]
        if not self.options.rejects_as_offensive(self.position, guess):
            return guess
        polite = self.with_options(self.options.avoiding(self.position.game.spelling.offensive))
        return next(iter(polite._rank(1)), guess)

    @property
    def _is_deterministic(self) -> bool:
        """Return whether the strategy makes the same choices every time."""
        return not self.strategy.is_random or self.options.seed is not None

    def _estimate_scores(self, guesses: list[str]) -> RankedGuesses:
        """Return rough scores for some guesses, with no search and an empty claim."""
        analysis = analysis_of(self.position)
        return RankedGuesses(
            [
                analysis.cached(("estimate", guess), partial(estimate, self.position, guess))
                for guess in guesses
            ]
        )

    @abstractmethod
    def _search(self, budget: Budget, count: int) -> RankedGuesses:
        """Return the best guesses that can be found, or the player's opener if one is due."""

    def _score_by_playout(self, guess: str, choose: Callable[[Position], str]) -> RankedGuesses:
        """Return the score of a guess, found by letting `choose` make every later guess."""
        raise NotImplementedError("only a solver for one board is asked this")

    def _will_follow_plan(self, guess: str, budget: Budget) -> bool:
        """Return whether later advice will keep to the sure win that was found after this guess."""
        return False

    # Rating a guess.

    def for_rating(self) -> Self:
        """Return the solver that ratings use, which ignores the player's strategy and openers."""
        return self.with_options(
            replace(self.options, strategy=OPTIMAL, opener=(), avoid=frozenset())
        )

    def rating_baseline(self, budget: Budget) -> RankedGuesses:
        """Return the optimal advice that rated guesses are compared with, in half the budget."""
        budget.check_stop()
        options = self.options

        def is_final(found: RankedGuesses) -> bool:
            """Return whether more time could not change this advice, so that it may be cached."""
            return found.claim.is_settled and (found.claim.covered == 1 or options.is_exact)

        limit = budget.limit.cache_key
        question = "rating baseline", options.common, options.book, options.is_exact, limit
        ranked = analysis_of(self.position).cached(
            question,
            lambda: self.for_rating().best_guess_or_book_move(budget.part(1 / 2)),
            is_final,
        )
        if not ranked.scores:
            raise NoWordFitsError("No win can end on the target now. Take back a row.")
        return ranked

    def compare_with_best(self, guess: str, budget: Budget) -> RatingInputs:
        """Return the figures that compare a word with the best guess, even if it is not legal."""
        advised = self.rating_baseline(budget)
        restricted = self.for_rating().restrict_to_familiar()
        likely = restricted.words_searched(advised.claim)
        is_from_book = advised.claim.source == "book"
        played = advised
        best = advised
        if guess != advised.best.guess:
            share = budget.part(1 if is_from_book else 1 / 2)
            played, best = restricted._score_beside_best(guess, advised, likely, share)

        could_be_advised = guess == advised.best.guess or restricted._may_advise(guess)
        # A short search cannot overrule a proof, or the book, which had a far longer search.
        is_settled = advised.claim.is_settled or is_from_book
        if could_be_advised and not is_settled and played.best.merit > best.best.merit:
            best = played
        loss, risk = played.best.loss_and_risk_against(best.best)
        proved = advised.claim.proved and played.claim.proved
        measure = replace(advised.claim, covered=likely.share)
        inputs = RatingInputs(
            position=self.position,
            played=played.best,
            best=best.best.guess,
            claim=replace(measure, proved=proved),
            rating_baseline=measure,
            loss=loss,
            risk=risk,
            could_be_advised=could_be_advised,
            is_best_sure=best.claim.lost == 0,
            is_trap_check_complete=True,
        )
        inputs = restricted._check_for_traps(inputs, played, likely, budget)
        return restricted._with_familiar_rival(inputs, advised, budget)

    def _with_familiar_rival(
        self, inputs: RatingInputs, advised: RankedGuesses, budget: Budget
    ) -> RatingInputs:
        """Return the rating inputs with any familiar word that beats the played guess."""
        is_safe = inputs.risk < NOTABLE_RISK
        if inputs.is_as_good or (is_safe and inputs.loss < NOTABLE_LOSS):
            return inputs
        rival = self.familiar_alternative(advised, budget, _MAX_RIVAL_LOSS)
        if not rival or rival.guess == inputs.played.guess:
            return inputs
        rival_loss, _ = rival.loss_and_risk_against(advised.best)
        if is_safe and inputs.loss - rival_loss < NOTABLE_LOSS:
            return inputs
        return replace(inputs, familiar=rival, familiar_loss=rival_loss)

    def _may_advise(self, guess: str) -> bool:
        """Return whether a guess is legal, and is not one that the advice passes over."""
        position = self.position
        is_avoided = guess in self.options.avoid or guess in position.doubtful_guesses
        is_unwanted = is_avoided or self.options.rejects_as_offensive(position, guess)
        return position.is_legal(guess) and not is_unwanted

    def words_searched(self, claim: Claim) -> LikelyWords:
        """Return the candidates that a claim covers, or the likeliest ones if it has no plan."""
        return coverage.stage_covering(self.position, 0 if claim.lost is None else claim.covered)

    def _score_beside_best(
        self, guess: str, best: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> tuple[RankedGuesses, RankedGuesses]:
        """Return the scores of a guess and of the best guess, computed in a comparable way."""
        raise NotImplementedError("only a solver for one board is asked this")

    def _check_for_traps(
        self, inputs: RatingInputs, played: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> RatingInputs:
        """Return the rating inputs with any trap that the played guess may lead to.

        Only a game with one hidden word and true replies has traps.
        """
        return inputs

    # Describing the advice.

    def groups(self, guess: str) -> list[Group]:
        """Return the groups into which a guess splits the candidates, the likeliest reply first."""

        def likeliest_first() -> list[Group]:
            weights_by_reply = weights_by_colours(self.position, guess)
            total = sum(map(sum, weights_by_reply.values()))
            groups = [
                Group(reply, len(weights), sum(weights) / total)
                for reply, weights in weights_by_reply.items()
            ]
            return sorted(groups, key=lambda group: -group.probability)

        return list(analysis_of(self.position).cached(("groups", guess), likeliest_first))

    def total(self, ranked: RankedGuesses) -> int | None:
        """Return the number of guesses summed over all the candidates.

        The result is None unless the candidates are equally likely and the win is `guaranteed`.
        """
        if not (ranked.claim.guaranteed and self.position.is_equally_likely):
            return None
        return round(ranked.best.expected * len(self.position.words_left))

    def reason(self, ranked: RankedGuesses) -> str | None:
        """Return a sentence on why the advised guess is useful, if it cannot be the answer."""
        spelling = self.position.game.spelling
        guess = ranked.best.guess
        words = self.position.words_left
        if guess in words or len(words) < 3:
            return None
        sizes = [group.count for group in self.groups(guess)]
        left = counted(len(words), spelling.terms.word)
        effect = (
            f"its colours tell all {left} apart"
            if max(sizes) == 1
            else self._describe_split(sizes, left)
        )
        return f"{spelling.capitals(guess)} cannot be the answer, but {effect}."

    def _describe_split(self, sizes: list[int], words: str) -> str:
        """Return a clause that says how a guess splits the words into groups of these sizes."""
        return (
            f"it splits the {words} into {counted(len(sizes), 'group')} of at most {max(sizes):,}"
        )

    def warnings(self, ranked: RankedGuesses) -> Iterator[str]:
        """Yield what the player should know before following this advice."""
        game = self.position.game
        guess = ranked.best.guess
        claim = ranked.claim
        if not game.accepts(guess):
            yield game.not_listed_message(guess)
        if guess in self.position.doubtful_guesses:
            yield (
                f"{game.mode.capitalize()} mode may refuse {game.spelling.capitals(guess)}, "
                "depending on the colour of a ? tile. Give that colour if you can."
            )
        if not self.position.turns_left:
            yield "No turns are left."
        elif self.strategy.searches and claim.lost:
            is_notable = claim.proved or claim.lost >= NOTABLE_RISK * claim.weight
            if is_notable:
                yield self._no_sure_win_warning(ranked)

    def _no_sure_win_warning(self, ranked: RankedGuesses) -> str:
        """Return the warning that the advised plan may lose."""
        game = self.position.game
        return ranked.claim.describe_no_sure_win(game.spelling.terms, game.turns)

    def why_no_guess(self) -> str:
        """Return a sentence on why no guess can be advised.

        Raise `InputError` instead if the player has passed over every useful word.
        """
        raise InputError("There is no other word worth playing. Play one that you passed over.")

    def familiar_alternative(
        self, ranked: RankedGuesses, budget: Budget, max_loss: float = MAX_FAMILIAR_LOSS
    ) -> GuessScore | None:
        """Return the best familiar word found to stand in for an obscure best guess, or None.

        It is as safe as the best guess, and takes at most `max_loss` more guesses on average.
        """
        return None

    def _familiar_among(self, words: Iterable[str]) -> list[str]:
        """Return those of the words that may be offered as familiar ones on this turn."""
        position = self.position
        rare = unfamiliar_words(position.game)
        unwanted = {clue.word for clue in position.clues} | crude_words(position.game.spelling)
        unwanted |= self.options.avoid | position.doubtful_guesses
        return [word for word in words if word not in rare and word not in unwanted]

    def _first_familiar(self, scores: Sequence[GuessScore]) -> GuessScore | None:
        """Return the first score whose guess may be offered as a familiar word, or None."""
        familiar = {*self._familiar_among(score.guess for score in scores)}
        return next((score for score in scores if score.guess in familiar), None)

    def corrections(self, boards: Boards) -> list[Correction]:
        """Return likely fixes for mistyped colours. `boards` are all the game's, solved or not."""
        return corrections_for(boards)

    def luck(self, clue: Clue) -> int | None:
        """Return how lucky a clue's colours were, from 0 to 100, or None if luck does not apply.

        Luck is the percentage chance that the guess would have left more to do. Ties count half.
        """
        if UNKNOWN in clue.colours:
            return None
        groups = weights_by_colours(self.position, clue.word)
        if clue.colours not in groups:  # the answer was not even on the list
            return 100 if is_win(clue.colours) else 0
        game = self.position.game
        difficulty = {
            colours: (0, 0) if is_win(colours) else (estimate_guesses(weights, game), len(weights))
            for colours, weights in groups.items()
        }
        worse = sum(
            sum(groups[colours])
            for colours in difficulty
            if difficulty[colours] > difficulty[clue.colours]
        )
        tied = sum(
            sum(groups[colours])
            for colours in difficulty
            if difficulty[colours] == difficulty[clue.colours]
        )
        return round(100 * (worse + tied / 2) / sum(map(sum, groups.values())))

    # Playing every answer.

    def play_every_answer(self, budget: Budget) -> dict[str, list[str]]:
        """Return, for each possible answer, the guesses made by following the advice."""
        raise NotImplementedError("only a solver for one board is asked this")

    def _guesser(self, budget: Budget) -> Guesser:
        """Return a player who follows the advice of this kind of solver."""
        return following_advice(type(self), self.options, budget)


def following_advice(
    make_solver: Callable[[Boards, SolverOptions], Solver], options: SolverOptions, budget: Budget
) -> Guesser:
    """Return a player who follows a solver's advice, with the full time limit for each guess."""

    def guess(boards: Boards) -> str:
        budget.check_stop()
        return make_solver(boards, options).choose(budget.fresh(options.seconds))

    return guess


def _claim_for_replacement(printable: RankedGuesses, best: RankedGuesses) -> RankedGuesses:
    """Return the inoffensive guesses that replace an offensive best guess, with the right claim.

    They are `proved` only if no word at all is better, offensive or not.
    """
    is_comparable = best.claim.proved and printable.claim.covered == best.claim.covered
    if is_comparable and printable.best.loss_and_risk_against(best.best) == (0, 0):
        return printable.claiming(proved=True)
    return printable.claiming(proved=False, printable_only=printable.claim.proved)
