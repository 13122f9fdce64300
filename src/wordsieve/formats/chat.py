"""This module finds each player's Wordle results in an exported chat or in pasted text."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from wordsieve.errors import FileError
from wordsieve.formats.columns import DISCORD_COLUMNS, find_column
from wordsieve.formats.dates import find_date
from wordsieve.formats.share import TURNS, ShareText, complete_shares_in, count_apparent_results
from wordsieve.formats.table import candidate_tables, split_rows
from wordsieve.formats.text import parse_json
from wordsieve.game.days import puzzle_number

_TIMESTAMP_AND_AUTHOR = re.compile(
    r"^[\u200e\u200f]?(?:\[[^\]\d\n]{0,20}\d[^\]\n]{0,40}\]"  # anything with a digit, in brackets
    r"|(?=.{0,20}?\d(?:[^\d:\n]{1,6}\d+){2})"  # or three numbers in a row, as in a date,
    r"(?:\d{1,4}[^\d\n]{1,20}){3,6}?\d\d[^\d\n]{0,25}?\s[-–])"  # followed by a dash
    r" ([^:\n]+)(?::\s|$)",
    re.MULTILINE,
)
"""This matches the timestamp and author that begin a chat message, and captures the author."""
_NAME_BEFORE_RESULT = re.compile(
    r"^([^\W\d][^:\n]{0,29}): (?=.*wordle)", re.IGNORECASE | re.MULTILINE
)
"""This matches `Ann: ` at the start of a line that mentions Wordle, and captures the name."""
_SUMMARY_LINE = re.compile(rf"^\W*([1-{TURNS}x])/{TURNS}:(.*@.*)", re.IGNORECASE | re.MULTILINE)
"""This matches a line of Discord's daily Wordle summary, such as `3/6: @Ida @Omar`."""


class Message(NamedTuple):
    """A Message is one message of a chat."""

    author: str | None
    """This is the author's id or name, or None if the chat does not say who wrote the message."""
    text: str
    day: date | None = None


class PostedResults(NamedTuple):
    """A PostedResults holds the Wordle results that were found in a chat or in pasted text."""

    results: list[tuple[str | None, ShareText]]
    """Each item is a player's name (None if unknown) and the result that the player posted."""
    skipped: int
    """This counts the pieces of text that looked like results but could not be used."""
    is_chat: bool
    """This is true if the text names the author of at least one message."""
    notes: list[str]
    """Each note names an attached file that was skipped."""


def read_posted_results(files: Mapping[str, str]) -> PostedResults:
    """Return the Wordle results posted in some files, which are given as texts by file name.

    If there are several files, any that is not a chat is taken to be an attachment and skipped.
    """
    names_by_id: dict[str, str] = {}
    messages: list[Message] = []
    notes = []
    for name, text in files.items():
        try:
            messages += _parse_messages(text, name, names_by_id)
        except FileError:
            if len(files) == 1:
                raise
            notes.append(f"Skipped {name}, which is not a chat.")
    name_counts = Counter(names_by_id.values())
    ids_by_name = {name: user_id for user_id, name in names_by_id.items()}

    def display_name(user_id: str) -> str:
        """Return a user's name, with the end of their id if another user has the same name."""
        name = names_by_id.get(user_id, user_id)
        return f"{name} ({user_id[-4:]})" if name_counts[name] > 1 else name

    is_chat = any(message.author for message in messages)
    skipped = 0
    results: list[tuple[str | None, ShareText]] = []
    for author, text, day in messages:
        if summary := [*_discord_summary_results(text, day)]:
            results += [(display_name(ids_by_name.get(who, who)), share) for who, share in summary]
            continue
        shares = [*complete_shares_in(text)] if author or not is_chat else []
        results += [(author and display_name(author), share) for share in shares]
        skipped += max(0, count_apparent_results(text) - len(shares))
    return PostedResults(results, skipped, is_chat, notes)


