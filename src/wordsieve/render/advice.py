"""This module renders a game in progress: its boards, the words left, and the advice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordsieve.game.boards import Boards, rows_as_text, unsolved
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted, describe_loss_rate, percent, solved_in, wording
from wordsieve.game.spelling import Spelling
from wordsieve.render.blocks import Blocks, Styled, Table, Tiles
from wordsieve.solver.advice import Advice
from wordsieve.solver.claim import NOTABLE_LOSS
from wordsieve.solver.corrections import Correction
from wordsieve.solver.play import Played

if TYPE_CHECKING:  # advice does not wait for the module of hints to load
    from wordsieve.coach.hints import Hints

_BOARDS_ACROSS = 4
"""At most this number of boards are drawn side by side."""
_WORDS_IN_PREVIEW = 8
"""At most this number of possible answers are listed, unless the user asks for more."""
_PAST_ANSWER_MARK = "^"
"""This mark follows a past answer in a list. An asterisk would look like a masked word."""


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


def render_words_left(boards: Boards, first: int = 0, count: int | None = None) -> Blocks:
    """Yield a line for each unsolved board that counts the words that fit, and lists some.

    The list has `count` words, or by default a few, and leaves out the `first` likeliest. Past
    answers are marked.
    """
    has_marks = False
    for number, board in enumerate(boards, 1):
        if board.solved:
            continue
        label = f"Board {number}: " if len(boards) > 1 else ""
        words = board.words_left[first:][: _WORDS_IN_PREVIEW if count is None else count]
        is_whole_list = len(board.words_left) == len(board.game.answers) > 100
        if is_whole_list and count is None:
            words = ()
        has_marks = has_marks or bool(board.game.past_answers_among(words))
        heading = Styled(label + _describe_count(board), "strong")
        yield (heading, f": {_list_words(board, first, len(words))}") if words else heading
    if has_marks:
        yield Styled(wording("past_answer", mark=_PAST_ANSWER_MARK), "faint")


def _describe_count(position: Position) -> str:
    """Return the number of words that fit, with their chance if they are few and all alike."""
    count = len(position.words_left)
    text = f"{counted(count, position.game.spelling.terms.word)} left"
    chance = position.uniform_probability if 1 < count <= 1000 else None
    return f"{text}, {percent(chance)} each" if chance else text


def _list_words(position: Position, first: int, count: int) -> str:
    """Return `count` of the words that fit after the `first`, with their chances if they differ."""
    game = position.game
    items = ["..."] if first else []
    for word, chance in [*position.probabilities(first + count).items()][first:]:
        item = game.spelling.masked(word) + _PAST_ANSWER_MARK * (word in game.past_answers)
        items.append(item if position.is_equally_likely else f"{item} {percent(chance)}")
    if first + count < len(position.words_left):
        items.append("...")
    return ", ".join(items)


def render_headline(advice: Advice) -> Blocks:
    """Yield the lines that name the advised guess, and say how far the advice can be trusted."""
    guess = advice.spelling.capitals(advice.guess or "")
    yield "Play ", Styled(guess, "guess"), Styled(f"  {advice.claim}.", "faint")
    if advice.familiar:
        word = advice.spelling.capitals(advice.familiar.guess)
        extra = advice.familiar.expected - (advice.expected or 0)
        cost = (
            f"takes {extra:.2f} more guesses on average"
            if extra >= NOTABLE_LOSS
            else f"is {wording('as_good')}"
        )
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


def render_hints(result: "Hints", boards: Boards) -> Blocks:
    """Yield the rows played, the number of words left and all the hints, with no other word."""
    yield from render_boards(result.clues, result.spelling)
    if not unsolved(boards):
        yield "Solved."
    elif result.remaining:
        label = f"Board {result.board}: " if len(boards) > 1 else ""
        left = counted(result.remaining, result.spelling.terms.word)
        yield Styled(f"{label}{left} left", "strong")
        yield from (f"{number}. {hint.text}" for number, hint in enumerate(result.hints, 1))
        if not result.hints:
            yield wording("no_hint")
        more = 'Run "wordsieve filter" for what fits, or "wordsieve suggest" for the best guess.'
        yield Styled(more, "faint")


def render_advice(result: Advice, boards: Boards = (), limit: int | None = None) -> Blocks:
    """Yield the whole display of some advice: the rows, the guess and any suggested corrections.

    If `boards` is given, some of the words that still fit are listed too: a few, or `limit`.
    """
    spelling = result.spelling
    yield from render_boards(result.clues, spelling)
    if result.guess:
        if boards:
            yield from render_words_left(boards, count=limit)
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
    yield solved_in(len(result.guesses)) if result.won else wording("out_of_turns") + "."
