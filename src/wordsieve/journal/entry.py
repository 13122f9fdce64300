"""This module defines one saved game, and converts it to and from its record in the file.

The file's format is described in docs/files.md.
"""

import datetime
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from wordsieve.coach.difficulty import human_model_applies_to
from wordsieve.errors import FileError, check_type
from wordsieve.formats.journal_file import ME, journal_text
from wordsieve.game import limits
from wordsieve.game.clue import Clue
from wordsieve.game.colours import GREY, Colours, is_win
from wordsieve.game.constraints import MODES, Mode
from wordsieve.game.spelling import Accents, capitals, is_symbol_word
from wordsieve.game.variant import SPARE_TURNS, Variant
from wordsieve.variants.catalogue import DEFAULT, VARIANTS
from wordsieve.variants.classic import CLASSIC
from wordsieve.variants.quordle import well_known_name

PRACTICE = "practice"
"""This is the player name for the user's practice games, so that they are counted separately."""


@dataclass(frozen=True)
class SavedRating:
    """A SavedRating is the part of one guess's rating that the journal saves."""

    best: str
    """This is the guess that the solver would have played."""
    loss: float
    """This is how many more guesses the played word takes than the best one, on average."""
    risk: float
    """This is how much the played word added to the chance of losing the game."""
    trap: bool
    """This is true if some reply to the guess leaves a position in which a win is not certain."""
    advice: str = ""
    """For a costly guess, this text names a better one and says why. It may be empty."""
    user_keys: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """These are any keys and values that the user has added to the rating in the file."""


@dataclass(frozen=True)
class Entry:
    """An Entry is one game that is saved in the journal.

    It has its `answer` and `guesses`, or only its `grid` of colours, or only its `bare_score`. It
    has both words and a grid if the words do not give the colours: in a game that lies, or after a
    win by a rearranged answer.
    """

    player: str = ME
    date: datetime.date | None = None
    game: str = "nyt"
    """This is the name of the game that was played, as `Game.name` gives it."""
    mode: Mode = "normal"
    turns: int = 6
    """This is the number of guesses that the game allowed."""
    language: str | None = None
    accents: Accents | None = None
    answer: str = ""
    """This is the answer or, in a game of several boards, the answers with commas between them."""
    guesses: tuple[str, ...] = ()
    grid: tuple[Colours, ...] = ()
    bare_score: int | None = None
    """This is the score of a game that has no guesses and no grid.

    Its key in the file is `score`.
    """
    marks: tuple[SavedRating, ...] | None = None
    """These are the guesses' ratings: None until the game is rated, and empty if it cannot be."""
    solver: int | None = None
    """This is the number of guesses that the solver takes to find the same answer."""
    human_mean: float | None = None
    """This is people's mean score on the same answer, as the model of people estimates it."""
    gives_answer: bool = False
    """This is true if the game's answer may fill a day that is missing from the past answers."""
    user_keys: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """These are any keys and values that the user has added to the game in the file."""

    @property
    def variant(self) -> Variant:
        """Return the variant that was played, or the classic game if its name is unknown.

        A game with an unknown name stays in the journal, and is refused by name when it is rated.
        """
        return VARIANTS.get(self.game) or CLASSIC

    @property
    def player_key(self) -> str:
        """Return the player's name in the form used to compare names, which ignores case."""
        return name_key(self.player)

    @property
    def answers(self) -> list[str]:
        """Return the answer of each board. A game whose answer is unknown has one empty answer."""
        return self.answer.split(",")

    @property
    def boards(self) -> int:
        return len(self.answers)

    @property
    def length(self) -> int:
        """Return the number of letters in the game's words, or 0 if only a score is known."""
        return len(self.grid[0] if self.grid else self.answers[0])

    @property
    def usual_turns(self) -> int:
        """Return the number of guesses that this game's variant allows by default."""
        return self.variant.turns or self.boards + SPARE_TURNS

    @property
    def won(self) -> bool:
        if self.bare_score:
            return self.bare_score <= self.turns
        return is_win(self.grid[-1]) if self.grid else set(self.answers) <= set(self.guesses)

    @property
    def score(self) -> int:
        """Return the number of guesses taken. A loss counts as one more than the turns allowed."""
        if not self.won:
            return self.turns + 1
        return self.bare_score or len(self.grid or self.guesses)

    @property
    def detail_rank(self) -> tuple[bool, ...]:
        """Return a sort key that is higher for a game saved in more detail.

        Guesses count most, then the grid, then the answer.
        """
        return bool(self.guesses), bool(self.grid), bool(self.answer)

    @property
    def puzzle_date(self) -> datetime.date | None:
        """Return the game's date if it was a daily puzzle that everyone played, or else None."""
        return self.date if self.variant.has_puzzles and self.boards == 1 else None

    @property
    def needs_rating(self) -> bool:
        """Return whether the game can be rated, and still lacks its ratings or people's mean."""
        is_incomplete = self.marks is None or self.lacks_human_mean
        return is_incomplete and self.has_clues and self.variant.required_option != "words"

    @property
    def lacks_human_mean(self) -> bool:
        """Return whether the game is rated, and could have people's mean score but does not."""
        return bool(self.marks) and self.human_mean is None and human_model_applies_to(self.variant)

    @property
    def has_clues(self) -> bool:
        """Return whether the guesses are known, with colours that were saved or can be scored."""
        if self.grid or not self.guesses or self.boards > 1:
            return bool(self.guesses)
        rule = self.variant.rule
        return len(rule.shown(rule(self.guesses[0], self.answer))) == 1

    def clues(self) -> list[Clue]:
        """Return each guess with the colours that it was shown, in a game of one board."""
        if self.grid:
            return [*map(Clue, self.guesses, self.grid)]
        return [Clue(guess, self.variant.rule(guess, self.answer)) for guess in self.guesses]

    def rows(self) -> tuple[str, ...]:
        """Return the game's rows as `review` takes them: words, or clues if a grid was saved."""
        return tuple(map(str, self.clues())) if self.grid else self.guesses

    def options(self) -> dict[str, Any]:
        """Return the keyword options that set up this game again, except a user's own word list."""
        lists: dict[str, Any] = {"game": self.game}
        if self.variant.is_daily:
            lists = {"date": self.puzzle_date} if self.puzzle_date else {"history": False}
            if self.boards > 1:  # the NYT's words are not the default on several boards
                lists["game"] = DEFAULT.name
        elif self.variant.has_any_length:
            lists = {"length": self.length, "language": self.language, "accents": self.accents}
        elif not self.variant.is_offered:
            lists = {}  # the number of boards chooses the words
        rules = {
            "mode": self.mode,
            "turns": None if self.turns == self.usual_turns else self.turns,
            "boards": None if self.boards == 1 else self.boards,
        }
        return {name: value for name, value in (lists | rules).items() if value is not None}

    def __str__(self) -> str:
        score = f"{self.score if self.won else 'X'}/{self.turns}"
        title = "" if self.variant.has_interchangeable_rows else self.variant.title
        title = well_known_name(self.variant, self.boards) or title
        answers = ", ".join(map(capitals, self.answers))
        return " ".join(filter(None, [str(self.date or ""), title, answers, score]))


