"""This module defines how a game replies to a guess: by colours, counts, lies or a user's rule."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from wordsieve.errors import (
    AmbiguousInputError,
    InputError,
    check_choice,
    check_text,
    describe_user_exception,
    quoted,
)
from wordsieve.game.colours import (
    GREEN,
    GREY,
    NO_WIN,
    UNKNOWN,
    YELLOW,
    Colours,
    displayed_colours,
    is_win,
    normalise_squares,
    parse_colours,
    tile_colour_name,
)
from wordsieve.game.phrases import listed
from wordsieve.game.scoring import colours_for
from wordsieve.game.spelling import Terms


@dataclass(frozen=True)
class Rule:
    """A rule is called with a guess and an answer, and returns the reply as colours.

    This base class is Wordle's usual rule. Under every rule the reply is all green for the answer
    and for no other word. The search needs nothing more from a rule.
    """

    name = "colours"
    """The `feedback` option selects the rule by this name."""
    in_words = "this game has the usual colours"
    """This clause describes the rule in an error message, as in "this game tells lies"."""
    about = ""
    """This sentence explains the rule to a player. It is empty for Wordle's usual rule."""
    how_to_type = ""
    """This text tells a player how to type a row that another game has shown under this rule."""
    is_counted = False
    """This is true if a reply says only how many tiles have each colour, and not which tiles."""
    lies = False
    """This is true if the row that the player is shown may differ from the true reply."""
    words_resolved_per_tile = 2.0
    """Estimates assume that one guess can tell apart this many words for each of its tiles.

    The figure is fitted to good play on the classic lists.
    """
    guess_cost_per_bit = 1.25
    """This figure, divided by the word length, estimates the guesses that one more bit costs.

    It applies to each bit of uncertainty about the answer beyond what one guess resolves. The
    figure is fitted to good play on the classic lists.
    """

    def __call__(self, guess: str, answer: str) -> Colours:
        """Return the true reply to the guess, before any lie, when the hidden word is `answer`."""
        return colours_for(guess, answer)

    def shown(self, reply: Colours) -> list[Colours]:
        """Return the rows that the player may be shown for a true reply, all equally likely."""
        return [reply]

    def fits(self, row: Colours, reply: Colours) -> bool:
        """Return whether a shown row, which may have unknown tiles, can come from a true reply."""
        return all(seen in (true, UNKNOWN) for seen, true in zip(row, reply, strict=True))

    def weight_multiplier(self, length: int) -> int:
        """Return a multiplier that lets a word's weight be split exactly among its possible rows.

        Under a rule that lies, one true reply may be shown as any of several rows.
        """
        return 1

    def as_false_win(self, winning_row: Colours) -> Colours | None:
        """Return an all-green row marked as a lie, for a game that continued after that row.

        Return None if an all-green row always ends the game under this rule.
        """
        return None

    def ways_to_show(self, row: Colours, reply: Colours) -> int:
        """Return how many of the rows that a true reply may be shown as agree with a typed row.

        The typed row must fit the reply. The result exceeds 1 only if an unknown tile may hide a
        lie.
        """
        return 1

    def read(self, text: str, length: int) -> Colours:
        """Parse a typed row of `length` tiles, and return its colours in the standard notation."""
        row = parse_colours(text)
        if row.endswith(NO_WIN):
            raise InputError(f"Here a row of greens always wins. Leave the {NO_WIN} out of {row}")
        return row


COLOURS = Rule()
"""This is Wordle's usual rule, in which each tile is green, yellow or grey."""


_COLOUR_ORDER = GREEN + YELLOW + GREY + UNKNOWN
"""A reply that gives only counts is stored with its colours in this order."""
_COUNTS_PATTERN = re.compile(r"(\d)(\d)(\d)?|(\d\d?)[ ,/-]+(\d\d?)(?:[ ,/-]+(\d\d?))?", re.ASCII)
"""This pattern matches two or three typed counts, such as `12`, `122` or `1,2,2`."""
_RED_TO_GREY = str.maketrans("rR🟥", GREY * 3)
"""This translation table turns red, which Word500 shows for an absent letter, into grey."""
_PEG = re.compile("[brw⬛⬜🟥]", re.IGNORECASE)
"""This pattern matches a symbol for a black, red or white peg in Mastermind.

Such a symbol is ambiguous, because in other games most of them mean an absent letter.
"""


