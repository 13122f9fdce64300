"""How results look in a terminal."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from wordsieve import Advice, Benchmark, Position
from wordsieve.cli.screen import has_unicode, say
from wordsieve.rules.spelling import Spelling, counted

# The brackets carry the colour's meaning where there is no colour.
_TILES = {
    "g": ("[{}]", "bold #ffffff on #538d4e"),
    "y": ("({})", "bold #000000 on #c9b458"),
    ".": (" {} ", "#ffffff on #3a3a3c"),
}


def tiles(clue: object, spelling: Spelling, plain: bool = True) -> Text:
    """`[C](R) A  N  E   gy...`"""
    word, _, colours = str(clue).partition("=")
    row = Text("  ")
    for board in colours.split(","):
        for letter, colour in zip(spelling.capitals(word), board, strict=False):
            shape, style = _TILES[colour]
            row.append(shape.format(letter), style)
        row.append("  " if board else " " * (3 * len(word) + 2))
    return row.append(colours * plain, "dim")


def board(clues: Iterable[str], spelling: Spelling) -> None:
    """Many boards are drawn in bands of four, to fit the screen."""
    rows = [
        (word, colours.split(",")) for word, _, colours in (clue.partition("=") for clue in clues)
    ]
    count = len(rows[0][1]) if rows else 0
    for first in range(0, count, 4):
        if count > 4:
            say(Text(f"  Boards {first + 1} to {min(count, first + 4)}", "dim"))
        for word, colours in rows:
            say(tiles(f"{word}={','.join(colours[first : first + 4])}", spelling, count == 1))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A plain table, in which the first column is text and the others are numbers."""
    grid = Table(box=None, header_style="dim")
    for index, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if index else "left")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else Text(str(cell)) for cell in row))
    say(grid)


def percent(share: float) -> str:
    """Never rounds a chance to 0% or to 100%."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.1%}" if share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"


def chance(of_winning: float, advice: Advice) -> str:
    """Words left out of the search count as lost, so the true chance may be higher."""
    return "at least " * (advice.covered < 1 and of_winning <= 0.999) + percent(of_winning)


def candidates(position: Position, most: int | None = 8, label: str = "") -> None:
    chances = position.probabilities()
    equal = len(set(chances.values())) == 1
    shown = [w if equal else f"{w} {percent(p)}" for w, p in list(chances.items())[:most]]
    heading = f"{label}{counted(len(chances), 'word')} left"
    if equal and 1 < len(chances) <= 1000:
        heading += f", {percent(1 / len(chances))} each"
    words = ", ".join(shown) + (", ..." if len(shown) < len(chances) else "")
    is_whole_list = most is not None and len(chances) == len(position.game.answers) > 100
    say(Text.assemble((heading, "bold"), "" if is_whole_list else f": {words}"))


def words_left(boards: Sequence[Position], most: int | None = 8) -> None:
    for number, position in enumerate(boards, 1):
        if not position.solved:
            candidates(position, most, f"Board {number}: " * (len(boards) > 1))


def headline(advice: Advice, spelling: Spelling) -> None:
    """The guess, and how far it can be trusted."""
    assert advice.guess
    details = [f"{'about ' * advice.estimated}{advice.expected:.2f} guesses to go"]
    if advice.proved:
        details.append("proved best" + (advice.covered < 1) * " for the likely words")
    else:
        details.append("not proved best")
    if advice.guaranteed:
        details.append("win guaranteed")
    elif advice.win_probability is not None and advice.win_probability < 1:
        details.append(f"{chance(advice.win_probability, advice)} to win")
    say(
        Text.assemble(
            "Play ",
            (spelling.capitals(advice.guess), "bold green"),
            (f"  ({', '.join(details)})", "dim"),
        )
    )
    if advice.reason:
        say(Text(advice.reason, "dim"))


def runners_up(advice: Advice, spelling: Spelling) -> None:
    assert advice.expected is not None
    risky = any(other.win_probability != advice.win_probability for other in advice.alternatives)
    rows = [
        [
            spelling.capitals(other.guess),
            f"{other.expected:.3f}",
            f"{other.expected - advice.expected:+.3f}",
        ]
        + [percent(other.win_probability or 0)] * risky
        for other in advice.alternatives
    ]
    if rows:
        say()
        table(["runner-up", "expected", "costs", *["wins"] * risky], rows)


def histogram(result: Benchmark) -> None:
    block = "█" if has_unicode() else "#"
    counts = {str(guesses): games for guesses, games in result.histogram.items()}
    if result.lost:
        counts["X"] = result.lost
    for label, games in counts.items():
        bar = block * -(-40 * games // max(counts.values()))
        say(Text.assemble(f"{label:>3} {games:>7,} ", (bar, "red" if label == "X" else "green")))
    say(
        f"{counted(result.games, 'game')}, total {result.total:,}, mean {result.mean:.4f}, "
        f"worst {result.worst}, lost {result.lost:,}"
    )
    if result.weighted_mean != result.mean:
        say(
            f"Weighted by likelihood: mean {result.weighted_mean:.4f}, "
            f"lost {result.weighted_lost:.3%}"
        )