def _discord_summary_results(text: str, day: date | None) -> Iterator[tuple[str, ShareText]]:
    """Yield each player and result in a daily summary that Discord's Wordle app posted on `day`.

    The summary gives the previous day's scores, in lines like `3/6: @Ida @Omar`.
    """
    if day and re.search("yesterday.s results", text):
        number = puzzle_number(day - timedelta(1))
        for score, people in _SUMMARY_LINE.findall(text):
            share = ShareText([], number, score=int(score) if score.isdecimal() else TURNS + 1)
            yield from ((who.strip(" <>!,"), share) for who in people.split("@")[1:])


def _parse_messages(text: str, name: str, names_by_id: dict[str, str]) -> Iterator[Message]:
    """Yield the messages of a chat that was exported as CSV, JSON or plain text.

    If the export has user ids, each message's author is an id, and the user's name is added to
    `names_by_id`.
    """
    if re.match(r'"?AuthorID"?[,;]', text):  # Discord as CSV
        table = next(candidate_tables(split_rows(text, name)))
        columns = (table.cells(find_column(table, kind)) for kind in DISCORD_COLUMNS)
        for who, author, when, content in zip(*columns, strict=True):
            names_by_id[who] = author or "?"
            yield Message(who, content, _date_of_timestamp(when))
    elif re.match(r"\s*<(!doctype|html)", text, re.IGNORECASE):
        raise FileError(f"{name} is a web page. Export the chat as JSON, CSV or text.")
    elif (data := parse_json_unless_chat(text, name)) is not None:
        records = data.get("messages") if isinstance(data, dict) else data
        for record in records if isinstance(records, list) else ():
            yield from _messages_in_record(record, names_by_id)
    else:
        message_start = (
            _TIMESTAMP_AND_AUTHOR if _TIMESTAMP_AND_AUTHOR.search(text) else _NAME_BEFORE_RESULT
        )
        before, *parts = message_start.split(text)
        yield Message(None, before)
        for author, content in zip(parts[::2], parts[1::2], strict=True):
            yield Message(author.removesuffix(" (pinned)"), content)


def parse_json_unless_chat(text: str, name: str) -> Any:
    """Return the parsed JSON in a text, or None if the text is not JSON.

    A chat that starts with a timestamp in brackets is not mistaken for a JSON array.
    """
    return None if _TIMESTAMP_AND_AUTHOR.match(text.lstrip()) else parse_json(text, name)


def _date_of_timestamp(stamp: object) -> date | None:
    """Return the date at the start of an ISO timestamp, or None if there is no date."""
    found = find_date(str(stamp)[:10])
    return found[0].ymd if found else None


def _messages_in_record(record: Any, names_by_id: dict[str, str]) -> Iterator[Message]:
    """Yield the message in one record of a Discord or Slack export, if the record has one.

    The names of any users that the record describes are added to `names_by_id`.
    """
    match record:
        case {"author": {"name": str()} as author, "content": str(text)}:  # Discord
            mentioned = record.get("mentions")
            for person in [*(mentioned if isinstance(mentioned, list) else ()), author]:
                if isinstance(person, dict):
                    who = str(person.get("id", person.get("name")))
                    names_by_id[who] = str(person.get("nickname") or person.get("name"))
            yield Message(who, text, _date_of_timestamp(record.get("timestamp")))
        case {"user": str(who), "text": str(text)}:  # Slack
            if isinstance(profile := record.get("user_profile"), dict):
                names_by_id[who] = _slack_name(profile) or who
            yield Message(who, text.replace("&gt;", ">"))
        case {"id": str(who), "profile": dict(profile)}:  # Slack's users.json
            names_by_id[who] = _slack_name(profile) or str(record.get("name", who))
        case {"id": str(who), "real_name": str(name)}:
            names_by_id[who] = name


def _slack_name(profile: dict[str, object]) -> str:
    """Return the best name in a Slack user's profile, or an empty string if it has none."""
    return str(profile.get("real_name") or profile.get("display_name") or profile.get("name") or "")
