"""One kept game, and the journal's file format. See docs/files.md."""

import datetime
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from wordsieve.coach.difficulty import is_modelled
from wordsieve.errors import FileError, check_type
from wordsieve.formats.journal_file import OWNER, journal_text
from wordsieve.game import limits
from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours, is_win
from wordsieve.game.constraints import MODES, Mode
from wordsieve.game.spelling import Accents, capitals, is_tiles
from wordsieve.game.variant import Variant
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.classic import CLASSIC

ME = OWNER
"""The player of a game for which none is named."""
PRACTICE = "practice"
"""The player of the owner's practice games, which are so counted apart."""


@dataclass(frozen=True)
class Mark:
    """What is kept of one guess's rating."""

    best: str
    loss: float
    risk: float
    trap: bool
    others: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """Any keys that the user has added."""


@dataclass(frozen=True)
class Entry:
    """A game has its `answer` and `guesses`; or only its `grid`; or only its `bare_score`.

    Where the rule lies, the words cannot give the colours, so it may have its `grid` as well.
    """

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
    bare_score: int | None = None
    """The file's `score`. The `answer` may be known too."""
    marks: tuple[Mark, ...] | None = None
    """None until the game is rated, and empty if it cannot be."""
    solver: int | None = None
    """The solver's score against the same answer."""
    human_mean: float | None = None
    """People's, by the model."""
    gives_answer: bool = False
    """Whether its answer may fill a day that the history lacks."""
    others: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """Any keys that the user has added."""

    @property
    def variant(self) -> Variant:
        """A game that this version lacks is kept as it is, and refused by name when it is rated."""
        return VARIANTS.get(self.game) or CLASSIC

    @property
    def player_key(self) -> str:
        return name_key(self.player)

    @property
    def length(self) -> int:
        """The letters in a word, or 0 for a score with no answer."""
        return len(self.grid[0] if self.grid else self.answer)

    @property
    def usual_turns(self) -> int:
        return self.variant.turns or Entry.turns

    @property
    def won(self) -> bool:
        if self.bare_score:
            return self.bare_score <= self.turns
        return is_win(self.grid[-1]) if self.grid else self.guesses[-1] == self.answer

    @property
    def score(self) -> int:
        """A lost game counts as one more than the turns allowed."""
        if not self.won:
            return self.turns + 1
        return self.bare_score or len(self.grid or self.guesses)

    @property
    def detail(self) -> tuple[bool, ...]:
        """Of two records of one game, that with more is kept."""
        return bool(self.guesses), bool(self.grid), bool(self.answer)

    @property
    def puzzle(self) -> datetime.date | None:
        """The day, if this is the game that everyone played then."""
        return self.date if self.variant.has_puzzles else None

    @property
    def is_due(self) -> bool:
        """Whether it is waiting to be rated."""
        is_wanting = self.marks is None or self.lacks_people
        return is_wanting and self.has_clues and self.variant.needs != "words"

    @property
    def lacks_people(self) -> bool:
        return bool(self.marks) and self.human_mean is None and is_modelled(self.variant)

    @property
    def has_clues(self) -> bool:
        """Whether each row's colours are known: they were saved, or they follow from the words."""
        if self.grid or not self.guesses:
            return bool(self.guesses)
        rule = self.variant.rule
        return len(rule.shown(rule(self.guesses[0], self.answer))) == 1

    def clues(self) -> list[Clue]:
        if self.grid:
            return [*map(Clue, self.guesses, self.grid)]
        return [Clue(guess, self.variant.rule(guess, self.answer)) for guess in self.guesses]

    def rows(self) -> tuple[str, ...]:
        """As `review` takes them."""
        return tuple(map(str, self.clues())) if self.grid else self.guesses

    def options(self) -> dict[str, Any]:
        """What chooses its game again, but for a list of the user's own."""
        lists: dict[str, Any] = {"game": self.game}
        if self.variant.is_daily:
            lists = {"date": self.puzzle} if self.puzzle else {"history": False}
        elif not self.variant.is_offered:
            lists = {"length": len(self.answer), "language": self.language, "accents": self.accents}
        rules = {"mode": self.mode, "turns": None if self.turns == self.usual_turns else self.turns}
        return {name: value for name, value in (lists | rules).items() if value is not None}

    def __str__(self) -> str:
        score = f"{self.score if self.won else 'X'}/{self.turns}"
        title = "" if self.variant.shares_rows else self.variant.title
        return " ".join(filter(None, [str(self.date or ""), title, capitals(self.answer), score]))


