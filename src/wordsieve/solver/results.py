"""The base of the results that are drawn with tiles and words."""

from dataclasses import dataclass, field, replace
from typing import TypedDict

from wordsieve.formats.results import Result
from wordsieve.game.game import Game
from wordsieve.game.rules import COLOURS, COUNTS
from wordsieve.game.spelling import PLAIN, Spelling
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.offensive import knowing_offensive_words


@dataclass(frozen=True)
class GameResult(Result):
    """A result names its game, which is all that a screen needs to know to draw it."""

    game: str = field(default="nyt", kw_only=True, repr=False)
    feedback: str = field(default=COLOURS.name, kw_only=True, repr=False)
    """The name of the game's rule, or `own`."""
    language: str | None = field(default=None, kw_only=True, repr=False)

    @property
    def spelling(self) -> Spelling:
        """How that game's words are written, and what it calls its tiles."""
        usual = VARIANTS[self.game].spelling if self.game in VARIANTS else PLAIN
        terms = replace(usual.terms, is_counted=self.feedback == COUNTS.name)
        return knowing_offensive_words(replace(usual, language=self.language, terms=terms))


class AboutTheGame(TypedDict):
    game: str
    feedback: str
    language: str | None


def about(game: Game) -> AboutTheGame:
    """Return the fields by which a result names its game."""
    return {"game": game.name, "feedback": game.rule.name, "language": game.spelling.language}
