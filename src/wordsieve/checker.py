"""Check a proof that a Wordle strategy is the best.

    python checker.py FILE            needs NumPy 2
    python checker.py --plain FILE    needs only Python, and is far slower

The exit status is 0 if the proof is sound and 1 if it is unsound. It is 2 if the file is no proof,
or if the check could not be made. docs/proofs.md has the argument in prose, and the file's format.

A proof has a strategy, and lemmas. The strategy is played out, which shows that its cost can be
had. A lemma says that from some position no strategy costs less than some bound. Each lemma is
checked against every legal guess, and rests only on lemmas that have one turn fewer. The lemma for
the start has the strategy's own cost as its bound, so no strategy is better.

This file has six parts. The plain check uses nothing in parts 4 and 5.

1. The game: colours, hard mode, and where a guess leads.
2. The argument. `check_plainly` is the whole check.
3. Reading a proof, and saying what it claims.
4. The quick check, which screens out the guesses that need no lemma to rule them out.
5. The worker processes that share the screening of a large proof.
6. The program.
"""

from __future__ import annotations

import gzip
import hashlib
import json
import math
import os
import pickle
import re
import subprocess
import sys
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

if __name__ == "__main__":
    # NumPy's linear algebra is not used here, and each of its threads would take memory.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"

FORMAT = 1
"""This is the version of the proof file's format that the checker reads."""
LOSS = 2**34
"""This is the penalty for an answer that is not found. It is more than any sum of guesses."""
MOST_WEIGHT = 2**27
"""The answers' weights may sum to at most this, which keeps every cost within 63 bits."""
MOST_TURNS = 99
"""A proof's game may have at most this many turns, which keeps any sum of guesses below LOSS."""
MOST_BOUND = 2**62
"""A lemma's lower bound on a cost may be at most this, so that it fits in 63 bits."""
MOST_LETTERS = 19
"""A word may have at most this many letters, so that its colours fit in a 32-bit integer."""
MOST_ANSWERS = 65_000
"""At most this many answers may fit the clues, so that they can be counted in 16 bits."""
MOST_GUESSES = 500_000
"""A proof may list at most this many guesses, which limits the memory that a file can ask for."""
MOST_PAIRS = 400_000_000
"""The number of guesses times the number of answers may be at most this, to limit memory."""
MOST_BYTES = 200_000_000
"""A proof file may have at most this many bytes once it is unzipped, to limit memory."""
MOST_WORDS_IN_LEMMAS = 200_000_000
"""The positions of all the lemmas may have at most this many answers in all, to limit memory."""


class UnsoundError(Exception):
    """The file has the form of a proof, but does not show what it claims."""


class NotAProofError(Exception):
    """The file does not have the form of a proof."""


class CannotCheckError(Exception):
    """The checker failed for a reason of its own, which says nothing about the proof."""


# Part 1. The game


def colours(guess: str, answer: str) -> str:
    """Return the tiles that a guess gets: g for green, y for yellow and a dot for grey.

    Greens come first. Then, from left to right, a tile is yellow while the answer has a copy of its
    letter that is not yet matched. So SPEED gets `..y.y` if the answer is ABIDE.
    """
    pairs = list(zip(guess, answer, strict=True))
    unmatched = [hidden for guessed, hidden in pairs if guessed != hidden]
    tiles = ""
    for guessed, hidden in pairs:
        if guessed == hidden:
            tiles += "g"
        elif guessed in unmatched:
            tiles += "y"
            unmatched.remove(guessed)
        else:
            tiles += "."
    return tiles


Fact: TypeAlias = tuple[str, str, int]
"""A fact about a word is like ("e", "at", 0), E is first, or ("e", "copies", 2), two Es or more."""


def facts(word: str) -> frozenset[Fact]:
    """Return every fact about a word's letters, and their places, that hard mode could demand."""
    found = set()
    for place, letter in enumerate(word):
        found.add((letter, "at", place))
        found.add((letter, "copies", word[: place + 1].count(letter)))
    return frozenset(found)


class Statement(NamedTuple):
    """A statement is a proof's first line: a game, its clues, and the claimed best play."""

    guesses: list[str]
    answers: list[str]
    weights: list[int] | None
    """Each answer has a weight, unless they are all equally likely."""
    mode: str
    turns: int
    """The game allows this many guesses, including those that the clues have used."""
    clues: list[tuple[str, str]]
    """Each clue is a word and its tiles."""
    guess: str
    total: int
    """This is the sum, over the answers, of the guesses that each takes times its weight."""
    lost: int
    """This is the weight of the answers that are not found in time."""

    def fitting_answers(self) -> dict[str, int]:
        """Return the answers that fit the clues, with their weights, heaviest first."""
        weights = self.weights or [1] * len(self.answers)
        fitting = [
            (answer, weight)
            for answer, weight in zip(self.answers, weights, strict=True)
            if all(colours(word, answer) == tiles for word, tiles in self.clues)
        ]
        return dict(sorted(fitting, key=lambda pair: -pair[1]))


