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

from wordsieve import limits, notices
from wordsieve.engine import Cost
from wordsieve.errors import FileError, check_path, quoted
from wordsieve.files.storage import back_up, cannot_write, locked, write_text
from wordsieve.files.text import PathLike, read_bytes
from wordsieve.game.game import is_daily
from wordsieve.game.position import Position, weights_left, words_left
from wordsieve.history.likelihood import MODEL
from wordsieve.rules.spelling import with_finals
from wordsieve.words.lists import TOTAL_WEIGHT

FORMAT = 1
_LOST = 1 << 34
"""The file gives a cost as its guesses, plus this much for each unit of weight lost."""


class Bound(NamedTuple):
    """What is known of one opener's cost."""

    cost: Cost
    exact: bool
    """If not, the opener was cut short, and costs at least this much."""


@dataclass
class Results:
    entries: dict[str, Bound] = field(default_factory=dict)
    append: Callable[[str], None] = lambda line: None

    def record(self, word: str, entry: Bound) -> None:
        self.entries[word] = entry
        cost = entry.cost.lost * _LOST + entry.cost.guesses
        self.append(json.dumps({"word": word, "cost": cost, "exact": entry.exact}))


@contextmanager
def open_results(path: PathLike | None, position: Position) -> Iterator[Results]:
    """The results so far. With a file, each new one is written there as it arrives."""
    if path is None:
        yield Results()
        return
    check_path("resume", path)
    with locked(Path(path), patience=0):
        data = read_bytes(path, limits.RESUME_FILE_BYTES) if Path(path).exists() else b""
        if data.strip() and _is_for_an_older_model(data, position):
            data = _set_aside(data, Path(path))
        if not data.strip():
            write_text(path, json.dumps(_header(position)) + "\n")
        results = read_entries(data, str(path), position) if data.strip() else {}
        synced, unfinished = time.monotonic(), bool(data.strip()) and not data.endswith(b"\n")

        def append(line: str) -> None:
            nonlocal synced, unfinished
            try:
                with Path(path).open("ab") as file:
                    file.write(f"\n{line}\n".encode() if unfinished else f"{line}\n".encode())
                    if time.monotonic() - synced > 1:  # a power cut loses a second at most
                        file.flush()
                        os.fsync(file.fileno())
                        synced = time.monotonic()
            except OSError as error:
                raise cannot_write(path, error) from None
            unfinished = False

        yield Results(results, append)


def _is_for_an_older_model(data: bytes, position: Position) -> bool:
    """A file does not name its game, but only the NYT's weights give costs so large."""
    (header, *lines), own = map(_record, data.splitlines()), _header(position)
    costs = [cost for line in lines if isinstance(cost := line.get("cost"), int)]
    return (
        is_daily(position.game)
        and all(header.get(key) == own[key] for key in ("wordsieve", "format", "mode", "turns"))
        and header.get("model") != MODEL
        and header.get("lists") != own["lists"]
        and all(cost > TOTAL_WEIGHT for cost in costs)
    )


def _set_aside(data: bytes, path: Path) -> bytes:
    kept = back_up(path, data)
    notices.tell(
        f"{path} was for an earlier model of the NYT's editor, so its openers are costed again. "
        f"Its results are kept in {kept}"
    )
    return b""


def name_for(position: Position) -> str:
    """The same for all runs that could share a file."""
    return hashlib.sha256(json.dumps(_header(position) | {"started": ""}).encode()).hexdigest()[:16]


def _header(position: Position) -> dict[str, object]:
    game = position.game
    lists = [
        sorted(set(game.guesses) - position.excluded),
        sorted(zip(words_left(position), weights_left(position), strict=True)),
    ]
    return {  # format 1 hashes a final sigma as σ
        "wordsieve": "openers",
        "format": FORMAT,
        "mode": game.mode,
        "turns": position.turns_left,
        "lists": hashlib.sha256(
            json.dumps(lists).replace(r"\u03c2", r"\u03c3").encode()
        ).hexdigest(),
        "started": str(date.today()),
        "model": MODEL,
    }


def read_entries(data: bytes, name: str, position: Position) -> dict[str, Bound]:
    header, *lines = map(_record, data.splitlines())
    if header.get("wordsieve") != "openers":
        raise FileError(f"{name} is not a resume file, so it was left alone. Name a new file.")
    if header.get("format") != FORMAT:
        raise FileError(f"{name} is in a format that this version lacks. Upgrade wordsieve.")
    own = _header(position)
    if any(header.get(key) != own[key] for key in ("mode", "turns", "lists")):
        message = (
            f"{name} is for another game or mode. Give the options it was made with, "
            "or name a new file."
        )
        if is_daily(position.game):
            message += (
                f" This game's weights change daily: try `date` {quoted(header.get('started'))}. "
                "They also change with the history."
            )
        raise FileError(message)
    results = {}
    for line in lines:  # a half-written line is simply worked out again
        match line:
            case {"word": str(word), "cost": int(cost), "exact": bool(exact)} if (
                0 < cost <= 1 << 62 and word.isprintable()
            ):
                results[",".join(map(with_finals, word.split(",")))] = Bound(
                    Cost(*divmod(cost, _LOST)), exact
                )
    return results


def _record(line: bytes) -> dict[str, object]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
