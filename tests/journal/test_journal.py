"""These tests check saving, rating and reporting on games in the journal."""

import json
import random
import threading
from datetime import date, timedelta

import pytest
from support import IGHT, ROOT, migrated

import wordsieve
from wordsieve import FileError, Journal
from wordsieve.journal import ratings
from wordsieve.journal.entry import Entry
from wordsieve.journal.trend import find_trend
from wordsieve.variants.nyt import history

STORED = ROOT / "tests" / "stored" / "journal-1.json"


def test_statistics_compare_with_the_solver_and_games_are_rated_only_once(cli, monkeypatch):
    cli("journal add --game classic salet fuzzy vigor --date 2026-01-31")
    cli("journal add --game classic salet light might night right sight tight --date 2026-02-01")
    first = cli("journal --json").json
    (me,) = first["players"]
    assert (me["games"], me["mean"], me["lost"], me["histogram"]) == (
        2,
        5,
        1,
        {"1": 0, "2": 0, "3": 1},
    )
    solver = [len(wordsieve.play(word, "classic").guesses) for word in ("vigor", "tight")]
    assert me["solver_mean"] == sum(solver) / 2 and me["loss_by_turn"][0] == 0
    assert [month["month"] for month in me["months"]] == ["2026-01", "2026-02"]
    light = next(move for move in me["costliest"] if move["guess"] == "light")
    rating = wordsieve.rate(wordsieve.Game.classic().start().after("salet=....g"), "light", None)
    assert light["loss"] == pytest.approx(rating.loss, abs=1e-4)
    assert "S  A  L  E [T]" in cli(light["replay"].removeprefix("wordsieve ")).out
    monkeypatch.setattr(ratings, "complete_ratings", None)
    assert cli("journal --json").json == first == Journal().record().to_dict()
    assert "By month" in cli("journal").out


def test_a_saved_nyt_games_answer_is_in_the_history_until_the_game_is_removed(cli, home):
    assert "Kept" in cli("solve --strategy first rigor=.gggg", typed="ggggg\nk\n\n").out
    assert history.stored().dated == {date.today(): "vigor"}
    assert "already" in cli("journal add rigor vigor").out
    assert cli("journal remove crane").status == 2 and cli("journal remove vigor").status == 0
    assert not history.stored().dated and "empty" in cli("journal").out
    assert Journal().import_file(home / "journal-removed.json").games == 1


def test_a_game_on_a_users_own_list_is_rated_when_it_is_saved(cli, file):
    path = file("\n".join(IGHT))
    cli("journal add light night --words", path)
    path.unlink()
    assert Journal().record().players[0].rated == 1


def test_a_format_1_journal_is_read_without_loss():
    journal = Journal()
    assert journal.import_file(STORED).games == 3
    assert journal.export() == migrated(STORED.read_text("utf-8"))
    players = [*journal.record(game="classic").players, *journal.record().players]
    assert [(p.name, p.games, p.rated) for p in players] == [("me", 2, 2), ("Zoë", 1, 0)]


@pytest.mark.parametrize(
    ("old", "new"),
    [('"format": 1', '"format": 5'), ('"vigor"', "7"), ("]}", ""), ('"ggggg"', '"gxggg"')],
)
def test_a_journal_that_cannot_be_read_is_left_alone(file, old, new):
    text = STORED.read_text("utf-8").replace(old, new)
    path = file(text, "journal.json")
    with pytest.raises(FileError, match="left alone"):
        Journal(path).add(["crane"], "classic")
    assert path.read_text("utf-8") == text


def test_concurrent_writers_lose_no_games():
    game = wordsieve.Game.classic()
    threads = [threading.Thread(target=Journal().add, args=([word], game)) for word in IGHT]
    for step in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            step(thread)
    assert {game["answer"] for game in json.loads(Journal().export())["games"]} == {*IGHT}


def year_of_games(seed, gain):
    """Return a year of random daily games, whose mean score falls by `gain` over the year."""
    rng = random.Random(seed)
    scores = (round(rng.gauss(4.2 - gain * day / 365, 0.9)) for day in range(365))
    return [
        Entry(date=date(2025, 1, 1) + timedelta(day), grid=("ggggg",) * max(1, min(6, score)))
        for day, score in enumerate(scores)
    ]


def test_noise_is_no_trend_but_a_real_change_is():
    assert sum(find_trend(year_of_games(seed, 0)).change is not None for seed in range(100)) <= 3
    assert all(find_trend(year_of_games(seed, 1)).change < -0.5 for seed in range(10))
