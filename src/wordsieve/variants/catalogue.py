"""This module collects the variants that each game module in this package lists in `GAMES`."""

from importlib import import_module
from pkgutil import iter_modules

from wordsieve import variants
from wordsieve.game.variant import Variant

_HELPER_MODULES = {"catalogue", "familiar", "loading", "offensive", "vocabulary"}
"""These modules of the package define no game."""


def _discover_variants() -> dict[str, Variant]:
    """Import every game module, and return all their variants by name, in menu order."""
    names = [
        module.name
        for module in iter_modules(variants.__path__)
        if module.name not in _HELPER_MODULES
    ]
    modules = [import_module(f"{variants.__name__}.{name}") for name in names]
    found: list[Variant] = [variant for module in modules for variant in module.GAMES]
    return {variant.name: variant for variant in sorted(found, key=lambda each: each.order)}


VARIANTS = _discover_variants()
"""This table gives every variant by its name, in menu order."""
OFFERED = {name: variant for name, variant in VARIANTS.items() if variant.is_offered}
"""This table holds the variants that the `game` option may name."""
DEFAULT = next(iter(OFFERED.values()))
"""This variant is played when the options name no game."""
