"""This is a strategy of your own: a function that takes a position and returns a guess.

Run this file to compare it with two built-in strategies. To use it from the command line:

    wordsieve play vigor --strategy examples/own_strategy.py:most_groups
"""

import wordsieve

WORDS_TRIED = 30
"""Only this many of the likeliest words are considered, which keeps the strategy quick."""


def most_groups(position: wordsieve.Position) -> str:
    """Return the likely word whose colours split the candidates into the most groups."""
    words = position.candidates()[:WORDS_TRIED]
    return max(words, key=lambda word: len(position.split(word)))


if __name__ == "__main__":
    strategies = {"first": "first", "most_groups": most_groups, "optimal": "optimal"}
    for name, strategy in strategies.items():
        result = wordsieve.bench("classic", games=100, strategy=strategy, opener="salet", seed=1)
        print(f"{name}: {result.mean:.2f} guesses on average, {result.lost} lost")
