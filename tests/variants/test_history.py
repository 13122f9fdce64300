"""These tests cover reading, importing and storing the NYT's past answers."""

import os
import subprocess
import sys
from datetime import UTC, date, datetime, time, timedelta

import pytest
from extend_past_answers import extend_bundled_answers
from support import CASES

import wordsieve
from wordsieve import AmbiguousInputError, FileError, Game
from wordsieve.game.days import History
from wordsieve.variants.nyt import consent, history

DATED = {date(2024, 1, 5): "crane", date(2024, 1, 13): "guess"}
"""Every sample file in `test_dated_files` holds these two answers."""


@pytest.mark.parametrize(
    "content",
    [
        "date,word\n2024-01-05,crane\n2024-01-13,guess\n2024-01-14,",
        "2024-01-13 GUESS\r\n2024/01/05 CRANE\r\n".encode("utf-16"),
        "My answers;;\nWord;Date;Notes\nCrane;05.01.2024;tough\nGuess;13.01.2024;",
        "1/5/24\tcrane\n1/13/24\tguess",
        '"January 5th, 2024",930,crane\n"Sat, 13 Jan 2024",938,guess',
        "2024-01-05T00:00:00Z,crane\n20240113,guess",
        "45296,crane\n45304,guess",
        "puzzle,answer\n930,crane\n938,guess",
        "date\tproblem #\tanswer\nJan 5\t930\tcrane\nJan 13\t938\tguess",
        "#930 crane\n#938 guess",
        "Wordle,Word,My guess\n930,crane,slate\n938,guess,adieu",
        "No.,Date,Today's answer\n930,5/1/24,crane\n938,13/1,guess",
        "word,date used\ncrane,2024-01-05\nmilds,\nguess,2024-01-13",
        "| **Day** | **Answer** |\n|--|--|\n| Jan 5, 2024 | **CRANE** |\n| Jan 13, 2024 | guess |",
        '{"crane": "2024-01-05", "guess": "2024-01-13"}',
        '{"crane": {"number": 930}, "guess": {"number": 938}}',
        '{"results": [{"printDate": "2024-01-05", "solution": "crane", "editor": "Tracy"},'
        '{"printDate": "2024-01-13", "solution": "guess"}]}',
        '{"2024-01-05": "crane", "2024-01-13": {"solution": "guess"}}',
        '[{"id": 7, "solution": "crane", "print_date": "2024-01-05"}, ["2024-01-13", "guess"]]',
    ],
)
def test_dated_files(file, content):
    assert history.read_history(file(content)) == History(DATED)


@pytest.mark.parametrize(
    "content",
    [
        *("guess\ncrane", "Word\nGUESS CRANE", "1. guess\n2. crane", '["guess", "crane"]'),
        "Words\nMarch\nguess\nApril\ncrane\nguess\ncrane",
        "Day,Word\n1,guess\n2,crane",
        "#,word\n1,guess\n2,crane",
        "word;played\nguess;x\nmilds;\ncrane;YES",
        '{"guess": true, "milds": false, "crane": true}',
    ],
)
def test_plain_words(file, content):
    assert history.read_history(file(content)) == History({}, frozenset(["guess", "crane"]))


def test_an_ambiguous_order_is_refused_unless_given(file):
    path = file("01/02/2024,crane")
    with pytest.raises(AmbiguousInputError, match="`order`"):
        history.read_history(path)
    assert history.read_history(path, "dmy").dated == {date(2024, 2, 1): "crane"}


@pytest.mark.parametrize(
    "row",
    [
        "2024-02-30,slate",
        "2024-01-06,cat",
        "soon,slate",
        "1999-01-01,slate",
        "13/13/2024,slate",
    ],
)
def test_a_doubtful_row_is_named(file, row):
    with pytest.raises(FileError, match="line 3"):
        history.read_history(file(f"date,word\n2024-01-05,crane\n{row}"))


def test_add_import_and_show(cli, file, home):
    assert cli("history add CRANE --date 2024-01-05").status == 0
    assert "--replace" in cli("history add slate --date 2024-01-05").err
    assert (
        "Kept your own"
        in cli("history import", file("2024-01-05,slate\n2024-01-13,guess\n,vigor")).err
    )
    assert (
        home / "history.csv"
    ).read_text() == "date,word\n,vigor\n2024-01-05,crane\n2024-01-13,guess\n"
    assert cli("history --json").json["dated"] == 2


