"""The opening book: first guesses for the bundled games, found by tools/build_book.py.

Where the weights change daily it has only a shortlist. What is then found out for one day's weights
is remembered in the cache folder, as an entry of the same form.
"""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from wordsieve.errors import FileError
from wordsieve.formats import bundled
from wordsieve.formats.folders import cache_folder
from wordsieve.formats.storage import write_text
from wordsieve.game.game import Game, Position
from wordsieve.game.rules import COLOURS
from wordsieve.solver.claim import Claim, Outlook, Verdict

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
    if game.adversary:
        weights += "adversary"
    if game.rule != COLOURS:
        weights += game.rule.name
    if game.boards > 1:
        weights += f"{game.boards} boards"
    digest = hashlib.sha256((" ".join(sorted(game.guesses)) + weights).encode())
    return f"{game.mode}/{game.turns}/{digest.hexdigest()[:20]}"


def entry(game: Game, verdict: Verdict) -> dict[str, Any]:
    content = {
        "outlooks": [*map(asdict, verdict.outlooks)],
        "proved": verdict.claim.proved,
        "covered": verdict.claim.covered,
    }
    return {"game": f"{game.name}, {game.length} letters", "check": _checksum(content), **content}


def look_up(position: Position) -> Verdict | None:
    """The book's advice, if it has any. The solver works without it, so damage is not an error."""
    game = position.game
    if len(game.guesses) > _LARGEST_GAME or game.target or position != Position(game):
        return None
    with suppress(*_DAMAGE):
        return _verdict(position, json.loads(bundled.text("book.json"))[key(game)])
    return None


def recalled(position: Position, finding: Finding) -> Verdict | None:
    """What has been found out about this start before, by any process."""
    with suppress(*_DAMAGE):
        return _verdict(position, json.loads(path_of(position.game, finding).read_bytes()))
    return None


def remember(position: Position, finding: Finding, verdict: Verdict) -> Verdict:
    """Returns it as it will be recalled. With nowhere to write, it is found again next time."""
    content, path = entry(position.game, verdict), path_of(position.game, finding)
    with suppress(OSError, FileError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, json.dumps(content))
    return _verdict(position, content)


def path_of(game: Game, finding: Finding) -> Path:
    return cache_folder() / "openers-1" / f"{_name_of(game)}-{finding}.json"


@lru_cache(maxsize=4)
def _name_of(game: Game) -> str:
    lists = f"{' '.join(game.guesses)} {game.weights} {bundled.text('book.json')}"
    return f"{game.mode}-{game.turns}-{hashlib.sha256(lists.encode()).hexdigest()[:20]}"


def _verdict(position: Position, stored: dict[str, Any]) -> Verdict:
    content = {name: stored[name] for name in ("outlooks", "proved", "covered")}
    if stored["check"] != _checksum(content):
        raise ValueError("the entry is damaged")
    outlooks = [Outlook(**item) for item in content["outlooks"]]
    claim = Claim(proved=content["proved"], covered=content["covered"], source="book")
    return with_only(position, Verdict(outlooks, claim), outlooks)


def with_only(position: Position, entry: Verdict, wanted: list[Outlook]) -> Verdict:
    """Some of an entry's guesses. The book keeps chances, which give back the exact weights."""
    weight, chance = sum(position.game.weights), wanted[0].win_probability
    searched = round(entry.claim.covered * weight)
    return replace(entry, outlooks=wanted).claiming(
        proved=entry.claim.proved and wanted[0] == entry.best,
        weight=weight,
        left_out=weight - searched,
        lost=None if chance is None else searched - round(chance * weight),
    )


def _checksum(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
