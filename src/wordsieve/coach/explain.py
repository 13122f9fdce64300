"""This module explains how hard an answer is for people, and why."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from wordsieve.coach.difficulty import (
    ROUGH_GUIDE,
    USUAL_TURNS,
    Difficulty,
    difficulty_of,
    percentile_of,
    resembles_nyt_game,
)
from wordsieve.coach.hard_words import difficulty_reasons, largest_family_of, trap_families
from wordsieve.coach.hints import hints_about
from wordsieve.coach.played import start_on_day_of_answer
from wordsieve.coach.review import play_solvers_game
from wordsieve.coach.word_report import OpenerOutcome, SolversGame, WordReport, render_card
from wordsieve.engine import Budget
from wordsieve.errors import InputError, PathLike, check_path
from wordsieve.formats.storage import write_text
from wordsieve.formats.word_file import read_words
from wordsieve.game.clue import Clue
from wordsieve.game.game import Position
from wordsieve.game.notes import Note, kind_of
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import shared_letter_pattern
from wordsieve.options.resolve import ResolvedOptions, require_one_board
from wordsieve.solver.human import human_model_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import can_be_found, require_findable
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.variants.vocabulary import vocabulary_of

_MAX_WORDS_WITH_FULL_REPORTS = 10
"""If more words than this are explained at once, the slow parts of their reports are left out.

Those parts are the solver's game and people's mean score after each opener.
"""
_OPENERS_SHOWN = 10
"""A word's report shows how this many of the most popular openers do against the word."""
_MAX_SKIPPED_WORDS_NAMED = 10
"""The note about words that the game lacks names at most this many of them."""
_ROUGH_MODEL_NOTE = Note(
    f"{ROUGH_GUIDE} Percentiles are among the NYT's answers, with six turns.",
    "caveat",
)
"""This note warns that the game is unlike the one that the model of people was fitted to."""


@dataclass(frozen=True)
class Explanation(GameResult):
    """An explanation is the result of `explain`: a report on how hard each given word is."""

    words: list[WordReport]
    """There is a report for each word, with the hardest word first."""
    mode: str
    notes: list[str]

    def save(self, path: PathLike) -> None:
        """Write the report as an SVG picture. The explanation must be of only one word."""
        check_card_path(path, len(self.words))
        caveats = [note for note in self.notes if kind_of(note) == "caveat"]
        write_text(path, render_card(self.words[0], self.mode, caveats, self.spelling))


def check_card_path(path: PathLike, word_count: int) -> None:
    """Raise InputError unless the path ends in `.svg` and only one word is to be drawn there."""
    check_path("path", path)
    if Path(path).suffix.lower() != ".svg":
        raise InputError(f"A card is an SVG picture, unlike {path}. End its name with .svg")
    if word_count > 1:
        raise InputError(f"A card is of one word, not {word_count:,}. Draw each by itself.")


def explain_words(
    start: Position,
    words: Sequence[str],
    options: SolverOptions,
    solver_start_for: Callable[[str], Position] | None,
    notes: list[str],
) -> Explanation:
    """Return a report on how hard each word is as an answer, with the hardest first.

    `solver_start_for` returns the position from which the solver plays against a word. If it is
    None, the solver plays no games.
    """
    budget = options.budget()
    reports: list[WordReport] = []
    count_after = cache(lambda row: len(start.after(row).words_left))
    for word in words:
        budget.check_stop()
        budget.report("explaining", len(reports), len(words))
        report = _basic_report(start, word, count_after)
        if solver_start_for:
            report = _complete_report(report, solver_start_for(word), options, budget)
        reports.append(report)
    reports.sort(key=lambda each: -each.human_mean)
    if not resembles_nyt_game(start.game):
        notes.append(_ROUGH_MODEL_NOTE)
    return Explanation(reports, start.game.mode, notes, **game_fields_of(start.game))


def _require_explainable_game(start: Position) -> None:
    """Raise InputError unless the game has the hidden word and usual colours `explain` needs."""
    start.game.require_hidden_word("explain")
    rule = start.game.rule
    if rule != COLOURS:
        raise InputError(
            f"explain needs the usual colours, and {rule.in_words}. Use play or bench instead.",
            option="game",
        )


