"""The interactive solver: offer a word, read the reply, repeat."""

import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace

from wordsieve import Advice, Game, InputError, Progress, WordsieveError
from wordsieve.advice.corrections import Correction, corrections_for
from wordsieve.advice.settings import Settings
from wordsieve.advice.strategies import own_opener, prepare
from wordsieve.advice.suggesting import advise
from wordsieve.cli import screen, views
from wordsieve.cli.flags import GameFlags
from wordsieve.cli.screen import say
from wordsieve.cli.sifting import show_regexes
from wordsieve.game import boards as several
from wordsieve.game.boards import Boards
from wordsieve.rules.spelling import counted, is_word

WELCOME = (
    "Play the word, then type its colours: g green, y yellow, . grey (as in ..y.g). ? for help."
)
HELP = """\
Type the colours that the game showed for the word on offer, in any of these ways:
  .y.g.   x-x+x   01020   or paste the squares
If you played another word, type it first:  crane ..y.g
On the board, [A] is green, (A) is yellow, and a bare letter is grey.
  d  a different word (this one stays a candidate)
  x  the game refused this word: drop it altogether
  u  undo
  l  list the words that fit
  r  show what is known, and its regexes
  q  quit"""


@dataclass
class Dialogue:
    steps: list[Boards]
    """The game so far, for undo. The last is the present."""
    settings: Settings
    flags: GameFlags
    debug: bool
    offer: str = ""
    passed_over: frozenset[str] = frozenset()
    loaded: threading.Event = field(default_factory=threading.Event)
    fixes: tuple[Boards, ...] = ()
    """Corrected boards that the keys 1, 2 and 3 accept."""

    @property
    def boards(self) -> Boards:
        return self.steps[-1]

    @property
    def unsolved(self) -> Boards:
        return tuple(board for board in self.boards if not board.solved)

    @property
    def game(self) -> Game:
        return self.boards[0].game

    def run(self) -> None:
        say(WELCOME)
        if len(self.boards) > 1:
            say("Put commas between the boards' colours. Solved boards may be left out.")
        compile_in_background(self.settings, self.loaded)
        try:
            self.begin_turn()
            while self.unsolved:
                line = read_line(f"{self.game.spelling.capitals(self.offer)}> ")
                if line is None or (
                    line.lower() in ("q", "quit", "exit") and len(line) != self.game.length
                ):
                    break
                try:
                    self.reply(line)
                except WordsieveError as error:
                    screen.notes([str(error)])
        except KeyboardInterrupt:
            say()
            raise
        finally:
            if self.unsolved and (rows := " ".join(several.rows(self.boards))):
                screen.notes([f"To carry on later, run the same command with these clues: {rows}"])

    def reply(self, line: str) -> None:
        fixes = dict(zip("123", self.fixes, strict=False)) | dict(
            zip("y", self.fixes, strict=False)
        )
        match line.lower():
            case "":
                pass
            case "?" | "h":
                say(HELP)
            case "l":
                views.words_left(self.boards, most=None)
            case "r":
                self.show_regexes()
            case "d":
                self.make_offer(self.passed_over | {self.offer})
            case "x":
                self.move_to(tuple(board.without(self.offer) for board in self.boards))
            case "u" if len(self.steps) == 1:
                say("There is nothing to undo.")
            case "u":
                self.steps.pop()
                self.passed_over = frozenset()
                self.begin_turn()
            case key if key in fixes:
                self.move_to(fixes[key])
            case _:
                self.take_row(line)

    def take_row(self, line: str) -> None:
        """Colours for the word on offer; or a word and its colours; or just a word."""
        word, *rest = self.game.spelling.normalise(line).split() or [line]
        if "=" in line or (rest and len(word) == self.game.length and is_word(word)):
            self.move_to(several.after(self.boards, line))
            return
        try:
            boards = several.after(self.boards, f"{self.offer}={line}")
        except InputError as error:
            if rest or word not in self.game:
                near = word.isalpha() and self.game._near(word)
                raise InputError(
                    f"{error}\nIf that was a word, it is not in the list.{near}" if near else error
                ) from None
            self.offer = word
            say(f"Now type the colours of {self.game.spelling.capitals(word)}.")
        else:
            self.move_to(boards)

    def move_to(self, boards: Boards) -> None:
        if message := several.dead_end(boards):
            screen.notes(
                [message, "That was not entered. Type it again, or u to undo the row before."]
            )
            self.offer_fixes(boards, corrections_for(boards))
            return
        self.tell_news(several.notes(boards))
        if several.rows(boards) != several.rows(self.boards):
            self.passed_over = frozenset()
        self.steps.append(boards)
        self.begin_turn()

    def tell_news(self, notes: list[str]) -> None:
        told = several.notes(self.boards)
        screen.notes(note for note in notes if note not in told)

    def offer_fixes(self, boards: Boards, found: list[Correction]) -> None:
        self.fixes = tuple(several.with_rows(boards, fix.clues) for fix in found[:3])
        for key, fix in enumerate(found[:3], 1):
            say(f"{fix.question} Type {key} if so.")

    def show_regexes(self) -> None:
        for board in self.unsolved:
            show_regexes(board, replace(self.flags, boards=None))

    def begin_turn(self) -> None:
        rows, self.fixes = several.rows(self.boards), ()
        say()
        views.board(rows, self.game.spelling)
        if not self.unsolved:
            say(f"Solved in {counted(len(rows), 'guess', 'guesses')}.")
            return
        if self.debug:
            self.show_regexes()
        views.words_left(self.boards)
        self.make_offer(self.passed_over)

    def make_offer(self, passed_over: frozenset[str]) -> None:
        try:
            advice = self.think(passed_over)
        except InputError:
            if not passed_over:
                raise
            screen.notes(["There is no other word worth playing, so here is the best again."])
            passed_over, advice = frozenset(), self.think(frozenset())
        self.offer, self.passed_over = advice.guess or "", passed_over
        self.tell_news(advice.notes)
        views.headline(advice, self.game.spelling)
        if advice.corrections:
            say("Only unlikely words fit, so a colour may be mistyped.")
            self.offer_fixes(self.boards, advice.corrections)

    def think(self, passed_over: frozenset[str]) -> Advice:
        settings = replace(self.settings, avoid=passed_over)
        if own_opener(self.boards[0], settings):
            settings = replace(settings, seconds=0)  # the player has chosen, so keep no one waiting
        if self.boards[0].clues and not self.loaded.is_set():
            screen.notes(["Still compiling. Only this first game has to wait..."])
        with screen.progress(announced=True) as progress:
            return advise(self.boards, replace(settings, progress=progress))


def compile_in_background(settings: Settings, loaded: threading.Event) -> None:
    """Let the one-time compilation run while the player plays the first word."""
    settled = threading.Event()  # keeps the announcement from landing on the prompt

    def announce(_: Progress) -> None:
        if not settled.is_set():
            screen.notes([screen.COMPILING_NOTE])
        settled.set()

    def load() -> None:
        try:
            prepare(replace(settings, progress=announce))
        finally:
            loaded.set()
            settled.set()

    threading.Thread(target=load, daemon=True).start()
    settled.wait()


def read_line(prompt: str) -> str | None:
    """The next line of input, or None at its end."""
    if sys.stdin is None:
        return None
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` arrow keys and history
        with suppress(EOFError):
            return _printable(input(prompt))
        say()
        return None
    sys.stdout.write(prompt)
    sys.stdout.flush()
    data = sys.stdin.buffer.readline(10_000)
    try:
        line = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        line = data.decode(sys.stdin.encoding, "replace")
    say(_printable(line))
    return _printable(line) if data else None


def _printable(line: str) -> str:
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in line).strip()
