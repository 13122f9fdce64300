"""Where options become values, once: a `GameSpec`, the boards, and a `Thinking`.

Keywords, flags and JSON all come in here. An option that cannot apply draws a warning.
"""

import threading
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

from wordsieve import engine, notices
from wordsieve.errors import InputError, check_type
from wordsieve.game.boards import Boards, guesses_made
from wordsieve.game.game import BaseGame, is_daily, rule_of, tolerates, typed_word, variant_of
from wordsieve.game.position import Position
from wordsieve.games import VARIANTS
from wordsieve.loading import adapt, make_game, options_heeded, variant_for
from wordsieve.option_types import WORDS
from wordsieve.options import HINTS, OPTIONS, TASKS, Keywords, Option
from wordsieve.readers.typed import after_typed
from wordsieve.rules.constraints import Constraints
from wordsieve.rules.own import OwnRule
from wordsieve.rules.rule import COLOURS
from wordsieve.rules.spelling import SYMBOLS
from wordsieve.strategy.own import OwnStrategy
from wordsieve.strategy.strategies import STRATEGIES
from wordsieve.strategy.thinking import Thinking
from wordsieve.words.familiar import unfamiliar_words
from wordsieve.words.lists import GameSpec

AnyGame: TypeAlias = BaseGame | str | None
"""A `Game`, or a preset's name."""
_AS_UNSAID = {
    "hard": False,
    "exact": False,
    "common": False,
    "repeatable": False,
    "book": True,
    "strategy": "optimal",
}
_OF_SOME_GAMES = frozenset({"game", "accents", "history", "date", "target"})
_OF_SOME_STRATEGIES = frozenset({"seconds", "exact", "repeatable", "book", "seed"})


@dataclass(frozen=True)
class Given:
    """The options given to one task, each of them read and checked. Get one from `resolve`."""

    values: Mapping[str, Any]
    own: Position | None
    """The position or game that the caller has made already, if any."""
    make: Callable[[GameSpec], BaseGame]
    sharing: int = 1
    """How many requests may be searching at once."""
    cut_short: threading.Event | None = None
    """Given by a caller who thinks in slices: see `Budget`."""

    def without(self, names: Iterable[str], why: str) -> "Given":
        """It warns of any of these that were given."""
        unwanted = self.values.keys() & names
        for name in sorted(unwanted - {"progress", "stop"}):
            if self.values[name] is not False:  # to go without what is not used is no mistake
                notices.unused(name, why)
        return replace(self, values={k: v for k, v in self.values.items() if k not in unwanted})

    def assuming(self, **values: Any) -> "Given":
        """With options that the task's input implies, for any that were not given."""
        implied = {k: OPTIONS[k].read(value, k) for k, value in values.items() if value is not None}
        return replace(self, values=_said(implied) | dict(self.values))

    @property
    def mode(self) -> str | None:
        return self.values.get("mode") or (self.own.game.mode if self.own else None)

    def start(self, heeded: Collection[str] = ()) -> Position:
        """The position before any typed row. The task has its own use for `heeded` options."""
        spec = GameSpec(**{field.name: self.values.get(field.name) for field in fields(GameSpec)})
        if self.mode == "strict":
            self.without(["hard"], "strict mode already demands more")
        elif "hard" in self.values:
            spec = replace(spec, mode="hard")
        if self.own:
            start = replace(self.own, game=adapt(self.own.game, spec))
            used = set(variant_of(start.game).heeds) - {"accents"}
            why = "the Game that was given has its own words"
        else:
            start, used = Position(self.make(spec)), options_heeded(spec)
            why = f"the words come from {variant_for(spec).about}"
            if spec.game and "game" not in used and (rule := VARIANTS[spec.game].rule) != COLOURS:
                self.without(["game"], f"{why}. For its rule, set `feedback` to {rule.name}")
                used.add("game")
        self.without(_OF_SOME_GAMES - used - {*heeded}, why)
        if is_daily(start.game) and not variant_of(start.game).has_puzzles:
            self.without({"date"} - {*heeded}, "without past answers, every day is alike")
        notices.tell(*start.game.notes)
        return start.without(*self.values.get("exclude", ()))

    def boards(self, rows: Callable[[BaseGame], Iterable[str]]) -> Boards:
        """The game after some typed rows, and the hints. A green pattern sets the length."""
        green = Constraints.from_hints(self.values.get("green"), spelling=SYMBOLS)
        start = self.assuming(length=green.length).start()
        return self.hinted(after_typed((start,) * start.game.boards, rows(start.game)))

    def hinted(self, boards: Boards) -> Boards:
        if not (given := {name: self.values[name] for name in HINTS if self.values.get(name)}):
            return boards
        if len(boards) > 1:
            notices.warn(next(iter(given)), "The hints are taken to hold for every open board.")
        hints = Constraints.from_hints(**given, spelling=boards[0].game.spelling)
        return tuple(b if b.solved and len(boards) > 1 else b.given(hints) for b in boards)

    def thinking(self, boards: Boards, heeded: Collection[str] = ()) -> Thinking:
        """How to think on these boards. The task has its own use for `heeded` options."""
        name = self.values.get("strategy", "optimal")
        strategy = OwnStrategy(name) if callable(name) else STRATEGIES[name]
        unheeded = _OF_SOME_STRATEGIES - {*strategy.heeds, *heeded}
        rule = rule_of(boards[0].game) if boards else COLOURS
        if callable(name):
            given = self.without({*unheeded, "common"}, "your own strategy is not told of it")
            given = given.assuming(jobs=1)  # unless asked, two threads never call it at once
        else:
            given = self.without(unheeded, f"the {name} strategy does not use it")
        if rule.lies:
            given = given.without(["exact", "seconds"], f"{rule.in_words}, so nothing is searched")
        chosen = {f.name: given.values[f.name] for f in fields(Thinking) if f.name in given.values}
        chosen["strategy"] = strategy
        if "exact" in given.values:
            given.without(["seconds"], "an exact search has no time limit")
            chosen["seconds"] = None
        if "opener" in given.values:
            chosen["opener"] = _opener(boards, given.values["opener"])
        if "common" in given.values:
            chosen["unfamiliar"] = _unfamiliar(boards[0].game)
        if boards and boards[0].game.target and name != "optimal":
            notices.warn("target", "Only the optimal strategy aims for the `target`.")
        thinking = Thinking(**chosen, sharing=self.sharing, cut_short=self.cut_short)
        if isinstance(rule, OwnRule) and strategy.weighs_every_guess:
            engine.tabulate(boards[0], thinking.budget())
        return thinking


