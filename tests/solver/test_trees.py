"""These tests cover building decision trees, saving them, and verifying tree files."""

import json

import pytest
from support import CASES, IGHT, SHAPES, random_game

import wordsieve
from wordsieve import FileError, Game
from wordsieve.solver import planner
from wordsieve.solver.kinds.hidden_word import HiddenWordSolver

GAME = Game.from_words(["abc", "abd", "abe", "cde", "xyz"], ["abc", "abd", "abe"], turns=3)


@pytest.mark.parametrize("name", ["tree.txt", "tree.json"])
def test_a_written_tree_verifies(cli, tmp_path, name):
    path = tmp_path / name
    written = cli("tree --game classic --hard salet=..... --json -o", path).json
    options = "--game classic --hard salet=....." if name == "tree.txt" else ""
    checked = cli(f"verify --json {path} {options}").json
    assert (checked["valid"], checked["total"], checked["worst"]) == (
        True,
        written["total"],
        written["worst"],
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("abc\nabc,qqq,abd", 2, "not an allowed guess"),
        ("abc\nabc,xyz", 2, "cannot be the answer"),
        ("abc\n\nabc", 3, "already found on line 1"),
        ("abc,abd,abc", 1, "goes on"),
        ("xyz,cde,abd,abc", 1, "takes 4 guesses"),
        ("abc\nabc,abd\nabc,abe", 3, "same colours"),
        ("abc\nabc,cde,abd", 2, "breaks hard mode"),
        ("abc\nabc,abd", None, "No line finds ABE"),
    ],
)
def test_verify_names_the_first_bad_line(file, text, line, cause):
    result = wordsieve.verify(file(text), game=GAME, hard=True)
    assert (result.valid, result.line) == (False, line)
    assert cause in result.problem


def test_wrong_colours_in_a_json_tree_are_caught(file):
    root = {"guess": "abc", "wins": True, "next": {"gy.": {"guess": "abd", "wins": True}}}
    assert "colours" in wordsieve.verify(file(json.dumps({"root": root})), game=GAME).problem


@pytest.mark.parametrize(
    "text",
    ["[]", '{"root": 3}', '{"root": {"guess": "a", "next": []}}', '{"format": 2}', "digraph {}"],
)
def test_files_that_are_not_trees(file, text):
    with pytest.raises(FileError):
        wordsieve.verify(file(text), game=GAME)


@pytest.mark.parametrize("name", ["tree.txt", "tree.json"])
def test_a_tree_that_loses_says_so_and_is_invalid(tmp_path, name):
    game = Game.from_words(IGHT)
    tree = wordsieve.tree(game)
    assert (tree.guaranteed, tree.total, tree.worst, tree.mean) == (False, None, 7, 35 / 8)
    tree.save(tmp_path / name)
    assert "takes 7 guesses" in wordsieve.verify(tmp_path / name, game=game).problem


def test_a_tree_can_be_saved_as_a_graphviz_file(tmp_path):
    wordsieve.tree(GAME).save(tmp_path / "tree.dot")
    text = (tmp_path / "tree.dot").read_text()
    assert text.startswith("digraph") and text.count("->") == text.count("];") // 2 - 1 >= 2


@pytest.mark.parametrize(
    "edit", [{"total": 4}, {"worst": 1}, {"mean": 1.5}, {"guess": "xyz"}, {"guaranteed": False}]
)
def test_a_json_tree_with_a_false_figure_is_invalid(file, edit):
    true = wordsieve.tree(GAME).to_dict()
    assert wordsieve.verify(file(json.dumps(true)), game=GAME).valid
    result = wordsieve.verify(file(json.dumps(true | edit)), game=GAME)
    assert not result.valid and next(iter(edit)) in result.problem


@pytest.mark.parametrize(
    ("length", "clue", "name"),
    [(6, "planet=gg....", "a.json"), (6, "planet=gg....", "a.txt"), (5, "salet=..y.g", "a.json")],
)
def test_a_tree_of_the_dictionary_needs_no_options(tmp_path, length, clue, name):
    tree = wordsieve.tree([clue], Game.english(length))
    tree.save(tmp_path / name)
    assert wordsieve.verify(tmp_path / name, [clue] * (name == "a.txt")).valid


