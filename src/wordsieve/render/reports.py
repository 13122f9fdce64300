"""The lines and tables of ratings, reviews, trees, rankings and benchmarks."""

import shlex
from collections.abc import Mapping, Sequence

from wordsieve.coach.rating import Rating, Ratings, in_brief
from wordsieve.coach.review import Review, scores
from wordsieve.errors import PathLike
from wordsieve.game.phrases import counted, listed, percent
from wordsieve.game.spelling import Spelling
from wordsieve.render.advice import board
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, Tiles, bar
from wordsieve.solver.backtest import Backtest
from wordsieve.solver.bench import Benchmark, Comparison
from wordsieve.solver.openers.ranking import Ranking
from wordsieve.solver.proofs.prove import Proof
from wordsieve.solver.proofs.verify import Verification
from wordsieve.solver.trees.tree import Tree

_LONGEST_BAR, _TRAP_WORDS = 40, 12


def ratings(result: Ratings) -> Blocks:
    spelling = result.spelling
    yield from board(result.clues, spelling)
    yield Styled(f"{counted(result.remaining, spelling.terms.word)} left", "strong")
    yield from _rated(result.ratings, result.details, spelling)


def rating(result: Rating) -> Blocks:
    return _rated([result], [f"{result.claim}."], result.spelling)


def _rated(rated: Sequence[Rating], details: Sequence[str], spelling: Spelling) -> Blocks:
    for each in rated:
        yield f"{spelling.capitals(each.guess)}: {each.summary()}"
        if trap := each.trap:
            more = ", ..." if len(trap.words) > _TRAP_WORDS else ""
            yield (
                Tiles(each.guess, [trap.colours], spelling),
                ", ".join(map(spelling.masked, trap.words[:_TRAP_WORDS])) + more,
            )
    rows: list[list[Cell]] = [
        [
            spelling.capitals(r.guess),
            f"{r.expected:.3f}",
            _wins(r.win_probability, r.covered),
            *_against_the_best(r, spelling),
        ]
        for r in rated
    ]
    yield ""
    yield Table(["guess", "expected", "wins", *_AGAINST_THE_BEST], rows).without_empty_columns()
    yield _small_print(all(each.proved for each in rated), details)


def rating_in_play(result: Rating, names_the_best: bool) -> Blocks:
    """An unproved rival is never named: it may not be the word advised, which had more time."""
    spelling = result.spelling
    line = f"{spelling.capitals(result.guess)}: {in_brief(result)}"
    if names_the_best and result.proved and result.skill < 100:
        line += f" {spelling.capitals(result.best)} is better."
    yield line
    if not result.proved or (result.covered < 1 and result.skill < 100):
        yield Styled(f"{result.claim}.", "faint")


def _wins(chance: float | None, covered: float) -> str:
    """Return the chance of winning. Words left out of the search count as lost, so it errs low."""
    if chance is None:
        return "-"
    is_a_bound = covered < 1 and 0.001 <= chance <= 0.999  # beyond those it has a sign already
    return f"at least {percent(chance)}" if is_a_bound else percent(chance)


_AGAINST_THE_BEST = ("best", "loss", "risk", "skill")


def _against_the_best(rating: Rating, spelling: Spelling) -> list[Cell]:
    loss = f"{rating.loss:.3f}" if rating.proved else f"~{rating.loss:.3f}"
    risk = percent(rating.risk) if rating.risk else ""
    return [spelling.capitals(rating.best), loss, risk, rating.skill]


def _small_print(proved: bool, details: Sequence[str]) -> Styled:
    return Styled(" ".join(details if proved else ["~ marks an estimate.", *details]), "faint")


def turns(result: Review) -> Table:
    spelling = result.spelling
    rows: list[list[Cell]] = [
        [
            Tiles(turn.guess, [turn.colours], spelling),
            f"{turn.before:,} > {turn.remaining:,}",
            *_against_the_best(turn, spelling),
            "" if turn.luck is None else turn.luck,
        ]
        for turn in result.turns
    ]
    headings = ["  your guess", f"{spelling.terms.words} left", *_AGAINST_THE_BEST, "luck"]
    return Table(headings, rows).without_empty_columns()


