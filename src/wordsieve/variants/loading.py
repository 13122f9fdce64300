"""This module builds a `Game` from the options that choose it, reading its word lists."""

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
from wordsieve.formats.user_code import is_function_reference, load_function
from wordsieve.game import limits
from wordsieve.game.constraints import Mode
from wordsieve.game.days import History, HistorySource
from wordsieve.game.game import Game
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import spoken_date, wording
from wordsieve.game.rules import OwnRule, as_rule
from wordsieve.game.spelling import capitals, in_high_contrast
from wordsieve.game.variant import SPARE_TURNS, Lists, Variant
from wordsieve.variants import custom, nyt
from wordsieve.variants.catalogue import DEFAULT, OFFERED, VARIANTS
from wordsieve.variants.english import ENGLISH
from wordsieve.variants.language import LANGUAGE
from wordsieve.variants.offensive import improbable_words, with_offensive_words
from wordsieve.variants.quordle import QUORDLE


def load_game(options: GameOptions) -> Game:
    """Read the lists that the options ask for, and return the game."""
    has_own_words = any(
        value is not None
        for value in (options.words, options.answers, options.language, options.in_memory)
    )
    if options.game is not None and not has_own_words:
        check_choice("game", options.game, VARIANTS if options.length is not None else OFFERED)
    return _build_game(variant_for(options), options)


Game.load = staticmethod(load_game)


def _build_game(variant: Variant, options: GameOptions) -> Game:
    """Load the variant's word lists, apply the options' rules, and return a new game."""
    if is_function_reference(options.feedback):
        options = replace(options, feedback=load_function(str(options.feedback), "feedback"))
    lists = variant.lists(options)
    variant = _with_requested_rules(lists.variant or variant, options)
    spelling = with_offensive_words(lists.spelling or variant.spelling)
    if options.high_contrast:
        spelling = replace(spelling, terms=in_high_contrast(spelling.terms))
    if variant.has_estimated_weights:
        lists = lists.with_least_likely(improbable_words(spelling))

    words = lists.all_words()
    if len(words) > limits.WORDS or len(set("".join(words))) > limits.ALPHABET:
        raise LimitError(
            f"A game may have {limits.WORDS:,} words made of {limits.ALPHABET:,} different "
            "letters at most. Use a shorter list."
        )
    weights = tuple(map(lists.weights.__getitem__, words[: len(lists.weights)]))
    mode, turns, boards = _mode_turns_and_boards(options, variant)
    game = Game(
        name=variant.name,
        guesses=words,
        weights=weights,
        mode=mode,
        turns=turns,
        boards=boards,
        spelling=spelling,
        notes=lists.notes,
        past_answers=lists.past_answers,
        variant=variant,
        options=replace(options, in_memory=None),
    )
    _test_own_rule(game)
    return game.with_target(options.target) if options.target else game


def _with_requested_rules(source: Variant, options: GameOptions) -> Variant:
    """Return `source`, the variant that supplies the words, with the rules the options ask for.

    If `game` names a game with special rules, such as Fibble, its rule and turns are used.
    """
    named = VARIANTS.get(options.game or "")
    if named and not source.is_offered and not named.has_modes:
        source = replace(
            source,
            title=named.title,
            rule=named.rule,
            turns=named.turns,
            choose_reply=named.choose_reply,
            gives_first_row=named.gives_first_row,
        )
    return _with_feedback(source, options)


def _with_feedback(variant: Variant, options: GameOptions) -> Variant:
    """Return the variant with the rule that the `feedback` option gives, if that option is set."""
    rule = variant.rule if options.feedback is None else as_rule(options.feedback)
    return variant if rule == variant.rule else replace(variant, rule=rule)


def _test_own_rule(game: Game) -> None:
    """Try out a user's own feedback function, so that a fault in it shows before play begins."""
    if isinstance(game.rule, OwnRule):
        engine.check_own_rule(game)


def _mode_turns_and_boards(options: GameOptions, variant: Variant) -> tuple[Mode, int, int]:
    """Return the mode, the number of turns and the number of boards, with defaults filled in."""
    boards = 1 if options.boards is None else options.boards
    default_turns = variant.turns or boards + SPARE_TURNS
    turns = default_turns if options.turns is None else options.turns
    return options.mode or "normal", turns, boards


