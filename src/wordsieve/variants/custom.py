"""The user's own lists, from files or from memory."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wordsieve.errors import InputError, check_type
from wordsieve.formats.word_file import WordFile, has_symbols, read_words
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted
from wordsieve.game.spelling import PLAIN, SYMBOLS, Spelling, capitals
from wordsieve.game.variant import (
    USUAL_LENGTH,
    Lists,
    Variant,
    checked_length,
    equally_likely,
    whole_weights,
)


def own_lists(spec: GameOptions) -> Lists:
    return in_memory(*spec.in_memory) if spec.in_memory else from_files(spec)


def from_files(spec: GameOptions) -> Lists:
    spelling = Spelling(spec.language, spec.accents or "keep")
    read = [read_words(path, spelling) for path in (spec.words, spec.answers) if path is not None]
    length = checked_length(_own_length(read) if spec.length is None else spec.length)
    answers = equally_likely((read[-1].answers or read[-1]).of_length(length))
    notes = tuple(dict.fromkeys(note for file in read for note in file.notes))
    if spec.answers is not None:
        notes += tuple(_on_the_answers(read[-1], read[0], length))
    if spec.length is None and spec.words is not None and length != USUAL_LENGTH:
        notes += tuple(_on_other_lengths(read[0], length))
    if spec.accents is None:
        spelling = _fitted_to([word for file in read for word in file.words], spelling)
    spelling = replace(spelling, symbols=any(file.symbols for file in read))
    return Lists(answers, read[0].of_length(length), spelling, notes)


def _own_length(files: list[WordFile]) -> int | None:
    """Return the length that the files are for, if they show one. The answers have first say."""
    guesses, answers = files[0], files[-1].answers or files[-1]
    return answers.only_length or guesses.only_length or answers.main_length or guesses.main_length


def _on_other_lengths(guesses: WordFile, length: int) -> Iterator[str]:
    """Say which words are left out, unless the file is a dictionary of many lengths."""
    others = [word for word in guesses.words if len(word) != length]
    if others and guesses.main_length == length:
        verb = "is" if len(others) == 1 else "are"
        yield (
            f"{counted(len(others), 'word')} in {guesses.name}, such as {capitals(others[0])}, "
            f"{verb} left out, for not having {length} letters."
        )


def _fitted_to(words: Iterable[str], spelling: Spelling) -> Spelling:
    """Return the spelling that ignores accents if the words have none, since their game must."""
    folded = replace(spelling, accents="fold")
    letters = set("".join(words))
    has_accents = any(folded.normalise(letter) != spelling.normalise(letter) for letter in letters)
    return spelling if has_accents else folded


def _on_the_answers(answers: WordFile, guesses: WordFile, length: int) -> Iterator[str]:
    """Someone has chosen each of these, so none is dropped or added in silence."""

    def some(words: list[str]) -> str:
        return f"{counted(len(words), 'answer')} in {answers.name}, such as {capitals(words[0])},"

    allowed = set(guesses.words)
    if other := [word for word in answers.words if len(word) != length]:
        verb = "is" if len(other) == 1 else "are"
        yield f"{some(other)} {verb} left out, for not having {length} letters."
    if extra := [word for word in answers.of_length(length) if word not in allowed]:
        verb = "is" if len(extra) == 1 else "are"
        yield f"{some(extra)} {verb} not in {guesses.name}, but may be guessed too."


def in_memory(words: Iterable[str], answers: Iterable[str] | Mapping[str, float] | None) -> Lists:
    check_type("words", words, Iterable, "a list of words")
    check_type("answers", answers, Iterable | None, "a list of words, or a dict of their weights")
    words = list(words)
    spelling = SYMBOLS if has_symbols([PLAIN.normalise(word) for word in words]) else PLAIN
    guesses = [spelling.word(word) for word in words]
    if not isinstance(answers, Mapping):
        answers = equally_likely(guesses if answers is None else map(spelling.word, answers))
    weights = whole_weights({spelling.word(word): weight for word, weight in answers.items()})
    lengths = {len(word) for word in (*guesses, *weights)}
    if len(lengths) > 1:
        raise InputError(f"The words have lengths {sorted(lengths)}. Give words of one length.")
    checked_length(lengths.pop())
    return Lists(weights, guesses, _fitted_to([*guesses, *weights], spelling))


CUSTOM = Variant(
    name="custom",
    label="Own list",
    about="your own word list",
    lists=own_lists,
    is_offered=False,
    needs="words",
    heeds=("accents",),
    shares_rows=True,
)
GAMES = [CUSTOM]
