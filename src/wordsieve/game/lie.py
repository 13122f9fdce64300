"""Fibble's rule: one tile of every row is false, unless the row wins."""

from wordsieve.game.colours import GREEN, GREY, NO_WIN, UNKNOWN, YELLOW, Colours, as_seen, is_win
from wordsieve.game.rule import Rule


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
        row = super().read(text, length)
        return row[1:] if row == GREEN * length + NO_WIN else row  # ggggg! will do too

    def fits(self, row: Colours, reply: Colours) -> bool:
        if is_win(row) or is_win(reply):
            return row == reply
        lies = len(false_places(row, reply))
        return lies == 1 or (lies == 0 and UNKNOWN in row)

    def ways_to_show(self, row: Colours, reply: Colours) -> int:
        """With no lie in sight, any unknown tile may be the lie, in either false colour."""
        if UNKNOWN in row and not false_places(row, reply):
            return 2 * row.count(UNKNOWN)
        return 1


LIE = Lie()


def false_places(row: Colours, reply: Colours) -> list[int]:
    """Where a row is seen to differ from the true reply, counting from 0."""
    return [place for place, seen in enumerate(as_seen(row)) if seen not in (reply[place], UNKNOWN)]


def as_no_win(row: Colours) -> Colours:
    """For a row of greens that was a lie."""
    return row[:-1] + NO_WIN
