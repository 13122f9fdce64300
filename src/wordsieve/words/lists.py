"""Where a game's words come from. A new preset is a function and a row in `PRESETS`."""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from wordsieve import limits
from wordsieve.errors import InputError, WordsieveError, check_range
from wordsieve.files import bundled
from wordsieve.history import store
from wordsieve.history.likelihood import likelihoods
from wordsieve.rules.spelling import PLAIN, SYMBOLS, Spelling
from wordsieve.words import languages, numbers
from wordsieve.words.spec import GameSpec
from wordsieve.words.wordfile import has_symbols, read_words

USUAL_LENGTH = 5
TOTAL_WEIGHT = 1 << 26
"""Weights are scaled down to sum to about this, so that the search's integers cannot overflow."""
_COMMONNESS = {10: 64, 20: 64, 35: 32, 40: 16, 50: 4, 55: 2, 60: 2, 70: 1}
"""The weight of a dictionary word by its SCOWL size: 10 is the commonest, 70 the rarest."""


@dataclass(frozen=True)
class Lists:
    name: str
    weights: Mapping[str, int]
    """The answers, and their relative likelihoods."""
    guesses: Sequence[str] = ()
    """Any other allowed guesses."""
    spelling: Spelling = PLAIN
    notes: tuple[str, ...] = ()
    adversary: bool = False


@dataclass(frozen=True)
class Source:
    read: Callable[[GameSpec], Lists]
    about: str
    heeds: tuple[str, ...] = ()
    """Which of `game`, `accents`, `history`, `date` and `target` make a difference to it."""
    length: int = USUAL_LENGTH
    noun: str = "word"


def nyt(spec: GameSpec) -> Lists:
    day, (known, notes) = spec.date or datetime.date.today(), past_answers(spec)
    weights = _whole_weights(likelihoods(known, day))
    return Lists("nyt" if known else "nyt-no-history", weights, notes=notes)


def history_of(spec: GameSpec) -> store.HistorySource:
    """Games of several boards have their own answers, so the NYT's count only if asked for."""
    is_unsaid = spec.history is None and spec.date is None
    return False if is_unsaid and (spec.boards or 1) > 1 else spec.history


def past_answers(spec: GameSpec) -> tuple[store.History | None, tuple[str, ...]]:
    """The history that the options name, if any, and a note if the store cannot be read."""
    if (source := history_of(spec)) is None or source is True:
        try:
            return store.with_bundled(store.stored()), ()
        except WordsieveError as error:
            return store.with_bundled(store.History()), (f"{error} Going on without your history.",)
    own = None if source is False else store.as_history(source)
    return own, own.notes[:3] if own else ()


def classic(_: GameSpec) -> Lists:
    answers = dict.fromkeys(bundled.words("original-answers"), 1)
    return Lists("classic", answers, bundled.words("classic-guesses"))


def every_word(_: GameSpec) -> Lists:
    return Lists("all", dict.fromkeys(bundled.words("nyt-guesses"), 1))


def absurdle(spec: GameSpec) -> Lists:
    return replace(classic(spec), name="absurdle", adversary=True)


def _generated(
    name: str, about: str, noun: str, make: Callable[[int], list[str]], length: int
) -> Source:
    def read(_: GameSpec) -> Lists:
        spelling = Spelling(symbols=noun == "equation", noun=noun)
        return Lists(name, dict.fromkeys(make(length), 1), spelling=spelling)

    return Source(read, about, ("game",), length, noun)


PRESETS = {
    "nyt": Source(nyt, "today's New York Times game", ("game", "history", "date")),
    "classic": Source(classic, "the original lists", ("game",)),
    "all": Source(every_word, "all 14,855 words, equally likely", ("game",)),
    "absurdle": Source(absurdle, "the original lists against an adversary", ("game", "target")),
    "nerdle": _generated("nerdle", "equations of eight tiles", "equation", numbers.equations, 8),
    "mini-nerdle": _generated(
        "mini-nerdle", "equations of six tiles", "equation", numbers.equations, 6
    ),
    "primel": _generated("primel", "the five-digit primes", "prime", numbers.primes, 5),
}
"""What `game` may name. The first is the default."""


