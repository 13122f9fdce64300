"""This module renders rankings of openers, and benchmarks of strategies."""

from collections.abc import Mapping

from wordsieve.game.phrases import counted, describe_win_chance, percent
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, scaled_bar
from wordsieve.solver.backtest import Backtest
from wordsieve.solver.bench import Benchmark, Comparison
from wordsieve.solver.openers.ranking import Ranking

_MAX_BAR_WIDTH = 40
"""The longest bar of a chart has this width, in characters."""


def render_ranking(result: Ranking) -> Blocks:
    """Yield a table of ranked first guesses, and a line that says how far it can be trusted."""
    spelling = result.spelling
    if result.openers[0].interval:
        yield from _render_ranking_for_people(result)
        return
    rows = [
        [
            spelling.capitals(opener.word),
            f"{opener.mean:.4f}",
            f"{opener.total:,}" if opener.total else "-",
            describe_win_chance(opener.win_probability, result.covered),
            f"{opener.gap:+.4f}",
        ]
        for opener in result.openers
    ]
    yield Table(["opener", "mean", "total", "wins", "costs"], rows)
    yield Styled(f"{result.claim}. Costs are against {spelling.capitals(result.best)}.", "faint")


def _render_ranking_for_people(result: Ranking) -> Blocks:
    """Yield a table of how simulated people do after each opener, and how to read it."""
    rows = [
        [
            result.spelling.capitals(opener.word),
            f"{opener.mean:.2f}",
            "{:.2f} to {:.2f}".format(*opener.interval or ()),
            percent(opener.win_probability),
        ]
        for opener in result.openers
    ]
    yield Table(["opener", "guesses", "95% interval", "wins"], rows)
    yield Styled(f"Openers whose intervals overlap are about as good. {result.claim}.", "faint")


def render_benchmark(result: Benchmark) -> Blocks:
    """Yield a histogram of the guesses needed in a benchmark or backtest, and the totals."""
    yield from _render_histogram(result.histogram, result.lost)
    yield (
        f"{counted(result.games, 'game')}, total {result.total:,}, mean {result.mean:.4f}, "
        f"worst {result.worst}, lost {result.lost:,}"
    )
    if result.weighted_mean != result.mean:
        mean = result.weighted_mean
        lost = result.weighted_lost
        yield f"Weighted by likelihood: mean {mean:.4f}, lost {lost:.3%}"
    if isinstance(result, Backtest):
        low, high = result.interval
        yield f"95% confidence interval of the mean: {low:.3f} to {high:.3f}"
        missing = result.missing
        if missing:
            span = missing[0] if len(missing) == 1 else f"between {missing[0]} and {missing[-1]}"
            yield f"Not played, for want of a known answer: {counted(len(missing), 'day')}, {span}."


def _render_histogram(won: Mapping[int, int], lost: int) -> Blocks:
    """Yield a bar chart of games by score. `won` maps a number of guesses to a count of games."""
    most = max(lost, *won.values(), 1)
    for guesses, games in won.items():
        yield f"{guesses:>3} {games:>7,} ", scaled_bar(games / most, _MAX_BAR_WIDTH)
    if lost:
        yield f"  X {lost:>7,} ", scaled_bar(lost / most, _MAX_BAR_WIDTH, "red")


def comparison_table(result: Comparison) -> Table:
    """Return a table with one row of benchmark results for each strategy that was compared."""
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
