"""The next guess."""

from dataclasses import replace
from typing import Unpack, cast

from wordsieve._errors import InputError
from wordsieve.advice import heuristics, plans
from wordsieve.advice.options import Options, Thinking, excluding, settings_from
from wordsieve.advice.plans import Outlook
from wordsieve.advice.results import Advice, Alternative, Candidate
from wordsieve.advice.settings import Settings, Strategy
from wordsieve.game.position import Position
from wordsieve.rules.spelling import capitals, counted

RUNNERS_UP = 4
PLAYED_OUT = 150
"""With more candidates than this, a heuristic's outlook is estimated instead of played out."""


def suggest(
    position: Position,
    strategy: Strategy = "entropy",
    seconds: float | None = 1,
    **options: Unpack[Thinking],
) -> Advice:
    """The guess to play next, with the runners-up. `seconds=None` lifts the time limit."""
    settings = settings_from(cast(Options, {**options, "strategy": strategy, "seconds": seconds}))
    return advise(excluding(position, options), settings)


def choose(position: Position, settings: Settings) -> str:
    """Just the guess, for playing many games."""
    return own_opener(position, settings) or heuristics.rank(position, settings)[0]


def own_opener(position: Position, settings: Settings) -> str | None:
    """The player's own first word, when it is time for it."""
    if settings.opener is None:
        return None
    word = position.game._word(settings.opener)
    return None if position.clues or word in position.excluded | settings.avoid else word


def advise(position: Position, settings: Settings) -> Advice:
    advice = Advice(
        clues=[str(clue) for clue in position.clues],
        remaining=len(position._candidates),
        candidates=[Candidate(*entry) for entry in position.probabilities().items()],
        notes=position.notes(),
    )
    if not advice.remaining:
        return advice
    if position.solved:
        return replace(advice, expected=0.0, total=0, guaranteed=True, win_probability=1.0)
    best, *others = _outlooks(position, settings)
    if best.guess not in position.game:
        advice.notes.append(f"{capitals(best.guess)} is not in the word list.")
    equally_likely = position._weights[0] == position._weights[-1]
    return replace(
        advice,
        guess=best.guess,
        expected=best.expected,
        total=round(best.expected * advice.remaining)
        if best.guaranteed and equally_likely
        else None,
        estimated=best.win_probability is None,
        guaranteed=best.guaranteed,
        win_probability=best.win_probability,
        alternatives=[Alternative(o.guess, o.expected, o.win_probability) for o in others],
        reason=_why_not_a_candidate(position, best.guess),
    )


def _outlooks(position: Position, settings: Settings) -> list[Outlook]:
    opener = own_opener(position, settings)
    guesses = [opener] if opener else heuristics.rank(position, settings, 1 + RUNNERS_UP)
    if not guesses:
        raise InputError("There is no other word worth playing. Play one that you passed over.")
    if not position.turns_left:
        return [Outlook(guesses[0], 1.0, 0.0)]
    if len(position._candidates) > PLAYED_OUT:
        return [plans.estimate(position, guess) for guess in guesses]
    later = replace(settings, avoid=frozenset())
    grown = (plans.grow(position, lambda p: choose(p, later), guess) for guess in guesses)
    return [plans.outlook(position, plan) for plan in grown]


def _why_not_a_candidate(position: Position, guess: str) -> str | None:
    if guess in position._candidates or len(position._candidates) < 3:
        return None
    sizes = [len(outcome._candidates) for outcome in position.split(guess).values()]
    words = counted(sum(sizes), "word")
    effect = (
        f"its colours tell all {words} apart"
        if max(sizes) == 1
        else f"it splits the {words} into {counted(len(sizes), 'group')} of at most {max(sizes):,}"
    )
    return f"{capitals(guess)} cannot be the answer, but {effect}."


def prepare(settings: Settings) -> None:
    """Load, or compile, the kernels that the strategy will need."""
    if settings.strategy in ("entropy", "minimax"):
        heuristics.load_kernels(settings)
