"""The opening book: first guesses for the bundled games, found by tools/build_book.py.

Where the weights change daily it has only a shortlist. What is then found out for one day's weights
is remembered in the cache folder, as an entry of the same form.
"""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from wordsieve.errors import FileError
from wordsieve.formats import bundled
from wordsieve.formats.folders import cache_folder
from wordsieve.formats.storage import write_text
from wordsieve.game.game import Game, Position
from wordsieve.solver.claim import GuessScore


@dataclass(frozen=True)
class BookEntry:
    """Some first guesses, best first, and what was shown of the first of them."""

    scores: list[GuessScore]
    proved: bool = False
    covered: float = 1.0

    @property
    def best(self) -> GuessScore:
        return self.scores[0]

    def with_only(self, wanted: list[GuessScore]) -> "BookEntry":
        """Return some of the guesses. The proof holds only if the best is among them."""
        return BookEntry(wanted, self.proved and wanted[0] == self.best, self.covered)


Finding = Literal["shortlist", "proof"]
_LARGEST_GAME = 20_000
"""No bundled game has more words, so longer lists need not be hashed."""
_DAMAGE = (OSError, ValueError, LookupError, TypeError)


def key(game: Game) -> str:
    """Changes whenever the lists, weights or rules do, so that a stale entry is never found."""
    return _key(game, game.name if is_shortlisted(game) else "")


def is_shortlisted(game: Game) -> bool:
    """Its weights change daily, so its entry is kept by name, and has only estimates."""
    return game.variant.has_puzzles


@lru_cache(maxsize=4)
def _key(game: Game, name: str) -> str:
    weights = name or repr(sorted(zip(game.answers, game.weights, strict=True)))
    weights += game.rules_key
    digest = hashlib.sha256((" ".join(sorted(game.guesses)) + weights).encode())
    return f"{game.mode}/{game.turns}/{digest.hexdigest()[:20]}"


def as_json(game: Game, entry: BookEntry) -> dict[str, Any]:
    content = asdict(entry)
    return {"game": f"{game.name}, {game.length} letters", "check": _checksum(content), **content}


def look_up(position: Position) -> BookEntry | None:
    """The book's advice, if it has any. The solver works without it, so damage is not an error."""
    game = position.game
    if len(game.guesses) > _LARGEST_GAME or position != Position(game):
        return None
    with suppress(*_DAMAGE):
        return _from_json(json.loads(bundled.text("book.json"))[key(game)])
    return None


def recalled(position: Position, finding: Finding) -> BookEntry | None:
    """What has been found out about this start before, by any process."""
    with suppress(*_DAMAGE):
        return _from_json(json.loads(path_of(position.game, finding).read_bytes()))
    return None


def remember(position: Position, finding: Finding, entry: BookEntry) -> None:
    """Keep an entry for later processes. With nowhere to write, it is found again next time."""
    path = path_of(position.game, finding)
    with suppress(OSError, FileError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(as_json(position.game, entry)))


def path_of(game: Game, finding: Finding) -> Path:
    return cache_folder() / "openers-1" / f"{_name_of(game)}-{finding}.json"


@lru_cache(maxsize=4)
def _name_of(game: Game) -> str:
    lists = f"{' '.join(game.guesses)} {game.weights} {bundled.text('book.json')}"
    return f"{game.mode}-{game.turns}-{hashlib.sha256(lists.encode()).hexdigest()[:20]}"


def _from_json(stored: dict[str, Any]) -> BookEntry:
    content = {name: stored[name] for name in ("scores", "proved", "covered")}
    if stored["check"] != _checksum(content):
        raise ValueError("the entry is damaged")
    scores = [GuessScore(**score) for score in content["scores"]]
    return BookEntry(scores, content["proved"], content["covered"])


def _checksum(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
