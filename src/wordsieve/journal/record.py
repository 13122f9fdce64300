"""What the journal shows of each player."""

import datetime
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, TypeAlias

from wordsieve.errors import InputError, check_type, quoted
from wordsieve.formats.results import Result
from wordsieve.game.phrases import counted
from wordsieve.journal.entry import ME, PRACTICE, Entry, name_key, player_name
from wordsieve.journal.grouping import KeptGame
from wordsieve.journal.lessons import Habit, Move, costliest, habits
from wordsieve.journal.people import beside_people, human_mean, setbacks
from wordsieve.journal.trend import Month, Trend, months, solver_mean, trend
from wordsieve.solver.bench import histogram
from wordsieve.solver.claim import NOTABLE_LOSS

_RIVALS, _LATEST = 20, 10
Puzzles: TypeAlias = Mapping[datetime.date, Entry]


@dataclass(frozen=True)
class Rivalry:
    """On the days that both played. Fewer guesses win."""

    name: str
    days: int
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class Recent:
    date: datetime.date | None
    answer: str
    guesses: tuple[str, ...]
    label: str
    options: dict[str, Any] | None
    """Those of its game, if they are enough to review it."""
    rows: tuple[str, ...] = ()
    """As `review` takes them."""


@dataclass(frozen=True)
class Listed:
    """A game, as `journal list` gives it."""

    player: str
    date: datetime.date | None
    game: str
    mode: str
    answer: str | None
    guesses: tuple[str, ...]
    score: int
    won: bool


@dataclass(frozen=True, kw_only=True)
class Player:
    """A lost game counts as one more than the turns allowed."""

    name: str
    games: int
    mean: float
    lost: int
    histogram: dict[int, int]
    rated: int
    """How many of the games have their words, and so ratings and the solver's own game."""
    solver_mean: float | None
    human_mean: float | None
    """People's on the same words, by the model."""
    solver_lost: int
    solver_histogram: dict[int, int]
    loss_by_turn: list[float]
    """The guesses given away on the first turn, the second and so on, for each rated game."""
    months: list[Month]
    trend: Trend
    streak: int
    """The run of daily puzzles won, up to the last one played."""
    best_streak: int
    head_to_head: list[Rivalry]
    habits: list[Habit]
    costliest: list[Move]
    latest: list[Recent]
    summary: list[str]


@dataclass(frozen=True)
class Record(Result):
    """Every figure is for one game."""

    players: list[Player]
    """The journal's owner, and then those who have played most."""
    unrated: int
    """How many games are still to be rated."""
    notes: list[str]
    game: str | None
    """The name of the game that the figures are for. None if the journal is empty."""
    games: list[KeptGame]
    """Every game that is kept, the most played first."""


def with_one_spelling(entries: Sequence[Entry]) -> list[Entry]:
    """Return the games with each player's name as it was first written."""
    names = {ME: ME, PRACTICE: PRACTICE}
    return [
        replace(entry, player=names.setdefault(entry.player_key, entry.player)) for entry in entries
    ]


def games_by(entries: Sequence[Entry], name: str | None, where: str = "the journal") -> list[Entry]:
    """Return the games of one player, named in any letter case. With no name, return them all."""
    if not name:
        return list(entries)
    check_type("player", name, str, "a name")
    key = name_key(player_name(name))
    if not (own := [entry for entry in entries if entry.player_key == key]):
        names = Counter(entry.player for entry in with_one_spelling(entries))
        known = ", ".join(each for each, _ in names.most_common(10)) or "no one yet"
        raise InputError(f"{quoted(name)} is not in {where}, which has {known}.", option="player")
    return own


def players(entries: Sequence[Entry], only: str | None) -> list[Player]:
    """Return each player's figures, or only one's. Every name must have one spelling."""
    games = defaultdict(list)
    for entry in entries:
        games[entry.player].append(entry)
    names = sorted(games, key=lambda name: (name != ME, -len(games[name]), name))
    # Of two games on one day, the first counts.
    puzzles = {name: {e.puzzle: e for e in games[name][::-1] if e.puzzle} for name in names}
    rivals = {name: puzzles[name] for name in names[:_RIVALS]}
    shown = [name for name in names if only in (None, name)]
    return [_player(games[name], puzzles[name], rivals) for name in shown]


def _player(games: list[Entry], puzzles: Puzzles, rivals: Mapping[str, Puzzles]) -> Player:
    name, rated = games[0].player, [entry for entry in games if entry.marks and entry.solver]
    turns = zip_longest(*([mark.loss for mark in e.marks or ()] for e in rated), fillvalue=0)
    loss_by_turn = [round(sum(losses) / len(rated), 4) for losses in turns]
    streaks, solver = [0, *_streaks(puzzles)], [(e.solver or 0, e.turns) for e in rated]
    latest = sorted(games, key=lambda entry: entry.date or datetime.date.min)[::-1][:_LATEST]
    meetings = (_rivalry(other, puzzles, rivals[other]) for other in rivals if other != name)
    return Player(
        name=name,
        games=len(games),
        mean=statistics.fmean(entry.score for entry in games),
        lost=sum(not entry.won for entry in games),
        histogram=histogram(entry.score for entry in games if entry.won),
        rated=len(rated),
        solver_mean=solver_mean(rated),
        human_mean=human_mean(rated),
        solver_lost=sum(score > turns for score, turns in solver),
        solver_histogram=histogram(score for score, turns in solver if score <= turns),
        loss_by_turn=loss_by_turn,
        months=months(games),
        trend=trend(games),
        streak=streaks[-1],
        best_streak=max(streaks),
        head_to_head=[rivalry for rivalry in meetings if rivalry.days],
        habits=habits(rated),
        costliest=costliest(rated),
        latest=[*map(_recent, latest)],
        summary=[*_summary(rated, len(games), loss_by_turn), *setbacks(latest)],
    )


def listed(entry: Entry) -> Listed:
    about = entry.player, entry.date, entry.game, entry.mode
    return Listed(*about, entry.answer or None, entry.guesses, entry.score, entry.won)


def _recent(entry: Entry) -> Recent:
    options = entry.options() if entry.has_clues and entry.variant.needs != "words" else None
    return Recent(entry.date, entry.answer, entry.guesses, str(entry), options, entry.rows())


def _streaks(puzzles: Puzzles) -> Iterator[int]:
    run = 0
    for day in sorted(puzzles):
        follows = day.toordinal() > 1 and day - datetime.timedelta(1) in puzzles
        if not puzzles[day].won:
            run = 0
        elif follows:
            run += 1
        else:
            run = 1
        yield run


def _rivalry(name: str, mine: Puzzles, theirs: Puzzles) -> Rivalry:
    gaps = [theirs[day].score - mine[day].score for day in mine.keys() & theirs.keys()]
    won, lost = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    return Rivalry(name, len(gaps), won, gaps.count(0), lost)


def _summary(rated: list[Entry], games: int, loss_by_turn: list[float]) -> Iterator[str]:
    if not rated:
        return
    which = "the same words" if len(rated) == games else f"the {counted(len(rated), 'rated game')}"
    name = rated[0].player
    who = "you average" if name in (ME, PRACTICE) else f"{name} averages"
    own = statistics.fmean(entry.score for entry in rated)
    yield f"On {which}, {who} {own:.2f} and the solver {solver_mean(rated):.2f}."
    yield from beside_people(rated)
    if (most := max(loss_by_turn)) >= NOTABLE_LOSS:
        yield (
            f"Choices give away {sum(loss_by_turn):.2f} guesses a game, and turn "
            f"{loss_by_turn.index(most) + 1} gives away most: {most:.2f}."
        )