def review(result: Review) -> Blocks:
    spelling = result.spelling
    yield from (turns(result), "")
    for number, turn in enumerate(result.turns, 1):
        remarks = [f"{number}. {spelling.capitals(turn.guess)}: {turn.comment}."]
        if turn.skill < 100:
            remarks += turn.reasons
        if turn.broken:
            remarks.append(f"It broke {result.mode} mode: {listed(turn.broken)}.")
        elif turn.ignored:
            remarks.append(f"It ignored that {listed(turn.ignored)}.")
        yield " ".join(remarks)
    yield ""
    if result.won:
        end = f"Won in {len(result.turns)}"
    else:
        end = "Lost" if result.finished else "Unfinished"
    loss = f"{result.loss:.3f}" if result.proved else f"~{result.loss:.3f}"
    yield Styled(f"{end}: {scores(result)}, {loss} guesses given away.", "strong")
    yield from result.summary
    yield _small_print(result.proved, result.details)
    if result.solver:
        yield from ("", "The solver's own game:", *board(result.solver.clues, spelling))


def tree(result: Tree) -> Blocks:
    figures = [] if result.total is None else [f"total {result.total:,}"]
    figures.append(f"mean {result.mean:.4f}")
    if result.worst is not None:
        figures.append(f"worst {result.worst}")
    line = f"{result.spelling.capitals(result.guess)}: {', '.join(figures)}. {result.claim}."
    yield line if result.exact else f"{line} More time may improve it."


def proof(result: Proof, path: PathLike) -> Blocks:
    guess, answers = result.spelling.capitals(result.guess), counted(result.answers, "answer")
    yield f"{guess}: total {result.total:,}, mean {result.mean:.4f}. {result.claim}."
    yield f"The proof is for {answers}. Check it with: wordsieve verify {shlex.quote(str(path))}"


def verification(result: Verification) -> Blocks:
    if result.claim:
        yield result.claim
    elif result.valid:
        answers = counted(result.answers, "answer")
        yield f"Valid: {answers}, total {result.total:,}, worst {result.worst}."
    else:
        yield f"Invalid. {result.problem}"


def ranking(result: Ranking) -> Blocks:
    spelling = result.spelling
    rows = [
        [
            spelling.capitals(opener.word),
            f"{opener.mean:.4f}",
            f"{opener.total:,}" if opener.total else "-",
            _wins(opener.win_probability, result.covered),
            f"{opener.gap:+.4f}",
        ]
        for opener in result.openers
    ]
    yield Table(["opener", "mean", "total", "wins", "costs"], rows)
    yield Styled(f"{result.claim}. Costs are against {spelling.capitals(result.best)}.", "faint")


def benchmark(result: Benchmark) -> Blocks:
    yield from _histogram(result.histogram, result.lost)
    yield (
        f"{counted(result.games, 'game')}, total {result.total:,}, mean {result.mean:.4f}, "
        f"worst {result.worst}, lost {result.lost:,}"
    )
    if result.weighted_mean != result.mean:
        mean, lost = result.weighted_mean, result.weighted_lost
        yield f"Weighted by likelihood: mean {mean:.4f}, lost {lost:.3%}"
    if isinstance(result, Backtest):
        low, high = result.interval
        yield f"95% confidence interval of the mean: {low:.3f} to {high:.3f}"
        if missing := result.missing:
            span = missing[0] if len(missing) == 1 else f"between {missing[0]} and {missing[-1]}"
            yield f"Not played, for want of a known answer: {counted(len(missing), 'day')}, {span}."


def _histogram(won: Mapping[int, int], lost: int) -> Blocks:
    most = max(lost, *won.values(), 1)
    for guesses, games in won.items():
        yield f"{guesses:>3} {games:>7,} ", bar(games / most, _LONGEST_BAR)
    if lost:
        yield f"  X {lost:>7,} ", bar(lost / most, _LONGEST_BAR, "red")


def comparison(result: Comparison) -> Table:
    is_weighted = any(each.weighted_mean != each.mean for each in result.benchmarks)
    rows: list[list[Cell]] = [
        [
            each.strategy,
            each.games,
            f"{each.mean:.4f}",
            f"{each.weighted_mean:.4f}" if is_weighted else "",
            f"{each.gap:.4f}",
            each.worst,
            each.lost,
        ]
        for each in result.benchmarks
    ]
    headings = ["strategy", "games", "mean", "weighted mean", "gap", "worst", "lost"]
    return Table(headings, rows).without_empty_columns()
