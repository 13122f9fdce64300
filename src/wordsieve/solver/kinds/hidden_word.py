"""The solver for one hidden word whose replies are true: Wordle, Nerdle, Mastermind and the like."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce

from wordsieve.engine import Budget, Cost
from wordsieve.errors import WordsieveError
from wordsieve.game.game import Position
from wordsieve.solver import endgame, guarantee, opening, planner, plans, traps
from wordsieve.solver.analysis import Analysis, Costs, analysis_of
from wordsieve.solver.claim import Claim, GuessScore, RankedGuesses
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.kinds.base import RatingInputs, Solver
from wordsieve.solver.plans import PartialTree, Plan
from wordsieve.solver.strategies import is_obvious, likeliest
from wordsieve.variants.familiar import unfamiliar_words
from wordsieve.variants.offensive import crude_words

_MOST_PLAYED_OUT = 150
"""With more candidates than this, a strategy's figures are estimated instead of played out."""

_NEARLY = 0.05
"""A familiar word is named if it takes at most so many more guesses than the best."""

_FAMILIAR_SHARE = 0.06
"""The search for one gets this share of the seconds, and at least this share of one second."""

_WORK_A_ROW = 3
"""Each position of the advice written out gets so many seconds' worth, unless a time is given."""


@dataclass(frozen=True)
class PlannedTree:
    """A plan for a tree, and what is known of it."""

    plan: Plan
    ranked: RankedGuesses
    """The first guess and its figures. The claim is proved only if every guess is."""
    wording: str
    """The claim in a player's words, which also tell if only the opening is not proved."""
    exact: bool
    """Whether every guess after the opening is proved best."""
    depth: int | None
    """The number of turns that the plan has, if some games go on after them."""
    unproved: frozenset[tuple[str, ...]]
    """The rows that lead to each guess that is known not to be proved."""


