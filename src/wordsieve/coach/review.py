"""This module reviews a played game, scoring each turn's skill and luck against optimal play."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from wordsieve.coach.boards_review import BoardsReview, review_boards
from wordsieve.coach.difficulty import (
    SIMULATION,
    Difficulty,
    difficulty_of,
    human_model_applies_to,
    is_hard_word,
    resembles_nyt_game,
)
from wordsieve.coach.played import (
    clues_of,
    notes_on_undated_answer,
    read_played_boards,
    read_played_game,
    start_of_played_game,
    start_on_day,
)
from wordsieve.coach.rate import word_to_rate
from wordsieve.coach.rating import describe_baseline, make_rating
from wordsieve.coach.turn import Turn, make_turn
from wordsieve.coach.verdict import verdict_on
from wordsieve.engine import Budget
from wordsieve.errors import ConflictError
from wordsieve.formats.share import ShareText, find_matching_share
from wordsieve.game import limits
from wordsieve.game.boards import is_over, require_a_candidate
from wordsieve.game.clue import Clue
from wordsieve.game.colours import GREEN, as_squares, is_win
from wordsieve.game.days import FIRST_DAY, puzzle_number
from wordsieve.game.game import Game, Position
from wordsieve.game.notes import kind_of
from wordsieve.game.rules import COLOURS
from wordsieve.options.resolve import ResolvedOptions
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, can_be_found, play_game_with
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.variants.loading import day_of_game


@dataclass(frozen=True, kw_only=True)
class Review(GameResult):
    """A review rates each turn of a played game, and sums up the player's skill and luck."""

    turns: list[Turn]
    answer: str | None
    won: bool
    finished: bool
    mode: str
    allowed: int
    """The game allows this many guesses."""
    date: datetime.date | None
    loss: float
    """This is the sum over all turns of the expected guesses given away against the best guess."""
    skill: int
    luck: int | None
    proved: bool
    covered: float
    """Every turn's figures are for answers that have at least this share of the probability."""
    solver: Played | None
    """This is the solver's own game against the same answer, if the answer is known."""
    human_mean: float | None = None
    """This is the mean score of simulated people against the same answer."""
    notes: list[str]
    summary: list[str] = field(default_factory=list)
    """The first of these sentences says whether the player, the luck or the word decided the game.

    Any other says how people would do on the same answer.
    """
    details: list[str] = field(default_factory=list)
    """These sentences say what the guesses were compared with, and whether that is proved."""
    grid: str = ""
    """This is the text to share: rows of coloured squares, with no letters."""

    def share(self) -> str:
        """Return a spoiler-free grid of squares, with the number of words left after each turn."""
        return self.grid


_AnyReview = TypeVar("_AnyReview", bound=Review | BoardsReview)


def review_game(
    start: Position,
    clues: list[Clue],
    answer: str | None,
    options: SolverOptions,
    day: datetime.date | None,
    notes: list[str],
) -> Review:
    """Rate each clue of a game that was played from `start`, and return the whole review."""
    end = replace(start, clues=tuple(clues))
    budget = options.budget()
    evaluations = []
    turns = []
    require_a_candidate(end)
    for row, clue in enumerate(clues):
        budget.report("reviewing", row, len(clues))
        position = replace(start, clues=end.clues[:row]).assuming_not_won()
        solver = solver_for((position,), options)
        rated = word_to_rate(position, clue, answer)
        evaluations.append(solver.compare_with_best(rated, budget))
        rating = make_rating(evaluations[-1], is_past=True)
        turns.append(make_turn(position, clue, rating, solver.luck(Clue(rated, clue.colours))))
    turns = _with_lies_marked(turns, end, answer)
    chosen = [turn for turn in turns if not turn.given] or turns
    solver_game = play_solvers_game(end, answer, options, budget) if answer else None
    lucks = [turn.luck for turn in turns if turn.luck is not None]
    luck = round(sum(lucks) / len(lucks)) if lucks else None
    people = None
    if answer and solver_game and human_model_applies_to(start.game.variant):
        people = difficulty_of(start, answer)
    is_hard = bool(people and is_hard_word(people.mean, start.game.mode, start.game.turns))
    summary = [verdict_on(turns, end, luck, is_hard)]
    if people and answer:
        summary.append(_compare_with_people(people, end, start.game.spelling.capitals(answer)))
    review = Review(
        **game_fields_of(start.game),
        turns=turns,
        answer=answer,
        won=end.solved,
        finished=is_over((end,)),
        mode=start.game.mode,
        allowed=start.game.turns,
        date=day,
        loss=sum(turn.loss for turn in chosen),
        skill=round(sum(turn.skill for turn in chosen) / len(chosen)),
        luck=luck,
        proved=all(turn.proved for turn in turns),
        covered=min(turn.covered for turn in turns),
        solver=solver_game,
        human_mean=people.mean if people else None,
        notes=notes + [note for note in end.notes() if kind_of(note) not in ("broken rule", "lie")],
        summary=summary,
        details=describe_baseline(evaluations),
    )
    return replace(review, grid=_share_text(review, start.game))


