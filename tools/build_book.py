"""Rebuild the opening book with the project's own search: python tools/build_book.py [GAME...]

The dictionary's games get a fixed time, so a faster machine may find better openers for them. The
NYT game is weighted by the bundled past answers alone.
Primel and Nerdle keep resume files in the working folder. `boards` names the games of several.
"""

import json
import sys
from collections.abc import Iterator
from datetime import date

from packages import DATA, write

import wordsieve
from wordsieve import Game, limits
from wordsieve.game.game import is_daily
from wordsieve.history.store import History, with_bundled
from wordsieve.rules.modes import MODES
from wordsieve.strategy import book, heuristics, optimal, several
from wordsieve.strategy.outlook import SHOWN, Outlook, Verdict
from wordsieve.strategy.thinking import Thinking
from wordsieve.words.game import make_game
from wordsieve.words.spec import GameSpec


def games() -> Iterator[tuple[Game, float | None]]:
    """Each bundled game, and the seconds to spend on it."""
    for name in ("classic", "nyt"):
        yield make_game(GameSpec(name, boards=several.BOOK_BOARDS)), None
    yield from (
        (Game.named(name), None) for name in ("absurdle", "mini-nerdle", "primel", "nerdle")
    )
    for mode in MODES:
        yield Game.classic(mode=mode), None
        yield Game.nyt(with_bundled(History()), date(2026, 3, 1), mode=mode), None
        yield Game.nyt(history=False, mode=mode), None
        yield from ((Game.english(length, mode=mode), 4) for length in limits.LENGTHS)


def shortlist(game: Game, thinking: Thinking) -> Verdict:
    """The best of the most informative words, and some for when the originals have run out."""
    spent = Game.nyt(History(undated=frozenset(Game.classic().answers)), date(2028, 1, 1))
    informative = heuristics.by_entropy(game.start(), thinking, 120)
    ranking = wordsieve.openers(informative, game, top=8, book=False)
    later = heuristics.by_entropy(spent.start(), thinking, 3)
    found = {
        o.word: o for o in ranking.openers + wordsieve.openers(later, game, book=False).openers
    }
    # Only their means are compared from day to day, so they must be equally safe.
    safe = [o for o in found.values() if o.win_probability == ranking.openers[0].win_probability]
    return Verdict([Outlook(o.word, o.mean) for o in safe], covered=ranking.covered)


def searched(game: Game, thinking: Thinking) -> Verdict:
    if game.boards > 1:
        return several.best_openers(game.start(), thinking, SHOWN)
    if is_daily(game):
        return shortlist(game, thinking)
    if game.name not in ("primel", "nerdle"):
        return optimal.judge(game.start(), thinking, SHOWN)
    ranking = wordsieve.openers(game, top=SHOWN, book=False, resume=f"{game.name}.jsonl")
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