def clean_player_name(text: str) -> str:
    """Return a player's name without unprintable characters or extra spaces, cut to the limit."""
    check_type("player", text, str, "a name")
    shown = "".join(c for c in " ".join(text.split()) if c.isprintable() or c == "\u200d")
    return shown.lstrip("~ ")[: limits.NAME_LETTERS].strip() or "?"


def name_key(name: str) -> str:
    """Return the form in which players' names are compared, so that Ann and ANN are equal."""
    return unicodedata.normalize("NFC", name.casefold())


def entries_as_json(entries: Sequence[Entry], user_keys: Mapping[str, Any] | None = None) -> str:
    """Return the text of a journal file of these games. Keys with default values are left out."""
    return journal_text(map(_record_from_entry, entries), user_keys or {})


_DEFAULTS = {
    each.name: each.default
    for each in fields(Entry)
    if each.name not in ("user_keys", "bare_score")
}
"""This maps each key of a game's record in the file to the value that it has if left out."""
_FIELD_BY_KEY = {key: key for key in _DEFAULTS}
"""This maps each key of a game's record in the file to the Entry field that holds its value."""
_RATING_KEYS = ("best", "loss", "risk", "trap")
"""Every guess's rating has these keys in the journal's file."""


def _record_from_entry(entry: Entry) -> dict[str, Any]:
    """Return the JSON object that stands for a game in the journal's file."""
    values = vars(entry)
    record = {key: values[key] for key, default in _DEFAULTS.items() if values[key] != default}
    if entry.marks:
        record["marks"] = [
            {key: vars(rating)[key] for key in _RATING_KEYS}
            | ({"advice": rating.advice} if rating.advice else {})
            | dict(rating.user_keys)
            for rating in entry.marks
        ]
    if entry.bare_score:
        record["score"] = entry.bare_score
    return record | dict(entry.user_keys)