def test_today_is_not_spoiled_and_does_not_count(cli):
    before = cli("filter --green kefi. --json").json
    cli("history add kefir")
    assert "1 dated answer" in cli("history").out and "from tomorrow" in cli("history").out
    assert "kefir" not in (cli("history").out + cli("history --json").out).lower()
    assert cli("filter --green kefi. --json").json == before


def test_an_unreadable_store_is_left_alone_and_play_goes_on(cli, home):
    home.mkdir()
    (home / "history.csv").write_bytes(b"date,word\n2024-01-05,cra")
    ran = cli("history add slate")
    assert (ran.status, (home / "history.csv").read_bytes()) == (2, b"date,word\n2024-01-05,cra")
    ran = cli("filter crane=gggg.")
    assert ran.status == 0 and "without your history" in ran.err


def test_the_users_own_columns_are_backed_up(cli, home):
    home.mkdir()
    (home / "history.csv").write_text("date,word,note\n2024-01-05,crane,lucky\n")
    cli("history add slate")
    assert ["lucky" in path.read_text() for path in home.glob("*.bak")] == [True]


def test_processes_writing_at_once_lose_nothing():
    script = (
        "import sys, datetime; from wordsieve.variants.nyt.history import History, store\n"
        "for day in range(1, 26): store(History({datetime.date(2024, "
        "int(sys.argv[1]), day): 'crane'}))"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, month]) for month in "123"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(history.stored().dated) == 75


def test_a_failed_write_keeps_the_old_file(cli, home, monkeypatch):
    cli("history add crane --date 2024-01-05")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "No space" in cli("history add slate").err
    assert (home / "history.csv").read_text() == "date,word\n2024-01-05,crane\n"
    assert not list(home.glob("*.tmp"))


def test_a_few_weeks_missing_are_mentioned_quietly(cli, stale):
    days = history.known().missing_days(date.today())[:-42]
    history.store(History(dict.fromkeys(days, "cigar")))
    ran = cli("--strategy first")
    assert ran.err == "" and f"It knows past answers up to {days[-1]}." in ran.out
    assert "little difference" in cli("history").out and not cli("history --json").json["stale"]


def test_the_bundled_answers_have_every_day_and_only_allowed_words():
    answers = history.bundled_answers()
    assert not History(answers).missing_days(max(answers))
    assert set(answers.values()) <= set(Game.nyt(False).guesses) and len(answers) >= 1977


def test_the_users_own_row_wins_over_a_bundled_one(cli):
    day = date(2026, 5, 5)
    history.store(History({day: "kefir"}, frozenset(["cigar", "loris"])))
    known = history.known()
    assert known.dated[day] == "kefir" and known.undated <= {"loris"}
    assert wordsieve.backtest(day, day, strategy="first").days[str(day)][-1] == "kefir"
    assert [*wordsieve.backtest(strategy="first").days] == [str(day)]


def test_past_days_need_no_import():
    day = date(2026, 5, 5)
    answer = history.bundled_answers()[day]
    assert wordsieve.backtest(day, day, strategy="entropy").days[str(day)][-1] == answer
    assert wordsieve.backtest(strategy="first", use_history=False).games == 60
    assert "on 5 May 2026" in wordsieve.explain(answer, seconds=0).notes[0]


def test_the_bundled_file_is_extended_by_confirmed_days_up_to_a_gap():
    last = max(history.bundled_answers())
    days = [last + timedelta(n) for n in (1, 2, 3, 5)]
    history.store(History(dict.fromkeys(days, "kefir")))
    consent.save_fetch_settings(confirmed=[days[0], days[1], days[3]])
    noon = datetime(days[3].year + 1, 1, 1, tzinfo=UTC)
    assert max(extend_bundled_answers(noon).dated) == days[1]
    assert max(extend_bundled_answers(datetime.combine(days[1], time(23), UTC)).dated) == days[0]


def test_the_solver_mentions_stale_history_once(cli, stale):
    assert cli("--strategy first").err.count("history update") == 1
    assert "history update" not in cli("--strategy first --no-history").err


