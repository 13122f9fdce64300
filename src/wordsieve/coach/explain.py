"""How hard an answer is, and why."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from wordsieve.coach import card
from wordsieve.coach.difficulty import (
    PLAYERS,
    USUAL_TURNS,
    Difficulty,
    difficulty_of,
    is_as_fitted,
    percentile_of,
)
from wordsieve.coach.hints import family_of, hints_for, reasons_for, traps_of
from wordsieve.coach.review import solvers_game
from wordsieve.engine import Budget
from wordsieve.errors import InputError, PathLike, check_path
from wordsieve.formats.results import Result, spelling_of, with_aside
from wordsieve.formats.storage import write_text
from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours
from wordsieve.game.game import Position
from wordsieve.game.notes import Note, kind_of
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import pattern_of
from wordsieve.solver.bench import histogram
from wordsieve.solver.human import people_with
from wordsieve.solver.options import Thinking
from wordsieve.solver.play import Played, can_be_found, require_findable
from wordsieve.variants.vocabulary import vocabulary_of

MOST_IN_FULL = 10
"""Of more words than this, none gets the solver's game or a mean for each opener."""
_OPENERS, _NAMED = 10, 10
"""So many openers are shown, and so many skipped words named."""
_NOT_FITTED = Note(
    "The model of people was fitted only to the NYT's game, so here it is a rough guide. "
    "Percentiles are among the NYT's answers, with six turns.",
    "caveat",
)


@dataclass(frozen=True)
class SolversGame(Played):
    remaining: list[int]
    """The words left after each guess."""


@dataclass(frozen=True)
class Opening:
    """How a popular opener fares."""

    word: str
    colours: Colours
    remaining: int
    human_mean: float | None


@dataclass(frozen=True, kw_only=True)
class WordReport:
    word: str
    human_mean: float
    """A lost game counts as one more than the turns allowed."""
    human_lost: float
    percentile: int
    """In 100 of the NYT's past answers, how many are easier."""
    histogram: dict[int, float]
    """The share of people who win with each number of guesses."""
    summary: str
    family: list[str]
    trap: str | None
    """The family's pattern, such as `_ight`, if it is large enough to be one."""
    reasons: list[str]
    hints: list[str]
    solver: SolversGame | None
    openers: list[Opening]

    def shares(self) -> dict[str, float]:
        """The histogram, and then X for those who lose."""
        wins = {str(score): share for score, share in self.histogram.items()}
        return wins | {"X": self.human_lost}


@dataclass(frozen=True)
class Explanation(Result):
    words: list[WordReport]
    """The hardest first."""
    mode: str
    notes: list[str]

    def save(self, path: PathLike) -> None:
        """Draw the one word's report as a card, in SVG."""
        check_card(path, len(self.words))
        caveats = [note for note in self.notes if kind_of(note) == "caveat"]
        write_text(path, card.as_svg(self.words[0], self.mode, caveats, spelling_of(self)))


def check_card(path: PathLike, words: int) -> None:
    check_path("path", path)
    if Path(path).suffix.lower() != ".svg":
        raise InputError(f"A card is an SVG picture, unlike {path}. End its name with .svg")
    if words > 1:
        raise InputError(f"A card is of one word, not {words:,}. Draw each by itself.")


def explain_words(
    start: Position,
    words: Sequence[str],
    thinking: Thinking,
    on_its_day: Callable[[str], Position] | None,
    notes: list[str],
) -> Explanation:
    """`on_its_day` gives the start of the solver's game for a word. Without it, none is played."""
    budget, reports = thinking.budget(), list[WordReport]()
    count_after = cache(lambda row: len(start.after(row).words_left))
    for word in words:
        budget.check_stop()
        budget.report("explaining", len(reports), len(words))
        brief = _in_brief(start, word, count_after)
        reports.append(_in_full(brief, on_its_day(word), thinking, budget) if on_its_day else brief)
    reports.sort(key=lambda each: -each.human_mean)
    if not is_as_fitted(start.game):
        notes.append(_NOT_FITTED)
    return with_aside(Explanation(reports, start.game.mode, notes), start.game.spelling)


def require_modelled(start: Position) -> None:
    start.game.require_hidden_word("explain")
    if (rule := start.game.rule) != COLOURS:
        raise InputError(
            f"explain needs the usual colours, and {rule.in_words}. Use play or bench instead.",
            option="game",
        )


def findable_among(start: Position, words: Sequence[str]) -> tuple[list[str], list[str]]:
    """The words that the game has, and a note on the rest."""
    if not words:
        raise InputError("Give a word to explain, as in: wordsieve explain foyer")
    findable = [word for word in dict.fromkeys(words) if can_be_found(start, word)]
    if not findable:
        require_findable(start, words[0])
    if not (others := sorted({*words} - {*findable})):
        return findable, []
    named = listed([start.game.spelling.capitals(word) for word in others[:_NAMED]])
    skipped = f"{counted(len(others), 'word')} that this game lacks"
    how = "To rank them too, give a list that has them with `words`."
    lead = f"{skipped}, such as" if len(others) > _NAMED else f"{skipped}:"
    return findable, [f"Skipped {lead} {named}. {how}"]


def _in_brief(start: Position, word: str, count_after: Callable[[Clue], int]) -> WordReport:
    vocabulary, spelling = vocabulary_of(start), start.game.spelling
    difficulty, traps = difficulty_of(start, word), traps_of(word, vocabulary)
    percentile = percentile_of(difficulty_of(start, word, turns=USUAL_TURNS).mean, start.game.mode)
    wins = histogram(score for score in difficulty.scores if score <= start.game.turns)
    return WordReport(
        word=word,
        human_mean=difficulty.mean,
        human_lost=difficulty.lost,
        percentile=percentile,
        histogram={score: players / PLAYERS for score, players in wins.items()},
        summary=_summary(difficulty, percentile),
        family=traps[0] if traps else family_of(word, vocabulary),
        trap=pattern_of(traps[0]) if traps else None,
        reasons=[*reasons_for(word, traps, vocabulary, spelling)],
        hints=hints_for(word, vocabulary, spelling),
        solver=None,
        openers=[*_openings(start, word, count_after)],
    )


def _summary(difficulty: Difficulty, percentile: int) -> str:
    rank = f"harder than {percentile}%" if percentile >= 50 else f"easier than {99 - percentile}%"
    takes = f"People take about {difficulty.mean:.1f} guesses, and {difficulty.losers} lose"
    return f"{takes}. It is {rank} of the NYT's past answers."


def _openings(start: Position, word: str, count_after: Callable[[Clue], int]) -> Iterator[Opening]:
    for opener in [*people_with(vocabulary_of(start)).openers][:_OPENERS]:
        row = Clue(opener, COLOURS(opener, word))
        yield Opening(opener, row.colours, count_after(row), None)


def _in_full(brief: WordReport, start: Position, thinking: Thinking, budget: Budget) -> WordReport:
    played = solvers_game(start, brief.word, thinking, budget)
    assert played
    position, remaining = start, []
    for clue in played.clues:
        position = position.after(clue)
        remaining.append(len(position.words_left))
    openers = [
        replace(each, human_mean=difficulty_of(start, brief.word, each.word).mean)
        for each in brief.openers
    ]
    line = SolversGame(played.answers, played.guesses, played.clues, played.won, remaining)
    return replace(brief, solver=line, openers=openers)
