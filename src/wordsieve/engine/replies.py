"""The user's own rule, as a table of its replies. The kernels cannot call the function itself."""

import hashlib
import random
import threading
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, repeat

import numpy as np

from wordsieve.engine.budget import Budget
from wordsieve.engine.cache import Share, Store
from wordsieve.engine.interface import SLOTS, Array
from wordsieve.errors import InputError, LimitError
from wordsieve.game import limits
from wordsieve.game.colours import GREEN
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted
from wordsieve.game.rules import OwnRule, is_reply

_TRIED_PAIRS, _TRYING_SECONDS = 300, 0.2
_WORTH_A_WARNING = 5
"""Seconds."""
_BYTES_A_PAIR = 4
"""Two where it is kept, and two more in the copy that the kernels read."""


class _Replies:
    """For each answer that has been asked about, its reply to every guess. Replies are numbered."""

    def __init__(self, rule: OwnRule, guesses: Sequence[str]) -> None:
        self.rule, self.guesses = rule, guesses
        self.rows: dict[str, Array] = {}
        self.numbers = defaultdict[str, int](count(1).__next__, {GREEN * len(guesses[0]): 0})
        self._lock = threading.Lock()  # the function need not be safe for threads
        self._checked = 1
        """How many of the numbered replies are known to be well formed."""
        self.seconds_a_call: float | None = None

    @property
    def nbytes(self) -> int:
        return 2 * len(self.rows) * len(self.guesses)

    def row(self, answer: str) -> Array:
        if answer not in self.rows:
            self.rows[answer] = self.to(self.guesses, answer)
        return self.rows[answer]

    def to(self, guesses: Sequence[str], answer: str) -> Array:
        """Checking each call would take longer than the calls, so only the result is checked."""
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
                raise _unsteady()
        if len(self.numbers) > SLOTS:
            message = f"Your `feedback` gives over {SLOTS:,} different replies. Use shorter words."
            raise LimitError(message, option="feedback")
        return row.astype(np.uint16)

    def _is_sound(self, row: Array, guesses: Sequence[str], answer: str) -> bool:
        if not all(is_reply(reply, len(answer)) for reply in [*self.numbers][self._checked :]):
            return False
        self._checked = len(self.numbers)
        wins = [guesses[place] for place in np.flatnonzero(row == 0).tolist()]
        return wins == ([answer] if answer in guesses else [])


_kept = Store[_Replies](Share.TABLE, lambda replies: replies.nbytes, most=1)


def _replies_of(game: Game) -> _Replies:
    """A game that has only gained a guess or two shares those of the game that it came from."""
    rule = game.rule
    assert isinstance(rule, OwnRule)
    return _kept.get((rule, game.answers), lambda: _Replies(rule, game.guesses))


def table_of(game: Game, answers: Sequence[str]) -> Array:
    """[guess, answer]: the number of the reply."""
    kept = _replies_of(game)
    if missing := sum(answer not in kept.rows for answer in answers):
        try_out(game, missing, len(answers))
    rows = np.stack([kept.row(answer) for answer in answers])
    if kept.guesses != game.guesses:
        known = {guess: place for place, guess in enumerate(kept.guesses)}
        if others := [guess for guess in game.guesses if guess not in known]:
            rows = np.hstack([rows, [kept.to(others, answer) for answer in answers]])
            known.update(zip(others, count(len(known))))
        rows = rows[:, [known[guess] for guess in game.guesses]]
    return np.ascontiguousarray(rows.T)


def tabulate(position: Position, budget: Budget) -> None:
    """Make all that a search from here will need. Like reading a list, this is not thinking."""
    kept, words = _replies_of(position.game), position.words_left
    if not (missing := [word for word in words if word not in kept.rows]):
        return
    if (seconds := try_out(position.game, len(missing), len(words))) > _WORTH_A_WARNING:
        message = f"Your rule will take about {seconds:.0f} s to reply to every guess."
        budget.report("applying your rule", message=message)
    for done, word in enumerate(missing):
        if budget.stopped:
            return
        budget.report("applying your rule", done, len(missing))
        kept.row(word)


def digest(position: Position) -> str:
    """Hash the rule's reply to every guess for every candidate, to tell one rule from another."""
    kept, guesses = _replies_of(position.game), position.game.guesses
    answers = sorted(position.words_left)
    if kept.guesses == guesses:
        rows = [kept.row(answer) for answer in answers]
    else:  # the rows that are kept are for an earlier game, with the same answers
        rows = [kept.to(guesses, answer) for answer in answers]
    texts = np.array([reply.encode() for reply in kept.numbers])
    order = np.argsort(guesses)
    whole = hashlib.sha256()
    for row in rows:
        whole.update(texts[row[order]].tobytes())
    return whole.hexdigest()


def try_out(game: Game, new: int = 1, answers: int = 1) -> float:
    """The seconds that the replies of so many `new` answers will take, of those in one table.

    It raises an error if that is too long, or the table too large, or if a sample shows a fault.
    """
    pairs, most = new * len(game.guesses), Share.TABLE.bytes // _BYTES_A_PAIR
    seconds = pairs * _seconds_a_call(game)
    size = f"{counted(answers, 'answer')} and {len(game.guesses):,} guesses"
    how = "Add a clue or use fewer words" if answers > 1 else "Use fewer words"
    if seconds > limits.RULE_SECONDS:
        raise LimitError(
            f"Your `feedback` would take about {seconds:,.0f} s for {size}, and the limit is "
            f"{limits.RULE_SECONDS}. {how}, or make the function quicker.",
            option="feedback",
        )
    if answers * len(game.guesses) > most:
        raise LimitError(
            f"Your `feedback` cannot be searched with {size}: the limit is {most:,} pairs. "
            f"{how}, or raise WORDSIEVE_MEMORY.",
            option="feedback",
        )
    return seconds


def _seconds_a_call(game: Game) -> float:
    """A sample of pairs is checked, and then asked again, to time it and to see it repeat."""
    kept, rng, trial = _replies_of(game), random.Random(0), Budget(_TRYING_SECONDS)
    if kept.seconds_a_call is None:
        guesses, answers = [game.answers[0]], [game.answers[0]]
        replies = [kept.rule(guesses[0], answers[0])]
        while len(replies) < _TRIED_PAIRS and not trial.spent:
            guesses.append(rng.choice(game.guesses))
            answers.append(rng.choice(game.answers))
            replies.append(kept.rule(guesses[-1], answers[-1]))
        if [*map(kept.rule, guesses, answers)] != replies:
            raise _unsteady()
        # The least of two, since the machine may have been busy for one.
        kept.seconds_a_call = min(_timed(kept.rule, guesses, answers) for _ in range(2))
    return kept.seconds_a_call


def _timed(rule: OwnRule, guesses: list[str], answers: list[str]) -> float:
    clock = Budget()
    for guess, answer in zip(guesses, answers, strict=True):
        rule.function(guess, answer)
    return clock.used / len(guesses)


def _unsteady() -> InputError:
    return InputError(
        "Your `feedback` does not always give the same reply to a guess and an answer. "
        "Make it depend on those two alone.",
        option="feedback",
    )
