"""This module makes hints: statements about the answer's spelling that name no word.

A hint needs no knowledge of the answer. It says something that the rows have not shown, and that is
true of all the candidates, or of most of them by their probability.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from wordsieve.game.boards import Boards, notes_for_boards, rows_as_text
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted, listed
from wordsieve.game.regexes import escape_letters
from wordsieve.game.spelling import FINAL_FORMS, without_final_forms
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.variants.vocabulary import is_vowel

_MIN_PROBABILITY = 0.8
"""A hint that says "probably" has at least this chance of being true."""
_LETTERS_TO_TRY = range(3, 7)
"""The hint about the letters worth trying names the fewest in this range that make it likely."""
_MIN_CHANCE_TO_TRY = 0.02
"""A letter is not worth trying if its chance of being in the answer is less than this."""
_SAMPLE_SIZE = 2000
"""How gentle a hint is, is measured on about this many of the game's words."""
_SAME_LETTER_TWICE = r"(.).*\1"
"""This regular expression matches two copies of any letter."""


@dataclass(frozen=True)
class Hint:
    """A hint is one statement about the answer."""

    text: str
    regex: str
    """This regular expression matches just the words of which the statement is true."""
    probability: float
    """This is the chance that the statement is true. The text says "probably" unless it is 1."""


@dataclass(frozen=True, kw_only=True)
class Hints(GameResult):
    """This is the result of `hint`. It names no word that the player has not played."""

    clues: list[str]
    remaining: int
    """This many words fit the board that the hints are for."""
    board: int = 1
    """The hints are for this board, counted from 1. Of several, it is the nearest to being won."""
    hints: list[Hint]
    """These are the hints, the gentlest first."""
    notes: list[str] = field(default_factory=list)


class _Statement(NamedTuple):
    """A statement is a possible hint, before its probability is known."""

    predicate: str
    """These words follow "It" or "It probably", as in "ends with Y"."""
    regex: str
    lead: str = ""
    """This text goes before the statement."""


def hints_for_boards(boards: Boards, hidden: tuple[str, ...] = ()) -> Hints:
    """Return the hints for a game's one board, or for the board that is nearest to being won.

    If the boards' `hidden` answers are known, as in practice, any false hint is left out.
    """
    game = boards[0].game
    game.require_hidden_word("A hint")
    boards = tuple(board.assuming_not_won() for board in boards)
    number = max(range(len(boards)), key=lambda each: _chance_of_likeliest(boards[each]))
    board = boards[number]
    hints = []
    if _chance_of_likeliest(board):
        hints = hints_about(board, dict(zip(board.words_left, board.weights_left, strict=True)))
    if hidden:
        hints = [hint for hint in hints if re.match(hint.regex, hidden[number])]
    return Hints(
        **game_fields_of(game),
        clues=rows_as_text(boards),
        remaining=len(board.words_left),
        board=number + 1,
        hints=hints,
        notes=notes_for_boards(boards),
    )


def _chance_of_likeliest(board: Position) -> float:
    """Return the likeliest candidate's probability, or 0 if the board is solved or has none."""
    return 0 if board.solved else max(board.probabilities(1).values(), default=0)


def hints_about(position: Position, weights: Mapping[str, int]) -> list[Hint]:
    """Return hints about an answer that is one of these weighted words, the gentlest first.

    Nothing is said that the position's rows have shown. The gentlest hint is the one that is true
    of the most words in the game.
    """
    total = sum(weights.values())

    def chance_of(statement: _Statement) -> float:
        matches = re.compile(statement.regex).match
        return sum(weight for word, weight in weights.items() if matches(word)) / total

    letter_chances = untried_letter_chances(position, weights)
    statements = [*_statements(position, weights, letter_chances)]
    if max(weights.values()) < _MIN_PROBABILITY * total:
        ways = _letters_to_try(position, letter_chances)
        statements += [each for each in ways if chance_of(each) >= _MIN_PROBABILITY][:1]

    hints = []
    for statement in {each.regex: each for each in statements}.values():
        chance = chance_of(statement)
        if chance >= _MIN_PROBABILITY:
            subject = "It" if chance == 1 else "It probably"
            text = f"{statement.lead}{subject} {statement.predicate}."
            hints.append(Hint(text, statement.regex, chance))

    return sorted(hints, key=lambda hint: -_count_matches(position.game, hint.regex))


