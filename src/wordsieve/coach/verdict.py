"""This module sums up a reviewed game in one sentence: was it the player, the luck or the word?"""

from collections.abc import Sequence
from dataclasses import replace

from wordsieve.coach.turn import Turn
from wordsieve.game.game import Position
from wordsieve.game.notes import kind_of
from wordsieve.solver.claim import NOTABLE_RISK
from wordsieve.solver.traps import is_everyday_trap

_WIN_IN_HAND_PROBABILITY = 0.99
"""A win is "in hand" while some guess has at least this chance of winning."""
_MAX_LOSS_OF_GOOD_PLAY = 0.35
"""A player whose choices gave away fewer guesses than this, in the whole game, played well."""
_NOTABLE_LUCK = 0.5
"""Luck is mentioned if it added at least this many guesses to the score, or took as many away."""
_ORDINARY_LUCK = 50
"""This is the luck score of colours that are neither kind nor unkind."""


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
    spent = [turn for turn in chosen if "past answer" in map(kind_of, turn.remarks)]
    own = [turn for turn in chosen if turn not in spent]
    own_loss = sum(turn.loss for turn in own)
    worst = max(own, key=lambda turn: turn.loss) if own_loss >= _MAX_LOSS_OF_GOOD_PLAY else None
    if not worst and sum(turn.loss for turn in spent) >= _MAX_LOSS_OF_GOOD_PLAY:
        costliest = max(spent, key=lambda turn: turn.loss)
        return f"You played well, but could not know that {name(costliest)} was a past answer."
    if not end.solved:
        return (
            f"So far your costliest choice is {name(worst)}."
            if worst
            else "So far you have played well."
        )

    # Luck is whatever the first guess's prospects and the later choices do not account for.
    extra_guesses = len(turns) - turns[0].expected - sum(turn.loss for turn in turns[1:])
    is_unlucky = luck is not None and luck < _ORDINARY_LUCK and extra_guesses >= _NOTABLE_LUCK
    if is_hard_word and extra_guesses >= max(_NOTABLE_LUCK, own_loss):
        if worst:
            return "It was a hard word, and that cost you more than your choices did."
        return "You played well, but it was a hard word."
    if not worst:
        if luck is not None and luck > _ORDINARY_LUCK and extra_guesses <= -_NOTABLE_LUCK:
            return "You played well, and had good luck too."
        return "You played well, but had bad luck." if is_unlucky else "You played well."
    if luck is not None and own_loss + extra_guesses < _NOTABLE_LUCK:
        luckiest = 1 + max(range(len(turns)), key=lambda index: turns[index].luck or 0)
        return f"Good luck on turn {luckiest} made up for a costly choice, {name(worst)}."
    if is_unlucky and extra_guesses > own_loss:
        return "Bad luck cost you more than your choices did."
    return f"Your own choices cost you most, above all {name(worst)}."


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
