"""This module renders ratings and reviews."""

from collections.abc import Sequence

from wordsieve.coach.boards_review import BoardsReview, BoardsTurn
from wordsieve.coach.rating import Rating, Ratings, comment_and_skill
from wordsieve.coach.review import Review, describe_skill_and_luck
from wordsieve.game.colours import Colours
from wordsieve.game.phrases import counted, describe_win_chance, percent, wording
from wordsieve.game.spelling import Spelling
from wordsieve.render.advice import render_boards
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, Tiles

_VERSUS_BEST_HEADINGS = ("best", "loss", "risk", "skill")
"""These are the headings of the table columns that compare a guess with the best guess."""


def render_ratings(result: Ratings) -> Blocks:
    """Yield the rows played so far, the number of words left, and the rating of each guess."""
    spelling = result.spelling
    yield from render_boards(result.clues, spelling)
    yield Styled(f"{counted(result.remaining, spelling.terms.word)} left", "strong")
    yield from _render_rated_guesses(result.ratings, result.details, spelling)


def render_rating(result: Rating) -> Blocks:
    """Yield the full rating of one guess, without the board."""
    return _render_rated_guesses([result], [f"{result.claim}."], result.spelling)


def _render_rated_guesses(
    rated: Sequence[Rating], details: Sequence[str], spelling: Spelling
) -> Blocks:
    """Yield a summary of each rated guess, a table of figures, and a footnote of `details`."""
    for each in rated:
        yield _rating_line(each, each.remarks)
    rows: list[list[Cell]] = [
        [
            spelling.capitals(r.guess),
            f"{r.expected:.3f}",
            describe_win_chance(r.win_probability, r.covered),
            *_versus_best_cells(r, spelling),
        ]
        for r in rated
    ]
    yield ""
    yield Table(["guess", "expected", "wins", *_VERSUS_BEST_HEADINGS], rows).without_empty_columns()
    yield _footnote(all(each.proved for each in rated), details)


def _rating_line(rating: Rating, sentences: Sequence[str]) -> str:
    """Return a line with a guess, its comment and skill, and these sentences about it."""
    guess = rating.spelling.capitals(rating.guess)
    return " ".join([f"{guess}:", comment_and_skill(rating), *sentences])


def render_brief_rating(result: Rating, may_name_words: bool) -> Blocks:
    """Yield the short rating of a guess that is shown during an interactive game.

    Other words are named only if the rating is proved. Otherwise its best guess may differ from
    the advised word, whose search had more time.
    """
    has_remarks = may_name_words and result.proved
    yield _rating_line(result, result.remarks if has_remarks else result.reasons[:1])
    if not result.proved or (result.covered < 1 and result.skill < 100):
        yield Styled(f"{result.claim}.", "faint")


def _versus_best_cells(rating: Rating, spelling: Spelling) -> list[Cell]:
    """Return the table cells that compare a rated guess with the best: word, loss, risk, skill."""
    loss = f"{rating.loss:.3f}" if rating.proved else f"~{rating.loss:.3f}"
    risk = percent(rating.risk) if rating.risk else ""
    return [spelling.capitals(rating.best), loss, risk, rating.skill]


def _footnote(proved: bool, details: Sequence[str]) -> Styled:
    """Return the faint line of details under a table. It explains `~` if figures are unproved."""
    return Styled(" ".join(details if proved else ["~ marks an estimate.", *details]), "faint")


def _turns_table(result: Review) -> Table:
    """Return a table with a row for each turn of a reviewed game."""
    spelling = result.spelling
    rows: list[list[Cell]] = [
        [
            Tiles(turn.guess, [turn.colours], spelling),
            f"{turn.before:,} > {turn.remaining:,}",
            "" if turn.given else f"{'' if turn.proved else '~'}{turn.skill}",
            "" if turn.luck is None else turn.luck,
        ]
        for turn in result.turns
    ]
    headings = ["  your guess", f"{spelling.terms.words} left", "skill", "luck"]
    return Table(headings, rows).without_empty_columns()


def render_boards_review(result: BoardsReview) -> Blocks:
    """Yield the review of several boards: the words left on each, for the player and the solver."""
    spelling = result.spelling

    def describe_board(colours: Colours, remaining: int) -> str:
        if not colours:
            return ""
        return f"{remaining:,}" if remaining else "won"

    def table(whose: str, turns: list[BoardsTurn]) -> Table:
        rows = [
            [spelling.capitals(turn.guess), *map(describe_board, turn.colours, turn.remaining)]
            for turn in turns
        ]
        return Table([whose, *map(str, range(1, len(rows[0])))], rows)

    yield from (Styled(" ".join(result.summary), "strong"), "")
    yield f"The {spelling.terms.words} left on each board, after each guess:"
    yield table("you", result.turns)
    if result.solver_turns:
        yield from ("", table("solver", result.solver_turns))


def render_review(result: Review | BoardsReview) -> Blocks:
    """Yield a game's review: a table of turns, a comment on each, and an overall summary."""
    if isinstance(result, BoardsReview):
        yield from render_boards_review(result)
        return
    spelling = result.spelling
    verdict, *comparisons = result.summary
    yield from (Styled(verdict, "strong"), "", _turns_table(result), "")
    for number, turn in enumerate(result.turns, 1):
        yield " ".join(
            [f"{number}. {spelling.capitals(turn.guess)}: {turn.comment}.", *turn.remarks]
        )
    yield ""
    if result.won:
        end = f"Won in {len(result.turns)}"
    elif result.finished:
        end = "Lost"
    else:
        end = "Unfinished"
    yield Styled(f"{end}: {describe_skill_and_luck(result)}.", "strong")
    yield from comparisons
    yield _footnote(result.proved, result.details)
    if result.solver:
        yield from (
            "",
            wording("solvers_game") + ":",
            *render_boards(result.solver.clues, spelling),
        )