class Position(NamedTuple):
    """A position is a game's state: the answers that fit, turns left and hard mode's demands."""

    answers: tuple[int, ...]
    """These are the numbers of the answers that still fit, in rising order: heaviest first."""
    turns: int
    """This many guesses may still be made."""
    demands: frozenset[Fact]
    """In hard mode, these facts must be true of every guess."""


class Game:
    """A game has the lists and rules of a claim, and knows each word by its number.

    The answers that fit the clues come first, from the heaviest down, and then the other guesses.
    So a word has the same number as a guess and as an answer.
    """

    def __init__(self, claim: Statement) -> None:
        fitting = claim.fitting_answers()
        self.words = [*fitting, *(word for word in claim.guesses if word not in fitting)]
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.weights = list(fitting.values())
        self.is_hard = claim.mode == "hard"

        # Every answer that fits gave the clues the same tiles, so the first stands for them all.
        demands: frozenset[Fact] = frozenset()
        for word, _ in claim.clues:
            demands |= self.demands_after(self.numbers[word], 0)
        self.start = Position(tuple(range(len(fitting))), claim.turns - len(claim.clues), demands)

    def demands_after(self, guess: int, answer: int) -> frozenset[Fact]:
        """Return what hard mode demands once this guess has been made against this answer.

        The green and yellow tiles show just the facts that the two words share. A legal guess and
        the answer both meet all the earlier demands, so those are among the shared facts.
        """
        if not self.is_hard:
            return frozenset()
        return facts(self.words[guess]) & facts(self.words[answer])

    def is_legal(self, position: Position, guess: int) -> bool:
        """Return whether a guess meets the demands of a position."""
        return not position.demands or position.demands <= facts(self.words[guess])

    def legal_guesses(self, position: Position) -> list[int]:
        """Return every guess that may be made in a position."""
        return [guess for guess in range(len(self.words)) if self.is_legal(position, guess)]

    def colourings(self, guess: int, answers: tuple[int, ...]) -> Sequence[object]:
        """Return a value for each answer, which is equal for those that colour the guess alike."""
        return [colours(self.words[guess], self.words[answer]) for answer in answers]

    def outcomes(self, position: Position, guess: int) -> list[Position]:
        """Return the positions that a guess may lead to, other than a win."""
        groups: dict[object, list[int]] = {}
        colourings = self.colourings(guess, position.answers)
        for answer, colouring in zip(position.answers, colourings, strict=True):
            if answer != guess:
                groups.setdefault(colouring, []).append(answer)
        return [
            Position(tuple(group), position.turns - 1, self.demands_after(guess, group[0]))
            for group in groups.values()
        ]

    def weight(self, position: Position) -> int:
        """Return the weight of all the answers in a position."""
        return sum([self.weights[answer] for answer in position.answers])


# Part 2. The argument
#
# An answer that is found with the nth guess from here costs n times its weight. One that is not
# found costs one guess more than the turns left, plus LOSS, times its weight. So a guess costs the
# position's weight plus the costs of its outcomes, and the least cost has the best chance of
# winning and, among such strategies, the fewest guesses.

Strategy: TypeAlias = dict[str, list[str]]
"""A strategy lists the guesses that are made against each answer."""
Lemmas: TypeAlias = dict[Position, int]
"""Lemmas map positions to bounds. Each claims that no strategy from there costs less."""


class LemmaLine(NamedTuple):
    """This is a lemma as the file states it: a bound for a position one guess after a parent's."""

    parent: int
    guess: str
    answer: str
    """This answer picks the lemma's position: the one where the guess has this answer's colours."""
    bound: int


class Proof(NamedTuple):
    """A proof is the content of a file that has the right form. None of it is believed yet."""

    claim: Statement
    strategy: Strategy
    lemma_lines: list[LemmaLine]


def check_plainly(proof: Proof) -> None:
    """Raise UnsoundError unless a proof is sound, by trying every legal guess for every lemma."""
    game = Game(proof.claim)
    check_strategy(game, proof)
    lemmas = gather_lemmas(game, proof)
    for position in lemmas:
        check_lemma(game, lemmas, position, game.legal_guesses(position))


