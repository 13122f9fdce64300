"""This module finds the smallest changes to mistyped colours that let a likely word fit."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from wordsieve.game.boards import Boards, rows_as_text
from wordsieve.game.clue import Clue, describe_tile
from wordsieve.game.colours import NAMES, UNKNOWN, Colours, is_win, tile_colour_name
from wordsieve.game.game import Position
from wordsieve.game.phrases import listed
from wordsieve.game.rules import Rule, describe_counts
from wordsieve.game.spelling import Spelling, without_final_forms
from wordsieve.variants.familiar import everyday_answers

_USUAL_CORRECTIONS = 3
"""This many corrections are usually offered. Larger changes are used only to reach this number."""

_MAX_CORRECTIONS = 5
"""At most this many corrections are offered, when no word fits and many are equally small."""

_MIN_LIKELIHOOD_RATIO = 100
"""A correction must leave words this many times likelier than the words that fit without it."""

_REPEATED_LETTER_FACTOR = 2
"""A tile is taken to be this many times likelier to be mistyped if its letter is repeated."""

_CONSISTENT_GUESS_FACTOR = 4
"""A correction is this many times more plausible for each later guess that fits a corrected row.

Players tend to choose guesses that fit the colours that they really saw.
"""

_UNLISTED_WORD_FRACTION = 0.001
"""A word that is not a listed answer gets this fraction of the least likely answer's weight."""

_COLOUR_BY_NAME = {name: colour for colour, name in NAMES.items()}


@dataclass(frozen=True)
class Change:
    """A change gives one tile a new colour. Rows and places are counted from 1."""

    row: int
    place: int
    colour: str


@dataclass(frozen=True)
class Correction:
    """A correction is a suggested fix for colours that the player may have mistyped."""

    clues: list[str]
    """These are all the game's rows as text, with the correction applied."""
    question: str
    """This question asks the player to check the tiles that would change."""
    changes: list[Change]
    remaining: int
    """This is the number of words that fit after the correction."""
    board: int = 1
    """This is the number of the board to correct, counted from 1."""


class _ScoredChanges(NamedTuple):
    """This record holds the tile changes of one possible correction, and how likely they are."""

    changes: list[Change]
    odds: float
    remaining: int


def corrections_for(boards: Boards) -> list[Correction]:
    """Return fixes for colours that may have been mistyped, the likeliest first.

    With several boards, only the first board that no word fits is examined.
    """
    dead_ends = [index for index, board in enumerate(boards) if not board.words_left]
    if len(boards) > 1 and not dead_ends:
        return []
    index = dead_ends[0] if dead_ends else 0
    board = boards[index]
    found = []
    for changes, remaining in _likely_changes(board):
        correction = Correction(
            clues=[],
            question=_question(board.clues, changes, board.game.spelling),
            changes=changes,
            remaining=remaining,
            board=index + 1,
        )
        question = (
            f"Board {correction.board}. {correction.question}"
            if len(boards) > 1
            else correction.question
        )
        found.append(
            replace(
                correction,
                clues=rows_as_text(apply_correction(boards, correction)),
                question=question,
            )
        )
    return found


def apply_correction(boards: Boards, correction: Correction) -> Boards:
    """Return the boards with a correction applied to the colours of the board that it names."""
    board = boards[correction.board - 1]
    board = replace(board, clues=_apply_changes(board.clues, correction.changes))
    return (*boards[: correction.board - 1], board, *boards[correction.board :])


def _apply_changes(clues: tuple[Clue, ...], changes: list[Change]) -> tuple[Clue, ...]:
    """Return the clues with each of the changed tiles given its new colour."""
    tiles = [list(clue.colours) for clue in clues]
    for change in changes:
        tiles[change.row - 1][change.place - 1] = _COLOUR_BY_NAME[change.colour]
    return tuple(Clue(clue.word, "".join(row)) for clue, row in zip(clues, tiles, strict=True))


def _likely_changes(position: Position) -> list[tuple[list[Change], int]]:
    """Return the likeliest sets of tile changes, each with the number of words that it leaves.

    While some word still fits the clues, only changes that leave far likelier words are returned.
    If an everyday word fits, none are returned, even if that word is an unlikely past answer.
    """
    game = position.game
    clues = position.clues
    if not clues or (position.solved and position.words_left):
        return []
    weigh = partial(_word_weight, position)
    fitting_weight = sum(map(weigh, position.words_left))
    if fitting_weight * _MIN_LIKELIHOOD_RATIO / 4 > game.weights[0]:
        return []
    if not everyday_answers(game).isdisjoint(position.words_left):
        return []
    groups = _near_misses(position, 1 if fitting_weight else len(clues) * game.length)
    scored = []
    for rows, words in groups.items():
        changes = _changes_between(clues, rows)
        weight = sum(map(weigh, words))
        if changes and weight > _MIN_LIKELIHOOD_RATIO * fitting_weight:
            answers = sum(game.word_numbers[word] < len(game.answers) for word in words)
            odds = weight * _plausibility(clues, rows, changes, game.rule)
            scored.append(_ScoredChanges(changes, odds, remaining=answers or len(words)))
    scored.sort(key=lambda item: (len(item.changes), -item.odds))
    # A change that is enough by itself needs no second one beside it.
    change_sets = [set(item.changes) for item in scored]
    scored = [
        item for item in scored if not any(other < set(item.changes) for other in change_sets)
    ]
    tied_for_smallest = sum(len(item.changes) == len(scored[0].changes) for item in scored)
    wanted = (
        _USUAL_CORRECTIONS
        if fitting_weight
        else min(max(tied_for_smallest, _USUAL_CORRECTIONS), _MAX_CORRECTIONS)
    )
    return [(item.changes, item.remaining) for item in scored[:wanted]]


