"""These tests check importing logs and chats in the formats that people really use."""

import json

import pytest
from support import CASES, MISS, WIN, zipped

from wordsieve import FileError, Game, InputError, Journal
from wordsieve.formats.share import parse_share

WON_IN_THREE = f"Wordle 1,500 3/6\n\n{MISS}\n{MISS}\n{WIN}"
"""This is the share text of puzzle 1,500, won in three guesses."""
DAY = "2025-07-28"
BRICK_GAME = "me", DAY, "brick", 2, "slate"


def listed_games(cli):
    """Return each saved game's player, date, answer, score and, if it has one, first guess."""
    games = cli("journal list --json").json["games"]
    return [(g["player"], g["date"], g["answer"], g["score"], *g["guesses"][:1]) for g in games]


@pytest.mark.parametrize(
    ("name", "games"),
    [
        (
            "discord-app-summary.json",
            [
                *((who, "2026-03-02", None, n) for who, n in [("Ida", 3), ("Omar", 5), ("Pia", 7)]),
                ("Ida", "2026-03-03", None, 3),
            ],
        ),
        ("slack-tada.json", [("Ida", "2024-03-14", None, 3), ("Ida", "2024-03-15", None, 3)]),
        ("sms-reaction.txt", [("Ida", DAY, None, 3), ("Omar", DAY, None, 7)]),
        ("whatsapp-stamps.txt", [("Ida", DAY, None, 3), ("Omar", DAY, None, 3)]),
        (
            "scores-only.csv",
            [
                ("me", "2024-05-01", None, 4),
                ("me", "2024-05-02", None, 3),
                ("me", "2024-05-03", "ebony", 7),
                ("me", "2024-05-04", "value", 5),
            ],
        ),
        ("pasted-shares.txt", [("me", DAY, None, 3), ("me", "2025-07-29", None, 7)]),
        (
            "word-blocks.txt",
            [("me", None, "brick", 3, "slate"), ("me", "2023-12-26", "phone", 4, "adieu")],
        ),
        ("guess-columns.csv", [("me", "2025-10-13", "brick", 2, "slate")]),
        ("note-with-line-break.csv", [("me", "2025-10-14", "vigor", 2, "slate")]),
    ],
)
def test_each_sample_file_is_imported_only_once(cli, name, games):
    assert [Journal().import_file(CASES / name).games for _ in range(2)] == [len(games), 0]
    assert listed_games(cli) == games


@pytest.mark.parametrize(
    ("name", "seen"),
    [("other-chat.json", "is JSON"), ("nyt-state.json", "is JSON"), ("grids.yml", "has squares")],
)
def test_a_rare_format_is_refused_with_what_was_seen_and_what_is_read(name, seen):
    with pytest.raises(FileError, match=f"{seen}.*reads share text, a chat"):
        Journal().import_file(CASES / name)


