"""What every solver is asked, and the steps that all four share.

Advice is made in layers, each of which calls the next:

1. `best_guesses` passes over words that hard mode may refuse;
2. `_printable_guesses` passes over offensive words;
3. `_permitted_guesses` keeps to familiar words and the player's openers, and settles the guarantee;
4. `_by_strategy` asks the book and `_search`, or else another strategy and `_play_on`.

Each kind of game supplies `_search`, and those of one board also `_play_on` and `_side_by_side`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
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
from wordsieve.solver.claim import NOTABLE_RISK, Claim, GuessScore, RankedGuesses, Source
from wordsieve.solver.corrections import Correction, corrections_for
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.estimates import estimate, guesses_for, weighed_groups
from wordsieve.solver.guarantee import may_be_owed
from wordsieve.solver.options import OPTIMAL, SolverOptions
from wordsieve.solver.strategies import strategy_of
from wordsieve.solver.traps import Trap

_MOST_FOR_RUNNERS_UP = 40_000
"""With more candidates than this, even estimating the runners-up takes too long."""

_SECOND_SEARCH = 1 / 3
"""The share of the time that is added to replace an offensive word. The tables are made by then."""


@dataclass(frozen=True)
class Group:
    """One way that the game may colour a guess."""

    colours: Colours
    count: int
    probability: float


@dataclass(frozen=True, kw_only=True)
class RatingInputs:
    """All that is known of a guess beside the best one, before it is put into words."""

    position: Position
    played: GuessScore
    best: str
    claim: Claim
    """The best guess's claim. It is proved only if the figures for the played one are exact too."""
    measure: Claim
    """The best guess's claim by itself, which says what the played one was measured against."""
    loss: float
    risk: float
    could_be_advised: bool
    is_best_sure: bool
    trap: Trap | None = None
    is_checked: bool
    """Whether it is known if the guess has a trap."""

    @property
    def is_as_good(self) -> bool:
        has_a_plan = self.played.win_probability is not None
        return self.played.guess == self.best or (has_a_plan and not (self.loss or self.risk))

    @property
    def is_book_move(self) -> bool:
        """Whether the guess is the book's, and so had its search when the book was made."""
        return self.claim.source == "book" and self.played.guess == self.best


