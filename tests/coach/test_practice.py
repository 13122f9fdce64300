"""These tests cover practice games, through `Match` and the `practice` command."""

import json
import tomllib
from collections import Counter

import pytest
from support import IGHT, ROOT

from wordsieve import Game, InputError, Match
from wordsieve.variants.familiar import unfamiliar_words
from wordsieve.variants.offensive import crude_words

WORDS_BY_REFIT_SENSITIVE_SEED = {217: "nerdy", 969: "debit", 995: "brand"}
"""These seeds would pick other words if practice used the refitted likelihood model."""


def reveal_answer(match, guess="fuzzy"):
    """Repeat one guess until a match is over, and return the answer that it reveals."""
    while not match.over:
        match.guess(guess)
    return match.answer


def test_the_referee_refuses_without_using_a_turn():
    match = Match("classic", answer="vigor", hard=True, turns=2)
    assert str(match.guess("Rigor")) == "rigor=.gggg"
    for word, cause in [("zigor", "word list"), ("crane", "hard mode"), ("vig", "3 letters")]:
        with pytest.raises(InputError, match=cause):
            match.guess(word)
    assert (match.position.turns_left, match.over, match.answer) == (1, False, None)
    match.guess("rigor")
    with pytest.raises(InputError, match="No turns"):
        match.guess("vigor")
    assert (match.over, match.won, match.answer) == (True, False, "vigor")


def test_a_seed_gives_one_word_whatever_the_day_and_the_history(cli):
    word = reveal_answer(Match(seed=7))
    cli(f"history add {word} --date 2026-01-01")
    assert (
        word
        == reveal_answer(Match(seed=7))
        == reveal_answer(Match(seed=7, date="2026-02-01"))
        == "green"
    )
    match = Match()
    assert reveal_answer(Match(seed=match.seed)) == reveal_answer(match)


def test_released_seeds_keep_their_words_unless_those_are_crude():
    # Seed 1 would pick SPERM if crude words were not skipped.
    words = {
        seed: reveal_answer(Match(seed=seed)) for seed in (1, 2, 3, *WORDS_BY_REFIT_SENSITIVE_SEED)
    }
    assert words == {1: "deter", 2: "torte", 3: "chair"} | WORDS_BY_REFIT_SENSITIVE_SEED


def test_a_crude_word_is_hidden_only_if_no_other_fits():
    crude = ["semen", "sperm", "fecal", "turds", "dildo"]
    game = Game.from_words([*crude, "crane"], turns=1)
    assert {reveal_answer(Match(game, seed=seed), "dildo") for seed in range(30)} == {"crane"}
    assert reveal_answer(Match(Game.from_words(crude, turns=1), seed=1), "dildo") in crude


def test_no_word_labelled_offensive_is_hidden_or_counts_as_familiar():
    labelled = tomllib.loads((ROOT / "tools" / "labels.toml").read_text())["offensive"]["words"]
    game = Game.nyt()
    offensive = set(labelled.split()).intersection(game.guesses)
    assert offensive and offensive <= crude_words(game.spelling) & unfamiliar_words(game)
    assert "asshole" in unfamiliar_words(Game.english(7))


def test_words_are_drawn_by_their_likelihood():
    game = Game.from_words(["ab", "cd", "ef"], {"ab": 3, "cd": 1}, turns=1)
    drawn = Counter(reveal_answer(Match(game, seed=seed), "ef") for seed in range(400))
    assert 270 < drawn["ab"] == 400 - drawn["cd"] < 330


def test_a_game_at_the_prompt(cli):
    typed = "qqqqq\nsalet\nh\nrate crane\nbest\nvigor\nk\n"
    ran = cli("practice --game classic --answer vigor", typed=typed)
    assert ran.status == 0 and "not in the word list" in ran.err
    first, second = ran.out.split("> best")
    assert "Perfect" in first and "most worth trying" in first and "COURD" not in first
    assert "Play COURD" in second and "Solved in 2 guesses" in second and "Kept" in second


def test_a_saved_practice_game_is_not_recorded_as_a_days_answer(cli):
    cli("practice --date 2026-01-05 --answer vigor --seconds 0", typed="vigor\nk\n")
    (game,) = json.loads(cli("journal export").out)["games"]
    assert game["game"] == "nyt-no-history" and cli("history --json").json["dated"] == 0


def test_several_boards_and_giving_up(cli, file):
    ran = cli(
        "practice --answer light --answer night --words", file("\n".join(IGHT)), typed="light\nq\n"
    )
    assert "7 words left" in ran.out and "It was LIGHT and NIGHT." in ran.out
