"""This is a Gymnasium environment for Wordle, with an exact reward for every turn.

The agent's action is any text with a guess in brackets, as in TextArena: "I will try [crane]". The
reward is 0 for a best guess, and otherwise minus the guesses that it gave away. It owes nothing to
the luck of the colours. Run this file to see one game. It needs `pip install gymnasium`.
"""

import random
import re
import string
from collections.abc import Sequence
from typing import Any

import gymnasium
from gymnasium.spaces import Text

import wordsieve

GAME = wordsieve.Game.classic()
"""The classic game is the same on every day, so its rewards repeat exactly."""
COST_OF_LOSING = 5
"""Turning a sure win into a sure loss costs as much as this many guesses."""
REFUSED_GUESS_REWARD = -10.0
"""A guess that the game refuses ends the episode, so this must be worse than playing on."""
TILE_MARKS = {"g": "G", "y": "Y", ".": "X"}
"""TextArena writes a green, a yellow and a grey tile in this way."""
INSTRUCTIONS = "Find the five-letter word in six guesses. Write each guess like [crane]."


def split_answers(test_share: float = 0.2, seed: int = 0) -> tuple[list[str], list[str]]:
    """Return the answers as a training set and a test set, which have no word in common.

    Splitting the seeds would not do, because different seeds can give the same word.
    """
    answers = sorted(GAME.answers)
    random.Random(seed).shuffle(answers)
    test_size = round(test_share * len(answers))
    return answers[test_size:], answers[:test_size]


class WordleEnv(gymnasium.Env):
    """Each episode hides one of `answers`. An observation is the whole game so far, as text."""

    def __init__(self, answers: Sequence[str] = GAME.answers) -> None:
        self.answers = answers
        self.observation_space = Text(1000, charset=string.printable)
        self.action_space = Text(10_000, min_length=0, charset=string.printable)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Hide a new word, and return the first observation."""
        super().reset(seed=seed)
        answer = self.answers[self.np_random.integers(len(self.answers))]
        self.match = wordsieve.Match(GAME, answer=answer)
        return self._observation(), {}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Play the last word in brackets, and return the observation, the reward and the rest."""
        guess = ["", *re.findall(r"\[(\w+)\]", action)][-1]
        try:
            rating = wordsieve.rate(self.match.position, guess, seconds=None)
            self.match.guess(guess)
        except wordsieve.InputError as error:
            return self._observation(), REFUSED_GUESS_REWARD, True, False, {"refused": error.code}
        reward = 0 - rating.loss - COST_OF_LOSING * rating.risk
        info = {"best": rating.best, "fits": rating.fits, "won": self.match.won}
        return self._observation(), reward, self.match.over, False, info

    def _observation(self) -> str:
        """Return the instructions, and then a line such as `[crane] X X Y X G` for each guess."""
        rows = [
            f"[{clue.word}] {' '.join(TILE_MARKS[colour] for colour in clue.colours)}"
            for clue in self.match.position.clues
        ]
        return "\n".join([INSTRUCTIONS, *rows])


if __name__ == "__main__":
    training_answers, test_answers = split_answers()
    environment = WordleEnv(training_answers)
    environment.reset(seed=1)
    is_over = False
    while not is_over:
        word = environment.match.position.candidates()[0]  # your model goes here
        observation, reward, is_over, _, _ = environment.step(f"I will try [{word}].")
        print(f"{observation.splitlines()[-1]}  reward {reward:.2f}")
