"""This module computes each player's statistics from the games in the journal."""

import datetime
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, TypeAlias

from wordsieve.errors import InputError, check_type, quoted
from wordsieve.formats.journal_file import ME
from wordsieve.formats.results import Result
from wordsieve.game.days import History
from wordsieve.game.phrases import counted
from wordsieve.journal.entry import PRACTICE, Entry, clean_player_name, name_key
from wordsieve.journal.grouping import GameSummary
from wordsieve.journal.mistakes import CostlyMove, Habit, costliest_moves, find_habits
from wordsieve.journal.people import compare_with_people, explain_bad_scores, human_mean
from wordsieve.journal.trend import MonthSummary, Trend, find_trend, solver_mean, summarise_months
from wordsieve.solver.bench import histogram
from wordsieve.solver.claim import NOTABLE_LOSS

_MAX_RIVALS = 20
"""Head-to-head results are given against at most this many players."""
RECENT_GAMES = 10
"""A player's statistics list this many of their most recent games, unless asked for more."""
PuzzlesByDay: TypeAlias = Mapping[datetime.date, Entry]
"""A PuzzlesByDay maps each date to one player's game of that day's puzzle."""


@dataclass(frozen=True)
class HeadToHead:
    """A HeadToHead counts a player's results against the rival `name`, on days that both played.

    The player with fewer guesses wins the day.
    """

    name: str
    days: int
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class RecentGame:
    """A RecentGame is one of the latest games that a player's statistics list."""

    date: datetime.date | None
    answer: str
    guesses: tuple[str, ...]
    label: str
    """This describes the game in one line, such as `2026-01-31 BRICK 3/6`."""
    options: dict[str, Any] | None
    """These keyword options set up the game again. They are None if it cannot be reviewed."""
    rows: tuple[str, ...] = ()
    """These are the game's rows, in the form that `review` takes."""


@dataclass(frozen=True)
class ListedGame:
    """This class holds one saved game as the `journal list` command shows it."""

    player: str
    date: datetime.date | None
    game: str
    mode: str
    answer: str | None
    guesses: tuple[str, ...]
    score: int
    won: bool


@dataclass(frozen=True, kw_only=True)
class PlayerStatistics:
    """This class holds one player's statistics for one kind of game.

    A lost game counts as one more guess than the turns allowed.
    """

    name: str
    games: int
    mean: float
    lost: int
    histogram: dict[int, int]
    """This maps each number of guesses to the number of games won with that many."""
    rated: int
    """This counts the player's games that have ratings, and the solver's score for comparison."""
    solver_mean: float | None
    """This is the solver's mean score on the answers of the player's rated games."""
    human_mean: float | None
    """This is people's mean score on the same answers, as the model of people estimates it."""
    solver_lost: int
    solver_histogram: dict[int, int]
    loss_by_turn: list[float]
    """This has the expected guesses lost on each turn, averaged over the player's rated games."""
    months: list[MonthSummary]
    trend: Trend
    streak: int
    """This counts the daily puzzles won in a row, up to the last one that was played."""
    best_streak: int
    head_to_head: list[HeadToHead]
    habits: list[Habit]
    costliest: list[CostlyMove]
    latest: list[RecentGame]
    summary: list[str]


@dataclass(frozen=True)
class JournalStatistics(Result):
    """This result holds the journal's statistics for one kind of game, for each player."""

    players: list[PlayerStatistics]
    """The journal's owner comes first, and then the other players by how much they have played."""
    unrated: int
    """This counts the games that are still to be rated."""
    notes: list[str]
    game: str | None
    """This names the game that the statistics are for. It is None if the journal is empty."""
    games: list[GameSummary]
    """This lists every kind of game in the journal, the most played first."""


def unify_player_names(entries: Sequence[Entry]) -> list[Entry]:
    """Return the games with each player's name as it was first written."""
    names = {ME: ME, PRACTICE: PRACTICE}
    return [
        replace(entry, player=names.setdefault(entry.player_key, entry.player)) for entry in entries
    ]


def games_of_player(
    entries: Sequence[Entry], name: str | None, where: str = "the journal"
) -> list[Entry]:
    """Return one player's games, or all the games if no name is given. Letter case is ignored.

    Raise InputError, calling the source `where`, if the player has no games.
    """
    if not name:
        return list(entries)
    check_type("player", name, str, "a name")
    key = name_key(clean_player_name(name))
    own = [entry for entry in entries if entry.player_key == key]
    if not own:
        names = Counter(entry.player for entry in unify_player_names(entries))
        known = ", ".join(each for each, _ in names.most_common(10)) or "no one yet"
        raise InputError(f"{quoted(name)} is not in {where}, which has {known}.", option="player")
    return own


