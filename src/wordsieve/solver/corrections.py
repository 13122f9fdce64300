"""Mistyped colours: the smallest changes to the rows that let a likely word fit."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

from wordsieve.game.boards import Boards, rows_as_text
from wordsieve.game.clue import Clue, tile_in_words
from wordsieve.game.colours import NAMES, UNKNOWN, Colours, is_win, name_of
from wordsieve.game.game import Position
from wordsieve.game.phrases import listed
from wordsieve.game.rules import Rule, as_counts
from wordsieve.game.spelling import Spelling, letters_of

FEWEST, MOST = 3, 5
"""How many to offer. Larger changes only fill the list up to the lower number."""
SUSPICIOUS = 100
"""A slip is worth a mention if it leaves words this many times likelier than those that fit."""
_REPEAT_SLIP = 2
"""People miscolour repeated letters more often than others."""
_HEEDED = 4
"""A later guess is this much likelier to fit the colours that the player really saw."""
_OFF_LIST = 0.001
_CODES = {name: colour for colour, name in NAMES.items()}


@dataclass(frozen=True)
class Change:
    """One tile's new colour. Rows and places are counted from 1."""

    row: int
    place: int
    colour: str


@dataclass(frozen=True)
class Correction:
    clues: list[str]
    """All the rows, corrected."""
    question: str
    changes: list[Change]
    remaining: int
    board: int = 1


def corrections_for(boards: Boards) -> list[Correction]:
    """Likeliest first. With several boards, those of the first board that no word fits."""
    dead = (index for index, board in enumerate(boards) if not board.words_left)
    if (index := next(dead, 0 if len(boards) == 1 else None)) is None:
        return []
    board, found = boards[index], []
    for changes, remaining in _slips(board):
        fix = Correction(
            [], _question(board.clues, changes, board.game.spelling), changes, remaining, index + 1
        )
        question = f"Board {fix.board}. {fix.question}" if len(boards) > 1 else fix.question
        found.append(replace(fix, clues=rows_as_text(corrected(boards, fix)), question=question))
    return found


def corrected(boards: Boards, fix: Correction) -> Boards:
    board = boards[fix.board - 1]
    board = replace(board, clues=_changed(board.clues, fix.changes))
    return (*boards[: fix.board - 1], board, *boards[fix.board :])


def _changed(clues: tuple[Clue, ...], changes: list[Change]) -> tuple[Clue, ...]:
    tiles = [list(clue.colours) for clue in clues]
    for change in changes:
        tiles[change.row - 1][change.place - 1] = _CODES[change.colour]
    return tuple(Clue(clue.word, "".join(row)) for clue, row in zip(clues, tiles, strict=True))


def _slips(position: Position) -> list[tuple[list[Change], int]]:
    """Changes, and how many words each leaves. While some word fits, only strong suspects."""
    game, clues = position.game, position.clues
    if not clues or (position.solved and position.words_left):
        return []
    weigh = partial(_weight, position)
    fitting = sum(map(weigh, position.words_left))
    if fitting * SUSPICIOUS / 4 > game.weights[0]:
        return []
    groups = _near_misses(position, 1 if fitting else len(clues) * game.length)
    scored = []
    for rows, words in groups.items():
        changes, weight = _changes(clues, rows), sum(map(weigh, words))
        if changes and weight > SUSPICIOUS * fitting:
            answers = sum(game.word_numbers[word] < len(game.answers) for word in words)
            odds = weight * _plausibility(clues, rows, changes, game.rule)
            scored.append((len(changes), -odds, (changes, answers or len(words))))
    scored.sort(key=lambda item: item[:2])
    # A change that is enough by itself needs no second one beside it.
    every = [set(changes) for *_, (changes, _) in scored]
    scored = [item for item in scored if not any(less < set(item[2][0]) for less in every)]
    smallest = sum(size == scored[0][0] for size, *_ in scored)
    wanted = FEWEST if fitting else min(max(smallest, FEWEST), MOST)
    return [slip for *_, slip in scored[:wanted]]


def _weight(position: Position, word: str) -> float:
    index, weights = position.game.word_numbers[word], position.game.weights
    return weights[index] if index < len(weights) else _OFF_LIST * weights[-1]


def _near_misses(position: Position, most: int) -> dict[tuple[Colours, ...], list[str]]:
    """The words whose true colours differ least from the typed ones, grouped by those colours."""
    groups: dict[tuple[int, tuple[Colours, ...]], list[str]] = defaultdict(list)
    rule = position.game.rule
    for word in position.words_satisfying(position.hints):
        rows, differences = [], 0
        for clue in position.clues:
            rows.append(_as_entered(clue, rule(clue.word, word), rule))
            differences += sum(map(str.__ne__, rows[-1], clue.colours))
            if differences > most:
                break
        else:
            if not any(map(is_win, rows[: len(rows) - position.solved])):  # no one misses a win
                groups[differences, tuple(rows)].append(word)
                most = min(most, differences + 1)
    return {rows: words for (differences, rows), words in groups.items() if differences <= most}


def _as_entered(clue: Clue, true: Colours, rule: Rule) -> Colours:
    """The true reply, with the row's unknown tiles left so."""
    if UNKNOWN not in clue.colours:
        return true
    if rule.fits(clue.colours, true):
        return clue.colours
    tiles = zip(clue.colours, true, strict=True)
    return "".join(UNKNOWN if seen == UNKNOWN else colour for seen, colour in tiles)


def _changes(clues: tuple[Clue, ...], rows: tuple[Colours, ...]) -> list[Change]:
    return [
        Change(row, place, NAMES[true])
        for row, (clue, colours) in enumerate(zip(clues, rows, strict=True), 1)
        for place, (typed, true) in enumerate(zip(clue.colours, colours, strict=True), 1)
        if typed != true
    ]


def _plausibility(
    clues: tuple[Clue, ...], rows: tuple[Colours, ...], changes: list[Change], rule: Rule
) -> float:
    words = [letters_of(clue.word) for clue in clues]
    repeats = sum(words[c.row - 1].count(words[c.row - 1][c.place - 1]) > 1 for c in changes)
    heeded = sum(
        rule(words[row], later) == rows[row]
        for row in range(len(rows))
        for later in words[row + 1 : row + 3]
    )
    return float(_REPEAT_SLIP**repeats * _HEEDED**heeded)


def _question(clues: tuple[Clue, ...], changes: list[Change], spelling: Spelling) -> str:
    """`Row 1: was the first R of RIGOR grey?`"""
    questions = []
    for row in sorted({change.row for change in changes}):
        word = clues[row - 1].word
        if spelling.terms.is_counted:
            counts = as_counts(_changed(clues, changes)[row - 1].colours, spelling.terms)
            questions.append(f"Row {row}: did {spelling.capitals(word)} get {counts}?")
            continue
        tiles = [
            (tile_in_words(word, c.place - 1, spelling), name_of(_CODES[c.colour], spelling.terms))
            for c in changes
            if c.row == row
        ]
        parts = [
            f"{tiles[0][0]} of {spelling.capitals(word)} {tiles[0][1]}",
            *map(" ".join, tiles[1:]),
        ]
        questions.append(f"Row {row}: was {listed(parts)}?")
    return " ".join(questions)
