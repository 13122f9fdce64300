"""This module tabulates a user's own feedback function, which the kernels cannot call."""

import hashlib
import random
import threading
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, repeat

import numpy as np

from wordsieve.engine.budget import Budget
from wordsieve.engine.cache import BoundedCache, MemoryShare
from wordsieve.engine.interface import GROUP_SLOTS, Array
from wordsieve.errors import InputError, LimitError
from wordsieve.game import limits
from wordsieve.game.colours import GREEN
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted
from wordsieve.game.rules import OwnRule, is_reply

_SAMPLE_PAIRS = 300
"""A user's feedback function is first tested on up to this many pairs of a guess and an answer."""
_SAMPLE_SECONDS = 0.2
"""The first test of a user's feedback function stops drawing pairs after this many seconds."""
_WARNING_SECONDS = 5
"""The user is warned if tabulating their feedback function will take more seconds than this."""
_BYTES_PER_PAIR = 4
"""Each tabulated reply takes this many bytes: two in the cache, and two in the kernels' copy."""


class _Replies:
    """This holds a user's rule's numbered replies to every guess, for each answer asked about."""

    def __init__(self, rule: OwnRule, guesses: Sequence[str]) -> None:
        self.rule = rule
        self.guesses = guesses
        self.rows: dict[str, Array] = {}
        self.numbers = defaultdict[str, int](count(1).__next__, {GREEN * len(guesses[0]): 0})
        self._lock = threading.Lock()  # the function need not be safe for threads
        self._checked = 1
        """This many of the numbered replies are known to be well formed."""
        self.seconds_per_call: float | None = None

    @property
    def nbytes(self) -> int:
        return 2 * len(self.rows) * len(self.guesses)

    def row(self, answer: str) -> Array:
        """Return the numbered replies that this answer gives to every guess, and cache them."""
        if answer not in self.rows:
            self.rows[answer] = self.replies_to(self.guesses, answer)
        return self.rows[answer]

    def replies_to(self, guesses: Sequence[str], answer: str) -> Array:
        """Return the numbered reply of the user's function to each guess, for this answer.

        Checking each call would take longer than the calls, so only the whole result is checked.
        """
        with self._lock:
            try:
                replies = map(self.rule.function, guesses, repeat(answer))
                row = np.fromiter(map(self.numbers.__getitem__, replies), np.int64, len(guesses))
                is_sound = self._is_sound(row, guesses, answer)
            except (Exception, SystemExit):  # noqa: BLE001 - the checked call below says which
                is_sound = False
            if not is_sound:
                for guess in guesses:
                    self.rule(guess, answer)
                raise _inconsistent_rule_error()
        if len(self.numbers) > GROUP_SLOTS:
            message = (
                f"Your `feedback` gives over {GROUP_SLOTS:,} different replies. Use shorter words."
            )
            raise LimitError(message, option="feedback")
        return row.astype(np.uint16)

    def _is_sound(self, row: Array, guesses: Sequence[str], answer: str) -> bool:
        """Return whether the replies so far are well formed, and only the answer itself wins."""
        if not all(is_reply(reply, len(answer)) for reply in [*self.numbers][self._checked :]):
            return False
        self._checked = len(self.numbers)
        wins = [guesses[place] for place in np.flatnonzero(row == 0).tolist()]
        return wins == ([answer] if answer in guesses else [])


_reply_cache = BoundedCache[_Replies](
    MemoryShare.TABLE, lambda replies: replies.nbytes, max_entries=1
)
"""This cache holds the replies of the most recently used feedback function."""


def _replies_of(game: Game) -> _Replies:
    """Return the cached replies of a game's own feedback function.

    A game that has only gained a guess or two shares them with the game that it came from.
    """
    rule = game.rule
    assert isinstance(rule, OwnRule)
    return _reply_cache.get((rule, game.answers), lambda: _Replies(rule, game.guesses))


def table_of(game: Game, answers: Sequence[str]) -> Array:
    """Return the numbers of the replies under the user's own rule, indexed by [guess, answer]."""
    cached = _replies_of(game)
    if missing := sum(answer not in cached.rows for answer in answers):
        check_own_rule(game, missing, len(answers))
    rows = np.stack([cached.row(answer) for answer in answers])
    if cached.guesses != game.guesses:
        known = {guess: place for place, guess in enumerate(cached.guesses)}
        if others := [guess for guess in game.guesses if guess not in known]:
            rows = np.hstack([rows, [cached.replies_to(others, answer) for answer in answers]])
            known.update(zip(others, count(len(known))))
        rows = rows[:, [known[guess] for guess in game.guesses]]
    return np.ascontiguousarray(rows.T)


