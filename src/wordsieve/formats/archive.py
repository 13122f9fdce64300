"""A file, a zip archive or a folder, as the texts in it."""

import io
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from wordsieve.errors import FileError, LimitError, PathLike
from wordsieve.formats.text import check_size, decode, read_bytes

_TEXT_SUFFIXES = (".txt", ".json", ".csv", ".tsv")


class Texts(NamedTuple):
    by_name: dict[str, str]
    notes: list[str]
    """Which files were skipped."""


def texts_in(source: PathLike | bytes, name: str, limit: int) -> Texts:
    """Return each text by its file's name. Together they may have `limit` bytes."""
    if not isinstance(source, bytes) and Path(source).is_dir():
        paths = sorted(filter(_is_text, map(str, Path(source).glob("**/*.*"))))
        _check_total(sum(Path(path).stat().st_size for path in paths), name, limit)
        files = {path: read_bytes(path, limit) for path in paths}
    else:
        data = source if isinstance(source, bytes) else read_bytes(source, limit)
        check_size(data, name, limit)
        if not data.startswith(b"PK\x03\x04"):
            return Texts({name: decode(data, name)}, [])
        files = _unzipped(data, name, limit)
    texts = Texts({}, [])
    for path, data in files.items():
        try:
            texts.by_name[path] = decode(data, path)
        except FileError:  # an attachment, or an empty file
            if data.strip():
                texts.notes.append(f"Skipped {path}, which is not text.")
    return texts


def _unzipped(data: bytes, name: str, limit: int) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if "[Content_Types].xml" in archive.namelist():
                raise FileError(f"{name} is a spreadsheet or a document. Save it as CSV.")
            members = sorted(filter(_is_text, archive.namelist()))
            _check_total(sum(archive.getinfo(path).file_size for path in members), name, limit)
            return {path: archive.read(path) for path in members}
    except LimitError:  # which is a ValueError too
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError):
        raise FileError(f"{name} is a damaged or locked archive. Export it again.") from None


def _is_text(path: str) -> bool:
    return path.lower().endswith(_TEXT_SUFFIXES) and not Path(path).name.startswith("._")


def _check_total(size: int, name: str, limit: int) -> None:
    if size > limit:
        raise LimitError(f"{name} holds over {limit / 1e6:g} MB of text, the limit. Export less.")
