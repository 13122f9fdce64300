"""The optimal strategy against the adversary: the shortest win that can be found, or proved."""

from wordsieve import engine, limits
from wordsieve.game.play import adversary
from wordsieve.game.position import Position, is_target_lost
from wordsieve.strategy.outlook import Outlook, Verdict
from wordsieve.strategy.thinking import Thinking


def judge(position: Position, thinking: Thinking, first: str | None = None) -> Verdict:
    """After a `first` guess, if one is given, `complete` speaks of what follows it."""
    rest, fixed = position, list[str]()
    while not rest.solved and (word := (not fixed and first) or thinking.due_opener(rest)):
        rest, fixed = rest.after(word, adversary(rest, word)), [*fixed, word]
    line, complete = list[str](), True
    if not (rest.solved or is_target_lost(rest)):
        avoid = frozenset() if fixed else thinking.avoid
        line, complete = engine.shortest_win(rest, thinking.budget(), avoid)
    if not (line or (rest.solved and not is_target_lost(rest))):
        return Verdict([Outlook(word, position.turns_left + 1, 0) for word in fixed[:1]], complete)
    line, turns = fixed + line, position.turns_left
    return Verdict(
        [Outlook(line[0], min(len(line), turns + 1), float(len(line) <= turns))],
        complete and (bool(first) or not (fixed or thinking.avoid - thinking.unfamiliar)),
        # Later advice always finds some win, but in its time perhaps not so short a one.
        followed=lambda: thinking.seconds is None or position.game.turns == limits.TURNS[-1],
        line=tuple(line),
    )
