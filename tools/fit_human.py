"""Fit the `human` strategy to real players' daily means: python tools/fit_human.py RESULTS.csv

The strategy's coefficients are called habits. The CSV file has the columns date, word, mean and
hard_mean. The days from FIRST_TEST_DAY on are left out of the fit, and are used to test it. The fit
starts from the bundled habits, and takes about ten minutes.
"""

import csv
import json
import statistics
import sys
from pathlib import Path

import numpy as np
from packages import write_data_file

from wordsieve import Game
from wordsieve.coach.difficulty import simulate_players
from wordsieve.game.constraints import Mode
from wordsieve.solver.human import HumanModel, load_human_parameters
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.vocabulary import vocabulary_of

FIRST_TEST_DAY = "2024-07-01"
"""The model is fitted only to days before this one, so the days from here on test it fairly."""

COLUMN_FOR_MODE: dict[Mode, str] = {"normal": "mean", "hard": "hard_mean"}
"""These columns of the CSV file hold real players' mean number of guesses in each mode."""

ITERATIONS = 2
"""The fit takes this many Gauss-Newton steps."""

DIFFERENCE_STEP = 0.3
"""A coefficient is moved this far to estimate its slope, which outweighs the simulation's noise."""

DAMPING = 3
"""This penalty on each step's size holds still the coefficients that the data say little about."""

VOCABULARY = vocabulary_of(Game.nyt().start())
"""The simulated players know these words."""

Habits = dict[str, float]
"""Habits are the coefficients of the model of human players, by name."""

DailyResults = list[dict[str, str]]
"""Daily results are rows of the CSV file, each with a day's answer and real players' means."""


def simulate_means(habits: Habits, answers: list[str], mode: Mode) -> list[float]:
    """Return the mean number of guesses that simulated players need for each answer."""
    people = HumanModel(VOCABULARY, habits)
    return [simulate_players(people, answer, mode, turns=6).mean for answer in answers]


def prediction_errors(habits: Habits, days: DailyResults) -> np.ndarray:
    """Return the simulated mean minus the real mean for each day, in normal and then hard mode."""
    answers = [day["word"] for day in days]
    predicted = [mean for mode in COLUMN_FOR_MODE for mean in simulate_means(habits, answers, mode)]
    real = [float(day[column]) for column in COLUMN_FOR_MODE.values() for day in days]
    return np.array(predicted) - np.array(real)


def improve_fit(habits: Habits, days: DailyResults) -> Habits:
    """Return the model's coefficients after one damped Gauss-Newton step towards the real means."""
    errors = prediction_errors(habits, days)
    nudged = (habits | {name: value + DIFFERENCE_STEP} for name, value in habits.items())
    slopes = np.array(
        [(prediction_errors(other, days) - errors) / DIFFERENCE_STEP for other in nudged]
    )
    steps = np.linalg.solve(slopes @ slopes.T + DAMPING * np.eye(len(habits)), -slopes @ errors)
    return {name: round(habits[name] + step, 2) for name, step in zip(habits, steps, strict=True)}


def print_accuracy(title: str, habits: Habits, days: DailyResults) -> None:
    """Print the correlation, mean error and bias of the model's predictions, for each mode."""
    for mode, column in COLUMN_FOR_MODE.items():
        predicted = simulate_means(habits, [day["word"] for day in days], mode)
        real = [float(day[column]) for day in days]
        errors = np.subtract(predicted, real)
        print(
            f"{title}, {len(days)} days, {mode}: r {statistics.correlation(predicted, real):.3f}, "
            f"mean error {abs(errors).mean():.3f}, bias {errors.mean():+.3f}",
            flush=True,
        )


def difficulty_percentiles(habits: Habits, mode: Mode) -> list[float]:
    """Return the 99 percentiles of simulated players' mean guesses, over the NYT's past answers."""
    means = simulate_means(habits, sorted(set(bundled_answers().values())), mode)
    return [round(cut, 3) for cut in statistics.quantiles(means, n=100)]


def fit_and_save(results_file: Path) -> None:
    """Fit the model to a CSV file of real players' results, and rewrite the bundled human.json."""
    days = list(csv.DictReader(results_file.read_text("utf-8").splitlines()))
    training_days = [day for day in days if day["date"] < FIRST_TEST_DAY]
    test_days = [day for day in days if day["date"] >= FIRST_TEST_DAY]
    habits = dict(load_human_parameters()["habits"])
    for number in range(1, ITERATIONS + 1):
        habits = improve_fit(habits, training_days)
        print_accuracy(f"round {number}", habits, training_days)
    print_accuracy("not seen", habits, test_days)
    percentiles = {mode: difficulty_percentiles(habits, mode) for mode in COLUMN_FOR_MODE}
    write_data_file("human.json", json.dumps({"habits": habits, "percentiles": percentiles}) + "\n")


if __name__ == "__main__":
    fit_and_save(Path(sys.argv[1]))
