"""The user's own lists, from files or from memory."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from wordsieve.errors import InputError, check_type
from wordsieve.game.variant import Variant
from wordsieve.rules.spelling import PLAIN, SYMBOLS, Spelling
from wordsieve.words.lists import GameSpec, Lists, checked_length, equally_likely, whole_weights
from wordsieve.words.wordfile import has_symbols, read_words


def from_files(spec: GameSpec) -> Lists:
    spelling = Spelling(spec.language, spec.accents or "keep")
    read = [read_words(path, spelling) for path in (spec.words, spec.answers) if path is not None]
    own_length = read[-1].only_length or read[0].only_length
    length = checked_length(own_length if spec.length is None else spec.length)
    answers = equally_likely((read[-1].answers or read[-1]).of_length(length))
    notes = tuple(dict.fromkeys(note for file in read for note in file.notes))
    spelling = replace(spelling, symbols=any(file.symbols for file in read))
    return Lists(answers, read[0].of_length(length), spelling, notes)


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
