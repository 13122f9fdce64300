"""The lines and tables of a game in play: its boards, the words left, and the advice."""

from collections.abc import Sequence

from wordsieve.game.boards import Boards, rows_as_text
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted, games_lost, percent
from wordsieve.game.spelling import Spelling
from wordsieve.render.blocks import Block, Blocks, Styled, Table, Tiles
from wordsieve.solver.advice import Advice
from wordsieve.solver.claim import NOTABLE_LOSS
from wordsieve.solver.corrections import Correction
from wordsieve.solver.play import Played

_BAND, _FEW = 4, 8
"""How many boards fit across a screen, and how many words are listed unasked."""


def board(clues: Sequence[str], spelling: Spelling) -> Blocks:
    """One board has its colours beside it, as they are typed. Many are drawn in bands."""
    rows = [clue.rpartition("=") for clue in clues]
    count = len(rows[0][-1].split(",")) if rows else 0
    for first in range(0, count, _BAND):
        if count > _BAND:
            yield Styled(f"  Boards {first + 1} to {min(count, first + _BAND)}", "faint")
        for word, _, colours in rows:
            tiles = Tiles(word, colours.split(",")[first : first + _BAND], spelling)
            yield (tiles, Styled(colours, "faint")) if count == 1 else tiles


def position(shown: Position) -> Blocks:
    yield from board(rows_as_text((shown,)), shown.game.spelling)
    yield from words_left((shown,))


def words_left(boards: Boards, every: bool = False) -> Blocks:
    for number, each in enumerate(boards, 1):
        if not each.solved:
            yield _candidates(each, every, f"Board {number}: " if len(boards) > 1 else "")


def _candidates(position: Position, every: bool, label: str) -> Block:
    count, first = len(position.weights_left), position.probabilities(None if every else _FEW)
    equal = bool(count) and position.is_equally_likely
    heading = f"{label}{counted(count, position.game.spelling.terms.word)} left"
    if 1 < count <= 1000 and (chance := position.chance_of_each):
        heading += f", {percent(chance)} each"
    if not every and count == len(position.game.answers) > 100:
        return Styled(heading, "strong")
    shown = [position.game.spelling.masked(word) for word in first]
    if not equal:
        shown = [f"{word} {percent(p)}" for word, p in zip(shown, first.values(), strict=True)]
    if len(shown) < count:
        shown.append("...")
    return Styled(heading, "strong"), f": {', '.join(shown)}"


def headline(advice: Advice) -> Blocks:
    """The guess, and how far it can be trusted."""
    guess = advice.spelling.capitals(advice.guess or "")
    yield "Play ", Styled(guess, "guess"), Styled(f"  {advice.claim}.", "faint")
    if advice.familiar:
        word = advice.spelling.capitals(advice.familiar.guess)
        extra = advice.familiar.expected - (advice.expected or 0)
        cost = f"costs {extra:.2f} guesses" if extra >= NOTABLE_LOSS else "is about as good"
        yield f"Or play {word}, a more familiar word that {cost}."
    if advice.reason:
        yield Styled(advice.reason, "faint")
    if advice.common:
        yield Styled(advice.common.summary, "faint")


def figures(advice: Advice) -> Blocks:
    """What lies behind the headline."""
    yield Styled(" ".join(advice.details), "faint")
    yield from _runners_up(advice)


def _runners_up(advice: Advice) -> Blocks:
    rows, spelling = [], advice.spelling
    for other in advice.alternatives:
        extra = other.expected - (advice.expected or 0)
        risk = round((advice.win_probability or 0) - (other.win_probability or 0), 12)
        loses = games_lost(risk, more=True) if risk > 0 else ""
        rows.append(
            [spelling.capitals(other.guess), f"{other.expected:.3f}", f"{extra:+.3f}", loses]
        )
    if rows:
        yield ""
        yield Table(["runner-up", "expected", "costs", "loses"], rows).without_empty_columns()
    if any(loses for *_, loses in rows):
        yield Styled("The chance of winning comes before the number of guesses.", "faint")


def hint(advice: Advice) -> str:
    spelling = advice.spelling
    left, first = counted(advice.remaining, spelling.terms.word), (advice.guess or "")[:1]
    probe = ", and cannot be the answer" if advice.reason else ""
    return f"{left} left. The advised guess starts with {spelling.capitals(first)}{probe}."


def advice(result: Advice, boards: Boards = ()) -> Blocks:
    """Given the `boards`, it lists some of their words."""
    spelling = result.spelling
    yield from board(result.clues, spelling)
    if result.guess:
        if boards:
            yield from words_left(boards)
        else:
            yield Styled(f"{counted(result.remaining, spelling.terms.word)} left", "strong")
        yield from headline(result)
        yield from figures(result)
    elif result.guaranteed:
        yield "Solved."
    elif not boards:
        yield f"No {spelling.terms.word} fits."
    lead = f"Only unlikely {spelling.terms.words} fit. " if result.guess else ""
    for fix in result.corrections:
        yield lead + correction(fix)


def correction(fix: Correction) -> str:
    return f"{fix.question}  {' '.join(fix.clues)}"


def played(result: Played) -> Blocks:
    yield from board(result.clues, result.spelling)
    yield f"Solved in {len(result.guesses)}." if result.won else "Out of turns."
