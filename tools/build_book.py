"""Rebuild the opening book with the project's own search: python tools/build_book.py [GAME...]

The classic game is searched to the end. The others get a fixed time, so a faster machine may find
better openers for them. The NYT game is weighted by the bundled past answers alone.
Primel and Nerdle keep resume files in the working folder. `boards` names the games of several.
"""

import json
import sys
from collections.abc import Iterator
from datetime import date

from packages import DATA, write

import wordsieve
from wordsieve import Game, limits
from wordsieve.history.store import History, with_bundled
from wordsieve.rules.modes import MODES
from wordsieve.strategy import book, optimal, several
from wordsieve.strategy.outlook import Outlook, Verdict
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.suggest import RUNNERS_UP
from wordsieve.words.game import make_game
from wordsieve.words.spec import GameSpec


def games() -> Iterator[tuple[Game, float | None]]:
    """Each bundled game, and the seconds to spend on it."""
    for boards in several.BOOK_BOARDS:
        yield from ((make_game(GameSpec(name, boards=boards)), None) for name in ("classic", "nyt"))
    yield from (
        (Game.named(name), None) for name in ("absurdle", "mini-nerdle", "primel", "nerdle")
    )
    for mode in MODES:
        yield Game.classic(mode=mode), None
        yield Game.nyt(with_bundled(History()), date(2026, 6, 1), mode=mode), 40
        yield Game.nyt(history=False, mode=mode), 40
        yield from ((Game.english(length, mode=mode), 4) for length in limits.LENGTHS)


def searched(game: Game, thinking: Thinking) -> Verdict:
    if game.boards > 1:
        return several.best_openers(game.start(), thinking, 1 + RUNNERS_UP)
    if game.name not in ("primel", "nerdle"):
        return optimal.judge(game.start(), thinking, 1 + RUNNERS_UP)
    ranking = wordsieve.openers(game, top=1 + RUNNERS_UP, book=False, resume=f"{game.name}.jsonl")
    return Verdict([Outlook(o.word, o.mean, o.win_probability) for o in ranking.openers], True)


def main(names: list[str]) -> None:
    path = DATA / "book.json"
    old = json.loads(path.read_text("utf-8")) if path.exists() else {}
    entries = {key: old[key] for game, _ in games() if (key := book.key(game)) in old}
    for game, seconds in games():
        if not names or (game.name if game.boards == 1 else "boards") in names:
            verdict = searched(game, Thinking(optimal.OPTIMAL, seconds=seconds, book=False))
            print(game, verdict.outlooks[0], "proved" * verdict.complete, flush=True)
            entries[book.key(game)] = book.entry(game, verdict)
            lines = (f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries))
            write("book.json", "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
