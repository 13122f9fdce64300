"""This module reads users' text files, in whichever encoding their editor saved them."""

import json
import re
from pathlib import Path

from wordsieve.errors import FileError, LimitError, PathLike, check_path

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "utf_16_le", "utf_16_be"]
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
"""This matches a control character, which shows that decoded bytes are not really text."""
_INVISIBLE_CHARACTER = re.compile("[\ufeff\u200b\u2060\u00ad]")
"""This matches the invisible characters, such as a byte order mark, that are removed on reading."""


def read_bytes(path: PathLike, limit: int) -> bytes:
    """Return a file's contents, or raise LimitError if it is larger than `limit` bytes."""
    data = read_first_bytes(path, limit + 1)
    check_size(data, str(path), limit)
    return data


def read_first_bytes(path: PathLike, size: int) -> bytes:
    """Return the first `size` bytes of a file, or raise FileError if it cannot be read."""
    check_path("path", path)
    try:
        with Path(path).open("rb") as file:
            return file.read(size)
    except FileNotFoundError:
        raise FileError(f"There is no file {path}. Check the name and the folder.") from None
    except IsADirectoryError:
        raise FileError(f"{path} is a folder. Name one file.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise FileError(f"Cannot read {path}: {cause}. Name a file that you can open.") from None


def check_size(data: bytes, name: str, limit: int) -> None:
    """Raise LimitError if the data of the file called `name` is over `limit` bytes long."""
    if len(data) > limit:
        raise LimitError(f"{name} is larger than {limit / 1e6:g} MB, the limit. Use a smaller one.")


def read_text(path: PathLike, limit: int) -> str:
    """Return the decoded text of a file, which may be at most `limit` bytes long."""
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, name: str) -> str:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252 bytes to text with LF line endings.

    Raise FileError, calling the file `name`, if the bytes are empty or are not text.
    """
    from charset_normalizer import from_bytes  # slow to import, and most commands read no file

    # A word list is not prose, so it may look messy, and a short one may read as UTF-16 by chance.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    usual_first = sorted(readings, key=lambda r: (r.encoding != "utf_8", r.encoding != "cp1252"))
    texts = (str(reading).rstrip("\x1a") for reading in usual_first)
    text = next((text for text in texts if not _CONTROL_CHARACTER.search(text)), None)
    if text is None:
        raise FileError(f"{name} is not a text file in a known encoding. Save it as UTF-8 text.")
    text = _INVISIBLE_CHARACTER.sub("", "\n".join(text.splitlines()))
    if not text.strip():
        raise FileError(f"{name} is empty. Check that it was saved, or name another file.")
    return text


def parse_json(text: str, name: str) -> object:
    """Return the parsed JSON array or object in a text, or None if it does not start like one.

    Comments above the JSON and Markdown code fences are ignored. Invalid JSON raises FileError.
    """
    head = re.match(r"(?:\s*+(?:#|//|```).*+)*+\s*+(?=[\[{])", text)
    if not head:
        return None
    try:
        body = "\n" * head[0].count("\n") + text[head.end() :].rstrip().rstrip("`")
        return json.loads(body, strict=False)  # `decode` may have put a line end in a string
    except (ValueError, RecursionError) as error:
        raise FileError(f"{name} starts like JSON but is not valid: {error}. Mend it.") from None
