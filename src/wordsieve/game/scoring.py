"""This module colours a guess by Wordle's usual rule. Every faster scorer is tested against it."""

from wordsieve.errors import InputError, quoted
from wordsieve.game.colours import GREEN, GREY, YELLOW, Colours
from wordsieve.game.spelling import spelling_for, without_final_forms


def colours_for(guess: str, answer: str) -> Colours:
    """Return the colours of a guess, given two words that are already normalised.

    Greens first; then, left to right, yellow while the answer has a copy not yet matched.
    """
    if not (guess.isascii() and answer.isascii()):
        guess, answer = without_final_forms(guess), without_final_forms(answer)
    unmatched = [hidden for letter, hidden in zip(guess, answer, strict=True) if letter != hidden]
    colours = ""
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            colours += GREEN
        elif letter in unmatched:
            unmatched.remove(letter)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def score(guess: str, answer: str) -> Colours:
    """Return the colours that `guess` gets when the hidden word is `answer`.

    >>> score("speed", "abide")
    '..y.y'
    """
    guess, answer = map(spelling_for(guess, answer).word, (guess, answer))
    if len(guess) != len(answer):
        raise InputError(
            f"{quoted(guess)} and {quoted(answer)} differ in length. Give two words of one length."
        )
    return colours_for(guess, answer)
