"""The `review` command."""

import sys
from typing import Annotated

import click

import wordsieve
from wordsieve import Review, limits
from wordsieve.cli import screen
from wordsieve.cli.flags import Csv, GameFlags, Image, Json, Seconds, ThreadFlags, option
from wordsieve.cli.pictures import rows_in
from wordsieve.files.text import check_size, decode, read_text
from wordsieve.rules.spelling import Spelling, listed


def review(
    game: GameFlags,
    threads: ThreadFlags,
    rows: Annotated[tuple[str, ...], click.Argument(["rows"], nargs=-1, metavar="WORD|CLUE...")],
    answer: Annotated[
        str | None, option("--answer WORD", "The answer, if it is not the last word.")
    ],
    grid: Annotated[
        str | None, option("--grid FILE", "The game's share text, or - to paste it.", type=str)
    ],
    image: Image,
    share: Annotated[bool, option("--share", "Print a spoiler-free grid with the words left.")],
    seconds: Seconds,
    json: Json,
    csv: Csv,
) -> None:
    """Rate the skill and luck of each turn of a game that you played.

    Example: wordsieve review slate crony brick
    """
    if image:
        rows = (*rows_in(image, game.options()["game"]), *rows)
    with screen.progress() as progress:
        options = game.given() | threads.options(progress)
        result = wordsieve.review(
            rows, answer=answer, grid=_share_text(grid), seconds=seconds, **options
        )
    screen.notes(result.notes)
    if json:
        screen.print_json(result)
    elif csv:
        columns = ["guess", "colours", "remaining", "best", "loss", "skill", "luck", "proved"]
        screen.print_csv(
            columns, ([getattr(turn, name) for name in columns] for turn in result.turns)
        )
    elif share:
        click.echo(
            result.share()
            if screen.has_unicode()
            else result.share().translate(str.maketrans("🟩🟨⬛", "gy."))
        )
    else:
        _show(result, Spelling(game.language))


def _share_text(source: str | None) -> str | None:
    if source != "-":
        return None if source is None else read_text(source, limits.SHARE_BYTES)
    if sys.stdin.isatty():
        screen.notes(["Paste the share text, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."])
    data = sys.stdin.buffer.read(limits.SHARE_BYTES + 1)
    check_size(data, "The share text", limits.SHARE_BYTES)
    return decode(data, "The share text")


def _show(result: Review, spelling: Spelling) -> None:
    from rich.text import Text

    from wordsieve.cli import views

    rows = [
        [
            views.tiles(f"{turn.guess}={turn.colours}", spelling, plain=False),
            f"{turn.before:,} > {turn.remaining:,}",
            spelling.capitals(turn.best),
            f"{'~' * (not turn.proved)}{turn.loss:.3f}",
            turn.skill,
            turn.luck,
        ]
        for turn in result.turns
    ]
    views.table(["  your guess", "words left", "best", "loss", "skill", "luck"], rows)
    screen.say()
    for number, turn in enumerate(result.turns, 1):
        line = f"{number}. {spelling.capitals(turn.guess)}: {turn.comment}."
        if turn.risk >= 0.001:
            line += f" It gave away {views.percent(turn.risk)} of the chance to win."
        if turn.broken:
            line += f" It broke {result.mode} mode: {listed(turn.broken)}."
        elif turn.ignored:
            line += f" It ignored that {listed(turn.ignored)}."
        screen.say(line)
    outcome = (
        f"Won in {len(result.turns)}" if result.won else "Lost" if result.finished else "Unfinished"
    )
    given_away = f"{'~' * (not result.proved)}{result.loss:.3f} guesses given away"
    screen.say(
        "", Text(f"{outcome}: skill {result.skill}, luck {result.luck}, {given_away}.", "bold")
    )
    if not result.proved:
        screen.say(Text("~ marks an estimate that is not proved.", "dim"))
    if result.solver:
        screen.say("", "The solver's own game:")
        views.board(result.solver.clues, spelling)
