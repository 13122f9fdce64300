"""Fit the `human` strategy to real players' daily results: python tools/fit_human.py RESULTS.csv

The strategy's coefficients are called habits. The CSV file has the columns date, word, mean, lost,
hard_mean and hard_lost. The days from FIRST_TEST_DAY on are left out of the fit, and are used to
test it. The fit starts from the bundled habits, and takes about a quarter of an hour.
"""

import csv
import json
import statistics
import sys
from pathlib import Path

import numpy as np
from packages import write_data_file

from wordsieve import Game
from wordsieve.coach.difficulty import Difficulty, simulate_players
from wordsieve.game.constraints import Mode
from wordsieve.solver.human import HumanModel, load_human_parameters
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.vocabulary import vocabulary_of

FIRST_TEST_DAY = "2024-07-01"
"""The model is fitted only to days before this one, so the days from here on test it fairly."""

PREFIX_FOR_MODE: dict[Mode, str] = {"normal": "", "hard": "hard_"}
"""The CSV file's columns `mean` and `lost` start with this prefix for each mode."""

LOSS_WEIGHT = 10
"""An error of one point in the share who lose counts as much as a tenth of a guess in the mean."""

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
"""Daily results are rows of the CSV file, each with a day's answer and real players' results."""

LossLine = list[float]
"""A loss line is the intercept and the slope that turn simulated log-odds of losing into real."""


def simulate(habits: Habits, answers: list[str], mode: Mode) -> list[Difficulty]:
    """Return how simulated players score on each answer, before their losses are corrected."""
    people = HumanModel(VOCABULARY, habits)
    return [simulate_players(people, answer, mode, turns=6) for answer in answers]


def real_results(days: DailyResults, mode: Mode, column: str) -> np.ndarray:
    """Return the real players' `mean`, or their share `lost`, on each day in this mode."""
    return np.array([float(day[PREFIX_FOR_MODE[mode] + column]) for day in days])


def fit_loss_line(simulated: list[Difficulty], real_losses: np.ndarray) -> LossLine:
    """Return the loss line that fits the real losses best, by logistic regression."""
    inputs = np.array([[1, each.log_odds_of_losing] for each in simulated])
    line = np.zeros(2)
    for _ in range(30):  # Newton's method
        lost = 1 / (1 + np.exp(-inputs @ line))
        curvature = (inputs.T * lost * (1 - lost)) @ inputs
        line += np.linalg.solve(curvature, inputs.T @ (real_losses - lost))
    return [round(float(value), 3) for value in line]


def predict(
    habits: Habits, days: DailyResults, mode: Mode, line: LossLine | None = None
) -> tuple[np.ndarray, np.ndarray, LossLine]:
    """Return each day's predicted mean and share lost, and the loss line that was used.

    If no `line` is given, it is fitted to these days.
    """
    simulated = simulate(habits, [day["word"] for day in days], mode)
    line = line or fit_loss_line(simulated, real_results(days, mode, "lost"))
    corrected = [each.with_real_losses(*line) for each in simulated]
    means = np.array([each.mean for each in corrected])
    return means, np.array([each.lost for each in corrected]), line


def prediction_errors(habits: Habits, days: DailyResults) -> np.ndarray:
    """Return the errors of the predicted means, and the weighted errors of the predicted losses."""
    errors = []
    for mode in PREFIX_FOR_MODE:
        means, losses, _ = predict(habits, days, mode)
        errors.append(means - real_results(days, mode, "mean"))
        errors.append(LOSS_WEIGHT * (losses - real_results(days, mode, "lost")))
    return np.concatenate(errors)


def improve_fit(habits: Habits, days: DailyResults) -> Habits:
    """Return the model's coefficients after one damped Gauss-Newton step towards real results."""
    errors = prediction_errors(habits, days)
    nudged = (habits | {name: value + DIFFERENCE_STEP} for name, value in habits.items())
    slopes = np.array(
        [(prediction_errors(other, days) - errors) / DIFFERENCE_STEP for other in nudged]
    )
    steps = np.linalg.solve(slopes @ slopes.T + DAMPING * np.eye(len(habits)), -slopes @ errors)
    return {name: round(habits[name] + step, 2) for name, step in zip(habits, steps, strict=True)}


def print_accuracy(
    title: str, habits: Habits, days: DailyResults, mode: Mode, line: LossLine | None = None
) -> LossLine:
    """Print how well the means and the losses are predicted, and return the loss line used."""
    means, losses, line = predict(habits, days, mode, line)
    for column, predicted in (("mean", means), ("lost", losses)):
        real = real_results(days, mode, column)
        errors = predicted - real
        print(
            f"{title}, {mode}, {column}: r {statistics.correlation(predicted, real):.3f}, "
            f"mean error {abs(errors).mean():.3f}, largest {abs(errors).max():.3f}",
            flush=True,
        )
    return line


def difficulty_percentiles(habits: Habits, mode: Mode, line: LossLine) -> list[float]:
    """Return the 99 percentiles of people's mean guesses, over the NYT's past answers."""
    simulated = simulate(habits, sorted(set(bundled_answers().values())), mode)
    means = [each.with_real_losses(*line).mean for each in simulated]
    return [round(cut, 3) for cut in statistics.quantiles(means, n=100)]


def fit_and_save(results_file: Path) -> None:
    """Fit the model to a CSV file of real players' results, and rewrite the bundled human.json."""
    days = list(csv.DictReader(results_file.read_text("utf-8").splitlines()))
    training_days = [day for day in days if day["date"] < FIRST_TEST_DAY]
    test_days = [day for day in days if day["date"] >= FIRST_TEST_DAY]
    habits = dict(load_human_parameters()["habits"])
    for _ in range(ITERATIONS):
        habits = improve_fit(habits, training_days)
    losses = {}
    percentiles = {}
    for mode in PREFIX_FOR_MODE:
        losses[mode] = print_accuracy("fitted days", habits, training_days, mode)
        print_accuracy("later days", habits, test_days, mode, losses[mode])
        percentiles[mode] = difficulty_percentiles(habits, mode, losses[mode])
    fitted = {"habits": habits, "losses": losses, "percentiles": percentiles}
    write_data_file("human.json", json.dumps(fitted) + "\n")


if __name__ == "__main__":
    fit_and_save(Path(sys.argv[1]))
