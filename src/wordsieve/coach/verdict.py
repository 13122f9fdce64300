"""This module sums up a reviewed game in one sentence: was it the player, the luck or the word?"""

from collections.abc import Sequence
from dataclasses import replace

from wordsieve.coach.remarks import severity
from wordsieve.coach.turn import Turn
from wordsieve.game.game import Position
from wordsieve.game.notes import kind_of
from wordsieve.solver.claim import NOTABLE_RISK
from wordsieve.solver.traps import is_everyday_trap

_WIN_IN_HAND_PROBABILITY = 0.99
"""A win is "in hand" while some guess has at least this chance of winning."""
_MAX_LOSS_OF_GOOD_PLAY = 0.35
"""A player whose choices gave away fewer guesses than this, in the whole game, played well."""
_MAX_SKILL_TO_BLAME = 74
"""A guess is blamed only if its skill is at most this, so that it is not rated "good"."""
_NOTABLE_LUCK = 0.5
"""Luck is mentioned if it added at least this many guesses to the score, or took as many away."""
_GOOD_LUCK = 55
"""A game is called lucky only if its luck score is at least this."""
_BAD_LUCK = 45
"""A game is called unlucky only if its luck score is at most this."""


def verdict_on(turns: Sequence[Turn], end: Position, luck: int | None, is_hard_word: bool) -> str:
    """Return the sentence that says what decided a game that has reached the position `end`.

    `luck` is the game's luck score, or None if luck has no part in it.
    """

    def name(turn: Turn) -> str:
        return f"{end.game.spelling.capitals(turn.guess)} on turn {turns.index(turn) + 1}"

    if not end.solved and not end.turns_left:
        if blamed := _losing_turn(turns, end):
            return f"The game was lost with {name(blamed)}, where another guess was safer."
        cause = "it was a hard word" if is_hard_word else "it was bad luck"
        return "No one guess lost the game" + (f": {cause}." if luck is not None else ".")

    chosen = [turn for turn in turns if not turn.given]
    own_loss = sum(turn.loss for turn in chosen)
    worst = min(chosen, key=lambda turn: turn.skill, default=None)
    cost = own_loss + severity(0, sum(turn.risk for turn in chosen))
    if worst and (cost < _MAX_LOSS_OF_GOOD_PLAY or worst.skill > _MAX_SKILL_TO_BLAME):
        worst = None
    if worst and "past answer" in map(kind_of, worst.remarks):
        return f"Your costliest choice was {name(worst)}, which had been the answer before."
    if not end.solved:
        return (
            f"So far your costliest choice is {name(worst)}."
            if worst
            else "So far you have played well."
        )

    # Luck is whatever the first guess's prospects and the later choices do not account for.
    extra_guesses = len(turns) - turns[0].expected - sum(turn.loss for turn in turns[1:])
    is_unlucky = luck is not None and luck <= _BAD_LUCK and extra_guesses > 0
    if is_hard_word and extra_guesses >= max(_NOTABLE_LUCK, own_loss):
        if worst:
            return "It was a hard word, and that cost you more than your choices did."
        return "You played well, but it was a hard word."
    if not worst:
        if luck is not None and luck >= _GOOD_LUCK and extra_guesses <= -_NOTABLE_LUCK:
            return "You played well, and had good luck too."
        return "You played well, but had bad luck." if is_unlucky else "You played well."
    if luck is not None and own_loss + extra_guesses < _NOTABLE_LUCK:
        luckiest = 1 + max(range(len(turns)), key=lambda index: turns[index].luck or 0)
        return f"Good luck on turn {luckiest} made up for a costly choice, {name(worst)}."
    if is_unlucky and extra_guesses > own_loss:
        return "Bad luck cost you more than your choices did."
    if is_unlucky:
        return f"You had bad luck, and your costliest choice was {name(worst)}."
    return f"Your choices mattered more than luck. The costliest was {name(worst)}."


def _losing_turn(turns: Sequence[Turn], end: Position) -> Turn | None:
    """Return the turn to blame for a lost game, or None. A best guess is never blamed.

    It is the first turn that walked into a trap. Failing that, it is the last risky turn on which a
    win was still in hand, or else the riskiest.
    """
    suspects = [turn for turn in turns if turn.skill < 100 and not turn.given]
    for turn in suspects:
        rows = end.clues[: turns.index(turn) + 1]
        if turn.trap and is_everyday_trap(replace(end, clues=rows)):
            return turn
    risky = [turn for turn in suspects if turn.risk >= NOTABLE_RISK]
    in_hand = [turn for turn in risky if _best_win_probability(turn) >= _WIN_IN_HAND_PROBABILITY]
    return in_hand[-1] if in_hand else max(risky, key=lambda turn: turn.risk, default=None)


def _best_win_probability(turn: Turn) -> float:
    """Return the chance that the best guess on a turn would have won, over the words searched.

    A turn with no plan is early in the game, so its chance is taken to be 1.
    """
    if turn.win_probability is None:
        return 1
    return (turn.win_probability + turn.risk) / turn.covered
