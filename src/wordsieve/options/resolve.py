"""Where options become values, once: a `GameOptions`, the boards, and a `SolverOptions`.

Keywords, flags and JSON all come in here. An option works, or cannot change the result and is
accepted quietly, or is refused with a `ConflictError`. A `Default` gives way instead.
"""

import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

from wordsieve import engine
from wordsieve.errors import ConflictError, InputError, check_type
from wordsieve.game.boards import Boards, after_typed
from wordsieve.game.constraints import Constraints
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions, Option
from wordsieve.game.rules import OwnRule
from wordsieve.game.spelling import SYMBOLS
from wordsieve.options.readers import read_value
from wordsieve.options.table import HINTS, OPTIONS, SOLVER_OPTIONS, USUAL_VALUES, accepted_by
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.strategies import strategy_of
from wordsieve.variants.loading import adapt, make_game

AnyGame: TypeAlias = Game | str | None
"""A `Game`, or a preset's name."""


@dataclass(frozen=True)
class Default:
    """A value from the environment or from the server's start. It gives way to any that is named."""

    value: object


@dataclass(frozen=True)
class ResolvedOptions:
    """The options given to one task, each of them read and checked. Get one from `resolve`."""

    values: Mapping[str, Any]
    own: Position | None
    """The position or game that the caller has made already, if any."""
    make: Callable[[GameOptions], Game]
    defaults: frozenset[str] = frozenset()
    """The options whose values are only defaults."""
    sharing: int = 1
    """How many requests may be searching at once."""
    ran_out: threading.Event | None = None
    """A caller who will ask again gives this event. It is set if more time could help."""

    def dropping(self, *names: str) -> "ResolvedOptions":
        """Return the other options, for a task that has its own use for these."""
        values = {name: value for name, value in self.values.items() if name not in names}
        return replace(self, values=values, defaults=self.defaults.difference(names))

    def assuming(self, **values: Any) -> "ResolvedOptions":
        """Add options that the task's input implies. They outrank only the defaults."""
        implied = _read({name: value for name, value in values.items() if value is not None})
        named = self.dropping(*self.defaults.intersection(implied))
        return replace(named, values=implied | dict(named.values))

    @property
    def mode(self) -> str | None:
        return self.values.get("mode") or (self.own.game.mode if self.own else None)

    def start(self) -> Position:
        """Return the position before any typed row."""
        spec = GameOptions(
            **{field.name: self.values.get(field.name) for field in fields(GameOptions)}
        )
        try:
            if self.own:
                start = replace(self.own, game=adapt(self.own.game, spec))
            else:
                start = Position(self.make(spec))
        except ConflictError as conflict:
            return self._giving_way(conflict).start()
        return start.without(*self.values.get("exclude", ()))

    def _giving_way(self, conflict: ConflictError) -> "ResolvedOptions":
        """Return the options less the first default in a conflict, or raise it if it has none."""
        for name in conflict.options:
            if name in self.defaults:
                return self.dropping(name)
        raise conflict

    def boards(self, rows: Callable[[Game], Iterable[str]]) -> Boards:
        """Return the game after some typed rows, and the hints.

        A green pattern sets the length, unless a game was named.
        """
        green = Constraints.from_hints(self.values.get("green"), spelling=SYMBOLS)
        is_named = "game" in self.values.keys() - self.defaults
        start = (self if is_named else self.assuming(length=green.length)).start()
        return self.hinted(after_typed((start,) * start.game.boards, rows(start.game)))

    def hinted(self, boards: Boards) -> Boards:
        """Return the boards with the hints applied to each open one."""
        if not (given := {name: self.values[name] for name in HINTS if self.values.get(name)}):
            return boards
        hints = Constraints.from_hints(**given, spelling=boards[0].game.spelling)
        return tuple(b if b.solved and len(boards) > 1 else b.given(hints) for b in boards)

    def solver_options(self, boards: Boards) -> SolverOptions:
        """Return the options for choosing guesses on these boards."""
        names = {field.name for field in fields(SolverOptions)}
        chosen = {name: value for name, value in self.values.items() if name in names}
        if callable(chosen.get("strategy")):
            if "common" in chosen:
                message = "Your own `strategy` is not told of `common`. Leave out one of the two."
                raise ConflictError(message, "common", "strategy")
            chosen.setdefault("jobs", 1)  # unless asked, two threads never call it at once
        if "exact" in self.values:
            chosen["seconds"] = None
        if "opener" in self.values:
            try:
                chosen["opener"] = _opener(boards[0], chosen["opener"], "opener" in self.defaults)
            except ConflictError as conflict:
                return self._giving_way(conflict).solver_options(boards)
        options = SolverOptions(**chosen, sharing=self.sharing, ran_out=self.ran_out)
        has_own_rule = bool(boards) and isinstance(boards[0].game.rule, OwnRule)
        if has_own_rule and strategy_of(options).weighs_every_guess:
            engine.tabulate(boards[0], options.budget())
        return options


