"""The rules by which a game replies to a guess: colours, counts, lies, or the user's own."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from wordsieve.errors import (
    AmbiguousInputError,
    InputError,
    cause_of,
    check_choice,
    check_text,
    quoted,
)
from wordsieve.game.colours import (
    GREEN,
    GREY,
    NO_WIN,
    UNKNOWN,
    YELLOW,
    Colours,
    as_seen,
    is_win,
    name_of,
    parse_colours,
    plain_squares,
)
from wordsieve.game.phrases import listed
from wordsieve.game.scoring import colours_for
from wordsieve.game.spelling import Terms


@dataclass(frozen=True)
class Rule:
    """A function from a guess and an answer to the reply. This one is Wordle's.

    Under any rule the reply is all green for the answer, and for no other word. The search needs
    nothing more.
    """

    name = "colours"
    """As `feedback` names it."""
    in_words = "this game has the usual colours"
    """What sets it apart, as a clause of a message."""
    about = how_to_type = ""
    """What a player must know of it: to play, and to copy a row from another game."""
    is_counted = False
    """Whether a reply says only how many tiles have each colour."""
    lies = False
    """Whether the row that is shown may differ from the true reply."""
    words_a_tile, guesses_a_bit = 2.0, 1.25
    """For estimates, fitted to good play on the classic lists: the words that a guess tells apart
    cleanly, for each tile; and what each further bit takes, times the number of tiles."""

    def __call__(self, guess: str, answer: str) -> Colours:
        """The true reply."""
        return colours_for(guess, answer)

    def shown(self, reply: Colours) -> list[Colours]:
        """The rows that may be shown for a true reply, each as likely as the next."""
        return [reply]

    def fits(self, row: Colours, reply: Colours) -> bool:
        """Whether a row, which may have unknown tiles, can have come from that true reply."""
        return all(seen in (true, UNKNOWN) for seen, true in zip(row, reply, strict=True))

    def shares_per_word(self, length: int) -> int:
        """Return a number that can be divided evenly among the rows shown for any reply."""
        return 1

    def after_going_on(self, winning_row: Colours) -> Colours | None:
        """Return what a row of greens was if the game went on, or None if it cannot go on."""
        return None

    def ways_to_show(self, row: Colours, reply: Colours) -> int:
        """Return how many of the rows that a fitting reply may be shown as agree with this row."""
        return 1

    def read(self, text: str, length: int) -> Colours:
        """A row as it was typed, in the one form in which it is kept."""
        if (row := parse_colours(text)).endswith(NO_WIN):
            raise InputError(f"Here a row of greens always wins. Leave the {NO_WIN} out of {row}")
        return row


COLOURS = Rule()


_ORDER = GREEN + YELLOW + GREY + UNKNOWN
_NUMBERS = re.compile(r"(\d)(\d)(\d)?|(\d\d?)[ ,/-]+(\d\d?)(?:[ ,/-]+(\d\d?))?", re.ASCII)
_RED = str.maketrans("rR🟥", GREY * 3)
_PEG = re.compile("[brw⬛⬜🟥]", re.IGNORECASE)
"""A black, red or white peg. Elsewhere most of these symbols mean a letter that is absent."""


@dataclass(frozen=True)
class Counts(Rule):
    """A reply has its greens first, and then its yellows: `gyy..`."""

    has_pegs: bool = field(default=False, compare=False)
    """Whether the real game replies with pegs. That changes only how a typed row is read."""
    name = "counts"
    in_words = "this game's replies are counts"
    about = "A row gets only counts: of its greens, its yellows and its greys."
    how_to_type = "Type the colours in any order, or the numbers of greens and yellows, as in 12."
    is_counted = True
    words_a_tile, guesses_a_bit = 1.7, 1.55

    def __call__(self, guess: str, answer: str) -> Colours:
        return _in_order(colours_for(guess, answer))

    def fits(self, row: Colours, reply: Colours) -> bool:
        return Counter(row.replace(UNKNOWN, "")) <= Counter(reply)

    def read(self, text: str, length: int) -> Colours:
        """Colours in any order; or the numbers of greens, of yellows and, if wanted, of greys."""
        check_text(text, "Colours")
        if self.has_pegs and (peg := _PEG.search(plain_squares(text))):
            raise AmbiguousInputError(
                f"In {quoted(text)}, {peg[0]} could mean a peg or no peg, since sets differ. Type "
                "g for each peg that says right place, y for wrong place and . for none; or the "
                "two numbers, as in 11."
            )
        row = _as_reply(text, length)
        if row == GREEN * (length - 1) + YELLOW:
            raise InputError(
                f"{quoted(text)} cannot be a reply: when all the other tiles are green, there is "
                "no other place for the last one. Check the counts."
            )
        return row


COUNTS = Counts()
PEGS = Counts(has_pegs=True)


def as_counts(row: Colours, terms: Terms) -> str:
    """`1 green and 2 yellow`"""
    colours = (GREEN, YELLOW, UNKNOWN) if UNKNOWN in row else (GREEN, YELLOW)
    return listed([f"{row.count(colour)} {name_of(colour, terms)}" for colour in colours])


def _in_order(row: Colours) -> Colours:
    return "".join(sorted(row, key=_ORDER.index))


def _as_reply(text: str, length: int) -> Colours:
    if not (found := _NUMBERS.fullmatch(text.strip())):
        return _as_colours(text, length)
    readings = []
    with suppress(InputError):  # with two or three tiles, 012 is also a colour for each
        readings.append(_as_colours(text, length))
    if row := _as_numbers([int(number) for number in found.groups() if number], length):
        readings.append(row)
    if not readings:
        raise InputError(
            f"The numbers {quoted(text)} do not fit a row of {length}. Type how many are green "
            f"and how many yellow, as in 11, or all three numbers, as in 11{length - 2}."
        )
    if readings[0] != readings[-1]:
        raise AmbiguousInputError(
            f"{quoted(text)} could be numbers, or a colour for each tile. "
            f"Type {readings[-1]} or {readings[0]} instead."
        )
    return readings[0]


def _as_colours(text: str, length: int) -> Colours:
    if "b" in text.lower() and not set(text.lower()) & {GREEN, YELLOW}:
        raise AmbiguousInputError(
            f"In {quoted(text)}, b could mean a black peg or no peg. "
            "Type g for a black peg, y for a white one and . for none."
        )
    is_numbers = text.strip().isdecimal() and text.strip().strip("012")
    row = "" if is_numbers else COLOURS.read(text.translate(_RED), length)
    if len(row) != length:
        raise InputError(
            f"{quoted(text)} is not a reply for {length} tiles. Give a colour for each, in any "
            "order, or how many are green and how many yellow, as in 11."
        )
    return _in_order(row)


def _as_numbers(numbers: list[int], length: int) -> Colours | None:
    greens, yellows, *greys = numbers
    if greens + yellows > length or (greys and sum(numbers) != length):
        return None
    return (GREEN * greens + YELLOW * yellows).ljust(length, GREY)


class Lie(Rule):
    """A row of greens always means a win here, so none is shown for another word. Where another
    game does show one, it is entered as `gggg!`."""

    name = "lie"
    in_words = "this game tells lies"
    about = "One tile of each row is a lie."
    how_to_type = "Copy the lie too. For a row of greens that does not win, type ! for the last."
    lies = True
    words_a_tile, guesses_a_bit = 1.0, 1.45

    def shown(self, reply: Colours) -> list[Colours]:
        if is_win(reply):
            return [reply]
        rows = (
            reply[:place] + false + reply[place + 1 :]
            for place, true in enumerate(reply)
            for false in (GREY, YELLOW, GREEN)
            if false != true
        )
        return [row for row in rows if not is_win(row)]

    def read(self, text: str, length: int) -> Colours:
        row = parse_colours(text)
        return row[1:] if row == GREEN * length + NO_WIN else row  # ggggg! will do too

    def fits(self, row: Colours, reply: Colours) -> bool:
        if is_win(row) or is_win(reply):
            return row == reply
        lies = len(false_places(row, reply))
        return lies == 1 or (lies == 0 and UNKNOWN in row)

    def shares_per_word(self, length: int) -> int:
        """A reply may be shown in two false ways for each tile, or in one way fewer."""
        return 2 * length * (2 * length - 1)

    def after_going_on(self, winning_row: Colours) -> Colours | None:
        return winning_row[:-1] + NO_WIN

    def ways_to_show(self, row: Colours, reply: Colours) -> int:
        """With no lie in sight, any unknown tile may be the lie, in either false colour."""
        if UNKNOWN in row and not false_places(row, reply):
            return 2 * row.count(UNKNOWN)
        return 1


LIE = Lie()


def false_places(row: Colours, reply: Colours) -> list[int]:
    """Where a row is seen to differ from the true reply, counting from 0."""
    return [place for place, seen in enumerate(as_seen(row)) if seen not in (reply[place], UNKNOWN)]


Feedback: TypeAlias = Callable[[str, str], str]
"""From a guess and an answer to one of `g`, `y` and `.` for each tile."""


@dataclass(frozen=True)
class OwnRule(Rule):
    function: Feedback = field(hash=False)  # not every callable can be hashed
    name = "own"
    in_words = "this game has your own `feedback`"

    def __call__(self, guess: str, answer: str) -> Colours:
        try:
            reply = self.function(guess, answer)
        except (Exception, SystemExit) as error:
            raise _fault(guess, answer, f"raised {cause_of(error)}. Mend it.") from error
        if not is_reply(reply, len(guess)):
            wanted = f"Return text with one of g, y and . for each of the {len(guess)} tiles."
            raise _fault(guess, answer, f"gave {quoted(reply)}. {wanted}")
        if is_win(reply) != (guess == answer):
            wanted = "Return all g for the answer itself, and for no other word."
            raise _fault(guess, answer, f"gave {quoted(reply)}. {wanted}")
        return reply


def is_reply(reply: object, length: int) -> bool:
    return isinstance(reply, str) and len(reply) == length and {*reply} <= {GREEN, YELLOW, GREY}


def _fault(guess: str, answer: str, what: str) -> InputError:
    message = f"Your `feedback`, for the guess {guess} and the answer {answer}, {what}"
    return InputError(message, option="feedback")


RULES = {rule.name: rule for rule in (COLOURS, COUNTS, LIE)}


def as_rule(feedback: str | Feedback) -> Rule:
    if isinstance(feedback, Rule):
        return feedback
    if callable(feedback):
        return OwnRule(feedback)
    check_choice("feedback", feedback, RULES)
    return RULES[feedback]
