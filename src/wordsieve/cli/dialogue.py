"""This module holds the logic of the two interactive games, `solve` and `practice`.

Each dialogue takes typed lines and yields the lines and tables to show. It never prints.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from wordsieve.coach.hints import hints_for_boards
from wordsieve.coach.practice import Practice, describe_words_left
from wordsieve.coach.rate import rate_any_word, rate_typed_guesses, word_to_rate
from wordsieve.errors import InputError
from wordsieve.game.boards import (
    Boards,
    after_typed_rows,
    dead_end_message,
    guesses_made,
    is_over,
    notes_for_boards,
    rewind_boards,
    rows_as_text,
    unsolved,
)
from wordsieve.game.clue import is_clue, split_clue
from wordsieve.game.colours import UNKNOWN
from wordsieve.game.game import Game, Position
from wordsieve.game.notes import Note
from wordsieve.game.phrases import listed, solved_in, wording
from wordsieve.game.spelling import is_word
from wordsieve.options.resolve import require_one_board
from wordsieve.render.advice import (
    render_advice_details,
    render_boards,
    render_headline,
    render_words_left,
)
from wordsieve.render.blocks import Blocks, Styled
from wordsieve.render.ratings import render_brief_rating
from wordsieve.solver.advice import Advice
from wordsieve.solver.corrections import Correction, apply_correction
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.suggest import advise, likely_corrections

_SOLVE_HELP = """\
Type the colours that the game showed for the {t.word} on offer, in any of these ways:
  {ways}   or paste the squares. ? is a tile whose colour you do not know
If you played another {t.word}, type it first:  {example}
Type {t.a_word} alone to have it rated, so that you can try it before you play it.
{legend}
  h  a hint. From then on, no {t.word} is shown until you ask for it
  b  the best guess. bb shows it on every turn
  d  a different {t.word} (this one stays a candidate)
  x  the game did not accept this {t.word}: drop it altogether
  u  undo. To change an earlier row, type its {t.word} and the right colours
  l  list the {t.words} that fit, a screenful at a time
  r  show what is known, and its regexes
  why  the figures behind the advice
  q  quit"""
"""This is the template of the help that `?` shows in `solve`. `t` is the game's `Terms`."""
_PRACTICE_HELP = """\
Type a guess. {legend}
  h          a hint; ask again for more
  b          the best guess
  rate WORD  what {t.a_word} is worth, without playing it
  l          list the {t.words} that fit
  q          give up"""
"""This is the template of the help that `?` shows in `practice`. `t` is the game's `Terms`."""
_WORDS_PER_SCREEN = 60
"""The command `l` lists this many words at a time, shared among the unsolved boards."""
_COMMAND_KEYS = {
    "help": "?",
    "hint": "h",
    "best": "b",
    "undo": "u",
    "list": "l",
    "quit": "q",
    "exit": "q",
}
"""This table gives the one-character key for each command that a player may type in full."""


def example_colours(game: Game) -> str:
    """Return sample colours such as `..y.g`, cut or padded to the game's word length."""
    return "..y.g".ljust(game.length, ".")[-game.length :]


def example_row(game: Game) -> str:
    """Return a sample word and colours such as `crane ..y.g`, as a player would type them."""
    return f"{'crane' if 'crane' in game else game.guesses[0]} {example_colours(game)}"


def _board_legend(game: Game) -> str:
    """Return the sentence that explains how brackets show the tiles' colours in the terminal."""
    terms = game.spelling.terms
    if terms.is_counted:
        return f"On the board, [1] counts the {terms.green} tiles, and (2) the {terms.yellow}."
    return (
        f"On the board, [A] is {terms.green}, (A) is {terms.yellow}, "
        f"and a bare {terms.letter} is {terms.grey}."
    )


def parse_command(line: str, game: Game) -> tuple[str, str]:
    """Return the command in a typed line, and the word to rate if the command is `rate`.

    A command typed in full, such as `undo`, is shortened to its key, unless it is also a word of
    the game. Any other line is returned in lower case. The second value is "" except for `rate`.
    """
    first, *rest = line.lower().split() or [""]
    if first == "rate" and len(rest) == 1 and (game.length != 4 or rest[0] in game):
        return first, line.split()[1]
    if rest or first in game:
        return line.lower(), ""
    return _COMMAND_KEYS.get(first, first), ""


