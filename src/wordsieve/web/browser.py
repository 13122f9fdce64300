"""The service as the static site's worker calls it, under Pyodide."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any

from wordsieve.history.store import History, stored, with_bundled
from wordsieve.web.service import Service


def start(history: str, with_own: bool = False) -> Callable[..., str]:
    """`history` is JSON, from days to their answers. The result answers a request, in JSON.

    `with_own` adds the answers of the games that the player has kept.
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
