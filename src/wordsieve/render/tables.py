"""This module turns each kind of result into a table of figures, for CSV output."""

from collections.abc import Iterable, Sequence

from wordsieve.coach.boards_review import BoardsReview
from wordsieve.coach.explain import Explanation
from wordsieve.coach.rating import Ratings
from wordsieve.coach.review import Review
from wordsieve.render.blocks import Table
from wordsieve.render.rankings import comparison_table
from wordsieve.solver.advice import Advice
from wordsieve.solver.bench import Benchmark, Comparison
from wordsieve.solver.filter import FilterResult
from wordsieve.solver.openers.ranking import Ranking

_GUESS_COLUMNS = ("guess", "expected", "win_probability")
"""These are the CSV columns for an advised guess or a runner-up."""
_RATING_COLUMNS = (*_GUESS_COLUMNS, "best", "loss", "risk", "skill", "proved", "covered")
"""These are the CSV columns for a rated guess."""
_OPENER_COLUMNS = ("word", "total", "mean", "proved", "guaranteed", "win_probability", "gap")
"""These are the CSV columns for a ranked opener, before the ends of any interval."""
_WORD_COLUMNS = ("word", "human_mean", "human_lost", "percentile", "trap")
"""These are the first CSV columns for a word whose difficulty is explained."""
_TURN_COLUMNS = (
    "guess",
    "colours",
    "remaining",
    "best",
    "loss",
    "skill",
    "luck",
    "proved",
    "covered",
    "risk",
)
"""These are the CSV columns for one turn of a reviewed game."""


def csv_table_for(result: object) -> Table:
    """Return the table that `--csv` prints for a result, or raise `TypeError` if it has none."""
    match result:
        case FilterResult():
            pairs = zip(result.words, result.probabilities, strict=True)
            return Table(["word", "probability"], list(pairs))
        case Advice():
            return _attribute_table(
                _GUESS_COLUMNS, [result, *result.alternatives] if result.guess else []
            )
        case Ratings():
            return _attribute_table(_RATING_COLUMNS, result.ratings)
        case Review():
            return _attribute_table(_TURN_COLUMNS, result.turns)
        case BoardsReview():
            cells = [
                (turn.guess, board, colours, remaining)
                for turn in result.turns
                for board, (colours, remaining) in enumerate(
                    zip(turn.colours, turn.remaining, strict=True), 1
                )
                if colours
            ]
            return Table(["guess", "board", "colours", "remaining"], cells)
        case Explanation():
            rows = [
                (
                    *(getattr(w, key) for key in _WORD_COLUMNS),
                    " ".join(w.family),
                    " ".join(w.reasons),
                )
                for w in result.words
            ]
            return Table([*_WORD_COLUMNS, "family", "reasons"], rows)
        case Ranking():
            table = _attribute_table(_OPENER_COLUMNS, result.openers)
            if not result.openers[0].interval:
                return table
            figures = zip(table.rows, result.openers, strict=True)
            with_intervals = [[*row, *(opener.interval or ())] for row, opener in figures]
            return Table([*_OPENER_COLUMNS, "low", "high"], with_intervals)
        case Benchmark():
            return Table(["guesses", "games"], [*result.histogram.items(), ("lost", result.lost)])
        case Comparison():
            return comparison_table(result)
    raise TypeError(f"{type(result).__name__} has no table")


def _attribute_table(columns: Sequence[str], results: Iterable[object]) -> Table:
    """Return a table with one row for each result, holding the attributes that `columns` names."""
    return Table(columns, [[getattr(result, name) for name in columns] for result in results])
