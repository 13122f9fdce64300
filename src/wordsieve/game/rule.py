"""A rule: how a game replies to a guess, and so which words a row lets through."""

from dataclasses import dataclass

from wordsieve.errors import InputError
from wordsieve.game.colours import NO_WIN, UNKNOWN, Colours, parse_colours
from wordsieve.game.scoring import colours_for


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

    def ways_to_show(self, row: Colours, reply: Colours) -> int:
        """Return how many of the rows that a fitting reply may be shown as agree with this row."""
        return 1

    def read(self, text: str, length: int) -> Colours:
        """A row as it was typed, in the one form in which it is kept."""
        if (row := parse_colours(text)).endswith(NO_WIN) and not self.lies:
            raise InputError(f"Here a row of greens always wins. Leave the {NO_WIN} out of {row}")
        return row


COLOURS = Rule()
