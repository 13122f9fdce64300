"""This module has the solver for one hidden word with true replies, as in Wordle or Mastermind."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, reduce

from wordsieve.engine import Budget, Cost
from wordsieve.errors import WordsieveError
from wordsieve.game.game import Position
from wordsieve.solver import book, endgame, guarantee, opening, planner, plans, traps
from wordsieve.solver.analysis import Analysis, Costs, analysis_of
from wordsieve.solver.claim import NOTABLE_RISK, Claim, GuessScore, RankedGuesses
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.kinds.base import MAX_FAMILIAR_LOSS, RatingInputs, Solver
from wordsieve.solver.plans import PartialTree, Plan
from wordsieve.solver.strategies import is_likeliest_best, likeliest
from wordsieve.variants.familiar import unfamiliar_words

_MAX_CANDIDATES_TO_PLAY_OUT = 150
"""This is the most candidates for which a strategy's figures are played out, not estimated."""

_FAMILIAR_SEARCH_SHARE = 0.06
"""The search for a familiar alternative gets this share of the time limit.

It gets at least this share of one second.
"""

_WORK_SECONDS_PER_POSITION = 3
"""When advice is written out as a tree, each position gets this many seconds' worth of work.

A time limit for the whole tree overrides this.
"""


@dataclass(frozen=True)
class PlannedTree:
    """A planned tree is the plan for a decision tree, with what is known about its quality."""

    plan: Plan
    ranked: RankedGuesses
    """This holds the first guess and its score. The claim is `proved` only if every guess is."""
    wording: str
    """This is the claim as text for a player. It says so if all but the opening is proved."""
    exact: bool
    """Whether every guess after the opening is proved best."""
    depth: int | None
    """This is the number of turns that the plan covers, or None if it finishes every game."""
    unproved: frozenset[tuple[str, ...]]
    """This set has the sequence of clues that leads to each guess known not to be proved best."""
    familiar: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    """This maps a sequence of clues to a familiar word that is nearly as good as its guess."""