def test_a_tree_of_your_own_list_asks_for_it(cli, tmp_path):
    wordsieve.tree(GAME).save(tmp_path / "a.json")
    ran = cli("verify", tmp_path / "a.json")
    assert ran.status == 2 and "--words" in ran.err


def test_with_time_to_spare_a_timed_tree_is_the_exact_one():
    start = Game.classic(mode="hard").start().after("salet=.....")
    exact = wordsieve.tree(start)
    timed = wordsieve.tree(start, seconds=600)
    assert (timed.total, timed.proved, timed.exact) == (exact.total, True, True)


def test_with_no_time_a_tree_is_still_whole_and_says_that_it_is_unproved(cli, tmp_path):
    options = "--game classic --turns 12"
    written = cli(f"tree {options} --seconds 0 --json -o", tmp_path / "tree.json").json
    assert not written["proved"] and not written["exact"] and written["total"] > 7920
    assert cli("verify --json", tmp_path / "tree.json").json["total"] == written["total"]
    assert "Best found so far" in cli(f"tree {options} --seconds 0").err


@pytest.mark.parametrize("seed", range(8))
def test_beam_searches_give_legal_trees_that_are_no_better_than_the_best(seed, monkeypatch, file):
    game = random_game(seed, "hard", answers=(25, 40), others=30, turns=(7, 7), shapes=SHAPES[:2])
    exact = wordsieve.tree(game, opener=game.guesses[0])
    monkeypatch.setattr(planner, "best_plan", lambda *_, **__: {})
    timed = wordsieve.tree(game, opener=game.guesses[0], seconds=600)
    assert not timed.exact and timed.mean >= exact.mean - 1e-12
    assert wordsieve.verify(file(timed.text()), game=game).valid == exact.guaranteed


def test_a_timed_tree_changes_a_first_guess_that_loses_but_not_the_users_own(monkeypatch):
    game = Game.from_words([*IGHT, "flmnr", "swzzz"], IGHT, turns=3)
    monkeypatch.setattr(HiddenWordSolver, "_first_guess_of_a_tree", lambda *_: ("fight", False))
    assert wordsieve.tree(game, seconds=600).guaranteed
    own = wordsieve.tree(game, seconds=600, opener="fight")
    assert (own.guess, own.guaranteed, own.exact) == ("fight", False, True)


def test_all_words_are_equally_likely_answers_in_the_game_all(cli):
    assert cli("filter --game all --json").json["count"] == 14_855
    assert set(cli("filter --game all zilla=gggg. --json").json["words"]) == {"zills"}


def test_selbys_trees_are_read_with_their_colours(cli, file):
    words = CASES / "tree-words.txt"
    tree = (CASES / "tree-selby.tree").read_text()
    assert cli("verify --json --words", words, file(tree)).json["total"] == 5
    assert cli("verify --words", words, file(tree.replace("YYYBB", "YYBBB"))).status == 1


@pytest.mark.parametrize(
    "text",
    [
        "plumb\ngecko\ntulip",
        "plumb bbbbb gecko ggggg\nplumb ggggg\nplumb yyybb tulip ggggg",
        "plumb -> gecko\nplumb -> tulip\nplumb",
        "plumb:\n  00000: gecko\n  11100: tulip",
        "plumb BBBBB1 gecko GGGGG4",
    ],
)
def test_a_format_that_is_not_known_is_never_called_invalid(cli, file, text):
    ran = cli("verify --words", CASES / "tree-words.txt", file(text))
    assert ran.status == 2 and "not in a tree format" in ran.err


def test_a_tree_in_csv_starts_no_formula_and_still_verifies(cli, file, tmp_path):
    words = file("=1+2*\n+1=2*\n-3+2*\n@1*2=\n12=3*")
    path = tmp_path / "tree.csv"
    cli("tree --words", words, "-o", path)
    cells = path.read_text().replace(",", " ").split()
    assert "'=1+2*" in cells
    assert not any(cell[0] in "=+-@" for cell in cells)
    assert cli("verify --words", words, path).status == 0
