"""The interactive solver: offer a word, read the reply, repeat."""

import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, replace

from wordsieve import Advice, InputError, Position, Progress, WordsieveError
from wordsieve.advice.corrections import Correction, corrections
from wordsieve.advice.settings import Settings
from wordsieve.advice.strategies import own_opener, prepare
from wordsieve.advice.suggesting import advise
from wordsieve.cli import screen, views
from wordsieve.cli.flags import GameFlags
from wordsieve.cli.screen import say
from wordsieve.cli.sifting import show_regexes
from wordsieve.rules.colours import parse_colours
from wordsieve.rules.spelling import capitals, counted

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
    steps: list[Position]
    """The game so far, for undo. The last is the present."""
    settings: Settings
    flags: GameFlags
    debug: bool
    offer: str = ""
    passed_over: frozenset[str] = frozenset()
    fixes: tuple[Position, ...] = ()
    """Corrected boards that the keys 1, 2 and 3 accept."""

    @property
    def position(self) -> Position:
        return self.steps[-1]

    def run(self) -> None:
        say(WELCOME)
        self.compile_in_background()
        try:
            self.begin_turn()
            while (
                not self.position.solved
                and (line := read_line(f"{capitals(self.offer)}> ")) is not None
            ):
                if line.lower() in ("q", "quit", "exit") and len(line) != self.position.game.length:
                    break
                try:
                    self.reply(line)
                except WordsieveError as error:
                    screen.notes([str(error)])
        except KeyboardInterrupt:
            say()
            raise
        finally:
            if self.position.clues and not self.position.solved:
                rows = " ".join(map(str, self.position.clues))
                screen.notes([f"To carry on later, run the same command with these clues: {rows}"])

    def compile_in_background(self) -> None:
        """Let the one-time compilation run while the player plays the first word."""
        settled = threading.Event()  # keeps the announcement from landing on the prompt

        def announce(_: Progress) -> None:
            if not settled.is_set():
                screen.notes([screen.COMPILING_NOTE])
            settled.set()

        def load() -> None:
            try:
                prepare(replace(self.settings, progress=announce))
            finally:
                settled.set()

        threading.Thread(target=load, daemon=True).start()
        settled.wait()

    def reply(self, line: str) -> None:
        match line.lower():
            case "":
                pass
            case "?" | "h":
                say(HELP)
            case "l":
                views.candidates(self.position, most=None)
            case "r":
                show_regexes(self.position, self.flags)
            case "d":
                self.make_offer(self.passed_over | {self.offer})
            case "x":
                self.move_to(self.position.without(self.offer))
            case "1" | "2" | "3" | "y" if (
                index := "123".find(line.lower().replace("y", "1"))
            ) < len(self.fixes):
                self.move_to(self.fixes[index])
            case "u" if len(self.steps) == 1:
                say("There is nothing to undo.")
            case "u":
                self.steps.pop()
                self.passed_over = frozenset()
                self.begin_turn()
            case _:
                self.take_row(line)

    def take_row(self, line: str) -> None:
        game, first = self.position.game, line.split()[0]
        if "=" in line or (line != first and len(game.spelling.normalise(first)) == game.length):
            self.move_to(self.position.after(line))
            return
        try:
            colours = parse_colours(line)
        except InputError as error:
            if game.spelling.normalise(line) not in game:
                if near := line.isalpha() and game._near(game.spelling.normalise(line)):
                    raise InputError(
                        f"{error}\nIf that was a word, it is not in the list.{near}"
                    ) from None
                raise
            self.offer = game.spelling.normalise(line)
            say(f"Now type the colours of {capitals(self.offer)}.")
        else:
            self.move_to(self.position.after(self.offer, colours))

    def move_to(self, position: Position) -> None:
        if not position.candidates():
            screen.notes(
                [
                    position._dead_end(),
                    "That was not entered. Type it again, or u to undo the row before.",
                ]
            )
            self.offer_fixes(position, corrections(position))
            return
        screen.notes([note for note in position.notes() if note not in self.position.notes()])
        if position.clues != self.position.clues:
            self.passed_over = frozenset()
        self.steps.append(position)
        self.begin_turn()

    def offer_fixes(self, position: Position, found: list[Correction]) -> None:
        self.fixes = tuple(position._with_clues(fix.clues) for fix in found[:3])
        for key, fix in enumerate(found[:3], 1):
            say(f"{fix.question} Type {key} if so.")

    def begin_turn(self) -> None:
        position, self.fixes = self.position, ()
        say()
        views.board(position.clues)
        if position.solved:
            say(f"Solved in {counted(len(position.clues), 'guess', 'guesses')}.")
            return
        if self.debug:
            show_regexes(position, self.flags)
        views.candidates(position)
        if not position.turns_left:
            say("No turns are left, but you can go on.")
        self.make_offer(self.passed_over)

    def make_offer(self, passed_over: frozenset[str]) -> None:
        try:
            advice = self.think(passed_over)
        except InputError as error:
            if not passed_over:
                raise
            screen.notes([str(error)])
            passed_over, advice = frozenset(), self.think(frozenset())
        self.offer, self.passed_over = advice.guess or "", passed_over
        screen.notes(note for note in advice.notes if note not in self.position.notes())
        views.headline(advice)
        if advice.corrections:
            say("Only unlikely words fit, so a colour may be mistyped.")
            self.offer_fixes(self.position, advice.corrections)

    def think(self, passed_over: frozenset[str]) -> Advice:
        settings = replace(self.settings, avoid=passed_over)
        if own_opener(self.position, settings):
            settings = replace(settings, seconds=0)  # the player has chosen, so keep no one waiting
        with screen.progress(announced=True) as progress:
            return advise((self.position,), replace(settings, progress=progress))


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
