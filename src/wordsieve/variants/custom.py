"""This module defines the game played on the user's own word lists, from files or from memory."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wordsieve.errors import InputError, check_type
from wordsieve.formats.word_file import WordFile, has_symbol_tiles, read_words
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import PLAIN, SYMBOLS, Spelling, capitals
from wordsieve.game.variant import (
    USUAL_LENGTH,
    Lists,
    Variant,
    equally_likely,
    integer_weights,
    length_or_default,
)


def load_custom_lists(options: GameOptions) -> Lists:
    """Return the user's own lists: those passed in memory if there are any, or else the files'."""
    if options.in_memory:
        return lists_from_words(*options.in_memory)
    return lists_from_files(options)


_MIN_DICTIONARY_WORDS = 1000
"""A file of mixed lengths is taken for a whole dictionary if it has at least this many words."""


def lists_from_files(options: GameOptions) -> Lists:
    """Read the files that the `words` and `answers` options name, and return their lists."""
    spelling = Spelling(options.language, options.accents or "keep")
    files = [
        read_words(path, spelling) for path in (options.words, options.answers) if path is not None
    ]
    length = length_or_default(_infer_length(files) if options.length is None else options.length)
    answers = equally_likely((files[-1].answers or files[-1]).of_length(length))
    notes = tuple(dict.fromkeys(note for file in files for note in file.notes))
    if options.answers is not None:
        notes += tuple(_notes_on_answers(files[-1], files[0], length))
    if options.length is None and options.words is not None:
        notes += tuple(_notes_on_dropped_guesses(files[0], length))
    if options.accents is None:
        spelling = _fold_accents_if_unused(
            [word for file in files for word in file.words], spelling
        )
    spelling = replace(spelling, symbols=any(file.symbols for file in files))
    return Lists(answers, files[0].of_length(length), spelling, notes)


def _infer_length(files: list[WordFile]) -> int | None:
    """Return the word length that the files suggest, or None. The answers file takes priority."""
    guesses = files[0]
    answers = files[-1].answers or files[-1]
    return answers.only_length or guesses.only_length or answers.main_length or guesses.main_length


def _notes_on_dropped_guesses(guesses: WordFile, length: int) -> Iterator[str]:
    """Yield a note on guesses dropped for their length, unless the user would expect that.

    They would for a list of five-letter words with a few strays, and for a whole dictionary.
    """
    others = [word for word in guesses.words if len(word) != length]
    is_short_and_mixed = not guesses.main_length and len(guesses.words) < _MIN_DICTIONARY_WORDS
    has_unusual_length = guesses.main_length == length and length != USUAL_LENGTH
    if others and (is_short_and_mixed or has_unusual_length):
        verb = "is" if len(others) == 1 else "are"
        yield (
            f"{counted(len(others), 'word')} in {guesses.name}, such as {capitals(others[0])}, "
            f"{verb} left out, for not having {length} letters."
        )


def _fold_accents_if_unused(words: Iterable[str], spelling: Spelling) -> Spelling:
    """Return the spelling, changed to ignore typed accents if none of the words has an accent."""
    folded = replace(spelling, accents="fold")
    letters = set("".join(words))
    has_accents = any(folded.normalise(letter) != spelling.normalise(letter) for letter in letters)
    return spelling if has_accents else folded


def _notes_on_answers(answers: WordFile, guesses: WordFile, length: int) -> Iterator[str]:
    """Yield notes on answers that are dropped for their length, or are missing from the guesses.

    Someone chose each answer on purpose, so none is dropped or added without a note.
    """

    def describe(words: list[str]) -> str:
        return f"{counted(len(words), 'answer')} in {answers.name}, such as {capitals(words[0])},"

    allowed = set(guesses.words)
    other = [word for word in answers.words if len(word) != length]
    if other:
        verb = "is" if len(other) == 1 else "are"
        yield f"{describe(other)} {verb} left out, for not having {length} letters."
    extra = [word for word in answers.of_length(length) if word not in allowed]
    if extra:
        verb = "is" if len(extra) == 1 else "are"
        yield f"{describe(extra)} {verb} not in {guesses.name}, but may be guessed too."


def lists_from_words(
    words: Iterable[str], answers: Iterable[str] | Mapping[str, float] | None
) -> Lists:
    """Check the guesses and answers passed to `Game.from_words`, and return them as lists."""
    check_type("words", words, Iterable, "a list of words")
    check_type("answers", answers, Iterable | None, "a list of words, or a dict of their weights")
    words = list(words)
    spelling = SYMBOLS if has_symbol_tiles([PLAIN.normalise(word) for word in words]) else PLAIN
    guesses = [spelling.word(word) for word in words]
    if not isinstance(answers, Mapping):
        answers = equally_likely(guesses if answers is None else map(spelling.word, answers))
    weights = integer_weights({spelling.word(word): weight for word, weight in answers.items()})
    lengths = {len(word) for word in (*guesses, *weights)}
    if len(lengths) > 1:
        raise InputError(f"The words have lengths {sorted(lengths)}. Give words of one length.")
    length_or_default(lengths.pop())
    return Lists(weights, guesses, _fold_accents_if_unused([*guesses, *weights], spelling))


CUSTOM = Variant(
    name="custom",
    label="Own list",
    about="your own word list",
    lists=load_custom_lists,
    is_offered=False,
    has_any_length=True,
    required_option="words",
    applicable_options=("accents",),
    has_interchangeable_rows=True,
)
GAMES = [CUSTOM]
