"""Where wordsieve keeps things between runs."""

import os
from pathlib import Path


def data_folder() -> Path:
    """For what the user would miss."""
    return _folder("WORDSIEVE_HOME", "user_data_path")


def cache_folder() -> Path:
    """For what can be rebuilt."""
    return _folder("WORDSIEVE_CACHE", "user_cache_path")


def _folder(variable: str, usual: str) -> Path:
    if chosen := os.environ.get(variable):
        return Path(chosen).expanduser()
    import platformdirs  # a browser has no use for it

    return Path(getattr(platformdirs, usual)("wordsieve", False))
