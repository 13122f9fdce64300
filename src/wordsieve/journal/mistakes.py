"""This module finds a player's bad habits and costliest moves in their rated games."""

import datetime
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from wordsieve.coach.remarks import MISTAKE_THRESHOLD, severity
from wordsieve.game.constraints import Constraints
from wordsieve.game.days import History
from wordsieve.game.phrases import describe_loss_rate
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import PLAIN, without_final_forms
from wordsieve.journal.entry import Entry, SavedRating
from wordsieve.solver.claim import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.variants.offensive import with_offensive_words

_MAX_COSTLY_MOVES = 5
"""A player's statistics list at most this many of their costliest moves."""


@dataclass(frozen=True)
class Habit:
    """A Habit is a kind of mistake that a player makes, such as playing a grey letter again."""

    name: str
    turns: int
    """This counts the costly guesses that showed the habit."""
    loss: float
    """This is the total of the expected guesses lost on the turns that showed the habit."""


@dataclass(frozen=True)
class CostlyMove:
    """A CostlyMove is one of a player's worst guesses, with the guess that would have been best."""

    date: datetime.date | None
    clues: list[str]
    """These are the rows that were on the board before the guess."""
    guess: str
    best: str
    loss: float
    risk: float
    cost: str
    """This phrase gives the loss and the risk, as in `gave away 0.42 guesses`."""
    remark: str
    """This text says what was wrong with the guess, and names a better one and why."""
    options: dict[str, Any]
    """These are the keyword options that set up the game in which the guess was played."""
    replay: str
    """This is the command line that starts practice from the position before the guess."""


def find_habits(rated: Sequence[Entry], history: History) -> list[Habit]:
    """Return the bad habits that rated games show, the costliest first.

    One guess may count towards several habits. Playing a past answer that fits the clues is no
    habit, since nobody remembers them all.
    """
    first_days = {word: day for day, word in sorted(history.dated.items(), reverse=True)}
    first_days |= dict.fromkeys(history.undated, datetime.date.min)
    losses = defaultdict(list)
    for entry in rated:
        if not entry.marks or entry.variant.rule != COLOURS:  # habits are about tiles' colours
            continue
        clues = entry.clues()
        day = entry.puzzle_date or datetime.date.min
        for row, rating in enumerate(entry.marks):
            if severity(rating.loss, rating.risk) < MISTAKE_THRESHOLD:
                continue
            guess = clues[row].word
            known = Constraints.from_clues(clues[:row])
            was_past_answer = row and first_days.get(guess, day) < day and known.allows(guess)
            names = [] if was_past_answer else [*_habits_shown(known, guess, rating)]
            if rating.trap and rating.risk >= NOTABLE_RISK:
                names.append("Walking into a trap")
            for name in names:
                losses[name].append(rating.loss)
    found = (Habit(name, len(each), round(sum(each), 4)) for name, each in losses.items())
    return sorted(found, key=lambda habit: -habit.loss)


def _habits_shown(known: Constraints, guess: str, rating: SavedRating) -> Iterator[str]:
    """Yield the name of each bad habit that a costly guess shows, given what was known by then."""
    greens, ruled_out_places, min_counts, max_counts = known.letter_facts()
    guess = without_final_forms(guess)
    best = without_final_forms(rating.best)
    keeps_greens = all(guess[place] == letter for letter, place in greens)
    lacks_a_letter = any(guess.count(letter) < count for letter, count in min_counts.items())
    if known.length is None:
        yield "Opening with a weak word"
    elif known.allows(guess) and not known.allows(best):
        yield "Going for the win when testing letters was better"
    elif not keeps_greens or lacks_a_letter:
        yield "Leaving out a letter that was found"
    if any(max_counts.get(letter) == 0 for letter in guess):
        yield "Playing a letter that was ruled out"
    if any(guess[place] == letter and letter in min_counts for letter, place in ruled_out_places):
        yield "Putting a letter back in the same wrong place"
    doubles = any(guess.count(letter) > max(1, min_counts.get(letter, 0)) for letter in guess)
    if doubles and len({*best}) == len(best):
        yield "Doubling a letter too soon"


def costliest_moves(rated: Sequence[Entry]) -> list[CostlyMove]:
    """Return the few worst guesses in rated games, the worst first, without repeats."""
    turns = [
        (entry, row, rating) for entry in rated for row, rating in enumerate(entry.marks or ())
    ]
    turns.sort(key=lambda turn: -severity(turn[2].loss, turn[2].risk))
    moves: dict[tuple[str, ...], CostlyMove] = {}
    for entry, row, rating in turns:
        if (
            len(moves) == _MAX_COSTLY_MOVES
            or severity(rating.loss, rating.risk) < MISTAKE_THRESHOLD
        ):
            break
        clues = [*map(str, entry.clues()[:row])]
        move = CostlyMove(
            date=entry.date,
            clues=clues,
            guess=entry.guesses[row],
            best=rating.best,
            loss=rating.loss,
            risk=rating.risk,
            cost=_describe_cost(rating),
            # A rating that was saved in journal format 3 or earlier has no advice.
            remark=rating.advice or f"The best found was {_display_word(rating.best)}.",
            options=entry.options(),
            replay=_practice_command(entry, clues),
        )
        moves.setdefault((*clues, move.guess), move)
    return [*moves.values()]


def _describe_cost(rating: SavedRating) -> str:
    """Return a phrase on the guesses that a move gave away, and on the games that it loses."""
    costs = []
    if rating.loss >= NOTABLE_LOSS:
        costs.append(f"gave away {rating.loss:.2f} guesses")
    if rating.risk >= NOTABLE_RISK:
        costs.append(f"risked losing {describe_loss_rate(rating.risk, more=True)}")
    return " and ".join(costs)


def _display_word(word: str) -> str:
    """Return a saved rating's word in capitals, masked if it is offensive."""
    return with_offensive_words(PLAIN).capitals(word)


def _practice_command(entry: Entry, clues: list[str]) -> str:
    """Return the `wordsieve practice` command line that resumes a saved game after these clues."""
    options = {
        name: value for name, value in entry.options().items() if value not in (False, "normal")
    }
    flags = [text for name, value in options.items() for text in (f"--{name}", str(value))]
    own_list = ["--words", "FILE"] if entry.variant.required_option == "words" else []
    return shlex.join(["wordsieve", "practice", *own_list, *flags, *clues])
