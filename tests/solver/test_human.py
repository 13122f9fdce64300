"""These tests cover the `human` strategy, which models how people play."""

import csv
import random
import statistics
from collections import Counter

import pytest
from support import IGHT, reference

import wordsieve
from wordsieve import Constraints, Game
from wordsieve.coach.difficulty import difficulty_of
from wordsieve.solver.human import human_model_for
from wordsieve.variants.vocabulary import vocabulary_of


def human_guesses(answer, game, seed, **options):
    """Return the guesses that the model of people makes in one seeded game."""
    return wordsieve.play(answer, game, strategy="human", seed=seed, **options).guesses


def test_a_seed_repeats_a_game():
    first, again, other = (human_guesses("foyer", "classic", seed) for seed in (1, 1, 2))
    assert first == again != other


def test_the_model_does_not_know_the_answers():
    words = Game.classic().guesses
    games = Game.from_words(words, ["foyer"]), Game.classic(), Game.from_words(sorted(words))
    for seed in range(5):
        assert len({tuple(human_guesses("foyer", game, seed)) for game in games}) == 1
    first, *others = (difficulty_of(game.start(), "foyer") for game in games)
    assert others == [first, first]


def test_people_open_with_the_popular_words():
    start = Game.from_words([*Game.classic().answers, "adieu"]).start()
    opened = Counter(wordsieve.suggest(start, "human", seed=n).guess for n in range(200))
    assert opened.most_common(1)[0][0] == "adieu"
    assert len(opened) > 40


def test_the_strategy_and_its_simulation_agree():
    game = Game.from_words(Game.classic().answers)
    played = [human_guesses("foyer", game, seed) for seed in range(200)]
    mean = statistics.fmean(len(each) + (each[-1] != "foyer") for each in played)
    assert mean == pytest.approx(difficulty_of(game.start(), "foyer").mean, abs=0.25)


def test_a_word_that_nobody_knows_is_found_in_the_end():
    start = Game.nyt(history=False).start()
    assert "qorma" not in vocabulary_of(start).known
    assert human_guesses("qorma", start.game, 0, turns=20)[-1] == "qorma"


def test_the_model_obeys_hints_and_excluded_words():
    start = Game.classic(mode="hard").start().given(Constraints.from_hints(".ight"))
    position = start.without("light", "night")
    advised = {wordsieve.suggest(position, "human", seed=n).guess for n in range(40)}
    assert {word[1:] for word in advised} == {"ight"}
    assert len(advised) > 3 and not advised & {"light", "night"}


@pytest.mark.parametrize("game", ["mini-nerdle", "mastermind", "fibble"])
def test_the_model_plays_other_games(game):
    answer = Game.named(game).answers[7]
    assert human_guesses(answer, game, 0, turns=40)[-1] == answer


def test_the_model_plays_several_boards_and_promises_nothing():
    game = Game.from_words(IGHT)
    assert wordsieve.play(IGHT[:2], game, strategy="human", seed=0, turns=20).won
    advice = wordsieve.suggest(game.start(), "human", seed=0)
    assert not advice.proved and not advice.guaranteed


def test_simulated_games_are_those_that_the_strategy_would_play():
    game = Game.from_words(random.Random(0).sample(Game.classic().guesses, 400))
    people = human_model_for(vocabulary_of(game.start()))
    players = people.players(["zzzzz"])
    for seed, answer in enumerate(game.guesses[:60]):
        position, rng, played = game.start(), random.Random(seed), ["zzzzz"]
        while played[-1] != answer and len(played) <= game.turns:
            position = position.after(played[-1], wordsieve.score(played[-1], answer))
            played.append(
                players.guess(position.candidates(), played, position.turns_left, True, rng)
            )
        assert players.scores(answer, ["zzzzz"], game.turns, True, seed) == [len(played)]


def test_the_model_predicts_real_days_that_it_was_not_fitted_on():
    rows = csv.DictReader(reference("human-results.csv").read_text().splitlines())
    days = [row for row in rows if row["date"] >= "2024-07-01"][::2]
    start = Game.nyt().start()
    ours = [difficulty_of(start, day["word"]).mean for day in days]
    real = [float(day["mean"]) for day in days]
    assert statistics.correlation(ours, real) >= 0.86
    assert statistics.fmean(abs(a - b) for a, b in zip(ours, real, strict=True)) <= 0.2
    our_losses = [difficulty_of(start, day["word"]).lost for day in days]
    real_losses = [float(day["lost"]) for day in days]
    assert statistics.correlation(our_losses, real_losses) >= 0.82
    assert max(abs(a - b) for a, b in zip(our_losses, real_losses, strict=True)) <= 0.15


def test_few_people_are_said_to_lose_on_taffy():
    assert wordsieve.explain("taffy", seconds=0).words[0].human_lost <= 0.03 + 0.15