def resolve(
    task: str, options: Mapping[str, object], make: Callable[[GameOptions], Game] = make_game
) -> ResolvedOptions:
    """Read and check a task's options. `game` may be a name, a `Game` or a position."""
    given = {name: value for name, value in options.items() if value not in (None, "", ())}
    if options.get("seconds", 1) is None:
        given["exact"] = True
    game, own = given.get("game"), None
    if isinstance(game, Game | Position):
        own = game if isinstance(game, Position) else Position(game)
        del given["game"]

    accepted = accepted_by(task)
    named = _read({name: each for name, each in given.items() if not isinstance(each, Default)})
    if refused := sorted(named.keys() - accepted):
        raise ConflictError(f"`{refused[0]}` cannot be used here. Leave it out.", refused[0])
    if "exact" in named and "seconds" in named:
        message = "`exact` searches to the end, and `seconds` stops sooner. Give one of the two."
        raise ConflictError(message, "seconds", "exact")

    usual = _read({name: each.value for name, each in given.items() if isinstance(each, Default)})
    defaults = {name: usual[name] for name in (usual.keys() & accepted) - named.keys()}
    return ResolvedOptions(named | defaults, own, make, frozenset(defaults))


def _read(options: Mapping[str, object]) -> dict[str, Any]:
    """Return the options' values, less any that are as usual. `hard` becomes a `mode`."""
    values = {name: read_value(OPTIONS[name], value, name) for name, value in options.items()}
    values = {name: value for name, value in values.items() if value != USUAL_VALUES.get(name)}
    if values.pop("hard", False) and values.setdefault("mode", "hard") != "hard":
        message = f"`hard` and `mode` {values['mode']} are two modes. Give one of them."
        raise ConflictError(message, "mode", "hard")
    return values


def by_keywords(task: str, game: object, options: Mapping[str, object]) -> ResolvedOptions:
    """Resolve the keywords of a library function that takes a game."""
    _check_names(options, OPTIONS.keys() - HINTS.keys() - {"game"})
    return resolve(task, {**options, "game": game})


def for_position(
    task: str, seconds: float | None, options: Mapping[str, object]
) -> ResolvedOptions:
    """Resolve the keywords of a library function that takes a position, which has its own game.

    The usual second counts as left out, so that it does not conflict with `exact`.
    """
    _check_names(options, SOLVER_OPTIONS.keys() | {"exclude"})
    return resolve(task, options if seconds == 1 else {**options, "seconds": seconds})


def _check_names(options: Mapping[str, object], known: set[str]) -> None:
    if unknown := sorted(options.keys() - known):
        raise TypeError(f"Unknown option {unknown[0]!r}. Choose from: {', '.join(sorted(known))}.")


def check_position(position: object) -> None:
    check_type("position", position, Position, "a Position, such as Game.nyt().start()")


def listed_words(words: Iterable[object], name: str) -> list[str]:
    """Read words or clues, which may be given as one string with spaces between them."""
    return list(read_value(Option("words"), words, name))


def opening_of(game: Game, typed: Iterable[str]) -> tuple[str, ...]:
    words = tuple(game.read_word(text) for text in typed if text)
    if len({*words}) < len(words) or not 0 < len(words) <= game.turns:
        raise InputError(f"An opening is 1 to {game.turns} different words, as in crane,spilt")
    return words


def _opener(position: Position, typed: Iterable[str], is_default: bool) -> tuple[str, ...]:
    """Return the player's own first words.

    A word list may lack one that the real game takes, so a named opener need not be on it.
    """
    game = position.game
    try:
        words = opening_of(game, typed)
    except InputError as error:
        conflict = ConflictError(f"`opener`: {error}", "opener")
        conflict.code = error.code
        raise conflict from None
    must_be_listed = is_default or not game.spelling.terms.is_of_words
    for word in words:
        if must_be_listed and not game.tolerates(word):
            raise ConflictError(f"`opener`: {game.not_listed_message(word)}", "opener")
        if word in position.excluded:
            shown = game.spelling.capitals(word)
            message = f"The `opener` {shown} is excluded. Leave it out, or change `exclude`."
            raise ConflictError(message, "opener", "exclude")
    return words


def one_board(*boards: Position) -> Position:
    if boards[0].game.boards > 1:
        raise ConflictError("This works on one board only. Leave out `boards`.", "boards")
    return boards[0]
