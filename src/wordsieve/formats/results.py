"""The base of every result."""

import json
from dataclasses import dataclass
from datetime import date
from typing import Any


@dataclass(frozen=True)
class Result:
    def to_dict(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        plain: dict[str, Any] = json.loads(to_json(self))
        return plain


def to_json(value: object) -> str:
    """A result as JSON, with a key for each of its public fields."""
    return json.dumps(value, default=_plain)


def _plain(value: object) -> object:
    return (
        value.isoformat()
        if isinstance(value, date)
        else {name: each for name, each in vars(value).items() if not name.startswith("_")}
    )
