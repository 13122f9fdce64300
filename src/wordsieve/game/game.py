"""A game as a value: its words, how likely each answer is, and its rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordsieve import limits
from wordsieve.errors import InputError, check_choice, check_range, quoted
from wordsieve.phrases import counted, listed
from wordsieve.rules.equations import is_true
from wordsieve.rules.modes import MODES, Mode
from wordsieve.rules.spelling import PLAIN, Spelling, letters_of, with_finals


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
    adversary: bool = field(default=False, kw_only=True)
    """Whether there is no hidden word, and each reply keeps as many as it can, as in Absurdle."""
    target: str | None = field(default=None, kw_only=True)
    """The word that a game against the adversary must end on."""

    def __post_init__(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_range("boards", self.boards, limits.BOARDS)
        check_range("turns", self.turns, limits.TURNS)
        if self.boards > 1 and self.mode != "normal":
            message = f"Several boards cannot be played in {self.mode} mode. Set `mode` to normal."
            raise InputError(message, option="mode")
        if self.adversary and (self.boards > 1 or self.mode != "normal"):
            option = "boards" if self.boards > 1 else "mode"
            message = f"Absurdle has one board, in normal mode. Set `{option}` to match."
            raise InputError(message, option=option)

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

    def __contains__(self, word: str) -> bool:
        return word in self._numbers

    def __repr__(self) -> str:
        sizes = f"{len(self.guesses):,} guesses, {len(self.answers):,} answers"
        return f"<Game {self.name}: {sizes}, {self.mode} mode, {self.turns} turns>"


def numbers(game: BaseGame) -> Mapping[str, int]:
    """Each word's place in `game.guesses`."""
    return game._numbers


def is_daily(game: BaseGame) -> bool:
    """Whether this is the NYT game, with or without history."""
    return game.name.startswith("nyt")


def accepts(game: BaseGame, word: str) -> bool:
    """Whether the game takes the guess. Nerdle takes more than it lists."""
    return word in game or (game.spelling.noun == "equation" and is_true(word))


def require_hidden_words(game: BaseGame, what: str) -> None:
    if game.adversary:
        raise InputError(
            f"{what} is for games with a hidden word. For Absurdle, use suggest or play.",
            option="game",
        )


def allowing(game: BaseGame, words: Iterable[str]) -> BaseGame:
    """The game with more guesses at the end of its list."""
    new = tuple(dict.fromkeys(word for word in words if word not in game))
    return replace(game, guesses=game.guesses + new) if new else game


def typed_word(game: BaseGame, text: str) -> str:
    """A typed word in the game's spelling. It need not be on the list."""
    word = game.spelling.word(text)
    if len(word) != game.length:
        other = ", or change `length`" * (game.spelling.noun == "word")
        cause = game.spelling.say(
            f"has {counted(len(word), 'letter')}, but this game's words have {game.length}. "
            f"Check the word{other}."
        )
        raise InputError(f"{quoted(text)} {cause}{did_you_mean(game, word)}")
    return word


def not_listed(game: BaseGame, word: str, consequence: str = "") -> str:
    shown = game.spelling.capitals(word)
    kinds = {"equation": "a true equation", "prime": "a five-digit prime"}
    cause = f"is not {kinds.get(game.spelling.noun, 'in the word list')}{consequence}."
    return f"{shown} {game.spelling.say(cause)}{did_you_mean(game, word)}"


def did_you_mean(game: BaseGame, word: str) -> str:
    """` Did you mean CRANE or CRATE?`: the likeliest words one slip of the fingers away."""
    if abs(len(word) - game.length) > 1:
        return ""
    cuts = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    swapped = {left + right[1::-1] + right[2:] for left, right in cuts}
    changed = {
        left + new + right[old:]
        for left, right in cuts
        for new in ("", *game.alphabet)
        for old in (0, 1)
    }
    near = [other for other in {*map(with_finals, swapped | changed)} if other in game]
    near.sort(key=lambda other: (other not in swapped, game._numbers[other]))
    shown = listed([game.spelling.capitals(other) for other in near[:3]], "or")
    return shown and f" Did you mean {shown}?"
