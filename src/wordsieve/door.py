"""Where options become values, once: a `GameSpec`, the boards, and a `Thinking`.

Keywords, flags and JSON all come in here. An option that cannot apply draws a warning.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import fields, replace
from typing import Any, TypeAlias

from wordsieve import notices
from wordsieve.errors import InputError
from wordsieve.game.boards import Boards, guesses_made
from wordsieve.game.game import BaseGame, accepts, is_daily, typed_word
from wordsieve.game.position import Position
from wordsieve.kinds import WORDS
from wordsieve.options import HINTS, OPTIONS, TASKS, Keywords
from wordsieve.readers.typed import after_typed
from wordsieve.rules.constraints import Constraints
from wordsieve.rules.spelling import SYMBOLS
from wordsieve.strategy import users
from wordsieve.strategy.strategies import STRATEGIES
from wordsieve.strategy.thinking import Thinking
from wordsieve.words.familiar import unfamiliar_words
from wordsieve.words.game import adapt, make_game
from wordsieve.words.lists import source_of
from wordsieve.words.spec import GameSpec

AnyGame: TypeAlias = BaseGame | str | None
"""A `Game`, or a preset's name."""
_AS_UNSAID = {"hard": False, "exact": False, "common": False, "book": True, "strategy": "optimal"}


class Door:
    """The options given to one task. `game` among them may be a name, a `Game` or a position."""

    def __init__(
        self,
        task: str,
        options: Mapping[str, object],
        make: Callable[[GameSpec], BaseGame] = make_game,
    ) -> None:
        given = {name: value for name, value in options.items() if value not in (None, "", ())}
        if options.get("seconds", 1) is None:
            given["exact"] = True
        if isinstance(game := given.get("game"), BaseGame):
            game = Position(game)
        self.own = game if isinstance(game, Position) else None
        """The position that the caller has made already, if any."""
        if self.own:
            del given["game"]
        values = {name: OPTIONS[name].read(value, name) for name, value in given.items()}
        self.values = {key: value for key, value in values.items() if value != _AS_UNSAID.get(key)}
        self._make = make
        self.drop(self.values.keys() - TASKS[task], f"{task} does not use it")

    def drop(self, names: Iterable[str], why: str) -> None:
        """Warn of any of these options that were given, and forget them."""
        for name in sorted(self.values.keys() & names):
            # Asking to go without something that is not used anyway is no mistake.
            if self.values.pop(name) is not False and name not in ("progress", "stop"):
                notices.unused(name, why)

    def assume(self, **values: Any) -> None:
        """Options that the task's input implies, for any that were not given."""
        implied = {name: value for name, value in values.items() if value}
        self.values = {k: OPTIONS[k].read(value, k) for k, value in implied.items()} | self.values

    @property
    def mode(self) -> str | None:
        return self.values.get("mode") or (self.own.game.mode if self.own else None)

    def spec(self) -> GameSpec:
        spec = GameSpec(**{field.name: self.values.get(field.name) for field in fields(GameSpec)})
        if self.mode == "strict":
            self.drop(["hard"], "strict mode already demands more")
        return replace(spec, mode="hard") if "hard" in self.values else spec

    def start(self, heeded: Collection[str] = ()) -> Position:
        """The position before any typed row. The task has its own use for `heeded` options."""
        spec, optional = self.spec(), {"game", "accents", "history", "date", "target"} - {*heeded}
        if self.own:
            start = replace(self.own, game=adapt(self.own.game, spec))
            used = {"history", "date"} if is_daily(start.game) else set()
            used |= {"target"} if start.game.adversary else set()
            self.drop(optional - used, "the Game that was given has its own words")
        else:
            source, start = source_of(spec), Position(self._make(spec))
            self.drop(optional - {*source.heeds}, f"the words come from {source.about}")
        if start.game.name == "nyt-no-history":
            self.drop(optional & {"date"}, "without past answers, every day is alike")
        notices.tell(*start.game.notes)
        return start.without(*self.values.get("exclude", ()))

    def boards(self, rows: Callable[[BaseGame], Iterable[str]]) -> Boards:
        """The game after some typed rows, and the hints. A green pattern sets the length."""
        self.assume(
            length=Constraints.from_hints(self.values.get("green"), spelling=SYMBOLS).length
        )
        start = self.start()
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
        name, values = self.values.get("strategy", "optimal"), self.values
        strategy = users.strategy_of(name) if callable(name) else STRATEGIES[name]
        unheeded = {"seconds", "exact", "book", "seed"} - {*strategy.heeds, *heeded}
        if callable(name):
            self.drop({*unheeded, "common"}, "your own strategy is not told of it")
            self.assume(jobs=1)  # unless asked, it is never called from two threads at once
            values = self.values
        self.drop(unheeded, f"the {name} strategy does not use it")
        if "exact" in values:
            self.drop(["seconds"], "an exact search has no time limit")
        if "opener" in values:
            values["opener"] = _opener(boards, values["opener"])
        if boards and boards[0].game.target and name != "optimal":
            notices.warn("target", "Only the optimal strategy aims for the `target`.")
        chosen = {
            field.name: values[field.name] for field in fields(Thinking) if field.name in values
        }
        chosen |= {"seconds": None} if "exact" in values else {}
        chosen |= {"stopped": values["stop"].is_set} if "stop" in values else {}
        chosen |= {"unfamiliar": _unfamiliar(boards[0].game)} if "common" in values else {}
        chosen["strategy"] = strategy
        return Thinking(**chosen)


def opening_of(game: BaseGame, typed: Iterable[str]) -> tuple[str, ...]:
    words = tuple(typed_word(game, text) for text in typed if text)
    if len({*words}) < len(words) or not 0 < len(words) <= game.turns:
        raise InputError(f"An opening is 1 to {game.turns} different words, as in crane,spilt")
    return words


def _opener(boards: Boards, typed: Iterable[str]) -> tuple[str, ...]:
    game = boards[0].game
    if game.spelling.noun != "word" and not all(accepts(game, text) for text in typed):
        notices.unused("opener", "this game would refuse it")  # as a word kept from another is
        return ()
    try:
        words = opening_of(game, typed)
    except InputError as error:
        raise InputError(f"`opener`: {error}", option="opener") from None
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


def by_keywords(task: str, game: object, options: Mapping[str, object]) -> Door:
    check_names(options, Keywords)
    return Door(task, {**options, "game": game})


def for_position(task: str, seconds: float | None, options: Mapping[str, object]) -> Door:
    """The usual second counts as unsaid, so that it draws no warning."""
    return Door(task, {**options, **({} if seconds == 1 else {"seconds": seconds})})


def check_names(options: Mapping[str, object], known: type) -> None:
    if unknown := sorted(options.keys() - known.__annotations__):
        names = ", ".join(sorted(known.__annotations__))
        raise TypeError(f"Unknown option {unknown[0]!r}. Choose from: {names}.")


def listed_words(words: Iterable[object]) -> list[str]:
    """Words or clues, which may be given as one string with spaces between them."""
    return list(WORDS.read(words, ""))