class HiddenWordSolver(Solver):
    """This solver finds one hidden word, using the engine's search for each guess's exact cost."""

    # Which guess to play.

    def _choose_any_word(self, budget: Budget) -> str:
        has_no_opener = not self.options.due_opener(self.position)
        if (
            self.strategy.searches
            and has_no_opener
            and is_likeliest_best(self.position, self.options)
        ):
            return next(
                iter(likeliest(self.position, self.options, 1)), self.position.words_left[0]
            )
        return super()._choose_any_word(budget)

    def _permitted_guesses(self, budget: Budget, count: int, guarantee: bool) -> RankedGuesses:
        opener = self.options.due_opener(self.position)
        if opener and self.options.has_more_openers(self.position) and self.position.turns_left > 1:
            return self._score_opener_sequence(opener, budget, guarantee)
        return super()._permitted_guesses(budget, count, guarantee)

    def _search(self, budget: Budget, count: int) -> RankedGuesses:
        position = self.position
        opener = self.options.due_opener(position)
        if opener or not is_likeliest_best(position, self.options):
            budget = endgame.budget_for(self.boards, budget)  # this may be the last of several
            return self._search_for_plans(budget, count, (opener,) if opener else ())
        ranked = self.with_options(replace(self.options, strategy="first"))._guesses_by_strategy(
            budget, count
        )
        return ranked.claiming(proved=position.turns_left > 0, source="search")

    def _search_for_plans(self, budget: Budget, count: int, only: tuple[str, ...]) -> RankedGuesses:
        """Return the best guesses that the engine's search finds, among `only` if it is not empty.

        If earlier advice may have guaranteed a win, the search goes on until it finds one. With no
        plan at all, the most informative words are returned with estimated scores.
        """
        analysis = analysis_of(self.position, self.options.avoid)
        if self.options.avoid and not (only or analysis.most_informative(budget)):
            return RankedGuesses([])
        costs = analysis.find_best(budget, count, only)
        if not _settles_sure_win(costs) and guarantee.is_win_owed(
            self.position, self.options, budget
        ):
            # There is no sure win only if the player has left the plan since.
            costs = analysis.find_sure_win(budget, count, only) or costs
        if costs:
            return _ranked_from_costs(costs)
        return self._estimate_scores([*only] or analysis.most_informative(budget)[:count])

    def _score_opener_sequence(self, opener: str, budget: Budget, guarantee: bool) -> RankedGuesses:
        """Return the score of playing the player's opener words in order, and then the advice."""
        tree = PartialTree(self.position, self.options.due_opener).open_with(opener)
        later_options = replace(self.options, avoid=frozenset())

        def advise(leaf: Position, worker_budget: Budget) -> RankedGuesses:
            leaf_budget = worker_budget.for_one_of_many(
                len(leaf.words_left) / len(self.position.words_left)
            )
            return type(self)((leaf,), later_options).best_guesses(leaf_budget, 1, guarantee)

        try:  # The small leaves come first, and leave most of the time to the large.
            advice = budget.each(advise, tree.leaves[::-1], "searching")[::-1]
        except WordsieveError:
            if not (self.options.stop and self.options.stop.is_set()):
                raise
            return self._estimate_scores([opener]).claiming(source="opener")
        return _score_partial_tree(tree, advice).claiming(proved=False, source="opener")

    def _score_by_playout(self, guess: str, choose: Callable[[Position], str]) -> RankedGuesses:
        position = self.position
        words = position.words_left
        if position.turns_left <= 1:
            return self._score_last_guess(guess)
        # Unseeded random play has a plan only if the words would win in any order.
        may_run_out = len({*words, guess}) > position.turns_left
        if len(words) > _MAX_CANDIDATES_TO_PLAY_OUT or (may_run_out and not self._is_deterministic):
            return self._estimate_scores([guess])
        tree = PartialTree(position).open_with(guess)
        return self._score_plan(tree.follow(lambda leaves: [choose(leaf) for leaf in leaves]))

    def _score_last_guess(self, guess: str) -> RankedGuesses:
        """Return the score of a guess when at most one turn is left, which needs no search."""
        words = self.position.words_left
        weights = self.position.weights_left
        turns = self.position.turns_left
        won = weights[words.index(guess)] if turns and guess in words else 0
        chance = won / sum(weights)
        claim = Claim(weight=sum(weights), lost=sum(weights) - won, follows_plan=True)
        return RankedGuesses([GuessScore(guess, turns + 1 - chance, chance)], claim)

    def _score_plan(self, plan: Plan) -> RankedGuesses:
        """Return a plan's first guess, with the score of a player who follows the plan exactly."""
        everything = LikelyWords.all_candidates(self.position)
        guess = plan[everything.words[0]][0]
        costs = Costs(everything, {guess: plans.cost_of(everything, plan)}, is_complete=False)
        return _ranked_from_costs(costs).claiming(follows_plan=True)

    def _will_follow_plan(self, guess: str, budget: Budget) -> bool:
        return guarantee.can_guarantee_win(self.position, guess, self.options, budget)

    # Rating a guess.

    def _score_beside_best(
        self, guess: str, best: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> tuple[RankedGuesses, RankedGuesses]:
        if self.position.turns_left <= 1:
            return self._score_last_guess(guess).claiming(proved=True), best
        analysis = analysis_of(self.position, self.options.avoid)
        best_guess = best.best.guess
        if self.options.book and (cost := book.opener_costs(self.position).get(guess)):
            return _ranked_from_costs(Costs(likely, {guess: cost}, is_complete=True)), best
        if best.claim.proved:
            found = analysis.costs_of(budget, likely, (guess,))
            if found:
                return _ranked_from_costs(found[0]), best
        else:
            found = analysis.costs_of(budget, likely, (best_guess, guess))
            if found:
                return _ranked_from_costs(found[1]), _ranked_from_costs(found[0])
        return self._estimate_scores([guess]), self._estimate_scores([best_guess])

    def _check_for_traps(
        self, inputs: RatingInputs, played: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> RatingInputs:
        inputs = self._check_for_likely_traps(inputs, played, likely, budget)
        if played.best.guess == inputs.best or (inputs.trap and inputs.risk >= NOTABLE_RISK):
            return inputs
        trap = traps.find_everyday_trap(self.position, played.best.guess, inputs.best)
        return replace(inputs, trap=trap, is_everyday_trap=True) if trap else inputs

    def _check_for_likely_traps(
        self, inputs: RatingInputs, played: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> RatingInputs:
        """Return the rating inputs with any trap among the candidates that were searched."""
        guess = played.best.guess
        if played.claim.lost == 0:
            return inputs
        has_a_win_to_lose = not (inputs.rating_baseline.proved and inputs.rating_baseline.lost)
        if guess == inputs.best or not has_a_win_to_lose:
            return replace(inputs, is_trap_check_complete=inputs.claim.proved)

        # An obvious trap needs no search, so it is found even with no time.
        is_worth_a_search = inputs.is_best_sure and played.claim.lost
        trap_budget = budget.part(1 / 2) if is_worth_a_search else budget.fresh(0)
        trap, is_trap_check_complete = traps.find_trap(likely, guess, trap_budget)
        if inputs.claim.proved:
            return replace(inputs, trap=trap)
        if trap:
            obvious_risk = traps.unavoidable_risk(likely, guess) - traps.unavoidable_risk(
                likely, inputs.best
            )
            risk = max(inputs.risk, obvious_risk)
            return replace(inputs, risk=risk, trap=trap if risk else None)
        # No trap was found, so the plan may have lost only because its search was cut short.
        score = inputs.played
        if is_trap_check_complete and score.win_probability is not None:
            score = replace(score, win_probability=inputs.claim.covered)
        return replace(
            inputs, played=score, risk=0.0, is_trap_check_complete=is_trap_check_complete
        )

    def familiar_alternative(
        self, ranked: RankedGuesses, budget: Budget, max_loss: float = MAX_FAMILIAR_LOSS
    ) -> GuessScore | None:
        position = self.position
        best = ranked.best
        is_a_choice = len(position.words_left) > 2 and not ranked.claim.familiar_only
        if not is_a_choice or best.guess not in unfamiliar_words(position.game):
            return None
        alternative = self._best_familiar_guess(ranked, budget, max_loss)
        if not alternative:
            return None
        loss, risk = alternative.loss_and_risk_against(best)
        return alternative if loss <= max_loss and not risk else None

    def _best_familiar_guess(
        self, ranked: RankedGuesses, budget: Budget, max_loss: float
    ) -> GuessScore | None:
        """Return the best familiar guess among the runners-up, in the book, or by a brief search.

        The search looks only for a word that wins on every searched candidate, and that takes at
        most `max_loss` more guesses than the best.
        """
        claim = ranked.claim
        if claim.source not in ("search", "book") or claim.lost is None:
            return None
        if claim.source == "book":
            return opening.best_in_book(self.position, self.options, self._familiar_among)
        known = self._first_familiar(ranked.scores)
        if known or claim.lost:
            return known

        likely = self.words_searched(claim)
        limit = Cost(0, int((ranked.best.expected + max_loss) * sum(likely.weights)) + 1)
        short_budget = budget.fresh(
            min(budget.seconds, _FAMILIAR_SEARCH_SHARE * max(1, budget.seconds))
        )

        def search(analysis: Analysis) -> tuple[GuessScore | None, bool]:
            words = tuple(self._familiar_among(self.position.legal_guesses()))
            if not words:
                return None, True
            is_finished = analysis.search(likely).compare(short_budget, 1, words, limit)
            scores = likely.scores(analysis.search(likely).found(words, limit))
            return next(iter(scores), None), is_finished

        question = "best familiar", likely.size, ranked.best, max_loss
        analysis = analysis_of(self.position, self.options.avoid)
        return analysis.ask(question, search, short_budget, is_final=operator.itemgetter(1))[0]

    # Plans for every answer.

    def play_every_answer(self, budget: Budget) -> dict[str, list[str]]:
        """Return the guesses made for each answer, playing each shared position only once."""

        def guess_at(leaf: Position, share: Budget) -> str:
            return self._guesser(share)((leaf,))

        def needs_thought(leaf: Position) -> bool:
            """Most leaves have one word left, and playing it is not worth a thread or a budget."""
            is_forced = len(leaf.words_left) == 1 and self.strategy.is_trusted
            return not is_forced or bool(self.options.due_opener(leaf))

        def choose(leaves: list[Position]) -> list[str]:
            if leaves == [self.position]:
                return [guess_at(self.position, budget)]
            stage = f"playing guess {len(leaves[0].clues) + 1}"
            guesses = iter(budget.each(guess_at, [*filter(needs_thought, leaves)], stage))
            return [next(guesses) if needs_thought(leaf) else leaf.words_left[0] for leaf in leaves]

        return {
            word: list(path) for word, path in PartialTree(self.position).follow(choose).items()
        }

    def best_tree(self) -> PlannedTree:
        """Return an optimal tree for every candidate or, with a time limit, the best tree found."""
        restricted = self.restrict_to_familiar()
        budget = restricted.options.budget()
        guess, is_best = restricted._first_guess_of_a_tree(budget)
        draft = planner.draft_tree(restricted.position, guess, restricted.options, budget)
        plan = draft.plan()
        exact = not draft.unproved
        ranked = restricted._score_plan(plan)
        ranked = ranked.claiming(proved=is_best and exact and draft.guess == guess)
        ranked = restricted._with_claim_limits(ranked)
        return self._make_planned_tree(plan, ranked, exact=exact, depth=None, unproved=frozenset())

    def _first_guess_of_a_tree(self, budget: Budget) -> tuple[str, bool]:
        """Return the tree's first guess, and whether it is proved best for every candidate."""
        if opener := self.options.due_opener(self.position):
            return opener, False
        if entry := opening.from_book(self.position, self.options):
            return entry.best.guess, entry.proved and entry.covered == 1
        if not self.options.is_exact:
            ranked = self._guesses_by_strategy(budget.part(planner.FIRST_GUESS_SHARE), 1)
            return ranked.best.guess, ranked.claim.proved and ranked.claim.covered == 1
        search = analysis_of(self.position).search(LikelyWords.all_candidates(self.position))
        search.find_best(budget)
        budget.check_stop()
        return next(iter(search.found())), True

    def advice_as_a_tree(self, depth: int | None, seconds: float | None) -> PlannedTree:
        """Return the tree made by following the advice for `depth` turns, or to the end if None.

        If `seconds` is given, each turn gets an equal part of it.
        """
        start = self.position
        options = self.options
        budget = options.budget()
        tree = PartialTree(start)
        turns = min(depth or start.turns_left, start.turns_left)
        familiar: dict[tuple[str, ...], str] = {}

        def rows_leading_to(leaf: Position) -> tuple[str, ...]:
            return tuple(map(str, leaf.clues[len(start.clues) :]))

        def advise(is_last_turn: bool, leaf: Position, leaf_budget: Budget) -> RankedGuesses:
            if seconds is not None:
                leaf_budget = leaf_budget.fresh(
                    seconds / turns * min(1, budget.pool.size / len(tree.leaves))
                )
            elif not options.is_exact:
                leaf_budget = leaf_budget.fresh(
                    _WORK_SECONDS_PER_POSITION, repeatable=leaf is not start
                )
            solver = HiddenWordSolver((leaf,), options)
            if is_last_turn:
                ranked = solver.best_guesses(leaf_budget, 1)
            else:
                ranked = solver.best_guess_or_book_move(leaf_budget)
            # A familiar word in the middle of a cheat sheet would lead off the sheet.
            is_wanted = depth and (is_last_turn or leaf is start)
            if is_wanted and (other := solver.familiar_alternative(ranked, leaf_budget)):
                familiar[rows_leading_to(leaf)] = other.guess
            return ranked

        weakest = Claim(proved=True)
        unproved = set[tuple[str, ...]]()
        for turn in range(1, turns + 1):
            if turn == 1:
                advice = [advise(turn == turns, start, budget)]
            else:
                advice = budget.each(partial(advise, turn == turns), tree.leaves, f"guess {turn}")
            budget.check_stop()
            for leaf, leaf_advice in zip(tree.leaves, advice, strict=True):
                weakest &= leaf_advice.claim
                if not leaf_advice.claim.proved and not options.due_opener(leaf):
                    unproved.add(rows_leading_to(leaf))
            ranked = advice[0] if turn == 1 else _score_partial_tree(tree, advice)
            tree.play([leaf_advice.best.guess for leaf_advice in advice])
            if not tree.leaves:
                ranked = self._score_plan(tree.paths)
                break

        # The last turn gives the weights and the guarantee. The weakest turn limits what is proved.
        ranked = ranked.claiming(
            proved=weakest.proved,
            covered=weakest.covered,
            familiar_only=weakest.familiar_only,
            listed_only=weakest.listed_only,
            printable_only=weakest.printable_only,
        )
        exact = unproved <= {()}
        planned = self._make_planned_tree(
            tree.paths,
            ranked,
            exact=exact,
            depth=depth if tree.leaves else None,
            unproved=frozenset(unproved),
        )
        return replace(planned, familiar=familiar)

    def _make_planned_tree(
        self,
        plan: Plan,
        ranked: RankedGuesses,
        exact: bool,
        depth: int | None,
        unproved: frozenset[tuple[str, ...]],
    ) -> PlannedTree:
        """Return a `PlannedTree` for this plan, with its claim put into words for the player."""
        claim = ranked.claim
        goes_past_the_opening = depth is None or depth > max(1, len(self.options.opener))
        if exact and goes_past_the_opening and not claim.proved:
            claim = replace(claim, proved=True, scope="after the opening")
        wording = claim.words(self.position.game.spelling.terms)
        return PlannedTree(plan, ranked, wording, exact, depth, unproved)

    def best_for_a_proof(self, budget: Budget) -> RankedGuesses:
        """Return the best guess for a proof file, even if the word is offensive.

        A proof carries its own plan, so a sure win counts as `guaranteed`.
        """
        ranked = self._guesses_by_strategy(budget, 1)
        budget.check_stop()
        return ranked.claiming(follows_plan=not ranked.claim.lost)

    def score_opener_from_cost(self, likely: LikelyWords, opener: str, cost: Cost) -> RankedGuesses:
        """Return the score and the claim of an opener whose exact cost is known.

        The player is taken to follow the opener's optimal tree, so a sure win counts as
        `guaranteed`.
        """
        return _ranked_from_costs(Costs(likely, {opener: cost}, is_complete=True)).claiming(
            follows_plan=True
        )

    def claim_for_openers(self, likely: LikelyWords, is_complete: bool, scope: str) -> Claim:
        """Return the claim for a ranking of openers over these candidates, `proved` if complete."""
        listed_only = self.position.game.variant.also_accepts is not None
        return Claim(proved=is_complete, covered=likely.share, listed_only=listed_only, scope=scope)


def _ranked_from_costs(costs: Costs) -> RankedGuesses:
    """Return a search's costs as ranked guesses, with the claim that the search supports."""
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


def _settles_sure_win(costs: Costs | None) -> bool:
    """Return whether a search has found a sure win, or has shown that there is none."""
    if costs is None:
        return False
    claim = _ranked_from_costs(costs).claim
    return claim.proved if claim.lost else claim.is_sure_win


def _score_partial_tree(tree: PartialTree, advice: Sequence[RankedGuesses]) -> RankedGuesses:
    """Return the score of playing a partial tree and then following the advice at each leaf.

    The claim's `proved` describes only the advice at the leaves, and not the tree's own guesses.
    """
    start = tree.start
    total = sum(start.weights_left)
    finished = tree.cost_of_finished_games()
    weights = dict(zip(start.words_left, start.weights_left, strict=True))
    guesses = 0.0
    missed = 0.0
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
