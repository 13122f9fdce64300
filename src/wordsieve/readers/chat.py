"""Chat exports from WhatsApp, Slack and Discord: who said what."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wordsieve.errors import FileError
from wordsieve.files.text import parse_json

_DATE = r"\d{1,4}[./-] ?(?:\d{1,2}|[a-z]{3})[./-] ?\d{1,4}\.?"
_TIME = r"(?:[^\W\d]{1,4} ?)?\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
_STAMP = re.compile(
    rf"^[\u200e\u200f]?\[?(?:{_DATE}[,\s]{{1,3}}{_TIME}|{_TIME}[,\s]{{1,3}}{_DATE})(?:\]|\s[-–]) ",
    re.IGNORECASE | re.MULTILINE,
)
"""Begins a message in text: `31/12/2025, 21:15 - ` or `[12/31/25, 9:15:03 PM] `."""


class Message(NamedTuple):
    author: str
    text: str


def read_chat(files: Mapping[str, str]) -> list[Message] | None:
    """The messages in an export's files, or None if it is not a chat."""
    names: dict[str, str] = {}
    messages = [m for name, text in files.items() for m in _messages(text, name, names)]
    namesakes = Counter(names.values())

    def shown(author: str) -> str:
        name = names.get(author, author)
        return f"{name} ({author[-4:]})" if namesakes[name] > 1 else name

    return [Message(shown(author), text) for author, text in messages] or None


def _messages(text: str, name: str, names: dict[str, str]) -> Iterator[Message]:
    """Where people have ids, those stand for the authors, and `names` learns their names."""
    if _STAMP.search(text[:5000]):  # WhatsApp, or Discord as text
        for post in _STAMP.split(text)[1:]:
            author, said = (*re.split(r":\s|\n", post, maxsplit=1), "")[:2]
            yield Message(author.removesuffix(" (pinned)"), said)
    elif re.match(r'"?AuthorID"?[,;]', text):  # Discord as CSV
        try:
            for row in csv.DictReader(io.StringIO(text), delimiter=text.lstrip('"AuthorID')[0]):
                names[row["AuthorID"]] = row["Author"] or "?"
                yield Message(row["AuthorID"], row["Content"] or "")
        except (csv.Error, KeyError):
            raise FileError(f"{name} is not a whole Discord export. Export it again.") from None
    elif re.match(r"\s*<(!doctype|html)", text, re.IGNORECASE):
        raise FileError(f"{name} is a web page. Export the chat as JSON, CSV or text.")
    else:
        data: Any = parse_json(text, name)
        records = data.get("messages") if isinstance(data, dict) else data
        if not isinstance(records, list):
            return
        for record in records:
            yield from _from_json(record, names)


def _from_json(record: Any, names: dict[str, str]) -> Iterator[Message]:
    match record:
        case {"author": {"name": str(name)} as author, "content": str(text)}:  # Discord
            names[who := str(author.get("id", name))] = str(author.get("nickname") or name)
            yield Message(who, text)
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
