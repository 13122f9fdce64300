"""Checking a tree with the plain rules alone. Nothing here trusts the search or the engine."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Unpack

from wordsieve.advice.options import Options, check_names, position_from
from wordsieve.advice.treefile import Line, read_tree
from wordsieve.errors import quoted
from wordsieve.files.text import PathLike
from wordsieve.game.choosing import GAMES
from wordsieve.game.game import Game
from wordsieve.game.position import Position
from wordsieve.rules.clue import Clue
from wordsieve.rules.modes import demands
from wordsieve.rules.scoring import colours_for
from wordsieve.rules.spelling import capitals, counted, listed


@dataclass(frozen=True, kw_only=True)
class Verification:
    valid: bool
    total: int | None = None
    """The guesses of all the lines together. None unless the tree is valid."""
    worst: int | None = None
    answers: int
    line: int | None = None
    """The first bad line."""
    problem: str | None = None


def verify(
    path: PathLike,
    clues: Iterable[Clue | str] = (),
    game: Game | str | None = None,
    **options: Unpack[Options],
) -> Verification:
    """Replay a tree file. Options override the game, rules and clues that a JSON tree names."""
    check_names(options, Options.__optional_keys__)
    file = read_tree(path)
    stated: Any = {
        key: file.about.get(key) for key in ("mode", "turns") if not isinstance(game, Game)
    }
    stated |= {key: value for key, value in options.items() if value is not None}
    if game is None and (name := str(file.about.get("game")).split("-")[0]) in GAMES:
        game = name
    replay = _Replay(position_from(list(clues) or file.about.get("clues", ()), game, stated))
    for line in file.lines:
        if problem := replay.problem(line):
            return Verification(
                valid=False,
                answers=len(file.lines),
                line=line.number,
                problem=f"Line {line.number}: {problem}",
            )
    if missing := [word for word in replay.start._candidates if word not in replay.found]:
        problem = (
            f"No line finds {capitals(missing[0])}; "
            f"{counted(len(missing), 'answer')} missing in all. "
            "If the tree is for another game or position, give the same options and clues."
        )
        return Verification(valid=False, answers=len(file.lines), problem=problem)
    lengths = [len(line.words) for line in file.lines]
    return Verification(
        valid=True, total=sum(lengths), worst=max(lengths, default=0), answers=len(lengths)
    )


class _Replay:
    def __init__(self, start: Position) -> None:
        self.start, self.candidates = start, set(start._candidates)
        self.found: dict[str, int] = {}
        self.played: dict[tuple[tuple[str, str], ...], tuple[str, int]] = {}

    def problem(self, line: Line) -> str | None:
        game = self.start.game
        words = [game.spelling.normalise(word) for word in line.words]
        if unknown := [word for word in words if word not in game or word in self.start.excluded]:
            return f"{quoted(unknown[0])} is not an allowed guess."
        answer = words[-1]
        if answer not in self.candidates:
            return f"{capitals(answer)} cannot be the answer."
        if self.found.setdefault(answer, line.number) != line.number:
            return f"{capitals(answer)} is already found on line {self.found[answer]}."
        if answer in words[:-1]:
            return f"The game goes on after {capitals(answer)} has won."
        if len(words) > self.start.turns_left:
            return (
                f"{capitals(answer)} takes {len(words)} guesses, "
                f"but {self.start.turns_left} are allowed."
            )
        history = tuple((word, colours_for(word, answer)) for word in words)
        if line.colours is not None and line.colours != tuple(
            colours for _, colours in history[:-1]
        ):
            return f"The colours that lead to {capitals(answer)} are not those that the game gives."
        problems = (
            self._check_guess(history[:turn], word, line) for turn, word in enumerate(words)
        )
        return next(filter(None, problems), None)

    def _check_guess(
        self, history: tuple[tuple[str, str], ...], word: str, line: Line
    ) -> str | None:
        if history in self.played:
            earlier, number = self.played[history]
            if earlier == word:
                return None
            return (
                f"{capitals(word)} is played where line {number}, after the same colours, "
                f"plays {capitals(earlier)}."
            )
        self.played[history] = word, line.number
        position, mode = self.start, self.start.game.mode
        if mode == "normal":
            return None
        for row in history:
            position = position.after(*row)
        broken = list(demands(mode, position.constraints())._breaches(word))
        return f"{capitals(word)} breaks {mode} mode: {listed(broken)}." if broken else None
