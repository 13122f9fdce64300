"""These tests check that the library, the command line and the page give a game the same day."""

import json
from datetime import date, timedelta

import pytest
from support import WIN

import wordsieve
from wordsieve import Game, Journal
from wordsieve.game.phrases import spoken_date
from wordsieve.variants.nyt import history
from wordsieve.web.service import Service

TODAY = date.today()
LAST_WEEK = TODAY - timedelta(7)
A_YEAR_AGO = TODAY - timedelta(365)
LONG_AGO = TODAY - timedelta(366)


@pytest.fixture(autouse=True)
def _past_answers(monkeypatch):
    answers = {
        LONG_AGO - timedelta(400): "tight",
        LONG_AGO: "joker",
        A_YEAR_AGO: "vigor",
        LAST_WEEK: "tight",
    }
    monkeypatch.setattr(history, "bundled_answers", lambda: answers)


def saved_days():
    """Return the date of each game in the journal, or None for an undated game."""
    return [game.get("date") for game in json.loads(Journal().export())["games"]]


def call_service(route, **fields):
    """Send a request to the web service, check that it succeeds, and return the parsed reply."""
    status, reply = Service().answer(route, json.dumps(fields))
    assert status == 200, reply
    return json.loads(reply)


@pytest.mark.parametrize(
    ("answer", "todays", "day", "other"),
    [
        ("kefir", None, TODAY, None),
        ("kefir", "crane", TODAY, None),
        ("tight", None, LAST_WEEK, None),
        ("vigor", None, A_YEAR_AGO, None),
        ("joker", None, TODAY, LONG_AGO),
        ("joker", "crane", LONG_AGO, None),
        ("joker", "joker", TODAY, None),
    ],
)
def test_saving_and_reviewing_follow_one_rule(cli, answer, todays, day, other):
    if todays:
        cli(f"history add {todays}")
    fields = {"clues": [answer], "today": str(TODAY), "seconds": 0}
    reviews = [cli(f"review {answer} --seconds 0 --json").json, call_service("review", **fields)]
    on_the_page = call_service("review", page=True, **fields)
    assert [review["date"] for review in (*reviews, on_the_page)] == [str(day)] * 3
    assert (on_the_page["page"]["earlier_day"] or {}).get("day") == (other and str(other))
    assert "`date`" not in " ".join(on_the_page["notes"])

    added = Journal().add([answer])
    assert saved_days() == [str(day)]
    for notes in (added.notes, *(review["notes"] for review in reviews)):
        assert (f"`date` {LONG_AGO}" in " ".join(notes)) == bool(other)


def test_a_repeated_answer_is_rated_with_todays_likelihoods():
    rows = ["poker", "joker"]
    assert (
        wordsieve.review(rows, seconds=0).turns
        == wordsieve.review(rows, seconds=0, date=TODAY).turns
        != wordsieve.review(rows, seconds=0, date=LONG_AGO).turns
    )


def test_an_explicit_date_is_not_overridden():
    assert Journal().add(["tight"], date=TODAY).notes == []
    Journal().add(["joker"], Game.nyt(date=LAST_WEEK))
    assert saved_days() == [str(TODAY), str(LAST_WEEK)]
    grid = f"Wordle 1,000 1/6\n{WIN}"
    assert wordsieve.review(["tight"], grid=grid, seconds=0).date == date(2024, 3, 15)


def test_an_archive_game_does_not_replace_todays():
    Journal().add(["kefir"])
    Journal().add(["joker"])
    assert saved_days() == [str(TODAY), str(LONG_AGO)]


def test_the_api_takes_today_from_the_request():
    own_day = LONG_AGO + timedelta(30)
    fields = {"seconds": 0, "today": str(own_day)}
    assert call_service("review", clues=["joker"], **fields)["date"] == str(LONG_AGO)
    assert call_service("review", clues=["kefir"], **fields)["date"] == str(own_day)


@pytest.mark.parametrize(
    ("replies", "day"), [("\n", TODAY), ("e\n", LONG_AGO), ("what\ne\n", LONG_AGO), ("", TODAY)]
)
def test_the_prompt_asks_about_a_repeat(cli, replies, day):
    ran = cli("solve --strategy first poker=.gggg", typed=f"joker ggggg\nk\n{replies}")
    when = f"{LONG_AGO.day} {LONG_AGO:%B %Y}"
    assert f"JOKER was also the answer on {when}. Which puzzle was this?" in ran.out
    assert saved_days() == [str(day)]
    assert (f"--date {LONG_AGO}" in ran.err) == (not replies)


@pytest.mark.parametrize(
    ("flags", "answer", "day"),
    [("", "tight", LAST_WEEK), ("", "kefir", TODAY), (f"--date {LAST_WEEK}", "joker", LAST_WEEK)],
)
def test_the_prompt_asks_nothing_when_the_day_is_clear(cli, flags, answer, day):
    ran = cli(f"solve --strategy first {flags}", typed=f"{answer} ggggg\nk\n")
    assert "Which puzzle" not in ran.out and saved_days() == [str(day)]


def test_practice_of_an_earlier_day_is_kept_as_played_today(cli):
    cli(f"practice --date {LAST_WEEK} --answer joker --seconds 0", typed="joker\nk\n")
    assert saved_days() == [str(TODAY)] and TODAY not in history.known().dated


def test_the_page_saves_nothing_until_it_knows_the_day():
    def save(answer, **fields):
        return call_service("page/journal/add", clues=[answer], today=str(TODAY), **fields)

    assert save("joker")["day"] == str(LONG_AGO)
    assert save("kefir", imported=True)["question"] == "Which puzzle was this?"
    assert saved_days() == []
    save("tight", imported=True)
    save("kefir", imported=True, undated=True)
    assert saved_days() == [str(LAST_WEEK), None] and TODAY not in history.known().dated


def test_explain_is_about_the_answers_own_day():
    assert spoken_date(LONG_AGO) in wordsieve.explain("joker", seconds=0).notes[0]


def test_undated_games_in_a_file_are_not_todays():
    Journal().import_file(b"guesses\npoker joker\nlight tight\nslate kefir")
    assert saved_days() == [str(LONG_AGO), str(LAST_WEEK), None]