def claimed_cost(claim: Statement) -> int:
    """Return the cost that a proof claims for its strategy: its guesses plus its loss penalties."""
    return claim.total + claim.lost * LOSS


def check_strategy(game: Game, proof: Proof) -> None:
    """Check that the strategy can be played, and has the claimed cost and first guess."""
    if strategy_cost(game, proof.strategy, game.start, 0) != claimed_cost(proof.claim):
        raise UnsoundError("the strategy has another total")
    if game.words[next_guess(game, proof.strategy, game.start, 0)] != proof.claim.guess:
        raise UnsoundError("the strategy has another first guess")


def strategy_cost(game: Game, strategy: Strategy, position: Position, turn: int) -> int:
    """Return what a strategy costs from a position that it reaches after `turn` guesses."""
    if position.turns == 0:
        return game.weight(position) * (1 + LOSS)
    guess = next_guess(game, strategy, position, turn)
    cost = game.weight(position)
    for outcome in game.outcomes(position, guess):
        cost += strategy_cost(game, strategy, outcome, turn + 1)
    return cost


def next_guess(game: Game, strategy: Strategy, position: Position, turn: int) -> int:
    """Return the strategy's guess in a position. It must be legal, and the same for each answer."""
    words = set()
    for answer in position.answers:
        played = strategy.get(game.words[answer], [])
        words.add(played[turn] if turn < len(played) else "")
    if len(words) > 1:
        raise UnsoundError("the strategy plays different words after the same colours")
    word = words.pop()
    if word not in game.numbers:
        raise UnsoundError("the strategy lacks a listed word to play")
    if not game.is_legal(position, game.numbers[word]):
        raise UnsoundError("the strategy breaks hard mode")
    return game.numbers[word]


def gather_lemmas(game: Game, proof: Proof) -> Lemmas:
    """Return the bound to check for each position: the start, and each one that a lemma names."""
    lemmas = {game.start: claimed_cost(proof.claim)}
    positions = [game.start]
    words_in_lemmas = 0
    # Neighbouring lines often name outcomes of the same guess, which are then found only once.
    for (parent, word), lines in groupby(proof.lemma_lines, lambda line: (line.parent, line.guess)):
        if not 0 <= parent < len(positions):
            raise UnsoundError("a lemma follows from no earlier one")
        if word not in game.numbers or positions[parent].turns == 1:
            raise UnsoundError("a lemma has no such guess")
        outcomes = game.outcomes(positions[parent], game.numbers[word])
        for line in lines:
            position = outcome_with_answer(game.numbers.get(line.answer), outcomes)
            positions.append(position)
            lemmas[position] = max(line.bound, lemmas.get(position, 0))
            words_in_lemmas += len(position.answers)
            if words_in_lemmas > MOST_WORDS_IN_LEMMAS:
                raise NotAProofError(f"its lemmas have more than {MOST_WORDS_IN_LEMMAS:,} words")
    return lemmas


def outcome_with_answer(answer: int | None, outcomes: list[Position]) -> Position:
    """Return the position that still has this answer, or raise UnsoundError if none has."""
    for outcome in outcomes:
        if answer in outcome.answers:
            return outcome
    raise UnsoundError("a lemma names a word that cannot be left")


def plain_bound(game: Game, position: Position) -> int:
    """Return a simple lower bound on a position's cost: the next guess finds one word at most."""
    weight = game.weight(position)
    if position.turns == 0:
        return weight * (1 + LOSS)
    heaviest = game.weights[position.answers[0]]
    others = weight - heaviest
    if position.turns == 1:
        return heaviest + others * (2 + LOSS)
    return heaviest + others * 2


def check_lemma(game: Game, lemmas: Lemmas, position: Position, guesses: Iterable[int]) -> None:
    """Check that none of these guesses can cost less than the bound of the position's lemma.

    This believes the lemmas about the outcomes. They have one turn fewer and are checked too, so
    all the lemmas hold by induction on the turns, in whatever order they are checked.
    """
    weight = game.weight(position)
    for guess in guesses:
        outcomes = game.outcomes(position, guess)
        if outcomes and outcomes[0].answers == position.answers:
            # The guess tells nothing. Without it a strategy's later guesses are still legal, and
            # find each word a turn sooner. So some best strategy starts with another guess.
            continue
        least_cost = weight
        for outcome in outcomes:
            least_cost += max(plain_bound(game, outcome), lemmas.get(outcome, 0))
        if least_cost < lemmas[position]:
            size = len(position.answers)
            raise UnsoundError(f'"{game.words[guess]}" is not ruled out for {size:,} words')


