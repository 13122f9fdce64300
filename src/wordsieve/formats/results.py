"""This module defines the base class of the library's results, and writes results as JSON."""

import json
from dataclasses import dataclass
from datetime import date
from typing import Any


@dataclass(frozen=True)
class Result:
    """Result is the base class of the dataclasses that the library returns."""

    def to_dict(self) -> dict[str, Any]:
        """Return the result as a dictionary, with the keys and values that `--json` prints."""
        plain: dict[str, Any] = json.loads(to_json(self))
        return plain


def to_json(value: object) -> str:
    """Return a result as JSON text, with a key for each of its public fields."""
    return json.dumps(value, default=_json_value)


def _json_value(value: object) -> object:
    """Convert a value that `json` cannot write: a date to text, an object to its public fields."""
    if isinstance(value, date):
        return value.isoformat()
    return {name: field for name, field in vars(value).items() if not name.startswith("_")}
