"""These tests check that saving a game again replaces it, and that this can be undone."""

import json

import pytest
from support import MISS, WIN

from wordsieve import Journal

DAY = "2025-07-28"
GRID = f"Wordle 1,500 3/6\n\n{MISS}\n{MISS}\n{WIN}"


def saved_games():
    """Return the JSON record of each game in the journal."""
    return json.loads(Journal().export())["games"]


def saved_guesses():
    """Return the guesses of each game in the journal, joined by spaces."""
    return [" ".join(game["guesses"]) for game in saved_games()]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("slate brick", "slate crony brick"),
        ("slate brick", "slate prick"),
        ("slate brick", "slate brick --hard"),
        ("slate brick --player Ann", "crane brick --player ANN"),
        ("slate brick --game classic", "crane brick --game classic"),
        ("4*7=28 9+8=17 --game mini-nerdle", "9+8=17 --game mini-nerdle"),
    ],
)
def test_a_correction_replaces_the_first_and_can_be_undone(cli, home, first, second):
    cli(f"journal add {first} --date {DAY}")
    before = saved_games()
    ran = cli(f"journal add {second} --date {DAY}")
    (game,) = saved_games()
    assert " ".join(game["guesses"]) == second.split(" --")[0] and [game] != before
    assert f", in place of {DAY}" in ran.out and str(home / "journal-replaced.json") in ran.err
    assert "That replaces" in cli("journal import", home / "journal-replaced.json").out
    assert saved_games() == before


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "slate brick --player practice --no-history",
            "crane brick --player practice --no-history",
        ),
        ("slate brick", "crane brick --player Ann"),
        ("slate brick", "crane brick --game classic"),
        ("slate brick --game classic", "slate vigor --game classic"),
    ],
)
def test_other_games_of_the_day_stay(cli, home, first, second):
    for line in (first, second):
        cli(f"journal add {line} --date {DAY}")
    assert len(saved_games()) == 2 and not (home / "journal-replaced.json").exists()


def test_a_correction_keeps_the_users_keys_but_not_the_old_ratings(file):
    mark = {"best": "crane", "loss": 0.0, "risk": 0.0, "trap": False}
    old = {"date": DAY, "answer": "brick", "guesses": ["brick"], "marks": [mark], "where": "train"}
    Journal().import_file(
        json.dumps({"wordsieve": "journal", "format": 1, "games": [old]}).encode()
    )
    Journal().add(["slate", "brick"], date=DAY)
    (game,) = saved_games()
    assert (game["where"], game["guesses"], game.get("marks")) == (
        "train",
        ["slate", "brick"],
        None,
    )


def test_a_removal_can_still_be_undone_after_a_correction(home):
    Journal().add(["vigor"], date="2025-07-01")
    Journal().remove("vigor")
    for rows in ("slate brick", "crane brick"):
        Journal().add(rows, date=DAY)
    Journal().import_file(home / "journal-removed.json")
    assert saved_guesses() == ["crane brick", "vigor"]


def test_a_corrected_table_replaces_its_row_but_a_mode_that_it_lacks_is_no_correction():
    Journal().add("slate brick", date=DAY, hard=True)
    assert Journal().import_file(f"date,guesses\n{DAY},slate brick".encode()).games == 0
    assert saved_games()[0]["mode"] == "hard"
    change = Journal().import_file(f"date,guesses\n{DAY},crane brick".encode())
    assert change.summary.endswith(f"That replaces {DAY} BRICK 2/6.") and saved_guesses() == [
        "crane brick"
    ]


def test_words_replace_a_grid_with_another_score_and_this_can_be_undone(home):
    Journal().import_file(GRID.encode())
    before = saved_games()
    assert "in place of" in Journal().add("slate brick", date=DAY).summary
    assert Journal().import_file(GRID.encode()).games == 0 and saved_guesses() == ["slate brick"]
    Journal().import_file(home / "journal-replaced.json")
    assert [game["grid"] for game in saved_games()] == [before[0]["grid"]]
