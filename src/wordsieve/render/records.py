"""The lines and tables of the journal."""

from wordsieve.game.phrases import counted, games_lost
from wordsieve.game.spelling import PLAIN, capitals
from wordsieve.journal.entry import ME
from wordsieve.journal.record import Listed, Player, Record
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, bar, heading
from wordsieve.solver.claim import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.variants.catalogue import DEFAULT
from wordsieve.variants.offensive import knowing_offensive_words

_LONGEST_BAR, _MONTHS, _MOST_RIVALRIES = 24, 24, 8
EMPTY = "The journal is empty. Keep a game with: wordsieve journal add slate crony brick"


def record(result: Record) -> Blocks:
    if not result.games:
        yield EMPTY
        return
    players = result.players
    others = [game for game in result.games if game.name != result.game]
    if not players:
        yield f"No game of {result.game} is kept."
    elif others or result.game != DEFAULT.name:
        yield from (Styled(game.label, "strong") for game in result.games if game not in others)
    if len(players) > 1:
        yield from _league(players)
    if len(players) == 1 or (players and players[0].name == ME):
        yield from _player(players[0])
    if others:
        names = ", ".join(f"{game.name} ({game.games:,})" for game in others)
        yield from ("", f"Also kept: {names}. To see one, add --game {others[0].name}")


def listing(games: list[Listed]) -> Blocks:
    if not games:
        yield EMPTY
        return
    has_others = any(game.player != ME for game in games)
    rows: list[list[Cell]] = [
        [
            str(game.date or ""),
            game.player if has_others else "",
            game.game if game.mode == "normal" else f"{game.game}, {game.mode}",
            capitals(game.answer or ""),
            str(game.score) if game.won else "X",
            " ".join(game.guesses),
        ]
        for game in games
    ]
    headings = ["date", "player", "game", "answer", "score", "guesses"]
    yield Table(headings, rows).without_empty_columns()


def _league(players: list[Player]) -> Blocks:
    ranked = sorted(players, key=lambda player: player.mean)
    rows: list[list[Cell]] = [
        [p.name, f"{p.games:,}", f"{p.mean:.2f}", p.lost, p.streak, p.best_streak] for p in ranked
    ]
    yield Table(["player", "games", "mean", "lost", "streak", "best"], rows)
    if len(players) <= _MOST_RIVALRIES and any(player.head_to_head for player in players):
        yield from heading("Head to head on shared days: won-drawn-lost")
        for player in ranked:
            scores = (f"{r.name} {r.won}-{r.drawn}-{r.lost}" for r in player.head_to_head)
            if player.head_to_head:
                yield f" {player.name} against {', '.join(scores)}"
    yield Styled("For more on one player, add --player NAME.", "faint")
    if players[0].name == ME:
        yield ""


def _player(player: Player) -> Blocks:
    line = f"{counted(player.games, 'game')}, mean {player.mean:.2f}, {player.lost:,} lost"
    if player.best_streak:
        line += f", streak {player.streak} (best {player.best_streak})"
    yield Styled(line if player.name == ME else f"{player.name}: {line}", "strong")
    yield from (*player.summary, "")
    yield _histogram(player)
    yield from _months(player)
    if player.loss_by_turn:
        yield from heading("Guesses given away, a game")
        most = max(player.loss_by_turn) or 1
        for turn, loss in enumerate(player.loss_by_turn, 1):
            yield f" turn {turn}  {loss:.2f}  ", bar(loss / most, _LONGEST_BAR, "yellow")
    if player.habits:
        yield from heading("Habits, where they cost")
        rows = [[habit.name, f"{habit.turns:,}", f"{habit.loss:.1f}"] for habit in player.habits]
        yield Table(["", "times", "guesses"], rows)
    yield from _costliest(player)
    if player.head_to_head:
        yield from heading("Head to head")
        rivals: list[list[Cell]] = [
            [r.name, r.days, r.won, r.drawn, r.lost] for r in player.head_to_head
        ]
        yield Table(["against", "days", "won", "drawn", "lost"], rivals)


def _histogram(player: Player) -> Table:
    """The player's scores, beside the solver's on the games that are rated."""
    scores = range(1, max(len(player.histogram), len(player.solver_histogram)) + 1)
    own = [*(player.histogram.get(score, 0) for score in scores), player.lost]
    solver = [*(player.solver_histogram.get(score, 0) for score in scores), player.solver_lost]
    most = max(max(own) / player.games, max(solver) / (player.rated or 1))
    rows: list[list[Cell]] = []
    for label, ours, theirs in zip([*scores, "X"], own, solver, strict=True):
        rows.append([str(label), f"{ours:,}", bar(ours / player.games / most, _LONGEST_BAR)])
        if player.rated:
            rows[-1] += [f"{theirs:,}", bar(theirs / player.rated / most, _LONGEST_BAR, "blue")]
    return Table(["", "games", "", "solver", ""] if player.rated else ["", "games", ""], rows)


def _months(player: Player) -> Blocks:
    yield from heading("By month")
    if months := player.months[-_MONTHS:]:
        most = max(month.mean for month in months)
        rows: list[list[Cell]] = [
            [
                month.month,
                month.games,
                f"{month.mean:.2f} +/-{month.margin:.2f}",
                bar(month.mean / most, _LONGEST_BAR),
                f"{month.solver_mean:.2f}" if month.solver_mean else "",
            ]
            for month in months
        ]
        yield Table(["", "games", "mean, and luck", "", "solver"], rows).without_empty_columns()
    yield player.trend.summary


def _costliest(player: Player) -> Blocks:
    shown = knowing_offensive_words(PLAIN).capitals  # a stored rating may name any word as best
    if player.costliest:
        yield from heading("Costliest moves, and how to replay them")
    for move in player.costliest:
        costs = []
        if move.loss >= NOTABLE_LOSS:
            costs.append(f"gave away {move.loss:.2f} guesses")
        if move.risk >= NOTABLE_RISK:
            costs.append(f"loses {games_lost(move.risk, more=True)}")
        when = f"{move.date}, turn" if move.date else "Turn"
        what = f"{capitals(move.guess)} {' and '.join(costs)}"
        yield f" {when} {len(move.clues) + 1}: {what}. The best found was {shown(move.best)}."
        yield Styled(f"   {move.replay}", "command")