class Solver(ABC):
    """A solver answers questions about some open boards, under the player's options."""

    def __init__(self, boards: Boards, options: SolverOptions) -> None:
        self.boards = boards
        self.position = boards[0]
        self.options = options
        self.strategy = strategy_of(options)

    def with_options(self, options: SolverOptions) -> Self:
        return type(self)(self.boards, options)

    def restricted(self) -> Self:
        """Return the solver that keeps to familiar words, if the player wants only those."""
        return type(self)(*familiar.restricted(self.boards, self.options))

    # Which guess to play.

    def choose(self, budget: Budget) -> str:
        """Return just the advised guess, for playing whole games."""
        guess = self.restricted()._choose_any_word(budget)
        if self.options.objects_to(self.position, guess) and not callable(self.options.strategy):
            ranked = self.best_guesses(budget.fresh(self.options.seconds), 1, guarantee=False)
            return ranked.best.guess if ranked.scores else guess
        return guess

    def _choose_any_word(self, budget: Budget) -> str:
        """Return the strategy's guess, with no search where there is nothing to choose."""
        words = self.position.words_left
        if opener := self.options.due_opener(self.position):
            return opener
        if len(words) == 1 and self.strategy.is_trusted:
            return words[0]
        if self.strategy.searches:
            guesses = [score.guess for score in self._by_strategy(budget, 1).scores]
        else:
            guesses = self._rank(1)
        return guesses[0] if guesses else words[0]

    def best_guesses(self, budget: Budget, count: int, guarantee: bool = True) -> RankedGuesses:
        """Return up to `count` guesses, best first, and all that can be claimed of the first.

        A `guarantee` can take work of its own to establish, so it is sought only if wanted.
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
        """Return one guess, with no guarantee sought, as a part of a larger question.

        The book's word is taken even if the search is exact, which would take far too long.
        """
        wants_familiar = familiar.unwanted_words(self.boards, self.options)
        entry = None if wants_familiar else opening.from_book(self.position, self.options)
        if entry and not self.options.objects_to(self.position, entry.best.guess):
            return self.restricted()._with_limits(self._from_book(entry))
        return self.best_guesses(budget, 1, guarantee=False)

    def _printable_guesses(self, budget: Budget, count: int, guarantee: bool) -> RankedGuesses:
        """Return guesses of which none is offensive, unless no other word will do."""
        ranked = self._permitted_guesses(budget, count, guarantee)
        if not ranked.scores:
            return ranked
        best, *others = ranked.scores
        has_to_be_played = any(board.words_left == (best.guess,) for board in self.boards)
        if self.options.objects_to(self.position, best.guess) and not has_to_be_played:
            polite = self.with_options(self.options.avoiding(self.position.game.spelling.offensive))
            printable = polite._permitted_guesses(budget.part(_SECOND_SEARCH), count, guarantee)
            if printable.scores and not self._breaks_a_promise(printable, ranked, budget):
                return _in_place_of(printable, ranked)
        others = [each for each in others if not self.options.objects_to(self.position, each.guess)]
        return replace(ranked, scores=[best, *others])

    def _breaks_a_promise(self, other: RankedGuesses, best: RankedGuesses, budget: Budget) -> bool:
        """Return whether the other guess gives up a sure win that advice may have promised."""
        if not self.strategy.searches or other.claim.is_sure or not best.claim.is_sure:
            return False
        restricted = self.restricted()
        return may_be_owed(restricted.position, restricted.options, budget)

    def _permitted_guesses(self, budget: Budget, count: int, guarantee: bool) -> RankedGuesses:
        """Return the strategy's guesses, within the limits of openers and familiar words."""
        restricted = self.restricted()
        if len(self.boards) == 1 and len(self.position.words_left) > _MOST_FOR_RUNNERS_UP:
            count = 1
        ranked = restricted._by_strategy(budget, count)
        if not ranked.scores:
            return ranked

        claim, guess = ranked.claim, ranked.best.guess
        if familiar.is_mixed(self.boards, self.options):
            is_forced = claim.is_sure and familiar.leaves_no_choice(self.boards, guess)
            ranked = ranked.claiming(follows_plan=is_forced and self.strategy.is_trusted)
        elif guarantee and self.strategy.searches and claim.is_sure and not claim.follows_plan:
            ranked = ranked.claiming(follows_plan=restricted._will_follow_plan(guess, budget))
        if self.options.due_opener(self.position) and not claim.proved:
            ranked = ranked.claiming(source="opener")
        return restricted._with_limits(ranked)

    def _with_limits(self, ranked: RankedGuesses) -> RankedGuesses:
        """Add to a claim which guesses were not weighed. This solver must be `restricted`."""
        return ranked.claiming(
            familiar_only=self.options.common,
            listed_only=self.position.game.variant.also_accepts is not None,
        )

    def _by_strategy(self, budget: Budget, count: int) -> RankedGuesses:
        """Return the guesses of the book, of the search, or of another strategy."""
        position, options = self.position, self.options
        opener = options.due_opener(position)
        if not self.strategy.searches:
            return self._played_on([opener] if opener else self._rank(count))

        entry = opening.from_book(position, options)
        if entry and (entry.proved or not options.is_exact):
            return self._from_book(entry)
        is_free = options.is_exact and not (opener or options.avoid)
        if is_free and opening.is_of_the_day(position):
            if proof := opening.proved(position, options, budget):
                return self._from_book(proof, "book" if options.book else "search")
            if entry:
                return self._from_book(entry)

        ranked = self._search(budget, count)
        return ranked.claiming(proved=False) if opener or self._passes_words_over() else ranked

    def _passes_words_over(self) -> bool:
        """Return whether any word is avoided for a reason that a claim has no words for."""
        unfamiliar = familiar.unwanted_words(self.boards, self.options)
        return bool(self.options.avoid - unfamiliar - self.position.game.spelling.offensive)

    def _from_book(self, entry: BookEntry, source: Source = "book") -> RankedGuesses:
        """Return an entry's guesses. The book keeps chances, which give back the exact weights."""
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
        return self.strategy.rank(self.position, self.options, count)

    def _played_on(self, guesses: list[str]) -> RankedGuesses:
        """Return where each guess leads if a strategy that does not search plays on from it."""
        if not (guesses and self.strategy.is_trusted):
            return self._estimated(guesses).claiming(source=self.strategy.source)
        later = replace(self.options, avoid=frozenset())

        def choose(position: Position) -> str:
            return type(self)((position,), later)._first_printable()

        each = [self._play_on(guess, choose) for guess in guesses]
        return RankedGuesses([one.best for one in each], each[0].claim).claiming(source="heuristic")

    def _first_printable(self) -> str:
        """Return what a strategy that does not search will advise here."""
        guess = self.options.due_opener(self.position) or self._rank(1)[0]
        if not self.options.objects_to(self.position, guess):
            return guess
        polite = self.with_options(self.options.avoiding(self.position.game.spelling.offensive))
        return next(iter(polite._rank(1)), guess)

    @property
    def _repeats(self) -> bool:
        """Whether the strategy makes the same choices every time."""
        return not self.strategy.is_random or self.options.seed is not None

    def _estimated(self, guesses: list[str]) -> RankedGuesses:
        """Return rough figures for some guesses, with no claim."""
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

    def _play_on(self, guess: str, choose: Callable[[Position], str]) -> RankedGuesses:
        """Return where a guess leads if `choose` makes every later one."""
        raise NotImplementedError("only a solver for one board is asked this")

    def _will_follow_plan(self, guess: str, budget: Budget) -> bool:
        """Return whether later advice will keep to the sure win that was found after this guess."""
        return False

    # What a guess is worth.

    def impartial(self) -> Self:
        """Return the solver that ratings use, which ignores the player's strategy and openers."""
        return self.with_options(
            replace(self.options, strategy=OPTIMAL, opener=(), avoid=frozenset())
        )

    def measure(self, budget: Budget) -> RankedGuesses:
        """Return what ratings are measured against: the optimal advice, given half of the time."""
        budget.check_stop()
        options = self.options

        def is_final(found: RankedGuesses) -> bool:
            """More time could at most take in less likely words."""
            return found.claim.is_settled and (found.claim.covered == 1 or options.is_exact)

        work = budget.seconds if options.repeatable else None
        question = "measure", options.common, options.book, options.is_exact, work
        ranked = analysis_of(self.position).cached(
            question, lambda: self.impartial().best_guess_or_book_move(budget.part(1 / 2)), is_final
        )
        if not ranked.scores:
            raise NoWordFitsError("No win can end on the target now. Take back a row.")
        return ranked

    def worth(self, guess: str, budget: Budget) -> RatingInputs:
        """Compare any word with the best guess, even one that the game would refuse."""
        advised = self.measure(budget)
        restricted = self.impartial().restricted()
        likely = restricted.words_searched(advised.claim)
        is_from_book = advised.claim.source == "book"
        played, best = advised, advised
        if guess != advised.best.guess:
            share = budget.part(1 if is_from_book else 1 / 2)
            played, best = restricted._side_by_side(guess, advised, likely, share)

        could_be_advised = guess == advised.best.guess or restricted._may_advise(guess)
        # A hurried figure unseats neither a proof nor the book, which had a far longer search.
        is_settled = advised.claim.is_settled or is_from_book
        if could_be_advised and not is_settled and played.best.merit > best.best.merit:
            best = played
        loss, risk = played.best.gives_away(best.best)
        proved = advised.claim.proved and played.claim.proved
        measure = replace(advised.claim, covered=likely.share)
        inputs = RatingInputs(
            position=self.position,
            played=played.best,
            best=best.best.guess,
            claim=replace(measure, proved=proved),
            measure=measure,
            loss=loss,
            risk=risk,
            could_be_advised=could_be_advised,
            is_best_sure=best.claim.lost == 0,
            is_checked=True,
        )
        return restricted._checked_for_traps(inputs, played, likely, budget)

    def _may_advise(self, guess: str) -> bool:
        position = self.position
        is_avoided = guess in self.options.avoid or guess in position.doubtful_guesses
        is_unwanted = is_avoided or self.options.objects_to(position, guess)
        return position.is_legal(guess) and not is_unwanted

    def words_searched(self, claim: Claim) -> LikelyWords:
        """Return the words that a claim speaks of, or the likeliest if it rests on no plan."""
        return coverage.stage_covering(self.position, 0 if claim.lost is None else claim.covered)

    def _side_by_side(
        self, guess: str, best: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> tuple[RankedGuesses, RankedGuesses]:
        """Return the figures of a guess and of the best one, which have been searched alike."""
        raise NotImplementedError("only a solver for one board is asked this")

    def _checked_for_traps(
        self, inputs: RatingInputs, played: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> RatingInputs:
        """Add any trap that the guess walks into. Only a hidden word with true replies has them."""
        return inputs

    # What to say of the advice.

    def groups(self, guess: str) -> list[Group]:
        """Return how a guess splits the candidates, the likeliest reply first."""

        def likeliest_first() -> list[Group]:
            weighed = weighed_groups(self.position, guess)
            total = sum(map(sum, weighed.values()))
            groups = [Group(row, len(each), sum(each) / total) for row, each in weighed.items()]
            return sorted(groups, key=lambda group: -group.probability)

        return list(analysis_of(self.position).cached(("groups", guess), likeliest_first))

    def total(self, ranked: RankedGuesses) -> int | None:
        """Return the guesses summed over the candidates, if they are equally likely and all found."""
        if not (ranked.claim.guaranteed and self.position.is_equally_likely):
            return None
        return round(ranked.best.expected * len(self.position.words_left))

    def reason(self, ranked: RankedGuesses) -> str | None:
        """Say why the advised guess is worth playing, if it cannot win at once."""
        spelling, guess = self.position.game.spelling, ranked.best.guess
        words = self.position.words_left
        if guess in words or len(words) < 3:
            return None
        sizes = [group.count for group in self.groups(guess)]
        left = counted(len(words), spelling.terms.word)
        effect = (
            f"its colours tell all {left} apart" if max(sizes) == 1 else self._split(sizes, left)
        )
        return f"{spelling.capitals(guess)} cannot be the answer, but {effect}."

    def _split(self, sizes: list[int], words: str) -> str:
        """Say how a guess splits the words into groups of these sizes."""
        return (
            f"it splits the {words} into {counted(len(sizes), 'group')} of at most {max(sizes):,}"
        )

    def warnings(self, ranked: RankedGuesses) -> Iterator[str]:
        """Yield what the player should know before following this advice."""
        game, guess, claim = self.position.game, ranked.best.guess, ranked.claim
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
                yield self._no_sure_win(ranked)

    def _no_sure_win(self, ranked: RankedGuesses) -> str:
        game = self.position.game
        return ranked.claim.no_sure_win(game.spelling.terms, game.turns)

    def why_no_guess(self) -> str:
        """Say why there is no guess to advise, or raise an error if the player has brought it on."""
        raise InputError("There is no other word worth playing. Play one that you passed over.")

    def familiar_rival(self, ranked: RankedGuesses, budget: Budget) -> GuessScore | None:
        """Return a familiar word that is nearly as good as an obscure best guess, if one is found."""
        return None

    def corrections(self, boards: Boards) -> list[Correction]:
        """Return likely slips in the colours. `boards` are all the game's, solved or not."""
        return corrections_for(boards)

    def luck(self, clue: Clue) -> int | None:
        """Return the chance in 100 that the guess would have left more to do. Ties count half."""
        if UNKNOWN in clue.colours:
            return None
        groups = weighed_groups(self.position, clue.word)
        if clue.colours not in groups:  # the answer was not even on the list
            return 100 if is_win(clue.colours) else 0
        game = self.position.game
        work = {
            colours: (0, 0) if is_win(colours) else (guesses_for(weights, game), len(weights))
            for colours, weights in groups.items()
        }
        worse = sum(sum(groups[colours]) for colours in work if work[colours] > work[clue.colours])
        tied = sum(sum(groups[colours]) for colours in work if work[colours] == work[clue.colours])
        return round(100 * (worse + tied / 2) / sum(map(sum, groups.values())))

    # Playing every answer.

    def play_every_answer(self, budget: Budget) -> dict[str, list[str]]:
        """Return the guesses that the advice makes against each answer that can be played for."""
        raise NotImplementedError("only a solver for one board is asked this")

    def _guesser(self, budget: Budget) -> Guesser:
        """Return a player who follows the advice. Each guess gets the thinking time afresh."""

        def guess(boards: Boards) -> str:
            budget.check_stop()
            return type(self)(boards, self.options).choose(budget.fresh(self.options.seconds))

        return guess


def _in_place_of(printable: RankedGuesses, best: RankedGuesses) -> RankedGuesses:
    """Return the best printable words, which are proved only if no word at all is better."""
    is_comparable = best.claim.proved and printable.claim.covered == best.claim.covered
    if is_comparable and printable.best.gives_away(best.best) == (0, 0):
        return printable.claiming(proved=True)
    return printable.claiming(proved=False, printable_only=printable.claim.proved)
