"""The opening book holds first guesses for the bundled games, found by tools/build_book.py.

For a game whose weights change daily, the book has only a shortlist. What is later computed for one
day's weights is saved in the cache folder, as an entry of the same form. For the classic game, the
book also has the exact cost of every opener, in a file of its own.
"""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from wordsieve.engine import Cost
from wordsieve.errors import FileError
from wordsieve.formats import bundled
from wordsieve.formats.folders import cache_folder
from wordsieve.formats.storage import write_text
from wordsieve.game.game import Game, Position
from wordsieve.solver.claim import GuessScore


@dataclass(frozen=True)
class BookEntry:
    """A book entry holds some first guesses, best first, and whether the best is proved."""

    scores: list[GuessScore]
    proved: bool = False
    covered: float = 1.0

    @property
    def best(self) -> GuessScore:
        return self.scores[0]

    def with_only(self, wanted: list[GuessScore]) -> "BookEntry":
        """Return an entry with only the wanted guesses, `proved` only if the best stays first."""
        return BookEntry(wanted, self.proved and wanted[0] == self.best, self.covered)


CachedEntryKind = Literal["shortlist", "proof"]
"""This names a result cached for one day: the scored shortlist, or the opener proved best."""

_MAX_BUNDLED_GUESSES = 20_000
"""No bundled game has more guesses than this, so a larger game is not looked up in the book."""

_READ_ERRORS = (OSError, ValueError, LookupError, TypeError)
"""Reading a missing or damaged book entry raises one of these errors."""


def key(game: Game) -> str:
    """Return a game's key in the opening book.

    The key changes whenever the lists, fixed weights or rules do, so a stale entry is never found.
    """
    return _hashed_key(game, game.name if is_shortlisted(game) else "")


def is_shortlisted(game: Game) -> bool:
    """Return whether the book has only a shortlist for this game, because its weights change daily.

    Such an entry is keyed by the game's name instead of its weights, and its scores are estimates.
    """
    return game.variant.has_puzzles


@lru_cache(maxsize=4)
def _hashed_key(game: Game, name: str) -> str:
    """Return a book key that hashes a game's guesses and rules, and `name` or else its weights."""
    weights = name or repr(sorted(zip(game.answers, game.weights, strict=True)))
    weights += game.rules_key
    digest = hashlib.sha256((" ".join(sorted(game.guesses)) + weights).encode())
    return f"{game.mode}/{game.turns}/{digest.hexdigest()[:20]}"


def as_json(game: Game, entry: BookEntry) -> dict[str, Any]:
    """Return a book entry as a dictionary for JSON, with the game's name and a checksum."""
    content = asdict(entry)
    return {"game": f"{game.name}, {game.length} letters", "check": _checksum(content), **content}


def look_up(position: Position) -> BookEntry | None:
    """Return the opening book's entry for a position, or None if it has none.

    The solver works without the book, so a damaged book also gives None.
    """
    game = position.game
    if len(game.guesses) > _MAX_BUNDLED_GUESSES or position != Position(game):
        return None
    with suppress(*_READ_ERRORS):
        return _from_json(_parse_book(bundled.text("book.json"))[key(game)])
    return None


@lru_cache(maxsize=1)
def _parse_book(text: str) -> dict[str, Any]:
    """Return the opening book's entries by key, as JSON."""
    entries: dict[str, Any] = json.loads(text)
    return entries


def opener_costs(position: Position) -> Mapping[str, Cost]:
    """Return the exact cost of every first guess in a position, or none if the book lacks them."""
    entry = look_up(position)
    return _opener_costs_of(position.game) if entry and entry.proved else {}


@lru_cache(maxsize=2)
def _opener_costs_of(game: Game) -> Mapping[str, Cost]:
    """Return the book's cost of each of a game's guesses, or none if it is missing or damaged."""
    with suppress(*_READ_ERRORS):
        stored = json.loads(bundled.text("opener-costs.json"))[key(game)]
        if stored.pop("check") == _checksum(stored):
            totals = zip(sorted(game.guesses), stored["totals"], strict=True)
            return {word: Cost(stored["lost"].get(word, 0), total) for word, total in totals}
    return {}


def opener_costs_as_json(game: Game, costs: Mapping[str, Cost]) -> dict[str, Any]:
    """Return the content of the book's file of openers' costs, which is in alphabetical order."""
    content = {
        "totals": [costs[word].guesses for word in sorted(game.guesses)],
        "lost": {word: cost.lost for word, cost in sorted(costs.items()) if cost.lost},
    }
    return {key(game): {"check": _checksum(content), **content}}


def load_cached(position: Position, finding: CachedEntryKind) -> BookEntry | None:
    """Return the entry that any process has saved in the cache folder for this game, or None."""
    with suppress(*_READ_ERRORS):
        return _from_json(json.loads(cached_entry_path(position.game, finding).read_bytes()))
    return None


def remember(position: Position, finding: CachedEntryKind, entry: BookEntry) -> None:
    """Save an entry in the cache folder for later processes, or do nothing if that fails."""
    path = cached_entry_path(position.game, finding)
    with suppress(OSError, FileError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(as_json(position.game, entry)))


def cached_entry_path(game: Game, finding: CachedEntryKind) -> Path:
    """Return the path of the cache file that holds a game's scored shortlist or proved opener."""
    return cache_folder() / "openers-1" / f"{_cache_file_prefix(game)}-{finding}.json"


@lru_cache(maxsize=4)
def _cache_file_prefix(game: Game) -> str:
    """Return the prefix of a game's cache files, which changes with its words, weights or book."""
    lists = f"{' '.join(game.guesses)} {game.weights} {bundled.text('book.json')}"
    return f"{game.mode}-{game.turns}-{hashlib.sha256(lists.encode()).hexdigest()[:20]}"


def _from_json(stored: dict[str, Any]) -> BookEntry:
    """Return the book entry stored in this JSON, or raise `ValueError` if its checksum is wrong."""
    content = {name: stored[name] for name in ("scores", "proved", "covered")}
    if stored["check"] != _checksum(content):
        raise ValueError("the entry is damaged")
    scores = [GuessScore(**score) for score in content["scores"]]
    return BookEntry(scores, content["proved"], content["covered"])


def _checksum(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
