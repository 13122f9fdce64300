"""This is a rule of your own: a function that takes a guess and an answer and returns colours.

The rule is that of Wordle Peaks. Run this file to solve a small game of it. To use it from the
command line:

    wordsieve suggest --game classic --feedback examples/own_rule.py:peaks crane=y.gy.
"""

import wordsieve


def peaks(guess: str, answer: str) -> str:
    """Return g for a right letter, y if the answer's is earlier in the alphabet, and . if later."""
    return "".join(
        "g" if hidden == letter else "y" if hidden < letter else "."
        for letter, hidden in zip(guess, answer, strict=True)
    )


if __name__ == "__main__":
    words = wordsieve.Game.classic().answers[:300]
    tree = wordsieve.tree(wordsieve.Game.from_words(words, feedback=peaks))
    print(f"Open with {tree.guess.upper()}: {tree.mean:.2f} guesses on average. {tree.claim}.")
