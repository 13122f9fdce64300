"""The page's questions are thought about in slices, which add up to the one exact answer."""

import json

import pytest

from wordsieve.engine import forget
from wordsieve.web.service import Service

HARD = {"game": "classic", "mode": "hard"}
BOARDS = {"game": "classic", "boards": 2, "clues": ["salet=..y.g,y.y.."]}


def ask(route, **fields):
    status, text = Service().answer(route, json.dumps(fields | {"page": True}))
    assert status == 200, text
    return json.loads(text)


def in_slices(route, fields):
    """They grow as the page's do, from far too short."""
    replies, seconds = [], 0.002
    while not replies or replies[-1]["page"]["unfinished"]:
        replies.append(ask(route, **fields, seconds=seconds))
        seconds = min(1.3 * seconds, seconds + 1.5, 30)
        assert len(replies) < 200
    return replies


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("suggest", HARD | {"clues": ["crane=....."]}),
        ("suggest", {"clues": ["crane=..y.g"]}),
        ("suggest", BOARDS),
        ("suggest", {"game": "absurdle", "clues": ["crane=....."]}),
        ("rate", HARD | {"clues": ["crane=....."], "guess": "light"}),
        ("review", HARD | {"clues": ["salet=....g", "doubt=....g", "light=.gggg", "might=ggggg"]}),
    ],
)
def test_slices_end_in_the_answer_that_one_long_one_gives(route, fields):
    forget()
    first, *_, last = in_slices(route, fields)
    forget()
    whole = ask(route, **fields, seconds=30)
    assert last == whole != first
    assert last["ratings"][0]["proved"] if route == "rate" else last["proved"]


def test_the_days_opener_is_costed_in_slices_too(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_CACHE", str(tmp_path))
    forget()
    first, *_, last = in_slices("suggest", {"today": "2026-12-29"})
    assert first["expected"] != last["expected"] and last["guess"] == "sater"


@pytest.mark.parametrize("boards", [2, 4])
def test_no_runner_up_on_several_boards_is_quicker(boards):
    for colours in (".....", "..y..", "y...g", ".g..y"):
        clue = f"tarse={','.join([colours, '.y...'] * (boards // 2))}"
        advice = ask("suggest", boards=boards, clues=[clue])
        assert min(other["expected"] for other in advice["alternatives"]) >= advice["expected"]
