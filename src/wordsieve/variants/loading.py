"""From the options that choose a game to the public `Game`, with its lists read."""

import datetime
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache

from wordsieve import engine
from wordsieve.errors import (
    ConflictError,
    InputError,
    LimitError,
    check_choice,
)
from wordsieve.formats.user_code import is_reference, load_function
from wordsieve.game import limits
from wordsieve.game.constraints import Mode
from wordsieve.game.days import History, HistorySource
from wordsieve.game.game import Game
from wordsieve.game.options import GameOptions
from wordsieve.game.rules import OwnRule, as_rule
from wordsieve.game.spelling import capitals, in_high_contrast
from wordsieve.game.variant import SPARE_TURNS, Lists, Variant
from wordsieve.variants import custom, nyt
from wordsieve.variants.catalogue import DEFAULT, OFFERED, VARIANTS
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.language import LANGUAGE
from wordsieve.variants.offensive import knowing_offensive_words


def load_game(spec: GameOptions) -> Game:
    """Read the lists that the options ask for, and return the game."""
    has_own_words = any(
        given is not None for given in (spec.words, spec.answers, spec.language, spec.in_memory)
    )
    if spec.game is not None and not has_own_words:
        check_choice("game", spec.game, VARIANTS if spec.length is not None else OFFERED)
    return _build(variant_for(spec), spec)


Game.load = staticmethod(load_game)


def _build(variant: Variant, spec: GameOptions) -> Game:
    if is_reference(spec.feedback):
        spec = replace(spec, feedback=load_function(str(spec.feedback), "feedback"))
    lists = variant.lists(spec)
    variant = _played_as_asked(lists.variant or variant, spec)
    spelling = knowing_offensive_words(lists.spelling or variant.spelling)
    if spec.high_contrast:
        spelling = replace(spelling, terms=in_high_contrast(spelling.terms))
    if variant.has_estimated_weights:
        lists = lists.with_least_likely(spelling.offensive)

    words = lists.in_order()
    if len(words) > limits.WORDS or len(set("".join(words))) > limits.ALPHABET:
        raise LimitError(
            f"A game may have {limits.WORDS:,} words made of {limits.ALPHABET:,} different "
            "letters at most. Use a shorter list."
        )
    weights = tuple(map(lists.weights.__getitem__, words[: len(lists.weights)]))
    mode, turns, boards = _rules(spec, variant)
    game = Game(
        variant.name,
        words,
        weights,
        mode,
        turns,
        boards,
        spelling,
        lists.notes,
        variant=variant,
        options=replace(spec, in_memory=None),
    )
    _try_the_rule(game)
    return game.with_target(spec.target) if spec.target else game


def _played_as_asked(source: Variant, spec: GameOptions) -> Variant:
    """Return the source of the words, with the rule and turns of any other game that is named."""
    named = VARIANTS.get(spec.game or "")
    if named and not source.is_offered and not named.has_modes:
        source = replace(
            source, title=named.title, rule=named.rule, turns=named.turns, host=named.host
        )
    return _with_feedback(source, spec)


def _with_feedback(variant: Variant, spec: GameOptions) -> Variant:
    rule = variant.rule if spec.feedback is None else as_rule(spec.feedback)
    return variant if rule == variant.rule else replace(variant, rule=rule)


def _try_the_rule(game: Game) -> None:
    """So that a fault in the user's own shows before anything is played."""
    if isinstance(game.rule, OwnRule):
        engine.try_out(game)


def _rules(spec: GameOptions, variant: Variant) -> tuple[Mode, int, int]:
    boards = 1 if spec.boards is None else spec.boards
    usual = variant.turns or boards + SPARE_TURNS
    return spec.mode or "normal", usual if spec.turns is None else spec.turns, boards


def variant_for(spec: GameOptions) -> Variant:
    """Return the variant that supplies the words. Options that ask for two lists are refused."""
    if spec.words is not None or spec.game == custom.CUSTOM.name:
        return _in_place_of_the_named(custom.CUSTOM, spec, "words")
    if spec.answers is not None:
        return replace(custom.CUSTOM, about="your own answers", lists=_with_own_answers)
    if spec.language:
        return _in_place_of_the_named(LANGUAGE, spec, "language")
    named = VARIANTS[spec.game] if spec.game else DEFAULT
    if spec.length in (None, named.length) or not named.is_offered:
        return named
    return _in_place_of_the_named(ENGLISH, spec, "length")


def _in_place_of_the_named(source: Variant, spec: GameOptions, option: str) -> Variant:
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


