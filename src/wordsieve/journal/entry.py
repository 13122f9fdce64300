"""One kept game, and the journal's file format. See docs/files.md."""

import datetime
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from wordsieve import limits
from wordsieve.errors import FileError, check_type
from wordsieve.game.variant import Variant
from wordsieve.games import VARIANTS
from wordsieve.games.classic import CLASSIC
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import Colours, is_win
from wordsieve.rules.modes import MODES, Mode
from wordsieve.rules.spelling import Accents, capitals, is_tiles

FORMAT = 1
ME = "me"
"""The player of a game for which none is named."""
PRACTICE = "practice"
"""The player of the owner's practice games, which are so counted apart."""


class Mark(NamedTuple):
    """What is kept of one guess's rating."""

    best: str
    loss: float
    risk: float
    trap: bool


@dataclass(frozen=True)
class Entry:
    """A game has either its `answer` and `guesses` or, from a chat, only its `grid`."""

    player: str = ME
    date: datetime.date | None = None
    game: str = "nyt"
    """A `Game.name`."""
    mode: Mode = "normal"
    turns: int = 6
    language: str | None = None
    accents: Accents | None = None
    answer: str = ""
    guesses: tuple[str, ...] = ()
    grid: tuple[Colours, ...] = ()
    marks: tuple[Mark, ...] | None = None
    """None until the game is rated, and empty if it cannot be."""
    solver: int | None = None
    """The solver's score against the same answer."""
    in_history: bool = False
    """Whether keeping this game put its answer in the history."""
    others: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """Any keys that the user has added."""

    @property
    def variant(self) -> Variant:
        """A game that this version lacks is kept as it is, and refused by name when it is rated."""
        return VARIANTS.get(self.game) or CLASSIC

    @property
    def won(self) -> bool:
        return is_win(self.grid[-1]) if self.grid else self.guesses[-1] == self.answer

    @property
    def score(self) -> int:
        """A lost game counts as one more than the turns allowed."""
        return len(self.grid or self.guesses) if self.won else self.turns + 1

    @property
    def puzzle(self) -> datetime.date | None:
        """The day, if this is the game that everyone played then."""
        return self.date if self.variant.has_puzzles else None

    @property
    def is_due(self) -> bool:
        """Whether it is waiting to be rated."""
        return self.marks is None and bool(self.guesses) and self.variant.needs != "words"

    def clues(self) -> list[Clue]:
        return [Clue(guess, self.variant.rule(guess, self.answer)) for guess in self.guesses]

    def options(self) -> dict[str, Any]:
        """What chooses its game again, but for a list of the user's own."""
        lists: dict[str, Any] = {"game": self.game}
        if self.variant.is_daily:
            lists = {"date": self.puzzle} if self.puzzle else {"history": False}
        elif not self.variant.is_offered:
            lists = {"length": len(self.answer), "language": self.language, "accents": self.accents}
        usual = self.variant.turns or Entry.turns
        rules = {"mode": self.mode, "turns": None if self.turns == usual else self.turns}
        return {name: value for name, value in (lists | rules).items() if value is not None}

    def __str__(self) -> str:
        score = f"{self.score if self.won else 'X'}/{self.turns}"
        return " ".join(filter(None, [str(self.date or ""), capitals(self.answer), score]))


def player_name(text: str) -> str:
    """As it is safe to print."""
    check_type("player", text, str, "a name")
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable() or c == "\u200d")
    return shown.lstrip("~ ")[: limits.NAME_LETTERS].strip() or "?"


def as_text(entries: Iterable[Entry]) -> str:
    """JSON, with a line for each game. A key with its usual value is left out."""
    lines = ",\n".join(json.dumps(_record(e), ensure_ascii=False, default=str) for e in entries)
    return f'{{"wordsieve": "journal", "format": {FORMAT}, "games": [\n{lines}\n]}}\n'


_USUAL = {each.name: each.default for each in fields(Entry) if each.name != "others"}


def _record(entry: Entry) -> dict[str, Any]:
    record = {key: value for key, usual in _USUAL.items() if (value := vars(entry)[key]) != usual}
    if entry.marks:
        record["marks"] = [mark._asdict() for mark in entry.marks]
    return record | dict(entry.others)


def is_journal(data: object) -> bool:
    return isinstance(data, dict) and data.get("wordsieve") == "journal"


def from_json(data: Any, name: str) -> list[Entry]:
    if not is_journal(data) or not isinstance(data.get("games"), list):
        raise FileError(f"{name} is not a journal. Write one with: wordsieve journal export")
    if data.get("format") != FORMAT:
        raise FileError(
            f"{name} is in a journal format that this version lacks. Upgrade wordsieve."
        )
    entries = []
    for number, record in enumerate(data["games"], 1):
        try:
            entries.append(_entry(record))
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
            raise FileError(f"{name}: game {number:,} is damaged. Mend it, or delete it.") from None
    return entries


def _entry(record: dict[str, Any]) -> Entry:
    given = {key: value for key, value in record.items() if key in _USUAL and value is not None}
    marks = given.get("marks")
    given |= {
        "player": player_name(given.get("player", ME)),
        "date": datetime.date.fromisoformat(given["date"]) if "date" in given else None,
        "guesses": tuple(given.get("guesses", ())),
        "grid": tuple(given.get("grid", ())),
        "marks": None if marks is None else tuple(map(_mark, marks)),
    }
    entry = Entry(**given, others={key: record[key] for key in record if key not in _USUAL})
    rows, words = entry.grid or entry.guesses, [] if entry.grid else [entry.answer, *entry.guesses]
    words += [mark.best for mark in entry.marks or ()]
    if not (
        {type(entry.turns), type(entry.solver or 1)} == {int}
        and entry.turns in limits.TURNS
        and 0 <= (entry.solver or 0) <= entry.turns + 1
        and entry.mode in MODES
        and all(text.replace("-", "").isalnum() for text in (entry.game, entry.language or "x"))
        and entry.accents in (None, "keep", "fold")
        and 0 < len(rows) <= entry.turns
        and (entry.won or len(rows) == entry.turns)
        and entry.answer not in entry.guesses[:-1]
        and not (entry.grid and (entry.guesses or entry.answer or "".join(entry.grid).strip("gy.")))
        and all(is_tiles(w) and w == w.lower() and len(w) == len(rows[0]) for w in words)
        and len(entry.marks or ()) in (0, len(entry.guesses))
    ):
        raise ValueError
    return entry


def _mark(record: dict[str, Any]) -> Mark:
    mark = Mark(record["best"], float(record["loss"]), float(record["risk"]), bool(record["trap"]))
    if not (0 <= mark.loss <= limits.TURNS.stop and 0 <= mark.risk <= 1):
        raise ValueError
    return mark
