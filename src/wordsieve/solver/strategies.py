"""The table of strategies, and the two things asked of them: a guess, or a verdict."""

from dataclasses import replace

from wordsieve.engine import Budget
from wordsieve.errors import WordsieveError
from wordsieve.game.boards import Boards
from wordsieve.game.game import Position
from wordsieve.game.referee import Guesser
from wordsieve.solver import boards as several
from wordsieve.solver import common, endgame, heuristics, opening, optimal
from wordsieve.solver.claim import Verdict
from wordsieve.solver.estimates import estimate
from wordsieve.solver.guarantee import may_be_owed
from wordsieve.solver.heuristics import Heuristic
from wordsieve.solver.human import Human
from wordsieve.solver.options import Strategy, Thinking
from wordsieve.solver.own import OwnStrategy
from wordsieve.solver.plans import Stem

STRATEGIES: dict[str, Strategy] = {
    "optimal": optimal.OPTIMAL,
    "entropy": Heuristic(heuristics.by_entropy, weighs_boards=True, weighs_every_guess=True),
    "minimax": Heuristic(heuristics.by_largest_group, weighs_every_guess=True),
    "frequency": Heuristic(heuristics.by_frequency),
    "first": heuristics.FIRST,
    "random": Heuristic(heuristics.at_random, heeds=("seed",)),
    "human": Human(),
}
MOST_FOR_RUNNERS_UP = 40_000
"""With more candidates than this, even estimating the runners-up takes too long."""

_SECOND_SEARCH = 1 / 3
"""The share of the time that is added to replace an offensive word. The tables are made by then."""


def guesser(thinking: Thinking, budget: Budget) -> Guesser:
    """Just the guesses, for playing whole games. Each gets the thinking time afresh."""

    def guess(boards: Boards) -> str:
        word = any_word(boards)
        if thinking.objects_to(boards[0], word) and not isinstance(thinking.strategy, OwnStrategy):
            verdict = judge(boards, thinking, budget.fresh(thinking.seconds), 1, guarantee=False)
            return verdict.best.guess if verdict.outlooks else word
        return word

    def any_word(boards: Boards) -> str:
        budget.check_stop()
        boards, own = common.restricted(boards, thinking)
        position = boards[0]
        if len(boards) == 1:
            if opener := own.due_opener(position):
                return opener
            if len(position.words_left) == 1 and own.strategy.is_trusted:
                return position.words_left[0]
        allowance = _allowance(boards, budget.fresh(thinking.seconds))
        if len(boards) > 1:
            return several.choose(boards, own, allowance)
        return own.strategy.choose(position, own, allowance) or position.words_left[0]

    return guess


def judge(
    boards: Boards, thinking: Thinking, budget: Budget, count: int, guarantee: bool = True
) -> Verdict:
    """Up to `count` guesses for the open boards, best first, and all that can be claimed.

    A `guarantee` can take work of its own to establish, so it is sought only if wanted.
    """
    position = boards[0]
    if isinstance(thinking.strategy, OwnStrategy):
        return _judge_any_word(boards, thinking, budget, count, guarantee)
    doubtful = position.doubtful_guesses
    verdict = _judge_printable(boards, thinking.avoiding(doubtful), budget, count, guarantee)
    if verdict.outlooks or not doubtful:
        return verdict
    # The game may refuse any word that is worth playing, so nothing can be promised.
    verdict = _judge_printable(boards, thinking, budget, count, guarantee=False)
    return verdict.claiming(proved=False, printable_only=False, kept=False)


def _judge_printable(
    boards: Boards, thinking: Thinking, budget: Budget, count: int, guarantee: bool
) -> Verdict:
    """Return the verdict with no offensive word in it, unless no other word will do."""
    position = boards[0]
    verdict = _judge_any_word(boards, thinking, budget, count, guarantee)
    if not verdict.outlooks:
        return verdict
    has_to_be_played = any(board.words_left == (verdict.best.guess,) for board in boards)
    if thinking.objects_to(position, verdict.best.guess) and not has_to_be_played:
        polite = thinking.avoiding(position.game.spelling.offensive)
        other = _judge_any_word(boards, polite, budget.part(_SECOND_SEARCH), count, guarantee)
        if other.outlooks and not _breaks_a_promise(other, verdict, boards, thinking, budget):
            return _in_place_of(other, verdict)
    others = [
        each for each in verdict.outlooks[1:] if not thinking.objects_to(position, each.guess)
    ]
    return replace(verdict, outlooks=[verdict.best, *others])