def _with_lies_marked(turns: list[Turn], end: Position, answer: str | None) -> list[Turn]:
    """Return the turns with each certain lie marked. All are certain if the answer is known."""
    if answer and not end.solved:
        end = replace(end, clues=(*end.clues, Clue(answer, GREEN * len(answer))))
    turns = list(turns)
    for row, place in end.certain_lies():
        truth = end.describe_lie(row, place)
        remarks = [*turns[row].remarks, truth[0].upper() + truth[1:]]
        turns[row] = replace(turns[row], lie=place + 1, remarks=remarks)
    return turns


def play_solvers_game(
    played: Position, answer: str, options: SolverOptions, budget: Budget
) -> Played | None:
    """Return the solver's own game against an answer, or None if the word list lacks the answer.

    `played` has the player's rows. The solver starts from any row that the game gave the player.
    """
    start = replace(played, clues=played.clues[:1] if played.game.variant.gives_first_row else ())
    if not can_be_found(start, answer):
        return None
    return play_game_with(
        lambda boards: solver_for(boards, options).rating_baseline(budget).best.guess,
        start,
        [answer],
    )


def _compare_with_people(people: Difficulty, end: Position, answer: str) -> str:
    """Return a sentence on how people would do against the answer, and where that comes from."""
    source = SIMULATION if resembles_nyt_game(end.game) else f"{SIMULATION}, in another game"
    takes = f"Most players would take about {people.mean:.1f} guesses for {answer}"
    if not end.solved:
        takes += f", and {people.describe_losers()} would lose"
    return f"{takes}, going by {source}."


def _share_text(review: Review, game: Game) -> str:
    """Return a review's share text: a heading, a row of squares for each turn, and the scores."""
    number = ""
    if review.date and review.date >= FIRST_DAY and game.variant.is_daily and game.rule == COLOURS:
        number = f" {puzzle_number(review.date):,}"  # only the NYT's puzzles have these numbers
    if review.won:
        score = str(len(review.turns))
    elif review.finished:
        score = "X"
    else:
        score = "?"
    allowed = "∞" if review.allowed == limits.TURNS[-1] else review.allowed
    star = "" if review.mode == "normal" else "*"
    lines = [f"{game.variant.title}{number} {score}/{allowed}{star}", ""]
    for turn in review.turns:
        squares = as_squares(turn.colours, game.spelling.terms)
        lines.append(squares if is_win(turn.colours) else f"{squares} {turn.remaining:,}")
    return "\n".join([*lines, "", describe_skill_and_luck(review).capitalize()])


def marked_as_practice(review: _AnyReview) -> _AnyReview:
    """Return a review whose share text says that the game was practice, and no day's puzzle."""
    heading, _, rows = review.grid.partition("\n")
    title, _, score = heading.rpartition(" ")
    if review.date:
        title = title.removesuffix(f" {puzzle_number(review.date):,}")
    return replace(review, grid=f"{title} practice {score}\n{rows}")


def describe_skill_and_luck(review: Review) -> str:
    """Return a review's overall scores as a phrase, such as `skill 90, luck 45`."""
    if review.luck is None:
        return f"skill {review.skill}"
    return f"skill {review.skill}, luck {review.luck}"


def review_typed_game(
    resolved: ResolvedOptions,
    rows: Iterable[str],
    answer: str | None = None,
    grid: str | None = None,
    today: datetime.date | None = None,
    will_ask: bool = False,
) -> Review | BoardsReview:
    """Review a game from what the player typed, on the day that it was played.

    `today` is the date where the player is. Set `will_ask` if the caller will itself ask the player
    about an uncertain date, and then the review has no note about that.
    """
    rows = [*rows]
    words = [row.rpartition("=")[0] or row for row in rows]
    if answer and not (words and words[-1].lower() == answer.lower()):
        words.append(answer)
    share = ShareText([]) if grid is None else find_matching_share(grid, words)
    if share.is_clone and not (resolved.caller_position or "date" in resolved.values):
        resolved = resolved.with_implied_options(
            history=False
        )  # A clone's answers are not the NYT's.
    resolved = resolved.with_implied_options(
        date=share.day, hard=share.hard and resolved.mode != "strict"
    )
    start = start_of_played_game(resolved)
    if start.game.boards > 1:
        if grid is not None:
            message = (
                "Share text can be reviewed on one board only. Give the rows' colours instead."
            )
            raise ConflictError(message, "boards")
        boards, answers = read_played_boards(start, rows, answer)
        options = resolved.solver_options(boards)
        return review_boards(boards, answers, options, resolved.values.get("date"))
    typed = read_played_game(start.game, rows, answer, share)
    clues, disagreements = clues_of(start.game, typed)
    answer = typed.answer
    notes = typed.notes + disagreements
    day = resolved.values.get("date")
    if start.game.variant.has_puzzles:
        found = day_of_game(start.game, answer or "", today)
        notes += found.notes(will_ask)
        if found.is_assumed:
            notes += notes_on_undated_answer(start, answer or "")
        day = found.day
        start = start_on_day(start, day)
    options = resolved.solver_options((start,))
    return review_game(start, clues, answer, options, day, notes=[*start.game.notes, *notes])
