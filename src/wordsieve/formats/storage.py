"""Writing files so that a crash or a full disk never damages what was there."""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordsieve.errors import FileError, PathLike

_LONGEST_WRITE = 600
"""A draft that has not changed for so many seconds has no writer."""


def write_text(path: PathLike, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: PathLike, data: bytes) -> None:
    """Replace the file in one step: a reader sees all that was there, or all that is new."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(16).hex()}.tmp") if target.name else target
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device
            Path(path).write_bytes(data)
            return
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        _replace(draft, target)
        _sweep(target.parent)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def back_up(path: Path, data: bytes) -> Path:
    """Keep what a file held beside it, under a name that no other content gets."""
    write_bytes(
        kept := path.with_name(f"{path.stem}-{hashlib.sha256(data).hexdigest()[:8]}.bak"), data
    )
    return kept


def _sweep(folder: Path) -> None:
    """Delete the drafts of writes that were killed."""
    for draft in folder.glob(f".{'[0-9a-f]' * 32}.tmp"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _LONGEST_WRITE:
                draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while any program has the file open, which for a reader is only a moment."""
    for _ in range(20):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.1)
    raise FileError(f"Cannot replace {target}. Close any program that has it open, and try again.")


@contextmanager
def locked(path: Path, patience: float = 30) -> Iterator[None]:
    """Hold off other processes that want to change the file. The lock ends with this process."""
    if sys.platform == "emscripten":  # there the page's worker holds the browser's own lock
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
        raise cannot_write(path, error) from None
    try:
        yield
    finally:
        lock.release()


def cannot_write(path: PathLike, error: OSError) -> FileError:
    return FileError(f"Cannot write {path}: {error.strerror}. Check the folder and its free space.")


def check_writable(path: PathLike, inputs: Iterable[PathLike | None]) -> None:
    """Fail before a long job, rather than after it. None of its `inputs` may be written over."""
    files = [Path(each) for each in inputs if each and Path(each).exists()]
    if Path(path).exists() and any(file.samefile(path) for file in files):
        raise FileError(f"{path} is read by this command, and would be lost. Name another file.")
    if Path(path).is_dir() or not os.access(
        path if Path(path).exists() else Path(path).parent, os.W_OK
    ):
        raise FileError(f"Cannot write {path}. Name a file in a folder that you can write to.")
