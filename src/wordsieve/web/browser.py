"""The static site's web worker calls the service through this module, under Pyodide."""

import gc
import json
import sys
from collections.abc import Callable
from datetime import date
from importlib import import_module
from typing import Any

from wordsieve import engine
from wordsieve.game.days import History
from wordsieve.variants.catalogue import DEFAULT, VARIANTS
from wordsieve.variants.nyt.history import stored, with_bundled
from wordsieve.web.service import Service

_WARM_UP_ROWS = 2
"""The warm-up plays this many rows. They leave few words, so that no large table is built."""


def warm_up(handle_request: Callable[..., str], options_json: str) -> None:
    """Ask for sample advice in a game, so that a snapshot of memory has all that advice needs.

    `handle_request` is the function that `start` returns, and `options_json` names the game.
    """
    options = json.loads(options_json)

    def ask(route: str, **fields: object) -> Any:
        _status, reply = json.loads(handle_request(route, json.dumps(options | fields)))
        return json.loads(reply)

    import_module("wordsieve.engine.search")
    gc.unfreeze()
    _forget_earlier_games()
    gc.collect()
    if words := ask("filter", limit=_WARM_UP_ROWS + 1).get("words"):
        *guesses, answer = words
        boards = int(options.get("boards", 1))
        rule = VARIANTS[options.get("game", DEFAULT.name)].rule
        rows = {guess: rule.shown(rule(guess, answer))[0] for guess in guesses}
        clues = [f"{guess}={','.join([row] * boards)}" for guess, row in rows.items()]
        ask("suggest", clues=clues, seconds=0.05, page=True)
    gc.freeze()


def _forget_earlier_games() -> None:
    """Empty every cache of games and searches, so that a new snapshot reuses the last one's memory.

    Only bounded caches hold games. An unbounded one holds bundled data, which never goes stale.
    """
    engine.clear_caches()
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("wordsieve.") else ():
            if hasattr(value, "cache_clear") and value.cache_info().maxsize:
                value.cache_clear()


def start(history_json: str, use_saved_games: bool = False) -> Callable[..., str]:
    """Return a function that answers one request to the service, for JavaScript to call.

    `history_json` maps days to their past answers. If `use_saved_games` is true, the player's saved
    games supply the answers of days that both `history_json` and the bundled history lack.
    """
    site_answers = {date.fromisoformat(day): word for day, word in json.loads(history_json).items()}

    def handle_request(route: str, body: str, data: Any = None, width: int = 0) -> str:
        """Return a JSON array of the HTTP status and the text of the reply.

        `data` is an uploaded file's bytes or, if `width` is given, a picture's RGBA pixels.
        """
        upload = data.to_bytes() if data else b""
        if width:
            import numpy as np

            upload = np.frombuffer(upload, np.uint8).reshape(-1, width, 4)[..., :3]
        players_answers = stored().dated if use_saved_games else {}
        history = with_bundled(History({**players_answers, **site_answers}))
        return json.dumps(Service({"history": history}).answer(route, body, upload))

    return handle_request
