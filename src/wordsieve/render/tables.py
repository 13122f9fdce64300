"""Each result's figures as they are, for CSV."""

from collections.abc import Iterable, Sequence
from dataclasses import fields

from wordsieve.coach.explain import Explanation
from wordsieve.coach.rating import Ratings
from wordsieve.coach.review import Review
from wordsieve.render import reports
from wordsieve.render.blocks import Table
from wordsieve.solver.advice import Advice
from wordsieve.solver.bench import Benchmark, Comparison
from wordsieve.solver.filter import Sifted
from wordsieve.solver.openers.ranking import Opener, Ranking

_OUTLOOK = ("guess", "expected", "win_probability")
_RATING = (*_OUTLOOK, "best", "loss", "risk", "skill", "proved", "covered")
_WORD = ("word", "human_mean", "human_lost", "percentile", "trap")
_TURN = (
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


def table_for(result: object) -> Table:
    match result:
        case Sifted():
            pairs = zip(result.words, result.probabilities, strict=True)
            return Table(["word", "probability"], list(pairs))
        case Advice():
            return _of(_OUTLOOK, [result, *result.alternatives] if result.guess else [])
        case Ratings():
            return _of(_RATING, result.ratings)
        case Review():
            return _of(_TURN, result.turns)
        case Explanation():
            rows = [
                (*(getattr(w, key) for key in _WORD), " ".join(w.family), " ".join(w.reasons))
                for w in result.words
            ]
            return Table([*_WORD, "family", "reasons"], rows)
        case Ranking():
            return _of([field.name for field in fields(Opener)], result.openers)
        case Benchmark():
            return Table(["guesses", "games"], [*result.histogram.items(), ("lost", result.lost)])
        case Comparison():
            return reports.comparison(result)
    raise TypeError(f"{type(result).__name__} has no table")


def _of(columns: Sequence[str], results: Iterable[object]) -> Table:
    return Table(columns, [[getattr(result, name) for name in columns] for result in results])