def resolve(
    task: str, options: Mapping[str, object], make: Callable[[GameSpec], BaseGame] = make_game
) -> Given:
    """`game` among the options may be a name, a `Game` or a position."""
    given = {name: value for name, value in options.items() if value not in (None, "", ())}
    if options.get("seconds", 1) is None:
        given["exact"] = True
    game, own = given.get("game"), None
    if isinstance(game, BaseGame | Position):
        own = game if isinstance(game, Position) else Position(game)
        del given["game"]
    values = _said({name: OPTIONS[name].read(value, name) for name, value in given.items()})
    return Given(values, own, make).without(values.keys() - TASKS[task], f"{task} does not use it")


def _said(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value != _AS_UNSAID.get(name)}


def by_keywords(task: str, game: object, options: Mapping[str, object]) -> Given:
    check_names(options, Keywords)
    return resolve(task, {**options, "game": game})


def for_position(task: str, seconds: float | None, options: Mapping[str, object]) -> Given:
    """The usual second counts as unsaid, so that it draws no warning."""
    return resolve(task, options if seconds == 1 else {**options, "seconds": seconds})


def check_names(options: Mapping[str, object], known: type) -> None:
    if unknown := sorted(options.keys() - known.__annotations__):
        names = ", ".join(sorted(known.__annotations__))
        raise TypeError(f"Unknown option {unknown[0]!r}. Choose from: {names}.")


def check_position(position: object) -> None:
    check_type("position", position, Position, "a Position, such as Game.nyt().start()")


def listed_words(words: Iterable[object], name: str) -> list[str]:
    """Words or clues, which may be given as one string with spaces between them."""
    return list(Option(WORDS).read(words, name))


def opening_of(game: BaseGame, typed: Iterable[str]) -> tuple[str, ...]:
    words = tuple(typed_word(game, text) for text in typed if text)
    if len({*words}) < len(words) or not 0 < len(words) <= game.turns:
        raise InputError(f"An opening is 1 to {game.turns} different words, as in crane,spilt")
    return words


def _opener(boards: Boards, typed: Iterable[str]) -> tuple[str, ...]:
    game = boards[0].game
    if not game.spelling.terms.is_of_words and not all(tolerates(game, text) for text in typed):
        notices.unused("opener", "this game would refuse it")  # as a word kept from another is
        return ()
    try:
        words = opening_of(game, typed)
    except InputError as error:
        raise InputError(f"`opener`: {error}", option="opener", code=error.code) from None
    if not all(map(str.__eq__, words, guesses_made(boards))):
        notices.unused("opener", "another first word has been played")
    elif boards[0].excluded.intersection(words):
        notices.unused("opener", "that word is excluded")
    elif words[1:] and game.mode != "normal":
        notices.warn(
            "opener", f"A later word of `opener` is played only where {game.mode} mode allows it."
        )
    return words


def _unfamiliar(game: BaseGame) -> frozenset[str]:
    if not (words := unfamiliar_words(game)):
        notices.unused("common", "none of this game's words is known to be unfamiliar")
    return words


def one_board(*boards: Position) -> Position:
    if boards[0].game.boards > 1:
        raise InputError("This works on one board only. Leave out `boards`.", option="boards")
    return boards[0]
