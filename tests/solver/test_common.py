"""These tests cover the `common` option, which keeps to familiar words, and cheat sheets."""

import pytest

import wordsieve
from wordsieve import FileError, Game
from wordsieve.variants.familiar import unfamiliar_words

CLASSIC = Game.classic()
UNFAMILIAR = unfamiliar_words(CLASSIC)


def test_the_best_familiar_word_and_its_price():
    position = CLASSIC.start().after("salet=.....")
    unrestricted, restricted = (
        wordsieve.suggest(position, seconds=None, common=on) for on in (False, True)
    )
    assert unrestricted.guess in UNFAMILIAR and not UNFAMILIAR & {
        restricted.guess,
        *(o.guess for o in restricted.alternatives),
    }
    assert (
        restricted.total
        == wordsieve.suggest(position.without(*UNFAMILIAR - {"salet"}), seconds=None).total
    )
    assert restricted.proved and restricted.guaranteed and unrestricted.common is None
    assert (
        restricted.common.loss == pytest.approx(restricted.expected - unrestricted.expected)
        and restricted.common.loss > 0
    )


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "first", "frequency"])
def test_an_unfamiliar_word_is_advised_only_when_no_other_fits(strategy):
    game = Game.nyt(history=False)
    rare = unfamiliar_words(game)
    assert {"blits", "kilps", "stulm"} <= rare
    position = game.start()
    for guess in wordsieve.play("kilps", game, common=True, strategy=strategy).guesses:
        assert guess not in rare or rare >= {*position.candidates()}
        position = position.after(guess, wordsieve.score(guess, "kilps"))


def test_a_tree_keeps_to_familiar_words(tmp_path):
    tree = wordsieve.tree(["crane=....."], "classic", common=True)
    path = tmp_path / "tree.json"
    tree.save(path)
    assert wordsieve.verify(path).total == tree.total
    assert not UNFAMILIAR & {*tree.text().replace(",", " ").split()}


def test_a_cheat_sheet_is_the_top_of_the_tree(cli, tmp_path):
    sheet = tmp_path / "sheet.md"
    ran = cli("tree --game classic --depth 2 --json -o", sheet)
    root = ran.json["root"]
    assert (ran.json["total"], ran.json["proved"], ran.json["depth"]) == (7920, True, 2)
    assert len(root["next"]) == 148 and not any(node["next"] for node in root["next"].values())
    assert "| SALET ⬛⬛🟨⬛🟩 `..y.g` | 0.6% | 13 | **CLUNG** |" in sheet.read_text("utf-8")
    for name in ("top.txt", "top.json", "top.md"):
        wordsieve.tree(["salet=....."], "classic", depth=1).save(tmp_path / name)
        with pytest.raises(FileError, match="cheat sheet"):
            wordsieve.verify(tmp_path / name)


def test_a_depth_that_reaches_every_answer_gives_a_whole_tree():
    tree = wordsieve.tree(["salet=..y.g"], "classic", depth=9)
    assert (tree.depth, tree.total, tree.worst) == (None, 27, 3)