@dataclass(frozen=True)
class CountsRule(Rule):
    """Under this rule a reply says only how many tiles have each colour, as in Mastermind.

    A reply is stored with its greens first and then its yellows, as in `gyy..`.
    """

    has_pegs: bool = field(default=False, compare=False)
    """This is true if the real game replies with pegs. It changes only how a typed row is read."""
    name = "counts"
    in_words = "this game's replies are counts"
    about = "A row gets only counts: of its greens, its yellows and its greys."
    how_to_type = "Type the colours in any order, or the numbers of greens and yellows, as in 12."
    is_counted = True
    words_resolved_per_tile = 1.7
    guess_cost_per_bit = 1.55

    def __call__(self, guess: str, answer: str) -> Colours:
        return _sort_colours(colours_for(guess, answer))

    def fits(self, row: Colours, reply: Colours) -> bool:
        return Counter(row.replace(UNKNOWN, "")) <= Counter(reply)

    def read(self, text: str, length: int) -> Colours:
        """Parse a reply typed as colours in any order, or as numbers, and return it greens first.

        The numbers count the greens, the yellows and, optionally, the greys.
        """
        check_text(text, "Colours")
        peg = _PEG.search(normalise_squares(text)) if self.has_pegs else None
        if peg:
            raise AmbiguousInputError(
                f"In {quoted(text)}, {peg[0]} could mean a peg or no peg, since sets differ. Type "
                "g for each peg that says right place, y for wrong place and . for none; or the "
                "two numbers, as in 11."
            )
        row = _parse_counts(text, length)
        if row == GREEN * (length - 1) + YELLOW:
            raise InputError(
                f"{quoted(text)} cannot be a reply: when all the other tiles are green, there is "
                "no other place for the last one. Check the counts."
            )
        return row


COUNTS = CountsRule()
"""This rule replies with only the number of tiles of each colour, as Word500 does."""
PEGS = CountsRule(has_pegs=True)
"""This is Mastermind's rule. It replies with counts, and refuses typed peg colours as ambiguous."""


def describe_counts(row: Colours, terms: Terms) -> str:
    """Return a phrase that counts a row's colours, such as "1 green and 2 yellow"."""
    colours = (GREEN, YELLOW, UNKNOWN) if UNKNOWN in row else (GREEN, YELLOW)
    return listed([f"{row.count(colour)} {tile_colour_name(colour, terms)}" for colour in colours])


def _sort_colours(row: Colours) -> Colours:
    """Return the row's colours sorted: greens, then yellows, greys and unknown tiles."""
    return "".join(sorted(row, key=_COLOUR_ORDER.index))


def _parse_counts(text: str, length: int) -> Colours:
    """Parse a reply typed as numbers or as colours, and return its colours with greens first.

    Raise AmbiguousInputError if the text can be read both ways, with different results.
    """
    found = _COUNTS_PATTERN.fullmatch(text.strip())
    if not found:
        return _parse_unordered_colours(text, length)
    readings = []
    with suppress(InputError):  # with two or three tiles, 012 is also a colour for each
        readings.append(_parse_unordered_colours(text, length))
    row = _colours_from_numbers([int(number) for number in found.groups() if number], length)
    if row:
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


def _parse_unordered_colours(text: str, length: int) -> Colours:
    """Parse a reply typed as one colour for each tile in any order, and return it greens first."""
    if "b" in text.lower() and not set(text.lower()) & {GREEN, YELLOW}:
        raise AmbiguousInputError(
            f"In {quoted(text)}, b could mean a black peg or no peg. "
            "Type g for a black peg, y for a white one and . for none."
        )
    is_numbers = text.strip().isdecimal() and text.strip().strip("012")
    row = "" if is_numbers else COLOURS.read(text.translate(_RED_TO_GREY), length)
    if len(row) != length:
        raise InputError(
            f"{quoted(text)} is not a reply for {length} tiles. Give a colour for each, in any "
            "order, or how many are green and how many yellow, as in 11."
        )
    return _sort_colours(row)


def _colours_from_numbers(numbers: list[int], length: int) -> Colours | None:
    """Return the row that has these numbers of greens, yellows and, optionally, greys.

    Return None if the numbers do not fit a row of `length` tiles.
    """
    greens, yellows, *greys = numbers
    if greens + yellows > length or (greys and sum(numbers) != length):
        return None
    return (GREEN * greens + YELLOW * yellows).ljust(length, GREY)


