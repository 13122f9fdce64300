"""This module renders the journal: the list of saved games, and the players' statistics."""

from wordsieve.formats.journal_file import ME
from wordsieve.game.phrases import counted, wording
from wordsieve.game.spelling import capitals
from wordsieve.journal.record import JournalStatistics, ListedGame, PlayerStatistics
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, render_heading, scaled_bar
from wordsieve.variants.catalogue import DEFAULT

_MAX_BAR_WIDTH = 24
"""The longest bar of a chart has this width, in characters."""
_MONTHS_SHOWN = 24
"""The table of a player's monthly scores shows at most this number of recent months."""
_MAX_HEAD_TO_HEAD_PLAYERS = 8
"""A league with more players than this is shown without its head-to-head results."""
_EMPTY_JOURNAL_MESSAGE = (
    "The journal is empty. Keep a game with: wordsieve journal add slate crony brick"
)


def render_record(result: JournalStatistics) -> Blocks:
    """Yield the journal's statistics: a league of the players, one player's details, or both."""
    if not result.games:
        yield _EMPTY_JOURNAL_MESSAGE
        return
    players = result.players
    others = [game for game in result.games if game.name != result.game]
    if not players:
        yield f"No game of {result.game} is kept."
    elif others or result.game != DEFAULT.name:
        yield from (Styled(game.label, "strong") for game in result.games if game not in others)
    if len(players) > 1:
        yield from _render_league(players)
    if len(players) == 1 or (players and players[0].name == ME):
        yield from _render_player(players[0])
    if others:
        names = ", ".join(f"{game.name} ({game.games:,})" for game in others)
        yield from ("", f"Also kept: {names}. To see one, add --game {others[0].name}")


def render_game_list(games: list[ListedGame]) -> Blocks:
    """Yield a table with a row for each saved game, or a message if there are no games."""
    if not games:
        yield _EMPTY_JOURNAL_MESSAGE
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


def _render_league(players: list[PlayerStatistics]) -> Blocks:
    """Yield a table that ranks players by mean score, and then their head-to-head results."""
    ranked = sorted(players, key=lambda player: player.mean)
    rows: list[list[Cell]] = [
        [p.name, f"{p.games:,}", f"{p.mean:.2f}", p.lost, p.streak, p.best_streak] for p in ranked
    ]
    yield Table(["player", "games", "mean", "lost", "streak", "best"], rows)
    if len(players) <= _MAX_HEAD_TO_HEAD_PLAYERS and any(player.head_to_head for player in players):
        yield from render_heading("Head to head on shared days: won-drawn-lost")
        for player in ranked:
            scores = (f"{r.name} {r.won}-{r.drawn}-{r.lost}" for r in player.head_to_head)
            if player.head_to_head:
                yield f" {player.name} against {', '.join(scores)}"
    yield Styled("For more on one player, add --player NAME.", "faint")
    if players[0].name == ME:
        yield ""


def _render_player(player: PlayerStatistics) -> Blocks:
    """Yield one player's statistics: scores, monthly trend, habits, worst moves and rivals."""
    line = f"{counted(player.games, 'game')}, mean {player.mean:.2f}, {player.lost:,} lost"
    if player.best_streak:
        line += f", streak {player.streak} (best {player.best_streak})"
    yield Styled(line if player.name == ME else f"{player.name}: {line}", "strong")
    yield from (*player.summary, "")
    yield _score_histogram(player)
    yield from _render_months(player)
    if player.loss_by_turn:
        yield from render_heading(wording("given_away"))
        most = max(player.loss_by_turn) or 1
        for turn, loss in enumerate(player.loss_by_turn, 1):
            yield f" turn {turn}  {loss:.2f}  ", scaled_bar(loss / most, _MAX_BAR_WIDTH, "yellow")
    if player.habits:
        yield from render_heading(wording("habits"))
        rows = [[habit.name, f"{habit.turns:,}", f"{habit.loss:.1f}"] for habit in player.habits]
        yield Table(["", "times", "guesses"], rows)
    yield from _render_costliest_moves(player)
    if player.head_to_head:
        yield from render_heading("Head to head")
        rivals: list[list[Cell]] = [
            [r.name, r.days, r.won, r.drawn, r.lost] for r in player.head_to_head
        ]
        yield Table(["against", "days", "won", "drawn", "lost"], rivals)


def _score_histogram(player: PlayerStatistics) -> Table:
    """Return a bar chart of a player's scores, beside the solver's scores on the rated games."""
    scores = range(1, max(len(player.histogram), len(player.solver_histogram)) + 1)
    player_counts = [*(player.histogram.get(score, 0) for score in scores), player.lost]
    solver_counts = [
        *(player.solver_histogram.get(score, 0) for score in scores),
        player.solver_lost,
    ]
    largest_share = max(max(player_counts) / player.games, max(solver_counts) / (player.rated or 1))
    rows: list[list[Cell]] = []
    for label, by_player, by_solver in zip(
        [*scores, "X"], player_counts, solver_counts, strict=True
    ):
        rows.append(
            [
                str(label),
                f"{by_player:,}",
                scaled_bar(by_player / player.games / largest_share, _MAX_BAR_WIDTH),
            ]
        )
        if player.rated:
            rows[-1] += [
                f"{by_solver:,}",
                scaled_bar(by_solver / player.rated / largest_share, _MAX_BAR_WIDTH, "blue"),
            ]
    return Table(["", "games", "", "solver", ""] if player.rated else ["", "games", ""], rows)


def _render_months(player: PlayerStatistics) -> Blocks:
    """Yield a table of a player's mean score in each recent month, and a line about the trend."""
    yield from render_heading(wording("by_month"))
    months = player.months[-_MONTHS_SHOWN:]
    if months:
        most = max(month.mean for month in months)
        rows: list[list[Cell]] = [
            [
                month.month,
                month.games,
                f"{month.mean:.2f} +/-{month.margin:.2f}",
                scaled_bar(month.mean / most, _MAX_BAR_WIDTH),
                f"{month.solver_mean:.2f}" if month.solver_mean else "",
            ]
            for month in months
        ]
        yield Table(["", "games", "mean, give or take", "", "solver"], rows).without_empty_columns()
    yield player.trend.summary


def _render_costliest_moves(player: PlayerStatistics) -> Blocks:
    """Yield a player's costliest guesses, each with the command that replays its position."""
    if player.costliest:
        yield from render_heading("Costliest moves, and how to replay them")
    for move in player.costliest:
        when = f"{move.date}, turn" if move.date else "Turn"
        what = f"{capitals(move.guess)} {move.cost}"
        yield f" {when} {len(move.clues) + 1}: {what}. {move.remark}"
        yield Styled(f"   {move.replay}", "command")