def _word_weight(position: Position, word: str) -> float:
    """Return a word's weight as an answer, which is tiny if the word is not a listed answer."""
    index = position.game.word_numbers[word]
    weights = position.game.weights
    return weights[index] if index < len(weights) else _UNLISTED_WORD_FRACTION * weights[-1]


def _near_misses(position: Position, max_differences: int) -> dict[tuple[Colours, ...], list[str]]:
    """Return the words whose true colours are closest to those typed, grouped by true colours.

    No word that differs in more than `max_differences` tiles is returned.
    """
    groups: dict[tuple[int, tuple[Colours, ...]], list[str]] = defaultdict(list)
    rule = position.game.rule
    for word in position.words_satisfying(position.hints):
        rows = []
        differences = 0
        for clue in position.clues:
            rows.append(_with_unknown_tiles(clue, rule(clue.word, word), rule))
            differences += sum(map(str.__ne__, rows[-1], clue.colours))
            if differences > max_differences:
                break
        else:
            # A player would not mistype a winning row as anything else.
            if not any(map(is_win, rows[: len(rows) - position.solved])):
                groups[differences, tuple(rows)].append(word)
                max_differences = min(max_differences, differences + 1)
    return {
        rows: words
        for (differences, rows), words in groups.items()
        if differences <= max_differences
    }


def _with_unknown_tiles(clue: Clue, true: Colours, rule: Rule) -> Colours:
    """Return the true colours of a row, keeping as unknown any tile that the clue left unknown."""
    if UNKNOWN not in clue.colours:
        return true
    if rule.fits(clue.colours, true):
        return clue.colours
    tiles = zip(clue.colours, true, strict=True)
    return "".join(UNKNOWN if seen == UNKNOWN else colour for seen, colour in tiles)


def _changes_between(clues: tuple[Clue, ...], rows: tuple[Colours, ...]) -> list[Change]:
    """Return a change for each tile whose colour in `clues` differs from its colour in `rows`."""
    return [
        Change(row, place, NAMES[true])
        for row, (clue, colours) in enumerate(zip(clues, rows, strict=True), 1)
        for place, (typed, true) in enumerate(zip(clue.colours, colours, strict=True), 1)
        if typed != true
    ]


def _plausibility(
    clues: tuple[Clue, ...], rows: tuple[Colours, ...], changes: list[Change], rule: Rule
) -> float:
    """Return a factor for how plausible it is that the player mistyped just these tiles.

    It grows for each tile with a repeated letter, and each later guess that fits the corrected
    `rows`.
    """
    words = [without_final_forms(clue.word) for clue in clues]
    repeats = sum(
        words[change.row - 1].count(words[change.row - 1][change.place - 1]) > 1
        for change in changes
    )
    consistent_guesses = sum(
        rule(words[row], later) == rows[row]
        for row in range(len(rows))
        for later in words[row + 1 : row + 3]
    )
    return float(_REPEATED_LETTER_FACTOR**repeats * _CONSISTENT_GUESS_FACTOR**consistent_guesses)


def _question(clues: tuple[Clue, ...], changes: list[Change], spelling: Spelling) -> str:
    """Return a question that checks the changes, such as `Row 1: was the first R of RIGOR grey?`"""
    questions = []
    for row in sorted({change.row for change in changes}):
        word = clues[row - 1].word
        if spelling.terms.is_counted:
            counts = describe_counts(
                _apply_changes(clues, changes)[row - 1].colours, spelling.terms
            )
            questions.append(f"Row {row}: did {spelling.capitals(word)} get {counts}?")
            continue
        tiles = [
            (
                describe_tile(word, change.place - 1, spelling),
                tile_colour_name(_COLOUR_BY_NAME[change.colour], spelling.terms),
            )
            for change in changes
            if change.row == row
        ]
        parts = [
            f"{tiles[0][0]} of {spelling.capitals(word)} {tiles[0][1]}",
            *map(" ".join, tiles[1:]),
        ]
        questions.append(f"Row {row}: was {listed(parts)}?")
    return " ".join(questions)