class LieRule(Rule):
    """Under this rule, which is Fibble's, exactly one tile of each row shows a false colour.

    The winning row has no lie, and wordsieve never shows an all-green row for a wrong word. If
    another program does show one, the player enters it as `gggg!`.
    """

    name = "lie"
    in_words = "this game tells lies"
    about = "One tile of each row is a lie."
    how_to_type = "Copy the lie too. For a row of greens that does not win, type ! for the last."
    lies = True
    words_resolved_per_tile = 1.0
    guess_cost_per_bit = 1.45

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
        return row[1:] if row == GREEN * length + NO_WIN else row  # ggggg! means gggg!

    def fits(self, row: Colours, reply: Colours) -> bool:
        if is_win(row) or is_win(reply):
            return row == reply
        lies = len(false_places(row, reply))
        return lies == 1 or (lies == 0 and UNKNOWN in row)

    def weight_multiplier(self, length: int) -> int:
        """Return a multiplier that lets a word's weight be split exactly among its possible rows.

        Each tile has two false colours, so a reply may be shown as `2 * length` rows, or one fewer
        if one of them would be all green.
        """
        return 2 * length * (2 * length - 1)

    def as_false_win(self, winning_row: Colours) -> Colours | None:
        return winning_row[:-1] + NO_WIN

    def ways_to_show(self, row: Colours, reply: Colours) -> int:
        """Return how many of the rows that a true reply may be shown as agree with a typed row.

        If no known tile is false, any unknown tile may be the lie, in either false colour.
        """
        if UNKNOWN in row and not false_places(row, reply):
            return 2 * row.count(UNKNOWN)
        return 1


LIE = LieRule()
"""This is Fibble's rule, in which one tile of each row shows a false colour."""


def false_places(row: Colours, reply: Colours) -> list[int]:
    """Return the places, from 0, where a shown row's known colours differ from the true reply."""
    return [
        place
        for place, seen in enumerate(displayed_colours(row))
        if seen not in (reply[place], UNKNOWN)
    ]


Feedback: TypeAlias = Callable[[str, str], str]
"""A feedback function takes a guess and an answer, and returns `g`, `y` or `.` for each tile."""


@dataclass(frozen=True)
class OwnRule(Rule):
    """This rule calls the user's own feedback function, and checks that each reply is valid."""

    function: Feedback = field(hash=False)  # not every callable can be hashed
    name = "own"
    in_words = "this game has your own `feedback`"

    def __call__(self, guess: str, answer: str) -> Colours:
        try:
            reply = self.function(guess, answer)
        except (Exception, SystemExit) as error:
            raise _feedback_error(
                guess, answer, f"raised {describe_user_exception(error)}. Mend it."
            ) from error
        if not is_reply(reply, len(guess)):
            wanted = f"Return text with one of g, y and . for each of the {len(guess)} tiles."
            raise _feedback_error(guess, answer, f"gave {quoted(reply)}. {wanted}")
        if is_win(reply) != (guess == answer):
            wanted = "Return all g for the answer itself, and for no other word."
            raise _feedback_error(guess, answer, f"gave {quoted(reply)}. {wanted}")
        return reply


def is_reply(reply: object, length: int) -> bool:
    """Return whether the value is a string of `length` characters, each `g`, `y` or `.`."""
    return isinstance(reply, str) and len(reply) == length and {*reply} <= {GREEN, YELLOW, GREY}


def _feedback_error(guess: str, answer: str, problem: str) -> InputError:
    """Return the error that reports a problem with one call of the user's feedback function."""
    message = f"Your `feedback`, for the guess {guess} and the answer {answer}, {problem}"
    return InputError(message, option="feedback")


RULES = {rule.name: rule for rule in (COLOURS, COUNTS, LIE)}
"""This table gives each built-in rule by the name that the `feedback` option uses."""


def as_rule(feedback: str | Feedback) -> Rule:
    """Return the `Rule` for a value of the `feedback` option: a rule's name, or a function."""
    if isinstance(feedback, Rule):
        return feedback
    if callable(feedback):
        return OwnRule(feedback)
    check_choice("feedback", feedback, RULES)
    return RULES[feedback]
