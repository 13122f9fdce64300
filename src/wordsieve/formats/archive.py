"""This module reads the text files in a zip archive or a folder, or one text file alone."""

import io
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from wordsieve.errors import FileError, LimitError, PathLike
from wordsieve.formats.text import check_size, decode, read_bytes

_TEXT_SUFFIXES = (".txt", ".json", ".csv", ".tsv")


class TextFiles(NamedTuple):
    """A TextFiles holds the decoded contents of the files in an archive or a folder."""

    by_name: dict[str, str]
    """This maps each file's name to its text."""
    notes: list[str]
    """Each note names a file that was skipped because it is not text."""


def read_text_files(source: PathLike | bytes, name: str, limit: int) -> TextFiles:
    """Return the text of a file, or of every text file in a zip archive or a folder.

    The texts may total `limit` bytes. Error messages call the source `name`.
    """
    if not isinstance(source, bytes) and Path(source).is_dir():
        paths = sorted(filter(_is_text_file_name, map(str, Path(source).glob("**/*.*"))))
        _check_total_size(sum(Path(path).stat().st_size for path in paths), name, limit)
        files = {path: read_bytes(path, limit) for path in paths}
    else:
        data = source if isinstance(source, bytes) else read_bytes(source, limit)
        check_size(data, name, limit)
        if not data.startswith(b"PK\x03\x04"):
            return TextFiles({name: decode(data, name)}, [])
        files = _unzip_text_files(data, name, limit)
    texts = TextFiles({}, [])
    for path, data in files.items():
        try:
            texts.by_name[path] = decode(data, path)
        except FileError:  # an attachment, or an empty file
            if data.strip():
                texts.notes.append(f"Skipped {path}, which is not text.")
    return texts


def _unzip_text_files(data: bytes, name: str, limit: int) -> dict[str, bytes]:
    """Return the contents of each text file in a zip archive, by its path in the archive."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if "[Content_Types].xml" in archive.namelist():
                raise FileError(f"{name} is a spreadsheet or a document. Save it as CSV.")
            members = sorted(filter(_is_text_file_name, archive.namelist()))
            _check_total_size(sum(archive.getinfo(path).file_size for path in members), name, limit)
            return {path: archive.read(path) for path in members}
    except LimitError:  # a LimitError is a ValueError, which the next clause would catch
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError):
        raise FileError(f"{name} is a damaged or locked archive. Export it again.") from None


def _is_text_file_name(path: str) -> bool:
    """Return whether a path has a text file's suffix and is not a macOS `._` metadata file."""
    return path.lower().endswith(_TEXT_SUFFIXES) and not Path(path).name.startswith("._")


def _check_total_size(size: int, name: str, limit: int) -> None:
    """Raise LimitError if an archive's or a folder's text files total over `limit` bytes."""
    if size > limit:
        raise LimitError(f"{name} holds over {limit / 1e6:g} MB of text, the limit. Export less.")
