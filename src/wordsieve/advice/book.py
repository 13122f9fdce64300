"""The opening book: first guesses for the bundled games, found by tools/build_book.py."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from wordsieve.advice.plans import Outlook, Verdict
from wordsieve.files import bundled
from wordsieve.game.game import Game
from wordsieve.game.position import Position

_LARGEST_GAME = 20_000
"""No bundled game has more words, so longer lists need not be hashed."""


def key(game: Game) -> str:
    """Changes whenever the lists, weights or rules do, so that a stale entry is never found."""
    digest = hashlib.sha256(" ".join(sorted(game.guesses)).encode())
    # The NYT game's weights change daily, so its openers are kept by name.
    digest.update(
        game.name.encode()
        if game._is_daily
        else repr(sorted(zip(game.answers, game.weights, strict=True))).encode()
    )
    return f"{game.mode}/{game.turns}/{digest.hexdigest()[:20]}"


def entry(game: Game, verdict: Verdict) -> dict[str, Any]:
    if game._is_daily:  # on another day, the figures are only estimates
        verdict = Verdict(
            [Outlook(o.guess, o.expected) for o in verdict.outlooks], covered=verdict.covered
        )
    content = asdict(verdict)
    return {"game": f"{game.name}, {game.length} letters", "check": _checksum(content), **content}


def look_up(position: Position) -> Verdict | None:
    """The book's advice, if it has any. The solver works without it, so damage is not an error."""
    if len(position.game.guesses) > _LARGEST_GAME or position != position.game.start():
        return None
    try:
        content = json.loads(bundled.text("book.json"))[key(position.game)]
        del content["game"]
        if content.pop("check") != _checksum(content):
            return None
        return Verdict(**content | {"outlooks": [Outlook(**item) for item in content["outlooks"]]})
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _checksum(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
