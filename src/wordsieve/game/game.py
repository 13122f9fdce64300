"""A game as a value: its words, how likely each answer is, and its rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from wordsieve.errors import ConflictError, InputError, check_choice, check_range, quoted
from wordsieve.game import limits
from wordsieve.game.clue import Clue
from wordsieve.game.index import Index
from wordsieve.game.modes import MODES, Mode
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rule import COLOURS, Rule
from wordsieve.game.spelling import PLAIN, Spelling, letters_of, with_finals
from wordsieve.game.variant import Variant


@dataclass(frozen=True, repr=False)
class BaseGame:
    """All of a `Game` but its constructors, which read files."""

    name: str = field(compare=False)
    guesses: tuple[str, ...] = field(hash=False)
    """Every allowed guess: the answers, likeliest first, and then the rest."""
    weights: tuple[int, ...] = field(hash=False)
    """The relative likelihood of each answer."""
    mode: Mode = "normal"
    turns: int = 6
    boards: int = 1
    spelling: Spelling = PLAIN
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Anything the player should be told about how the lists were read."""
    _variant: Variant = field(kw_only=True)
    adversary: bool = field(default=False, kw_only=True)
    """Whether there is no hidden word, and each reply keeps as many as it can."""
    target: str | None = field(default=None, kw_only=True)
    """The word that a game against the adversary must end on."""

    def __post_init__(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_range("boards", self.boards, limits.BOARDS)
        check_range("turns", self.turns, limits.TURNS)
        if self.boards > 1 and self.mode != "normal":
            message = f"Several boards cannot be played in {self.mode} mode. Set `mode` to normal."
            raise ConflictError(message, "mode", "boards")
        title, rule = self._variant.title, self._variant.rule
        if rule != COLOURS:
            self._check_rule(rule)
        if rule.is_counted != self.spelling.terms.is_counted:
            terms = replace(self.spelling.terms, is_counted=rule.is_counted)
            object.__setattr__(self, "spelling", replace(self.spelling, terms=terms))
        if self.mode != "normal" and not self._variant.has_modes:
            raise ConflictError(
                f"{title} has no {self.mode} mode. Set `mode` to normal.", "mode", "game"
            )
        if self.adversary and self.boards > 1:
            raise ConflictError(f"{title} has one board. Set `boards` to 1.", "boards", "game")

    def _check_rule(self, rule: Rule) -> None:
        needs = f"needs the usual colours, and {rule.in_words}"
        if self.mode != "normal":
            message = f"{self.mode.capitalize()} mode {needs}. Set `mode` to normal."
            raise ConflictError(message, "mode", "feedback", "game")
        if self.boards > 1:
            message = f"A game of several boards {needs}. Set `boards` to 1."
            raise ConflictError(message, "boards", "feedback", "game")
        if self.adversary:
            message = f"{self._variant.title} needs the usual colours. Leave out `feedback`."
            raise ConflictError(message, "feedback", "game")

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The words that may be the answer, likeliest first."""
        return self.guesses[: len(self.weights)]

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set(letters_of("".join(self.guesses)))))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.guesses, range(len(self.guesses)), strict=True))

    @cached_property
    def _index(self) -> Index:
        return Index(self.guesses)

    def __getstate__(self) -> dict[str, Any]:
        """For a cluster's workers, which can make the index again."""
        return {name: value for name, value in vars(self).items() if name != "_index"}

    def __contains__(self, word: str) -> bool:
        return word in self._numbers

    def __repr__(self) -> str:
        sizes = f"{len(self.guesses):,} guesses, {len(self.answers):,} answers"
        return f"<Game {self.name}: {sizes}, {self.mode} mode, {self.turns} turns>"


Kind = TypeVar("Kind", bound=BaseGame)


def numbers(game: BaseGame) -> Mapping[str, int]:
    """Each word's place in `game.guesses`."""
    return game._numbers


def index_of(game: BaseGame) -> Index:
    return game._index


def of_variant(kind: type[Kind], variant: Variant, *fields: Any) -> Kind:
    """A game of that class, given its fields after `name`."""
    return kind(variant.name, *fields, _variant=variant, adversary=variant.host is not None)


def variant_of(game: BaseGame) -> Variant:
    return game._variant


def rule_of(game: BaseGame) -> Rule:
    return game._variant.rule


def is_daily(game: BaseGame) -> bool:
    return game._variant.is_daily


def accepts(game: BaseGame, word: str) -> bool:
    """Whether the game takes the guess, which may be more than it lists."""
    also_accepts = game._variant.also_accepts
    return word in game or (also_accepts is not None and also_accepts(word))


def tolerates(game: BaseGame, word: str) -> bool:
    """Whether the guess may be played here, if only with a warning."""
    lenient = game._variant.tolerates
    return accepts(game, word) or (lenient is not None and lenient(word))


def require_hidden_words(game: BaseGame, what: str) -> None:
    if game.adversary:
        title = game._variant.title
        raise InputError(
            f"{what} is for games with a hidden word. For {title}, use suggest or play.",
            option="game",
        )


def require_true_replies(game: BaseGame, what: str) -> None:
    if rule_of(game).lies:
        raise InputError(
            f"{what} needs replies that follow from the answer, and {rule_of(game).in_words}. "
            "Use suggest, play or bench instead.",
            option="game",
        )


def allowing(game: BaseGame, words: Iterable[str]) -> BaseGame:
    """The game with more guesses at the end of its list."""
    new = tuple(dict.fromkeys(word for word in words if word not in game))
    return replace(game, guesses=game.guesses + new) if new else game


def typed_word(game: BaseGame, text: str) -> str:
    """A typed word in the game's spelling. It need not be on the list."""
    word, terms = game.spelling.word(text), game.spelling.terms
    if len(word) != game.length:
        other = ", or change `length`" if terms.is_of_words else ""
        raise InputError(
            f"{quoted(text)} has {counted(len(word), terms.letter)}, but this game's {terms.words} "
            f"have {game.length}. Check the {terms.word}{other}.{did_you_mean(game, word)}",
            code="length",
        )
    return word


def typed_clue(game: BaseGame, word: str, colours: str) -> Clue:
    """A typed row in the game's spelling, and as its rule writes a reply."""
    return Clue(typed_word(game, word), rule_of(game).read(colours, game.length))


def not_listed(game: BaseGame, word: str, consequence: str = "") -> str:
    shown, accepted = game.spelling.capitals(word), game.spelling.terms.accepted
    return f"{shown} is not {accepted}{consequence}.{did_you_mean(game, word)}"


def did_you_mean(game: BaseGame, word: str) -> str:
    """` Did you mean CRANE or CRATE?`"""
    shown = listed([game.spelling.capitals(other) for other in near_words(game, word)], "or")
    return f" Did you mean {shown}?" if shown else ""


def near_words(game: BaseGame, word: str) -> list[str]:
    """The likeliest three that are one slip of the fingers away."""
    if abs(len(word) - game.length) > 1:
        return []
    cuts = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    swapped = {left + right[1::-1] + right[2:] for left, right in cuts}
    changed = {
        left + new + right[old:]
        for left, right in cuts
        for new in ("", *game.alphabet)
        for old in (0, 1)
    }
    printable = {*map(with_finals, swapped | changed)} - game.spelling.offensive
    near = [other for other in printable if other in game]
    near.sort(key=lambda other: (other not in swapped, game._numbers[other]))
    return near[:3]
