"""The base of every result."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from wordsieve.game.spelling import PLAIN, Spelling

if TYPE_CHECKING:
    from wordsieve.solver.claim import Claim


@dataclass(frozen=True)
class Result:
    def to_dict(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        plain: dict[str, Any] = json.loads(to_json(self))
        return plain


class Aside(NamedTuple):
    """What a screen needs besides a result's fields. It is no part of the JSON."""

    spelling: Spelling
    claim: "Claim | None" = None
    details: Sequence[str] = ()
    """What the claim rests on, for those who ask."""


Some = TypeVar("Some")


def with_aside(
    result: Some, spelling: Spelling, claim: "Claim | None" = None, details: Sequence[str] = ()
) -> Some:
    """It is no field, so that `dataclasses.asdict` gives just the keys of the JSON."""
    vars(result)["_aside"] = Aside(spelling, claim, details)
    return result


def aside_of(result: object) -> Aside | None:
    """None for a result that its user has made or copied."""
    aside: Aside | None = vars(result).get("_aside")
    return aside


def spelling_of(result: object) -> Spelling:
    aside = aside_of(result)
    return aside.spelling if aside else PLAIN


def public_fields(result: object) -> dict[str, Any]:
    return {name: value for name, value in vars(result).items() if not name.startswith("_")}


def to_json(value: object) -> str:
    """A result as JSON, with a key for each of its public fields."""
    return json.dumps(value, default=_plain)


def _plain(value: object) -> object:
    return value.isoformat() if isinstance(value, date) else public_fields(value)
