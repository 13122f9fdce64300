"""Fibble's rule: one tile of every row is false, unless the row wins."""

from wordsieve.rules.colours import GREEN, GREY, UNKNOWN, YELLOW, Colours, is_win
from wordsieve.rules.rule import Rule


class Lie(Rule):
    """A row of greens always means a win here. So none is shown for another word, and where a game
    does show one, it is entered with an unknown tile: see `as_no_win`."""

    name = "lie"
    in_words = "this game tells lies"
    how_to_type = "Copy the lie too. If a row is all green but does not win, end it with ?."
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

    def fits(self, row: Colours, reply: Colours) -> bool:
        if is_win(row) or is_win(reply):
            return row == reply
        lies = len(false_places(row, reply))
        return lies == 1 or (lies == 0 and UNKNOWN in row)


LIE = Lie()


def false_places(row: Colours, reply: Colours) -> list[int]:
    """Where a row is seen to differ from the true reply, counting from 0."""
    return [place for place, seen in enumerate(row) if seen not in (reply[place], UNKNOWN)]


def as_no_win(row: Colours) -> Colours:
    """For a row of greens that was a lie. Every word that could have given it fits this."""
    return row[:-1] + UNKNOWN
