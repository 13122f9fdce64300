"""This module reads and writes the resume file of `openers`, in which finished results are saved.

The file has a JSON header line, and then a JSON line for each result.
"""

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
from wordsieve.formats.storage import locked, write_failure_error, write_text
from wordsieve.formats.text import read_bytes
from wordsieve.game import limits
from wordsieve.game.game import Position
from wordsieve.game.rules import OwnRule
from wordsieve.game.spelling import with_final_forms
from wordsieve.game.variant import TOTAL_WEIGHT
from wordsieve.variants.loading import day_of_weights, requested_date, with_natural_weights
from wordsieve.variants.nyt.likelihood import LIKELIHOOD_MODEL_VERSION

FORMAT = 1
"""This is the version number of the resume file's format."""
_COST_PER_WEIGHT_LOST = 1 << 34
"""The resume file stores a cost as its guesses, plus this much for each unit of weight lost.
"""


class OpenerCost(NamedTuple):
    """This is what is known of one opener's cost: either the exact cost, or a lower bound."""

    cost: Cost
    exact: bool
    """This is false if the search was cut short, so that `cost` is only a lower bound."""
    has_checksum: bool = True
    """This is false if the resume file's line had no checksum, and so may have been edited."""


@dataclass
class ResultStore:
    """A result store holds the openers' costs so far, and saves new ones to any resume file."""

    start: Position
    """This is the position that the costs are for.

    A resumed run has the answer weights of the day on which it began.
    """
    entries: dict[str, OpenerCost] = field(default_factory=dict)
    """This maps the name of an opener, or of a piece of work, to what is known of its cost."""
    append: Callable[[str], None] = lambda line: None
    """This function appends a line to the resume file. It does nothing if there is no file."""
    is_read_only: bool = False
    """This is true for an old file whose answer weights cannot be rebuilt.

    Its results can be shown, but none can be added.
    """
    notes: list[str] = field(default_factory=list)

    def record(self, word: str, entry: OpenerCost) -> None:
        """Store an opener's cost, and append it with a checksum to any resume file."""
        self.entries[word] = entry
        cost = entry.cost.lost * _COST_PER_WEIGHT_LOST + entry.cost.guesses
        line = {"word": word, "cost": cost, "exact": entry.exact}
        self.append(json.dumps(line | {"check": _checksum(word, cost, entry.exact)}))


def _checksum(word: str, cost: int, exact: bool) -> str:
    """Return the short hash that shows whether a result's line in the resume file was changed."""
    return hashlib.sha256(f"{word} {cost} {exact}".encode()).hexdigest()[:8]


@contextmanager
def open_results(path: PathLike | None, position: Position) -> Iterator[ResultStore]:
    """Yield a store with the results in a resume file, which is locked, and created if need be.

    Each new result is appended to the file as it arrives. With no path, the store is only in
    memory.
    """
    if path is None:
        yield ResultStore(position)
        return
    check_path("resume", path)
    with locked(Path(path), patience=0):
        data = read_bytes(path, limits.RESUME_FILE_BYTES) if Path(path).exists() else b""
        if not data.strip():
            write_text(path, json.dumps(_header(position) | _weights_for_header(position)) + "\n")
        elif _is_old_file_without_weights(data, position):
            yield _read_only_results(data, str(path), position)
            return
        results: dict[str, OpenerCost] = {}
        notes = []
        if data.strip():
            original = _with_original_weights(data, position)
            results = read_entries(data, str(path), original)
            if original is not position:
                header = _parse_json_object(data.splitlines()[0])
                day = header.get("date", header.get("started"))
                notes.append(f"Carrying on with the weights of {day}, when {path} was begun.")
            position = original
        last_synced = time.monotonic()
        ends_mid_line = bool(data.strip()) and not data.endswith(b"\n")

        def append(line: str) -> None:
            """Append a line to the resume file, and sync it to disk at most once a second."""
            nonlocal last_synced, ends_mid_line
            try:
                with Path(path).open("ab") as file:
                    file.write(f"\n{line}\n".encode() if ends_mid_line else f"{line}\n".encode())
                    if time.monotonic() - last_synced > 1:  # a power cut loses a second at most
                        file.flush()
                        os.fsync(file.fileno())
                        last_synced = time.monotonic()
            except OSError as error:
                raise write_failure_error(path, error) from None
            ends_mid_line = False

        yield ResultStore(position, results, append, notes=notes)


def _weights_for_header(position: Position) -> dict[str, object]:
    """Return the header fields that save a daily game's answer weights, or none for another game.

    They let a run resume although the day, the history or the likelihood model has changed.
    """
    game = position.game
    if not game.variant.is_daily:
        return {}
    words_by_weight = defaultdict(list)
    for word, weight in zip(game.answers, game.weights, strict=True):
        words_by_weight[weight].append(word)
    weights = [[weight, " ".join(words)] for weight, words in words_by_weight.items()]
    return {
        "game": game.name,
        "date": str(day_of_weights(game)),
        "weights": weights,
    }


def _with_original_weights(data: bytes, position: Position) -> Position:
    """Return the position with the answer weights that a resume file was started with.

    The file's saved weights are used only if they are valid, and are for this game and for any date
    that the user asked for.
    """
    header = _parse_json_object(data.splitlines()[0])
    game = position.game
    if not game.variant.is_daily and header.get("lists") != _header(position)["lists"]:
        earlier_starts = _with_earlier_weights(position)
        matching = (
            each for each in earlier_starts if _header(each)["lists"] == header.get("lists")
        )
        return next(matching, position)
    day = header.get("date")
    is_this_game = header.get("game") == game.name and str(requested_date(game) or day) == day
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