def player_statistics(
    entries: Sequence[Entry], only: str | None, history: History, listed: int
) -> list[PlayerStatistics]:
    """Return the statistics of every player, or of the player named `only`.

    Each player's name must be spelt the same way in all the entries. `history` has the past
    answers, and `listed` is how many of each player's latest games to list.
    """
    games = defaultdict(list)
    for entry in entries:
        games[entry.player].append(entry)
    names = sorted(games, key=lambda name: (name != ME, -len(games[name]), name))
    # Of two games on one day, the first counts.
    puzzles = {
        name: {e.puzzle_date: e for e in games[name][::-1] if e.puzzle_date} for name in names
    }
    rivals = {name: puzzles[name] for name in names[:_MAX_RIVALS]}
    shown = [name for name in names if only in (None, name)]
    return [
        _statistics_of_player(games[name], puzzles[name], rivals, history, listed) for name in shown
    ]


def _statistics_of_player(
    games: list[Entry],
    puzzles: PuzzlesByDay,
    rivals: Mapping[str, PuzzlesByDay],
    history: History,
    listed: int,
) -> PlayerStatistics:
    """Return one player's statistics, from their games and each rival's daily puzzles."""
    name = games[0].player
    rated = [entry for entry in games if entry.solver]
    turns = zip_longest(
        *([rating.loss for rating in entry.marks or ()] for entry in rated), fillvalue=0
    )
    loss_by_turn = [round(sum(losses) / len(rated), 4) for losses in turns]
    streaks = [0, *_streak_lengths(puzzles)]
    solver_results = [(entry.solver or 0, entry.turns) for entry in rated]
    latest = sorted(games, key=lambda entry: entry.date or datetime.date.min)[::-1]
    head_to_head = (
        _head_to_head(other, puzzles, rivals[other]) for other in rivals if other != name
    )
    return PlayerStatistics(
        name=name,
        games=len(games),
        mean=statistics.fmean(entry.score for entry in games),
        lost=sum(not entry.won for entry in games),
        histogram=histogram(entry.score for entry in games if entry.won),
        rated=len(rated),
        solver_mean=solver_mean(rated),
        human_mean=human_mean(rated),
        solver_lost=sum(score > turns for score, turns in solver_results),
        solver_histogram=histogram(score for score, turns in solver_results if score <= turns),
        loss_by_turn=loss_by_turn,
        months=summarise_months(games),
        trend=find_trend(games),
        streak=streaks[-1],
        best_streak=max(streaks),
        head_to_head=[rivalry for rivalry in head_to_head if rivalry.days],
        habits=find_habits(rated, history),
        costliest=costliest_moves(rated),
        latest=[*map(_as_recent_game, latest[:listed])],
        summary=[
            *_summary_sentences(rated, len(games), loss_by_turn),
            *explain_bad_scores(latest[:RECENT_GAMES]),
        ],
    )


def as_listed_game(entry: Entry) -> ListedGame:
    """Return a saved game in the form that the `journal list` command shows."""
    return ListedGame(
        player=entry.player,
        date=entry.date,
        game=entry.game,
        mode=entry.mode,
        answer=entry.answer or None,
        guesses=entry.guesses,
        score=entry.score,
        won=entry.won,
    )


def _as_recent_game(entry: Entry) -> RecentGame:
    """Return a saved game in the form used for a player's list of latest games."""
    options = (
        entry.options() if entry.has_clues and entry.variant.required_option != "words" else None
    )
    return RecentGame(
        date=entry.date,
        answer=entry.answer,
        guesses=entry.guesses,
        label=str(entry),
        options=options,
        rows=entry.rows(),
    )


def _streak_lengths(puzzles: PuzzlesByDay) -> Iterator[int]:
    """Yield the length of a player's winning streak after each daily puzzle, in date order."""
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


def _head_to_head(name: str, mine: PuzzlesByDay, theirs: PuzzlesByDay) -> HeadToHead:
    """Return a player's wins, draws and losses against the rival `name`, on days both played."""
    gaps = [theirs[day].score - mine[day].score for day in mine.keys() & theirs.keys()]
    won = sum(gap > 0 for gap in gaps)
    lost = sum(gap < 0 for gap in gaps)
    return HeadToHead(name=name, days=len(gaps), won=won, drawn=gaps.count(0), lost=lost)


def _summary_sentences(
    rated: list[Entry], game_count: int, loss_by_turn: list[float]
) -> Iterator[str]:
    """Yield sentences that compare a player with the solver and people, and name the worst turn."""
    if not rated:
        return
    name = rated[0].player
    who = "You average" if name in (ME, PRACTICE) else f"{name} averages"
    which = "" if len(rated) == game_count else f" in the {counted(len(rated), 'rated game')}"
    player_mean = statistics.fmean(entry.score for entry in rated)
    yield (
        f"{who} {player_mean:.1f}{which}. "
        f"The solver would average {solver_mean(rated):.1f} on the same words."
    )
    yield from compare_with_people(rated)
    worst_loss = max(loss_by_turn, default=0)
    if worst_loss >= NOTABLE_LOSS:
        yield (
            f"Better choices would save {sum(loss_by_turn):.2f} guesses a game, "
            f"most of all on turn {loss_by_turn.index(worst_loss) + 1}."
        )