def tabulate(position: Position, budget: Budget) -> None:
    """Cache the reply of the user's own rule to every guess, for every candidate here.

    Like reading a word list, this does not count as thinking time.
    """
    cached = _replies_of(position.game)
    words = position.words_left
    missing = [word for word in words if word not in cached.rows]
    if not missing:
        return
    seconds = check_own_rule(position.game, len(missing), len(words))
    if seconds > _WARNING_SECONDS:
        message = f"Your rule will take about {seconds:.0f} s to reply to every guess."
        budget.report("applying your rule", message=message)
    for done, word in enumerate(missing):
        if budget.stopped:
            return
        budget.report("applying your rule", done, len(missing))
        cached.row(word)


def digest(position: Position) -> str:
    """Hash the rule's reply to every guess for every candidate, to tell one rule from another."""
    cached = _replies_of(position.game)
    guesses = position.game.guesses
    answers = sorted(position.words_left)
    if cached.guesses == guesses:
        rows = [cached.row(answer) for answer in answers]
    else:  # the cached rows are for an earlier game, with the same answers
        rows = [cached.replies_to(guesses, answer) for answer in answers]
    texts = np.array([reply.encode() for reply in cached.numbers])
    order = np.argsort(guesses)
    whole = hashlib.sha256()
    for row in rows:
        whole.update(texts[row[order]].tobytes())
    return whole.hexdigest()


def check_own_rule(game: Game, new: int = 1, answers: int = 1) -> float:
    """Test the user's feedback function, and estimate the seconds needed to tabulate `new` answers.

    The whole table is to have `answers` answers. Raises an error if the time is too long, if the
    table is too large, or if a sample of calls shows a fault.
    """
    pairs = new * len(game.guesses)
    max_pairs = MemoryShare.TABLE.bytes // _BYTES_PER_PAIR
    seconds = pairs * _seconds_per_call(game)
    size = f"{counted(answers, 'answer')} and {len(game.guesses):,} guesses"
    how = "Add a clue or use fewer words" if answers > 1 else "Use fewer words"
    if seconds > limits.RULE_SECONDS:
        raise LimitError(
            f"Your `feedback` would take about {seconds:,.0f} s for {size}, and the limit is "
            f"{limits.RULE_SECONDS}. {how}, or make the function quicker.",
            option="feedback",
        )
    if answers * len(game.guesses) > max_pairs:
        raise LimitError(
            f"Your `feedback` cannot be searched with {size}: the limit is {max_pairs:,} pairs. "
            f"{how}, or raise WORDSIEVE_MEMORY.",
            option="feedback",
        )
    return seconds


def _seconds_per_call(game: Game) -> float:
    """Return how long one call of the user's feedback function takes, measured on a sample.

    The sample is scored twice, and an error is raised if the replies differ.
    """
    cached = _replies_of(game)
    rng = random.Random(0)
    trial = Budget(_SAMPLE_SECONDS)
    if cached.seconds_per_call is None:
        guesses = [game.answers[0]]
        answers = [game.answers[0]]
        replies = [cached.rule(guesses[0], answers[0])]
        while len(replies) < _SAMPLE_PAIRS and not trial.spent:
            guesses.append(rng.choice(game.guesses))
            answers.append(rng.choice(game.answers))
            replies.append(cached.rule(guesses[-1], answers[-1]))
        if [*map(cached.rule, guesses, answers)] != replies:
            raise _inconsistent_rule_error()
        # The least of two, since the machine may have been busy for one.
        cached.seconds_per_call = min(
            _mean_call_seconds(cached.rule, guesses, answers) for _ in range(2)
        )
    return cached.seconds_per_call


def _mean_call_seconds(rule: OwnRule, guesses: list[str], answers: list[str]) -> float:
    """Return the mean time that the user's function takes for these pairs of guess and answer."""
    clock = Budget()
    for guess, answer in zip(guesses, answers, strict=True):
        rule.function(guess, answer)
    return clock.used / len(guesses)


def _inconsistent_rule_error() -> InputError:
    """Return the error for a feedback function that gives different replies to the same words."""
    return InputError(
        "Your `feedback` does not always give the same reply to a guess and an answer. "
        "Make it depend on those two alone.",
        option="feedback",
    )