def _breaks_a_promise(
    other: Verdict, best: Verdict, boards: Boards, thinking: Thinking, budget: Budget
) -> bool:
    """Return whether the other guess gives up a sure win that earlier advice may have promised."""
    if thinking.strategy is not optimal.OPTIMAL or other.claim.is_sure or not best.claim.is_sure:
        return False
    familiar, own = common.restricted(boards, thinking)
    return may_be_owed(familiar[0], own, budget)


def _in_place_of(printable: Verdict, best: Verdict) -> Verdict:
    """Return the verdict on the best printable word, proved only if no word at all is better."""
    is_comparable = best.claim.proved and printable.claim.covered == best.claim.covered
    if is_comparable and printable.best.gives_away(best.best) == (0, 0):
        return printable.claiming(proved=True)
    return printable.claiming(proved=False, printable_only=printable.claim.proved)


def _judge_any_word(
    boards: Boards, thinking: Thinking, budget: Budget, count: int, guarantee: bool
) -> Verdict:
    """Return the strategy's own verdict, within the limits of openers and familiar words."""
    position, opener = boards[0], thinking.due_opener(boards[0])
    is_one = len(boards) == 1 and not position.game.adversary
    if opener and is_one and thinking.has_more_openers(position) and position.turns_left > 1:
        if position.game.rule.lies:  # its outcomes overlap, so they make no stem
            return Verdict([estimate(position, opener)]).claiming(source="opener")
        return _through_openers(position, opener, thinking, budget, guarantee)
    familiar, own = common.restricted(boards, thinking)
    if len(boards) > 1:
        verdict = several.judge(familiar, own, _allowance(familiar, budget), count)
    else:
        count = count if len(position.words_left) <= MOST_FOR_RUNNERS_UP else 1
        verdict = own.strategy.judge(familiar[0], own, _allowance(familiar, budget), count)
    if not verdict.outlooks:
        return verdict
    if common.is_mixed(boards, thinking):
        is_plain = verdict.claim.is_sure and common.is_plain_sailing(boards, verdict.best.guess)
        verdict = verdict.claiming(kept=is_plain and own.strategy.is_trusted)
    elif guarantee and len(boards) == 1 and verdict.claim.is_sure and not verdict.claim.kept:
        verdict = verdict.claiming(
            kept=own.strategy.keeps(familiar[0], own, budget, verdict.best.guess)
        )
    if opener and not verdict.claim.proved:
        verdict = verdict.claiming(source="opener")
    return within_limits(verdict, position, own)


def judge_by_the_book(position: Position, thinking: Thinking, budget: Budget) -> Verdict:
    """One guess, with no guarantee sought. The book's is taken even for an exact search, of which
    the first guess is only one part."""
    known = None if thinking.unfamiliar else opening.from_book(position, thinking)
    if known and not thinking.objects_to(position, known.best.guess):
        return within_limits(known, position, thinking)
    return judge((position,), thinking, budget, 1, guarantee=False)


def within_limits(verdict: Verdict, position: Position, thinking: Thinking) -> Verdict:
    """Its claim says which guesses were not weighed. The thinking is as `restricted` left it."""
    return verdict.claiming(
        familiar_only=bool(thinking.unfamiliar),
        listed_only=position.game.variant.also_accepts is not None,
    )


def _allowance(boards: Boards, budget: Budget) -> Budget:
    """Guarantees on several boards rest on a small endgame being finished, to its last board."""
    if boards[0].game.boards > 1 and endgame.is_small(len(board.words_left) for board in boards):
        return budget.fresh(None)
    return budget


def _through_openers(
    position: Position, opener: str, thinking: Thinking, budget: Budget, guarantee: bool
) -> Verdict:
    """The ends share the time. The small ones come first, and leave most of it to the large."""
    stem = Stem(position, thinking.due_opener).open_with(opener)
    later = replace(thinking, avoid=frozenset())

    def judge_end(end: Position, alone: Budget) -> Verdict:
        share = alone.fresh(alone.left)
        if budget.counts_work:  # then none can know what the others have left it
            share = alone.part(len(end.words_left) / len(position.words_left))
        return judge((end,), later, share, 1, guarantee)

    try:
        verdicts = budget.each(judge_end, stem.ends[::-1], "searching")[::-1]
    except WordsieveError:
        if not (thinking.stop and thinking.stop.is_set()):
            raise
        return Verdict([estimate(position, opener)]).claiming(source="opener")
    return stem.verdict(verdicts).claiming(proved=False, source="opener")