# Part 3. Reading a proof, and saying what it claims


def read(path: str) -> Proof:
    """Return the proof in a file, or raise NotAProofError if the file has another form."""
    lines = json_lines(read_bytes(path))
    claim = parse_statement(next(lines, None))
    strategy = next(lines, None)
    if not isinstance(strategy, dict) or not all(map(is_list_of_text, strategy.values())):
        raise NotAProofError("its second line must list the guesses made against each answer")
    return Proof(claim, strategy, [parse_lemma_line(line) for line in lines])


def read_bytes(path: str) -> bytearray:
    """Return the content of a file, unzipped if it is gzipped."""
    data = bytearray()
    try:
        with open(path, "rb") as file:
            is_zipped = file.peek(2).startswith(b"\x1f\x8b")
            stream = gzip.GzipFile(fileobj=file) if is_zipped else file
            while chunk := stream.read(2**20):
                data += chunk
                if len(data) > MOST_BYTES:
                    raise NotAProofError(f"it has more than {MOST_BYTES:,} bytes")
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise NotAProofError("its gzip data is damaged or cut short") from None
    except OSError as error:
        raise CannotCheckError(f"cannot read {path}: {error.strerror}") from None
    return data


def json_lines(data: bytearray) -> Iterator[object]:
    """Yield the value on each line that is not blank."""
    for line in re.finditer(rb"\S[^\r\n]*", data):
        try:
            yield json.loads(line[0])
        except (ValueError, RecursionError):
            raise NotAProofError("a line is cut short, or is not JSON") from None