def _drop_unlisted_words(start: Position, words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return the words that could be the game's answer, and a note that names any others.

    It raises InputError if the game has none of the words.
    """
    if not words:
        raise InputError("Give a word to explain, as in: wordsieve explain foyer")
    findable = [word for word in dict.fromkeys(words) if can_be_found(start, word)]
    if not findable:
        require_findable(start, words[0])
    others = sorted({*words} - {*findable})
    if not others:
        return findable, []
    named = listed(
        [start.game.spelling.capitals(word) for word in others[:_MAX_SKIPPED_WORDS_NAMED]]
    )
    skipped = f"{counted(len(others), 'word')} that this game lacks"
    how = "To rank them too, give a list that has them with `words`."
    lead = f"{skipped}, such as" if len(others) > _MAX_SKIPPED_WORDS_NAMED else f"{skipped}:"
    return findable, [f"Skipped {lead} {named}. {how}"]


def _basic_report(start: Position, word: str, count_after: Callable[[Clue], int]) -> WordReport:
    """Return the report on a word, without the solver's game or people's mean for each opener.

    `count_after` returns how many words are left after a first clue.
    """
    vocabulary = vocabulary_of(start)
    spelling = start.game.spelling
    difficulty = difficulty_of(start, word)
    traps = trap_families(word, vocabulary)
    percentile = percentile_of(difficulty_of(start, word, turns=USUAL_TURNS).mean, start.game.mode)
    return WordReport(
        word=word,
        human_mean=difficulty.mean,
        human_lost=difficulty.lost,
        percentile=percentile,
        histogram=dict(difficulty.wins),
        summary=_describe_difficulty(difficulty, percentile),
        family=traps[0] if traps else largest_family_of(word, vocabulary),
        trap=shared_letter_pattern(traps[0]) if traps else None,
        reasons=[*difficulty_reasons(word, traps, vocabulary, spelling)],
        hints=[hint.text for hint in hints_about(start, {word: 1})],
        solver=None,
        openers=[*_opener_outcomes(start, word, count_after)],
    )


def _describe_difficulty(difficulty: Difficulty, percentile: int) -> str:
    """Return two sentences on how people score against an answer, and how that ranks the answer."""
    rank = f"harder than {percentile}%" if percentile >= 50 else f"easier than {99 - percentile}%"
    takes = (
        f"People take about {difficulty.mean:.1f} guesses, and {difficulty.describe_losers()} lose"
    )
    return f"{takes}. It is {rank} of the NYT's past answers."


def _opener_outcomes(
    start: Position, word: str, count_after: Callable[[Clue], int]
) -> Iterator[OpenerOutcome]:
    """Yield the colours that each popular opener gets against an answer, and the words left."""
    for opener in [*human_model_for(vocabulary_of(start)).openers][:_OPENERS_SHOWN]:
        row = Clue(opener, COLOURS(opener, word))
        yield OpenerOutcome(
            word=opener, colours=row.colours, remaining=count_after(row), human_mean=None
        )


def _complete_report(
    report: WordReport, start: Position, options: SolverOptions, budget: Budget
) -> WordReport:
    """Return a word's report with the solver's game and people's mean for each opener added."""
    played = play_solvers_game(start, report.word, options, budget)
    assert played
    position = start
    remaining = []
    for clue in played.clues:
        position = position.after(clue)
        remaining.append(len(position.words_left))
    openers = [
        replace(each, human_mean=difficulty_of(start, report.word, each.word).mean)
        for each in report.openers
    ]
    game = SolversGame(**vars(played), remaining=remaining)
    return replace(report, solver=game, openers=openers)


def explain_typed_words(
    resolved: ResolvedOptions,
    typed: Iterable[str],
    file: PathLike | None = None,
    is_for_a_table: bool = False,
) -> Explanation:
    """Return a report on how hard each typed word is, and each word in `file`.

    A table of several words has no room for the solver's games, so with `is_for_a_table` they are
    not played.
    """
    start = require_one_board(resolved.start())
    _require_explainable_game(start)
    words = [start.game.read_word(text) for text in typed]
    notes = [*start.game.notes]
    if file:
        word_list = read_words(file, start.game.spelling)
        notes += word_list.notes
        word_list.of_length(start.game.length)  # This refuses a list of another length.
        words += (word_list.answers or word_list).words
    words, skipped = _drop_unlisted_words(start, words)
    notes += skipped

    def solver_start_for(word: str) -> Position:
        return start_on_day_of_answer(start, word, notes)

    wants_solver_games = len(words) <= (1 if is_for_a_table else _MAX_WORDS_WITH_FULL_REPORTS)
    options = resolved.solver_options((start,))
    return explain_words(
        start, words, options, solver_start_for if wants_solver_games else None, notes
    )
