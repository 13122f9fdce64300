"""What the API accepts: the command line's options, less all that name a file."""

import datetime
from functools import lru_cache, reduce
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from wordsieve import Constraints, Game, limits
from wordsieve.advice.settings import Strategy
from wordsieve.game import boards as several
from wordsieve.game.boards import Boards
from wordsieve.game.choosing import choose_game
from wordsieve.history import store as history
from wordsieve.rules.modes import Mode
from wordsieve.rules.spelling import Accents

Word = Annotated[str, Field(max_length=64)]
Words = Annotated[list[Word], Field(max_length=limits.CLUES)]
Clues = Annotated[list[Annotated[str, Field(max_length=1024)]], Field(max_length=limits.CLUES)]
Seconds = Annotated[float, Field(ge=0, le=limits.WEB_SECONDS)]


class GameRequest(BaseModel):
    """Whatever is left out is as the server was started."""

    model_config = ConfigDict(extra="forbid")

    game: Literal["nyt", "classic"] | None = None
    length: int | None = None
    mode: Mode | None = None
    turns: int | None = None
    boards: int | None = None
    language: Annotated[str | None, Field(max_length=3)] = None
    accents: Accents | None = None
    history: bool | None = None
    date: datetime.date | None = None

    def options(self, defaults: dict[str, Any]) -> dict[str, Any]:
        given = self.model_dump(include=set(GameRequest.model_fields), exclude_none=True)
        if given.get("history") is True and defaults.get("history"):
            del given["history"]  # the server's own file
        if given.keys() & {"game", "language"}:
            given = dict.fromkeys(["words", "answers", "language", "length"]) | given
        return defaults | {"hard": False} | given

    def chosen_game(self, defaults: dict[str, Any]) -> Game:
        options = {key: value for key, value in self.options(defaults).items() if key != "exclude"}
        return _cached_game(datetime.date.today(), history.last_changed(), **options)


@lru_cache(maxsize=8)
def _cached_game(_today: datetime.date, _history_changed: float, **options: Any) -> Game:
    return choose_game(**options)


class PositionRequest(GameRequest):
    clues: Clues = Field([], examples=[["crane=..y.g"]])
    exclude: Words = Field([])
    green: Word | None = None
    yellow: Annotated[
        dict[Word, Annotated[list[int], Field(max_length=15)]], Field(max_length=15)
    ] = Field({})
    grey: Word = ""
    limit: Annotated[int | None, Field(ge=0, description="List this many candidates at most.")] = (
        None
    )

    def positions(self, defaults: dict[str, Any]) -> Boards:
        game = self.chosen_game(defaults)
        start = game.start().without(*self.exclude, *defaults.get("exclude", ()))
        hints = Constraints.from_hints(self.green, self.yellow, self.grey, spelling=game.spelling)
        return tuple(
            board.given(hints)
            for board in reduce(several.after, self.clues, (start,) * game.boards)
        )


class SuggestRequest(PositionRequest):
    strategy: Strategy = "optimal"
    opener: Word | None = None
    avoid: Words = Field([], description="Words passed over this turn. They stay candidates.")
    seconds: Seconds = 1
    seed: int | None = None


class ReviewRequest(GameRequest):
    clues: Annotated[list[Word], Field(max_length=12, examples=[["slate", "crony", "brick"]])]
    answer: Word | None = None
    grid: Annotated[str | None, Field(description="The share text itself.")] = None
    seconds: Annotated[float, Field(ge=0, le=1)] = 1
