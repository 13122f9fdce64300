"""This module rebuilds a played game from typed words, clues and share text, and finds its date."""

import datetime
from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import InputError
from wordsieve.formats.share import ShareText
from wordsieve.game.clue import Clue, is_clue
from wordsieve.game.colours import Colours, is_win
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted, listed
from wordsieve.game.spelling import capitals
from wordsieve.variants.catalogue import OFFERED
from wordsieve.variants.loading import (
    day_of_answer,
    is_undated_past_answer,
    requested_date,
    with_changed_options,
)

_ROWS_AFTER_WIN_MESSAGE = "The game goes on after its winning row. Leave out the later words."
"""This is the error message for a game that has more rows after its winning one."""


class TypedGame(NamedTuple):
    """A typed game is a played game as the user gave it, in which rows may lack their colours."""

    words: list[str]
    """These are the guesses, in the order in which they were played."""
    shown: dict[int, Colours]
    """This maps a row's number, from 0, to its colours, for the rows whose colours were given."""
    answer: str | None
    notes: list[str]


def read_played_game(
    game: Game, rows: list[str], answer: str | None, share: ShareText
) -> TypedGame:
    """Parse a played game from rows, each a plain word or a clue, and from any share text.

    It raises InputError if the rows, the share text and the answer cannot be of one game.
    """
    notes = []
    if not rows:
        raise InputError(
            "There is nothing to review. Give the words played, as in: slate crony brick"
        )
    if share.rows and len(share.rows[0]) != game.length:
        raise InputError(
            f"The grid has {len(share.rows[0])} tiles a row, but this game has {game.length}. "
            f"Change `length` to match{_suggest_games_of_length(len(share.rows[0]))}."
        )
    parts = [row.rsplit("=", is_clue(row, game.length)) for row in rows]
    words = [game.read_word(word) for word, *_ in parts]
    shown = {n: game.read_clue(*part).colours for n, part in enumerate(parts) if part[1:]}
    answer = None if answer is None else game.read_word(answer)
    if len(words) == (len(share.rows) or game.turns) + 1 and len(words) - 1 not in shown:
        last = words.pop()  # a lost game, followed by its answer
        answer = answer or last
        if last != answer:
            notes.append(
                f"{game.spelling.capitals(last)} came after the last turn, and is left out."
            )
    if share.rows and len(share.rows) != len(words):
        raise InputError(
            f"The share text has {counted(len(share.rows), 'row')}, but you gave "
            f"{counted(len(words), 'word')}. Give one word for each row."
        )
    if len(words) > game.turns:
        raise InputError(
            f"The game allows {game.turns} guesses, not {len(words)}. Give fewer, or set `turns`."
        )
    grid = {n: game.read_clue(words[n], row).colours for n, row in enumerate(share.rows)}
    shown = grid | shown
    if answer is None and is_win(shown.get(len(words) - 1, "")):
        answer = words[-1]
    if answer is None and len(shown) < len(words):
        raise InputError(
            "Some words have no colours, and the answer is unknown. Give it with `answer`."
        )
    if answer in words[:-1]:
        raise InputError(_ROWS_AFTER_WIN_MESSAGE)
    return TypedGame(words, shown, answer, notes)


def clues_of(game: Game, typed: TypedGame) -> tuple[list[Clue], list[str]]:
    """Return a played game's rows with their colours, and a note on each row that was wrong."""
    words, shown, answer, _ = typed
    if not answer:
        clues = [Clue(word, shown[row]) for row, word in enumerate(words)]
        if any(is_win(clue.colours) for clue in clues[:-1]):
            raise InputError(_ROWS_AFTER_WIN_MESSAGE)
        return clues, []
    clues = [
        _clue_as_seen(game, row, word, shown.get(row), answer) for row, word in enumerate(words)
    ]
    capitals = game.spelling.capitals
    notes = [
        f"Row {row + 1} disagrees: it is given as {colours} but {capitals(words[row])} against "
        f"{capitals(answer)} gives {clues[row].colours} (used here). Check that word."
        for row, colours in shown.items()
        if clues[row].colours == game.rule(words[row], answer)
        and not game.rule.fits(colours, clues[row].colours)
    ]
    return clues, notes


def _clue_as_seen(game: Game, row: int, word: str, colours: Colours | None, answer: str) -> Clue:
    """Return the clue that the player saw for a guess, given the answer and any typed colours.

    Typed colours are used if they agree with the answer, so an unknown tile stays unknown unless
    the row won. Otherwise the colours are worked out, which is an error in a game that lies.
    """
    rule = game.rule
    capitals = game.spelling.capitals
    true_colours = rule(word, answer)
    if colours and word != answer:
        if is_win(colours):
            colours = rule.as_false_win(colours) or colours
        if rule.fits(colours, true_colours):
            return Clue(word, colours)
    only, *others = rule.shown(true_colours)
    if not others:
        return Clue(word, only)
    if not colours:
        raise InputError(
            f"{capitals(word)} has no colours, and {rule.in_words}, so they cannot be worked "
            f"out. Give each row as it was shown, as in {word}={only}"
        )
    raise InputError(
        f"Row {row + 1} does not have just one lie: {capitals(word)} against "
        f"{capitals(answer)} is {true_colours} in truth. Check the row, and the answer."
    )


def _suggest_games_of_length(length: int) -> str:
    """Return the end of an error message that suggests any games with this word length."""
    names = [name for name, variant in OFFERED.items() if variant.length == length]
    return f", or set `game` to {listed(names, 'or')}" if names else ""


def start_on_day_of_answer(start: Position, answer: str, notes: list[str]) -> Position:
    """Return the starting position with the weights of the last day on which a word was the answer.

    A date that the user gave takes precedence. Any remarks for the user are appended to `notes`.
    """
    if not start.game.variant.has_puzzles:
        return start
    day = day_of_answer(start.game, answer)
    if not day:
        notes += notes_on_undated_answer(start, answer)
        return start
    if day != _date_of_weights(start):
        notes.append(
            f"{capitals(answer)} is taken as the puzzle of {day}, and rated by that day's weights."
        )
    return start_on_day(start, day)


def _date_of_weights(start: Position) -> datetime.date:
    """Return the date that the game's answer weights are for: the date asked for, or else today."""
    return requested_date(start.game) or datetime.date.today()


def start_on_day(start: Position, day: datetime.date) -> Position:
    """Return the starting position with the answer weights of the given day."""
    if day == _date_of_weights(start):
        return start
    return replace(start, game=with_changed_options(start.game, GameOptions(date=day)))


def notes_on_undated_answer(start: Position, answer: str) -> list[str]:
    """Return a note that asks for the date, if the history has this answer but not its date."""
    if not is_undated_past_answer(start.game, answer):
        return []
    return [
        f"{capitals(answer)} counts as spent, being a past answer. For that game, give its `date`."
    ]
