"""These tests check importing games from chats and tables into the journal."""

import csv
import io
import json

import pytest
from support import MISS, WIN, zipped

from wordsieve import FileError, Journal

POSTS = [
    ("Ann", f"secret plans\nWordle 1,200 2/6\n\n{MISS}\n{WIN}"),
    ("Bob Ray", f"Wordle 1.200 3/6*\n\n{MISS}\n{MISS}\n{WIN} phew"),
    ("Bob Ray", "my secret: no grid today"),
    ("Ann", "Wordle 1201 X/6\n" + f"{MISS}\n" * 6),
    ("Bob Ray", f"> Wordle 1,200 2/6\n> {MISS}\n> {WIN}\nWordle 1,201 1/6\n\n{WIN}"),
    ("Ann", f"Wordle 1,202 1/6\n\n{WIN}"),
]


def as_slack(text):
    """Return text as Slack exports it, with emoji codes for squares and `>` escaped."""
    codes = {
        "🟩": ":large_green_square:",
        "🟨": ":large_yellow_square:",
        "⬛": ":black_large_square:",
    }
    return text.translate(str.maketrans(codes | {">": "&gt;"}))


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


ANDROID = "".join(f"01/10/2024, 08:15 - {who}: {text}\n" for who, text in POSTS)
CHATS = {
    "WhatsApp on Android": "01/10/2024, 08:00 - Messages are encrypted.\n" + ANDROID,
    "WhatsApp on iOS": zipped(
        {
            "_chat.txt": "".join(f"[10/1/24, 8:15:03\u202fAM] {w}: {t}\r\n" for w, t in POSTS),
            "a.jpg": "\0",
        }
    ),
    "Slack": zipped(
        {
            "users.json": json.dumps([{"id": w[0], "profile": {"real_name": w}} for w, _ in POSTS]),
            "games/2024-10-01.json": json.dumps(
                [{"user": w[0], "text": as_slack(t)} for w, t in POSTS]
            ),
        }
    ),
    "Discord as JSON": json.dumps(
        {"messages": [{"author": {"name": w}, "content": t} for w, t in POSTS]}
    ),
    "Discord as text": "".join(f"[10/1/2024 8:15 AM] {who}\n{text}\n\n" for who, text in POSTS),
    "Discord as CSV": as_csv(
        [("AuthorID", "Author", "Date", "Content"), *((w[0], w, "", t) for w, t in POSTS)]
    ),
}


@pytest.mark.parametrize("kind", CHATS)
def test_a_chat_gives_each_persons_results_and_no_other_text_is_saved(kind, file):
    journal = Journal()
    path = file(CHATS[kind])
    assert [journal.import_file(path).games for _ in range(2)] == [5, 0]
    ann, bob = journal.record().players
    assert (ann.name, ann.mean, ann.lost, ann.streak) == ("Ann", 10 / 3, 1, 1)
    assert (bob.name, bob.mean, bob.streak) == ("Bob Ray", 2, 2)
    assert [vars(r) for r in ann.head_to_head] == [
        {"name": "Bob Ray", "days": 2, "won": 1, "drawn": 0, "lost": 1}
    ]
    assert "secret" not in journal.export() and "phew" not in journal.export()


@pytest.mark.parametrize(
    "table",
    [
        "answer\tclues\nvigor\trigor=.gggg\nbrick\tsalet=..... brick=ggggg",
        "My games\n\nGuess 1;Guess 2;Guess 3;Score\nRIGOR;VIGOR;;2/6\nSalet;Brick;;2",
        'Words,Answer\n"rigor, vigor",vigor\n"salet",brick',
    ],
)
def test_tables_of_games_are_imported_once(table):
    journal = Journal()
    assert [journal.import_file(table.encode()).games for _ in range(2)] == [2, 0]
    games = json.loads(journal.export())["games"]
    assert [game["guesses"] for game in games] == [["rigor", "vigor"], ["salet", "brick"]]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("guesses\nsalet brick\nsalet bric", "line 3.*4 letters"),
        ("guesses,score\nsalet brick,4", "score differs"),
        ("rigor vigor\nsalet brick", "headings"),
        (ANDROID.replace("Wordle", "Other"), "no one in it"),
    ],
)
def test_a_doubtful_file_adds_nothing(table, cause):
    with pytest.raises(FileError, match=cause):
        Journal().import_file(table.encode())
    assert not Journal().path.exists()
