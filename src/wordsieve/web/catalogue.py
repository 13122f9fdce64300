"""What the page is told before it asks: the table of games, their terms, and the limits."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from wordsieve import limits
from wordsieve.game.variant import SPARE_TURNS, Variant
from wordsieve.games import DEFAULT, VARIANTS
from wordsieve.rules.spelling import Terms
from wordsieve.tasks.rating import NOTABLE_RISK

STATIC = Path(__file__).with_name("static")


def described(variant: Variant, terms: Terms) -> dict[str, Any]:
    """All that the page knows of a kind of game. It never tests a game's name."""
    derived = {"words": terms.words, "letters": terms.letters, "aWord": terms.a_word}
    return {
        "label": variant.label,
        "title": variant.title,
        "about": variant.about,
        "length": variant.length,
        "turns": variant.turns,
        "keys": variant.keys,
        "terms": asdict(terms) | derived,
        "heeds": variant.heeds,
        "isOffered": variant.is_offered,
        "isDaily": variant.is_daily,
        "sharesRows": variant.shares_rows,
        "hasPuzzles": variant.has_puzzles,
        "hasAdversary": variant.host is not None,
    }


def index_page() -> str:
    catalogue = {
        "games": {name: described(each, each.spelling.terms) for name, each in VARIANTS.items()},
        "usual": DEFAULT.name,
        "spareTurns": SPARE_TURNS,
        "limits": {
            "length": [limits.LENGTHS[0], limits.LENGTHS[-1]],
            "boards": [limits.BOARDS[0], limits.BOARDS[-1]],
            "turns": limits.TURNS[-1],
            "clues": limits.CLUES,
            "seconds": limits.WEB_SECONDS,
            "journalBytes": limits.JOURNAL_BYTES,
            "notableRisk": NOTABLE_RISK,
            "pictureBytes": limits.IMAGE_BYTES,
        },
    }
    page = (STATIC / "index.html").read_text("utf-8")
    return page.replace("</head>", f"  {as_script('catalogue', catalogue)}\n</head>")


def as_script(name: str, data: object) -> str:
    """Data for the page to read, in which nothing can end the element."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'
