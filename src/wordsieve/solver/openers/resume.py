"""The resume file of `openers`: a JSON header line, and then a JSON line for each result."""

import hashlib
import json
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve import engine
from wordsieve.engine import Cost
from wordsieve.errors import FileError, PathLike, check_path, quoted
from wordsieve.formats.storage import cannot_write, locked, write_text
from wordsieve.formats.text import read_bytes
from wordsieve.game import limits
from wordsieve.game.game import Position
from wordsieve.game.rules import OwnRule
from wordsieve.game.spelling import with_finals
from wordsieve.game.variant import TOTAL_WEIGHT
from wordsieve.variants.loading import day_asked, with_own_weights_for_all
from wordsieve.variants.nyt.likelihood import MODEL

FORMAT = 1
_LOST = 1 << 34
"""The file gives a cost as its guesses, plus this much for each unit of weight lost."""


class Bound(NamedTuple):
    """What is known of one opener's cost."""

    cost: Cost
    exact: bool
    """If not, the opener was cut short, and costs at least this much."""
    has_checksum: bool = True
    """A line without one may have been edited."""


@dataclass
class Results:
    start: Position
    """With the weights that they are for, which a file may have kept from an earlier day."""
    entries: dict[str, Bound] = field(default_factory=dict)
    append: Callable[[str], None] = lambda line: None
    are_of_lost_weights: bool = False
    """Then they can be shown, but none can be added."""
    notes: list[str] = field(default_factory=list)

    def record(self, word: str, entry: Bound) -> None:
        self.entries[word] = entry
        cost = entry.cost.lost * _LOST + entry.cost.guesses
        line = {"word": word, "cost": cost, "exact": entry.exact}
        self.append(json.dumps(line | {"check": _checksum(word, cost, entry.exact)}))


def _checksum(word: str, cost: int, exact: bool) -> str:
    return hashlib.sha256(f"{word} {cost} {exact}".encode()).hexdigest()[:8]


@contextmanager
def open_results(path: PathLike | None, position: Position) -> Iterator[Results]:
    """The results so far. With a file, each new one is written there as it arrives."""
    if path is None:
        yield Results(position)
        return
    check_path("resume", path)
    with locked(Path(path), patience=0):
        data = read_bytes(path, limits.RESUME_FILE_BYTES) if Path(path).exists() else b""
        if not data.strip():
            write_text(path, json.dumps(_header(position) | _own_weights(position)) + "\n")
        elif _has_lost_its_weights(data, position):
            yield _only_to_show(data, str(path), position)
            return
        results: dict[str, Bound] = {}
        notes = []
        if data.strip():
            began = _as_it_began(data, position)
            results = read_entries(data, str(path), began)
            if began is not position:
                header = _record(data.splitlines()[0])
                day = header.get("date", header.get("started"))
                notes.append(f"Carrying on with the weights of {day}, when {path} was begun.")
            position = began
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

        yield Results(position, results, append, notes=notes)


def _own_weights(position: Position) -> dict[str, object]:
    """What a daily game's run needs to carry on, whatever the day, the history or the model."""
    game, words = position.game, defaultdict(list)
    if not game.variant.is_daily:
        return {}
    for word, weight in zip(game.answers, game.weights, strict=True):
        words[weight].append(word)
    weights = [[weight, " ".join(alike)] for weight, alike in words.items()]
    return {"game": game.name, "date": str(day_asked(game) or date.today()), "weights": weights}


def _as_it_began(data: bytes, position: Position) -> Position:
    """With the file's own weights, if it has some, and is for the game and any day asked for."""
    header, game = _record(data.splitlines()[0]), position.game
    if not game.variant.is_daily and header.get("lists") != _header(position)["lists"]:
        return _before_model_4(position)
    day = header.get("date")
    is_this_game = header.get("game") == game.name and str(day_asked(game) or day) == day
    if not is_this_game or header.get("lists") == _header(position)["lists"]:
        return position
    try:
        weights = {word: int(n) for n, words in header["weights"] for word in words.split()}
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        return position
    earlier = replace(game, guesses=tuple(weights), weights=tuple(weights.values()))
    if weights.keys() != set(game.guesses) or min(weights.values()) < 1:
        return position
    return replace(position, game=earlier)


def _before_model_4(position: Position) -> Position:
    """Return the position with offensive words as likely as any, as in files of earlier models."""
    return replace(position, game=with_own_weights_for_all(position.game))


def _has_lost_its_weights(data: bytes, position: Position) -> bool:
    """Whether this is a daily game's file from before such files held their weights.

    It does not name its game. But it has no checksums, which came later, and its words are the
    daily game's. And only that game's weights make a count of guesses so large.
    """
    (header, *lines), own = map(_record, data.splitlines()), _header(position)
    finished = {name: entry for name, entry in _entries_in(lines).items() if entry.exact}
    words = {word for name in finished for word in name.split(",")}
    return (
        position.game.variant.is_daily
        and all(header.get(key) == own[key] for key in ("wordsieve", "format", "mode", "turns"))
        and position.game.has_usual_rule
        and "weights" not in header
        and header.get("lists") != own["lists"]
        and not any("check" in line for line in lines)
        and any(word in position.game for word in words)
        and all(entry.cost.guesses > TOTAL_WEIGHT for entry in finished.values())
    )


def _only_to_show(data: bytes, name: str, position: Position) -> Results:
    header, *lines = map(_record, data.splitlines())
    note = (
        f"{name} was begun on {quoted(header.get('started'))}, with the weights of that run and "
        f"model {quoted(header.get('model', 1))} of the editor, which cannot be made again. These "
        "are its finished results, with means to about 0.01, and it is left as it is. "
        "To rank with today's weights, name a new file."
    )
    return Results(
        _before_model_4(position), _entries_in(lines), are_of_lost_weights=True, notes=[note]
    )


def name_for(position: Position) -> str:
    """The same for all runs that could share a file."""
    return hashlib.sha256(json.dumps(_header(position) | {"started": ""}).encode()).hexdigest()[:16]


def _header(position: Position) -> dict[str, object]:
    game = position.game
    lists: list[object] = [
        sorted(set(game.guesses) - position.excluded),
        sorted(zip(position.words_left, position.weights_left, strict=True)),
    ]
    if not position.game.has_usual_rule:
        rule = game.rule
        lists.append(engine.digest(position) if isinstance(rule, OwnRule) else rule.name)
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
        if "date" in header:
            message += f" Its `date` was {quoted(header['date'])}."
        raise FileError(message)
    return _entries_in(lines)


def _entries_in(lines: list[dict[str, Any]]) -> dict[str, Bound]:
    results = {}
    for line in lines:  # a line that is half written, or changed, is simply worked out again
        match line:
            case {"word": str(word), "cost": int(cost), "exact": bool(exact)} if (
                0 < cost <= 1 << 62
                and word.isprintable()
                and line.get("check") in (None, _checksum(word, cost, exact))
            ):
                name = ",".join(map(with_finals, word.split(",")))
                results[name] = Bound(Cost(*divmod(cost, _LOST)), exact, bool(line.get("check")))
    return results


def _record(line: bytes) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