def variant_for(options: GameOptions) -> Variant:
    """Return the variant that supplies the words. Options that ask for two lists are refused."""
    if options.words is not None or options.game == custom.CUSTOM.name:
        return _check_word_source(custom.CUSTOM, options, "words")
    if options.answers is not None:
        return replace(custom.CUSTOM, about="your own answers", lists=_lists_with_own_answers)
    if options.language:
        return _check_word_source(LANGUAGE, options, "language")
    named = VARIANTS[options.game] if options.game else _default_variant(options)
    if options.length in (None, named.length) or named.has_any_length:
        return named
    return _check_word_source(ENGLISH, options, "length")


def _default_variant(options: GameOptions) -> Variant:
    """Return the variant for options that name no game and no word list.

    Several boards have words of their own, unless the options ask for the NYT's past answers.
    """
    has_several_boards = (options.boards or 1) > 1
    return QUORDLE if has_several_boards and nyt.history_source(options) is False else DEFAULT


def _check_word_source(source: Variant, options: GameOptions, option: str) -> Variant:
    """Return `source`, the variant that `option` asks for, if the named game can use its words.

    Otherwise raise ConflictError. A game that differs from Wordle only in its words cannot use
    other words, and a game of codes cannot use a dictionary.
    """
    named = OFFERED.get(options.game or "")
    if named is None:
        return source
    suits_the_tiles = named.spelling.terms.uses_words or option == "words"
    if named.has_modes or not suits_the_tiles:
        raise ConflictError(
            f"`game` {named.name} is {named.about}, and `{option}` asks for other "
            f"{named.spelling.terms.words}. Leave out one of the two.",
            "game",
            option,
        )
    return source


def _lists_with_own_answers(options: GameOptions) -> Lists:
    """Return the user's answers, with the guesses and keyboard that the other options choose."""
    own = custom.lists_from_files(options)
    rest = replace(
        options,
        answers=None,
        length=len(own.guesses[0]),
        history=False,
        accents=own.spelling.accents if own.spelling else None,
    )
    other = variant_for(rest)
    return replace(
        own,
        guesses=other.lists(rest).all_words(),
        spelling=own.spelling if other.spelling.terms.uses_words else other.spelling,
        variant=replace(
            custom.CUSTOM,
            also_wins=other.also_wins,
            also_accepts=other.also_accepts,
            tolerates=other.tolerates,
            keys=other.keys,
        ),
    )


def make_game(options: GameOptions) -> Game:
    """Return the game that the options ask for, reusing a cached game where possible.

    Raise ConflictError if a file of past answers is given for a game that does not use one.
    """
    game = _build_or_reuse_game(variant_for(options), options)
    _check_history(game, options)
    return game


def _check_history(game: Game, options: GameOptions) -> None:
    """Raise ConflictError if the options give past answers to a game that does not use them."""
    if not (game.variant.is_daily or isinstance(options.history, bool | None)):
        about = game.variant.about
        message = f"`history` is only for the NYT's game, and this is {about}. Leave it out."
        raise ConflictError(message, "history", "game")


def _build_or_reuse_game(variant: Variant, options: GameOptions) -> Game:
    """Return the variant's game, from a cache if it depends on no user's file and no date."""
    is_fixed = variant.required_option is None and (
        options.history is False or not variant.is_daily
    )
    if is_fixed and not callable(options.feedback):
        return _build_cached_game(variant.name, options)
    return _build_game(variant, options)


@lru_cache(maxsize=2)
def _build_cached_game(name: str, options: GameOptions) -> Game:
    """Return the game of the named variant, reusing a recent one built with the same options."""
    return _build_game(VARIANTS[name], options)


def with_changed_options(game: Game, changes: GameOptions) -> Game:
    """Return the game with the same words, and with any rules, history or date set in `changes`."""
    other_length = changes.length not in (None, game.length)
    if changes.words or changes.answers or changes.language or other_length:
        raise InputError("A Game has its own words. Give either the game or the list options.")
    if "accents" in game.variant.applicable_options and changes.accents not in (
        None,
        game.spelling.accents,
    ):
        message = "A Game has its own spelling. Give `accents` when you make it."
        raise ConflictError(message, "accents")
    _check_history(game, changes)
    has_default_turns = game.options.turns is None and game.turns == game.boards + SPARE_TURNS
    current = replace(game.options, mode=game.mode, boards=game.boards, target=None)
    current = replace(current, turns=None if has_default_turns else game.turns)
    options = replace(
        current, **{key: value for key, value in vars(changes).items() if value is not None}
    )
    has_other_history = nyt.history_source(options) != nyt.history_source(current)
    if game.variant.is_daily and (has_other_history or options.date != current.date):
        return _build_or_reuse_game(game.variant, options)
    mode, turns, boards = _mode_turns_and_boards(options, game.variant)
    variant = _with_feedback(game.variant, options)
    if (mode, turns, boards, variant) != (game.mode, game.turns, game.boards, game.variant):
        game = replace(
            game, mode=mode, turns=turns, boards=boards, options=options, variant=variant
        )
        _test_own_rule(game)
    return game.with_target(options.target) if options.target else game


