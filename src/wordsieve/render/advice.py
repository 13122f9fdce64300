"""This module renders a game in progress: its boards, the words left, and the advice."""

from collections.abc import Sequence

from wordsieve.game.boards import Boards, rows_as_text
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted, describe_loss_rate, percent, wording
from wordsieve.game.spelling import Spelling
from wordsieve.render.blocks import Block, Blocks, Styled, Table, Tiles
from wordsieve.solver.advice import Advice
from wordsieve.solver.claim import NOTABLE_LOSS
from wordsieve.solver.corrections import Correction
from wordsieve.solver.play import Played

_BOARDS_ACROSS = 4
"""At most this number of boards are drawn side by side."""
_WORDS_IN_PREVIEW = 8
"""At most this number of possible answers are listed, unless the user asks for all of them."""


def render_boards(clues: Sequence[str], spelling: Spelling) -> Blocks:
    """Yield a row of coloured tiles for each clue, such as `crane=..y.g`.

    A single board also shows each row's colours as they are typed. Several boards are drawn side by
    side, in groups that fit across the screen.
    """
    rows = [clue.rpartition("=") for clue in clues]
    board_count = len(rows[0][-1].split(",")) if rows else 0
    for first in range(0, board_count, _BOARDS_ACROSS):
        if board_count > _BOARDS_ACROSS:
            yield Styled(
                f"  Boards {first + 1} to {min(board_count, first + _BOARDS_ACROSS)}", "faint"
            )
        for word, _, colours in rows:
            tiles = Tiles(word, colours.split(",")[first : first + _BOARDS_ACROSS], spelling)
            yield (tiles, Styled(colours, "faint")) if board_count == 1 else tiles


def render_position(position: Position) -> Blocks:
    """Yield the rows of a position's board, and then the words that still fit."""
    yield from render_boards(rows_as_text((position,)), position.game.spelling)
    yield from render_words_left((position,))


def render_words_left(boards: Boards, list_all: bool = False) -> Blocks:
    """Yield a line for each unsolved board that counts and lists the words that still fit.

    Only the likeliest few words are listed, unless `list_all` is true.
    """
    for number, board in enumerate(boards, 1):
        if not board.solved:
            yield _candidates_line(board, list_all, f"Board {number}: " if len(boards) > 1 else "")


def _candidates_line(position: Position, list_all: bool, label: str) -> Block:
    """Return a line that starts with `label`, and counts and lists the words that still fit."""
    count = len(position.weights_left)
    probabilities = position.probabilities(None if list_all else _WORDS_IN_PREVIEW)
    are_equally_likely = bool(count) and position.is_equally_likely
    heading = f"{label}{counted(count, position.game.spelling.terms.word)} left"
    chance = position.uniform_probability if 1 < count <= 1000 else None
    if chance:
        heading += f", {percent(chance)} each"
    if not list_all and count == len(position.game.answers) > 100:
        return Styled(heading, "strong")
    shown = [position.game.spelling.masked(word) for word in probabilities]
    if not are_equally_likely:
        shown = [
            f"{word} {percent(p)}" for word, p in zip(shown, probabilities.values(), strict=True)
        ]
    if len(shown) < count:
        shown.append("...")
    return Styled(heading, "strong"), f": {', '.join(shown)}"


def render_headline(advice: Advice) -> Blocks:
    """Yield the lines that name the advised guess, and say how far the advice can be trusted."""
    guess = advice.spelling.capitals(advice.guess or "")
    yield "Play ", Styled(guess, "guess"), Styled(f"  {advice.claim}.", "faint")
    if advice.familiar:
        word = advice.spelling.capitals(advice.familiar.guess)
        extra = advice.familiar.expected - (advice.expected or 0)
        cost = f"costs {extra:.2f} guesses" if extra >= NOTABLE_LOSS else f"is {wording('as_good')}"
        yield f"Or play {word}, a more familiar word that {cost}."
    if advice.reason:
        yield Styled(advice.reason, "faint")
    if advice.common:
        yield Styled(advice.common.summary, "faint")


def render_advice_details(advice: Advice) -> Blocks:
    """Yield the figures that support the advised guess, and a table of the runners-up."""
    yield Styled(" ".join(advice.details), "faint")
    yield from _render_runners_up(advice)


def _render_runners_up(advice: Advice) -> Blocks:
    """Yield a table that compares the next-best guesses with the advised guess."""
    spelling = advice.spelling
    rows = []
    for other in advice.alternatives:
        extra = other.expected - (advice.expected or 0)
        risk = round((advice.win_probability or 0) - (other.win_probability or 0), 12)
        loses = describe_loss_rate(risk, more=True) if risk > 0 else ""
        rows.append(
            [spelling.capitals(other.guess), f"{other.expected:.3f}", f"{extra:+.3f}", loses]
        )
    if rows:
        yield ""
        yield Table(["runner-up", "expected", "costs", "loses"], rows).without_empty_columns()
    if any(loses for *_, loses in rows):
        yield Styled("The chance of winning comes before the number of guesses.", "faint")


def hint_text(advice: Advice) -> str:
    """Return a hint that gives the number of words left and the advised guess's first letter."""
    spelling = advice.spelling
    left = counted(advice.remaining, spelling.terms.word)
    first_letter = (advice.guess or "")[:1]
    hint = "hint_for_a_probe" if advice.reason else "hint"
    return f"{left} left. {wording(hint, letter=spelling.capitals(first_letter))}"


def render_advice(result: Advice, boards: Boards = ()) -> Blocks:
    """Yield the whole display of some advice: the rows, the guess and any suggested corrections.

    If `boards` is given, some of the words that still fit are listed too.
    """
    spelling = result.spelling
    yield from render_boards(result.clues, spelling)
    if result.guess:
        if boards:
            yield from render_words_left(boards)
        else:
            yield Styled(f"{counted(result.remaining, spelling.terms.word)} left", "strong")
        yield from render_headline(result)
        yield from render_advice_details(result)
    elif result.guaranteed:
        yield "Solved."
    elif not boards:
        yield wording("no_word_fits", word=spelling.terms.word) + "."
    lead = wording("only_unlikely", words=spelling.terms.words) + ". " if result.guess else ""
    for fix in result.corrections:
        yield lead + correction_text(fix)


def correction_text(fix: Correction) -> str:
    """Return a line that asks whether a colour was mistyped, and gives the corrected clues."""
    return f"{fix.question}  {' '.join(fix.clues)}"


def render_played_game(result: Played) -> Blocks:
    """Yield the rows of a game that the solver played, and a line that says how it ended."""
    yield from render_boards(result.clues, result.spelling)
    yield f"Solved in {len(result.guesses)}." if result.won else wording("out_of_turns") + "."
