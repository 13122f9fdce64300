"""Where wordsieve keeps things between runs."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """For what the user would miss."""
    home = os.environ.get("WORDSIEVE_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("wordsieve", False)


def cache_folder() -> Path:
    """For what can be rebuilt."""
    cache = os.environ.get("WORDSIEVE_CACHE")
    return Path(cache).expanduser() if cache else platformdirs.user_cache_path("wordsieve", False)
