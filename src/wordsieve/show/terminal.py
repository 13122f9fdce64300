"""How boards and advice look in a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from rich.table import Table
from rich.text import Text

from wordsieve.game.boards import Boards
from wordsieve.game.position import Position, chances, equally_likely, weights_left
from wordsieve.phrases import counted, one_more_loss, percent
from wordsieve.rules.spelling import Spelling
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.corrections import Correction

Lines: TypeAlias = Iterator[str | Text | Table]
# The brackets carry the colour's meaning where there is no colour.
_TILES = {
    "g": ("[{}]", "bold #ffffff on #538d4e"),
    "y": ("({})", "bold #000000 on #c9b458"),
    ".": (" {} ", "#ffffff on #3a3a3c"),
}
_PURPLE = "bold #ffffff on #820458"


def tiles(clue: object, spelling: Spelling, plain: bool = True) -> Text:
    """`[C](R) A  N  E   gy...`"""
    word, _, colours = str(clue).rpartition("=")
    row = Text("  ")
    for board in colours.split(","):
        for letter, colour in zip(spelling.capitals(word), board, strict=False):
            shape, style = _TILES[colour]
            style = _PURPLE if (colour, spelling.noun) == ("y", "equation") else style
            row.append(shape.format(letter), style)
        row.append("  " if board else " " * (3 * len(word) + 2))
    return row.append(colours * plain, "dim")


def board(clues: Sequence[str], spelling: Spelling) -> Lines:
    """Many boards are drawn in bands of four, to fit the screen."""
    count = clues[0].count(",") + 1 if clues else 0
    for first in range(0, count, 4):
        if count > 4:
            yield Text(f"  Boards {first + 1} to {min(count, first + 4)}", "dim")
        for word, _, colours in (clue.rpartition("=") for clue in clues):
            band = ",".join(colours.split(",")[first : first + 4])
            yield tiles(f"{word}={band}", spelling, count == 1)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A plain table, in which the first column is text and the others are numbers."""
    grid = Table(box=None, header_style="dim")
    for index, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if index else "left")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else Text(str(cell)) for cell in row))
    return grid


def for_the_likely_words(covered: float) -> str:
    return (
        f"These figures are for the likely words, which hold {percent(covered)} of the probability."
    )


def words_left(boards: Boards, every: bool = False) -> Lines:
    for number, position in enumerate(boards, 1):
        if not position.solved:
            yield _candidates(position, every, f"Board {number}: " * (len(boards) > 1))


def _candidates(position: Position, every: bool, label: str) -> Text:
    count, first = len(weights_left(position)), chances(position, None if every else 8)
    equal = bool(count) and equally_likely(position)
    shown = [word if equal else f"{word} {percent(chance)}" for word, chance in first.items()]
    heading = f"{label}{counted(count, position.game.spelling.noun)} left"
    if equal and 1 < count <= 1000 and not position.game.adversary:
        heading += f", {percent(1 / count)} each"
    words = ", ".join(shown) + (", ..." if len(shown) < count else "")
    is_whole_list = not every and count == len(position.game.answers) > 100
    return Text.assemble((heading, "bold"), "" if is_whole_list else f": {words}")


def headline(advice: Advice, spelling: Spelling) -> Lines:
    """The guess, and how far it can be trusted."""
    guess, chance = (spelling.capitals(advice.guess or ""), "bold green"), advice.win_probability
    claim = (
        "proved best"
        + " familiar word" * bool(advice.common)
        + " listed equation" * (spelling.noun == "equation")
        + " for the likely words" * (advice.covered < 1)
    )
    details = [
        f"{'about ' * advice.estimated}{advice.expected:.2f} guesses to go",
        claim if advice.proved else "not proved best",
    ]
    if advice.guaranteed:
        details.append("win guaranteed")
    elif chance == 0:
        details = ["too late to win"]
    elif chance is not None and chance < 1:  # words left out of the search count as lost
        details.append(
            f"{'at least ' * (advice.covered < 1 and chance <= 0.999)}{percent(chance)} to win"
        )
    yield Text.assemble("Play ", guess, (f"  ({', '.join(details)})", "dim"))
    if advice.reason:
        yield Text(advice.reason, "dim")
    if advice.common:
        yield Text(advice.common.summary, "dim")


def hint(advice: Advice, spelling: Spelling, given: int) -> Lines:
    """The next, after so many have been given."""
    if given:
        yield from headline(advice, spelling)
        return
    probe = ", and cannot be the answer" * bool(advice.reason)
    first = spelling.capitals((advice.guess or "")[:1])
    left = counted(advice.remaining, spelling.noun)
    found = " found" * (not advice.proved)
    yield f"{left} left. The best guess{found} starts with {first}{probe}."


def suggestion(advice: Advice, boards: Boards) -> Lines:
    spelling = boards[0].game.spelling
    yield from board(advice.clues, spelling)
    if advice.guess:
        yield from words_left(boards)
        yield from headline(advice, spelling)
        yield from _runners_up(advice, spelling)
    elif all(board.solved for board in boards):
        yield "Solved."
    for fix in advice.corrections:
        yield spelling.say("Only unlikely words fit. ") * bool(advice.guess) + correction(fix)


def correction(fix: Correction) -> str:
    return f"{fix.question}  {' '.join(fix.clues)}"


def _runners_up(advice: Advice, spelling: Spelling) -> Lines:
    rows, risks = [], []
    for other in advice.alternatives:
        extra = other.expected - (advice.expected or 0)
        rows.append([spelling.capitals(other.guess), f"{other.expected:.3f}", f"{extra:+.3f}"])
        risk = (advice.win_probability or 0) - (other.win_probability or 0)
        risks.append(one_more_loss(risk) if risk > 1e-12 else "")
    if any(risks):
        rows = [[*row, risk] for row, risk in zip(rows, risks, strict=True)]
    if rows:
        yield from ("", table(["runner-up", "expected", "costs", *["loses"] * any(risks)], rows))
    if any(risks):
        yield Text("The chance of winning comes before the number of guesses.", "dim")
