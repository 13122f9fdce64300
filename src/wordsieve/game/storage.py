"""Writing files so that a crash or a full disk never damages what was there."""

import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from wordsieve._errors import FileError
from wordsieve.game.textfile import PathLike


def write_text(path: PathLike, text: str) -> None:
    """Replace the file in one step: a reader sees all of the old text, or all of the new."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp") if target.name else target
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device
            Path(path).write_text(text, "utf-8", newline="\n")
            return
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise cannot_write(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def cannot_write(path: PathLike, error: OSError) -> FileError:
    return FileError(f"Cannot write {path}: {error.strerror}. Check the folder and its free space.")


def check_writable(path: PathLike) -> None:
    """Fail before a long job, rather than after it."""
    if Path(path).is_dir() or not os.access(
        path if Path(path).exists() else Path(path).parent, os.W_OK
    ):
        raise FileError(f"Cannot write {path}. Name a file in a folder that you can write to.")
