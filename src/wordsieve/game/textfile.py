"""Reading users' files, however their editor or spreadsheet saved them."""

import codecs
import csv
import json
import os
import re
from pathlib import Path
from typing import TypeAlias

from wordsieve._errors import FileError, LimitError

PathLike: TypeAlias = str | os.PathLike[str]
Row: TypeAlias = tuple[int, list[str]]
"""A line's number, counted from 1, and its cells."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")


def read_bytes(path: PathLike, limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise FileError(f"There is no file {path}. Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise FileError(f"Cannot read {path}: {cause}. Name a file that you can open.") from None
    check_size(data, str(path), limit)
    return data


def check_size(data: bytes, name: str, limit: int) -> None:
    if len(data) > limit:
        raise LimitError(f"{name} is larger than {limit / 1e6:g} MB, the limit. Use a smaller one.")


def read_text(path: PathLike, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, name: str) -> str:
    """Text with LF line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    text = data.decode(_encoding(data, name), "replace").rstrip("\x1a")
    if _CONTROL.search(text):
        raise FileError(f"{name} is not a text file. Save it as plain text or CSV.")
    text = _INVISIBLE.sub("", "\n".join(text.splitlines()))
    if not text.strip():
        raise FileError(f"{name} is empty. Check that it was saved, or name another file.")
    return text


def _encoding(data: bytes, name: str) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    for encoding in ("utf-16-le", "utf-16-be"):  # without a mark, the zero bytes give it away
        if b"\0" in data and re.fullmatch(r"[\s -\u07ff]+", data[:400].decode(encoding, "replace")):
            return encoding
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    if 2 * broken <= beyond_ascii:
        return "utf-8"
    if 2 * broken > len(data) and not _CONTROL.search(text):  # Cyrillic or Greek, say
        raise FileError(f"{name} is in an encoding that cannot be told apart. Save it as UTF-8.")
    return "cp1252"


def parse_json(text: str, name: str) -> object:
    """The JSON in a text, or None if there is none. Comments above it and code fences are fine."""
    head = re.match(r"(?:\s*+(?:#|//|```).*+)*+\s*+(?=[\[{])", text)
    if not head:
        return None
    try:
        return json.loads("\n" * head[0].count("\n") + text[head.end() :].rstrip().rstrip("`"))
    except (ValueError, RecursionError) as error:
        raise FileError(f"{name} starts like JSON but is not valid: {error}. Mend it.") from None


def split_rows(text: str) -> list[Row]:
    """Cut lines at the file's tabs, semicolons or commas, or else at spaces.

    Blank lines, `#` comments and code fences are left out.
    """
    lines = [
        (number, line)
        for number, whole in enumerate(text.split("\n"), 1)
        if (line := _uncommented(whole)).strip(" \t;,\xa0") and not line.startswith(("sep=", "```"))
    ]
    sample = [line for _, line in lines[:1000]]
    delimiter = next(
        (d for d in "\t;,|" if 2 * sum(d in line.strip() for line in sample) > len(sample)), ""
    )
    return [(number, _cells(line, delimiter)) for number, line in lines]


def _uncommented(line: str) -> str:
    if "#" not in line or re.match(r"#[,;\t]\w", line):  # a column headed "#" is no comment
        return line
    return re.split(r'^\s*"?#|\s#\s', line, maxsplit=1)[0]


def _cells(line: str, delimiter: str) -> list[str]:
    cells = line.split(delimiter or None)
    if delimiter and '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [_unquoted(cell.strip()) for cell in cells]


def _unquoted(cell: str) -> str:
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell
