"""These tests check that a search run in slices ends with the same answer as one long search."""

import json

import pytest

from wordsieve.engine import clear_caches
from wordsieve.web.service import Service

HARD_MODE = {"game": "classic", "mode": "hard"}
TWO_BOARDS = {"game": "classic", "boards": 2, "clues": ["salet=..y.g,y.y.."]}


def ask(route, **fields):
    """Send the service a request as the page would, and return the reply."""
    status, text = Service().answer(route, json.dumps(fields | {"page": True}))
    assert status == 200, text
    return json.loads(text)


def search_in_slices(route, fields):
    """Repeat a request with ever more `seconds` until it finishes, and return each reply."""
    replies = []
    seconds = 0.002
    while not replies or replies[-1]["page"]["unfinished"]:
        replies.append(ask(route, **fields, seconds=seconds))
        seconds = min(1.3 * seconds, seconds + 1.5, 30)
        assert len(replies) < 200
    return replies


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("suggest", HARD_MODE | {"clues": ["crane=....."]}),
        ("suggest", {"clues": ["crane=..y.g"]}),
        ("suggest", TWO_BOARDS),
        ("suggest", {"game": "absurdle", "clues": ["crane=....."]}),
        ("rate", HARD_MODE | {"clues": ["crane=....."], "guess": "light"}),
        (
            "review",
            HARD_MODE | {"clues": ["salet=....g", "doubt=....g", "light=.gggg", "might=ggggg"]},
        ),
    ],
)
def test_slices_end_in_the_answer_that_one_long_one_gives(route, fields):
    clear_caches()
    first, *_, last = search_in_slices(route, fields)
    clear_caches()
    whole = ask(route, **fields, seconds=30)
    assert last == whole != first
    assert last["ratings"][0]["proved"] if route == "rate" else last["proved"]


def test_the_days_opener_is_costed_in_slices_too(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_CACHE", str(tmp_path))
    clear_caches()
    first, *_, last = search_in_slices("suggest", {"today": "2026-12-29"})
    assert first["expected"] != last["expected"] and last["guess"] == "sater"


@pytest.mark.parametrize("boards", [2, 4])
def test_no_runner_up_on_several_boards_is_quicker(boards):
    for colours in (".....", "..y..", "y...g", ".g..y"):
        clue = f"tarse={','.join([colours, '.y...'] * (boards // 2))}"
        advice = ask("suggest", boards=boards, clues=[clue])
        assert min(other["expected"] for other in advice["alternatives"]) >= advice["expected"]
