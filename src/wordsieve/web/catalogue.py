"""This module builds the page's HTML, and embeds the table of games and the limits in it as JSON.

The page's script `catalogue.js` reads that JSON, so it can draw before its first request.
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from wordsieve.formats.journal_file import ME
from wordsieve.game import limits
from wordsieve.game.game import Game
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import Terms, in_high_contrast
from wordsieve.game.variant import BOARD_GAMES, SPARE_TURNS, Variant
from wordsieve.journal.entry import PRACTICE
from wordsieve.solver.claim import NOTABLE_LOSS
from wordsieve.variants import language
from wordsieve.variants.catalogue import DEFAULT, VARIANTS
from wordsieve.variants.quordle import QUORDLE
from wordsieve.web.keyboards import QWERTY, keyboard
from wordsieve.web.wording import PAGE_WORDING

STATIC = Path(__file__).with_name("static")
"""This folder holds the page's HTML, scripts and style sheets."""
_SECONDS_BY_ROUTE = {
    "suggest": limits.PAGE_SECONDS,
    "page/cheats": limits.PAGE_SECONDS,
    "rate": 3,
    "review": 3,
}
"""The page stops a search after this many seconds, or in a review this many for each turn.

Ratings and reviews stop sooner than advice, because they show no grade until they have stopped.
"""
_SHOWN_LOSS = 0.0005
"""A runner-up is called slower only if it needs at least this many more guesses on average."""
_SHOWN_RISK = 1e-12
"""A runner-up is said to lose more games only if the difference is more than rounding error."""
_COLOUR_TERMS = ("green", "yellow", "grey", "shades")
"""The high-contrast theme replaces these fields of a game's `Terms`."""
_SETTINGS_FIXED_BY_OPTION = {
    **dict.fromkeys(
        ["words", "answers", "game", "language", "length", "feedback"],
        ("game", "length", "language"),
    ),
    **{name: (name,) for name in ("mode", "boards", "history", "target")},
    "hard": ("mode",),
}
"""This maps each option of `wordsieve web` to the page's saved settings that it overrides."""


def describe_variant(variant: Variant, terms: Terms) -> dict[str, Any]:
    """Return everything that the page needs to know about a kind of game, ready for JSON.

    The page's scripts test these fields, and never a game's name.
    """
    derived_terms: dict[str, object] = {
        "words": terms.words,
        "letters": terms.letters,
        "aWord": terms.a_word,
        "is_counted": variant.rule.is_counted,
    }
    return {
        "name": variant.name,
        "label": variant.label,
        "title": variant.title,
        "about": variant.about,
        "length": variant.length,
        "turns": variant.turns,
        "keys": variant.keys,
        "terms": asdict(terms) | derived_terms,
        "applicableOptions": variant.applicable_options,
        "isOffered": variant.is_offered,
        "isDaily": variant.is_daily,
        "sharesRows": variant.has_interchangeable_rows,
        "hasPuzzles": variant.has_puzzles,
        "hasUsualRule": variant.rule == COLOURS,
        "rule": variant.rule.about,
        "lies": variant.rule.lies,
        "givesFirstRow": variant.gives_first_row,
        "hasAdversary": variant.choose_reply is not None,
    }


def index_page(server_options: Mapping[str, Any]) -> str:
    """Return the page's HTML, with the table of games and the limits embedded as JSON.

    `server_options` are the game options of `wordsieve web`. They override the saved settings.
    """
    fixed_settings = {
        name for option in server_options for name in _SETTINGS_FIXED_BY_OPTION.get(option, ())
    }
    checksum = zlib.crc32(repr(sorted(server_options.items())).encode())
    high_contrast_terms = vars(in_high_contrast(Terms()))
    catalogue = {
        "games": {
            name: describe_variant(variant, variant.spelling.terms)
            for name, variant in VARIANTS.items()
        },
        "defaultGame": DEFAULT.name,
        "defaultGameForBoards": QUORDLE.name,
        "defaultKeyboard": QWERTY,
        "spareTurns": SPARE_TURNS,
        "boardGames": BOARD_GAMES,
        "serverOptions": {
            "fixedSettings": sorted(fixed_settings),
            "key": f"{checksum:x}" if server_options else "",
        },
        "highContrast": {name: high_contrast_terms[name] for name in _COLOUR_TERMS},
        "phrases": PAGE_WORDING,
        "players": {"me": ME, "practice": PRACTICE},
        "limits": {
            "length": [limits.LENGTHS[0], limits.LENGTHS[-1]],
            "boards": [limits.BOARDS[0], limits.BOARDS[-1]],
            "turns": limits.TURNS[-1],
            "clues": limits.CLUES,
            "seconds": _SECONDS_BY_ROUTE,
            "shareBytes": limits.SHARE_BYTES,
            "journalBytes": limits.JOURNAL_BYTES,
            "notableLoss": NOTABLE_LOSS,
            "shownLoss": _SHOWN_LOSS,
            "shownRisk": _SHOWN_RISK,
            "pictureBytes": limits.IMAGE_BYTES,
        },
    }
    page = (STATIC / "index.html").read_text("utf-8")
    return page.replace("</head>", f"  {json_script_tag('catalogue', catalogue)}\n</head>")


def json_script_tag(element_id: str, data: object) -> str:
    """Return an HTML script element that holds JSON data, escaped so that it cannot end early."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{element_id}">{text}</script>'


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
    """This maps each available language's code to its name. It needs the `languages` extra."""
    notes: list[str]
    keyboard: list[str]
    """Each string holds the keys of one row of the on-screen keyboard."""
    noun: str
    """This is what the game calls a guess, such as `word`, `equation` or `prime`."""
    target: str | None


def game_info(game: Game) -> GameInfo:
    """Return the size, mode, language and keyboard of a game, for a client to draw its board."""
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
