"""These tests check that constraints, regular expressions and the index agree with the scorer."""

import itertools
import re
import shutil
import subprocess
from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import words

from wordsieve import Clue, Constraints, InputError, score
from wordsieve.game.index import Index

EVERY_WORD = ["".join(letters) for letters in itertools.product("abcd", repeat=4)]
INDEX = Index(EVERY_WORD)
true_clues = st.builds(
    lambda guesses, answer: [Clue(guess, score(guess, answer)) for guess in guesses],
    st.lists(words(), max_size=3),
    words("abcd"),
)
"""This Hypothesis strategy generates clues that all come from one answer."""
any_clues = true_clues | st.lists(st.builds(Clue, words(), words("gy.")), max_size=2)
"""This Hypothesis strategy generates lists of clues that may also contradict each other."""


def words_that_fit(clues):
    """Return the words that would produce all the clues, found by scoring every word."""
    return [w for w in EVERY_WORD if all(score(clue.word, w) == clue.colours for clue in clues)]


def assert_regexes_select(known, pool, expected):
    """Assert that the combined regex, and the four separate ones, select `expected` from `pool`."""
    *parts, combined = astuple(known.regexes())
    assert [word for word in pool if re.match(combined, word)] == expected
    assert [word for word in pool if all(re.match(part, word) for part in parts)] == expected


@settings(max_examples=300)
@given(any_clues)
def test_constraints_and_regexes_agree_with_the_scorer(clues):
    known, expected = Constraints.from_clues(clues), words_that_fit(clues)
    assert [word for word in EVERY_WORD if known.allows(word)] == expected
    assert list(INDEX.words_in(INDEX.satisfying(known))) == expected
    assert_regexes_select(known, EVERY_WORD, expected)
    assert not (expected and known.conflict())
    chain = (known & Constraints(4)).grep_chain()
    assert [
        w for w in EVERY_WORD if all(bool(re.search(p, w)) == must for p, must in chain)
    ] == expected


def grep(pattern, lines):
    """Return the lines that `grep -P` matches with the pattern."""
    found = subprocess.run(
        ["grep", "-P", pattern], input="\n".join(lines), capture_output=True, text=True
    )
    return found.stdout.split()


@pytest.mark.skipif(
    not shutil.which("grep") or not grep("a", "a"), reason="grep -P is not installed"
)
@settings(max_examples=40)
@given(any_clues)
def test_grep_agrees_with_the_scorer(clues):
    *parts, combined = astuple(Constraints.from_clues(clues).regexes())
    left = EVERY_WORD
    for part in parts:
        left = grep(part, left)
    assert left == grep(combined, EVERY_WORD) == words_that_fit(clues)


@given(
    st.none() | words("ab.."),
    st.dictionaries(st.sampled_from(["a", "aa", "c"]), st.lists(st.integers(1, 4), max_size=2)),
    st.text("abcd", max_size=2),
)
def test_the_regexes_of_hints_agree_with_the_hints(green, yellow, grey):
    hints = Constraints.from_hints(green, yellow, grey)
    assert_regexes_select(hints, EVERY_WORD, [word for word in EVERY_WORD if hints.allows(word)])


def test_the_usual_four_expressions():
    regexes = Constraints.from_clues(["adieu=.y.g."]).regexes()
    assert astuple(regexes)[:4] == (
        "^(?=.*d)(?=.*e).*$",
        "^[^aiu]+$",
        "^...e.$",
        "^[^a][^d][^i].[^u]$",
    )


def test_facts_give_exact_counts():
    assert Constraints.from_clues(["speed=..y.y"]).facts() == [
        "The word has D, not in place 5.",
        "The word has exactly one E, not in place 3 or 4.",
        "The word has no P or S.",
    ]


@pytest.mark.parametrize(
    ("hints", "allowed", "refused"),
    [
        ({"green": "thre.", "grey": "e"}, "threw", "three"),
        ({"green": ".o...", "yellow": {"o": [3]}}, "pours", "poops"),
        ({"green": ".o...", "yellow": {"oo": [3]}}, "robot", "pours"),
        ({"yellow": {"G": [5, 1]}}, "angle", "thing"),
    ],
)
def test_hints(hints, allowed, refused):
    assert Constraints.from_hints(**hints).allows(allowed)
    assert not Constraints.from_hints(**hints).allows(refused)


@pytest.mark.parametrize(
    "hints",
    [
        {"green": "a[..."},
        {"grey": "a]"},
        {"yellow": {"ab": [1]}},
        {"yellow": {"a": [0]}},
        {"green": "a..", "yellow": {"b": [4]}},
    ],
)
def test_malformed_hints(hints):
    with pytest.raises(InputError):
        Constraints.from_hints(**hints)
