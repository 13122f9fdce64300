"""The state of the interactive solver. It takes typed lines, and yields what should be shown."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from wordsieve.door import one_board
from wordsieve.errors import InputError
from wordsieve.game.boards import (
    Boards,
    dead_end,
    guesses_made,
    is_over,
    notes_on,
    rows_as_text,
    unsolved,
)
from wordsieve.game.game import BaseGame, accepts, did_you_mean, not_listed
from wordsieve.game.play import adversary
from wordsieve.phrases import counted
from wordsieve.readers.typed import after_typed
from wordsieve.rules.clue import is_clue
from wordsieve.rules.spelling import is_word
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.corrections import Correction, corrected, corrections_for
from wordsieve.tasks.rate import Rater

HELP = """\
Type the colours that the game showed for the word on offer, in any of these ways:
  .y.g.   x-x+x   01020   or paste the squares
If you played another word, type it first:  crane ..y.g
A word alone is rated, so that you can try it before you play it.
On the board, [A] is green, (A) is yellow, and a bare letter is grey.
  d  a different word (this one stays a candidate)
  x  the game refused this word: drop it altogether
  u  undo
  l  list the words that fit
  r  show what is known, and its regexes
  q  quit"""


_WORDS = {"help": "?", "hint": "h", "undo": "u", "list": "l", "quit": "q", "exit": "q"}


def command_in(line: str, game: BaseGame) -> tuple[str, str]:
    """The key that a line spells out, unless that is a word of the game; or `rate` and a word."""
    first, *rest = line.lower().split() or [""]
    if first == "rate" and len(rest) == 1 and (game.length != 4 or rest[0] in game):
        return first, line.split()[1]
    return (line.lower() if rest or first in game else _WORDS.get(first, first)), ""


class View(Enum):
    """Something to show of the present boards."""

    BOARD = auto()
    SOME_WORDS = auto()
    ALL_WORDS = auto()
    FACTS = auto()


class Note(str):
    """A warning, rather than a part of the conversation."""


Shown: TypeAlias = Iterator[View | Advice | Note | str]


@dataclass
class Dialogue:
    steps: list[Boards]
    """The game so far, for undo. The last is the present."""
    think: Callable[[Boards, frozenset[str]], Advice]
    """Advice that avoids some words."""
    rater: Rater
    offer: str = ""
    passed_over: frozenset[str] = frozenset()
    fixes: tuple[Boards, ...] = ()
    """Corrected boards that the keys 1, 2 and 3 accept."""

    @property
    def boards(self) -> Boards:
        return self.steps[-1]

    def is_goodbye(self, line: str) -> bool:
        return command_in(line, self.boards[0].game)[0] == "q"

    def begin_turn(self) -> Shown:
        self.fixes = ()
        yield from ("", View.BOARD)
        if unsolved(self.boards):
            yield View.SOME_WORDS
            yield from self._make_offer(self.passed_over)
            if len(self.boards) == 1 and is_over(self.boards):
                yield "Type q to finish, and you can keep this game."
        else:
            yield f"Solved in {counted(len(guesses_made(self.boards)), 'guess', 'guesses')}."

    def reply(self, line: str) -> Shown:
        """Bad input raises an error, and changes nothing."""
        fixes = dict(zip("123", self.fixes, strict=False))
        key, word = command_in(line, self.boards[0].game)
        match key:
            case "" if self.boards[0].game.adversary:
                yield from self._take_row(adversary(self.boards[0], self.offer))
            case "":
                pass
            case "?" | "h":
                yield HELP
            case "rate" if word:
                yield from self._rate(word)
            case "l":
                yield View.ALL_WORDS
            case "r":
                yield View.FACTS
            case "d":
                yield from self._make_offer(self.passed_over | {self.offer})
            case "x":
                yield from self._move_to(tuple(board.without(self.offer) for board in self.boards))
            case "u" if len(self.steps) == 1:
                yield "There is nothing to undo."
            case "u":
                self.steps.pop()
                self.passed_over = frozenset()
                yield from self.begin_turn()
            case _ if key in fixes or (key == "y" and fixes):
                yield from self._move_to(fixes.get(key, self.fixes[0]))
            case _:
                yield from self._take_row(line)

    def _take_row(self, line: str) -> Shown:
        """Colours for the word on offer; or a word and its colours; or just a word."""
        game = self.boards[0].game
        word, *rest = game.spelling.normalise(line).split() or [line]
        is_spelt = len(word) == game.length and (game.spelling.symbols or is_word(word))
        has_word = is_clue(line, game.length) or (rest and is_spelt)
        try:
            boards = after_typed(self.boards, [line if has_word else f"{self.offer}={line}"])
        except InputError as error:
            if not rest and accepts(game, word):
                self.offer = word
                if len(self.boards) == 1 and self.boards[0].turns_left:
                    yield from self._rate(word)
                yield f"Now type the colours of {game.spelling.capitals(word)}."
            elif not has_word and is_spelt and game.spelling.noun != "word" and not word.isalpha():
                raise InputError(not_listed(game, word)) from None
            elif not has_word and word.isalpha() and (near := did_you_mean(game, word)):
                raise InputError(
                    f"{error}\nIf that was a word, it is not in the list.{near}"
                ) from None
            else:
                raise
        else:
            yield from self._move_to(boards)

    def _rate(self, word: str) -> Shown:
        """A word that cannot be played is no error here: the player's game may take it."""
        try:
            (rating,) = self.rater.rate_typed(one_board(*self.boards), [word])
        except InputError as error:
            yield Note(error)
        else:
            capitals = self.boards[0].game.spelling.capitals
            # An unproved rival may not be the word that was advised, which had more time.
            best = f" The best is {capitals(rating.best)}." * (rating.proved and rating.skill < 100)
            yield f"{capitals(rating.guess)}: {rating.summary()}{best}"

    def _move_to(self, boards: Boards) -> Shown:
        if message := dead_end(boards):
            yield Note(message)
            yield Note("That was not entered. Type it again, or u to undo the row before.")
            yield from self._offer_fixes(boards, corrections_for(boards))
            return
        yield from self._news(notes_on(boards))
        if rows_as_text(boards) != rows_as_text(self.boards):
            self.passed_over = frozenset()
        self.steps.append(boards)
        yield from self.begin_turn()

    def _news(self, notes: list[str]) -> Shown:
        told = notes_on(self.boards)
        return (Note(note) for note in notes if note not in told)

    def _offer_fixes(self, boards: Boards, found: list[Correction]) -> Shown:
        self.fixes = tuple(corrected(boards, fix) for fix in found[:3])
        return (f"{fix.question} Type {key} if so." for key, fix in enumerate(found[:3], 1))

    def _make_offer(self, passed_over: frozenset[str]) -> Shown:
        try:
            advice = self.think(self.boards, passed_over)
        except InputError:
            if not passed_over:
                raise
            yield Note("There is no other word worth playing, so here is the best again.")
            passed_over, advice = frozenset(), self.think(self.boards, frozenset())
        self.offer, self.passed_over = advice.guess or "", passed_over
        yield from self._news(advice.notes)
        yield advice
        if advice.corrections:
            yield "Only unlikely words fit, so a colour may be mistyped."
            yield from self._offer_fixes(self.boards, advice.corrections)
