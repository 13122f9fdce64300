"""Skill and luck in a played game, measured against optimal play."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from wordsieve.coach.difficulty import Difficulty, difficulty_of, is_as_fitted, is_modelled
from wordsieve.coach.played import clues_of, notes_if_spent, on_day, read_played
from wordsieve.coach.rating import Rating, in_words, measure_of, on_scale
from wordsieve.engine import Budget
from wordsieve.formats.share import Share, share_of
from wordsieve.game import limits
from wordsieve.game.boards import is_over, require_a_word
from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours, as_squares, is_win
from wordsieve.game.days import FIRST_DAY, puzzle_number
from wordsieve.game.game import Game, Position
from wordsieve.game.notes import kind_of
from wordsieve.game.phrases import games_lost
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import Spelling
from wordsieve.options.resolve import ResolvedOptions, one_board
from wordsieve.solver.claim import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, can_be_found, played_by
from wordsieve.solver.results import GameResult, about
from wordsieve.variants.loading import day_of_game

_IN_HAND = 0.99
"""A win is in hand while some guess gives it this chance."""
_LUCK_WORDS = (
    (85, "very lucky"),
    (61, "lucky"),
    (40, "ordinary luck"),
    (16, "unlucky"),
    (0, "very unlucky"),
)


@dataclass(frozen=True, kw_only=True)
class Turn(Rating):
    """The guess's rating, and what came of it. `comment` speaks of the luck too."""

    colours: Colours
    before: int
    remaining: int
    luck: int | None
    """None against the adversary, or for a row with an unknown tile."""
    ignored: list[str]
    """Known facts that the guess goes against. That may be wise, outside hard mode."""
    broken: list[str]
    """Those of them that the game's mode demands."""


@dataclass(frozen=True, kw_only=True)
class Review(GameResult):
    turns: list[Turn]
    answer: str | None
    won: bool
    finished: bool
    mode: str
    allowed: int
    """The turns that the game allows."""
    date: datetime.date | None
    loss: float
    skill: int
    luck: int | None
    proved: bool
    covered: float
    """The least of any turn."""
    solver: Played | None
    """The solver's own game against the same answer, where that is known."""
    human_mean: float | None = None
    """People's, by the model, against the same answer."""
    notes: list[str]
    summary: list[str] = field(default_factory=list)
    """On which turn a lost game was lost, which cost most, where the win was risked, and how
    people would do."""
    details: list[str] = field(default_factory=list)
    """What the guesses were measured against."""
    grid: str = ""

    def share(self) -> str:
        """A spoiler-free grid, with the words left after each turn."""
        return self.grid


def review_game(
    start: Position,
    clues: list[Clue],
    answer: str | None,
    thinking: SolverOptions,
    day: datetime.date | None,
    notes: list[str],
) -> Review:
    end, budget = replace(start, clues=tuple(clues)), thinking.budget()
    worths, turns = [], []
    require_a_word(end)
    for row, clue in enumerate(clues):
        budget.report("reviewing", row, len(clues))
        position = replace(start, clues=end.clues[:row]).going_on()
        rater = solver_for((position,), thinking)
        worths.append(rater.worth(clue.word, budget))
        turns.append(_turn(position, clue, in_words(worths[-1]), rater.luck(clue)))
    solver = solvers_game(start, answer, thinking, budget) if answer else None
    is_lost = not (end.solved or end.turns_left)
    summary, people = [*_summary(turns, start.game.spelling, is_lost)], None
    if answer and solver and is_modelled(start.game.variant):
        people = difficulty_of(start, answer)
        summary.append(_beside_people(people, end, start.game.spelling.capitals(answer)))
    lucks = [turn.luck for turn in turns if turn.luck is not None]
    review = Review(
        **about(start.game),
        turns=turns,
        answer=answer,
        won=end.solved,
        finished=is_over((end,)),
        mode=start.game.mode,
        allowed=start.game.turns,
        date=day,
        loss=sum(turn.loss for turn in turns),
        skill=round(sum(turn.skill for turn in turns) / len(turns)),
        luck=round(sum(lucks) / len(lucks)) if lucks else None,
        proved=all(turn.proved for turn in turns),
        covered=min(turn.covered for turn in turns),
        solver=solver,
        human_mean=people.mean if people else None,
        notes=notes + [note for note in end.notes() if kind_of(note) != "broken rule"],
        summary=summary,
        details=measure_of(worths),
    )
    return replace(review, grid=_grid(review, start.game))


def solvers_game(
    start: Position, answer: str, thinking: SolverOptions, budget: Budget
) -> Played | None:
    if not can_be_found(start, answer):
        return None
    return played_by(
        lambda boards: solver_for(boards, thinking).measure(budget).best.guess, start, [answer]
    )


