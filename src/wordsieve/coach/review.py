"""Skill and luck in a played game, measured against optimal play."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from wordsieve.coach.difficulty import Difficulty, difficulty_of, is_as_fitted, is_modelled
from wordsieve.coach.rate import best_guess, rate
from wordsieve.coach.rating import NOTABLE_LOSS, NOTABLE_RISK, Rating, measure_of, on_scale
from wordsieve.engine import Budget
from wordsieve.formats.results import Result, public_fields, with_aside
from wordsieve.game.boards import is_over, require_a_word
from wordsieve.game.clue import Clue
from wordsieve.game.colours import UNKNOWN, Colours, as_squares, is_win
from wordsieve.game.days import FIRST_DAY, puzzle_number
from wordsieve.game.game import Game, Position
from wordsieve.game.notes import kind_of
from wordsieve.game.phrases import games_lost
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import Spelling
from wordsieve.solver.estimates import guesses_for, weighed_groups
from wordsieve.solver.options import Thinking
from wordsieve.solver.play import Played, can_be_found, played_by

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
class Review(Result):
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
    grid: str = ""

    def share(self) -> str:
        """A spoiler-free grid, with the words left after each turn."""
        return self.grid


def review_game(
    start: Position,
    clues: list[Clue],
    answer: str | None,
    thinking: Thinking,
    day: datetime.date | None,
    notes: list[str],
) -> Review:
    end, budget = replace(start, clues=tuple(clues)), thinking.budget()
    ratings, turns = [], []
    require_a_word(end)
    for row, clue in enumerate(clues):
        budget.report("reviewing", row, len(clues))
        position = replace(start, clues=end.clues[:row]).going_on()
        ratings.append(rate(position, clue.word, thinking, budget))
        turns.append(_turn(position, clue, ratings[-1]))
    solver = solvers_game(start, answer, thinking, budget) if answer else None
    is_lost = not (end.solved or end.turns_left or start.game.adversary)
    summary, people = [*_summary(turns, start.game.spelling, is_lost)], None
    if answer and solver and is_modelled(start.game.variant):
        people = difficulty_of(start, answer)
        summary.append(_beside_people(people, end, start.game.spelling.capitals(answer)))
    lucks = [turn.luck for turn in turns if turn.luck is not None]
    review = Review(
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
    )
    spelling, grid = start.game.spelling, _grid(review, start.game)
    return with_aside(
        replace(review, grid=grid), spelling, details=measure_of(ratings, spelling.terms)
    )


def solvers_game(start: Position, answer: str, thinking: Thinking, budget: Budget) -> Played | None:
    if not can_be_found(start, answer):
        return None
    return played_by(
        lambda boards: best_guess(boards[0], thinking, budget).best.guess, start, [answer]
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
    allowed = "∞" if game.adversary else review.allowed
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


def _turn(position: Position, clue: Clue, rating: Rating) -> Turn:
    luck = None if position.game.adversary or UNKNOWN in clue.colours else _luck(position, clue)
    fortune = "" if luck is None else f", {on_scale(luck, _LUCK_WORDS)}"
    return Turn(
        **public_fields(replace(rating, comment=rating.comment + fortune)),
        colours=clue.colours,
        before=len(position.words_left),
        remaining=len(position.after(clue).words_left),
        luck=luck,
        ignored=position.constraints().breaches(clue.word),
        broken=position.rules_broken(clue.word),
    )


def _luck(position: Position, clue: Clue) -> int:
    """The chance that the guess would have left more to do, counting ties as half."""
    groups = weighed_groups(position, clue.word)
    if clue.colours not in groups:  # the answer was not even on the list
        return 100 if is_win(clue.colours) else 0
    work = {
        colours: (0, 0) if is_win(colours) else (guesses_for(weights, position.game), len(weights))
        for colours, weights in groups.items()
    }
    worse = sum(sum(groups[colours]) for colours in work if work[colours] > work[clue.colours])
    tied = sum(sum(groups[colours]) for colours in work if work[colours] == work[clue.colours])
    return round(100 * (worse + tied / 2) / sum(map(sum, groups.values())))
