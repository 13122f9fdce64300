"""The opening book: first guesses for the bundled games, found by tools/build_book.py."""

import hashlib
import json
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from wordsieve.files import bundled
from wordsieve.game.game import BaseGame, is_daily
from wordsieve.game.position import Position
from wordsieve.strategy.outlook import Outlook, Verdict

_LARGEST_GAME = 20_000
"""No bundled game has more words, so longer lists need not be hashed."""


def key(game: BaseGame) -> str:
    """Changes whenever the lists, weights or rules do, so that a stale entry is never found."""
    # The NYT game's weights change daily, so its openers are kept by name.
    return _key(game, game.name if is_daily(game) else "")


@lru_cache(maxsize=4)
def _key(game: BaseGame, name: str) -> str:
    weights = name or repr(sorted(zip(game.answers, game.weights, strict=True)))
    weights += "adversary" * game.adversary + f"{game.boards} boards" * (game.boards > 1)
    digest = hashlib.sha256((" ".join(sorted(game.guesses)) + weights).encode())
    return f"{game.mode}/{game.turns}/{digest.hexdigest()[:20]}"


def entry(game: BaseGame, verdict: Verdict) -> dict[str, Any]:
    daily = is_daily(game)  # on another day, the figures are only estimates
    content = {
        "outlooks": [
            asdict(replace(o, win_probability=None) if daily else o) for o in verdict.outlooks
        ],
        "proved": verdict.complete and not daily,
        "covered": verdict.covered,
    }
    return {"game": f"{game.name}, {game.length} letters", "check": _checksum(content), **content}


def look_up(position: Position) -> Verdict | None:
    """The book's advice, if it has any. The solver works without it, so damage is not an error."""
    game = position.game
    if len(game.guesses) > _LARGEST_GAME or game.target or position != Position(game):
        return None
    try:
        content = json.loads(bundled.text("book.json"))[key(position.game)]
        del content["game"]
        if content.pop("check") != _checksum(content):
            return None
        outlooks = [Outlook(**item) for item in content["outlooks"]]
        return Verdict(outlooks, content["proved"], content["covered"])
    except (OSError, ValueError, LookupError, TypeError):
        return None


def _checksum(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
