"""Check a proof that a Wordle strategy is the best: python checker.py FILE. See docs/proofs.md.

A strategy's cost is its guesses, summed over the answers by weight. An answer not found in time
costs one more guess, and LOSS. The file's strategy is played out, to show that its cost can be had.
Every later line is a lemma: "from this position, no strategy costs less than so much". Each is
checked against every legal guess, and rests only on lemmas that have one turn fewer.
"""

import gzip
import json
import multiprocessing
import re
import sys
from contextlib import nullcontext
from functools import cache, lru_cache
from hashlib import sha256
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np

LOSS = 2**34  # more than any sum of guesses, so the least cost has the best chance of winning
MOST_WEIGHT, MOST_TURNS = 2**27, 99  # these keep that true, and every cost within 64 bits
MOST_WORDS, MOST_ANSWERS, MOST_PAIRS, MOST_BYTES = 500_000, 65_000, 400_000_000, 200_000_000
SHARE = 2000  # the lemmas that a process takes at a time
WORK: list[tuple["Proof", "Position", int]] = []  # every lemma, where forked processes find it


class UnsoundError(Exception):
    """The file has the form of a proof, but does not show what it claims."""


class Position(NamedTuple):
    answers: tuple[int, ...]  # the numbers of the words that still fit, heaviest first
    turns: int
    demands: frozenset[tuple[str, int]]  # the facts that hard mode asks of every guess


def require(condition: object, problem: str, error: type[Exception] = UnsoundError) -> None:
    if not condition:
        raise error(problem)


def whole(number: Any, least: int, most: int, name: str) -> int:
    if type(number) is int and least <= number <= most:
        return number
    raise ValueError(f"{name} must be a whole number from {least:,} to {most:,}")


@cache
def facts(word: str) -> frozenset[tuple[str, int]]:
    """("e", 3) says that the fourth letter is E, and ("e", -2) that there are at least two Es."""
    copies = [(letter, -word[: place + 1].count(letter)) for place, letter in enumerate(word)]
    return frozenset([*zip(word, range(len(word)), strict=True), *copies])


def colours(guess: str, answers: Any) -> Any:
    """For answers given as [place, word], numbers in base 3: 0 is grey, 1 yellow and 2 green."""
    missed = answers != np.array([[ord(letter)] for letter in guess], np.uint32)
    result = np.zeros(answers.shape[1], np.int32)
    for place, letter in enumerate(guess):  # yellow, if the answer has a copy that none has taken
        spare = ((answers == ord(letter)) & missed).sum(0, np.int8)
        taken = missed[[n for n in range(place) if guess[n] == letter]].sum(0, np.int8)
        result = 3 * result + np.where(missed[place], spare > taken, 2)
    return result