def _with_own_answers(spec: GameOptions) -> Lists:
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


def make_game(spec: GameOptions) -> Game:
    game = _made(variant_for(spec), spec)
    _check_history(game, spec)
    return game


def _check_history(game: Game, spec: GameOptions) -> None:
    """Refuse a file of past answers for a game whose likelihoods do not rest on them."""
    if not (game.variant.is_daily or isinstance(spec.history, bool | None)):
        about = game.variant.about
        message = f"`history` is only for the NYT's game, and this is {about}. Leave it out."
        raise ConflictError(message, "history", "game")


def _made(variant: Variant, spec: GameOptions) -> Game:
    """A game that owes nothing to any file or to the day is made once, for those who play many."""
    is_fixed = variant.needs is None and (spec.history is False or not variant.is_daily)
    if is_fixed and not callable(spec.feedback):
        return _made_once(variant.name, spec)
    return _build(variant, spec)


@lru_cache(maxsize=2)
def _made_once(name: str, spec: GameOptions) -> Game:
    return _build(VARIANTS[name], spec)


def adapt(game: Game, changes: GameOptions) -> Game:
    """A game keeps its words, and takes its rules, history and day from any options given."""
    other_length = changes.length not in (None, game.length)
    if changes.words or changes.answers or changes.language or other_length:
        raise InputError("A Game has its own words. Give either the game or the list options.")
    if "accents" in game.variant.heeds and changes.accents not in (None, game.spelling.accents):
        message = "A Game has its own spelling. Give `accents` when you make it."
        raise ConflictError(message, "accents")
    _check_history(game, changes)
    usual = game.options.turns is None and game.turns == game.boards + SPARE_TURNS
    own = replace(game.options, mode=game.mode, boards=game.boards, target=None)
    own = replace(own, turns=None if usual else game.turns)
    spec = replace(own, **{key: value for key, value in vars(changes).items() if value is not None})
    if game.variant.is_daily and (nyt.history_of(spec), spec.date) != (
        nyt.history_of(own),
        own.date,
    ):
        return _made(game.variant, spec)
    mode, turns, boards = _rules(spec, game.variant)
    variant = _with_feedback(game.variant, spec)
    if (mode, turns, boards, variant) != (game.mode, game.turns, game.boards, game.variant):
        game = replace(game, mode=mode, turns=turns, boards=boards, options=spec, variant=variant)
        _try_the_rule(game)
    return game.with_target(spec.target) if spec.target else game


def uses_the_store(game: Game) -> bool:
    """Whether the weights rest on the user's own history, which could be read."""
    return game.variant.has_puzzles and game.options.history in (None, True) and not game.notes


def reweighed(game: Game) -> Game:
    """The NYT game again, by the history as it now stands."""
    return _build(game.variant, game.options)


def with_own_weights_for_all(game: Game) -> Game:
    """Return the game with offensive words at the weights that their frequency would give them."""
    if not game.variant.has_estimated_weights:
        return game
    lists = game.variant.lists(game.options)
    words = lists.in_order()
    return replace(game, guesses=words, weights=tuple(lists.weights[word] for word in words))


def day_asked(game: Game) -> datetime.date | None:
    return game.options.date


def days_missing(game: Game) -> list[datetime.date]:
    """Those whose answers would change the game's weights, if they became known."""
    known = nyt.past_answers(game.options)[0] if game.variant.has_puzzles else None
    return known.missing_days(game.options.date or datetime.date.today()) if known else []


def ignoring(spec: GameOptions, days: Collection[datetime.date]) -> GameOptions:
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
    known = nyt.past_answers(GameOptions(history=source))[0] or History()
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


def day_of_game(game: Game, answer: str, today: datetime.date | None = None) -> GameDay:
    """Decide which day's puzzle a game was. Saving and reviewing both follow this one rule.

    It is the day that the game was made for, if one was given. Otherwise it is today, unless the
    answer was an earlier puzzle's and cannot be today's.
    """
    today = today or datetime.date.today()
    if not game.variant.has_puzzles:
        return GameDay(today)
    if game.options.date:
        return GameDay(game.options.date)
    days = days_of_answers(game.options.history, today)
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


def day_of_answer(game: Game, answer: str) -> datetime.date | None:
    """Return the day that an NYT game was made for, or else the last on which it had the answer."""
    return game.options.date or days_of_answers(game.options.history).get(answer)


def is_spent(game: Game, answer: str) -> bool:
    """Whether an NYT game's history has the word as an undated answer."""
    known = nyt.past_answers(game.options)[0] or History()
    return not game.options.date and answer in known.undated
