"""A played game is put together here from plain words, clues and share text, and given its day."""

import datetime
from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import InputError
from wordsieve.formats.share import Share
from wordsieve.game.clue import Clue, is_clue
from wordsieve.game.colours import Colours, is_win
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted, listed
from wordsieve.game.spelling import capitals
from wordsieve.variants.catalogue import OFFERED
from wordsieve.variants.loading import adapt, day_asked, day_of_answer, is_spent

_GOES_ON = "The game goes on after its winning row. Leave out the later words."


class TypedGame(NamedTuple):
    """This is a played game as it was given, in which rows may lack their colours."""

    words: list[str]
    shown: dict[int, Colours]
    """The colours that were given, by the row's number from 0."""
    answer: str | None
    notes: list[str]


def read_played(game: Game, rows: list[str], answer: str | None, share: Share) -> TypedGame:
    """Read the rows of a game, which may be plain words or clues, beside any share text."""
    notes = []
    if not rows:
        raise InputError(
            "There is nothing to review. Give the words played, as in: slate crony brick"
        )
    if share.rows and len(share.rows[0]) != game.length:
        raise InputError(
            f"The grid has {len(share.rows[0])} tiles a row, but this game has {game.length}. "
            f"Change `length` to match{_games_of_length(len(share.rows[0]))}."
        )
    parts = [row.rsplit("=", is_clue(row, game.length)) for row in rows]
    words = [game.read_word(word) for word, *_ in parts]
    shown = {n: game.read_clue(*part).colours for n, part in enumerate(parts) if part[1:]}
    answer = None if answer is None else game.read_word(answer)
    if len(words) == (len(share.rows) or game.turns) + 1 and len(words) - 1 not in shown:
        last = words.pop()  # a lost game, followed by its answer
        if last != (answer := answer or last):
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
        raise InputError(_GOES_ON)
    return TypedGame(words, shown, answer, notes)


def clues_of(game: Game, typed: TypedGame) -> tuple[list[Clue], list[str]]:
    """Return every row with its colours, and a note for each that disagrees with the answer."""
    words, shown, answer, _ = typed
    if not answer:
        clues = [Clue(word, shown[row]) for row, word in enumerate(words)]
        if any(is_win(clue.colours) for clue in clues[:-1]):
            raise InputError(_GOES_ON)
        return clues, []
    clues = [_as_known(game, row, word, shown.get(row), answer) for row, word in enumerate(words)]
    capitals = game.spelling.capitals
    notes = [
        f"Row {row + 1} disagrees: it is given as {colours} but {capitals(words[row])} against "
        f"{capitals(answer)} gives {clues[row].colours} (used here). Check that word."
        for row, colours in shown.items()
        if clues[row].colours == game.rule(words[row], answer)
        and not game.rule.fits(colours, clues[row].colours)
    ]
    return clues, notes


def _as_known(game: Game, row: int, word: str, colours: Colours | None, answer: str) -> Clue:
    """Return a row as the player knew it. A tile that was unknown stays so, unless the row won."""
    rule, capitals = game.rule, game.spelling.capitals
    true = rule(word, answer)
    if colours and word != answer:
        if is_win(colours):
            colours = rule.after_going_on(colours) or colours
        if rule.fits(colours, true):
            return Clue(word, colours)
    only, *others = rule.shown(true)
    if not others:
        return Clue(word, only)
    if not colours:
        raise InputError(
            f"{capitals(word)} has no colours, and {rule.in_words}, so they cannot be worked "
            f"out. Give each row as it was shown, as in {word}={only}"
        )
    raise InputError(
        f"Row {row + 1} does not have just one lie: {capitals(word)} against "
        f"{capitals(answer)} is {true} in truth. Check the row, and the answer."
    )


def _games_of_length(length: int) -> str:
    names = [name for name, variant in OFFERED.items() if variant.length == length]
    return f", or set `game` to {listed(names, 'or')}" if names else ""


def on_the_answers_day(start: Position, answer: str, notes: list[str]) -> Position:
    """Return the game as it was when the word was last the answer, unless a day was given."""
    if not start.game.variant.has_puzzles:
        return start
    if not (day := day_of_answer(start.game, answer)):
        notes += notes_if_spent(start, answer)
        return start
    if day != _day_weighed(start):
        notes.append(
            f"{capitals(answer)} is taken as the puzzle of {day}, and rated by that day's weights."
        )
    return on_day(start, day)


def _day_weighed(start: Position) -> datetime.date:
    return day_asked(start.game) or datetime.date.today()


def on_day(start: Position, day: datetime.date) -> Position:
    if day == _day_weighed(start):
        return start
    return replace(start, game=adapt(start.game, GameOptions(date=day)))


def notes_if_spent(start: Position, answer: str) -> list[str]:
    """Return a note if the history has the word but not its day, which only the player knows."""
    if not is_spent(start.game, answer):
        return []
    return [
        f"{capitals(answer)} counts as spent, being a past answer. For that game, give its `date`."
    ]