def player_name(text: str) -> str:
    """As it is safe to print."""
    check_type("player", text, str, "a name")
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable() or c == "\u200d")
    return shown.lstrip("~ ")[: limits.NAME_LETTERS].strip() or "?"


def name_key(name: str) -> str:
    """Return what every spelling of one player's name has in common, as Ann and ANN do."""
    return unicodedata.normalize("NFC", name.casefold())


def as_text(entries: Sequence[Entry], others: Mapping[str, Any] | None = None) -> str:
    """Return the text of a journal of these games. A key with its usual value is left out."""
    return journal_text(map(_record, entries), others or {})


_USUAL = {e.name: e.default for e in fields(Entry) if e.name not in ("others", "bare_score")}
_KEYS = {key: key for key in _USUAL}
_MARK_KEYS = ("best", "loss", "risk", "trap")


def _record(entry: Entry) -> dict[str, Any]:
    record = {key: value for key, usual in _USUAL.items() if (value := vars(entry)[key]) != usual}
    if entry.marks:
        record["marks"] = [
            {key: vars(mark)[key] for key in _MARK_KEYS} | dict(mark.others) for mark in entry.marks
        ]
    if entry.bare_score:
        record["score"] = entry.bare_score
    return record | dict(entry.others)


def entries_from(records: list[Any], name: str) -> list[Entry]:
    """Return an entry for each record of the named file, or an error for one that is damaged."""
    entries = []
    for number, record in enumerate(records, 1):
        try:
            entries.append(_entry(record))
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
            raise FileError(f"{name}: game {number:,} is damaged. Mend it, or delete it.") from None
    return entries


def _entry(record: dict[str, Any]) -> Entry:
    keys = _KEYS if record.get("guesses") or record.get("grid") else _KEYS | {"score": "bare_score"}
    given = {keys[key]: value for key, value in record.items() if key in keys and value is not None}
    marks = given.get("marks")
    given |= {
        "player": player_name(given.get("player", ME)),
        "date": datetime.date.fromisoformat(given["date"]) if "date" in given else None,
        "guesses": tuple(given.get("guesses", ())),
        "grid": tuple(given.get("grid", ())),
        "marks": None if marks is None else tuple(map(_mark, marks)),
    }
    entry = Entry(**given, others={key: record[key] for key in record if key not in keys})
    if not _is_sound(entry):
        raise ValueError
    return entry


def _is_sound(entry: Entry) -> bool:
    if entry.bare_score is not None:
        is_score = type(entry.bare_score) is int and 0 < entry.bare_score <= entry.turns + 1
        # The rest is checked as for a game with that answer.
        word = entry.answer or "unknown"
        return is_score and _is_sound(replace(entry, bare_score=None, answer=word, guesses=(word,)))
    if entry.grid and entry.guesses:
        rule, truths = entry.variant.rule, replace(entry, grid=())
        pairs = zip(entry.grid, truths.clues(), strict=True)
        needs_grid = not truths.has_clues or len(entry.guesses) == 1
        return (
            _is_sound(truths)
            and needs_grid
            and all(
                row == rule.read(row, len(row)) and rule.fits(row, true.colours)
                for row, true in pairs
            )
        )
    rows, words = entry.grid or entry.guesses, [] if entry.grid else [entry.answer, *entry.guesses]
    words += [mark.best for mark in entry.marks or ()]
    return bool(
        {type(entry.turns), type(entry.solver or 1)} == {int}
        and entry.turns in limits.TURNS
        and 0 <= (entry.solver or 0) <= entry.turns + 1
        and 0 <= (entry.human_mean or 0) <= entry.turns + 1
        and entry.mode in MODES
        and all(text.replace("-", "").isalnum() for text in (entry.game, entry.language or "x"))
        and entry.accents in (None, "keep", "fold")
        and 0 < len(rows) <= entry.turns
        and (entry.won or len(rows) == entry.turns)
        and entry.answer not in entry.guesses[:-1]
        and not (entry.grid and (entry.answer or "".join(entry.grid).strip("gy.")))
        and all(is_tiles(w) and w == w.lower() and len(w) == len(rows[0]) for w in words)
        and len(entry.marks or ()) in (0, len(entry.guesses))
    )


def _mark(record: dict[str, Any]) -> Mark:
    figures = float(record["loss"]), float(record["risk"]), bool(record["trap"])
    others = {key: value for key, value in record.items() if key not in _MARK_KEYS}
    mark = Mark(record["best"], *figures, others)
    if not (0 <= mark.loss <= limits.TURNS.stop and 0 <= mark.risk <= 1):
        raise ValueError
    return mark
