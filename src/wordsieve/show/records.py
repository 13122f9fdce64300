"""How the journal looks in a terminal."""

import math

from rich.text import Text

from wordsieve.journal.entry import ME
from wordsieve.journal.record import Player, Record
from wordsieve.phrases import counted, one_more_loss
from wordsieve.rules.spelling import capitals
from wordsieve.show.terminal import Lines, table
from wordsieve.tasks.rating import NOTABLE_LOSS, NOTABLE_RISK

_WIDTH, _MONTHS, _MOST_RIVALRIES = 24, 24, 8
EMPTY = "The journal is empty. Keep a game with: wordsieve journal add slate crony brick"


def record(result: Record, block: str) -> Lines:
    if not (players := result.players):
        yield EMPTY
        return
    if len(players) > 1:
        yield from _league(players)
    if len(players) == 1 or players[0].name == ME:
        yield from _player(players[0], block)


def _heading(text: str) -> Lines:
    yield from ("", Text(text, "bold"))


def _bar(share: float, block: str, style: str = "green") -> Text:
    return Text(block * math.ceil(share * _WIDTH), style, justify="left")


def _league(players: list[Player]) -> Lines:
    ranked = sorted(players, key=lambda player: player.mean)
    rows = [
        [p.name, f"{p.games:,}", f"{p.mean:.2f}", p.lost, p.streak, p.best_streak] for p in ranked
    ]
    yield table(["player", "games", "mean", "lost", "streak", "best"], rows)
    if len(players) <= _MOST_RIVALRIES and any(player.head_to_head for player in players):
        yield from _heading("Head to head on shared days: won-drawn-lost")
        for player in ranked:
            scores = (f"{r.name} {r.won}-{r.drawn}-{r.lost}" for r in player.head_to_head)
            if player.head_to_head:
                yield f" {player.name} against {', '.join(scores)}"
    yield Text("For more on one player, add --player NAME.", "dim")
    yield from [""] * (players[0].name == ME)


def _player(player: Player, block: str) -> Lines:
    streak = f", streak {player.streak} (best {player.best_streak})" * bool(player.best_streak)
    figures = (
        f"{counted(player.games, 'game')}, mean {player.mean:.2f}, {player.lost:,} lost{streak}"
    )
    yield Text(f"{player.name}: " * (player.name != ME) + figures, "bold")
    yield from (*player.summary, "")
    yield from _histogram(player, block)
    yield from _months(player, block)
    if player.loss_by_turn:
        yield from _heading("Guesses given away, a game")
        most = max(player.loss_by_turn) or 1
        for turn, loss in enumerate(player.loss_by_turn, 1):
            yield Text.assemble(f" turn {turn}  {loss:.2f}  ", _bar(loss / most, block, "yellow"))
    if player.habits:
        yield from _heading("Habits, where they cost")
        rows = [[habit.name, f"{habit.turns:,}", f"{habit.loss:.1f}"] for habit in player.habits]
        yield table(["", "times", "guesses"], rows)
    yield from _costliest(player)
    if player.head_to_head:
        yield from _heading("Head to head")
        rivals = [[r.name, r.days, r.won, r.drawn, r.lost] for r in player.head_to_head]
        yield table(["against", "days", "won", "drawn", "lost"], rivals)


def _histogram(player: Player, block: str) -> Lines:
    sides = [(player.histogram, player.lost, player.games, "green")]
    sides += [(player.solver_histogram, player.solver_lost, player.rated, "blue")] * bool(
        player.rated
    )
    scores = range(1, max(len(won) for won, *_ in sides) + 1)
    columns = [
        ([*(won.get(n, 0) for n in scores), lost], games, style)
        for won, lost, games, style in sides
    ]
    most = max(max(counts) / games for counts, games, _ in columns)
    rows: list[list[object]] = [[label] for label in (*scores, "X")]
    for counts, games, style in columns:
        for row, count in zip(rows, counts, strict=True):
            row += [f"{count:,}", _bar(count / games / most, block, style)]
    yield table(["", "games", "", "solver", ""][: len(rows[0])], rows)


def _months(player: Player, block: str) -> Lines:
    yield from _heading("By month")
    if months := player.months[-_MONTHS:]:
        most, rows = max(month.mean for month in months), []
        for month in months:
            solver = [f"{month.solver_mean:.2f}" if month.solver_mean else ""] * bool(player.rated)
            mean = f"{month.mean:.2f} +/-{month.margin:.2f}"
            rows.append([month.month, month.games, mean, _bar(month.mean / most, block), *solver])
        yield table(["", "games", "mean, and luck", "", "solver"][: len(rows[0])], rows)
    yield player.trend.summary


def _costliest(player: Player) -> Lines:
    if player.costliest:
        yield from _heading("Costliest moves, and how to replay them")
    for move in player.costliest:
        costs = [f"gave away {move.loss:.2f} guesses"] * (move.loss >= NOTABLE_LOSS)
        costs += [f"loses {one_more_loss(move.risk)}"] if move.risk >= NOTABLE_RISK else []
        when = f"{move.date}, turn" if move.date else "Turn"
        what = f"{capitals(move.guess)} {' and '.join(costs)}"
        yield f" {when} {len(move.clues) + 1}: {what}. The best found was {capitals(move.best)}."
        yield Text(f"   {move.replay}", "dim", no_wrap=True, overflow="ignore")
