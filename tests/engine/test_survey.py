import math
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import words

from wordsieve import Game, score
from wordsieve.engine import arrays

games = st.sampled_from([2, 5, 8, 9, 15]).flatmap(
    lambda length: st.dictionaries(
        words("abя", length), st.integers(1, 900), min_size=1, max_size=70
    )
)


@given(games)
def test_the_vectorised_scorer_groups_words_as_the_plain_one_does(weights):
    game = Game.from_words(weights, weights)
    candidates, scaled = arrays.candidates(game.start())
    measured = arrays.survey(arrays.lexicon(game), candidates, scaled, candidates)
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
