"""Internal: the table of games. Each file in this folder adds those that it lists in `GAMES`."""

from importlib import import_module
from pkgutil import iter_modules

from wordsieve import variants
from wordsieve.game.variant import Variant

_NOT_GAMES = {"catalogue", "familiar", "loading", "offensive", "vocabulary"}


def _gather() -> dict[str, Variant]:
    names = [file.name for file in iter_modules(variants.__path__) if file.name not in _NOT_GAMES]
    files = [import_module(f"{variants.__name__}.{name}") for name in names]
    found: list[Variant] = [variant for file in files for variant in file.GAMES]
    return {variant.name: variant for variant in sorted(found, key=lambda each: each.order)}


VARIANTS = _gather()
OFFERED = {name: variant for name, variant in VARIANTS.items() if variant.is_offered}
"""What `game` may name."""
DEFAULT = next(iter(OFFERED.values()))
