"""The user's own lists, from files or from memory."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wordsieve.errors import InputError, check_type
from wordsieve.game.variant import Variant
from wordsieve.phrases import counted
from wordsieve.rules.spelling import PLAIN, SYMBOLS, Spelling, capitals
from wordsieve.words.lists import GameSpec, Lists, checked_length, equally_likely, whole_weights
from wordsieve.words.wordfile import WordFile, has_symbols, read_words


def from_files(spec: GameSpec) -> Lists:
    spelling = Spelling(spec.language, spec.accents or "keep")
    read = [read_words(path, spelling) for path in (spec.words, spec.answers) if path is not None]
    own_length = read[-1].only_length or read[0].only_length
    length = checked_length(own_length if spec.length is None else spec.length)
    answers = equally_likely((read[-1].answers or read[-1]).of_length(length))
    notes = tuple(dict.fromkeys(note for file in read for note in file.notes))
    if spec.answers is not None:
        notes += tuple(_on_the_answers(read[-1], read[0], length))
    spelling = replace(spelling, symbols=any(file.symbols for file in read))
    return Lists(answers, read[0].of_length(length), spelling, notes)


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
    return Lists(weights, guesses, spelling)


CUSTOM = Variant(
    name="custom",
    label="Own list",
    about="your own word list",
    lists=from_files,
    is_offered=False,
    needs="words",
    heeds=("accents",),
    shares_rows=True,
)
GAMES = [CUSTOM]
