"""The service as the static site's worker calls it, under Pyodide."""

import gc
import json
from collections.abc import Callable
from datetime import date
from importlib import import_module
from typing import Any

from wordsieve import engine
from wordsieve.game.days import History
from wordsieve.variants.catalogue import DEFAULT, VARIANTS
from wordsieve.variants.nyt.history import stored, with_bundled
from wordsieve.web.service import Service

_SAMPLE_ROWS = 2


def warm_up(answer: Callable[..., str], options: str) -> None:
    """Import and work out all that advice in that game needs, before a snapshot is taken."""

    def ask(route: str, **fields: object) -> Any:
        _, reply = json.loads(answer(route, json.dumps(json.loads(options) | fields)))
        return json.loads(reply)

    import_module("wordsieve.engine.search")
    gc.unfreeze()
    engine.forget()  # what an earlier snapshot held
    gc.collect()
    # Few words are left by these rows, so that no large table is made.
    if words := ask("filter", limit=_SAMPLE_ROWS + 1).get("words"):
        *guesses, hidden = words
        boards = int(json.loads(options).get("boards", 1))
        rule = VARIANTS[json.loads(options).get("game", DEFAULT.name)].rule
        rows = {guess: rule.shown(rule(guess, hidden))[0] for guess in guesses}
        clues = [f"{guess}={','.join([row] * boards)}" for guess, row in rows.items()]
        ask("suggest", clues=clues, seconds=0.05, page=True)
    gc.freeze()


def start(history: str, with_own: bool = False) -> Callable[..., str]:
    """`history` is JSON, from days to their answers. The result answers a request, in JSON.

    `with_own` lets the player's saved games fill the days that those and the bundled answers lack.
    """
    dated = {date.fromisoformat(day): word for day, word in json.loads(history).items()}

    def answer(route: str, body: str, data: Any = None, width: int = 0) -> str:
        """`data` is a file's bytes or, with a `width`, a picture's RGBA pixels."""
        upload = data.to_bytes() if data else b""
        if width:
            import numpy as np

            upload = np.frombuffer(upload, np.uint8).reshape(-1, width, 4)[..., :3]
        known = with_bundled(History({**(stored().dated if with_own else {}), **dated}))
        return json.dumps(Service({"history": known}).answer(route, body, upload))

    return answer