class Proof:
    def __init__(self, first: dict[str, Any]) -> None:
        """Set up the game from the first line's lists and rules. Nothing else is trusted."""
        guesses, answers, mode = first["guesses"], first["answers"], first["mode"]
        weights = first.get("weights") or [1] * len(answers)
        rows = [clue.rsplit("=", 1) for clue in first.get("clues", [])]
        lengths = {str.__len__(text) for texts in [guesses, *rows] for text in texts}
        require(len(lengths) == 1 and max(lengths) < 20, "its words differ in length", ValueError)
        require(mode in ("normal", "hard"), "its mode is not normal or hard", ValueError)
        is_listed = len({*answers} & {*guesses}) == len(answers) == len(weights)
        require(is_listed, "each answer must be a guess, and come once with a weight", ValueError)
        whole(sum(whole(n, 1, LOSS, "a weight") for n in weights), 1, MOST_WEIGHT, "all weight")
        is_played = all(word in guesses and {*shown} - {"g"} for word, shown in rows)
        require(is_played, "each clue must be of a listed word, and not a win", ValueError)
        letters = np.array([[*map(ord, word)] for word in answers], np.uint32).T
        fit = np.ones(len(answers), bool)
        for word, shown in rows:
            fit &= colours(word, letters) == int("".join(str(".yg".index(c)) for c in shown), 3)
        left = sorted(np.flatnonzero(fit), key=lambda n: -weights[n])
        most = MOST_PAIRS // whole(len(guesses), 1, MOST_WORDS, "the number of guesses")
        whole(len(left), 1, min(MOST_ANSWERS, most), "the number of answers that fit")
        self.words = list(dict.fromkeys([answers[n] for n in left] + guesses))
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.weights: list[int] = [weights[n] for n in left]
        self.table = np.empty((len(left), len(self.words)), np.uint16)
        fitting = np.ascontiguousarray(letters[:, left])
        for guess, word in enumerate(self.words):  # number its colourings, the commonest first
            kinds = np.unique_all(colours(word, fitting))
            self.table[:, guess] = np.argsort(np.argsort(-kinds.counts))[kinds.inverse_indices]
        self.having = cache(lambda fact: np.array([fact in facts(word) for word in self.words]))
        self.first, self.is_hard, self.lemmas = first, mode == "hard", dict[Position, int]()
        demands = frozenset().union(*(self.demands(word, 0) for word, _ in rows))
        turns = whole(first["turns"], len(rows) + 1, MOST_TURNS, "turns") - len(rows)
        self.start = Position(tuple(range(len(left))), turns, demands)

    def demands(self, guess: str, answer: int) -> frozenset[tuple[str, int]]:
        """The tiles show the facts that they share. For a legal guess, that is all the old too."""
        return facts(guess) & facts(self.words[answer]) if self.is_hard else frozenset()

    def weight(self, position: Position) -> int:
        return sum(map(self.weights.__getitem__, position.answers))

    def outcomes(self, position: Position, word: str) -> list[Position]:
        """Where a guess may lead, short of a win."""
        (answers, turns, _), guess, groups = position, self.numbers[word], dict[int, list[int]]()
        for answer, colouring in zip(answers, self.table[answers, guess].tolist(), strict=True):
            if answer != guess:
                groups.setdefault(colouring, []).append(answer)
        return [Position(tuple(g), turns - 1, self.demands(word, g[0])) for g in groups.values()]

    def played(self, position: Position, plays: dict[str, list[str]], turn: int = 0) -> int:
        """The cost of a strategy, which lists the guesses made against each answer."""
        if position.turns == 0:
            return self.plain_bound(position)
        made = {"".join(plays.get(self.words[n], [])[turn : turn + 1]) for n in position.answers}
        require(len(made) == 1, "the strategy plays different words after the same colours")
        require((word := made.pop()) in self.numbers, "the strategy lacks a listed word to play")
        require(position.demands <= facts(word), "the strategy breaks hard mode")
        later = self.outcomes(position, word)
        return self.weight(position) + sum(self.played(each, plays, turn + 1) for each in later)

    def plain_bound(self, position: Position) -> int:
        """The next guess finds one word at most. The others need two, or else are lost."""
        weight, heaviest = self.weight(position), self.weights[position.answers[0]]
        if position.turns == 0:
            return weight * (1 + LOSS)
        return heaviest + (weight - heaviest) * (2 + LOSS if position.turns == 1 else 2)

    def check(self, position: Position, bound: int) -> None:
        """A lemma holds if no guess costs less: one for each word, and its outcomes' bounds."""
        for word in self.doubtful(position, bound):
            later = self.outcomes(position, word)
            if later and later[0].answers == position.answers:
                continue  # it tells nothing, so a strategy is no worse without it
            bounds = (max(self.lemmas.get(each, 0), self.plain_bound(each)) for each in later)
            if self.weight(position) + sum(bounds) < bound:
                raise UnsoundError(f"{word!r} is not ruled out for {len(position.answers):,} words")

    def doubtful(self, position: Position, bound: int) -> list[str]:
        """For speed: the legal guesses, less many for which the plain bounds alone are enough.

        Call the heaviest word of each colouring its leader. With the guess, those bounds come to 3
        a word, less 1 for a leader and 1 more for the guess itself. With two turns left, all but
        the leaders are lost. To take too many words for leaders only leaves more guesses in doubt.
        """
        legal, own = np.ones(len(self.words), bool), np.zeros(len(self.words), np.int64)
        for fact in position.demands:
            legal &= self.having(fact)
        answers, weight, guesses = position.answers, self.weight(position), np.flatnonzero(legal)
        own[list(answers)] = [self.weights[answer] for answer in answers]
        for count_leaders in (self.leaders_at_most, self.leaders):
            leaders = count_leaders(answers, guesses)
            lost = (weight - leaders) * (LOSS if position.turns == 2 else 0)
            guesses = guesses[3 * weight - leaders - own[guesses] + lost < bound]
        return [self.words[guess] for guess in guesses]

    def leaders(self, answers: tuple[int, ...], guesses: Any) -> Any:
        """What each guess's leaders weigh. In order of colouring, a leader is first of its kind."""
        cells = self.table[np.ix_(answers, guesses)]
        is_first = np.diff(np.sort(cells, axis=0), axis=0, prepend=-1) != 0
        weights = np.array([self.weights[answer] for answer in answers], np.int64)
        return (weights[np.argsort(cells, axis=0, kind="stable")] * is_first).sum(axis=0)

    def leaders_at_most(self, answers: tuple[int, ...], guesses: Any) -> Any:
        """Far quicker: tick off 64 colourings in a mask, and take the other words for leaders."""
        seen, leaders, before = np.zeros(len(guesses), np.uint64), 0 * guesses, 0 * guesses
        for weight, run in groupby(answers, self.weights.__getitem__):
            others = np.zeros(len(guesses), np.uint16)
            for answer in run:
                cells = self.table[answer, guesses if len(guesses) < len(self.words) else ...]
                seen |= np.uint64(1) << cells  # which is 0 past 63
                others += cells > 63
            count = np.bitwise_count(seen).astype(np.int64)
            leaders, before = leaders + weight * (count - before + others), count
        return leaders


