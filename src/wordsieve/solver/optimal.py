"""The optimal strategy: the best guess that a search can find, or prove, in the time allowed."""

from wordsieve.engine import Budget
from wordsieve.game import limits
from wordsieve.game.game import Position
from wordsieve.solver import guarantee, heuristics, opening
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import Claim, Outlook, Verdict
from wordsieve.solver.options import SHOWN, Strategy, Thinking


class Optimal(Strategy):
    heeds = ("seconds", "exact", "repeatable", "book")
    weighs_boards = weighs_every_guess = True
    source = "search"

    def choose(self, position: Position, thinking: Thinking, budget: Budget) -> str | None:
        if heuristics.is_obvious(position, thinking) and not position.game.adversary:
            return heuristics.FIRST.choose(position, thinking, budget)
        outlooks = self.judge(position, thinking, budget, 1).outlooks
        return outlooks[0].guess if outlooks else None

    def judge(self, position: Position, thinking: Thinking, budget: Budget, count: int) -> Verdict:
        known = opening.from_book(position, thinking)
        if known and (known.claim.proved or thinking.seconds is not None):
            return known
        opener = thinking.due_opener(position)
        is_open = thinking.seconds is None and not (opener or thinking.avoid)
        is_of_the_day = is_open and opening.is_of_the_day(position)
        if is_of_the_day and (found := opening.proved(position, thinking, budget) or known):
            return found
        if position.game.adversary:
            verdict = against_the_adversary(position, thinking, budget)
        elif not opener and heuristics.is_obvious(position, thinking):
            verdict = heuristics.FIRST.judge(position, thinking, budget, count)
            verdict = verdict.claiming(proved=position.turns_left > 0, source="search")
        elif position.game.rule.lies:
            verdict = _estimated(position, thinking, count)
        else:
            verdict = _searched(position, thinking, budget, count)
        is_free = not opener and thinking.weighs_every_guess(position)
        return verdict if is_free else verdict.claiming(proved=False)

    def keeps(self, position: Position, thinking: Thinking, budget: Budget, guess: str) -> bool:
        if position.game.adversary:
            # Later advice always finds some win, but in its time perhaps not so short a one.
            return thinking.seconds is None or position.game.turns == limits.TURNS[-1]
        return guarantee.will_be_kept(position, guess, thinking, budget)


OPTIMAL = Optimal()


def _searched(position: Position, thinking: Thinking, budget: Budget, count: int) -> Verdict:
    """The analysis's best; or a sure win, if one is owed; or else the most informative guess."""
    analysis, opener = analysis_of(position, thinking.avoid), thinking.due_opener(position)
    only = (opener,) if opener else ()

    def informative() -> list[str]:
        if opener:
            return [opener]
        # A slice's fallback is shown only until the next slice has found a plan.
        rank = heuristics.by_entropy_in_haste if budget.is_slice else heuristics.by_entropy
        return analysis.recall(rank, lambda: rank(position, thinking, SHOWN))[:count]

    first = None
    if thinking.avoid or budget.is_timed:  # against the clock, a fallback must come first
        if not informative():
            return Verdict([])
        first = informative()[0]
    verdict = analysis.best(budget, count, only, first)
    if not _needs_no_more(verdict) and guarantee.is_owed(position, thinking, budget):
        # There is no sure win only if the player has left the plan since.
        seconds = 0 if budget.counts_work else budget.left
        verdict = analysis.sure_win(budget, count, only, first, seconds) or verdict
    return verdict or Verdict([analysis.estimate(guess) for guess in informative()])


def _estimated(position: Position, thinking: Thinking, count: int) -> Verdict:
    """No plan can be made for lies. So the most informative guesses are ranked by estimates."""
    analysis, opener = analysis_of(position, thinking.avoid), thinking.due_opener(position)
    rank = heuristics.by_entropy
    guesses = [opener] if opener else analysis.recall(rank, lambda: rank(position, thinking, SHOWN))
    outlooks = sorted(map(analysis.estimate, guesses), key=lambda outlook: outlook.expected)
    return Verdict(outlooks[:count], Claim(source="estimate"))


def _needs_no_more(verdict: Verdict | None) -> bool:
    """Whether it is a sure win, or shows that there is none."""
    if verdict is None:
        return False
    return verdict.claim.proved if verdict.claim.lost else verdict.claim.is_sure


def against_the_adversary(
    position: Position, thinking: Thinking, budget: Budget, first: str | None = None
) -> Verdict:
    """The shortest win that can be found: after a `first` guess, or the player's own words."""
    rest, fixed = position, list[str]()
    word = first or thinking.due_opener(position)
    while word and not rest.solved:
        rest, fixed = rest.after(word, rest.adversarys_reply(word)), [*fixed, word]
        word = thinking.due_opener(rest)
    turns, later, proved = position.turns_left, list[str](), position.turns_left > 0
    if not (rest.solved or rest.is_target_lost):
        avoid = frozenset() if fixed else thinking.avoid
        later, is_shortest = analysis_of(rest, avoid).shortest_win(budget)
        proved = proved and is_shortest
    if rest.is_target_lost or not (later or rest.solved):
        return Verdict(
            [Outlook(word, turns + 1, 0) for word in fixed[:1]], Claim(proved=proved, lost=1)
        )
    line = (*fixed, *later)
    is_late = len(line) > turns
    outlook = Outlook(line[0], min(len(line), turns + 1), 0.0 if is_late else 1.0)
    return Verdict([outlook], Claim(proved=proved, lost=int(is_late)), line)
