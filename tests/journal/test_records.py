"""These tests check that statistics cover one kind of game, and that players' names ignore case."""

import json

import pytest
from support import IGHT, MISS, WIN

from wordsieve import Game, InputError, Journal
from wordsieve.web.service import Service

WON_IN_TWO = f"Wordle 1,500 2/6\n\n{MISS}\n{WIN}"
"""This is the share text of puzzle 1,500, won in two guesses."""


def save_records(*games):
    """Save games in the journal, given as the records that its file would hold."""
    journal = {"wordsieve": "journal", "format": 2, "games": games}
    Journal().import_file(json.dumps(journal).encode())


def game_and_means(record):
    """Return the game that some statistics are for, and each player's name, games and mean."""
    return record["game"], [(p["name"], p["games"], p["mean"]) for p in record["players"]]


def test_other_games_do_not_move_the_nyts_figures(cli, monkeypatch):
    nerdles = [{"game": "nerdle", "score": 2}] * 4
    save_records({"score": 3}, {"score": 5}, *nerdles, {"game": "word500", "turns": 8, "score": 8})
    monkeypatch.setenv("WORDSIEVE_GAME", "primel")
    on_the_page = json.loads(Service({"game": "primel"}).answer("page/journal", "{}")[1])
    for record in (cli("journal --json").json, Journal().record().to_dict(), on_the_page):
        assert game_and_means(record) == ("nyt", [("me", 2, 4)])
    assert "Also kept: nerdle (4), word500 (1). To see one, add --game nerdle" in cli("journal").out
    assert game_and_means(cli("journal --game Nerdle --json").json) == ("nerdle", [("me", 4, 2)])
    assert cli("journal --game nerdle").out.startswith("Nerdle\n4 games, mean 2.00")


def test_with_no_nyt_game_the_most_played_is_shown():
    practice = {"player": "practice", "game": "nyt-no-history", "score": 6}
    save_records(
        {"game": "classic", "score": 3}, *[{"game": "nerdle", "score": 2}] * 2, *[practice] * 3
    )
    assert game_and_means(Journal().record().to_dict()) == ("nerdle", [("me", 2, 2)])
    assert game_and_means(Journal().record("practice").to_dict()) == ("nyt", [("practice", 3, 6)])


def test_each_length_language_and_number_of_turns_is_a_game_but_a_mode_is_not():
    save_records(
        {"score": 1},
        {"score": 2, "mode": "hard"},
        {"score": 2, "game": "nyt-no-history"},
        {"score": 3, "game": "english", "answer": "silver"},
        {"score": 4, "game": "english", "answer": "gold"},
        {"score": 5, "game": "language", "language": "es", "answer": "perro"},
        {"score": 6, "game": "language", "language": "de", "answer": "katze"},
        {"score": 7, "game": "classic", "turns": 8},
        {"score": 1, "game": "custom", "answer": "light"},
    )
    games = Journal().record().games
    assert [(g.name, g.label, Journal().record(game=g.name).players[0].mean) for g in games] == [
        ("nyt", "NYT", 1.5),
        ("nyt-no-history", "NYT words", 2),
        ("english-6", "English, 6 letters", 3),
        ("english-4", "English, 4 letters", 4),
        ("es-5", "Spanish, 5 letters", 5),
        ("de-5", "German, 5 letters", 6),
        ("classic-8-turns", "Classic, 8 turns", 7),
        ("custom-5", "Own list, 5 letters", 1),
    ]
    assert Journal().record(game=Game.from_words(IGHT)).game == "custom-5"
    assert Journal().record(game="custom").game == "custom-5"


def test_an_unplayed_game_has_no_statistics_and_an_unknown_one_is_refused(cli):
    save_records({"score": 3})
    assert cli("journal --game primel").out.startswith("No game of primel is kept.")
    with pytest.raises(InputError, match="which has nyt") as refusal:
        Journal().record(game="nerdel")
    assert refusal.value.option == "game"


def test_only_the_game_shown_is_rated():
    save_records(
        {"score": 3}, {"game": "classic", "answer": "flint", "guesses": ["salet", "flint"]}
    )
    assert Journal().record().unrated == 0 and "marks" not in Journal().export()


def test_a_name_in_another_case_is_the_same_player(cli):
    save_records(
        {"player": "Ann", "date": "2025-07-27", "score": 3},
        {"player": "ANN", "date": "2025-07-28", "score": 2},
        {"player": "Me", "date": "2025-07-27", "score": 4},
        {"date": "2025-07-28", "score": 4},
        {"player": "ann", "score": 4},
    )
    save_records({"player": "aNN", "score": 4})
    assert Journal().import_file(f"[8:00] ann: {WON_IN_TWO}".encode(), player="Ann").games == 1
    me, ann = Journal().record().players
    assert (me.name, me.games, ann.name, ann.games, ann.streak) == ("me", 2, "Ann", 3, 2)
    assert [(rival.name, rival.days, rival.lost) for rival in me.head_to_head] == [("Ann", 2, 2)]
    assert [p.games for p in Journal().record("ANN").players] == [3]
    assert {g["player"] for g in cli("journal list --player ann --json").json["games"]} == {"Ann"}
    assert Journal().remove(player="aNn").games == 3


def test_a_second_result_under_another_case_is_skipped():
    change = Journal().import_file(
        f"[8:00] Ann: {WON_IN_TWO}\n[8:01] ANN: Wordle 1,500 1/6\n{WIN}".encode()
    )
    assert change.games == 1 and "1 result" in change.notes[0] and "players" not in change.summary


@pytest.mark.parametrize(
    "flags", ["--game nerdle", "--mode hard", "--length 6", "--date 2025-07-28"]
)
def test_an_option_that_contradicts_an_imported_file_is_refused(cli, flags):
    ran = cli(f"journal import - {flags}", typed=WON_IN_TWO)
    assert ran.status == 2 and f"Leave out {flags.split()[0]}" in ran.err
    assert not Journal().path.exists()


def test_options_that_agree_with_the_file_and_defaults_are_accepted_quietly(cli, monkeypatch):
    ran = cli("journal import - --game nyt --order dmy", typed=WON_IN_TWO)
    assert (ran.status, ran.err) == (0, "")
    monkeypatch.setenv("WORDSIEVE_GAME", "nerdle")
    ran = cli("journal import -", typed=WON_IN_TWO)
    assert (ran.status, ran.err) == (0, "")
    assert (
        Service().answer("page/journal/import", '{"game": "nerdle"}', WON_IN_TWO.encode())[0] == 200
    )
