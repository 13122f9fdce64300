"""Which of a game's words most players know."""

from functools import lru_cache

from wordsieve.files import bundled
from wordsieve.game.game import BaseGame, variant_of
from wordsieve.history.store import bundled_answers

_EVERYDAY_SIZE = 40
"""The largest SCOWL size that counts: CLUNG and OPTIC are in, and BLITS and STULM are not."""
_LANGUAGE_SHARE, _LEAST_ENGLISH = 1 / 3, 1 / 20


@lru_cache(maxsize=4)
def unfamiliar_words(game: BaseGame) -> frozenset[str]:
    """Empty if nothing tells the game's words apart."""
    if variant_of(game).is_by_frequency:
        return frozenset(game.guesses[round(len(game.guesses) * _LANGUAGE_SHARE) :])
    english = {*bundled.words("original-answers"), *bundled_answers().values()}
    for size, words in bundled.sections("english"):
        if size > _EVERYDAY_SIZE:
            break
        english.update(words)
    familiar = english.intersection(game.guesses)
    if len(familiar) < len(game.guesses) * _LEAST_ENGLISH:  # they look English only by chance
        familiar = set()
    if len(game.answers) < len(game.guesses):  # someone has picked these
        familiar.update(game.answers)
    return frozenset(game.guesses) - familiar if familiar else frozenset()
