"""These tests check that a failed command changes no stored file, and a successful one loses
nothing.
"""

import json
import os
import shutil
from datetime import date
from itertools import count
from pathlib import Path

import pytest
from support import ROOT, migrated

from wordsieve import FileError, Journal
from wordsieve.game import limits
from wordsieve.variants.nyt import history
from wordsieve.web import browser
from wordsieve.web.service import Service

DAY = date(2026, 12, 1)
SAVED_GAME = {
    "date": str(DAY),
    "answer": "vigor",
    "guesses": ["rigor", "vigor"],
    "in_history": True,
}


def journal_of(*games, **more):
    """Return the text of a format 1 journal with these games and any extra top-level keys."""
    return json.dumps({"wordsieve": "journal", "format": 1, "games": games, **more})


def stored_state(home):
    """Return the contents of the journal, the history and the undo files, for comparison."""
    undo_files = [path.read_text() for path in sorted(home.glob("journal-*.json"))]
    return Journal().export(), history.stored(), undo_files


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("write", [(os, "fsync"), (Path, "replace")])
@pytest.mark.parametrize(
    "line",
    [
        "journal add slate brick --date 2026-12-02",
        "journal add slate vigor --date 2026-12-01",
        "journal remove vigor",
        "journal import {home}/journal-removed.json",
        "history remove vigor",
    ],
)
def test_a_failure_at_any_write_leaves_the_files_unchanged(
    cli, home, monkeypatch, line, write, fault
):
    real = getattr(*write)
    for failing in count():
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "journal.json").write_text(journal_of(SAVED_GAME))
        (home / "journal-removed.json").write_text(journal_of(SAVED_GAME | {"date": "2026-12-03"}))
        if line.startswith("history"):  # which then has both files to change
            (home / "history.csv").write_text(f"date,word\n{DAY},vigor\n")
        before = stored_state(home)
        calls = count()

        def faulty(*arguments, calls=calls, failing=failing):
            if next(calls) == failing:
                raise fault
            return real(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(*write, faulty)
            status = cli(line.format(home=home)).status
        if status == 0:
            break
        assert stored_state(home) == before
    after = stored_state(home)
    keeps_the_answer = "slate vigor" in line
    assert failing and after[0] != before[0] and (after[1] == before[1]) == keeps_the_answer


def test_the_undo_of_a_removal_restores_the_answer_too(cli, home):
    cli(f"journal add rigor vigor --date {DAY}")
    before = stored_state(home)[:2]
    cli("journal remove vigor")
    assert not history.stored().dated
    cli("journal import", home / "journal-removed.json")
    assert stored_state(home)[:2] == before and before[1].dated == {DAY: "vigor"}


def test_a_saved_game_never_displaces_a_bundled_answer(cli, home):
    def chances():
        return cli("filter blume=.gg.g --date 2026-03-09 --json").json

    before = chances()
    ran = cli("journal add slate crony plumb --date 2026-03-01")
    assert ran.out == "Kept 2026-03-01 PLUMB 3/6.\n" and "has another answer" in ran.err
    assert history.known().dated[date(2026, 3, 1)] == "fluke" and chances() == before
    assert not (home / "history.csv").exists()


def test_the_owners_game_adds_a_past_answer_without_writing_the_history_file(cli, home):
    assert "counts as a past one" in cli(f"journal add rigor vigor --date {DAY} --player ME").out
    assert history.known().dated[DAY] == "vigor" and not (home / "history.csv").exists()


@pytest.mark.parametrize("flags", ["--player Ann", "--player practice", "--no-history"])
def test_only_the_owners_daily_game_adds_a_past_answer(cli, flags):
    assert cli(f"journal add rigor vigor --date {DAY} {flags}").out.endswith("VIGOR 2/6.\n")
    assert DAY not in history.known().dated


def test_a_friends_journal_or_one_at_another_path_adds_no_past_answer(tmp_path, home):
    Journal(tmp_path / "own.json").add(["rigor", "vigor"], date=DAY)
    assert not home.exists()
    Journal().import_file(journal_of(SAVED_GAME).encode(), player="Ann")
    assert DAY not in history.known().dated


@pytest.mark.parametrize("line", ["add crane --date {day}", "import {path}"])
@pytest.mark.parametrize("day", [DAY, date(2026, 3, 1)])
def test_the_user_can_correct_a_saved_or_a_bundled_day(cli, file, line, day):
    cli(f"journal add rigor vigor --date {day}")
    ran = cli("history " + line.format(day=day, path=file(f"{day},crane")))
    assert history.known().dated[day] == "crane"
    assert ("bundled" in ran.out + ran.err) == (day != DAY)


def test_a_removal_leaves_an_answer_that_the_user_recorded(cli):
    cli(f"journal add rigor vigor --date {DAY}")
    cli(f"history add vigor --date {DAY}")
    cli("journal remove vigor")
    assert history.stored().dated == {DAY: "vigor"}


def test_on_the_static_site_a_saved_game_fills_only_a_day_that_the_site_lacks():
    def day_of(word):
        body = json.dumps({"clues": [word], "seconds": 0, "today": "2026-12-20"})
        return json.loads(json.loads(answer("review", body))[1])["date"]

    for word, day in [("plumb", "2026-03-01"), ("gecko", "2026-12-02"), ("kefir", "2026-12-03")]:
        Journal().add([word], date=day)
    answer = browser.start('{"2026-12-02": "brick"}', use_saved_games=True)
    days = [day_of(word) for word in ("fluke", "brick", "kefir", "gecko")]
    assert days[:3] == ["2026-03-01", "2026-12-02", "2026-12-03"] and days[3] != "2026-12-02"


def test_old_files_whose_games_supplied_past_answers_are_read_without_loss(cli, home):
    stored = ROOT / "tests" / "stored"
    text = (stored / "journal-1-answers.json").read_text("utf-8")
    assert Journal().import_file(text.encode()).games == 9 and Journal().export() == migrated(text)
    assert Journal().import_file(text.encode()).games == 0 and Journal().export() == migrated(text)
    assert history.stored().dated == {DAY: "vigor", date(2026, 12, 4): "kefir"}
    shutil.copy(stored / "history-1-copied.csv", home / "history.csv")
    assert history.read_stored_file().dated == {date(2026, 12, 4): "kefir"}
    assert history.known().dated[date(2026, 3, 1)] == "fluke"
    players = [(player.name, player.games) for player in Journal().record().players]
    assert players == [("me", 4), ("Ann", 2), ("practice", 1)]
    ran = cli(f"journal add slate rigor vigor --date {DAY}")
    assert ran.out == f"Kept {DAY} VIGOR 3/6, in place of {DAY} VIGOR 2/6.\n"
    assert Journal().record().players[0].games == 3


def test_the_users_own_keys_are_kept_everywhere(file):
    mark = {"best": "crane", "loss": 0.0, "risk": 0.0, "trap": False, "felt": "good"}
    rated = {"answer": "crane", "guesses": ["crane"], "marks": [mark], "score": "mine"}
    grid = {"date": str(DAY), "grid": [".gggg", "ggggg"], "where": "train"}
    journal = Journal(file(journal_of(rated, grid, owner="Ida"), "journal.json"))
    journal.add(["rigor", "vigor"], date=DAY)
    data = json.loads(journal.path.read_text())
    assert (data["owner"], data["games"][0]) == ("Ida", rated)
    assert (data["games"][1]["where"], data["games"][1]["answer"]) == ("train", "vigor")
    Journal().import_file(journal.path)
    assert Journal().export().startswith('{"wordsieve": "journal", "format": 4, "owner": "Ida"')


def test_half_a_surrogate_pair_is_kept_and_breaks_nothing(cli):
    text = journal_of(SAVED_GAME | {"note": "\ud800", "\ud801": 1, "player": "I\ud800da"})
    assert Service().answer("page/journal/import", "{}", text.encode())[0] == 200
    assert json.loads(cli("journal export").out)["games"][0]["note"] == "\ud800"
    for key in ("answer", "game", "mode", "language"):
        assert cli("journal import -", typed=journal_of(SAVED_GAME | {key: "\ud800"})).status == 2


def test_the_history_is_never_written_past_its_limit(cli, home, file, monkeypatch):
    cli("history add crane --date 2026-01-01")
    monkeypatch.setattr(limits, "HISTORY_FILE_BYTES", 50)
    assert "limit" in cli("history import", file("slate brick vigor moist rigor")).err
    assert history.stored().words() == {"crane"}


def test_the_record_is_shown_though_its_ratings_cannot_be_saved(cli, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    cli("journal add --game classic salet flint")
    monkeypatch.setattr(os, "fsync", full)
    ran = cli("journal --json")
    assert ran.json["players"][0]["rated"] == 1 and "were not saved" in ran.err


@pytest.mark.parametrize(("version", "games"), [(2, 3), (3, 2), (4, 3)])
def test_journals_of_later_formats_are_read_without_loss(version, games):
    stored = ROOT / "tests" / "stored" / f"journal-{version}.json"
    assert Journal().import_file(stored).games == games
    assert Journal().export() == migrated(stored.read_text("utf-8"))


def test_only_a_game_with_lies_has_a_grid_beside_its_words():
    won_at_once = {"answer": "crane", "guesses": ["crane"], "grid": ["ggggg"]}
    with pytest.raises(FileError, match="damaged"):
        Journal().import_file(journal_of(won_at_once).encode())
    assert Journal().import_file(journal_of(won_at_once | {"game": "fibble"}).encode()).games == 1


def test_history_names_the_journal_and_not_a_missing_file_as_the_source_of_an_answer(cli):
    cli("journal add --date 2026-12-20 house train grant")
    shown = cli("history --date 2026-12-22").out
    assert "the games in your journal" in shown and "history.csv" not in shown