class HiddenWordSolver(Solver):
    """This solver plans with the engine, which finds the exact cost of a guess."""

    # Which guess to play.

    def _choose_any_word(self, budget: Budget) -> str:
        is_free = not self.options.due_opener(self.position)
        if self.strategy.searches and is_free and is_obvious(self.position, self.options):
            return next(
                iter(likeliest(self.position, self.options, 1)), self.position.words_left[0]
            )
        return super()._choose_any_word(budget)

    def _permitted_guesses(self, budget: Budget, count: int, guarantee: bool) -> RankedGuesses:
        opener = self.options.due_opener(self.position)
        if opener and self.options.has_more_openers(self.position) and self.position.turns_left > 1:
            return self._through_openers(opener, budget, guarantee)
        return super()._permitted_guesses(budget, count, guarantee)

    def _search(self, budget: Budget, count: int) -> RankedGuesses:
        position = self.position
        opener = self.options.due_opener(position)
        if opener or not is_obvious(position, self.options):
            budget = endgame.allowance(self.boards, budget)  # this may be the last of several
            return self._search_for_plans(budget, count, (opener,) if opener else ())
        ranked = self.with_options(replace(self.options, strategy="first"))._by_strategy(
            budget, count
        )
        return ranked.claiming(proved=position.turns_left > 0, source="search")

    def _search_for_plans(self, budget: Budget, count: int, only: tuple[str, ...]) -> RankedGuesses:
        """Return the search's best; or a sure win, if one is owed; or the most informative words."""
        analysis = analysis_of(self.position, self.options.avoid)
        if self.options.avoid and not (only or analysis.most_informative(budget)):
            return RankedGuesses([])
        costs = analysis.best(budget, count, only)
        if not _needs_no_more(costs) and guarantee.is_owed(self.position, self.options, budget):
            # There is no sure win only if the player has left the plan since.
            costs = analysis.sure_win(budget, count, only) or costs
        if costs:
            return ranked_by(costs)
        return self._estimated([*only] or analysis.most_informative(budget)[:count])

    def _through_openers(self, opener: str, budget: Budget, guarantee: bool) -> RankedGuesses:
        """Return where the player's several fixed words lead, with advice after them."""
        tree = PartialTree(self.position, self.options.due_opener).open_with(opener)
        later = replace(self.options, avoid=frozenset())

        def advise(leaf: Position, alone: Budget) -> RankedGuesses:
            share = alone.for_one_of_many(len(leaf.words_left) / len(self.position.words_left))
            return type(self)((leaf,), later).best_guesses(share, 1, guarantee)

        try:  # The small leaves come first, and leave most of the time to the large.
            advice = budget.each(advise, tree.leaves[::-1], "searching")[::-1]
        except WordsieveError:
            if not (self.options.stop and self.options.stop.is_set()):
                raise
            return self._estimated([opener]).claiming(source="opener")
        return _through(tree, advice).claiming(proved=False, source="opener")

    def _play_on(self, guess: str, choose: Callable[[Position], str]) -> RankedGuesses:
        position, words = self.position, self.position.words_left
        if position.turns_left <= 1:
            return self._last_guess(guess)
        # Play that never repeats has a plan only if the words would win in any order.
        may_run_out = len({*words, guess}) > position.turns_left
        if len(words) > _MOST_PLAYED_OUT or (may_run_out and not self._repeats):
            return self._estimated([guess])
        tree = PartialTree(position).open_with(guess)
        return self._following(tree.follow(lambda leaves: [choose(leaf) for leaf in leaves]))

    def _last_guess(self, guess: str) -> RankedGuesses:
        """Return a guess's figures with one turn left, or none, when there is nothing to search."""
        words, weights = self.position.words_left, self.position.weights_left
        turns = self.position.turns_left
        won = weights[words.index(guess)] if turns and guess in words else 0
        chance = won / sum(weights)
        claim = Claim(weight=sum(weights), lost=sum(weights) - won, follows_plan=True)
        return RankedGuesses([GuessScore(guess, turns + 1 - chance, chance)], claim)

    def _following(self, plan: Plan) -> RankedGuesses:
        """Return the figures for a player who follows that very plan."""
        everything = LikelyWords.all_in(self.position)
        guess = plan[everything.words[0]][0]
        costs = Costs(everything, {guess: plans.cost_of(everything, plan)}, is_complete=False)
        return ranked_by(costs).claiming(follows_plan=True)

    def _will_follow_plan(self, guess: str, budget: Budget) -> bool:
        return guarantee.will_be_kept(self.position, guess, self.options, budget)

    # What a guess is worth.

    def _side_by_side(
        self, guess: str, best: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> tuple[RankedGuesses, RankedGuesses]:
        if self.position.turns_left <= 1:
            return self._last_guess(guess).claiming(proved=True), best
        analysis = analysis_of(self.position, self.options.avoid)
        rival = best.best.guess
        if best.claim.proved:
            if found := analysis.costs_of(budget, likely, (guess,)):
                return ranked_by(found[0]), best
        elif found := analysis.costs_of(budget, likely, (rival, guess)):
            return ranked_by(found[1]), ranked_by(found[0])
        return self._estimated([guess]), self._estimated([rival])

    def _checked_for_traps(
        self, inputs: RatingInputs, played: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> RatingInputs:
        guess = played.best.guess
        if played.claim.lost == 0:
            return inputs
        has_a_win_to_lose = not (inputs.measure.proved and inputs.measure.lost)
        if guess == inputs.best or not has_a_win_to_lose:
            return replace(inputs, is_checked=inputs.claim.proved)

        # A plain trap is found even with no time.
        is_worth_a_search = inputs.is_best_sure and played.claim.lost
        share = budget.part(1 / 2) if is_worth_a_search else budget.fresh(0)
        trap, is_checked = traps.find_trap(likely, guess, share)
        if inputs.claim.proved:
            return replace(inputs, trap=trap)
        if trap:
            plain_risk = traps.least_risk(likely, guess) - traps.least_risk(likely, inputs.best)
            risk = max(inputs.risk, plain_risk)
            return replace(inputs, risk=risk, trap=trap if risk else None)
        # With no trap to show for it, it may only have been a hurried plan that lost.
        score = inputs.played
        if is_checked and score.win_probability is not None:
            score = replace(score, win_probability=inputs.claim.covered)
        return replace(inputs, played=score, risk=0.0, is_checked=is_checked)

    def familiar_rival(self, ranked: RankedGuesses, budget: Budget) -> GuessScore | None:
        position, best, claim = self.position, ranked.best, ranked.claim
        is_a_choice = claim.source in ("search", "book") and len(position.words_left) > 2
        if not is_a_choice or claim.lost is None or claim.familiar_only:
            return None
        obscure = unfamiliar_words(position.game)
        if best.guess not in obscure:
            return None

        unwanted = obscure | self.options.avoid | crude_words(position.game.spelling)
        unwanted |= position.doubtful_guesses
        rival = next((other for other in ranked.scores if other.guess not in unwanted), None)
        if not rival and claim.source == "book":
            entry = opening.from_book(position, replace(self.options, avoid=unwanted))
            rival = entry.best if entry else None
        elif not rival and not claim.lost:
            rival = self._nearly_as_good(ranked, unwanted, budget)
        if not rival:
            return None
        loss, risk = rival.gives_away(best)
        return rival if loss <= _NEARLY and not risk else None

    def _nearly_as_good(
        self, ranked: RankedGuesses, unwanted: frozenset[str], budget: Budget
    ) -> GuessScore | None:
        """Search briefly for the best other word that always wins, and is nearly as quick."""
        likely = self.words_searched(ranked.claim)
        limit = Cost(0, int((ranked.best.expected + _NEARLY) * sum(likely.weights)) + 1)
        brief = budget.fresh(min(budget.seconds, _FAMILIAR_SHARE * max(1, budget.seconds)))

        def search(analysis: Analysis) -> tuple[GuessScore | None, bool]:
            words = tuple(word for word in self.position.legal_guesses() if word not in unwanted)
            if not words:
                return None, True
            is_finished = analysis.search(likely).compare(brief, 1, words, limit)
            scores = likely.scores(analysis.search(likely).found(words, limit))
            return next(iter(scores), None), is_finished

        question = "nearly as good", likely.size, ranked.best  # the unwanted words do not change
        analysis = analysis_of(self.position, self.options.avoid)
        return analysis.ask(question, search, brief, is_final=operator.itemgetter(1))[0]

    # Plans for every answer.

    def play_every_answer(self, budget: Budget) -> dict[str, list[str]]:
        """Play all the games at once, as a tree, so that each position is thought about once."""

        def guess_at(leaf: Position, share: Budget) -> str:
            return self._guesser(share)((leaf,))

        def choose(leaves: list[Position]) -> list[str]:
            if leaves == [self.position]:
                return [guess_at(self.position, budget)]
            return budget.each(guess_at, leaves, f"playing guess {len(leaves[0].clues) + 1}")

        return {
            word: list(path) for word, path in PartialTree(self.position).follow(choose).items()
        }

    def best_tree(self) -> PlannedTree:
        """Return a best plan for every candidate or, against the clock, the best found."""
        restricted = self.restricted()
        budget = restricted.options.budget()
        guess, is_best = restricted._first_guess_of_a_tree(budget)
        draft = planner.plan_from(restricted.position, guess, restricted.options, budget)
        plan = draft.plan()
        exact = not draft.unproved
        ranked = restricted._following(plan)
        ranked = ranked.claiming(proved=is_best and exact and draft.guess == guess)
        return self._planned(plan, restricted._with_limits(ranked), exact, None, frozenset())

    def _first_guess_of_a_tree(self, budget: Budget) -> tuple[str, bool]:
        """Return the tree's first guess, and whether it is proved best for every candidate."""
        if opener := self.options.due_opener(self.position):
            return opener, False
        if entry := opening.from_book(self.position, self.options):
            return entry.best.guess, entry.proved and entry.covered == 1
        if not self.options.is_exact:
            ranked = self._by_strategy(budget.part(planner.CHOOSING), 1)
            return ranked.best.guess, ranked.claim.proved and ranked.claim.covered == 1
        search = analysis_of(self.position).search(LikelyWords.all_in(self.position))
        search.find_best(budget)
        budget.check_stop()
        return next(iter(search.found())), True

    def advice_as_a_tree(self, depth: int | None, seconds: float | None) -> PlannedTree:
        """Write out the advice for so many turns. Each gets an equal part of any `seconds`."""
        start, options = self.position, self.options
        budget = options.budget()
        tree = PartialTree(start)
        turns = min(depth or start.turns_left, start.turns_left)

        def advise(is_last_turn: bool, leaf: Position, alone: Budget) -> RankedGuesses:
            if seconds is not None:
                alone = alone.fresh(seconds / turns * min(1, budget.pool.size / len(tree.leaves)))
            elif not options.is_exact:
                alone = alone.fresh(_WORK_A_ROW, repeatable=leaf is not start)
            solver = HiddenWordSolver((leaf,), options)
            return (
                solver.best_guesses(alone, 1)
                if is_last_turn
                else solver.best_guess_or_book_move(alone)
            )

        weakest = Claim(proved=True)
        unproved = set[tuple[str, ...]]()
        for turn in range(1, turns + 1):
            if turn == 1:
                advice = [advise(turn == turns, start, budget)]
            else:
                advice = budget.each(partial(advise, turn == turns), tree.leaves, f"guess {turn}")
            budget.check_stop()
            for leaf, each in zip(tree.leaves, advice, strict=True):
                weakest &= each.claim
                if not each.claim.proved and not options.due_opener(leaf):
                    unproved.add(tuple(map(str, leaf.clues[len(start.clues) :])))
            ranked = advice[0] if turn == 1 else _through(tree, advice)
            tree.play([each.best.guess for each in advice])
            if not tree.leaves:
                ranked = self._following(tree.paths)
                break

        # The last turn gives the weights and the guarantee. What is proved is the least of any turn.
        ranked = ranked.claiming(
            proved=weakest.proved,
            covered=weakest.covered,
            familiar_only=weakest.familiar_only,
            listed_only=weakest.listed_only,
            printable_only=weakest.printable_only,
        )
        exact = unproved <= {()}
        return self._planned(
            tree.paths, ranked, exact, depth if tree.leaves else None, frozenset(unproved)
        )

    def _planned(
        self,
        plan: Plan,
        ranked: RankedGuesses,
        exact: bool,
        depth: int | None,
        unproved: frozenset[tuple[str, ...]],
    ) -> PlannedTree:
        claim = ranked.claim
        goes_past_the_opening = depth is None or depth > max(1, len(self.options.opener))
        if exact and goes_past_the_opening and not claim.proved:
            claim = replace(claim, proved=True, scope="after the opening")
        wording = claim.words(self.position.game.spelling.terms)
        return PlannedTree(plan, ranked, wording, exact, depth, unproved)

    def best_for_a_proof(self, budget: Budget) -> RankedGuesses:
        """Return the very best guess, offensive or not. The proof's own plan keeps any sure win."""
        ranked = self._by_strategy(budget, 1)
        budget.check_stop()
        return ranked.claiming(follows_plan=not ranked.claim.lost)

    def costed_opener(self, likely: LikelyWords, opener: str, cost: Cost) -> RankedGuesses:
        """Return the figures of an opener whose exact cost is known. Its tree keeps any sure win."""
        return ranked_by(Costs(likely, {opener: cost}, True)).claiming(follows_plan=True)

    def claim_for_openers(self, likely: LikelyWords, is_complete: bool, scope: str) -> Claim:
        """Return what a ranking of openers over these words shows."""
        listed_only = self.position.game.variant.also_accepts is not None
        return Claim(proved=is_complete, covered=likely.share, listed_only=listed_only, scope=scope)


def ranked_by(costs: Costs) -> RankedGuesses:
    """Return the guesses that a search has costed, with the claim that it supports."""
    likely = costs.likely
    weight = sum(likely.position.weights_left)
    claim = Claim(
        proved=costs.is_complete,
        covered=likely.share,
        weight=weight,
        left_out=weight - sum(likely.weights),
        lost=next(iter(costs.by_guess.values())).lost,
    )
    return RankedGuesses(likely.scores(costs.by_guess), claim)


def _needs_no_more(costs: Costs | None) -> bool:
    """Return whether a search has found a sure win, or has shown that there is none."""
    if costs is None:
        return False
    claim = ranked_by(costs).claim
    return claim.proved if claim.lost else claim.is_sure


def _through(tree: PartialTree, advice: Sequence[RankedGuesses]) -> RankedGuesses:
    """Return where a tree leads, given the advice at each leaf. `proved` speaks of that alone."""
    start = tree.start
    total = sum(start.weights_left)
    finished = tree.cost_of_finished_games()
    weights = dict(zip(start.words_left, start.weights_left, strict=True))
    guesses, missed = 0.0, 0.0
    for leaf, ranked in zip(tree.leaves, advice, strict=True):
        weight = sum(weights[word] for word in leaf.words_left)
        guesses += weight * (len(leaf.clues) - len(start.clues) + ranked.best.expected)
        missed += weight * (1 - (ranked.best.win_probability or 0))

    first = tree.paths[start.words_left[0]][0]
    expected = (guesses + finished.guesses) / total
    claims = [ranked.claim for ranked in advice]
    claim = reduce(operator.and_, claims, Claim(proved=True, follows_plan=True))
    claim = replace(claim, weight=total, left_out=0)
    losses = [each.lost for each in claims if each.lost is not None]
    if len(losses) < len(claims):
        return RankedGuesses([GuessScore(first, expected)], claim)
    chance = max(0, 1 - (missed + finished.lost) / total)
    left_out = sum(each.left_out for each in claims)
    claim = replace(claim, lost=finished.lost + sum(losses), left_out=left_out)
    return RankedGuesses([GuessScore(first, expected, chance)], claim)
