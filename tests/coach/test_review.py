"""These tests cover the review of a played game: its skill, luck, summary and share text."""

import pytest
from support import IGHT

import wordsieve
from wordsieve import Game, InputError


def exact_review(rows, **options):
    """Return the review of some rows of the classic game, by an exact search."""
    return wordsieve.review(rows, game="classic", exact=True, **options)


def test_opening_losses_are_exact():
    salet, crate, trace = (
        exact_review([word, "vigor"]).turns[0] for word in ("salet", "crate", "trace")
    )
    assert (salet.loss, salet.skill, salet.proved) == (0, 100, True)
    assert (crate.loss, crate.best, crate.proved) == (pytest.approx(6 / 2315), "salet", True)
    assert crate.skill == trace.skill < 100


def test_an_equally_good_guess_is_perfect_and_a_wasted_one_costs_one():
    turns = exact_review("digor=.gggg fuzzy vigor").turns
    assert [(turn.loss, turn.remaining) for turn in turns[1:]] == [(1, 2), (0, 1)]
    assert [turn.luck for turn in turns[1:]] == [50, 75]
    assert turns[2].skill == 100


def test_clues_ignored_and_rules_broken():
    turn = exact_review("salet scrub stomp", hard=True).turns[1]
    assert turn.broken == turn.ignored == ["the word has T"]
    turn = exact_review("salet stale stomp", hard=True).turns[1]
    assert turn.broken == [] and "no A, no E and no L" in turn.ignored[0]


def test_lost_and_unfinished_games():
    game = Game.from_words(IGHT)
    lost = wordsieve.review(IGHT[:6], game, answer="wight")
    assert (lost.won, lost.finished) == (False, True)
    assert lost == wordsieve.review([*IGHT[:6], "wight"], game)
    unfinished = wordsieve.review(["fight=.gggg"], game)
    assert (unfinished.finished, unfinished.solver, unfinished.turns[0].remaining) == (
        False,
        None,
        7,
    )


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ("crane moist fuzzy fuzzy fuzzy fuzzy", "The game was lost with FUZZY on turn 5"),
        ("crane moist fight light night wight", "The game was lost with NIGHT on turn 5"),
    ],
)
def test_a_lost_game_says_first_where_it_was_lost_and_blames_no_later_turn(rows, first):
    summary = wordsieve.review(rows, game="classic", answer="tight").summary
    assert summary[0].startswith(first) and "turn 6" not in " ".join(summary)


def test_share_text_sets_the_date_and_mode_and_is_checked(cli):
    ran = cli(
        "review salet flint --game classic --grid - --json",
        typed="Wordle 1,000 2/6*\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩",
    )
    assert (ran.json["date"], ran.json["mode"]) == ("2024-03-15", "hard")
    assert "Row 1 disagrees" in ran.err


def test_the_shared_grid_has_no_spoilers(cli):
    out = cli("review salet flint --game classic --share").out
    assert "⬛⬛🟨⬛🟩 13\n🟩🟩🟩🟩🟩\n" in out and "flint" not in out.lower()


@pytest.mark.parametrize("rows", ["", "flint flint", "salet flint=..y..", "salet " * 8])
def test_an_impossible_game_is_refused(rows):
    with pytest.raises(InputError):
        exact_review(rows)


@pytest.mark.parametrize("seconds", [0, 0.05, 1])
def test_no_guess_outranks_one_that_is_proved(seconds):
    rows = ["crane=.....", "light=.gggg"]
    turn = wordsieve.review(rows, "classic", hard=True, seconds=seconds).turns[0]
    assert turn.best == "salet" and turn.skill < 100


def test_a_proved_review_reports_the_share_of_probability_it_covers(unhurried):
    game = Game.from_words(["flmnr", "stwxx"], dict.fromkeys(IGHT, 1) | {"night": 100_000}, turns=3)
    result = wordsieve.review(["night"], game)
    assert result.proved and result.covered == result.turns[0].covered == 100_000 / 100_007
