"""From the options that choose a game to the public `Game`, with its lists read."""

import datetime
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Self

from wordsieve import engine
from wordsieve.errors import (
    ConflictError,
    InputError,
    LimitError,
    check_choice,
    check_path,
    check_type,
    quoted,
)
from wordsieve.formats.dates import as_day
from wordsieve.formats.text import PathLike
from wordsieve.formats.user_code import is_reference, load_function
from wordsieve.game import limits
from wordsieve.game.feedback import as_rule
from wordsieve.game.game import BaseGame, is_daily, of_variant, rule_of, variant_of
from wordsieve.game.modes import Mode
from wordsieve.game.own import Feedback, OwnRule
from wordsieve.game.position import Position
from wordsieve.game.spelling import Accents, capitals, in_high_contrast
from wordsieve.game.variant import SPARE_TURNS, Variant
from wordsieve.variants import absurdle, custom, nyt
from wordsieve.variants.catalogue import DEFAULT, OFFERED, VARIANTS
from wordsieve.variants.classic import CLASSIC
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.language import LANGUAGE
from wordsieve.variants.lists import GameSpec, Lists
from wordsieve.variants.nyt.history import History, HistorySource
from wordsieve.variants.offensive import knowing_offensive_words


@dataclass(frozen=True, repr=False)
class Game(BaseGame):
    """Word lists and rules. Make one with a class method, such as `Game.nyt()`."""

    _spec: GameSpec = field(default=GameSpec(), compare=False)
    _variant: Variant = field(default=custom.CUSTOM, kw_only=True)

    def __post_init__(self) -> None:
        """A copy with `adversary` changed gains the usual one, or loses its own."""
        if self.adversary != (self._variant.host is not None):
            host = absurdle.keep_the_most if self.adversary else None
            object.__setattr__(self, "_variant", replace(self._variant, host=host))
        super().__post_init__()

    @classmethod
    def nyt(
        cls,
        history: HistorySource = None,
        date: datetime.date | str | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> Self:
        """Today's New York Times game: any of the 14,855 allowed guesses may be the answer.

        Words are weighted by the answers used before `date` (by default, today): the stored and
        bundled ones, or those in the file `history`, or none if that is False.
        """
        spec = GameSpec(
            history=history, date=as_day(date), mode=mode, turns=turns, feedback=feedback
        )
        return cls._of(nyt.NYT, spec)

    @classmethod
    def classic(
        cls,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> Self:
        """The original game: 12,972 guesses and 2,315 equally likely answers."""
        return cls._of(CLASSIC, GameSpec(mode=mode, turns=turns, feedback=feedback))

    @classmethod
    def named(
        cls,
        name: str,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
        target: str | None = None,
    ) -> Self:
        """Any game that `--game` names, such as `nerdle`. Only `absurdle` has a `target`."""
        check_choice("game", name, OFFERED)
        return cls._of(
            OFFERED[name], GameSpec(name, mode=mode, turns=turns, target=target, feedback=feedback)
        )

    @classmethod
    def english(
        cls,
        length: int = 5,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> Self:
        """The bundled English dictionary, in which commoner words are likelier answers."""
        spec = GameSpec(length=length, mode=mode, turns=turns, feedback=feedback)
        return cls._of(ENGLISH, spec)

    @classmethod
    def from_language(
        cls,
        language: str,
        length: int = 5,
        accents: Accents | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> Self:
        """Another language's words, weighted by frequency. Needs the `languages` extra."""
        check_type("language", language, str, "a code, such as de")
        spec = GameSpec(
            length=length,
            language=language,
            accents=accents,
            mode=mode,
            turns=turns,
            feedback=feedback,
        )
        return cls._of(LANGUAGE, spec)

    @classmethod
    def from_files(
        cls,
        words: PathLike,
        answers: PathLike | None = None,
        length: int | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
        language: str | None = None,
        accents: Accents | None = None,
    ) -> Self:
        """Your own guesses and equally likely answers (by default, all the words).

        A file of mixed lengths is cut to `length`, or to that of most of its words, or to five.
        """
        check_path("words", answers if words is None else words)
        spec = GameSpec(
            None,
            length,
            words,
            answers,
            language,
            accents,
            mode=mode,
            turns=turns,
            feedback=feedback,
        )
        return cls._of(custom.CUSTOM, spec)

    @classmethod
    def from_words(
        cls,
        words: Iterable[str],
        answers: Iterable[str] | Mapping[str, float] | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> Self:
        """A game from lists in memory. `answers` may map each answer to its relative likelihood."""
        lists = custom.in_memory(words, answers)
        return cls._of(custom.CUSTOM, GameSpec(mode=mode, turns=turns, feedback=feedback), lists)

    @classmethod
    def _of(cls, variant: Variant, spec: GameSpec, lists: Lists | None = None) -> Self:
        if is_reference(spec.feedback):
            spec = replace(spec, feedback=load_function(str(spec.feedback), "feedback"))
        lists = lists or variant.lists(spec)
        variant = _played_as_asked(lists.variant or variant, spec)
        spelling = knowing_offensive_words(lists.spelling or variant.spelling)
        if variant.has_estimated_weights:
            lists = lists.with_least_likely(spelling.offensive)
        every = lists.in_order()
        if len(every) > limits.WORDS or len(set("".join(every))) > limits.ALPHABET:
            raise LimitError(
                f"A game may have {limits.WORDS:,} words made of {limits.ALPHABET:,} different "
                "letters at most. Use a shorter list."
            )
        weights = tuple(map(lists.weights.__getitem__, every[: len(lists.weights)]))
        mode, turns, boards = _rules(spec, variant)
        if spec.high_contrast:
            spelling = replace(spelling, terms=in_high_contrast(spelling.terms))
        game = of_variant(
            cls, variant, every, weights, mode, turns, boards, spelling, lists.notes, spec
        )
        _try_the_rule(game)
        target = _target(game, spec)
        return replace(game, target=target) if target else game

    def start(self) -> Position:
        """The position before any guess."""
        return Position(self)


def _played_as_asked(source: Variant, spec: GameSpec) -> Variant:
    """Return the source of the words, with the rule and turns of any other game that is named."""
    named = VARIANTS.get(spec.game or "")
    if named and not source.is_offered and not named.has_modes:
        source = replace(
            source, title=named.title, rule=named.rule, turns=named.turns, host=named.host
        )
    return _with_feedback(source, spec)


def _with_feedback(variant: Variant, spec: GameSpec) -> Variant:
    rule = variant.rule if spec.feedback is None else as_rule(spec.feedback)
    return variant if rule == variant.rule else replace(variant, rule=rule)


def _try_the_rule(game: BaseGame) -> None:
    """So that a fault in the user's own shows before anything is played."""
    if isinstance(rule_of(game), OwnRule):
        engine.try_out(game)


def _rules(spec: GameSpec, variant: Variant) -> tuple[Mode, int, int]:
    boards = 1 if spec.boards is None else spec.boards
    usual = variant.turns or boards + SPARE_TURNS
    return spec.mode or "normal", usual if spec.turns is None else spec.turns, boards


def _target(game: BaseGame, spec: GameSpec) -> str | None:
    if not spec.target:
        return None
    if not game.adversary:
        message = "Only a game against an adversary has a `target`. Set `game` to absurdle."
        raise ConflictError(message, "target", "game")
    if (word := game.spelling.normalise(spec.target).strip()) not in game.answers:
        raise InputError(
            f"`target` must be one of {variant_of(game).title}'s answers, and "
            f"{quoted(spec.target)} is not. Choose another.",
            option="target",
        )
    return word


def variant_for(spec: GameSpec) -> Variant:
    """Return the variant that supplies the words. Options that ask for two lists are refused."""
    if spec.words is not None:
        return _in_place_of_the_named(custom.CUSTOM, spec, "words")
    if spec.answers is not None:
        return replace(custom.CUSTOM, about="your own answers", lists=_with_own_answers)
    if spec.language:
        return _in_place_of_the_named(LANGUAGE, spec, "language")
    named = VARIANTS[spec.game] if spec.game else DEFAULT
    if spec.length in (None, named.length) or not named.is_offered:
        return named
    return _in_place_of_the_named(ENGLISH, spec, "length")


def _in_place_of_the_named(source: Variant, spec: GameSpec, option: str) -> Variant:
    """Return the source that `option` asks for, if any game that is named can take its words.

    A game that is nothing but its lists cannot, and a game of codes cannot take a dictionary.
    """
    named = OFFERED.get(spec.game or "")
    if named is None:
        return source
    suits_the_tiles = named.spelling.terms.is_of_words or option == "words"
    if named.has_modes or not suits_the_tiles:
        raise ConflictError(
            f"`game` {named.name} is {named.about}, and `{option}` asks for other "
            f"{named.spelling.terms.words}. Leave out one of the two.",
            "game",
            option,
        )
    return source


def _with_own_answers(spec: GameSpec) -> Lists:
    """The user's answers, with the guesses that the other options choose, and their ways."""
    own = custom.from_files(spec)
    rest = replace(
        spec,
        answers=None,
        length=len(own.guesses[0]),
        history=False,
        accents=own.spelling.accents if own.spelling else None,
    )
    other = variant_for(rest)
    return replace(
        own,
        guesses=other.lists(rest).in_order(),
        spelling=own.spelling if other.spelling.terms.is_of_words else other.spelling,
        variant=replace(custom.CUSTOM, also_accepts=other.also_accepts, keys=other.keys),
    )


def make_game(spec: GameSpec) -> Game:
    game = _made(variant_for(spec), spec)
    _check_history(game, spec)
    return game


def _check_history(game: BaseGame, spec: GameSpec) -> None:
    """Refuse a file of past answers for a game whose likelihoods do not rest on them."""
    if not (is_daily(game) or isinstance(spec.history, bool | None)):
        about = variant_of(game).about
        message = f"`history` is only for the NYT's game, and this is {about}. Leave it out."
        raise ConflictError(message, "history", "game")


def _made(variant: Variant, spec: GameSpec) -> Game:
    """A game that owes nothing to any file or to the day is made once, for those who play many."""
    is_fixed = variant.needs is None and (spec.history is False or not variant.is_daily)
    if is_fixed and not callable(spec.feedback):
        return _made_once(variant.name, spec)
    return Game._of(variant, spec)


@lru_cache(maxsize=2)
def _made_once(name: str, spec: GameSpec) -> Game:
    return Game._of(VARIANTS[name], spec)


def adapt(game: BaseGame, changes: GameSpec) -> BaseGame:
    """A game keeps its words, and takes its rules, history and day from any options given."""
    assert isinstance(game, Game)
    other_length = changes.length not in (None, game.length)
    if changes.words or changes.answers or changes.language or other_length:
        raise InputError("A Game has its own words. Give either the game or the list options.")
    if "accents" in variant_of(game).heeds and changes.accents not in (None, game.spelling.accents):
        message = "A Game has its own spelling. Give `accents` when you make it."
        raise ConflictError(message, "accents")
    _check_history(game, changes)
    usual = game._spec.turns is None and game.turns == game.boards + SPARE_TURNS
    own = replace(game._spec, mode=game.mode, boards=game.boards, target=game.target)
    own = replace(own, turns=None if usual else game.turns)
    spec = replace(own, **{key: value for key, value in vars(changes).items() if value is not None})
    if is_daily(game) and (nyt.history_of(spec), spec.date) != (nyt.history_of(own), own.date):
        return _made(variant_of(game), spec)
    (mode, turns, boards), target = _rules(spec, variant_of(game)), _target(game, spec)
    variant = _with_feedback(variant_of(game), spec)
    before = game.mode, game.turns, game.boards, game.target, variant_of(game)
    if (mode, turns, boards, target, variant) == before:
        return game
    rules: dict[str, Any] = {"mode": mode, "turns": turns, "boards": boards, "target": target}
    game = replace(game, **rules, _spec=spec, _variant=variant)
    _try_the_rule(game)
    return game


def uses_the_store(game: BaseGame) -> bool:
    """Whether the weights rest on the user's own history, which could be read."""
    assert isinstance(game, Game)
    return variant_of(game).has_puzzles and game._spec.history in (None, True) and not game.notes


def reweighed(game: BaseGame) -> BaseGame:
    """The NYT game again, by the history as it now stands."""
    assert isinstance(game, Game)
    return Game._of(variant_of(game), game._spec)


def with_own_weights_for_all(game: BaseGame) -> BaseGame:
    """Return the game with offensive words at the weights that their frequency would give them."""
    assert isinstance(game, Game)
    if not variant_of(game).has_estimated_weights:
        return game
    lists = variant_of(game).lists(game._spec)
    words = lists.in_order()
    return replace(game, guesses=words, weights=tuple(lists.weights[word] for word in words))


def day_asked(game: BaseGame) -> datetime.date | None:
    assert isinstance(game, Game)
    return game._spec.date


def days_missing(game: BaseGame) -> list[datetime.date]:
    """Those whose answers would change the game's weights, if they became known."""
    assert isinstance(game, Game)
    known = nyt.past_answers(game._spec)[0] if variant_of(game).has_puzzles else None
    return known.missing_days(game._spec.date or datetime.date.today()) if known else []


def ignoring(spec: GameSpec, days: Collection[datetime.date]) -> GameSpec:
    """The game as it was before the answers of those days were known."""
    known = nyt.past_answers(spec)[0] if days and variant_for(spec).has_puzzles else None
    if not known or known.dated.keys().isdisjoint(days):
        return spec
    dated = {day: word for day, word in known.dated.items() if day not in days}
    return replace(spec, history=replace(known, dated=dated))


def days_of_answers(
    source: HistorySource, today: datetime.date | None = None
) -> dict[str, datetime.date]:
    """The last day up to `today` on which a history has each word."""
    known = nyt.past_answers(GameSpec(history=source))[0] or History()
    last = today or datetime.date.today()
    return {word: day for day, word in sorted(known.dated.items()) if day <= last}


_SOONEST_REPEAT = datetime.timedelta(365)
"""An answer that comes again within this time is the same puzzle, and no repeat."""


@dataclass(frozen=True)
class GameDay:
    """The day on which a finished game is taken to have been the puzzle."""

    day: datetime.date
    is_assumed: bool = False
    """Whether it is today only because nothing says otherwise."""
    other: datetime.date | None = None
    """An earlier puzzle with the same answer, which the game may have been instead."""
    remark: str = ""
    """What the player should know of an earlier puzzle with the same answer."""

    @property
    def question(self) -> str:
        """What the prompt and the page ask, if there is an `other` day."""
        return f"{self.remark} Which puzzle was this?"

    def notes(self, will_ask: bool = False, remedy: str = "give") -> list[str]:
        """Return what to tell the player. One who cannot be asked hears how to set the day."""
        if not self.other:
            return [self.remark] if self.remark else []
        if will_ask:
            return []
        return [
            f"{self.remark} This is taken as today's game. If it was that puzzle, "
            f"{remedy} `date` {self.other}."
        ]


def day_of_game(game: BaseGame, answer: str, today: datetime.date | None = None) -> GameDay:
    """Decide which day's puzzle a game was. Saving and reviewing both follow this one rule.

    It is the day that the game was made for, if one was given. Otherwise it is today, unless the
    answer was an earlier puzzle's and cannot be today's.
    """
    assert isinstance(game, Game)
    today = today or datetime.date.today()
    if not variant_of(game).has_puzzles:
        return GameDay(today)
    if game._spec.date:
        return GameDay(game._spec.date)
    days = days_of_answers(game._spec.history, today)
    if answer not in days:
        return GameDay(today, is_assumed=True)
    day = days[answer]
    if day == today:
        return GameDay(today)
    is_today_another_word = today in days.values()
    if is_today_another_word or today - day <= _SOONEST_REPEAT:
        remark = f"{capitals(answer)} was the answer on {day}, so this is taken as that puzzle."
        return GameDay(day, remark=remark)
    remark = f"{capitals(answer)} was also the answer on {day.day} {day:%B %Y}."
    return GameDay(today, is_assumed=True, other=day, remark=remark)


def day_of_answer(game: BaseGame, answer: str) -> datetime.date | None:
    """Return the day that an NYT game was made for, or else the last on which it had the answer."""
    assert isinstance(game, Game)
    return game._spec.date or days_of_answers(game._spec.history).get(answer)


def is_spent(game: BaseGame, answer: str) -> bool:
    """Whether an NYT game's history has the word as an undated answer."""
    assert isinstance(game, Game)
    known = nyt.past_answers(game._spec)[0] or History()
    return not game._spec.date and answer in known.undated
