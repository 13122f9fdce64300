"""This module defines `GameResult`, the base class of results that are drawn with tiles."""

from dataclasses import dataclass, field, replace
from typing import TypedDict

from wordsieve.formats.results import Result
from wordsieve.game.game import Game
from wordsieve.game.rules import COLOURS, COUNTS
from wordsieve.game.spelling import PLAIN, Spelling
from wordsieve.variants.catalogue import VARIANTS
from wordsieve.variants.offensive import with_offensive_words


@dataclass(frozen=True)
class GameResult(Result):
    """A `GameResult` is a result that names its game, so it can be drawn in that game's style."""

    game: str = field(default="nyt", kw_only=True, repr=False)
    feedback: str = field(default=COLOURS.name, kw_only=True, repr=False)
    """This is the name of the rule that colours guesses, or `own` for a user's function."""
    language: str | None = field(default=None, kw_only=True, repr=False)

    @property
    def spelling(self) -> Spelling:
        """Return how this result's game writes its words, and what it calls its tiles."""
        usual = VARIANTS[self.game].spelling if self.game in VARIANTS else PLAIN
        terms = replace(usual.terms, is_counted=self.feedback == COUNTS.name)
        return with_offensive_words(replace(usual, language=self.language, terms=terms))


class GameFields(TypedDict):
    """This type lists the fields of a `GameResult` that identify its game."""

    game: str
    feedback: str
    language: str | None


def game_fields_of(game: Game) -> GameFields:
    """Return the keyword arguments that identify a game in a `GameResult`."""
    return {"game": game.name, "feedback": game.rule.name, "language": game.spelling.language}
