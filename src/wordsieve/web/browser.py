"""The service as the static site's worker calls it, under Pyodide."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any

from wordsieve.history.store import History, with_bundled
from wordsieve.web.service import Service


def start(history: str) -> Callable[..., str]:
    """`history` is JSON, from days to their answers. The result answers a request, in JSON."""
    dated = {date.fromisoformat(day): word for day, word in json.loads(history).items()}
    service = Service({"history": with_bundled(History(dated))})

    def answer(route: str, body: str, rgba: Any = None, width: int = 0) -> str:
        picture: Any = b""
        if rgba:
            import numpy as np

            picture = np.frombuffer(rgba.to_bytes(), np.uint8).reshape(-1, width, 4)[..., :3]
        return json.dumps(service.answer(route, body, picture))

    return answer
