"""Which of a game's words most players know."""

from functools import lru_cache

from wordsieve.formats import bundled
from wordsieve.game.game import Game
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.offensive import crude_words

_EVERYDAY_SIZE = 40
"""The largest SCOWL size that counts: CLUNG and OPTIC are in, and BLITS and STULM are not."""
KNOWN_SHARE = 1 / 3
"""Of a list that comes commonest first."""
_LEAST_ENGLISH = 1 / 20


@lru_cache(maxsize=4)
def english_sizes(length: int) -> dict[str, int]:
    """Each word's SCOWL size: 10 is the commonest, and 70 the rarest."""
    sections = bundled.sections("english")
    return {word: int(size) for size, words in sections for word in words if len(word) == length}


@lru_cache(maxsize=4)
def unfamiliar_words(game: Game) -> frozenset[str]:
    """With the crude ones, unless they were picked as answers: every plan needs those.

    Empty if nothing tells the game's words apart.
    """
    if not (obscure := _obscure_words(game)):
        return obscure
    picked = game.answers if len(game.answers) < len(game.guesses) else ()
    return obscure | crude_words(game.spelling).intersection(game.guesses).difference(picked)


def _obscure_words(game: Game) -> frozenset[str]:
    if game.variant.is_by_frequency:
        return frozenset(game.guesses[round(len(game.guesses) * KNOWN_SHARE) :])
    english = {*bundled.words("original-answers"), *bundled_answers().values()}
    english.update(w for w, size in english_sizes(game.length).items() if size <= _EVERYDAY_SIZE)
    familiar = english.intersection(game.guesses)
    if len(familiar) < len(game.guesses) * _LEAST_ENGLISH:  # they look English only by chance
        familiar = set()
    if len(game.answers) < len(game.guesses):  # someone has picked these
        familiar.update(game.answers)
    return frozenset(game.guesses) - familiar if familiar else frozenset()
