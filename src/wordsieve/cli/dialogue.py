"""The two games at the prompt. Each takes typed lines, and yields what should be shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from wordsieve.coach.practice import Practice, words_left_after
from wordsieve.coach.rate import rate_any_word, rate_typed
from wordsieve.errors import InputError
from wordsieve.game.boards import (
    Boards,
    after_typed,
    dead_end,
    guesses_made,
    is_over,
    notes_on,
    rewound,
    rows_as_text,
    unsolved,
)
from wordsieve.game.clue import is_clue, split_clue
from wordsieve.game.colours import UNKNOWN
from wordsieve.game.game import Game, Position
from wordsieve.game.notes import Note
from wordsieve.game.phrases import counted, listed
from wordsieve.game.spelling import is_word
from wordsieve.options.resolve import one_board
from wordsieve.render import advice as games
from wordsieve.render import reports
from wordsieve.render.blocks import Blocks, Styled
from wordsieve.solver.advice import Advice
from wordsieve.solver.corrections import Correction, corrected
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.suggest import advise, likely_slips

_SOLVING_HELP = """\
Type the colours that the game showed for the {t.word} on offer, in any of these ways:
  {ways}   or paste the squares. ? is a tile whose colour you do not know
If you played another {t.word}, type it first:  {example}
Type {t.a_word} alone to have it rated, so that you can try it before you play it.
{legend}
  d  a different {t.word} (this one stays a candidate)
  x  the game did not accept this {t.word}: drop it altogether
  u  undo. To change an earlier row, type its {t.word} and the right colours
  l  list the {t.words} that fit
  r  show what is known, and its regexes
  why  the figures behind the advice
  q  quit"""
_PRACTISING_HELP = """\
Type a guess. {legend}
  h          a hint; ask again for the {t.word}
  rate WORD  what {t.a_word} is worth, without playing it
  l          list the {t.words} that fit
  q          give up"""
_SPELT_OUT = {"help": "?", "hint": "h", "undo": "u", "list": "l", "quit": "q", "exit": "q"}


def example_colours(game: Game) -> str:
    return "..y.g".ljust(game.length, ".")[-game.length :]


def _legend(game: Game) -> str:
    terms = game.spelling.terms
    if terms.is_counted:
        return f"On the board, [1] counts the {terms.green} tiles, and (2) the {terms.yellow}."
    return (
        f"On the board, [A] is {terms.green}, (A) is {terms.yellow}, "
        f"and a bare {terms.letter} is {terms.grey}."
    )


def command_in(line: str, game: Game) -> tuple[str, str]:
    """The key that a line spells out, unless that is a word of the game; or `rate` and a word."""
    first, *rest = line.lower().split() or [""]
    if first == "rate" and len(rest) == 1 and (game.length != 4 or rest[0] in game):
        return first, line.split()[1]
    return (line.lower() if rest or first in game else _SPELT_OUT.get(first, first)), ""


@dataclass
class Dialogue(ABC):
    """A `Note` among its lines is a warning, rather than a part of the conversation."""

    offers: list[Callable[[], Blocks]] = field(default_factory=list, kw_only=True)
    """What the keys 1, 2 and 3 will do. `y` is 1."""

    @property
    @abstractmethod
    def boards(self) -> Boards: ...

    @abstractmethod
    def begin(self) -> Blocks: ...

    @abstractmethod
    def prompt(self) -> str | None:
        """None when the game needs no more lines."""

    @abstractmethod
    def reply(self, line: str) -> Blocks:
        """Bad input raises an error, and changes nothing."""

    @property
    def game(self) -> Game:
        return self.boards[0].game

    def is_goodbye(self, line: str) -> bool:
        return command_in(line, self.game)[0] == "q"

    def _offer(self, question: str, action: Callable[[], Blocks]) -> str:
        self.offers.append(action)
        return f"{question} Type {len(self.offers)} if so."

    def _accepted(self, key: str) -> Callable[[], Blocks] | None:
        keys = dict(zip("123", self.offers, strict=False))
        return keys.get("1" if key in ("y", "yes") and key not in self.game else key)

    def _offer_words(self, typed: str, action: Callable[[str], Blocks]) -> Blocks:
        """For a question that has just been asked: did you mean one of these?"""
        near = self.game.similar_words(self.game.spelling.normalise(typed))
        self.offers = [partial(action, word) for word in near]
        keys = [
            f"{key} for {self.game.spelling.capitals(word)}" for key, word in enumerate(near, 1)
        ]
        if keys:
            yield f"Type {listed(keys, 'or')}."

    def _board(self) -> Blocks:
        return games.board(rows_as_text(self.boards), self.game.spelling)

    def _rating(self, word: str, thinking: SolverOptions, names_the_best: bool) -> Blocks:
        (rating,) = rate_typed(one_board(*self.boards), [word], thinking, thinking.budget())
        return reports.rating_in_play(rating, names_the_best)


@dataclass
class Solving(Dialogue):
    """The player has a game elsewhere, and is advised."""

    steps: list[Boards]
    """The game so far, for undo. The last is the present."""
    thinking: SolverOptions
    think: Callable[[Boards, SolverOptions], Advice]
    explain: Callable[[Position], str]
    """What is known of a board, and its regexes."""
    always_explains: bool = False
    advice: Advice | None = None
    offer: str = ""
    passed_over: frozenset[str] = frozenset()

    @property
    def boards(self) -> Boards:
        return self.steps[-1]

    def prompt(self) -> str | None:
        return f"{self.game.spelling.capitals(self.offer)}> " if unsolved(self.boards) else None

    def begin(self) -> Blocks:
        self.offers = []
        yield from ("", *self._board())
        if not unsolved(self.boards):
            yield f"Solved in {counted(len(guesses_made(self.boards)), 'guess', 'guesses')}."
            return
        if self.always_explains:
            yield from self._facts()
        yield from games.words_left(self.boards)
        yield from self._make_offer(self.passed_over)
        if len(self.boards) == 1 and is_over(self.boards):
            yield "Type q to finish, and you can keep this game."

    def reply(self, line: str) -> Blocks:
        key, word = command_in(line, self.game)
        match key:
            case "" if self.game.adversary:
                yield from self._take_row(self.boards[0].adversarys_reply(self.offer))
            case "":
                pass
            case "?" | "h":
                yield from self._help()
            case "why" if self.advice and key not in self.game:
                yield from (*games.headline(self.advice), *games.figures(self.advice))
            case "rate" if word:
                yield from self._rate(word)
            case "l":
                yield from games.words_left(self.boards, every=True)
            case "r":
                yield from self._facts()
            case "d":
                yield from self._make_offer(self.passed_over | {self.offer})
            case "x":
                yield from self._move_to(tuple(board.without(self.offer) for board in self.boards))
            case "u" if len(self.steps) == 1:
                yield "There is nothing to undo."
            case "u":
                self.steps.pop()
                self.passed_over = frozenset()
                yield from self.begin()
            case _ if action := self._accepted(key):
                yield from action()
            case _:
                yield from self._take_row(line)

    def _help(self) -> Blocks:
        game, terms = self.game, self.game.spelling.terms
        example = f"{'crane' if 'crane' in game else game.guesses[0]} {example_colours(game)}"
        yield from filter(None, [game.rule.how_to_type, terms.tip])
        colours = example_colours(game)
        signs, digits = (colours.translate(str.maketrans("gy.", way)) for way in ("+-x", "210"))
        ways = f"{colours}   {signs}   {digits}"
        yield _SOLVING_HELP.format(t=terms, ways=ways, example=example, legend=_legend(game))
        if self.advice and self.advice.guess:
            yield from ("", *games.headline(self.advice), *games.figures(self.advice))

    def _facts(self) -> Blocks:
        return (Styled(self.explain(board), "command") for board in unsolved(self.boards))

    def _take_row(self, line: str) -> Blocks:
        """Colours for the word on offer; or a word and its colours; or just a word."""
        game = self.game
        word, *rest = game.spelling.normalise(line).split() or [line]
        is_spelt = len(word) == game.length and (game.spelling.symbols or is_word(word))
        is_misspelt = word.isalpha() and word not in game and bool(game.similar_words(word))
        if is_clue(line, game.length) or (rest and (is_spelt or is_misspelt)):
            yield from self._take_clue(*split_clue(line, game.length))
            return
        if game.spelling.terms.is_counted and word in game:  # 1122 is a code, rather than colours
            yield from self._take_word(word)
            return
        try:
            boards = after_typed(self.boards, [f"{self.offer}={line}"])
        except InputError as error:
            if not rest and game.accepts(word):
                yield from self._take_word(word)
            elif is_spelt and not (game.spelling.terms.is_of_words or word.isalpha()):
                yield Note(game.not_listed_message(word))
                yield from self._offer_words(word, self._take_word)
            elif is_misspelt:
                guess = f"If that was {game.spelling.terms.a_word}, it is not in the list."
                yield from (Note(str(error)), Note(guess + game.did_you_mean(word)))
                yield from self._offer_words(word, self._take_word)
            else:
                raise
        else:
            yield from self._enter(boards)

    def _take_word(self, word: str) -> Blocks:
        self.offer, self.offers, shown = word, [], self.game.spelling.capitals(word)
        if word in (played := guesses_made(self.boards)):
            yield f"{shown} is row {played.index(word) + 1}. To change it, type its right colours."
            return
        if len(self.boards) == 1 and self.boards[0].turns_left:
            yield from self._rate(word)
        yield f"Now type the colours of {shown}."

    def _take_clue(self, typed: str, colours: str) -> Blocks:
        """A word that is not in the list is entered all the same, since the game may take it."""
        before = list(self.steps)

        def instead(word: str) -> Blocks:
            self.steps = list(before)
            return self._take_clue(word, colours)

        try:
            boards = after_typed(self.boards, [f"{typed}={colours}"])
        except InputError as error:
            if error.code != "length":
                raise
            yield Note(str(error))
            yield from self._offer_words(typed, instead)
            return
        yield from self._enter(boards)
        word = guesses_made(boards)[-1]
        if self.boards == boards and unsolved(boards) and not self.game.accepts(word):
            yield from self._offer_words(word, instead)

    def _enter(self, boards: Boards) -> Blocks:
        """Other colours for a word that was played before are most likely meant to correct it."""
        (*played, word), rows = guesses_made(boards), rows_as_text(boards)
        if word not in played:
            return self._move_to(boards)
        row = played.index(word)
        may_differ = self.game.rule.lies or UNKNOWN in rows[row]
        if not (dead_end(boards) or (may_differ and rows[row] != rows[-1])):
            return self._move_to(boards)
        question = f"{self.game.spelling.capitals(word)} is row {row + 1}. Replace its colours?"

        def replace_it() -> Blocks:
            later = rows[row + 1 : -1]
            return self._move_to(after_typed(rewound(boards, row), [rows[-1], *later]))

        self.offers = []
        questions = [self._offer(question, replace_it)]
        if not dead_end(boards):
            questions.append(
                self._offer("Or did you play it again?", partial(self._move_to, boards))
            )
        return iter(questions)

    def _rate(self, word: str) -> Blocks:
        """A word that cannot be played is no error here: the player's game may take it."""
        try:
            yield from self._rating(word, self.thinking, names_the_best=True)
        except InputError as error:
            yield Note(str(error))

    def _move_to(self, boards: Boards) -> Blocks:
        if message := dead_end(boards):
            yield Note(message)
            yield Note("That was not entered. Type it again, or u to undo the row before.")
            yield from self._offer_fixes(boards, likely_slips(boards))
            return
        yield from self._news(notes_on(boards))
        if rows_as_text(boards) != rows_as_text(self.boards):
            self.passed_over = frozenset()
        self.steps.append(boards)
        yield from self.begin()

    def _news(self, notes: list[str]) -> Blocks:
        told = notes_on(self.boards)
        return (Note(note) for note in notes if note not in told)

    def _offer_fixes(self, boards: Boards, found: list[Correction]) -> Blocks:
        self.offers = []
        for fix in found[:3]:
            yield self._offer(fix.question, partial(self._move_to, corrected(boards, fix)))

    def _make_offer(self, passed_over: frozenset[str]) -> Blocks:
        terms = self.game.spelling.terms
        try:
            advice = self.think(self.boards, replace(self.thinking, avoid=passed_over))
        except InputError:
            if not passed_over:
                raise
            yield Note(f"There is no other {terms.word} worth playing, so here is the best again.")
            passed_over, advice = frozenset(), self.think(self.boards, self.thinking)
        self.advice, self.offer, self.passed_over = advice, advice.guess or "", passed_over
        yield from self._news(advice.notes)
        yield from games.headline(advice)
        if advice.corrections:
            yield f"Only unlikely {terms.words} fit, so a colour may be mistyped."
            yield from self._offer_fixes(self.boards, advice.corrections)


