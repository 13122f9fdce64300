"""How benchmarks, rankings and reviews look in a terminal."""

from rich.table import Table
from rich.text import Text

from wordsieve.rules.spelling import Spelling, counted, listed
from wordsieve.show.terminal import Lines, board, for_the_likely_words, percent, table, tiles
from wordsieve.tasks.backtest import Backtest
from wordsieve.tasks.bench import Benchmark
from wordsieve.tasks.openers import Ranking
from wordsieve.tasks.review import Review


def benchmark(result: Benchmark, block: str) -> Lines:
    counts = {str(guesses): games for guesses, games in result.histogram.items()}
    if result.lost:
        counts["X"] = result.lost
    for label, games in counts.items():
        bar = block * -(-40 * games // max(counts.values()))
        yield Text.assemble(f"{label:>3} {games:>7,} ", (bar, "red" if label == "X" else "green"))
    yield (
        f"{counted(result.games, 'game')}, total {result.total:,}, mean {result.mean:.4f}, "
        f"worst {result.worst}, lost {result.lost:,}"
    )
    if result.weighted_mean != result.mean:
        mean, lost = result.weighted_mean, result.weighted_lost
        yield f"Weighted by likelihood: mean {mean:.4f}, lost {lost:.3%}"
    if isinstance(result, Backtest):
        yield "95% confidence interval of the mean: {:.3f} to {:.3f}".format(*result.interval)


def ranking(result: Ranking, spelling: Spelling) -> Table:
    rows = []
    for opener in result.openers:
        total = f"{opener.total:,}" if opener.total else "-"
        wins = percent(min(1, opener.win_probability / result.covered))
        rows.append([spelling.capitals(opener.word), f"{opener.mean:.4f}", total, wins])
    return table(["opener", "mean", "total", "wins"], rows)


def review(result: Review, spelling: Spelling) -> Lines:
    rows, remarks = [], []
    for number, turn in enumerate(result.turns, 1):
        row = tiles(f"{turn.guess}={turn.colours}", spelling, plain=False)
        left = f"{turn.before:,} > {turn.remaining:,}"
        loss = f"{'~' * (not turn.proved)}{turn.loss:.3f}"
        rows.append([row, left, spelling.capitals(turn.best), loss, turn.skill, turn.luck])
        remarks.append(f"{number}. {spelling.capitals(turn.guess)}: {turn.comment}.")
        if turn.risk >= 0.001:
            remarks[-1] += f" It gave away {percent(turn.risk)} of the chance to win."
        if turn.broken:
            remarks[-1] += f" It broke {result.mode} mode: {listed(turn.broken)}."
        elif turn.ignored:
            remarks[-1] += f" It ignored that {listed(turn.ignored)}."
    yield table(["  your guess", "words left", "best", "loss", "skill", "luck"], rows)
    yield from ("", *remarks, "")
    end = (
        f"Won in {len(result.turns)}" if result.won else "Lost" if result.finished else "Unfinished"
    )
    given_away = f"{'~' * (not result.proved)}{result.loss:.3f} guesses given away"
    yield Text(f"{end}: skill {result.skill}, luck {result.luck}, {given_away}.", "bold")
    yield from result.summary
    if not result.proved:
        yield Text("~ marks an estimate that is not proved.", "dim")
    if result.covered < 1:
        yield Text(for_the_likely_words(result.covered), "dim")
    if result.solver:
        yield from ("", "The solver's own game:", *board(result.solver.clues, spelling))