def entries_from_records(records: list[Any], name: str) -> list[Entry]:
    """Return an Entry for each game's JSON record in the file called `name`.

    Raise FileError if any record is damaged.
    """
    entries = []
    for number, record in enumerate(records, 1):
        try:
            entries.append(_entry_from_record(record))
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
            raise FileError(f"{name}: game {number:,} is damaged. Mend it, or delete it.") from None
    return entries


def _entry_from_record(record: dict[str, Any]) -> Entry:
    """Return the game that a JSON record describes. Raise an error if the record is invalid."""
    keys = (
        _FIELD_BY_KEY
        if record.get("guesses") or record.get("grid")
        else _FIELD_BY_KEY | {"score": "bare_score"}
    )
    values = {
        keys[key]: value for key, value in record.items() if key in keys and value is not None
    }
    marks = values.get("marks")
    values |= {
        "player": clean_player_name(values.get("player", ME)),
        "date": datetime.date.fromisoformat(values["date"]) if "date" in values else None,
        "guesses": tuple(values.get("guesses", ())),
        "grid": tuple(values.get("grid", ())),
        "marks": None if marks is None else tuple(map(_rating_from_record, marks)),
    }
    entry = Entry(**values, user_keys={key: record[key] for key in record if key not in keys})
    if not _is_valid(entry):
        raise ValueError
    return entry


def _is_valid(entry: Entry) -> bool:
    """Return whether a game's fields have valid values that agree with one another."""
    if entry.bare_score is not None:
        is_score = type(entry.bare_score) is int and 0 < entry.bare_score <= entry.turns + 1
        # The rest is checked as for a game with that answer.
        word = entry.answer or "unknown"
        return is_score and _is_valid(replace(entry, bare_score=None, answer=word, guesses=(word,)))
    if entry.grid and entry.guesses:
        return _is_valid_beside_grid(entry)
    rows = entry.grid or entry.guesses
    words = [] if entry.grid else [*entry.answers, *entry.guesses]
    words += [rating.best for rating in entry.marks or ()]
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
        and not set(entry.answers) <= set(entry.guesses[:-1])
        and entry.boards in limits.BOARDS
        and (entry.boards == 1 or (entry.mode == "normal" and not entry.marks))
        and not (entry.grid and (entry.answer or "".join(entry.grid).strip("gy.")))
        and all(
            is_symbol_word(word) and word == word.lower() and len(word) == len(rows[0])
            for word in words
        )
        and len(entry.marks or ()) in (0, len(entry.guesses))
    )


def _is_valid_beside_grid(entry: Entry) -> bool:
    """Return whether a game that has both words and a grid needs both, and they agree."""
    rule = entry.variant.rule
    also_wins = entry.variant.also_wins
    *earlier, last = entry.guesses
    is_rearranged = bool(also_wins and entry.won and also_wins(last, entry.answer))
    exact = replace(entry, grid=(), guesses=(*earlier, entry.answer if is_rearranged else last))
    can_lie = len(rule.shown(GREY * entry.length)) > 1
    return (
        (can_lie or is_rearranged)
        and entry.boards == 1
        and _is_valid(exact)
        and all(
            row == rule.read(row, len(row)) and rule.fits(row, true_clue.colours)
            for row, true_clue in zip(entry.grid, exact.clues(), strict=True)
        )
    )


def _rating_from_record(record: dict[str, Any]) -> SavedRating:
    """Return the guess's rating that a JSON record describes. Raise an error if it is invalid."""
    advice = record.get("advice")
    has_advice = isinstance(advice, str) and bool(advice) and advice.isprintable()
    own_keys = (*_RATING_KEYS, "advice") if has_advice else _RATING_KEYS
    rating = SavedRating(
        best=record["best"],
        loss=float(record["loss"]),
        risk=float(record["risk"]),
        trap=bool(record["trap"]),
        advice=record["advice"] if has_advice else "",
        user_keys={key: value for key, value in record.items() if key not in own_keys},
    )
    if not (0 <= rating.loss <= limits.TURNS.stop and 0 <= rating.risk <= 1):
        raise ValueError
    return rating
