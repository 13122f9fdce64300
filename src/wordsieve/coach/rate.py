"""How a guess measures up to the best one. The figures all come from the position's analysis."""

from collections.abc import Sequence
from dataclasses import replace

from wordsieve.coach.rating import Findings, Rating, Ratings, in_words
from wordsieve.engine import Budget
from wordsieve.errors import InputError, NoWordFitsError
from wordsieve.formats.results import with_aside
from wordsieve.game.boards import is_over, notes_on, require_a_word, rows_as_text
from wordsieve.game.game import Position
from wordsieve.game.referee import legal_word
from wordsieve.solver import common, coverage, heuristics, optimal, strategies
from wordsieve.solver.analysis import Analysis, analysis_of
from wordsieve.solver.claim import Verdict
from wordsieve.solver.options import Thinking


def rate_typed(
    position: Position, typed: Sequence[str], thinking: Thinking, budget: Budget
) -> list[Rating]:
    """Takes only guesses that could be played here."""
    position = analysis_of(position).position
    require_a_word(position)
    if is_over((position,)):
        raise InputError("The game is over, so there is no guess to rate. Give fewer clues.")
    guesses, ratings = [legal_word(position, text) for text in typed], list[Rating]()
    for guess in guesses:
        budget.report("rating", len(ratings), len(guesses))
        ratings.append(rate(position, guess, thinking, budget))
    if len(ratings) == 1 or budget.counts_work or all(rating.proved for rating in ratings):
        return ratings
    # The later ones may have learnt more of the best guess, and one list must have one measure.
    return [rate(position, guess, thinking, budget.fresh(0)) for guess in guesses]


def ratings_of(position: Position, typed: Sequence[str], thinking: Thinking) -> Ratings:
    ratings = rate_typed(position, typed, thinking, thinking.budget())
    notes = [*notes_on((position,)), *(note for rating in ratings for note in rating.notes)]
    result = Ratings(rows_as_text((position,)), len(position.words_left), ratings, notes)
    return with_aside(result, position.game.spelling)


def best_guess(position: Position, thinking: Thinking, budget: Budget) -> Verdict:
    """What ratings are measured against: the optimal advice, given half of the time."""
    budget.check_stop()
    impartial = _impartial(thinking)

    def judge() -> Verdict:
        return strategies.judge_by_the_book(position, impartial, budget.part(1 / 2))

    def is_final(found: Verdict) -> bool:
        """More time could only take in less likely words."""
        return found.claim.is_settled and (found.claim.covered == 1 or thinking.seconds is None)

    question = "best guess", thinking.unfamiliar, thinking.book, thinking.seconds is None
    verdict = (
        judge() if budget.counts_work else analysis_of(position).once(question, judge, is_final)
    )
    if not verdict.outlooks:
        raise NoWordFitsError("No win can end on the target now. Take back a row.")
    return verdict


def _impartial(thinking: Thinking) -> Thinking:
    """A player may ask for ratings in the middle of advice that follows their own wishes."""
    return replace(thinking, strategy=optimal.OPTIMAL, opener=(), avoid=frozenset())


def rate(asked: Position, guess: str, thinking: Thinking, budget: Budget) -> Rating:
    """Takes any word, even one that the game would refuse."""
    asked = asked.going_on()
    advised = best_guess(asked, thinking, budget)
    (position,), thinking = common.restricted((asked,), _impartial(thinking))
    analysis = analysis_of(position, thinking.avoid)
    size = coverage.size_searched(asked, advised.claim)
    is_from_book = advised.claim.source == "book"
    share = budget.part(1 if is_from_book else 1 / 2)
    played, best = _side_by_side(analysis, size, guess, advised, thinking, share)
    is_unwanted = guess in thinking.avoid | position.doubtful_guesses
    is_unwanted = is_unwanted or (thinking.objects_to(position, guess) and guess != best.best.guess)
    could_be_advised = position.is_legal(guess) and not is_unwanted
    # A hurried figure unseats neither a proof nor the book, which had a far longer search.
    is_settled = advised.claim.is_settled or is_from_book
    if could_be_advised and not is_settled and played.best.merit > best.best.merit:
        best = played
    loss, risk = played.best.gives_away(best.best)
    proved = advised.claim.proved and played.claim.proved
    has_no_traps = position.game.adversary or position.game.rule.lies
    is_safe = played.claim.lost == 0 or has_no_traps
    findings = Findings(
        position=asked,
        played=played.best,
        best=best.best.guess,
        claim=replace(advised.claim, proved=proved, covered=coverage.share(asked, size)),
        loss=loss,
        risk=risk,
        could_be_advised=could_be_advised,
        is_best_proved=advised.claim.proved,
        is_best_sure=best.claim.lost == 0,
        is_checked=proved or is_safe,
    )
    has_a_win_to_lose = not (advised.claim.proved and advised.claim.lost)
    if guess != findings.best and has_a_win_to_lose and not is_safe:
        is_worth_a_search = findings.is_best_sure and played.claim.lost
        share = budget.part(1 / 2) if is_worth_a_search else budget.fresh(0)
        findings = _with_trap(findings, analysis, size, share)
    return in_words(findings)


def _side_by_side(
    analysis: Analysis, size: int, guess: str, best: Verdict, thinking: Thinking, budget: Budget
) -> tuple[Verdict, Verdict]:
    """A verdict on the guess and one on the best, which have been searched alike."""
    position, rival = analysis.position, best.best.guess
    if guess == rival:
        return best, best
    if position.game.adversary:
        unbound = replace(thinking, opener=())
        return optimal.against_the_adversary(position, unbound, budget, guess), best
    if position.turns_left <= 1:
        return heuristics.last_guess(position, guess).claiming(proved=True), best
    if best.claim.proved:
        if found := analysis.worth(budget, size, (guess,)):
            return found[0], best
    elif found := analysis.worth(budget, size, (rival, guess)):
        return found[1], found[0]
    return Verdict([analysis.estimate(guess)]), Verdict([analysis.estimate(rival)])


def _with_trap(findings: Findings, analysis: Analysis, size: int, budget: Budget) -> Findings:
    """For a guess that may lose. A plain trap is found even with no time."""
    played, risk = findings.played, findings.risk
    trap, is_checked = analysis.trap(budget, size, played.guess)
    if findings.claim.proved:
        return replace(findings, trap=trap)
    if trap:
        risk = max(
            risk, analysis.least_risk(size, played.guess) - analysis.least_risk(size, findings.best)
        )
        return replace(findings, risk=risk, trap=trap if risk else None, is_checked=True)
    if is_checked and played.win_probability is not None:
        played = replace(played, win_probability=findings.claim.covered)
    # With no trap to show for it, it may only have been a hurried plan that lost.
    return replace(findings, played=played, risk=0.0, is_checked=is_checked)
