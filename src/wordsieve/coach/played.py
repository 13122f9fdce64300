"""This module rebuilds a played game from typed words, clues and share text, and finds its date."""

import datetime
from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import InputError
from wordsieve.formats.share import ShareText
from wordsieve.game.boards import Boards, after_typed_rows, require_a_candidate, unsolved
from wordsieve.game.clue import Clue, is_clue
from wordsieve.game.colours import GREEN, Colours, is_win
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted, listed, spoken_date
from wordsieve.game.referee import after_guess, replies_for
from wordsieve.game.spelling import capitals
from wordsieve.options.resolve import ResolvedOptions
from wordsieve.variants.catalogue import OFFERED
from wordsieve.variants.loading import (
    day_of_answer,
    day_of_weights,
    is_undated_past_answer,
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
        answer, *others = _answers_that_win(game, words, shown)
        if others:
            notes.append(
                f"The answer is taken to be {answer}, but {listed(others, 'or')} would give the "
                "same rows. If you know that it was another, give it with `answer`."
            )
    if answer is None and len(shown) < len(words):
        raise InputError(
            "Some words have no colours, and the answer is unknown. Give it with `answer`."
        )
    if answer in words[:-1]:
        raise InputError(_ROWS_AFTER_WIN_MESSAGE)
    return TypedGame(words, shown, answer, notes)


def _answers_that_win(game: Game, words: list[str], shown: dict[int, Colours]) -> list[str]:
    """Return the answers that a game won by its last word may have had, that word first if it fits.

    There can be several only in a game such as Nerdle, where a rearranged answer wins.
    """
    last = words[-1]
    if not game.variant.also_wins:
        return [last]
    clues = tuple(Clue(words[row], colours) for row, colours in sorted(shown.items()))
    fitting = [word for word in Position(game, clues).words_left if word not in words[:-1]]
    return sorted(fitting, key=lambda word: word != last) or [last]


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
    last_shown = shown.get(len(words) - 1)
    if game.is_won_by(words[-1], answer) and (not last_shown or is_win(last_shown)):
        clues[-1] = Clue(words[-1], GREEN * game.length)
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


def start_of_played_game(resolved: ResolvedOptions) -> Position:
    """Return the starting position of a game that is to be reviewed or saved.

    On several boards, `date` only says when the game was played, and chooses no past answers.
    """
    start = resolved.start()
    return resolved.without_options("date").start() if start.game.boards > 1 else start


def read_played_boards(
    start: Position, rows: list[str], answer: str | None
) -> tuple[Boards, tuple[str, ...]]:
    """Return the final boards of a game of several, and its answers if they are all known.

    Each row is a plain word or a clue. `answer` has the answers with commas between them: one for
    each board or, if every row has its colours, only those of the unsolved boards.
    """
    game = start.game
    if not 0 < len(rows) <= game.turns:
        raise InputError(
            f"The game has 1 to {game.turns} guesses, not {len(rows)}. Give the words played, or "
            "set `turns`."
        )
    answers = tuple(map(game.read_word, (answer or "").replace(",", " ").split()))
    boards = (start,) * game.boards
    for row in rows:
        if not unsolved(boards):
            raise InputError(_ROWS_AFTER_WIN_MESSAGE)
        if is_clue(row, game.length):
            boards = after_typed_rows(boards, [row])
        elif len(answers) == game.boards:
            boards = after_guess(boards, game.read_word(row), replies_for(start, answers))
        else:
            raise InputError(
                f"Some words have no colours. Give all {game.boards} answers with `answer`, "
                "with commas between them."
            )
    require_a_candidate(*boards)
    return boards, _answers_of_boards(boards, answers)


def _answers_of_boards(boards: Boards, given: tuple[str, ...]) -> tuple[str, ...]:
    """Return each board's answer, from its winning row or else from `given`, or none if unknown."""
    open_count = len(unsolved(boards))
    if len(given) == open_count:
        remaining = iter(given)
        given = tuple(b.clues[-1].word if b.solved else next(remaining) for b in boards)
    if not given:
        return ()
    if len(given) != len(boards):
        raise InputError(
            f"`answer` has {counted(len(given), 'word')}. Give one for each of the {len(boards)} "
            f"boards, or only for the {open_count} unsolved."
        )
    for number, (board, word) in enumerate(zip(boards, given, strict=True), 1):
        if not board.could_be(word):
            shown = board.game.spelling.capitals(word)
            raise InputError(
                f"{shown} does not fit the rows of board {number}. Check it, and their colours."
            )
    return given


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
    if day != day_of_weights(start.game):
        notes.append(
            f"{capitals(answer)} was the answer on {spoken_date(day)}. "
            "The figures are for that day."
        )
    return start_on_day(start, day)


def start_on_day(start: Position, day: datetime.date) -> Position:
    """Return the starting position with the answer weights of the given day."""
    if day == day_of_weights(start.game):
        return start
    return replace(start, game=with_changed_options(start.game, GameOptions(date=day)))


def notes_on_undated_answer(start: Position, answer: str) -> list[str]:
    """Return a note that asks for the date, if the history has this answer but not its date."""
    if not is_undated_past_answer(start.game, answer):
        return []
    return [
        f"{capitals(answer)} counts as spent, being a past answer. For that game, give its `date`."
    ]