def _summary(turns: list[Turn], spelling: Spelling, is_lost: bool) -> Iterator[str]:
    def named(turn: Turn) -> str:
        return f"turn {turns.index(turn) + 1}, {spelling.capitals(turn.guess)}"

    in_hand = [turn for turn in turns if is_lost and _could_win(turn) >= _IN_HAND]
    if in_hand:
        fatal = in_hand[-1]
        turns = turns[: turns.index(fatal) + 1]  # later ones only played out a game already lost
        is_unlucky = fatal.proved and fatal.risk < NOTABLE_RISK
        cause = "no guess was much safer" if is_unlucky else "until then, a win was in hand"
        yield f"The game was lost on {named(fatal)}: {cause}."
    elif is_lost:
        yield "No turn lost the game: a win was never in hand."
    dearest, riskiest = max(turns, key=lambda t: t.loss), max(turns, key=lambda t: t.risk)
    if dearest.loss >= NOTABLE_LOSS:
        saved = f"{'' if dearest.proved else 'about '}{dearest.loss:.2f} guesses"
        best = spelling.capitals(dearest.best)
        yield f"The costliest was {named(dearest)}: {best} would have saved {saved} on average."
    else:
        gave = "gave" if all(turn.proved for turn in turns) else "was found to give"
        which = "turn up to then" if in_hand else "turn"
        yield f"No {which} {gave} away as much as a hundredth of a guess."
    if riskiest.risk:
        best, odds = spelling.capitals(riskiest.best), games_lost(riskiest.risk, more=True)
        yield f"The win was most at risk on {named(riskiest)}. It loses {odds} than {best}."


def _beside_people(people: Difficulty, end: Position, answer: str) -> str:
    mean, score = round(people.mean, 1), len(end.clues)
    lead = f"People would take about {mean} guesses for {answer}"
    if not is_as_fitted(end.game):
        lead += " (by a model of the NYT's game)"
    if not end.solved:
        return f"{lead}, and {people.losers} would lose."
    if score == mean:
        return f"{lead}, so your {score} is level with them."
    if score < mean:
        return f"{lead}, so your {score} beats them."
    return f"{lead}, so they beat your {score}."


def _could_win(turn: Turn) -> float:
    """The best guess's chance over the words searched. With no plan, it is early in the game."""
    if turn.win_probability is None:
        return 1
    return (turn.win_probability + turn.risk) / turn.covered


def _grid(review: Review, game: Game) -> str:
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
    return "\n".join([*lines, "", scores(review).capitalize()])


def scores(review: Review) -> str:
    if review.luck is None:
        return f"skill {review.skill}"
    return f"skill {review.skill}, luck {review.luck}"


def _turn(position: Position, clue: Clue, rating: Rating, luck: int | None) -> Turn:
    fortune = "" if luck is None else f", {on_scale(luck, _LUCK_WORDS)}"
    return Turn(
        **vars(replace(rating, comment=rating.comment + fortune)),
        colours=clue.colours,
        before=len(position.words_left),
        remaining=len(position.after(clue).words_left),
        luck=luck,
        ignored=position.constraints().breaches(clue.word),
        broken=position.rules_broken(clue.word),
    )


def review_typed(
    given: ResolvedOptions,
    rows: Iterable[str],
    answer: str | None = None,
    grid: str | None = None,
    today: datetime.date | None = None,
    will_ask: bool = False,
) -> Review:
    """Review a game from what the player typed, on the day that it was played.

    `today` is the player's own day. A caller who `will_ask` about a day in doubt gets no note.
    """
    rows = [*rows]
    words = [row.rpartition("=")[0] or row for row in rows]
    if answer and not (words and words[-1].lower() == answer.lower()):
        words.append(answer)
    share = Share([]) if grid is None else share_of(grid, words)
    if share.is_clone and not (given.own or "date" in given.values):
        given = given.assuming(history=False)  # its answers owe nothing to the NYT's
    given = given.assuming(date=share.day, hard=share.hard and given.mode != "strict")
    start = one_board(given.start())
    typed = read_played(start.game, rows, answer, share)
    clues, disagreements = clues_of(start.game, typed)
    answer, notes = typed.answer, typed.notes + disagreements
    day = given.values.get("date")
    if start.game.variant.has_puzzles:
        found = day_of_game(start.game, answer or "", today)
        notes += found.notes(will_ask)
        if found.is_assumed:
            notes += notes_if_spent(start, answer or "")
        start, day = on_day(start, found.day), found.day
    return review_game(
        start, clues, answer, given.solver_options((start,)), day, [*start.game.notes, *notes]
    )
