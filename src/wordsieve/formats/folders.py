"""This module locates the folders in which wordsieve stores files between runs."""

import os
from pathlib import Path


def data_folder() -> Path:
    """Return the folder for the user's own data, such as the journal and the past answers."""
    return _configured_folder("WORDSIEVE_HOME", "user_data_path")


def cache_folder() -> Path:
    """Return the folder for cached files, which can be rebuilt if they are deleted."""
    return _configured_folder("WORDSIEVE_CACHE", "user_cache_path")


def _configured_folder(environment_variable: str, platformdirs_function: str) -> Path:
    """Return the folder named by an environment variable, or else the platform's default."""
    if chosen := os.environ.get(environment_variable):
        return Path(chosen).expanduser()
    import platformdirs  # imported here because the browser build does not need it

    return Path(getattr(platformdirs, platformdirs_function)("wordsieve", False))
