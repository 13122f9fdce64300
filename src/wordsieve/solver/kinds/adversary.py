"""This module has the solver for Absurdle, where an adversary picks each reply by a known rule."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import itemgetter

from wordsieve import engine
from wordsieve.engine import Budget
from wordsieve.errors import ConflictError
from wordsieve.game import limits
from wordsieve.game.boards import Boards, guesses_made
from wordsieve.game.clue import Clue
from wordsieve.game.colours import as_squares
from wordsieve.game.game import Position
from wordsieve.game.phrases import counted
from wordsieve.game.referee import play_out, replies_for
from wordsieve.solver.analysis import Analysis, analysis_of
from wordsieve.solver.claim import Claim, GuessScore, RankedGuesses
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.kinds.base import Group, Solver
from wordsieve.solver.options import SolverOptions


class AdversarySolver(Solver):
    """This solver finds the shortest sequence of guesses that beats a predictable adversary."""

    def __init__(self, boards: Boards, options: SolverOptions) -> None:
        super().__init__(boards, options)
        can_aim = self.strategy.searches or callable(options.strategy)
        if self.position.game.target and not can_aim:
            raise ConflictError(
                f"The {options.strategy} `strategy` cannot aim for a `target`. "
                "Leave out one of the two.",
                "strategy",
                "target",
            )

    def _search(self, budget: Budget, count: int) -> RankedGuesses:
        return self._shortest_win(self.options.due_opener(self.position), budget)

    def _shortest_win(self, first: str | None, budget: Budget) -> RankedGuesses:
        """Return the shortest win found that starts with any `first` guess and any due openers."""
        rest = self.position
        fixed = list[str]()
        word = first
        while word and not rest.solved:
            rest = rest.after(word, rest.adversarys_reply(word))
            fixed.append(word)
            word = self.options.due_opener(rest)

        turns = self.position.turns_left
        later = list[str]()
        proved = turns > 0
        if not (rest.solved or rest.is_target_lost):
            avoid = frozenset() if fixed else self.options.avoid
            later, is_shortest = _search_shortest_win(rest, avoid, budget)
            proved = proved and is_shortest
        if rest.is_target_lost or not (later or rest.solved):
            scores = [GuessScore(word, turns + 1, 0) for word in fixed[:1]]
            return RankedGuesses(scores, Claim(proved=proved, lost=1))

        line = (*fixed, *later)
        is_late = len(line) > turns
        score = GuessScore(line[0], min(len(line), turns + 1), 0.0 if is_late else 1.0)
        return RankedGuesses([score], Claim(proved=proved, lost=int(is_late)), line)

    def _score_by_playout(self, guess: str, choose: Callable[[Position], str]) -> RankedGuesses:
        start = self.position

        def guesser(boards: Boards) -> str:
            return guess if boards[0] == start else choose(boards[0])

        (end,) = play_out(self.boards, guesser, replies_for(start, []))
        expected = len(end.clues) - len(start.clues) if end.solved else start.turns_left + 1
        if not self._is_deterministic:
            return RankedGuesses([GuessScore(guess, expected)])
        claim = Claim(lost=int(not end.solved), follows_plan=True)
        return RankedGuesses([GuessScore(guess, expected, float(end.solved))], claim)

    def _will_follow_plan(self, guess: str, budget: Budget) -> bool:
        """Return whether later advice is certain to find a win that is short enough.

        Later advice always finds some win, but under a time limit it may find a longer one.
        """
        return self.options.is_exact or self.position.game.turns == limits.TURNS[-1]

    def _score_beside_best(
        self, guess: str, best: RankedGuesses, likely: LikelyWords, budget: Budget
    ) -> tuple[RankedGuesses, RankedGuesses]:
        with_no_opener = self.with_options(replace(self.options, opener=()))
        return with_no_opener._shortest_win(guess, budget), best

    def groups(self, guess: str) -> list[Group]:
        """Return only the group of candidates that the adversary will keep after this guess."""
        reply = self.position.adversarys_reply(guess)
        groups = super().groups(guess)
        return [replace(group, probability=1.0) for group in groups if group.colours == reply]

    def total(self, ranked: RankedGuesses) -> int | None:
        return None

    def reason(self, ranked: RankedGuesses) -> str | None:
        """Return a sentence that lists the guesses of the win, or None if it has fewer than two."""
        line = ", ".join(map(self.position.game.spelling.capitals, ranked.line))
        return f"The whole win: {line}." if len(ranked.line) > 1 else None

    def warnings(self, ranked: RankedGuesses) -> Iterator[str]:
        """Yield the usual warnings, and one for each row that the adversary would not give."""
        position = self.position
        game = position.game
        yield from super().warnings(ranked)
        for row, clue in enumerate(position.clues):
            usual = replace(position, clues=position.clues[:row]).adversarys_reply(clue.word)
            if not game.rule.fits(clue.colours, usual):
                reply = as_squares(usual, game.spelling.terms)
                title = game.variant.title
                yield f"{title} would answer row {row + 1} with {reply}, so it may differ again."

    def _no_sure_win_warning(self, ranked: RankedGuesses) -> str:
        if self.position.game.target and not ranked.line:
            return "Playing on like this loses the target."
        found = "There is no win" if ranked.claim.proved else "No win was found"
        turns = counted(self.position.game.turns, "turn")
        return f"{found} within {turns}, so this is the way to a later one."

    def why_no_guess(self) -> str:
        if self.position.game.target and not self.options.avoid:
            return "The target has been lost: no win ends on it."
        return super().why_no_guess()

    def luck(self, clue: Clue) -> int | None:
        return None

    def play_every_answer(self, budget: Budget) -> dict[str, list[str]]:
        """Return the only possible game's guesses, keyed by the target or the first word left."""
        (end,) = play_out(self.boards, self._guesser(budget), replies_for(self.position, []))
        return {end.game.target or end.words_left[0]: guesses_made((end,))}


def _search_shortest_win(
    position: Position, avoid: frozenset[str], budget: Budget
) -> tuple[list[str], bool]:
    """Return the guesses of the shortest win found, if any, and whether no win is shorter."""

    def search(analysis: Analysis) -> tuple[list[str], bool]:
        return engine.shortest_win(position, budget, avoid, analysis.memo("shortest win"))

    return analysis_of(position, avoid).ask("shortest win", search, budget, is_final=itemgetter(1))
