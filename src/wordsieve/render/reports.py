"""This module renders ratings, reviews, trees, proofs, opener rankings and benchmarks."""

import shlex
from collections.abc import Mapping, Sequence

from wordsieve.coach.boards_review import BoardsReview, BoardsTurn
from wordsieve.coach.rating import Rating, Ratings, comment_and_skill
from wordsieve.coach.review import Review, describe_skill_and_luck
from wordsieve.errors import PathLike
from wordsieve.game.colours import Colours
from wordsieve.game.phrases import counted, percent, wording
from wordsieve.game.spelling import Spelling
from wordsieve.render.advice import render_boards
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, Tiles, scaled_bar
from wordsieve.solver.backtest import Backtest
from wordsieve.solver.bench import Benchmark, Comparison
from wordsieve.solver.openers.ranking import Ranking
from wordsieve.solver.proofs.prove import Proof
from wordsieve.solver.proofs.verify import Verification
from wordsieve.solver.trees.tree import Tree

_MAX_BAR_WIDTH = 40
"""The longest bar of a chart has this width, in characters."""


def render_ratings(result: Ratings) -> Blocks:
    """Yield the rows played so far, the number of words left, and the rating of each guess."""
    spelling = result.spelling
    yield from render_boards(result.clues, spelling)
    yield Styled(f"{counted(result.remaining, spelling.terms.word)} left", "strong")
    yield from _render_rated_guesses(result.ratings, result.details, spelling)


def render_rating(result: Rating) -> Blocks:
    """Yield the full rating of one guess, without the board."""
    return _render_rated_guesses([result], [f"{result.claim}."], result.spelling)


def _render_rated_guesses(
    rated: Sequence[Rating], details: Sequence[str], spelling: Spelling
) -> Blocks:
    """Yield a summary of each rated guess, a table of figures, and a footnote of `details`."""
    for each in rated:
        yield _rating_line(each, each.remarks)
    rows: list[list[Cell]] = [
        [
            spelling.capitals(r.guess),
            f"{r.expected:.3f}",
            _win_chance_text(r.win_probability, r.covered),
            *_versus_best_cells(r, spelling),
        ]
        for r in rated
    ]
    yield ""
    yield Table(["guess", "expected", "wins", *_VERSUS_BEST_HEADINGS], rows).without_empty_columns()
    yield _footnote(all(each.proved for each in rated), details)


def _rating_line(rating: Rating, sentences: Sequence[str]) -> str:
    """Return a line with a guess, its comment and skill, and these sentences about it."""
    guess = rating.spelling.capitals(rating.guess)
    return " ".join([f"{guess}:", comment_and_skill(rating), *sentences])


def render_brief_rating(result: Rating, may_name_words: bool) -> Blocks:
    """Yield the short rating of a guess that is shown during an interactive game.

    Other words are named only if the rating is proved. Otherwise its best guess may differ from
    the advised word, whose search had more time.
    """
    has_remarks = may_name_words and result.proved
    yield _rating_line(result, result.remarks if has_remarks else result.reasons[:1])
    if not result.proved or (result.covered < 1 and result.skill < 100):
        yield Styled(f"{result.claim}.", "faint")


def _win_chance_text(chance: float | None, covered: float) -> str:
    """Return a chance of winning as a percentage, or "-" if the chance is unknown.

    `covered` is the total probability of the answers that the search included. The others count as
    lost, so below 1 the chance is shown as a lower bound.
    """
    if chance is None:
        return "-"
    # Outside this range, `percent` already marks the figure as a bound.
    is_a_bound = covered < 1 and 0.001 <= chance <= 0.999
    return f"at least {percent(chance)}" if is_a_bound else percent(chance)


_VERSUS_BEST_HEADINGS = ("best", "loss", "risk", "skill")
"""These are the headings of the table columns that compare a guess with the best guess."""


def _versus_best_cells(rating: Rating, spelling: Spelling) -> list[Cell]:
    """Return the table cells that compare a rated guess with the best: word, loss, risk, skill."""
    loss = f"{rating.loss:.3f}" if rating.proved else f"~{rating.loss:.3f}"
    risk = percent(rating.risk) if rating.risk else ""
    return [spelling.capitals(rating.best), loss, risk, rating.skill]


