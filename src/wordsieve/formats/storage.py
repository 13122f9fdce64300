"""This module writes files so that a crash or a full disk never damages the old contents."""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordsieve.errors import FileError, PathLike

_ABANDONED_AFTER_SECONDS = 600
"""A temporary file is taken to be abandoned once it is unchanged for this many seconds."""


def write_text(path: PathLike, text: str) -> None:
    """Replace a file's contents atomically with text encoded as UTF-8."""
    write_bytes(path, text.encode())


def write_bytes(path: PathLike, data: bytes) -> None:
    """Replace a file's contents atomically, so that a reader sees all the old or all the new."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{os.urandom(16).hex()}.tmp") if target.name else target
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device
            Path(path).write_bytes(data)
            return
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, temporary)
        _replace_with_retries(temporary, target)
        _delete_abandoned_files(target.parent)
    except OSError as error:
        raise write_failure_error(path, error) from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def back_up(path: Path, data: bytes) -> Path:
    """Write `data` to a backup file beside `path`, and return the backup's path.

    The backup's name includes a hash of the data, so a backup of other data is not overwritten.
    """
    backup = path.with_name(f"{path.stem}-{hashlib.sha256(data).hexdigest()[:8]}.bak")
    write_bytes(backup, data)
    return backup


def _delete_abandoned_files(folder: Path) -> None:
    """Delete the old temporary files that interrupted writes have left in a folder."""
    for temporary in folder.glob(f".{'[0-9a-f]' * 32}.tmp"):
        with suppress(OSError):
            if time.time() - temporary.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                temporary.unlink()


def _replace_with_retries(temporary: Path, target: Path) -> None:
    """Rename a temporary file over the target, retrying for two seconds if that is refused.

    Windows refuses while any program has the target open, which a reader does only briefly.
    """
    for _ in range(20):
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(0.1)
    raise FileError(f"Cannot replace {target}. Close any program that has it open, and try again.")


@contextmanager
def locked(path: Path, patience: float = 30) -> Iterator[None]:
    """Hold a lock that stops other wordsieve processes from changing the file.

    Raise FileError if the lock is not free in `patience` seconds. It is released if this process
    dies.
    """
    if sys.platform == "emscripten":  # in a browser, the page's worker holds the browser's own lock
        yield
        return
    import filelock

    lock = filelock.FileLock(f"{path}.lock", timeout=patience)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise FileError(
            f"Another wordsieve is using {path}. Try again when it has finished."
        ) from None
    except OSError as error:
        raise write_failure_error(path, error) from None
    try:
        yield
    finally:
        lock.release()


def write_failure_error(path: PathLike, error: OSError) -> FileError:
    """Return the FileError that tells the user why a file could not be written."""
    return FileError(f"Cannot write {path}: {error.strerror}. Check the folder and its free space.")


def check_writable(path: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Raise FileError if `path` cannot be written, or is one of the command's input files.

    Call this before a long job, so that the job does not fail at its end.
    """
    files = [Path(each) for each in inputs if each and Path(each).exists()]
    if Path(path).exists() and any(file.samefile(path) for file in files):
        raise FileError(f"{path} is read by this command, and would be lost. Name another file.")
    file_or_folder = path if Path(path).exists() else Path(path).parent
    if Path(path).is_dir() or not os.access(file_or_folder, os.W_OK):
        raise FileError(f"Cannot write {path}. Name a file in a folder that you can write to.")
