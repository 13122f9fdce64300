"""These tests cover openings of two fixed words."""

from itertools import permutations

import pytest
from support import random_game

import wordsieve
from wordsieve import Game, InputError

CLASSIC = Game.classic()
REMOVED_ANSWERS = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
"""These classic answers are absent from the list behind Selby's published totals."""

SELBY_GAME = Game.from_words(
    CLASSIC.guesses, [word for word in CLASSIC.answers if word not in REMOVED_ANSWERS]
)


def test_selbys_totals_by_every_route():
    assert wordsieve.tree(SELBY_GAME, opener="crane,spilt").total == 8313
    assert wordsieve.suggest(SELBY_GAME.start(), seconds=None, opener="crane,spilt").total == 8313
    assert wordsieve.bench(SELBY_GAME, opener=["crane", "spilt"]).total == 8313
    assert wordsieve.openers(["crine,spalt"], SELBY_GAME).openers[0].total == 8316
    ranking = wordsieve.openers(["parse"], SELBY_GAME, pairs=True, top=1)
    assert [(o.word, o.total) for o in ranking.openers] == [("parse,clint", 8302)]


@pytest.mark.parametrize("seed", range(12))
def test_the_best_pairs_are_the_best_of_all_costed_one_by_one(seed, tmp_path):
    game = random_game(
        seed, "normal", answers=(5, 12), others=3, turns=(3, 6), scales=[[1], [1, 3]]
    )
    pairs = [*map(",".join, permutations(game.guesses, 2))]
    every = {o.word: (-o.win_probability, o.mean) for o in wordsieve.openers(pairs, game).openers}
    unordered_pairs = {frozenset(word.split(",")): cost for word, cost in reversed(every.items())}
    first, resume = game.guesses[-1], tmp_path / "resume"
    for top in (2, 6):
        best = wordsieve.openers(game=game, pairs=True, top=top, resume=resume).openers
        assert [every[o.word] for o in best] == [(-o.win_probability, o.mean) for o in best]
        assert [every[o.word] for o in best] == sorted(unordered_pairs.values())[:top]
        partners = wordsieve.openers([first], game, pairs=True, top=top, resume=resume).openers
        assert [o.word for o in partners] == [w for w in every if w.startswith(f"{first},")][:top]


def test_fixed_words_are_played_whatever_the_colours():
    assert wordsieve.play("vigor", CLASSIC, opener="rigor,spilt").guesses == [
        "rigor",
        "spilt",
        "vigor",
    ]
    assert wordsieve.play("rigor", CLASSIC, opener="rigor,spilt").guesses == ["rigor"]
    assert len(wordsieve.play("vigor", CLASSIC, opener="rigor,spilt", hard=True).guesses) == 2
    with pytest.raises(InputError, match="different"):
        wordsieve.play("vigor", CLASSIC, opener="rigor,rigor")


def test_an_opener_is_compared_with_the_best_known():
    ranking = wordsieve.openers(["crane"], CLASSIC)
    assert ranking.best == "salet"
    assert ranking.openers[0].gap == pytest.approx(10 / 2315)