@dataclass
class Practising(Dialogue):
    """The player guesses a hidden word. No rating names the best, which may be the answer."""

    practice: Practice
    thinking: SolverOptions
    has_had_a_hint: bool = False

    @property
    def boards(self) -> Boards:
        return self.practice.boards

    def prompt(self) -> str | None:
        turn = len(guesses_made(self.boards)) + 1
        return None if is_over(self.boards) else f"{turn}/{self.game.turns}> "

    def begin(self) -> Blocks:
        game, seed = self.game, self.practice.seed
        terms = game.spelling.terms
        if not game.adversary:
            aim = f"Guess the hidden {terms.words if game.boards > 1 else terms.word}."
        elif game.target:
            aim = f"Corner the adversary on {game.spelling.capitals(game.target)}."
        else:
            aim = "Corner the adversary."
        if seed is not None:
            aim += f" Seed {seed}."
        yield f"{aim} h for a hint, ? for help."
        yield from filter(None, [game.rule.about, terms.tip if not terms.is_of_words else ""])
        yield from self._board()

    def reply(self, line: str) -> Blocks:
        key, word = command_in(line, self.game)
        match key:
            case "":
                pass
            case "?":
                terms = self.game.spelling.terms
                yield _PRACTISING_HELP.format(t=terms, legend=_legend(self.game))
            case "h":
                advice = advise(self.boards, self.thinking, listed=0)
                yield from games.headline(advice) if self.has_had_a_hint else [games.hint(advice)]
                self.has_had_a_hint = True
            case "l":
                yield from games.words_left(self.boards, every=True)
            case "rate" if word:
                yield from self._rating(word, self.thinking, names_the_best=False)
            case "u":
                yield Note("A guess cannot be taken back. Try one first with: rate WORD")
            case _ if action := self._accepted(key):
                yield from action()
            case _:
                yield from self._play(line)

    def ending(self) -> str:
        """Return the line that says how the game ended, or what the answer was if given up."""
        if self.boards[0].is_target_lost:
            return "The target has been lost."
        if not unsolved(self.boards):
            return f"Solved in {counted(len(guesses_made(self.boards)), 'guess', 'guesses')}."
        lead = "Out of turns. " if is_over(self.boards) else ""
        was = "could have been" if self.game.adversary else "was"
        return (
            f"{lead}It {was} {listed([*map(self.game.spelling.capitals, self.practice.answers)])}."
        )

    def _play(self, typed: str) -> Blocks:
        try:
            before, self.practice = self.boards, self.practice.after(typed)
        except InputError as error:
            if error.code not in ("length", "unknown"):
                raise
            yield Note(str(error))
            yield from self._offer_words(typed, self._play)
            return
        self.has_had_a_hint, self.offers = False, []
        if not self.game.accepts(word := guesses_made(self.boards)[-1]):
            yield Note(self.game.not_listed_message(word, "; playing it anyway"))
        yield from self._board()
        if len(before) == 1:  # a guess for several boards has no exact worth
            guess = self.boards[0].clues[-1].word
            rating = rate_any_word(before[0], guess, self.thinking, self.thinking.budget())
            yield from reports.rating_in_play(rating, names_the_best=False)
        if left := words_left_after(self.boards):
            yield left


def welcome(game: Game) -> Iterator[str]:
    """Yield the lines that tell a player how to type this game's rows."""
    terms = game.spelling.terms
    yield (
        f"Play the {terms.word}, then type its colours: g {terms.green}, y {terms.yellow}, "
        f". {terms.grey} (as in {example_colours(game)}). ? for help."
    )
    yield from filter(None, [game.rule.how_to_type, terms.tip])
    if game.adversary:
        yield f"Enter alone gives the colours that {game.variant.title} is known to reply with."
    if game.boards > 1:
        yield "Put commas between the boards' colours. Solved boards may be left out."