@dataclass
class Dialogue(ABC):
    """A dialogue is an interactive game that replies to each typed line with output to show.

    A `Note` in the output is a warning, and belongs on standard error.
    """

    choices: list[Callable[[], Blocks]] = field(default_factory=list, kw_only=True)
    """These are the actions that the player can pick by typing 1, 2 or 3. `y` picks the first."""
    hints_given: int = field(default=0, kw_only=True)
    """This counts the times that the player has asked for a hint on this turn."""
    words_listed: int = field(default=0, kw_only=True)
    """This many of each board's words have been listed on this turn. `l` lists the next ones."""

    @property
    @abstractmethod
    def boards(self) -> Boards:
        """The boards hold the current position, one for each board of the game."""

    @abstractmethod
    def begin(self) -> Blocks:
        """Yield the output that introduces the current position, before the player types."""

    @abstractmethod
    def prompt(self) -> str | None:
        """Return the prompt for the next line, or None if the game needs no more input."""

    @abstractmethod
    def reply(self, line: str) -> Blocks:
        """Act on one typed line, and yield the response.

        Bad input raises an error, and leaves the game unchanged.
        """

    @abstractmethod
    def _render_best_guess(self) -> Blocks:
        """Find the best guess, and yield the lines that name it."""

    @property
    def game(self) -> Game:
        return self.boards[0].game

    def is_quit(self, line: str) -> bool:
        """Return whether a typed line is the command to quit."""
        return parse_command(line, self.game)[0] == "q"

    def _add_choice(self, question: str, action: Callable[[], Blocks]) -> str:
        """Add an action to the numbered choices, and return the question with its number."""
        self.choices.append(action)
        return f"{question} Type {len(self.choices)} if so."

    def _chosen_action(self, key: str) -> Callable[[], Blocks] | None:
        """Return the action of the numbered choice that a typed key picks, or None."""
        keys = dict(zip("123", self.choices, strict=False))
        return keys.get("1" if key in ("y", "yes") and key not in self.game else key)

    def _offer_similar_words(self, typed: str, action: Callable[[str], Blocks]) -> Blocks:
        """Offer words similar to a mistyped word as numbered choices, and yield the keys to type.

        If the player picks a word, `action` is called with that word.
        """
        similar = self.game.similar_words(self.game.spelling.normalise(typed))
        self.choices = [partial(action, word) for word in similar]
        keys = [
            f"{key} for {self.game.spelling.capitals(word)}" for key, word in enumerate(similar, 1)
        ]
        if keys:
            yield f"Type {listed(keys, 'or')}."

    def _begin_turn(self) -> None:
        """Forget the choices, hints and lists that belonged to the last turn."""
        self.choices = []
        self.hints_given = 0
        self.words_listed = 0

    def _render_next_hint(self, hidden: tuple[str, ...] = ()) -> Blocks:
        """Yield one more step of help: each hint in turn, the words that fit, and the best guess.

        `hidden` has the boards' answers, if they are known.
        """
        words = self.game.spelling.terms.words
        steps = []
        if not self.game.adversary:
            found = hints_for_boards(self.boards, hidden)
            label = f"Board {found.board}: " if len(self.boards) > 1 else ""
            steps = [label + hint.text for hint in found.hints]
        steps = steps or [wording("no_hint")]
        step = self.hints_given
        self.hints_given += 1
        if step < len(steps):
            yield steps[step]
            if step + 1 == len(steps):
                yield Styled(f"Type h again to see the {words} that fit.", "faint")
        elif step == len(steps):
            yield from self._render_next_words()
            yield Styled("Type h again to see the best guess.", "faint")
        else:
            yield from self._render_best_guess()

    def _render_next_words(self) -> Blocks:
        """Yield the next screenful of the words that fit. After the last, start again."""
        open_boards = unsolved(self.boards)
        count = max(1, _WORDS_PER_SCREEN // len(open_boards))
        yield from render_words_left(self.boards, self.words_listed, count)
        self.words_listed += count
        if any(self.words_listed < len(board.words_left) for board in open_boards):
            yield Styled("Type l for more.", "faint")
        else:
            self.words_listed = 0

    def _render_boards(self) -> Blocks:
        """Yield the rows played so far, as coloured tiles."""
        return render_boards(rows_as_text(self.boards), self.game.spelling)

    def _render_rating(self, word: str, options: SolverOptions, may_name_words: bool) -> Blocks:
        """Rate a word in the current position without playing it, and return the lines to show."""
        (rating,) = rate_typed_guesses(
            require_one_board(*self.boards), [word], options, options.budget()
        )
        return render_brief_rating(rating, may_name_words)


@dataclass
class SolveDialogue(Dialogue):
    """This dialogue advises someone who is playing elsewhere and types in each row's colours."""

    undo_stack: list[Boards]
    """This list holds every state of the boards so far. The last is the current state."""
    options: SolverOptions
    get_advice: Callable[[Boards, SolverOptions], Advice]
    """This function searches for the best guess on the given boards."""
    describe_board: Callable[[Position], str]
    """This function returns what is known about a board's answer, in words and as regexes."""
    always_describes: bool = False
    """This says whether the known facts and regexes are shown on every turn, as with `--debug`."""
    hides_words: bool = False
    """This is true if no word is shown until the player asks for it."""
    advice: Advice | None = None
    """This is the advice that has been shown on this turn, if any."""
    current_guess: str = ""
    """This is the word shown in the prompt. Colours that are typed alone apply to this word."""
    skipped_words: frozenset[str] = frozenset()
    """These are the advised words that the player has declined on this turn, by typing `d`."""

    @property
    def boards(self) -> Boards:
        return self.undo_stack[-1]

    def prompt(self) -> str | None:
        return (
            None if is_over(self.boards) else f"{self.game.spelling.capitals(self.current_guess)}> "
        )

    def begin(self) -> Blocks:
        self._begin_turn()
        self.advice = None
        self.current_guess = ""
        yield from ("", *self._render_boards())
        if not unsolved(self.boards):
            yield solved_in(len(guesses_made(self.boards)))
            return
        if self.always_describes:
            yield from self._render_known_facts()
        if is_over(self.boards):
            yield wording("out_of_turns") + "."
        if self.hides_words:
            yield Styled(describe_words_left(self.boards), "strong")
            yield from self._offer_likely_corrections(likely_corrections(self.boards))
        else:
            yield from render_words_left(self.boards)
            if not is_over(self.boards):
                yield from self._render_best_guess()

    def reply(self, line: str) -> Blocks:
        key, word = parse_command(line, self.game)
        match key:
            case "" if self.game.adversary and self.current_guess:
                yield from self._handle_row(self.boards[0].adversarys_reply(self.current_guess))
            case "":
                pass
            case "?":
                yield from self._render_help()
            case "h":
                yield from self._render_next_hint()
                if not self.hides_words:
                    self.hides_words = True
                    word = self.game.spelling.terms.word
                    yield Styled(f"From now on, type b to see the best {word}.", "faint")
            case "b":
                yield from self._render_best_guess()
            case "bb" if self.game.length != len(key):
                self.hides_words = False
                yield from self._render_best_guess()
            case "why" if key not in self.game:
                yield from (
                    render_headline(self.advice) if self.advice else self._render_best_guess()
                )
                assert self.advice
                yield from render_advice_details(self.advice)
            case "rate" if word:
                yield from self._rate_or_warn(word)
            case "l":
                yield from self._render_next_words()
            case "r":
                yield from self._render_known_facts()
            case "d" | "x" if not self.current_guess:
                yield Note(f"No {self.game.spelling.terms.word} is on offer. Type one, or type b.")
            case "d":
                yield from self._advise_next_guess(self.skipped_words | {self.current_guess})
            case "x":
                yield f"{self.game.spelling.capitals(self.current_guess)} is left out of this game."
                yield from self._advance_to(
                    tuple(board.without(self.current_guess) for board in self.boards)
                )
            case "u" if len(self.undo_stack) == 1:
                yield "There is nothing to undo."
            case "u":
                if rows_as_text(self.undo_stack.pop()) != rows_as_text(self.boards):
                    self.skipped_words = frozenset()
                yield from self.begin()
            case _ if action := self._chosen_action(key):
                yield from action()
            case _:
                yield from self._handle_row(line)

    def _render_best_guess(self) -> Blocks:
        return self._advise_next_guess(self.skipped_words)

    def _render_help(self) -> Blocks:
        """Yield the help on typing rows and commands, and the figures behind the current advice."""
        game = self.game
        terms = game.spelling.terms
        yield from filter(None, [game.rule.how_to_type, terms.tip])
        colours = example_colours(game)
        signs, digits = (colours.translate(str.maketrans("gy.", way)) for way in ("+-x", "210"))
        ways = f"{colours}   {signs}   {digits}"
        yield _SOLVE_HELP.format(
            t=terms, ways=ways, example=example_row(game), legend=_board_legend(game)
        )
        if self.advice and self.advice.guess:
            yield from ("", *render_headline(self.advice), *render_advice_details(self.advice))

    def _render_known_facts(self) -> Blocks:
        """Yield what is known about each unsolved board's answer, in words and as regexes."""
        return (Styled(self.describe_board(board), "command") for board in unsolved(self.boards))

    def _handle_row(self, line: str) -> Blocks:
        """Act on a typed line that is not a command.

        The line may be colours for the current guess, a word and its colours, or a word alone.
        """
        game = self.game
        word, *rest = game.spelling.normalise(line).split() or [line]
        looks_like_a_word = len(word) == game.length and (game.spelling.symbols or is_word(word))
        is_misspelt = word.isalpha() and word not in game and bool(game.similar_words(word))
        if is_clue(line, game.length) or (rest and (looks_like_a_word or is_misspelt)):
            yield from self._handle_clue(*split_clue(line, game.length))
            return
        if game.spelling.terms.is_counted and word in game:  # 1122 is a code, rather than colours
            yield from self._handle_word(word)
            return
        try:
            if not self.current_guess:
                played = f"Type the {game.spelling.terms.word} that you played"
                raise InputError(f"{played}, and then its colours, as in {example_row(game)}")
            boards = after_typed_rows(self.boards, [f"{self.current_guess}={line}"])
        except InputError as error:
            if not rest and game.accepts(word):
                yield from self._handle_word(word)
            elif looks_like_a_word and not (game.spelling.terms.uses_words or word.isalpha()):
                yield Note(game.not_listed_message(word))
                yield from self._offer_similar_words(word, self._handle_word)
            elif is_misspelt:
                remark = f"If that was {game.spelling.terms.a_word}, it is not in the list."
                yield from (Note(str(error)), Note(remark + game.did_you_mean(word)))
                yield from self._offer_similar_words(word, self._handle_word)
            else:
                raise
        else:
            yield from self._add_or_correct_row(boards)

    def _handle_word(self, word: str) -> Blocks:
        """Make a word that was typed alone the current guess, rate it, and ask for its colours."""
        self.current_guess = word
        self.choices = []
        shown = self.game.spelling.capitals(word)
        played = guesses_made(self.boards)
        if word in played:
            yield f"{shown} is row {played.index(word) + 1}. To change it, type its right colours."
            return
        if len(self.boards) == 1 and self.boards[0].turns_left:
            yield from self._rate_or_warn(word)
        yield f"Now type the colours of {shown}."

    def _handle_clue(self, typed: str, colours: str) -> Blocks:
        """Enter a typed word and its colours as the next row.

        A word that is not in the word list is still entered, since the player's game may accept it.
        Similar words are then offered in its place.
        """
        before = list(self.undo_stack)

        def retry_with(word: str) -> Blocks:
            self.undo_stack = list(before)
            return self._handle_clue(word, colours)

        try:
            boards = after_typed_rows(self.boards, [f"{typed}={colours}"])
        except InputError as error:
            if error.code != "length":
                raise
            yield Note(str(error))
            yield from self._offer_similar_words(typed, retry_with)
            return
        yield from self._add_or_correct_row(boards)
        word = guesses_made(boards)[-1]
        if self.boards == boards and unsolved(boards) and not self.game.accepts(word):
            yield from self._offer_similar_words(word, retry_with)

    def _add_or_correct_row(self, boards: Boards) -> Blocks:
        """Accept the newest row of `boards`, or ask whether it corrects an earlier row.

        A word that was already played, but is typed with other colours, is most likely a
        correction.
        """
        *played, word = guesses_made(boards)
        rows = rows_as_text(boards)
        if word not in played:
            return self._advance_to(boards)
        row = played.index(word)
        may_differ = self.game.rule.lies or UNKNOWN in rows[row]
        if not (dead_end_message(boards) or (may_differ and rows[row] != rows[-1])):
            return self._advance_to(boards)
        question = f"{self.game.spelling.capitals(word)} is row {row + 1}. Replace its colours?"

        def replace_row() -> Blocks:
            later = rows[row + 1 : -1]
            return self._advance_to(
                after_typed_rows(rewind_boards(boards, row), [rows[-1], *later])
            )

        self.choices = []
        questions = [self._add_choice(question, replace_row)]
        if not dead_end_message(boards):
            questions.append(
                self._add_choice("Or did you play it again?", partial(self._advance_to, boards))
            )
        return iter(questions)

    def _rate_or_warn(self, word: str) -> Blocks:
        """Yield a word's rating, or a warning if the word cannot be played.

        An unplayable word is not an error here, since the player's game may accept it.
        """
        try:
            yield from self._render_rating(word, self.options, may_name_words=not self.hides_words)
        except InputError as error:
            yield Note(str(error))

    def _advance_to(self, boards: Boards) -> Blocks:
        """Make `boards` the current state of the game, and yield the next advice.

        If no word fits those boards, keep the old state and offer corrections instead.
        """
        message = dead_end_message(boards)
        if message:
            yield Note(message)
            yield Note("That was not entered. Type it again, or u to undo the row before.")
            yield from self._offer_corrections(boards, likely_corrections(boards))
            return
        yield from self._new_notes(notes_for_boards(boards))
        if rows_as_text(boards) != rows_as_text(self.boards):
            self.skipped_words = frozenset()
        self.undo_stack.append(boards)
        yield from self.begin()

    def _new_notes(self, notes: list[str]) -> Blocks:
        """Yield the notes that the player has not already been shown for the current boards."""
        already_shown = notes_for_boards(self.boards)
        return (Note(note) for note in notes if note not in already_shown)

    def _offer_corrections(self, boards: Boards, corrections: list[Correction]) -> Blocks:
        """Yield up to three corrections of mistyped colours, as numbered choices."""
        self.choices = []
        for fix in corrections[:3]:
            yield self._add_choice(
                fix.question, partial(self._advance_to, apply_correction(boards, fix))
            )

    def _advise_next_guess(self, skipped_words: frozenset[str]) -> Blocks:
        """Find the best guess outside `skipped_words`, make it current, and yield the advice."""
        terms = self.game.spelling.terms
        try:
            advice = self.get_advice(self.boards, replace(self.options, avoid=skipped_words))
        except InputError:
            if not skipped_words:
                raise
            yield Note(f"There is no other {terms.word} worth playing, so here is the best again.")
            skipped_words = frozenset()
            advice = self.get_advice(self.boards, self.options)
        self.advice = advice
        self.current_guess = advice.guess or ""
        self.skipped_words = skipped_words
        yield from self._new_notes(advice.notes)
        yield from render_headline(advice)
        yield from self._offer_likely_corrections(advice.corrections)

    def _offer_likely_corrections(self, corrections: list[Correction]) -> Blocks:
        """Yield any corrections of the current boards, on which only unlikely words fit."""
        if corrections:
            words = self.game.spelling.terms.words
            yield wording("only_unlikely", words=words) + ", so a colour may be mistyped."
            yield from self._offer_corrections(self.boards, corrections)


@dataclass
class PracticeDialogue(Dialogue):
    """This dialogue lets the player guess a hidden word, and rates each guess.

    A rating never names the best guess, because that guess may be the answer.
    """

    practice: Practice
    """This is the state of the practice game: its boards and its hidden words."""
    options: SolverOptions

    @property
    def boards(self) -> Boards:
        return self.practice.boards

    def prompt(self) -> str | None:
        turn = len(guesses_made(self.boards)) + 1
        return None if is_over(self.boards) else f"{turn}/{self.game.turns}> "

    def begin(self) -> Blocks:
        game = self.game
        seed = self.practice.seed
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
        yield from filter(None, [game.rule.about, terms.tip if not terms.uses_words else ""])
        yield from self._render_boards()
        if game.variant.gives_first_row:
            yield "The game gives the first row."

    def reply(self, line: str) -> Blocks:
        key, word = parse_command(line, self.game)
        match key:
            case "":
                pass
            case "?":
                terms = self.game.spelling.terms
                yield _PRACTICE_HELP.format(t=terms, legend=_board_legend(self.game))
            case "h":
                yield from self._render_next_hint(self.practice.hidden)
            case "b":
                yield from self._render_best_guess()
            case "l":
                yield from self._render_next_words()
            case "rate" if word:
                yield from self._render_rating(word, self.options, may_name_words=False)
            case "u":
                yield Note("A guess cannot be taken back. Try one first with: rate WORD")
            case _ if action := self._chosen_action(key):
                yield from action()
            case _:
                yield from self._play_guess(line)

    def _render_best_guess(self) -> Blocks:
        return render_headline(advise(self.boards, self.options, listed=0))

    def ending_message(self) -> str:
        """Return the line that says how the game ended, with the answer if it was not found."""
        if self.boards[0].is_target_lost:
            return "The target has been lost."
        if not unsolved(self.boards):
            return solved_in(len(guesses_made(self.boards)))
        lead = wording("out_of_turns") + ". " if is_over(self.boards) else ""
        answers = listed([*map(self.game.spelling.capitals, self.practice.answers)])
        phrase = "it_could_have_been" if self.game.adversary else "it_was"
        return lead + wording(phrase, answer=answers)

    def _play_guess(self, typed: str) -> Blocks:
        """Play a typed word, and yield the new board, the guess's rating and the words left."""
        before = self.boards
        try:
            self.practice = self.practice.after(typed)
        except InputError as error:
            if error.code not in ("length", "unknown"):
                raise
            yield Note(str(error))
            yield from self._offer_similar_words(typed, self._play_guess)
            return
        self._begin_turn()
        word = guesses_made(self.boards)[-1]
        if not self.game.accepts(word):
            yield Note(self.game.not_listed_message(word, "; playing it anyway"))
        yield from self._render_boards()
        if len(before) == 1:  # a guess on several boards cannot be rated exactly
            answer = self.practice.answers[0] if self.boards[0].solved else None
            guess = word_to_rate(before[0], self.boards[0].clues[-1], answer)
            rating = rate_any_word(before[0], guess, self.options, self.options.budget())
            yield from render_brief_rating(rating, may_name_words=False)
        left = describe_words_left(self.boards)
        if left:
            yield left


def welcome_lines(game: Game, hides_words: bool) -> Iterator[str]:
    """Yield the lines that tell a player how to type this game's rows."""
    terms = game.spelling.terms
    colours = f"g {terms.green}, y {terms.yellow}, . {terms.grey}"
    if hides_words:
        yield f"Type each {terms.word} that you play, and its colours: {colours}."
        yield f"For example: {example_row(game)}   h gives a hint, b the best guess, and ? help."
    else:
        example = example_colours(game)
        yield f"Play the {terms.word}, then type its colours: {colours} (as in {example})."
        yield "h gives hints instead of the best guess, and ? gives help."
    yield from filter(None, [game.rule.how_to_type, terms.tip])
    if game.adversary:
        yield f"Enter alone gives the colours that {game.variant.title} is known to reply with."
    if game.boards > 1:
        yield "Put commas between the boards' colours. Solved boards may be left out."
