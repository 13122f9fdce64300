"""How benchmarks, rankings and reviews look in a terminal."""

from collections.abc import Mapping, Sequence

from rich.table import Table
from rich.text import Text

from wordsieve.game.position import Position
from wordsieve.phrases import counted, in_markdown, listed, percent
from wordsieve.rules.spelling import Spelling
from wordsieve.show.terminal import Lines, board, for_the_likely_words, table, tiles
from wordsieve.tasks.backtest import Backtest
from wordsieve.tasks.bench import Benchmark, Comparison
from wordsieve.tasks.openers import Ranking
from wordsieve.tasks.rating import Rating, Ratings
from wordsieve.tasks.review import Review, scores


def histogram(won: Mapping[int, int], lost: int, block: str) -> Lines:
    counts = {str(guesses): games for guesses, games in won.items()} | ({"X": lost} if lost else {})
    for label, games in counts.items():
        bar = block * -(-40 * games // max(counts.values()))
        yield Text.assemble(f"{label:>3} {games:>7,} ", (bar, "red" if label == "X" else "green"))


def benchmark(result: Benchmark, block: str) -> Lines:
    yield from histogram(result.histogram, result.lost, block)
    yield (
        f"{counted(result.games, 'game')}, total {result.total:,}, mean {result.mean:.4f}, "
        f"worst {result.worst}, lost {result.lost:,}"
    )
    if result.weighted_mean != result.mean:
        mean, lost = result.weighted_mean, result.weighted_lost
        yield f"Weighted by likelihood: mean {mean:.4f}, lost {lost:.3%}"
    if isinstance(result, Backtest):
        yield "95% confidence interval of the mean: {:.3f} to {:.3f}".format(*result.interval)


def ranking(result: Ranking, spelling: Spelling, is_partners: bool) -> Lines:
    rows = []
    for opener in result.openers:
        total = f"{opener.total:,}" if opener.total else "-"
        wins = percent(min(1, opener.win_probability / result.covered))
        rows.append(
            [
                spelling.capitals(opener.word),
                f"{opener.mean:.4f}",
                total,
                wins,
                f"{opener.gap:+.4f}",
            ]
        )
    yield table(["opener", "mean", "total", "wins", "costs"], rows)
    kind = "pair" if "," in result.openers[0].word else "opener"
    scope = " with that first word" * is_partners
    proof = f"Proved: no other {kind}{scope} is better. " * result.proved
    yield Text(f"{proof}Costs are against {spelling.capitals(result.best)}.", "dim")


def comparison(result: Comparison) -> tuple[list[str], list[tuple[object, ...]]]:
    """Headings and rows, for Markdown or CSV."""
    weighted = any(each.weighted_mean != each.mean for each in result.benchmarks)
    headings = ["strategy", "games", "mean", *["weighted mean"] * weighted, "gap", "worst", "lost"]
    return headings, [
        (
            b.strategy,
            b.games,
            *(f"{n:.4f}" for n in [b.mean, *[b.weighted_mean] * weighted, b.gap]),
            b.worst,
            b.lost,
        )
        for b in result.benchmarks
    ]


def markdown(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Padded, so that it reads in a terminal too. The first column is text."""
    cells = [headings, *([in_markdown(str(row[0])), *map(str, row[1:])] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    padded = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in cells)
    return "\n".join(f"| {' | '.join(row)} |" for row in padded)


def ratings(result: Ratings, position: Position) -> Lines:
    spelling, rated = position.game.spelling, result.ratings
    yield from board(result.clues, spelling)
    rows = [
        [spelling.capitals(r.guess), f"{r.expected:.3f}", _wins(r), *_given_away(r, rated), r.skill]
        for r in rated
    ]
    best = listed([*dict.fromkeys(spelling.capitals(rating.best) for rating in rated)], "or")
    found = " found" * (not rated[0].proved)
    yield f"{counted(result.remaining, spelling.noun)} left. The best guess{found} is {best}."
    yield table(["guess", "expected", "wins", *_given_away(None, rated), "skill"], rows)
    for rating in rated:
        yield f"{spelling.capitals(rating.guess)}: {rating.summary()}"
        if trap := rating.trap:
            more = ", ..." * (len(trap.words) > 12)
            yield Text.assemble(
                tiles(f"{rating.guess}={trap.colours}", spelling, plain=False),
                ", ".join(trap.words[:12]) + more,
            )
    yield from _small_print(rated)


def _wins(rating: Rating) -> str:
    chance = rating.win_probability
    return "-" if chance is None else percent(min(1, round(chance / rating.covered, 12)))


def _given_away(rating: Rating | None, among: Sequence[Rating]) -> list[str]:
    """A rating's cells, or their headings. Risk has a column only if there is any."""
    cells = ["loss", "risk"]
    if rating:
        cells = [
            f"{'~' * (not rating.proved)}{rating.loss:.3f}",
            percent(rating.risk) * bool(rating.risk),
        ]
    return cells[: 1 + any(other.risk for other in among)]


def _small_print(rated: Sequence[Rating]) -> Lines:
    if not all(rating.proved for rating in rated):
        yield Text("~ marks an estimate that is not proved.", "dim")
    if (covered := min(rating.covered for rating in rated)) < 1:
        yield Text(for_the_likely_words(covered), "dim")


def turns(result: Review, spelling: Spelling) -> Table:
    luck = ["luck"] * (result.luck is not None)
    rows = [
        [
            tiles(f"{turn.guess}={turn.colours}", spelling, plain=False),
            f"{turn.before:,} > {turn.remaining:,}",
            spelling.capitals(turn.best),
            *_given_away(turn, result.turns),
            turn.skill,
            *[turn.luck] * len(luck),
        ]
        for turn in result.turns
    ]
    given_away = _given_away(None, result.turns)
    return table(
        ["  your guess", f"{spelling.noun}s left", "best", *given_away, "skill", *luck], rows
    )


def review(result: Review, spelling: Spelling) -> Lines:
    yield from (turns(result, spelling), "")
    for number, turn in enumerate(result.turns, 1):
        remarks = [f"{number}. {spelling.capitals(turn.guess)}: {turn.comment}."]
        remarks += turn.reasons * (turn.skill < 100)
        if turn.broken:
            remarks.append(f"It broke {result.mode} mode: {listed(turn.broken)}.")
        elif turn.ignored:
            remarks.append(f"It ignored that {listed(turn.ignored)}.")
        yield " ".join(remarks)
    yield ""
    end = (
        f"Won in {len(result.turns)}" if result.won else "Lost" if result.finished else "Unfinished"
    )
    given_away = f"{'~' * (not result.proved)}{result.loss:.3f} guesses given away"
    yield Text(f"{end}: {scores(result)}, {given_away}.", "bold")
    yield from result.summary
    yield from _small_print(result.turns)
    if result.solver:
        yield from ("", "The solver's own game:", *board(result.solver.clues, spelling))
