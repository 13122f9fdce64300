"""This module turns raw options into a starting position, boards and a `SolverOptions`.

Keywords, flags and JSON fields all pass through `resolve`. An option either takes effect, or is
accepted silently because it cannot change the result, or is refused with a `ConflictError`. A
`Default` value that conflicts is dropped instead of being refused.
"""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, TypeAlias

from wordsieve import engine
from wordsieve.errors import ConflictError, InputError, check_type
from wordsieve.game.boards import Boards, after_typed_rows, guesses_made
from wordsieve.game.constraints import Constraints
from wordsieve.game.game import Game, Position
from wordsieve.game.options import GameOptions, Option
from wordsieve.game.rules import OwnRule
from wordsieve.game.spelling import SYMBOLS
from wordsieve.options.readers import read_value
from wordsieve.options.table import (
    BUILT_IN_VALUES,
    HINT_OPTIONS,
    OPTIONS,
    SOLVER_OPTIONS,
    options_accepted_by,
)
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.strategies import strategy_of
from wordsieve.variants.loading import make_game, with_changed_options

GameOrName: TypeAlias = Game | str | None
"""A game argument is a `Game`, the name of a built-in game, or None for the default game."""


@dataclass(frozen=True)
class Default:
    """A default wraps an option value that came from the environment or the web server's flags.

    Any option that the user gives explicitly overrides a default.
    """

    value: object


@dataclass(frozen=True)
class ResolvedOptions:
    """This class holds the parsed and checked options of one task. `resolve` creates it."""

    values: Mapping[str, Any]
    """This mapping gives the parsed value of each option that was set, by name."""
    caller_position: Position | None
    """This is the starting position, if the caller passed a `Position` or `Game` object."""
    build_game: Callable[[GameOptions], Game]
    """This function builds the game from its options, unless the caller passed a game."""
    defaults: frozenset[str] = frozenset()
    """This set names the options whose values came from a `Default`, and can be overridden."""
    sharing: int = 1
    """This is the number of requests that may be searching at the same time."""
    ran_out: threading.Event | None = None
    """The solver sets this event if more time could improve its result.

    Only a caller that is prepared to repeat the request supplies an event.
    """

    def without_options(self, *names: str) -> "ResolvedOptions":
        """Return a copy of these options without the options that are named."""
        values = {name: value for name, value in self.values.items() if name not in names}
        return replace(self, values=values, defaults=self.defaults.difference(names))

    def with_implied_options(self, **values: Any) -> "ResolvedOptions":
        """Return a copy of these options, with extra values that the task's input implies.

        An implied value overrides a `Default`, but not a value that the user gave explicitly.
        """
        implied = _read_values({name: value for name, value in values.items() if value is not None})
        explicit = self.without_options(*self.defaults.intersection(implied))
        return replace(explicit, values=implied | dict(explicit.values))

    @property
    def mode(self) -> str | None:
        """The mode is "normal", "hard" or "strict", or None if no option or game has set it."""
        return self.values.get("mode") or (
            self.caller_position.game.mode if self.caller_position else None
        )

    def start(self) -> Position:
        """Return the starting position that the options describe, before any typed row."""
        game_options = GameOptions(
            **{field.name: self.values.get(field.name) for field in fields(GameOptions)}
        )
        try:
            if self.caller_position:
                start = replace(
                    self.caller_position,
                    game=with_changed_options(self.caller_position.game, game_options),
                )
            else:
                start = Position(self.build_game(game_options))
        except ConflictError as conflict:
            return self._drop_conflicting_default(conflict).start()
        return start.without(*self.values.get("exclude", ()))

    def _drop_conflicting_default(self, conflict: ConflictError) -> "ResolvedOptions":
        """Return a copy of these options without the first default that the conflict names.

        Raise the conflict if the user gave all of its options explicitly.
        """
        for name in conflict.options:
            if name in self.defaults:
                return self.without_options(name)
        raise conflict

    def boards(self, rows_for_game: Callable[[Game], Iterable[str]]) -> Boards:
        """Return the game's boards after some typed rows, with the hint options applied.

        `rows_for_game` is called with the game, and returns rows like `crane=..y.g`. The `green`
        pattern sets the word length, unless a game was named.
        """
        green = Constraints.from_hints(self.values.get("green"), spelling=SYMBOLS)
        is_game_explicit = "game" in self.values.keys() - self.defaults
        start = (
            self if is_game_explicit else self.with_implied_options(length=green.length)
        ).start()
        return self.with_hints(
            after_typed_rows((start,) * start.game.boards, rows_for_game(start.game))
        )

    def with_hints(self, boards: Boards) -> Boards:
        """Return the boards with the green, yellow and grey options applied.

        If there are several boards, the solved ones are left as they are.
        """
        hint_values = {name: self.values[name] for name in HINT_OPTIONS if self.values.get(name)}
        if not hint_values:
            return boards
        hints = Constraints.from_hints(**hint_values, spelling=boards[0].game.spelling)
        return tuple(b if b.solved and len(boards) > 1 else b.given(hints) for b in boards)

    def solver_options(self, boards: Boards) -> SolverOptions:
        """Return the `SolverOptions` for choosing guesses on these boards."""
        names = {field.name for field in fields(SolverOptions)}
        chosen = {name: value for name, value in self.values.items() if name in names}
        if callable(chosen.get("strategy")):
            if "common" in chosen:
                message = "Your own `strategy` is not told of `common`. Leave out one of the two."
                raise ConflictError(message, "common", "strategy")
            chosen.setdefault("jobs", 1)  # the user's function may not be thread-safe
        if "exact" in self.values:
            chosen["seconds"] = None
        if "opener" in self.values:
            try:
                chosen["opener"] = _check_opener(
                    boards[0], chosen["opener"], "opener" in self.defaults
                )
            except ConflictError as conflict:
                return self._drop_conflicting_default(conflict).solver_options(boards)
        options = SolverOptions(**chosen, sharing=self.sharing, ran_out=self.ran_out)
        has_own_rule = bool(boards) and isinstance(boards[0].game.rule, OwnRule)
        if has_own_rule and strategy_of(options).weighs_every_guess:
            engine.tabulate(boards[0], options.budget())
        return options