def parse_statement(line: object) -> Statement:
    """Return the statement on a proof's first line, or raise NotAProofError if it is malformed."""
    if not isinstance(line, dict):
        raise NotAProofError("its first line must be a JSON object")
    if type(line.get("format")) is not int or line["format"] != FORMAT:
        raise NotAProofError(f"its format must be {FORMAT}")

    guesses = parse_words(line.get("guesses"), "guesses")
    answers = parse_words(line.get("answers"), "answers")
    if not set(answers) <= set(guesses):
        raise NotAProofError("each answer must also be a guess")
    if line.get("mode") not in ("normal", "hard"):
        raise NotAProofError("its mode must be normal or hard")
    if not isinstance(line.get("guess"), str):
        raise NotAProofError("its guess must be a word")
    clues = parse_clues(line.get("clues", []), guesses)
    claim = Statement(
        guesses=guesses,
        answers=answers,
        weights=parse_weights(line.get("weights"), len(answers)),
        mode=line["mode"],
        turns=require_integer(line.get("turns"), len(clues) + 1, MOST_TURNS, "its turns"),
        clues=clues,
        guess=line["guess"],
        total=require_integer(line.get("total"), 0, LOSS - 1, "its total"),
        lost=require_integer(line.get("lost", 0), 0, MOST_WEIGHT, "the weight lost"),
    )

    most_answers = min(MOST_ANSWERS, MOST_PAIRS // len(guesses))
    require_integer(len(claim.fitting_answers()), 1, most_answers, "the number of answers that fit")
    return claim


def parse_words(words: Any, name: str) -> list[str]:
    """Return a proof's word list, checked so that no other list gives the same text to hash."""
    if not is_list_of_text(words):
        raise NotAProofError(f"its {name} must be a list of words")
    require_integer(len(words), 1, MOST_GUESSES, f"the number of {name}")
    length = require_integer(len(words[0]), 1, MOST_LETTERS, "the length of a word")
    for word in words:
        # Only the space is both white space and printable. Half a surrogate pair, which has no
        # UTF-8, is not printable.
        if " " in word or not word.isprintable():
            raise NotAProofError(f"one of its {name} has white space or an unprintable character")
        if len(word) != length:
            raise NotAProofError(f"its {name} differ in length")
    if len(set(words)) < len(words):
        raise NotAProofError(f"one of its {name} is repeated")
    return list(words)


def parse_weights(weights: object, count: int) -> list[int] | None:
    """Return the weights of `count` answers, or None if the proof gives none."""
    if weights is None:
        return None
    if not isinstance(weights, list) or len(weights) != count:
        raise NotAProofError("it must have one weight for each answer")
    for weight in weights:
        require_integer(weight, 1, MOST_WEIGHT, "a weight")
    require_integer(sum(weights), 1, MOST_WEIGHT, "the sum of the weights")
    return weights


def parse_clues(texts: Any, guesses: list[str]) -> list[tuple[str, str]]:
    """Return the word and the tiles of each clue such as `salet=..y.g`."""
    if not is_list_of_text(texts) or len(texts) >= MOST_TURNS:
        raise NotAProofError(f"its clues must be a list of fewer than {MOST_TURNS} rows")
    clues = []
    for text in texts:
        word, _, tiles = text.rpartition("=")
        if word not in guesses:
            raise NotAProofError("each clue must be of a listed word")
        if len(tiles) != len(word) or not set(tiles) <= set(".yg"):
            raise NotAProofError("each clue must have a g, a y or a dot for each letter")
        if set(tiles) == {"g"}:
            raise NotAProofError("one of its clues is a win")
        clues.append((word, tiles))
    return clues


def parse_lemma_line(line: object) -> LemmaLine:
    """Return the lemma on a line of a proof, or raise NotAProofError if it is malformed."""
    match line:
        case [parent, str(guess), str(answer), bound] if type(parent) is int:
            bound = require_integer(bound, 0, MOST_BOUND, "a bound")
            # Interning keeps one copy of each word, however many lines name it.
            return LemmaLine(parent, sys.intern(guess), sys.intern(answer), bound)
    raise NotAProofError("each lemma must be [parent, guess, answer, bound]")


def is_list_of_text(value: object) -> bool:
    """Return whether a value is a list of strings."""
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def require_integer(value: object, least: int, most: int, name: str) -> int:
    """Return a value if it is an integer in range (not true or 1.0), or raise NotAProofError."""
    if type(value) is int and least <= value <= most:
        return value
    raise NotAProofError(f"{name} must be a whole number from {least:,} to {most:,}")


def describe(claim: Statement) -> str:
    """Return sentences on what a sound proof proves, with the hashes of its word lists."""
    rows = " ".join(f"{word}={tiles}" for word, tiles in claim.clues)
    when = f"after {rows}" if rows else "at the start"
    rules = f"in {claim.mode} mode with {counted(claim.turns, 'turn', 'turns')}"

    fitting = claim.fitting_answers()
    left = counted(len(fitting), "possible answer", "possible answers")
    total = counted(claim.total, "guess", "guesses")
    losses = f"loses {claim.lost:,}" if claim.lost else "never loses"
    if claim.weights is None:
        answers = counted(len(claim.answers), "equally likely word", "equally likely words")
        answer_lines = claim.answers
    else:
        left += f", counted by weights that sum to {sum(fitting.values()):,}"
        answers = counted(len(claim.answers), "weighted word", "weighted words")
        pairs = zip(claim.answers, claim.weights, strict=True)
        answer_lines = [f"{answer} {weight}" for answer, weight in pairs]
    guesses = counted(len(claim.guesses), "word", "words")

    return (
        f'Proved: no guess is better than "{claim.guess}" {when}, {rules}.\n'
        f"Over {left}, its strategy takes {total} in all and {losses}.\n"
        f"Guesses: {guesses}, SHA-256 {sha256(claim.guesses)}\n"
        f"Answers: {answers}, SHA-256 {sha256(answer_lines)}"
    )


def counted(number: int, singular: str, plural: str) -> str:
    """Return a number with its noun, as in `2,315 words`."""
    return f"{number:,} {singular if number == 1 else plural}"


def sha256(lines: list[str]) -> str:
    """Return the hash that `LC_ALL=C sort FILE | sha256sum` gives for a file of these lines."""
    text = "".join(line + "\n" for line in sorted(lines))
    return hashlib.sha256(text.encode()).hexdigest()


# Part 4. The quick check
#
# It makes the same argument with two short cuts. Colours are looked up in a table. And a lemma is
# checked against only those guesses that a screen leaves in doubt.

Array: TypeAlias = Any
"""This stands for a NumPy array. NumPy is imported late, so that its absence can be reported."""
OnProgress: TypeAlias = Callable[[int, int], None]
"""A progress callback is told how many lemmas have been checked, and how many there are."""
BYTES_TO_LOAD_NUMPY = 150_000_000
"""This much memory must be free before NumPy is imported, or the import may end the process."""


def check_quickly(proof: Proof, progress: OnProgress | None = None) -> None:
    """Raise UnsoundError unless a proof is sound, like `check_plainly` but faster, with NumPy."""
    require_numpy()
    game = TabulatedGame(proof.claim)
    check_strategy(game, proof)
    lemmas = gather_lemmas(game, proof)
    screen = Screen(game.words, game.weights, game.table)
    with closing(screen_all(screen, lemmas)) as screened:
        for done, (position, guesses) in enumerate(zip(lemmas, screened, strict=True), 1):
            check_lemma(game, lemmas, position, guesses.tolist())
            if progress and (done % 100 == 0 or done == len(lemmas)):
                progress(done, len(lemmas))


def require_numpy() -> None:
    """Raise CannotCheckError unless NumPy 2 or later can be imported."""
    if "numpy" not in sys.modules:
        # NumPy's linear algebra library ends the process with status 1 if it runs out of memory
        # as it loads. Asking for that memory first raises a MemoryError instead.
        bytes(BYTES_TO_LOAD_NUMPY)
    try:
        import numpy as np
    except MemoryError:
        raise
    except Exception as error:  # noqa: BLE001
        # A broken installation can raise an error of any kind.
        cause = str(error).strip().rpartition("\n")[2]
        raise CannotCheckError(f"it needs NumPy 2, which cannot be imported ({cause})") from None
    if int(np.__version__.split(".")[0]) < 2:
        raise CannotCheckError(f"it needs NumPy 2, and this is NumPy {np.__version__}")


def letter_codes(words: list[str]) -> Array:
    """Return the words' code points, with a row for each place and a column for each word."""
    import numpy as np

    by_word = np.array([[ord(letter) for letter in word] for word in words], np.uint32)
    return np.ascontiguousarray(by_word.T)


def colour_codes(guess: str, answers: Array) -> Array:
    """Return `colours` for the `letter_codes` of many answers at once.

    Each result is a number in base 3, whose digits are 0 for grey, 1 for yellow and 2 for green.
    """
    import numpy as np

    is_missed = answers != letter_codes([guess])
    codes = np.zeros(answers.shape[1], np.int32)
    for place, letter in enumerate(guess):
        # The answer's copies that are not green go to the guess's that are not, from left to right.
        unmatched = ((answers == ord(letter)) & is_missed).sum(axis=0, dtype=np.int8)
        earlier_places = [earlier for earlier in range(place) if guess[earlier] == letter]
        wanted_earlier = is_missed[earlier_places].sum(axis=0, dtype=np.int8)
        is_yellow = unmatched > wanted_earlier
        codes = 3 * codes + np.where(is_missed[place], is_yellow, 2)
    return codes


class TabulatedGame(Game):
    """This game looks up its colourings in a table, with a row for each answer.

    Each guess has a column, in which its colourings are numbered from 0. Any numbering would be
    sound. The commonest come first, because the screen is sharpest for numbers below 64.
    """

    def __init__(self, claim: Statement) -> None:
        import numpy as np

        super().__init__(claim)
        answers = letter_codes(self.words[: len(self.weights)])
        self.table: Array = np.empty((len(self.weights), len(self.words)), np.uint16)
        for guess, word in enumerate(self.words):
            codes = colour_codes(word, answers)
            _, kinds, counts = np.unique(codes, return_inverse=True, return_counts=True)
            ranks = np.argsort(np.argsort(-counts))
            self.table[:, guess] = ranks[kinds]

    def colourings(self, guess: int, answers: tuple[int, ...]) -> Sequence[object]:
        numbers: list[int] = self.table[answers, guess].tolist()
        return numbers


class Screen:
    """A screen rules out, all at once, the guesses for which plain bounds are enough.

    A guess sorts a position's answers by their colouring. Call the heaviest answer of each
    colouring its leader. The guess finds itself at once, if it is an answer. Another leader takes
    two guesses at best. Every other answer takes three, and is lost if fewer turns are left. So

        cost >= 3 * weight - leaders - own + (weight - leaders) * penalty

    where `leaders` is the weight of the leaders, `own` is that of the guess as an answer, and
    `penalty` is LOSS if fewer than three turns are left, and otherwise 0. The right side only falls
    as `leaders` rises, so it is safe to put `leaders` too high.
    """

    def __init__(self, words: list[str], weights: list[int], table: Array) -> None:
        self.words = words
        self.weights = weights
        self.table = table
        self.letters = letter_codes(words)
        self.words_by_fact: dict[Fact, Array] = {}

    def doubtful_guesses(self, position: Position, bound: int) -> Array:
        """Return the legal guesses that simple bounds cannot show to cost `bound` or more."""
        import numpy as np

        weights = [self.weights[answer] for answer in position.answers]
        weight = sum(weights)
        own = np.zeros(len(self.words), np.int64)
        own[list(position.answers)] = weights
        penalty = LOSS if position.turns < 3 else 0

        # A cheap overestimate removes most guesses, and the exact figure removes most of the rest.
        guesses = self.legal_guesses(position)
        for weigh_leaders in (self.leaders_at_most, self.leaders):
            leaders = weigh_leaders(position.answers, guesses)
            least_costs = 3 * weight - leaders - own[guesses] + (weight - leaders) * penalty
            guesses = guesses[least_costs < bound]
        return guesses.astype(np.int32)

    def legal_guesses(self, position: Position) -> Array:
        """Return the numbers of the guesses that may be made in a position, as an array."""
        import numpy as np

        is_legal = np.ones(len(self.words), bool)
        for fact in position.demands:
            is_legal &= self.is_true_of_words(fact)
        return np.flatnonzero(is_legal)

    def is_true_of_words(self, fact: Fact) -> Array:
        """Return, for each word, whether a fact is true of it."""
        if fact not in self.words_by_fact:
            letter, kind, number = fact
            is_letter = self.letters == ord(letter)
            if kind == "at":
                self.words_by_fact[fact] = is_letter[number]
            else:
                self.words_by_fact[fact] = is_letter.sum(axis=0) >= number
        return self.words_by_fact[fact]

    def leaders(self, answers: tuple[int, ...], guesses: Array) -> Array:
        """Return, for each guess, the summed weight of the heaviest answer of each colouring.

        The answers come heaviest first. So after a stable sort by colouring, each leader is the
        first of its colouring.
        """
        import numpy as np

        colourings = self.table[np.ix_(answers, guesses)]
        order = np.argsort(colourings, axis=0, kind="stable")
        is_leader = np.diff(np.sort(colourings, axis=0), axis=0, prepend=-1) != 0
        weights = np.array([self.weights[answer] for answer in answers], np.int64)
        return (weights[order] * is_leader).sum(axis=0)

    def leaders_at_most(self, answers: tuple[int, ...], guesses: Array) -> Array:
        """Return, for each guess, an upper bound on the summed top weights of its colourings.

        Each guess has a mask of 64 bits for the colourings seen so far. The answers come heaviest
        first, so one that sets a new bit is a leader. An answer whose colouring is numbered 64 or
        more has no bit, and is always taken for a leader.
        """
        import numpy as np

        columns = guesses if len(guesses) < len(self.words) else slice(None)
        seen = np.zeros(len(guesses), np.uint64)
        bits_before = np.zeros(len(guesses), np.int64)
        leaders = np.zeros(len(guesses), np.int64)
        # Among answers of equal weight it does not matter which set the bits, so they count once.
        for weight, equals in groupby(answers, lambda answer: self.weights[answer]):
            without_a_bit = np.zeros(len(guesses), np.uint16)
            for answer in equals:
                colourings = self.table[answer, columns]
                seen |= np.uint64(1) << colourings  # In NumPy, a shift of 64 or more gives 0.
                without_a_bit += colourings >= 64
            bits = np.bitwise_count(seen).astype(np.int64)
            leaders += weight * (bits - bits_before + without_a_bit)
            bits_before = bits
        return leaders


# Part 5. Worker processes
#
# Screening takes nearly all the time of a large proof, so it is shared among the cores. A worker is
# this file run as a new program. It is not forked, which is unsafe if the caller has threads, and
# it does not import the caller's script. It has its own pipes, and only screens: the process that
# started it checks every lemma.

SMALLEST_BATCH = 2_000
"""Fewer lemmas than this are not worth the time that a worker takes to start."""
LARGEST_BATCH = 10_000
"""A worker gets at most this many lemmas at a time, so that a large proof shows progress."""
BYTES_FOR_WORKERS = 2_000_000_000
"""The workers' copies of the colour table may take this much memory, which limits their number."""
WORKER_FLAG = "--worker"
"""This command-line flag makes the checker run as a worker process."""

Batch: TypeAlias = list[tuple[Position, int]]
"""A batch is the lemmas that one worker screens."""
Worker: TypeAlias = "subprocess.Popen[bytes]"


def screen_all(screen: Screen, lemmas: Lemmas) -> Generator[Array, None, None]:
    """Yield, for each lemma, the guesses that still need checking.

    Closing this ends any workers.
    """
    worker_count = min(
        usable_cores(), len(lemmas) // SMALLEST_BATCH, BYTES_FOR_WORKERS // screen.table.nbytes
    )
    if worker_count < 2:
        for position, bound in lemmas.items():
            yield screen.doubtful_guesses(position, bound)
        return

    waiting = list(lemmas.items())
    size = min(LARGEST_BATCH, math.ceil(len(lemmas) / worker_count))
    running: deque[Worker] = deque()
    with ExitStack() as cleanup:
        for first in range(0, len(waiting), size):
            worker = start_worker()
            cleanup.callback(end_worker, worker)
            send_batch(worker, screen, waiting[first : first + size])
            running.append(worker)
            if len(running) == worker_count:
                yield from results_of(running.popleft())
        while running:
            yield from results_of(running.popleft())


def usable_cores() -> int:
    """Return the number of cores, or 1 where this file cannot be run as a program."""
    if not sys.executable or getattr(sys, "frozen", False) or not os.path.isfile(__file__):
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_worker() -> Worker:
    """Start a worker process, with this process's import path so that it finds the same NumPy."""
    try:
        return subprocess.Popen(
            [sys.executable, "-P", __file__, WORKER_FLAG],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
    except OSError as error:
        raise CannotCheckError(f"a worker process cannot be started ({error.strerror})") from None


def send_batch(worker: Worker, screen: Screen, batch: Batch) -> None:
    """Send a worker its lemmas and tables, as types that do not depend on this module's name."""
    assert worker.stdin
    lemmas = [(tuple(position), bound) for position, bound in batch]
    # A worker that has already ended breaks the pipe, and `results_of` reports why it ended.
    with suppress(OSError), worker.stdin as pipe:
        pickle.dump((screen.words, screen.weights, screen.table, lemmas), pipe, protocol=5)


def run_worker() -> None:
    """Screen the batch of lemmas on standard input, and write the results to standard output."""
    require_numpy()
    words, weights, table, lemmas = pickle.load(sys.stdin.buffer)
    screen = Screen(words, weights, table)
    results = [screen.doubtful_guesses(Position(*fields), bound) for fields, bound in lemmas]
    sys.stdout.buffer.write(pickle.dumps(results))


def results_of(worker: Worker) -> list[Array]:
    """Wait for a worker, and return the guesses that still need checking for each of its lemmas."""
    assert worker.stdout
    with worker.stdout as pipe:
        output = pipe.read()
    status = worker.wait()
    if status < 0:
        raise CannotCheckError(f"a worker process was killed by signal {-status}")
    if status > 0:
        last_line = output.decode(errors="replace").strip().rpartition("\n")[2]
        cause = last_line.removeprefix(NO_VERDICT).strip(". ") or f"exit status {status}"
        raise CannotCheckError(f"a worker process failed ({cause:.200})")
    try:
        results: list[Array] = pickle.loads(output)
    except (pickle.UnpicklingError, EOFError):
        raise CannotCheckError("a worker process sent results that cannot be read") from None
    return results


def end_worker(worker: Worker) -> None:
    """End a worker if it is still running, and close its pipes."""
    with worker:
        worker.kill()


# Part 6. The program

USAGE = "Usage: python checker.py [--plain] FILE"
NO_VERDICT = "The check could not be made:"
"""This starts the message for a check that failed to decide whether the proof is sound."""


def describe_failure(error: Exception) -> str:
    """Return a phrase that says what kept the checker from deciding whether a proof is sound."""
    if isinstance(error, CannotCheckError):
        return str(error)
    if isinstance(error, MemoryError):
        return "there is too little memory"
    return f"the checker failed with {error!r:.200}"


def run(arguments: list[str]) -> tuple[int, str]:
    """Do what the arguments ask, and return the exit status and the text to print."""
    try:
        match arguments:
            case [flag] if flag == WORKER_FLAG:
                run_worker()
                return 0, ""
            case ["--plain", path]:
                proof = read(path)
                check_plainly(proof)
            case [path] if not path.startswith("-"):
                proof = read(path)
                check_quickly(proof)
            case _:
                return 2, f"{USAGE}\n"
        return 0, f"{describe(proof.claim)}\n"
    except UnsoundError as error:
        return 1, f"Unsound: {error}.\n"
    except NotAProofError as error:
        return 2, f"Not a proof: {error}.\n"
    except Exception as error:  # noqa: BLE001
        # Python's own status for an uncaught error is 1, which here would mean unsound.
        return 2, f"{NO_VERDICT} {describe_failure(error)}.\n"


def main() -> int:
    """Run the program, and return its exit status."""
    status, text = run(sys.argv[1:])
    try:
        sys.stdout.buffer.write(text.encode(sys.stdout.encoding, "backslashreplace"))
        sys.stdout.buffer.flush()
    except (OSError, AttributeError):  # Standard output is full or closed.
        os._exit(2)
    return status


if __name__ == "__main__":
    sys.exit(main())