@lru_cache(maxsize=256)
def _count_matches(game: Game, regex: str) -> int:
    """Return how many of an even sample of the game's words match a regular expression."""
    sample = game.guesses[:: 1 + len(game.guesses) // _SAMPLE_SIZE]
    return len([*filter(re.compile(regex).match, sample)])


def untried_letter_chances(position: Position, weights: Mapping[str, int]) -> dict[str, float]:
    """Return the chance that the answer has each letter that the rows have not shown it to have.

    A letter that is in every word of the game, as `=` is in Nerdle, is left out.
    """
    tally = Counter[str]()
    for weight, words in groupby(weights, weights.__getitem__):
        letter_sets = map(set, without_final_forms(" ".join(words)).split())
        for letter, count in Counter(chain.from_iterable(letter_sets)).items():
            tally[letter] += count * weight
    _, _, known, _ = position.constraints().letter_facts()
    total = sum(weights.values())
    return {
        letter: tally[letter] / total
        for letter in sorted(tally.keys() - known.keys())
        if not all(letter in word for word in position.game.guesses)
    }


def _statements(
    position: Position, weights: Mapping[str, int], letter_chances: Mapping[str, float]
) -> Iterator[_Statement]:
    """Yield the statements that may make hints, none of which the rows have already shown."""
    game = position.game
    capitals = game.spelling.capitals
    noun = game.spelling.terms.letter
    greens, _, known, _ = position.constraints().letter_facts()
    if sum(known.values()) < game.length:
        yield from _statements_on_vowels(position)
        if max(known.values(), default=1) == 1:
            finals = [f"{one}.*{FINAL_FORMS[one]}" for one in game.alphabet if one in FINAL_FORMS]
            repeat = f".*(?:{'|'.join([_SAME_LETTER_TWICE, *finals])})"
            yield _Statement(f"has no repeated {noun}", f"^(?!{repeat}).*$")
            yield _Statement(f"has a repeated {noun}", f"^{repeat}.*$")
        for wants_vowel in (True, False):
            letters = [letter for letter in letter_chances if is_vowel(letter) == wants_vowel]
            if letters:
                letter = max(letters, key=letter_chances.__getitem__)
                yield _Statement(f"has the {noun} {capitals(letter)}", _containing([letter]))
    for place, verb, regex in ((game.length - 1, "ends", "^.*[{}]$"), (0, "starts", "^[{}].*$")):
        if all(place != green for _, green in greens):
            tally = Counter[str]()
            for word, weight in weights.items():
                tally[without_final_forms(word[place])] += weight
            ((letter, _),) = tally.most_common(1)
            predicate = f"{verb} with {capitals(letter)}"
            yield _Statement(predicate, regex.format(escape_letters(letter)))


def _statements_on_vowels(position: Position) -> Iterator[_Statement]:
    """Yield statements on how many vowels the answer has, or on any besides those known."""
    game = position.game
    _, _, known, most = position.constraints().letter_facts()
    vowels = [letter for letter in game.alphabet if is_vowel(letter)]
    untried = [vowel for vowel in vowels if vowel not in known and most.get(vowel) != 0]
    found = listed([game.spelling.capitals(vowel) for vowel in vowels if vowel in known])
    if untried and found:
        others = [vowel for vowel in vowels if vowel not in known]
        yield _Statement(f"has no vowel other than {found}", f"^[^{escape_letters(others)}]*$")
        yield _Statement(f"has another vowel besides {found}", _containing(others))
    elif untried:
        vowel = escape_letters(vowels)
        for count in range(game.length + 1):
            number = counted(count, "vowel") if count else "no vowel"
            predicate = f"has {number}, not counting Y" if "y" in game.alphabet else f"has {number}"
            yield _Statement(predicate, f"^[^{vowel}]*(?:[{vowel}][^{vowel}]*){{{count}}}$")


def _letters_to_try(position: Position, chances: Mapping[str, float]) -> Iterator[_Statement]:
    """Yield statements that name the letters whose presence is most in doubt, the fewest first."""
    spelling = position.game.spelling
    doubtful = [letter for letter in chances if _MIN_CHANCE_TO_TRY < chances[letter] < 1]
    doubtful.sort(key=lambda letter: abs(chances[letter] - 0.5))
    for count in _LETTERS_TO_TRY:
        letters = doubtful[:count]
        if len(letters) > 1:
            named = listed([spelling.capitals(letter) for letter in letters])
            lead = f"The {spelling.terms.letters} most worth trying are {named}. "
            yield _Statement("has at least one of them", _containing(letters), lead)


def _containing(letters: list[str]) -> str:
    """Return a regular expression for the words that have at least one of these letters."""
    return f"^.*[{escape_letters(letters)}].*$"