def resolve(
    task: str, options: Mapping[str, object], build_game: Callable[[GameOptions], Game] = make_game
) -> ResolvedOptions:
    """Parse and check the raw options of a task, such as "suggest", and return their values.

    The `game` option may be a name, a `Game` or a `Position`. An option that the task does not
    accept raises `ConflictError`.
    """
    supplied = {name: value for name, value in options.items() if value not in (None, "", ())}
    if options.get("seconds", 1) is None:
        supplied["exact"] = True
    game = supplied.get("game")
    caller_position = None
    if isinstance(game, Game | Position):
        caller_position = game if isinstance(game, Position) else Position(game)
        del supplied["game"]

    accepted = options_accepted_by(task)
    explicit = _read_values(
        {name: each for name, each in supplied.items() if not isinstance(each, Default)}
    )
    refused = sorted(explicit.keys() - accepted)
    if refused:
        raise ConflictError(f"`{refused[0]}` cannot be used here. Leave it out.", refused[0])
    if "exact" in explicit and "seconds" in explicit:
        message = "`exact` searches to the end, and `seconds` stops sooner. Give one of the two."
        raise ConflictError(message, "seconds", "exact")

    offered_defaults = _read_values(
        {name: each.value for name, each in supplied.items() if isinstance(each, Default)}
    )
    defaults = {
        name: offered_defaults[name]
        for name in (offered_defaults.keys() & accepted) - explicit.keys()
    }
    return ResolvedOptions(
        values=explicit | defaults,
        caller_position=caller_position,
        build_game=build_game,
        defaults=frozenset(defaults),
    )


def _read_values(options: Mapping[str, object]) -> dict[str, Any]:
    """Parse raw option values, and leave out any that equal the option's built-in value.

    The `hard` switch is converted to `mode="hard"`.
    """
    values = {name: read_value(OPTIONS[name], value, name) for name, value in options.items()}
    values = {name: value for name, value in values.items() if value != BUILT_IN_VALUES.get(name)}
    if values.pop("hard", False) and values.setdefault("mode", "hard") != "hard":
        message = f"`hard` and `mode` {values['mode']} are two modes. Give one of them."
        raise ConflictError(message, "mode", "hard")
    return values


def resolve_keywords(task: str, game: object, options: Mapping[str, object]) -> ResolvedOptions:
    """Parse and check the keyword options of a library function that takes a `game` argument."""
    _check_keyword_names(options, OPTIONS.keys() - HINT_OPTIONS.keys() - {"game"})
    return resolve(task, {**options, "game": game})