@pytest.mark.parametrize(
    "start",
    [
        "28/07/2025, 3:08 in the afternoon - Ida: ",
        "\u200f٢٨\u200f/٧\u200f/٢٠٢٥، ٣:٠٨ م - Ida: ",
        "2025. 7. 28. 오후 3:08 - Ida: ",
        "[15:08, 28/07/2025] Ida: ",
        "[28-Jul-25 03:08 PM] Ida\n",
        "Ida: ",
    ],
)
def test_a_chats_timestamps_may_have_any_format(cli, start):
    assert cli("journal import -", typed=start + WON_IN_THREE).status == 0
    assert listed_games(cli) == [("Ida", DAY, None, 3)]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("date,attempts,result\n2025-07-28,6,Lost", [("me", DAY, None, 7)]),
        ("date,result,tries\n2025-07-28,win,6", [("me", DAY, None, 6)]),
        ("date,guesses,won\n2025-07-28,6,no", [("me", DAY, None, 7)]),
        ("Wordle,Score\n1500,3", [("me", DAY, None, 3)]),
        ("Number,Word,Score\n1500,phone,3", [("me", DAY, "phone", 3)]),
        ("dateplayed,FIRSTGUESS,wordoftheday\n2025-07-28,slate,brick", [BRICK_GAME]),
        ("# notes: Wordle games\ndate,guesses\n2025-07-28 08:15,slate - brick", [BRICK_GAME]),
        ("Wordle 1500\nSLATE\nBRICK", [BRICK_GAME]),
        (f"2025-07-28: {WON_IN_THREE}", [("me", DAY, None, 3)]),
        (f"Ann: wordle?\nBob: got it! {WON_IN_THREE}", [("Bob", DAY, None, 3)]),
        (
            f"[8:00] Ann: hi\n8:05, 9:10 and 10:30 - all bad\n{WON_IN_THREE}",
            [("Ann", DAY, None, 3)],
        ),
        (
            f"[8:00] Ann: Bob got Wordle 1,500 2/6\n[8:01] Ann: {WON_IN_THREE}",
            [("Ann", DAY, None, 3)],
        ),
    ],
)
def test_unusual_tables_and_chats_are_imported(cli, text, games):
    Journal().import_file(text.encode())
    assert listed_games(cli) == games


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('guesses,notes\nbrick,"lucky\ncrane,\nmoist,"so" hard', "line 2.*never closed"),
        ("date,score\n2025-07-28,3\n,3.5", "'3.5' is not a score"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        Journal().import_file(text.encode())


def test_skipped_results_are_counted_in_a_note():
    others = [
        f"> {WON_IN_THREE[:16]}",
        f"Wordle 1,501 4/6\n{MISS}\n{WIN}",
        "Crosswordle 7 2/6",
        "got 2/6",
    ]
    chat = "".join(f"[8:00] Ida: \n{text}\n" for text in (WON_IN_THREE, *others))
    change = Journal().import_file(chat.encode())
    assert change.games == 1 and change.notes[0].startswith("Skipped 4 results")


def test_results_of_unnamed_people_are_not_taken_for_one_players():
    with pytest.raises(FileError, match="does not say whose"):
        Journal().import_file(f"Ida\n{WON_IN_THREE}\nOmar\nWordle 1,500 1/6\n{WIN}".encode())


def test_more_detail_replaces_less_and_undated_scores_are_not_doubled(cli):
    for text in ("Wordle 1,500 3/6", WON_IN_THREE, "Wordle 1,500 3/6", *["score\n4\n4\nX"] * 2):
        Journal().import_file(text.encode())
    assert [game[3] for game in listed_games(cli)] == [4, 4, 7, 3]
    assert "grid" in json.loads(Journal().export())["games"][0]
    assert cli("journal --json").json["players"][0]["mean"] == 4.5


@pytest.mark.parametrize(
    "attached", [b"\x00\x01\xff\xfe\x02", "{broken", "<html>", WON_IN_THREE.replace("500", "501")]
)
def test_an_unreadable_attachment_is_skipped_and_the_chat_is_imported(attached):
    change = Journal().import_file(
        zipped({"chat.txt": f"[8:00] Ida: {WON_IN_THREE}", "a.txt": attached})
    )
    assert change.games == 1 and "Skipped" in change.notes[0]


@pytest.mark.parametrize("title", ["Daily Quordle 123\n4️⃣5️⃣\n6️⃣7️⃣\n", ""])
def test_quordles_share_text_is_not_read_as_one_board(title):
    with pytest.raises(InputError, match="boards"):
        parse_share(f"{title}{MISS} {MISS}\n{WIN} {MISS}\n⬛⬛⬛⬛⬛ {WIN}")


def test_a_saved_game_is_reviewed_by_its_day_or_its_answer(cli):
    cli("journal add --game classic --hard salet flint --date 2026-01-31")
    by_hand = cli("review --game classic --hard salet flint --json").json
    for name in ("flint", "2026-01-31"):
        assert cli(f"review --kept {name} --json").json == by_hand
    Journal().import_file(WON_IN_THREE.encode())
    for line, cause in [(DAY, "without its words"), ("crane", "No kept"), ("flint salet", "Leave")]:
        assert cause in cli(f"review --kept {line}").err


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("number-keyed.json", "2025-11-05,brick 2025-11-06,phone"),
        ("days", "2026-02-01,brick 2026-02-02,phone"),
    ],
)
def test_histories_are_read(cli, home, name, rows):
    cli("history import", CASES / name)
    assert (home / "history.csv").read_text().split()[1:] == rows.split()


def test_a_history_with_a_line_break_in_a_note(cli, home, file):
    cli("history import", file('date,notes,word\n2025-10-14,"lucky\n#blessed",vigor'))
    assert (home / "history.csv").read_text().split()[1:] == ["2025-10-14,vigor"]
    assert "never closed" in cli("history import", file('date,word\n2025-10-14,"vigor\n')).err


def test_histories_are_refused_for_their_true_cause(cli, home, file):
    slip = cli("history import", CASES / "number-slip.json").err
    assert "entry 2: puzzle 702 was on May 22" in slip and "MOUSE" in slip
    every = file("\n".join(Game.classic().guesses))
    assert "more than the" in cli("history import", every).err
    assert not (home / "history.csv").exists()


def test_a_screenshot_gives_consistent_clues_or_is_refused(cli):
    assert "drawn over" in cli("filter --image", CASES / "scribbled.png").err
    assert cli("filter --image", CASES / "win-toast.png").out.split() == ["phone"]
