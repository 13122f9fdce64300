import subprocess
import sys
from datetime import date

import pytest

from wordsieve import AmbiguousInputError, FileError
from wordsieve.history import store as history

DATED = {date(2024, 1, 5): "crane", date(2024, 1, 13): "guess"}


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
        '{"2024-01-05": "crane", "2024-01-13": {"solution": "guess"}}',
        '[{"id": 7, "solution": "crane", "print_date": "2024-01-05"}, ["2024-01-13", "guess"]]',
    ],
)
def test_dated_files(file, content):
    assert history.read_history(file(content)) == history.History(DATED)


@pytest.mark.parametrize(
    "content", ["guess\ncrane", "Word\nGUESS CRANE", "1. guess\n2. crane", '["guess", "crane"]']
)
def test_plain_words(file, content):
    assert history.read_history(file(content)) == history.History({}, frozenset(["guess", "crane"]))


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
        "2024-01-05,slate",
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
        "import sys, datetime; from wordsieve.history.store import *\n"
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


def test_the_solver_mentions_stale_history_once(cli):
    assert cli("--strategy first").err.count("history update") == 1
    assert "history update" not in cli("--strategy first --no-history").err