def read(path: str) -> Proof:
    """Raises ValueError if the file is no proof. It checks the strategy, but not yet the lemmas."""
    try:
        with open(path, "rb") as file:
            is_zipped = file.peek(2).startswith(b"\x1f\x8b")
            data = (gzip.GzipFile(fileobj=file) if is_zipped else file).read(MOST_BYTES + 1)
        whole(len(data), 1, MOST_BYTES, "its size in bytes")
        lines = (json.loads(line[0]) for line in re.finditer(rb"\S[^\r\n]*", data))
        whole((first := next(lines))["format"], 1, 1, "format")
        proof, plays = Proof(first), next(lines)
        lost = whole(first.get("lost", 0), 0, MOST_WEIGHT, "lost")
        cost = proof.lemmas[proof.start] = whole(first["total"], 0, LOSS - 1, "total") + lost * LOSS
        require(proof.played(proof.start, plays) == cost, "the strategy has another total")
        require(plays[proof.words[0]][0] == first["guess"], "the strategy has another first guess")
        positions, numbers, size = [proof.start], proof.numbers, 0
        after = lru_cache(1)(lambda parent, word: proof.outcomes(positions[parent], word))
        for parent, guess, answer, bound in lines:
            require(parent in range(len(positions)), "a lemma follows from no earlier one")
            require(guess in numbers and positions[parent].turns > 1, "a lemma has no such guess")
            found = [each for each in after(parent, guess) if numbers.get(answer) in each.answers]
            require(found, "a lemma names a word that cannot be left")
            positions.append(position := found[0])
            size = whole(size + len(position.answers), 0, MOST_BYTES, "the lemmas' count of words")
            known = proof.lemmas.get(position, 0)
            proof.lemmas[position] = max(known, whole(bound, 0, 2**62, "a bound"))
    except Exception as error:
        if type(error) in (UnsoundError, ValueError):  # those have been put in words
            raise
        raise ValueError(f"it is cut short, or has the wrong form ({error!r:.80})") from None
    return proof


def check_share(start: int) -> None:
    for proof, position, bound in WORK[start : start + SHARE]:
        proof.check(position, bound)


def check_all(proof: Proof, progress: Any = lambda done, total: None) -> str:
    """Returns what has been proved. Where processes can be forked, it uses all the cores."""
    WORK[:] = [(proof, *lemma) for lemma in proof.lemmas.items()]
    starts, first, lists = range(0, len(WORK), SHARE), proof.first, []
    forks = len(starts) > 1 and "fork" in multiprocessing.get_all_start_methods()
    with multiprocessing.get_context("fork").Pool() if forks else nullcontext() as pool:
        for done, _ in enumerate((pool.imap if pool else map)(check_share, starts), 1):
            progress(done, len(starts))
    answers, weighted = first["answers"], "equally likely"
    if weights := first.get("weights"):
        answers, weighted = [*map("{} {}".format, answers, weights)], "each counted by its weight"
    for name, words in (("guesses", first["guesses"]), ("answers", answers)):
        text = "".join(word + "\n" for word in sorted(words)).encode(errors="replace")
        lists.append(f"{len(words):,} {name} (SHA-256 {sha256(text).hexdigest()[:16]})")
    return (
        f"Proved: with {lists[0]} and {lists[1]}, {weighted}, in {first['mode']} mode with "
        f"{first['turns']} turns and the clues {first.get('clues', [])}, {first['guess']!r} is "
        f"best. It takes {first['total']:,} guesses in all, and loses {first.get('lost', 0):,}."
    )


if __name__ == "__main__":  # it exits with 0 if sound, 1 if unsound, and 2 if the file is no proof
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        require(len(sys.argv) == 2, "name one file, as in: python checker.py FILE", ValueError)
        print(check_all(read(sys.argv[1])))
    except (UnsoundError, ValueError) as error:
        print("Unsound:" if isinstance(error, UnsoundError) else "Not a proof:", error)
        sys.exit(1 if isinstance(error, UnsoundError) else 2)
