"""How hard an answer is, and why."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from wordsieve.coach.difficulty import (
    PLAYERS,
    USUAL_TURNS,
    Difficulty,
    difficulty_of,
    is_as_fitted,
    percentile_of,
)
from wordsieve.coach.hints import family_of, hints_for, reasons_for, traps_of
from wordsieve.coach.played import on_the_answers_day
from wordsieve.coach.review import solvers_game
from wordsieve.coach.word_report import Opening, SolversGame, WordReport, as_svg
from wordsieve.engine import Budget
from wordsieve.errors import InputError, PathLike, check_path
from wordsieve.formats.storage import write_text
from wordsieve.formats.word_file import read_words
from wordsieve.game.clue import Clue
from wordsieve.game.game import Position
from wordsieve.game.notes import Note, kind_of
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import pattern_of
from wordsieve.options.resolve import ResolvedOptions, one_board
from wordsieve.solver.bench import histogram
from wordsieve.solver.human import people_with
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import can_be_found, require_findable
from wordsieve.solver.results import GameResult, about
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
class Explanation(GameResult):
    words: list[WordReport]
    """The hardest first."""
    mode: str
    notes: list[str]

    def save(self, path: PathLike) -> None:
        """Draw the one word's report as a card, in SVG."""
        check_card(path, len(self.words))
        caveats = [note for note in self.notes if kind_of(note) == "caveat"]
        write_text(path, as_svg(self.words[0], self.mode, caveats, self.spelling))


def check_card(path: PathLike, words: int) -> None:
    check_path("path", path)
    if Path(path).suffix.lower() != ".svg":
        raise InputError(f"A card is an SVG picture, unlike {path}. End its name with .svg")
    if words > 1:
        raise InputError(f"A card is of one word, not {words:,}. Draw each by itself.")


def explain_words(
    start: Position,
    words: Sequence[str],
    thinking: SolverOptions,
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
    return Explanation(reports, start.game.mode, notes, **about(start.game))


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


def _in_full(
    brief: WordReport, start: Position, thinking: SolverOptions, budget: Budget
) -> WordReport:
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
    line = SolversGame(**vars(played), remaining=remaining)
    return replace(brief, solver=line, openers=openers)


def explain_typed(
    given: ResolvedOptions,
    typed: Iterable[str],
    file: PathLike | None = None,
    is_for_a_table: bool = False,
) -> Explanation:
    """Explain the typed words, and those in a file.

    A table of several words shows none of the solver's games, so for that they are not played.
    """
    start = one_board(given.start())
    require_modelled(start)
    words = [start.game.read_word(text) for text in typed]
    notes = [*start.game.notes]
    if file:
        listed = read_words(file, start.game.spelling)
        notes += listed.notes
        listed.of_length(start.game.length)  # which refuses a list of another length
        words += (listed.answers or listed).words
    words, skipped = findable_among(start, words)
    notes += skipped

    def on_its_day(word: str) -> Position:
        return on_the_answers_day(start, word, notes)

    is_in_full = len(words) <= (1 if is_for_a_table else MOST_IN_FULL)
    thinking = given.solver_options((start,))
    return explain_words(start, words, thinking, on_its_day if is_in_full else None, notes)
