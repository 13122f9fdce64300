from datetime import date, timedelta

import pytest

import wordsieve
from wordsieve import Game
from wordsieve.files import bundled
from wordsieve.history.likelihood import recent_shares
from wordsieve.history.store import History

DAY = date(2026, 3, 1)


def chances(*arguments):
    return Game.nyt(*arguments).start().probabilities()


def test_every_word_is_possible_and_they_rank_sensibly():
    p = chances(None, DAY)
    assert len(p) == 14855 and min(p.values()) > 0
    unused = next(
        word for word in Game.classic().answers if word not in bundled.words("past-answers")
    )
    assert p[unused] > p["cigar"] > p["cakes"]
    assert chances(False)["laser"] > 4 * p["baked"] > 400 * p["aahed"]


def test_only_earlier_days_count(file):
    path = file("date,word\n2026-02-28,crane\n2026-03-01,slate\n2026-03-02,trace")
    p = chances(path, DAY)
    assert p["slate"] == p["trace"] == p["cigar"] != p["crane"]


def test_the_bundled_answers_count_only_after_their_last_day():
    assert len({chances(None, date(2025, 9, 29))[word] for word in Game.classic().answers[:9]}) == 1
    assert len({chances(None, date(2025, 9, 30))[word] for word in Game.classic().answers[:9]}) > 1


def test_shares_follow_recent_answers_and_fall_back_when_stale():
    words = [f"word{number % 45}" for number in range(90)]
    past = History({DAY - timedelta(90 - index): word for index, word in enumerate(words)})
    assert recent_shares(past, DAY, words[:15]) == pytest.approx(
        {"unused": 1 / 6, "used": 0.5, "other": 1 / 3}, abs=0.01
    )
    assert recent_shares(past, DAY + timedelta(200), words)["used"] == pytest.approx(0.1, abs=0.01)


def test_a_backtest_sees_neither_the_bundled_answers_nor_later_days(file, monkeypatch):
    def run(rows):
        path = file(f"date,word\n2026-02-27,vigor\n2026-02-28,crane\n{rows}")
        return wordsieve.backtest(last=date(2026, 2, 28), history=path, strategy="first").days

    alone, words = run(""), bundled.words
    monkeypatch.setattr(
        bundled,
        "words",
        lambda name: words(name) if name != "past-answers" else pytest.fail("leak"),
    )
    first_guess = alone["2026-02-27"][0]
    assert run(f"2026-03-01,{first_guess}\n,{first_guess}") == alone
    assert run(f"2026-02-26,{first_guess}") != alone