def resolve_position_keywords(
    task: str, seconds: float | None, options: Mapping[str, object]
) -> ResolvedOptions:
    """Parse and check the keyword options of a library function that takes a position.

    A position already has its game, so only solver options and `exclude` are allowed. The default
    `seconds=1` counts as left out, so that it does not conflict with `exact`.
    """
    _check_keyword_names(options, SOLVER_OPTIONS.keys() | {"exclude"})
    return resolve(task, options if seconds == 1 else {**options, "seconds": seconds})


def _check_keyword_names(options: Mapping[str, object], known: set[str]) -> None:
    """Raise `TypeError` if any option's name is not among the `known` names."""
    unknown = sorted(options.keys() - known)
    if unknown:
        raise TypeError(f"Unknown option {unknown[0]!r}. Choose from: {', '.join(sorted(known))}.")


def check_position(position: object) -> None:
    """Raise `InputError` if the argument is not a `Position`."""
    check_type("position", position, Position, "a Position, such as Game.nyt().start()")


def read_boards_argument(position: Position | Sequence[Position]) -> Boards:
    """Return a position, or separate positions, as the boards of one game.

    Raise `InputError` unless the positions come from the same game and have the same guesses.
    """
    if not isinstance(position, Iterable):
        check_position(position)
        return (position,)
    boards = tuple(position)
    for board in boards:
        check_position(board)
    if not boards or any(board.game != boards[0].game for board in boards):
        raise InputError("Give one position for each board, all from the same game.")
    played = guesses_made(boards)
    for board in boards:
        if guesses_made((board,)) != played[: len(board.clues) if board.solved else None]:
            raise InputError("Every board gets the same guesses. Give each open board every row.")
    game = with_changed_options(boards[0].game, GameOptions(boards=len(boards)))
    return tuple(board if board.game is game else replace(board, game=game) for board in boards)


def read_words_argument(words: Iterable[object], name: str) -> list[str]:
    """Return an argument's words or clues as a list, splitting a single string at its spaces.

    `name` is the argument's name, for the error message.
    """
    return list(read_value(Option("words"), words, name))


def read_opening(game: Game, typed: Iterable[str]) -> tuple[str, ...]:
    """Parse a fixed sequence of opening guesses.

    Raise `InputError` if the sequence is empty, repeats a word, or is longer than the game.
    """
    words = tuple(game.read_word(text) for text in typed if text)
    if len({*words}) < len(words) or not 0 < len(words) <= game.turns:
        raise InputError(f"An opening is 1 to {game.turns} different words, as in crane,spilt")
    return words


def _check_opener(position: Position, typed: Iterable[str], is_default: bool) -> tuple[str, ...]:
    """Return the words of the `opener` option, or raise `ConflictError` if one is unplayable.

    A word list may lack a word that the real game accepts, so an opener that the user gave
    explicitly need not be on the list.
    """
    game = position.game
    try:
        words = read_opening(game, typed)
    except InputError as error:
        conflict = ConflictError(f"`opener`: {error}", "opener")
        conflict.code = error.code
        raise conflict from None
    must_be_listed = is_default or not game.spelling.terms.uses_words
    for word in words:
        if must_be_listed and not game.tolerates(word):
            raise ConflictError(f"`opener`: {game.not_listed_message(word)}", "opener")
        if word in position.excluded:
            shown = game.spelling.capitals(word)
            message = f"The `opener` {shown} is excluded. Leave it out, or change `exclude`."
            raise ConflictError(message, "opener", "exclude")
    return words


def require_one_board(*boards: Position) -> Position:
    """Return the game's only board, or raise `ConflictError` if the game has several boards."""
    if boards[0].game.boards > 1:
        raise ConflictError("This works on one board only. Leave out `boards`.", "boards")
    return boards[0]


def check_same_game(game: GameOrName, first_argument: Game | Position) -> Game | Position:
    """Return `first_argument`, or raise `ConflictError` if `game` names a different game."""
    its_game = first_argument.game if isinstance(first_argument, Position) else first_argument
    if game not in (None, its_game, its_game.name):
        raise ConflictError("The first argument has its own game. Leave out `game`.", "game")
    return first_argument