def uses_stored_history(game: Game) -> bool:
    """Return whether the game's weights come from the user's stored history, read with no fault."""
    return game.variant.has_puzzles and game.options.history in (None, True) and not game.notes


def with_current_history(game: Game) -> Game:
    """Return the NYT game built again, with weights from the current history of past answers."""
    return _build_game(game.variant, game.options)


def with_natural_weights(game: Game) -> Game:
    """Return the game with offensive words at their natural weights, instead of the lowest."""
    if not game.variant.has_estimated_weights:
        return game
    lists = game.variant.lists(game.options)
    words = lists.all_words()
    weights = tuple(lists.weights[word] for word in words[: len(lists.weights)])
    return replace(game, guesses=words, weights=weights)


def requested_date(game: Game) -> datetime.date | None:
    """Return the date that the game's options asked for, or None if they gave no date."""
    return game.options.date


def day_of_weights(game: Game) -> datetime.date:
    """Return the day that a game's likelihoods are for: the one asked for, or else today."""
    return game.options.date or datetime.date.today()


def days_missing(game: Game) -> list[datetime.date]:
    """Return the days before the game's date whose answers are missing from its history."""
    history = nyt.past_answers(game.options)[0] if game.variant.has_puzzles else None
    return history.missing_days(day_of_weights(game)) if history else []


def without_history_days(options: GameOptions, days: Collection[datetime.date]) -> GameOptions:
    """Return the options with the answers of these days removed from their history."""
    history = nyt.past_answers(options)[0] if days and variant_for(options).has_puzzles else None
    if not history or history.dated.keys().isdisjoint(days):
        return options
    dated = {day: word for day, word in history.dated.items() if day not in days}
    return replace(options, history=replace(history, dated=dated))


def days_of_answers(
    source: HistorySource, today: datetime.date | None = None
) -> dict[str, datetime.date]:
    """Return a mapping from each past answer to the last day, up to `today`, that it was used."""
    history = nyt.past_answers(GameOptions(history=source))[0] or History()
    last = today or datetime.date.today()
    days = history.before(last + datetime.timedelta(1)).last_days()
    return {word: day for word, day in days.items() if day}


_MIN_REPEAT_GAP = datetime.timedelta(365)
"""A game whose answer was used within this time is taken to be that puzzle, and not a repeat."""


@dataclass(frozen=True)
class GameDay:
    """This result says which day's puzzle a finished game is taken to have been."""

    day: datetime.date
    is_assumed: bool = False
    """This is true if `day` is today only because nothing shows otherwise."""
    other: datetime.date | None = None
    """An earlier puzzle on this day had the same answer, so the game may have been that puzzle."""
    remark: str = ""
    """This sentence tells the player about an earlier puzzle with the same answer."""

    @property
    def question(self) -> str:
        """Return the question that asks the player whether the game was on `day` or on `other`."""
        return f"{self.remark} {wording('which_puzzle')}"

    def notes(self, will_ask: bool = False, remedy: str = "give") -> list[str]:
        """Return the notes that tell the player which day was chosen, and how to choose another.

        `will_ask` means that the caller will ask the player instead. `remedy` is the start of the
        instruction for setting the date.
        """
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
    if is_today_another_word or today - day <= _MIN_REPEAT_GAP:
        remark = f"{capitals(answer)} was the answer on {spoken_date(day)}"
        return GameDay(day, remark=f"{remark}, so this is taken as that puzzle.")
    remark = f"{capitals(answer)} was also the answer on {spoken_date(day)}."
    return GameDay(today, is_assumed=True, other=day, remark=remark)


def day_of_answer(game: Game, answer: str) -> datetime.date | None:
    """Return the date that an NYT game was made for, or else the last day that had this answer."""
    return game.options.date or days_of_answers(game.options.history).get(answer)


def is_undated_past_answer(game: Game, answer: str) -> bool:
    """Return whether the word is a past answer of unknown date, in a game made with no date."""
    history = nyt.past_answers(game.options)[0] or History()
    return not game.options.date and answer in history.undated
