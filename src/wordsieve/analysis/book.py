"""The opening book: first guesses for the bundled games, found by tools/build_book.py."""

import hashlib
import json
from collections import defaultdict
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

from wordsieve.analysis.claim import Claim, Outlook, Verdict
from wordsieve.analysis.estimates import bits
from wordsieve.files import bundled
from wordsieve.game.game import BaseGame, is_daily
from wordsieve.game.position import Position, has_usual_rule
from wordsieve.rules.scoring import colours_for

_LIKELIEST, _GUESSES_A_BIT = 1500, 0.22
_LARGEST_GAME = 20_000
"""No bundled game has more words, so longer lists need not be hashed."""


def key(game: BaseGame) -> str:
    """Changes whenever the lists, weights or rules do, so that a stale entry is never found."""
    # The NYT game's weights change daily, so its openers are kept by name.
    return _key(game, game.name if is_daily(game) else "")


@lru_cache(maxsize=4)
def _key(game: BaseGame, name: str) -> str:
    weights = name or repr(sorted(zip(game.answers, game.weights, strict=True)))
    if game.adversary:
        weights += "adversary"
    if game.boards > 1:
        weights += f"{game.boards} boards"
    digest = hashlib.sha256((" ".join(sorted(game.guesses)) + weights).encode())
    return f"{game.mode}/{game.turns}/{digest.hexdigest()[:20]}"


def entry(game: BaseGame, verdict: Verdict) -> dict[str, Any]:
    daily = is_daily(game)  # on another day, the figures are only estimates
    outlooks = verdict.outlooks
    if daily and game.boards == 1:
        outlooks = [Outlook(o.guess, o.expected - _doubt_after(game, o.guess)) for o in outlooks]
    content = {
        "outlooks": [*map(asdict, outlooks)],
        "proved": verdict.claim.proved and not daily,
        "covered": verdict.claim.covered,
    }
    return {"game": f"{game.name}, {game.length} letters", "check": _checksum(content), **content}


def look_up(position: Position) -> Verdict | None:
    """The book's advice, if it has any. The solver works without it, so damage is not an error."""
    game = position.game
    is_usual = has_usual_rule(position) and not game.target
    if len(game.guesses) > _LARGEST_GAME or not is_usual or position != Position(game):
        return None
    try:
        content = json.loads(bundled.text("book.json"))[key(position.game)]
        del content["game"]
        if content.pop("check") != _checksum(content):
            return None
        outlooks = [Outlook(**item) for item in content["outlooks"]]
        proved, covered = content["proved"], content["covered"]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    if is_daily(game) and game.boards == 1:
        outlooks = _for_the_day(game, *outlooks)
    claim = Claim(proved=proved, covered=covered, source="book")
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


@lru_cache(maxsize=4)
def _for_the_day(game: BaseGame, *kept: Outlook) -> list[Outlook]:
    today = [Outlook(o.guess, o.expected + _doubt_after(game, o.guess)) for o in kept]
    return sorted(today, key=lambda outlook: outlook.expected)


def _doubt_after(game: BaseGame, opener: str) -> float:
    """The part of an opener's expected guesses that moves with the day's weights.

    It is the information still missing, over the likeliest words. An entry keeps only the rest.
    """
    groups, weights = defaultdict(list), game.weights[:_LIKELIEST]
    for word, weight in zip(game.answers, weights, strict=False):
        groups[colours_for(opener, word)].append(weight)
    missing = sum(sum(group) * bits(group) for group in groups.values()) / sum(weights)
    return missing * _GUESSES_A_BIT


def _checksum(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