def _footnote(proved: bool, details: Sequence[str]) -> Styled:
    """Return the faint line of details under a table. It explains `~` if figures are unproved."""
    return Styled(" ".join(details if proved else ["~ marks an estimate.", *details]), "faint")


def _turns_table(result: Review) -> Table:
    """Return a table with a row for each turn of a reviewed game."""
    spelling = result.spelling
    rows: list[list[Cell]] = [
        [
            Tiles(turn.guess, [turn.colours], spelling),
            f"{turn.before:,} > {turn.remaining:,}",
            "" if turn.given else f"{'' if turn.proved else '~'}{turn.skill}",
            "" if turn.luck is None else turn.luck,
        ]
        for turn in result.turns
    ]
    headings = ["  your guess", f"{spelling.terms.words} left", "skill", "luck"]
    return Table(headings, rows).without_empty_columns()


def render_boards_review(result: BoardsReview) -> Blocks:
    """Yield the review of several boards: the words left on each, for the player and the solver."""
    spelling = result.spelling

    def describe_board(colours: Colours, remaining: int) -> str:
        if not colours:
            return ""
        return f"{remaining:,}" if remaining else "won"

    def table(whose: str, turns: list[BoardsTurn]) -> Table:
        rows = [
            [spelling.capitals(turn.guess), *map(describe_board, turn.colours, turn.remaining)]
            for turn in turns
        ]
        return Table([whose, *map(str, range(1, len(rows[0])))], rows)

    yield from (Styled(" ".join(result.summary), "strong"), "")
    yield f"The {spelling.terms.words} left on each board, after each guess:"
    yield table("you", result.turns)
    if result.solver_turns:
        yield from ("", table("solver", result.solver_turns))


def render_review(result: Review | BoardsReview) -> Blocks:
    """Yield a game's review: a table of turns, a comment on each, and an overall summary."""
    if isinstance(result, BoardsReview):
        yield from render_boards_review(result)
        return
    spelling = result.spelling
    verdict, *comparisons = result.summary
    yield from (Styled(verdict, "strong"), "", _turns_table(result), "")
    for number, turn in enumerate(result.turns, 1):
        yield " ".join(
            [f"{number}. {spelling.capitals(turn.guess)}: {turn.comment}.", *turn.remarks]
        )
    yield ""
    if result.won:
        end = f"Won in {len(result.turns)}"
    elif result.finished:
        end = "Lost"
    else:
        end = "Unfinished"
    yield Styled(f"{end}: {describe_skill_and_luck(result)}.", "strong")
    yield from comparisons
    yield _footnote(result.proved, result.details)
    if result.solver:
        yield from (
            "",
            wording("solvers_game") + ":",
            *render_boards(result.solver.clues, spelling),
        )


def render_tree_summary(result: Tree) -> Blocks:
    """Yield one line with a decision tree's first guess and its total, mean and worst scores."""
    figures = [] if result.total is None else [f"total {result.total:,}"]
    figures.append(f"mean {result.mean:.4f}")
    if result.worst is not None:
        figures.append(f"worst {result.worst}")
    line = f"{result.spelling.capitals(result.guess)}: {', '.join(figures)}. {result.claim}."
    yield line if result.exact else f"{line} More time may improve it."


def render_proof(result: Proof, path: PathLike) -> Blocks:
    """Yield a summary of what a proof shows, and the command that verifies the file at `path`."""
    guess = result.spelling.capitals(result.guess)
    answers = counted(result.answers, "answer")
    yield f"{guess}: total {result.total:,}, mean {result.mean:.4f}. {result.claim}."
    yield f"The proof is for {answers}. Check it with: wordsieve verify {shlex.quote(str(path))}"


def render_verification(result: Verification) -> Blocks:
    """Yield one line that says whether a checked proof or decision tree is valid."""
    if result.claim:
        yield result.claim
    elif result.valid:
        answers = counted(result.answers, "answer")
        yield f"Valid: {answers}, total {result.total:,}, worst {result.worst}."
    else:
        yield f"Invalid. {result.problem}"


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
            _win_chance_text(opener.win_probability, result.covered),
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
