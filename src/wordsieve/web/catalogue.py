"""What the page is told before it asks: the table of games, their terms, and the limits."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from wordsieve.game import limits
from wordsieve.game.game import Game
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import Terms, in_high_contrast
from wordsieve.game.variant import BOARD_GAMES, SPARE_TURNS, Variant
from wordsieve.journal.entry import ME, PRACTICE
from wordsieve.solver.claim import NOTABLE_RISK
from wordsieve.variants import language
from wordsieve.variants.catalogue import DEFAULT, VARIANTS
from wordsieve.web.keyboards import keyboard

STATIC = Path(__file__).with_name("static")
_OF_COLOURS = ("green", "yellow", "grey", "shades")
_DECIDES = {
    **dict.fromkeys(
        ["words", "answers", "game", "language", "length", "feedback"],
        ("game", "length", "language"),
    ),
    **{name: (name,) for name in ("mode", "boards", "history", "target")},
    "hard": ("mode",),
}
"""The page's settings that each of the server's own options stands for."""


def described(variant: Variant, terms: Terms) -> dict[str, Any]:
    """All that the page knows of a kind of game. It never tests a game's name."""
    derived: dict[str, object] = {
        "words": terms.words,
        "letters": terms.letters,
        "aWord": terms.a_word,
    }
    derived["is_counted"] = variant.rule.is_counted
    return {
        "name": variant.name,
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
        "hasUsualRule": variant.rule == COLOURS,
        "rule": variant.rule.about,
        "lies": variant.rule.lies,
        "hasAdversary": variant.host is not None,
    }


def index_page(started: Mapping[str, Any]) -> str:
    """`started` are the game options that the server was given, which saved settings yield to."""
    catalogue = {
        "games": {name: described(each, each.spelling.terms) for name, each in VARIANTS.items()},
        "usual": DEFAULT.name,
        "spareTurns": SPARE_TURNS,
        "boardGames": BOARD_GAMES,
        "started": {
            "decides": sorted({name for option in started for name in _DECIDES.get(option, ())}),
            "key": f"{zlib.crc32(repr(sorted(started.items())).encode()):x}" if started else "",
        },
        "highContrast": {name: vars(in_high_contrast(Terms()))[name] for name in _OF_COLOURS},
        "players": {"me": ME, "practice": PRACTICE},
        "limits": {
            "length": [limits.LENGTHS[0], limits.LENGTHS[-1]],
            "boards": [limits.BOARDS[0], limits.BOARDS[-1]],
            "turns": limits.TURNS[-1],
            "clues": limits.CLUES,
            "seconds": limits.PAGE_SECONDS,
            "shareBytes": limits.SHARE_BYTES,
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


@dataclass(frozen=True)
class GameInfo:
    """This is what a client needs to draw a game's board and keyboard."""

    game: str
    length: int
    turns: int
    boards: int
    mode: str
    language: str | None
    languages: dict[str, str]
    """The codes and names of the languages on offer: none without the `languages` extra."""
    notes: list[str]
    keyboard: list[str]
    noun: str
    """What the game calls a word: also `equation` or `prime`."""
    target: str | None


def info_on(game: Game) -> GameInfo:
    return GameInfo(
        game=game.name,
        length=game.length,
        turns=game.turns,
        boards=game.boards,
        mode=game.mode,
        language=game.spelling.language,
        languages=language.NAMES if find_spec("wordfreq") else {},
        notes=list(game.notes),
        keyboard=keyboard(game),
        noun=game.spelling.terms.word,
        target=game.target,
    )
