"""These tests cover games of several boards, such as Quordle."""

import pytest

import wordsieve
from wordsieve import Game, InputError


def test_a_known_word_is_played_at_once(cli):
    advice = cli("suggest --game classic --boards 2 rigor=.gggg,..... --json").json
    assert (advice["guess"], advice["proved"], advice["boards"][0]["remaining"]) == (
        "vigor",
        False,
        1,
    )


def test_a_solved_board_is_left_empty(cli):
    rows = cli("play vigor crane --game classic --opener vigor --json").json["clues"]
    assert rows[0] == "vigor=ggggg,....y" and rows[-1] == "crane=,ggggg"
    assert cli("suggest --game classic --boards 2 --json", *rows).json["clues"] == rows


@pytest.mark.parametrize(
    "flags", ["crane=.....", "crane=,.....", "crane=.....,.....,.....", "--hard"]
)
def test_bad_rows_and_options(cli, flags):
    assert cli(f"suggest --boards 2 {flags}").status == 2


def test_the_library_takes_a_position_for_each_board():
    boards = [Game.classic().start()] * 2
    for word in ["fuzzy"] * 5:
        boards = [board.after(word, ".....") for board in boards]
    assert wordsieve.suggest(boards).expected > 2  # so a seventh turn was allowed
    with pytest.raises(InputError, match="same guesses"):
        wordsieve.suggest([boards[0], Game.classic().start()])


def test_with_no_turn_to_spare_a_candidate_is_advised():
    start = Game.classic(turns=3).start()
    boards = [start.after("might=.gggg"), start.after("might=y....")]
    assert any(wordsieve.suggest(boards).guess in board.candidates() for board in boards)


def test_bench_is_seeded():
    first, again, other = (
        wordsieve.bench("classic", boards=4, games=20, seed=seed, seconds=0.05)
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert (first.games, first.lost) == (20, 0) and first.mean < 7.3


def test_a_correction_names_its_board(cli):
    fix = cli("suggest --boards 2 rigor=.....,ygggg --json").json["corrections"][0]
    assert (fix["board"], fix["clues"]) == (2, ["rigor=.....,.gggg"])


def test_the_interactive_solver(cli):
    ran = cli("--game classic --boards 2", typed="rigor .gggg,.....\nggggg,.....\nblank ggggg")
    assert "Solved in 3" in ran.out
