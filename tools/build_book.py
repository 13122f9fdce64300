"""Rebuild the opening book with the project's own search: python tools/build_book.py [GAME...]

Some games get a fixed time, so a faster machine may find better openers for them. The
NYT game is weighted by the bundled past answers alone.
Games of many equally likely answers keep resume files in the working folder.
`boards` names the games of several, and a name like `primel-hard` just one mode.
"""

import json
import sys
from collections.abc import Iterator
from datetime import date, timedelta

from packages import DATA, write

import wordsieve
from wordsieve import Game
from wordsieve.game import limits
from wordsieve.game.days import History
from wordsieve.game.options import GameOptions
from wordsieve.solver import boards, book, heuristics, optimal
from wordsieve.solver.claim import Claim, Outlook, Verdict
from wordsieve.solver.options import SHOWN, Thinking
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.loading import make_game
from wordsieve.variants.nyt.history import bundled_answers, with_bundled

_DAY, _MANY_ANSWERS = max(bundled_answers()) + timedelta(1), 5000


def games() -> Iterator[tuple[Game, float | None]]:
    """Each bundled game, and the seconds to spend on it."""
    for name in ("classic", "nyt"):
        yield make_game(GameOptions(name, boards=boards.BOOK_BOARDS)), None
    for variant in VARIANTS.values():
        for mode in variant.in_book:
            seconds = variant.book_seconds
            if variant is ENGLISH:
                yield from ((Game.english(n, mode=mode), seconds) for n in limits.LENGTHS)
            else:
                history = variant.has_puzzles and with_bundled(History())
                spec = GameOptions(variant.name, history=history, date=_DAY, mode=mode)
                yield make_game(spec), seconds


def shortlist(game: Game, thinking: Thinking) -> Verdict:
    """The best of the most informative words, and some for when the originals have run out."""
    spent = Game.nyt(History(undated=frozenset(Game.classic().answers)), date(2028, 1, 1))
    informative = heuristics.by_entropy(game.start(), thinking, 120)
    ranking = wordsieve.openers(informative, game, top=8, book=False)
    later = heuristics.by_entropy(spent.start(), thinking, 3)
    found = {
        o.word: o for o in ranking.openers + wordsieve.openers(later, game, book=False).openers
    }
    # One that may lose is far slower to cost, and the shortlist is costed every day.
    safe = [o for o in found.values() if o.win_probability == ranking.openers[0].win_probability]
    is_exact = not book.is_shortlisted(game)  # on another day, the figures are only estimates
    outlooks = [Outlook(o.word, o.mean, o.win_probability if is_exact else None) for o in safe]
    return Verdict(sorted(outlooks, key=lambda o: o.expected), Claim(covered=ranking.covered))


def searched(game: Game, thinking: Thinking) -> Verdict:
    if game.boards > 1:
        return boards.best_openers(game.start(), thinking, SHOWN)
    if game.variant.is_daily:
        return shortlist(game, thinking)
    if thinking.seconds is not None or len(game.answers) < _MANY_ANSWERS:
        return optimal.OPTIMAL.judge(game.start(), thinking, thinking.budget(), SHOWN)
    resume = f"{game.name}-{game.mode}.jsonl"
    ranking = wordsieve.openers(game, top=SHOWN, book=False, resume=resume)
    return Verdict(
        [Outlook(o.word, o.mean, o.win_probability) for o in ranking.openers], Claim(proved=True)
    )


def main(names: list[str]) -> None:
    path = DATA / "book.json"
    old = json.loads(path.read_text("utf-8")) if path.exists() else {}
    entries = {key: old[key] for game, _ in games() if (key := book.key(game)) in old}
    for game, seconds in games():
        name = game.name if game.boards == 1 else "boards"
        if not names or name in names or f"{name}-{game.mode}" in names:
            verdict = searched(game, Thinking(optimal.OPTIMAL, seconds=seconds, book=False))
            print(game, verdict.best, verdict.claim.words(game.spelling.terms), flush=True)
            entries[book.key(game)] = book.entry(game, verdict)
            lines = (f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries))
            write("book.json", "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