def source_of(spec: GameSpec) -> Source:
    if spec.words is not None:
        return Source(files, "your own word list", ("accents",))
    if spec.answers is not None:
        others = source_of(replace(spec, answers=None))
        return Source(_own_answers, "your own answers", ("accents", *{"game"} & {*others.heeds}))
    if spec.language:
        return Source(language, "a language's list", ("accents",))
    preset = PRESETS[spec.game or next(iter(PRESETS))]
    if spec.length in (None, preset.length):
        return preset
    return (
        PRESETS["nyt"]
        if spec.length == USUAL_LENGTH
        else Source(dictionary, "the English dictionary")
    )


def dictionary(spec: GameSpec) -> Lists:
    length, sections = _checked(spec.length), bundled.sections("english")
    weights = {w: _COMMONNESS[size] for size, words in sections for w in words if len(w) == length}
    return Lists("english", weights)


def language(spec: GameSpec) -> Lists:
    spelling = languages.spelling_of((spec.language or "").lower(), spec.accents)
    weights = languages.weighted_words(spelling, _checked(spec.length))
    note = "This list is built from word frequencies, so it only approximates any site's own."
    return Lists("language", weights, spelling=spelling, notes=(note,))


def files(spec: GameSpec) -> Lists:
    spelling = Spelling(spec.language, spec.accents or "keep")
    read = [read_words(path, spelling) for path in (spec.words, spec.answers) if path is not None]
    own_length = read[-1].only_length or read[0].only_length
    length = _checked(own_length if spec.length is None else spec.length)
    answers = dict.fromkeys((read[-1].answers or read[-1]).of_length(length), 1)
    notes = tuple(dict.fromkeys(note for file in read for note in file.notes))
    spelling = replace(spelling, symbols=any(file.symbols for file in read))
    return Lists("custom", answers, read[0].of_length(length), spelling, notes)


def _own_answers(spec: GameSpec) -> Lists:
    """The user's answers, with the guesses that the other options choose."""
    own = files(spec)
    length, accents = len(own.guesses[0]), own.spelling.accents
    rest = replace(spec, answers=None, length=length, history=False, accents=accents)
    others = source_of(rest).read(rest)
    spelling = own.spelling if others.spelling.noun == "word" else others.spelling
    return replace(own, guesses=in_order(others), spelling=spelling)


def in_memory(words: Iterable[str], answers: Iterable[str] | Mapping[str, float] | None) -> Lists:
    words = [*words]
    spelling = SYMBOLS if has_symbols([*map(PLAIN.normalise, words)]) else PLAIN
    guesses = [spelling.word(word) for word in words]
    if not isinstance(answers, Mapping):
        answers = dict.fromkeys(guesses if answers is None else answers, 1)
    weights = _whole_weights({spelling.word(word): weight for word, weight in answers.items()})
    lengths = {len(word) for word in (*guesses, *weights)}
    if len(lengths) > 1:
        raise InputError(f"The words have lengths {sorted(lengths)}. Give words of one length.")
    _checked(lengths.pop())
    return Lists("custom", weights, guesses, spelling)


def in_order(lists: Lists) -> tuple[str, ...]:
    """Every word once: the answers, likeliest first, and then the rest."""
    answers = sorted(lists.weights, key=lists.weights.__getitem__, reverse=True)
    return tuple(dict.fromkeys([*answers, *lists.guesses]))


def _checked(length: int | None) -> int:
    length = USUAL_LENGTH if length is None else length
    check_range("length", length, limits.LENGTHS)
    return length


def _whole_weights(weights: Mapping[str, float]) -> dict[str, int]:
    """Positive integers in the same proportions: exactly, where they were small integers."""
    total = sum(weights.values())
    if not weights or not (min(weights.values()) > 0 and total < float("inf")):
        raise InputError("A game needs at least one answer, and every weight must be above zero.")
    if total <= TOTAL_WEIGHT and all(weight == int(weight) for weight in weights.values()):
        total = TOTAL_WEIGHT
    return {word: max(1, round(weight / total * TOTAL_WEIGHT)) for word, weight in weights.items()}
