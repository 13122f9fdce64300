"""Measure Quordle, Fibble and Word500 on answers like those that their own sites hide.

The sites' lists of answers are not bundled, so these stand in for them. A site's answers from
outside the original list are drawn from the NYT's. Fibble's are the commonest of the originals.
"""

import argparse
import csv
import random
from collections.abc import Iterator

from common import PAST_ANSWERS_FILE, print_table

import wordsieve
from wordsieve.game.options import GameOptions
from wordsieve.variants.loading import make_game
from wordsieve.variants.nyt.likelihood import appeals

CLASSIC = wordsieve.Game.classic()
"""Quordle and Fibble accept this game's guesses."""

with PAST_ANSWERS_FILE.open(encoding="utf-8") as file:
    NEW_ANSWERS = sorted(
        {word for _, word in csv.reader(file) if word in CLASSIC} - set(CLASSIC.answers)
    )
"""The NYT has used these classic guesses as answers, although they are not original ones."""


def draw_answer(rng: random.Random, originals: list[str], new_share: float) -> str:
    """Return one of these original answers or, with the chance `new_share`, another word."""
    return rng.choice(NEW_ANSWERS if rng.random() < new_share else originals)


def play(
    game: wordsieve.Game, answers: list[str], rng: random.Random, first: str | None = None
) -> int | None:
    """Follow the advice against these answers, and return the guesses taken, or None for a loss.

    `first` is a guess that the site gives. A word that the site refuses is left out, as a player
    would do, and costs no turn.
    """
    boards = [game.start()] * len(answers)
    turns = 0
    while turns < game.turns and not all(board.solved for board in boards):
        guess = first if first and not turns else wordsieve.suggest(boards, repeatable=True).guess
        if guess not in CLASSIC:
            boards = [board.without(guess) for board in boards]
            continue
        turns += 1
        rows = [rng.choice(game.rule.shown(game.rule(guess, answer))) for answer in answers]
        boards = [
            board if board.solved else board.after(guess, row)
            for board, row in zip(boards, rows, strict=True)
        ]
    return turns if all(board.solved for board in boards) else None


def summarise(name: str, results: list[int | None], turns: int) -> list[object]:
    """Return a table row for some games. A loss counts as one guess more than the turns."""
    mean = sum(result or turns + 1 for result in results) / len(results)
    worst = max(result or turns + 1 for result in results)
    return [name, len(results), f"{mean:.3f}", worst, results.count(None)]


def measure(games: int) -> Iterator[list[object]]:
    """Yield a table row for each site, and one for the answers of Word500's harder levels."""
    rngs = [random.Random(seed) for seed in range(games)]
    word500 = wordsieve.Game.named("word500")
    standard = [word for word in CLASSIC.answers if len(set(word) - set("jqxz")) == 5]
    others = sorted(set(CLASSIC.answers) - set(standard))
    results = [play(word500, [rng.choice(standard)], rng) for rng in rngs]
    yield summarise("Word500, Standard", results, word500.turns)
    results = [play(word500, [word], random.Random(0)) for word in others]
    yield summarise("Word500, every other answer", results, word500.turns)

    rngs = [random.Random(seed) for seed in range(games)]
    fibble = wordsieve.Game.named("fibble")
    originals = set(CLASSIC.answers)
    common = [word for word in appeals() if word in originals][:1386]
    results = [
        play(fibble, [draw_answer(rng, common, 42 / 1428)], rng, first=rng.choice(common))
        for rng in rngs
    ]
    yield summarise("Fibble, after a given row", results, fibble.turns)

    rngs = [random.Random(seed) for seed in range(games)]
    quordle = make_game(GameOptions(boards=4))
    results = [
        play(quordle, [draw_answer(rng, list(CLASSIC.answers), 37 / 2351) for _ in range(4)], rng)
        for rng in rngs
    ]
    yield summarise("Quordle", results, quordle.turns)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    print_table(["game", "games", "mean", "worst", "lost"], measure(parser.parse_args().games))
