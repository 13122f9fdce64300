"""A command that fails changes nothing, and one that succeeds loses nothing."""

import json
import os
import shutil
from datetime import date
from itertools import count
from pathlib import Path

import pytest
from support import ROOT

from wordsieve import Journal, limits
from wordsieve.history import store as history
from wordsieve.web.service import Service

DAY = date(2026, 12, 1)
KEPT = {"date": str(DAY), "answer": "vigor", "guesses": ["rigor", "vigor"], "in_history": True}


def journal_of(*games, **more):
    return json.dumps({"wordsieve": "journal", "format": 1, "games": games, **more})


def state(home):
    removed = home / "journal-removed.json"
    return Journal().export(), history.stored(), removed.exists() and removed.read_text()


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("write", [(os, "fsync"), (Path, "replace")])
@pytest.mark.parametrize(
    "line",
    [
        "journal add slate brick --date 2026-12-02",
        "journal remove vigor",
        "journal import {home}/journal-removed.json",
        "history remove vigor",
    ],
)
def test_each_write_may_fail(cli, home, monkeypatch, line, write, fault):
    """The stores are as 621def3 left them, which copied a kept answer to the history."""
    real = getattr(*write)
    for failing in count():
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "journal.json").write_text(journal_of(KEPT))
        (home / "journal-removed.json").write_text(journal_of(KEPT | {"date": "2026-12-03"}))
        (home / "history.csv").write_text(f"date,word\n{DAY},vigor\n")
        before, calls = state(home), count()

        def faulty(*given, calls=calls, failing=failing):
            if next(calls) == failing:
                raise fault
            return real(*given)

        with monkeypatch.context() as patch:
            patch.setattr(*write, faulty)
            status = cli(line.format(home=home)).status
        if status == 0:
            break
        assert state(home) == before
    after = state(home)
    assert failing and after[0] != before[0] and after[1] != before[1]


def test_the_undo_of_a_removal_restores_the_answer_too(cli, home):
    cli(f"journal add rigor vigor --date {DAY}")
    before = state(home)[:2]
    cli("journal remove vigor")
    assert not history.stored().dated
    cli("journal import", home / "journal-removed.json")
    assert state(home)[:2] == before and before[1].dated == {DAY: "vigor"}


def test_a_kept_answer_is_the_users_own(cli):
    cli(f"journal add rigor vigor --date {DAY}")
    assert "Another word" in cli(f"history add crane --date {DAY}").err
    cli(f"history add crane --date {DAY} --replace")
    cli("journal remove vigor")
    assert history.stored().dated == {DAY: "crane"}


@pytest.mark.parametrize("also", ["history add vigor", "journal add vigor --player Ann"])
def test_a_removal_leaves_an_answer_that_is_known_in_another_way(cli, also):
    cli(f"journal add rigor vigor --date {DAY}")
    cli(f"{also} --date {DAY}")
    cli("journal remove vigor")
    assert history.stored().dated == {DAY: "vigor"}


def test_a_journal_elsewhere_gives_its_answer_too(tmp_path):
    (journal := Journal(tmp_path / "own.json")).add(["rigor", "vigor"], date=DAY)
    assert history.stored().dated == {DAY: "vigor"}
    journal.remove("vigor")
    assert not history.stored().dated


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
    assert Journal().export().startswith('{"wordsieve": "journal", "format": 1, "owner": "Ida"')


def test_half_a_surrogate_pair_is_kept_and_breaks_nothing(cli):
    text = journal_of(KEPT | {"note": "\ud800", "\ud801": 1, "player": "I\ud800da"})
    assert Service().answer("page/journal/import", "{}", text.encode())[0] == 200
    assert json.loads(cli("journal export").out)["games"][0]["note"] == "\ud800"
    for key in ("answer", "game", "mode", "language"):
        assert cli("journal import -", typed=journal_of(KEPT | {key: "\ud800"})).status == 2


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


@pytest.mark.parametrize(("version", "games"), [(2, 3), (3, 2)])
def test_a_journal_of_a_later_format_opens_whole(version, games):
    stored = ROOT / "tests" / "stored" / f"journal-{version}.json"
    assert Journal().import_file(stored).games == games
    assert Journal().export() == stored.read_text("utf-8")
