"""Rebuild the opening book with the project's own search: python tools/build_book.py [GAME...]

Some games get a fixed time, so a faster machine may find better openers for them. The NYT game is
weighted by the bundled past answers alone. Games with many equally likely answers write resume
files in the working folder.

A name like `primel-hard` selects just one mode, and one like `classic-boards` just several boards.
The name `opener-costs` finds the cost of every classic opener, in about an hour of CPU time.
"""

import json
import sys
from collections.abc import Iterator
from datetime import date, timedelta

from packages import DATA, write_data_file

import wordsieve
from wordsieve import Game
from wordsieve.engine import Cost
from wordsieve.game import limits
from wordsieve.game.days import History
from wordsieve.game.options import GameOptions
from wordsieve.solver import book
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.book import BookEntry
from wordsieve.solver.claim import GuessScore
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.kinds.boards import BOOK_BOARDS, best_openers
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import GUESSES_SHOWN, SolverOptions
from wordsieve.solver.strategies import by_entropy
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.loading import make_game
from wordsieve.variants.nyt.history import bundled_answers, with_bundled

_BOOK_DAY = max(bundled_answers()) + timedelta(1)
"""The NYT game is searched with the weights of this day, the first after the bundled answers."""

_MIN_ANSWERS_TO_RESUME = 5000
"""An exact search over at least this many answers is slow, so it saves its progress in a file."""


def book_games() -> Iterator[tuple[Game, float | None]]:
    """Yield each game that the book covers, with the seconds to search it, or None for no limit."""
    for name in ("quordle", "classic", "nyt"):
        yield make_game(GameOptions(name, boards=BOOK_BOARDS)), None
    for variant in VARIANTS.values():
        for mode in variant.opening_book_modes:
            if variant is ENGLISH:
                for length in limits.LENGTHS:
                    yield Game.english(length, mode=mode), variant.book_seconds
            else:
                history = with_bundled(History()) if variant.has_puzzles else False
                options = GameOptions(variant.name, history=history, date=_BOOK_DAY, mode=mode)
                yield make_game(options), variant.book_seconds


def shortlist_openers(game: Game, options: SolverOptions) -> BookEntry:
    """Return a book entry with a few good openers for a game whose weights may change daily.

    The entry has the best of the most informative words. It also has three words that will be
    informative once all of the original answers have been used.
    """
    all_originals_used = History(undated=frozenset(Game.classic().answers))
    future_game = Game.nyt(all_originals_used, date(2028, 1, 1))
    informative = by_entropy(game.start(), options, 120)
    ranking = wordsieve.openers(informative, game, top=8, book=False)
    informative_later = by_entropy(future_game.start(), options, 3)
    later_ranking = wordsieve.openers(informative_later, game, book=False)
    openers = {opener.word: opener for opener in ranking.openers + later_ranking.openers}
    # The shortlist is searched again every day, and an opener that may lose takes far longer.
    best_chance = ranking.openers[0].win_probability
    is_exact = not book.is_shortlisted(game)  # On another day, the figures are only estimates.
    scores = [
        GuessScore(opener.word, opener.mean, opener.win_probability if is_exact else None)
        for opener in openers.values()
        if opener.win_probability == best_chance
    ]
    return BookEntry(sorted(scores, key=lambda score: score.expected), covered=ranking.covered)


def with_sure_win(game: Game, entry: BookEntry, options: SolverOptions) -> BookEntry:
    """Return an entry's openers scored over every answer, if the best then always wins.

    Otherwise return the entry as it is. A search that ran out of time has not reached the unlikely
    answers, although finding them all may cost nothing.
    """
    if entry.covered == 1 or entry.best.win_probability != entry.covered:
        return entry
    everything = LikelyWords.all_candidates(game.start())
    guesses = tuple(score.guess for score in entry.scores)
    found = analysis_of(game.start()).costs_of(options.budget(), everything, guesses) or []
    scores = [score for costs in found for score in everything.scores(costs.by_guess)]
    scores.sort(key=lambda score: score.merit, reverse=True)
    return BookEntry(scores) if scores and scores[0].win_probability == 1 else entry


def search_for_entry(game: Game, options: SolverOptions) -> BookEntry:
    """Search for a game's best openers, and return them as an entry for the opening book."""
    if game.boards > 1:
        return BookEntry(best_openers(game.start(), options, GUESSES_SHOWN))
    if game.variant.is_daily:
        return shortlist_openers(game, options)
    if options.seconds is not None or len(game.answers) < _MIN_ANSWERS_TO_RESUME:
        solver = solver_for((game.start(),), options)
        ranked = solver.best_guesses(options.budget(), GUESSES_SHOWN, guarantee=False)
        entry = BookEntry(ranked.scores, proved=ranked.claim.proved, covered=ranked.claim.covered)
        return entry if entry.proved else with_sure_win(game, entry, options)
    resume_file = f"{game.name}-{game.mode}.jsonl"
    ranking = wordsieve.openers(game, top=GUESSES_SHOWN, book=False, resume=resume_file)
    scores = [GuessScore(each.word, each.mean, each.win_probability) for each in ranking.openers]
    return BookEntry(scores, proved=True)


def rebuild_opener_costs() -> None:
    """Search every opener of the classic game, and save their exact costs."""
    game = Game.classic()
    ranking = wordsieve.openers(game, all=True, book=False, resume="classic-openers.jsonl")
    answers = len(game.answers)
    costs = {
        each.word: Cost(round((1 - each.win_probability) * answers), round(each.mean * answers))
        for each in ranking.openers
    }
    content = json.dumps(book.opener_costs_as_json(game, costs), separators=(",", ":"))
    write_data_file("opener-costs.json", content + "\n")


def rebuild_book(names: list[str]) -> None:
    """Search the named games again, or all games if none is named, saving the book after each."""
    path = DATA / "book.json"
    old_entries = json.loads(path.read_text("utf-8")) if path.exists() else {}
    current_keys = {book.key(game) for game, _ in book_games()}
    entries = {key: entry for key, entry in old_entries.items() if key in current_keys}
    for game, seconds in book_games():
        kind = game.mode if game.boards == 1 else "boards"
        if not names or game.name in names or f"{game.name}-{kind}" in names:
            options = SolverOptions(seconds=seconds, book=False, avoids_offensive_words=False)
            entry = search_for_entry(game, options)
            print(game, entry.best, "proved" if entry.proved else "not proved", flush=True)
            entries[book.key(game)] = book.as_json(game, entry)
            lines = (f"{json.dumps(key)}: {json.dumps(entries[key])}" for key in sorted(entries))
            write_data_file("book.json", "{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    rebuild_book(sys.argv[1:])
    if "opener-costs" in sys.argv or not sys.argv[1:]:
        rebuild_opener_costs()
