"""These tests cover Absurdle, in which an adversary chooses the replies."""

import random
from dataclasses import replace
from itertools import product

import pytest

import wordsieve
from wordsieve import Game, InputError, Match
from wordsieve.formats import bundled
from wordsieve.variants.absurdle import reply_keeping_most_words


def test_the_adversarys_published_replies():
    original = bundled.DATA / "original-answers.txt"  # the counts were published for these answers
    for word, colours, left in [("terns", ".....", 256), ("pleat", "..y..", 263)]:
        match = Match("absurdle", answers=original)
        assert (match.guess(word).colours, len(match.position.candidates())) == (colours, left)
    match = Match("absurdle")
    for word in ("abhor", "sidle", "punty", "twixt"):
        match.guess(word)
    assert match.won and match.answer == "twixt"


def shortest_win_length(start):
    """Return the fewest guesses that win, by breadth-first search, or None if none can."""
    level, seen = [start], set()
    for guesses in range(1, 99):
        after = [
            p.after(word, p.adversarys_reply(word)) for p in level for word in start.game.guesses
        ]
        after = [p for p in after if start.game.target in (None, *p.candidates())]
        if any(position.solved for position in after):
            return guesses
        fresh = {tuple(p.candidates()): p for p in after if tuple(p.candidates()) not in seen}
        seen.update(fresh)
        level = [*fresh.values()]
    return None


@pytest.mark.parametrize("seed", range(30))
def test_the_shortest_win_against_a_brute_force(seed):
    rng = random.Random(seed)
    words = rng.sample([*map("".join, product("abcdefgh"[: 4 + seed % 5], repeat=3))], 26)
    target = rng.choice(words[:20]) if seed % 3 else None
    game = Game.from_words(words, words[:20], turns=99)
    game = replace(
        game, variant=replace(game.variant, choose_reply=reply_keeping_most_words), target=target
    )
    advice, least = wordsieve.suggest(game.start(), seconds=None), shortest_win_length(game.start())
    assert advice.expected == least and advice.proved == (least is not None)
    position = game.start()
    for _ in range(least or 0):
        guess = wordsieve.suggest(position, seconds=None).guess
        position = position.after(guess, position.adversarys_reply(guess))
    assert not least or (position.solved and target in (None, guess))


def test_a_target_is_reached_or_said_to_be_lost(cli):
    played = cli("play --game absurdle --target vigor --json").json
    assert played["won"] and played["guesses"][-1] == "vigor" and len(played["guesses"]) <= 7
    ran = cli("suggest --game absurdle --target vigor salet=..y.. --json")
    assert (ran.status, ran.json["guess"]) == (1, None) and "has been lost" in ran.json["notes"][0]
    assert "has been lost" in cli("practice --game absurdle --target vigor", typed="pleat\n").out
    with pytest.raises(InputError, match="target"):
        Game.named("absurdle", target="aahed")


def test_absurdle_is_practised_and_rated(cli):
    out = cli("practice --game absurdle", typed="abhor\nsidle\npunty\ntwixt\n").out
    assert "Solved in 4" in out and "Perfect" in out
    position = Game.named("absurdle").start().after("abhor=.....").after("sidle=.y...")
    assert wordsieve.rate(position, "abhor", seconds=None).loss == 1
    assert cli("tree --game absurdle").status == cli("suggest --game absurdle --hard").status == 2


def test_enter_accepts_the_adversarys_reply_and_another_reply_is_noted(cli):
    assert "Solved in 4" in cli("solve --game absurdle", typed="\n" * 4).out
    assert (
        "row 1 with ⬛⬛⬛⬛⬛"
        in cli("suggest --game absurdle terns=g.... --json").json["notes"][0]
    )


def test_a_review_of_absurdle_reports_no_luck(cli):
    line = "review --game absurdle abhor sidle punty twixt"
    review = cli(line, "--json").json
    assert [review["luck"], *(turn["luck"] for turn in review["turns"])] == [None] * 5
    assert "luck" not in cli(line).out + review["grid"]


def test_with_too_few_turns_the_warning_does_not_mention_chance(cli):
    ran = cli("suggest --game absurdle --turns 3 --exact")
    assert "There is no win within 3 turns" in ran.err and "chance" not in ran.err + ran.out


@pytest.mark.parametrize("game", ["--game absurdle", "--game classic --boards 2"])
def test_a_usual_mode_does_not_bar_games_that_have_only_one(cli, monkeypatch, game):
    monkeypatch.setenv("WORDSIEVE_MODE", "hard")
    assert (cli(f"suggest {game}").status, cli(f"suggest {game} --mode hard").status) == (0, 2)
