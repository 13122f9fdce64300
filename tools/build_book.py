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
from wordsieve.solver import book
from wordsieve.solver.book import BookEntry
from wordsieve.solver.claim import GuessScore
from wordsieve.solver.kinds.boards import BOOK_BOARDS, best_openers
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SHOWN, SolverOptions
from wordsieve.solver.strategies import by_entropy
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.loading import make_game
from wordsieve.variants.nyt.history import bundled_answers, with_bundled

_DAY, _MANY_ANSWERS = max(bundled_answers()) + timedelta(1), 5000


def games() -> Iterator[tuple[Game, float | None]]:
    """Each bundled game, and the seconds to spend on it."""
    for name in ("classic", "nyt"):
        yield make_game(GameOptions(name, boards=BOOK_BOARDS)), None
    for variant in VARIANTS.values():
        for mode in variant.in_book:
            seconds = variant.book_seconds
            if variant is ENGLISH:
                yield from ((Game.english(n, mode=mode), seconds) for n in limits.LENGTHS)
            else:
                history = variant.has_puzzles and with_bundled(History())
                spec = GameOptions(variant.name, history=history, date=_DAY, mode=mode)
                yield make_game(spec), seconds


def shortlist(game: Game, thinking: SolverOptions) -> BookEntry:
    """The best of the most informative words, and some for when the originals have run out."""
    spent = Game.nyt(History(undated=frozenset(Game.classic().answers)), date(2028, 1, 1))
    informative = by_entropy(game.start(), thinking, 120)
    ranking = wordsieve.openers(informative, game, top=8, book=False)
    later = by_entropy(spent.start(), thinking, 3)
    found = {
        o.word: o for o in ranking.openers + wordsieve.openers(later, game, book=False).openers
    }
    # One that may lose is far slower to cost, and the shortlist is costed every day.
    safe = [o for o in found.values() if o.win_probability == ranking.openers[0].win_probability]
    is_exact = not book.is_shortlisted(game)  # on another day, the figures are only estimates
    scores = [GuessScore(o.word, o.mean, o.win_probability if is_exact else None) for o in safe]
    return BookEntry(sorted(scores, key=lambda o: o.expected), covered=ranking.covered)


def searched(game: Game, thinking: SolverOptions) -> BookEntry:
    if game.boards > 1:
        return BookEntry(best_openers(game.start(), thinking, SHOWN))
    if game.variant.is_daily:
        return shortlist(game, thinking)
    if thinking.seconds is not None or len(game.answers) < _MANY_ANSWERS:
        ranked = solver_for((game.start(),), thinking).best_guesses(
            thinking.budget(), SHOWN, guarantee=False
        )
        return BookEntry(ranked.scores, ranked.claim.proved, ranked.claim.covered)
    resume = f"{game.name}-{game.mode}.jsonl"
    ranking = wordsieve.openers(game, top=SHOWN, book=False, resume=resume)
    return BookEntry(
        [GuessScore(o.word, o.mean, o.win_probability) for o in ranking.openers], proved=True
    )


def main(names: list[str]) -> None:
    path = DATA / "book.json"
    old = json.loads(path.read_text("utf-8")) if path.exists() else {}
    entries = {key: old[key] for game, _ in games() if (key := book.key(game)) in old}
    for game, seconds in games():
        name = game.name if game.boards == 1 else "boards"
        if not names or name in names or f"{name}-{game.mode}" in names:
            entry = searched(game, SolverOptions(seconds=seconds, book=False, is_polite=False))
            print(game, entry.best, "proved" if entry.proved else "not proved", flush=True)
            entries[book.key(game)] = book.as_json(game, entry)
            lines = (f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries))
            write("book.json", "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
