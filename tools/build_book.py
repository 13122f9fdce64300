"""Rebuild the opening book with the project's own search: python tools/build_book.py [GAME...]

The classic game is searched to the end. The others get a fixed time, so a faster machine may find
better openers for them. The NYT game is weighted by the bundled past answers alone.
"""

import json
import sys
from collections.abc import Iterator
from datetime import date

from packages import DATA, write

from wordsieve import Game, limits
from wordsieve.history.store import History, with_bundled
from wordsieve.rules.modes import MODES
from wordsieve.strategy import book, optimal
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.suggest import RUNNERS_UP


def games() -> Iterator[tuple[Game, float | None]]:
    """Each bundled game, and the seconds to spend on it."""
    for mode in MODES:
        yield Game.classic(mode=mode), None
        yield Game.nyt(with_bundled(History()), date(2026, 6, 1), mode=mode), 40
        yield Game.nyt(history=False, mode=mode), 40
        yield from ((Game.english(length, mode=mode), 4) for length in limits.LENGTHS)


def main(names: list[str]) -> None:
    path = DATA / "book.json"
    old = json.loads(path.read_text("utf-8")) if path.exists() else {}
    entries = {key: old[key] for game, _ in games() if (key := book.key(game)) in old}
    for game, seconds in games():
        if not names or game.name in names:
            verdict = optimal.judge(
                game.start(), Thinking(optimal.OPTIMAL, seconds=seconds, book=False), 1 + RUNNERS_UP
            )
            print(game, verdict.outlooks[0], "proved" * verdict.complete, flush=True)
            entries[book.key(game)] = book.entry(game, verdict)
            lines = (f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries))
            write("book.json", "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
