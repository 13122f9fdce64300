"""The resume file of `openers`: a JSON header line, and then a JSON line for each result."""

import hashlib
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordsieve import limits
from wordsieve.errors import FileError
from wordsieve.files.storage import cannot_write, locked, write_text
from wordsieve.files.text import PathLike, read_bytes
from wordsieve.game.position import Position

FORMAT = 1


class Result(NamedTuple):
    cost: int
    """Weighted guesses, plus 2**34 for each unit of weight lost."""
    exact: bool
    """If not, the opener was cut short, and costs at least this much."""


@dataclass
class Ledger:
    results: dict[str, Result] = field(default_factory=dict)
    append: Callable[[str], None] = lambda line: None

    def record(self, word: str, result: Result) -> None:
        self.results[word] = result
        self.append(json.dumps({"word": word, **result._asdict()}))


@contextmanager
def open_ledger(path: PathLike | None, position: Position) -> Iterator[Ledger]:
    """The results so far. With a file, each new one is written there as it arrives."""
    if path is None:
        yield Ledger()
        return
    with locked(Path(path), patience=0):
        data = read_bytes(path, limits.RESUME_FILE_BYTES) if Path(path).exists() else b""
        if not data.strip():
            write_text(path, json.dumps(_header(position)) + "\n")
        results = _read(data, str(path), position) if data.strip() else {}
        synced, unfinished = time.monotonic(), bool(data.strip()) and not data.endswith(b"\n")

        def append(line: str) -> None:
            nonlocal synced, unfinished
            try:
                with Path(path).open("ab") as file:
                    file.write(b"\n" * unfinished + line.encode() + b"\n")
                    if time.monotonic() - synced > 1:  # a power cut loses a second at most
                        file.flush()
                        os.fsync(file.fileno())
                        synced = time.monotonic()
            except OSError as error:
                raise cannot_write(path, error) from None
            unfinished = False

        yield Ledger(results, append)


def _header(position: Position) -> dict[str, object]:
    game = position.game
    lists = [
        sorted(set(game.guesses) - position.excluded),
        sorted(zip(position._candidates, position._weights, strict=True)),
    ]
    return {
        "wordsieve": "openers",
        "format": FORMAT,
        "mode": game.mode,
        "turns": position.turns_left,
        "lists": hashlib.sha256(json.dumps(lists).encode()).hexdigest(),
        "started": str(date.today()),
    }


def _read(data: bytes, name: str, position: Position) -> dict[str, Result]:
    header, *lines = map(_record, data.splitlines())
    if header.get("wordsieve") != "openers":
        raise FileError(f"{name} is not a resume file, so it was left alone. Name a new file.")
    if header.get("format") != FORMAT:
        raise FileError(f"{name} is in a format that this version lacks. Upgrade wordsieve.")
    if any(
        header.get(key) != value for key, value in _header(position).items() if key != "started"
    ):
        daily = f" The NYT game changes daily: try --date {header.get('started')}." * (
            position.game.name == "nyt"
        )
        raise FileError(
            f"{name} is for another game or mode. Give the options it was made with, "
            f"or name a new file.{daily}"
        )
    results = {}
    for line in lines:  # a half-written line is simply worked out again
        match line:
            case {"word": str(word), "cost": int(cost), "exact": bool(exact)} if (
                0 < cost <= 1 << 62
            ):
                results[word] = Result(cost, exact)
    return results


def _record(line: bytes) -> dict[str, object]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
