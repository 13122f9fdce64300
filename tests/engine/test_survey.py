"""These tests check that the engine's arrays and vector scorer agree with the plain rules."""

import itertools
import math
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import words

from wordsieve import Constraints, Game, engine, score
from wordsieve.engine import arrays
from wordsieve.game.constraints import MODES
from wordsieve.solver import estimates

games = st.sampled_from([2, 5, 8, 9, 15]).flatmap(
    lambda length: st.dictionaries(
        words("abя", length), st.integers(1, 900), min_size=1, max_size=70
    )
)


@given(games)
def test_the_vectorised_scorer_groups_words_as_the_plain_one_does(weights):
    game = Game.from_words(weights, weights)
    candidates, scaled = arrays.candidates(game.start())
    measured = arrays.survey(game, candidates, scaled, candidates)
    for index, guess in enumerate(game.answers):
        groups = defaultdict(list)
        for answer, weight in zip(game.answers, scaled, strict=True):
            groups[score(guess, answer)].append(weight)
        shares = [sum(group) / scaled.sum() for group in groups.values()]
        assert measured.groups[index] == len(groups)
        assert measured.largest[index] == max(map(sum, groups.values()))
        assert measured.leaders[index] == sum(map(max, groups.values()))
        assert measured.entropy[index] == pytest.approx(
            -sum(p * math.log2(p) for p in shares), abs=1e-9
        )


@given(words(), st.lists(words(), min_size=1, unique=True))
def test_long_lists_are_grouped_as_short_ones_are(guess, answers):
    start = Game.from_words(answers, {word: 1 + n % 3 for n, word in enumerate(answers)}).start()
    plain = estimates.weights_by_colours(start, guess)
    assert list(engine.weighed_groups(start, guess).items()) == list(plain.items())


@given(st.sampled_from(MODES), st.lists(st.tuples(words(), words("gy."))), words("abc."))
def test_the_engine_allows_the_guesses_that_the_position_does(mode, rows, green):
    game = Game.from_words(map("".join, itertools.product("abc", repeat=4)), mode=mode)
    position = game.start().given(Constraints.from_hints(green))
    for row in rows[:2]:
        position = position.after(*row)
    assert [game.guesses[n] for n in arrays.legal_guesses(position)] == position.legal_guesses()