THREE_STORED_ROWS = "2026-03-02,plumb 2026-03-03,gecko 2026-03-04,tulip"
"""Importing several of the sample files stores these three CSV rows."""


@pytest.mark.parametrize(
    ("name", "stored", "said"),
    [
        ("word-keyed.json", THREE_STORED_ROWS, "3 dated answers, from 2026-03-02 to 2026-03-04"),
        ("hash-number.csv", THREE_STORED_ROWS, "Added 3"),
        ("no-year.csv", THREE_STORED_ROWS, "Added 3"),
        ("guess-column.csv", "2026-03-02,plumb 2026-03-03,gecko", "Added 2"),
        ("table.md", "2026-03-14,plumb 2026-03-15,gecko", "Added 2"),
        ("is-used.csv", ",gecko ,plumb", "Skipped 2 rows"),
        ("two-on-a-day.csv", ",tulip 2026-03-02,plumb 2026-03-03,gecko", "2026-03-02 has two"),
        ("two-digit-year.csv", "", "2021-10-25 or 2025-10-21"),
        ("future.json", "", "schedule from before the NYT"),
    ],
)
def test_files_in_the_shapes_of_real_ones(cli, name, stored, said):
    ran = cli("history import", CASES / f"history-{name}")
    assert (ran.status, history.stored().as_csv().split()[1:]) == (2 * (not stored), stored.split())
    assert said in ran.out + ran.err


def test_a_true_history_is_imported_without_its_days_to_come(cli, file):
    today = date.today()
    played = dict([*history.bundled_answers().items()][-5:]) | {today: "kefir"}
    coming = {today + timedelta(n): word for n, word in enumerate(["tulip", "gecko", "loris"], 1)}
    ran = cli("history import", file(History(played | coming).as_csv()))
    assert ran.status == 0 and history.stored() == History(played)
    assert ran.err == f"Left out 3 days still to come, from {today + timedelta(1)}.\n"


def test_a_schedule_is_refused_though_none_of_its_days_is_to_come(cli, file):
    days, words = zip(*[*history.bundled_answers().items()][:400], strict=True)
    schedule = dict(zip(days, words[:300] + words[301:], strict=False))  # one word was dropped
    ran = cli("history import", file(History(schedule).as_csv()))
    assert ran.status == 2 and f"on 99 days, first on {days[300]}" in ran.err
    assert history.stored() == History()


def test_a_year_that_comes_first_can_be_chosen():
    read = history.read_history(CASES / "history-two-digit-year.csv", "ymd")
    assert [*read.dated] == [date(2025, 10, 21), date(2025, 10, 22)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Today: SHORT", "a label but no date"),
        ("date,guess\n2024-01-05,crane", "no column of answers"),
        ("word,available\ncrane,no\nmilds,yes", "yes and no"),
        ("date,puzzle,word\nMar 9,1717,plumb", "1717 was on March 2"),
        ("".join(f"2024-01-0{n},crane\n2024-01-0{n},slate\n" for n in range(1, 6)), "several"),
    ],
)
def test_tables_that_could_mislead(file, content, cause):
    with pytest.raises(FileError, match=cause):
        history.read_history(file(content))


def test_remove(cli):
    today = date.today()
    history.store(History(DATED | {today: "kefir"}, frozenset(["vigor", "cigar"])))
    assert cli("history remove VIGOR").out == "Removed VIGOR, undated.\n"
    assert cli("history remove 2024-01-05").out == "Removed CRANE, of 2024-01-05.\n"
    assert "KEFIR" not in cli(f"history remove {today}").out
    assert "bundled" in cli("history remove cigar").err
    assert [cli(f"history remove {x}").status for x in ("vigor", "2024-01-06", "5/1")] == [2] * 3
    assert history.stored().as_csv() == "date,word\n2024-01-13,guess\n"


def test_a_later_write_removes_the_temporary_file_of_a_killed_one(cli, home):
    script = "import os; os.fsync = os._exit; from wordsieve.cli.app import run; "
    subprocess.run([sys.executable, "-c", script + "run(['history', 'add', 'crane'])"])
    (draft,) = home.glob(".*.tmp")
    own = home / ".mine.tmp"
    own.touch()
    for path in (draft, own):
        os.utime(path, (0, 0))
    cli("history add slate")
    assert [*home.glob(".*.tmp")] == [own]
