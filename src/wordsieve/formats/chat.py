"""Who had which result, in a chat's export or in any text that results were pasted into."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from wordsieve.errors import FileError
from wordsieve.formats.dates import find_date
from wordsieve.formats.share import TURNS, Share, results_in, shares_in
from wordsieve.formats.table import split_rows, tables_in
from wordsieve.formats.text import parse_json
from wordsieve.game.days import puzzle_number

_STAMPED = re.compile(
    r"^[\u200e\u200f]?(?:\[[^\]\d\n]{0,20}\d[^\]\n]{0,40}\]"  # anything with a digit, in brackets
    r"|(?=.{0,20}?\d(?:[^\d:\n]{1,6}\d+){2})"  # or what has three numbers running, as a day does,
    r"(?:\d{1,4}[^\d\n]{1,20}){3,6}?\d\d[^\d\n]{0,25}?\s[-–])"  # and ends at a dash
    r" ([^:\n]+)(?::\s|$)",
    re.MULTILINE,
)
"""Begins a message, and gives its author. The stamp's value is never needed."""
_NAMED = re.compile(r"^([^\W\d][^:\n]{0,29}): (?=.*wordle)", re.IGNORECASE | re.MULTILINE)
_SUMMARY_LINE = re.compile(rf"^\W*([1-{TURNS}x])/{TURNS}:(.*@.*)", re.IGNORECASE | re.MULTILINE)


class Message(NamedTuple):
    author: str | None
    """None if the text does not say."""
    text: str
    day: date | None = None


class Posted(NamedTuple):
    results: list[tuple[str | None, Share]]
    """Each with its player."""
    skipped: int
    """How many more things looked like results."""
    is_chat: bool
    notes: list[str]
    """Which attachments were skipped."""


def read_results(files: Mapping[str, str]) -> Posted:
    """Of several files, those that are no chat are its attachments."""
    names: dict[str, str] = {}
    messages: list[Message] = []
    notes = []
    for name, text in files.items():
        try:
            messages += _messages(text, name, names)
        except FileError:
            if len(files) == 1:
                raise
            notes.append(f"Skipped {name}, which is not a chat.")
    namesakes, ids = Counter(names.values()), {name: who for who, name in names.items()}

    def shown(who: str) -> str:
        name = names.get(who, who)
        return f"{name} ({who[-4:]})" if namesakes[name] > 1 else name

    is_chat, skipped = any(message.author for message in messages), 0
    results: list[tuple[str | None, Share]] = []
    for author, text, day in messages:
        if summary := [*_summary(text, day)]:
            results += [(shown(ids.get(who, who)), share) for who, share in summary]
            continue
        shares = [*shares_in(text)] if author or not is_chat else []
        results += [(author and shown(author), share) for share in shares]
        skipped += max(0, results_in(text) - len(shares))
    return Posted(results, skipped, is_chat, notes)


def _summary(text: str, day: date | None) -> Iterator[tuple[str, Share]]:
    """Discord's Wordle app posts yesterday's scores, in lines like `3/6: @Ida @Omar`."""
    if day and re.search("yesterday.s results", text):
        number = puzzle_number(day - timedelta(1))
        for score, people in _SUMMARY_LINE.findall(text):
            share = Share([], number, score=int(score) if score.isdecimal() else TURNS + 1)
            yield from ((who.strip(" <>!,"), share) for who in people.split("@")[1:])


def _messages(text: str, name: str, names: dict[str, str]) -> Iterator[Message]:
    """Where people have ids, those stand for the authors, and `names` learns their names."""
    if re.match(r'"?AuthorID"?[,;]', text):  # Discord as CSV
        table = next(tables_in(split_rows(text, name)))
        columns = (table.cells(table.column(h)) for h in ("author id", "author", "date", "content"))
        for who, author, when, content in zip(*columns, strict=True):
            names[who] = author or "?"
            yield Message(who, content, _day(when))
    elif re.match(r"\s*<(!doctype|html)", text, re.IGNORECASE):
        raise FileError(f"{name} is a web page. Export the chat as JSON, CSV or text.")
    elif (data := json_in(text, name)) is not None:
        records = data.get("messages") if isinstance(data, dict) else data
        for record in records if isinstance(records, list) else ():
            yield from _from_json(record, names)
    else:
        before, *parts = (_STAMPED if _STAMPED.search(text) else _NAMED).split(text)
        yield Message(None, before)
        for author, said in zip(parts[::2], parts[1::2], strict=True):
            yield Message(author.removesuffix(" (pinned)"), said)


def json_in(text: str, name: str) -> Any:
    """A stamp in brackets begins as an array does."""
    return None if _STAMPED.match(text.lstrip()) else parse_json(text, name)


def _day(stamp: object) -> date | None:
    found = find_date(str(stamp)[:10])
    return found[0].ymd if found else None


def _from_json(record: Any, names: dict[str, str]) -> Iterator[Message]:
    match record:
        case {"author": {"name": str()} as author, "content": str(text)}:  # Discord
            mentioned = record.get("mentions")
            for person in [*(mentioned if isinstance(mentioned, list) else ()), author]:
                if isinstance(person, dict):
                    who = str(person.get("id", person.get("name")))
                    names[who] = str(person.get("nickname") or person.get("name"))
            yield Message(who, text, _day(record.get("timestamp")))
        case {"user": str(who), "text": str(text)}:  # Slack
            if isinstance(profile := record.get("user_profile"), dict):
                names[who] = _slack_name(profile) or who
            yield Message(who, text.replace("&gt;", ">"))
        case {"id": str(who), "profile": dict(profile)}:  # Slack's users.json
            names[who] = _slack_name(profile) or str(record.get("name", who))
        case {"id": str(who), "real_name": str(name)}:
            names[who] = name


def _slack_name(profile: dict[str, object]) -> str:
    return str(profile.get("real_name") or profile.get("display_name") or profile.get("name") or "")