def _with_earlier_weights(position: Position) -> Iterator[Position]:
    """Yield the position with each set of weights that an earlier release may have given it.

    Word500's answers were once equally likely.
    """
    game = position.game
    if game.variant.has_estimated_weights:
        yield _with_offensive_words_at_full_weight(position)
        yield replace(position, game=replace(game, weights=(1,) * len(game.weights)))


def _with_offensive_words_at_full_weight(position: Position) -> Position:
    """Return the position with offensive words as likely as any others.

    Resume files that were written before version 4 of the likelihood model have such weights.
    """
    return replace(position, game=with_natural_weights(position.game))


def _is_old_file_without_weights(data: bytes, position: Position) -> bool:
    """Return whether a resume file is a daily game's, in the old form that saved no weights.

    Such a file does not name its game, so it is recognised by three signs. It has no checksums, its
    words are the daily game's, and its counts of guesses are so large that only that game's weights
    could give them.
    """
    header, *lines = map(_parse_json_object, data.splitlines())
    expected = _header(position)
    finished = {name: entry for name, entry in _parse_entries(lines).items() if entry.exact}
    words = {word for name in finished for word in name.split(",")}
    return (
        position.game.variant.is_daily
        and all(
            header.get(key) == expected[key] for key in ("wordsieve", "format", "mode", "turns")
        )
        and position.game.has_usual_rule
        and "weights" not in header
        and header.get("lists") != expected["lists"]
        and not any("check" in line for line in lines)
        and any(word in position.game for word in words)
        and all(entry.cost.guesses > TOTAL_WEIGHT for entry in finished.values())
    )


def _read_only_results(data: bytes, file_name: str, position: Position) -> ResultStore:
    """Return the results of an old resume file that can be shown but not continued, with a note."""
    header, *lines = map(_parse_json_object, data.splitlines())
    note = (
        f"{file_name} was begun on {quoted(header.get('started'))}, with the weights of that run "
        f"and model {quoted(header.get('model', 1))} of the editor, which cannot be made again. "
        "These are its finished results, with means to about 0.01, and it is left as it is. "
        "To rank with today's weights, name a new file."
    )
    return ResultStore(
        start=_with_offensive_words_at_full_weight(position),
        entries=_parse_entries(lines),
        is_read_only=True,
        notes=[note],
    )


def resume_key(position: Position) -> str:
    """Return a short hash that is the same for all the runs that could share one resume file."""
    return hashlib.sha256(json.dumps(_header(position) | {"started": ""}).encode()).hexdigest()[:16]


def _header(position: Position) -> dict[str, object]:
    """Return a resume file's header, which identifies a position by mode, turns and word lists."""
    game = position.game
    lists: list[object] = [
        sorted(set(game.guesses) - position.excluded),
        sorted(zip(position.words_left, position.weights_left, strict=True)),
    ]
    if not position.game.has_usual_rule:
        rule = game.rule
        lists.append(engine.digest(position) if isinstance(rule, OwnRule) else rule.name)
    text = json.dumps(lists).replace(r"\u03c2", r"\u03c3")  # Format 1 hashes a final sigma as σ.
    return {
        "wordsieve": "openers",
        "format": FORMAT,
        "mode": game.mode,
        "turns": position.turns_left,
        "lists": hashlib.sha256(text.encode()).hexdigest(),
        "started": str(date.today()),
        "model": LIKELIHOOD_MODEL_VERSION,
    }


def read_entries(data: bytes, file_name: str, position: Position) -> dict[str, OpenerCost]:
    """Return the costs saved in a resume file, or raise FileError if it is for another game."""
    header, *lines = map(_parse_json_object, data.splitlines())
    if header.get("wordsieve") != "openers":
        raise FileError(f"{file_name} is not a resume file, so it was left alone. Name a new file.")
    if header.get("format") != FORMAT:
        raise FileError(f"{file_name} is in a format that this version lacks. Upgrade wordsieve.")
    expected = _header(position)
    if any(header.get(key) != expected[key] for key in ("mode", "turns", "lists")):
        message = (
            f"{file_name} is for another game or mode. Give the options it was made with, "
            "or name a new file."
        )
        if "date" in header:
            message += f" Its `date` was {quoted(header['date'])}."
        raise FileError(message)
    return _parse_entries(lines)


def _parse_entries(lines: list[dict[str, Any]]) -> dict[str, OpenerCost]:
    """Return the openers' costs from a resume file's parsed lines, skipping any damaged line."""
    results = {}
    for line in lines:  # The result on a half-written or changed line is simply recomputed.
        match line:
            case {"word": str(word), "cost": int(cost), "exact": bool(exact)} if (
                0 < cost <= 1 << 62
                and word.isprintable()
                and line.get("check") in (None, _checksum(word, cost, exact))
            ):
                name = ",".join(map(with_final_forms, word.split(",")))
                results[name] = OpenerCost(
                    Cost(*divmod(cost, _COST_PER_WEIGHT_LOST)), exact, bool(line.get("check"))
                )
    return results


def _parse_json_object(line: bytes) -> dict[str, Any]:
    """Return the JSON object on a line, or an empty dict if the line is not a JSON object."""
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
