"""The work of ranking openers, in pieces that a thread or a machine can take.

A piece is named by text, which is also its key in the resume file: `salet`; `crane,spilt`;
`parse,,` for PARSE and each later word of the list; or `parse,,3` for one part of all its partners.
"""

from dataclasses import dataclass, replace

from wordsieve import engine
from wordsieve.engine import Cost
from wordsieve.game.position import Position, words_left
from wordsieve.strategy import planners, plans
from wordsieve.strategy.optimal import OPTIMAL
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.ledger import Costing

PARTS = 16


@dataclass(frozen=True)
class Job:
    position: Position
    size: int
    """How many of the candidates to search."""
    words: tuple[str, ...]
    """The words that the user named, which need not be listed."""
    keep: int
    """How many pairs are wanted."""

    def analysis(self, thinking: Thinking) -> "engine.Analysis":
        budget = replace(thinking, seconds=None).budget()
        return engine.Analysis(self.position, self.size, budget, self.words)

    def results(self, analysis: "engine.Analysis", piece: str, limit: Cost) -> dict[str, Costing]:
        """The piece's own entry comes last. There are none if the work was halted."""
        first, is_pairs, part = piece.partition(",,")
        if not is_pairs:
            cost = self._cost(analysis, piece) if "," in piece else analysis.cost(piece, limit)
            return {piece: Costing(min(cost, limit), exact=cost < limit)} if cost else {}
        seconds = slice(int(part), None, PARTS) if part else None
        if (found := analysis.partners(first, seconds, self.keep, limit)) is None:
            return {}
        if len(found) >= self.keep:  # the rest were only shown to cost more than these
            limit = just_above(max(found.values()))
        pairs = {f"{first},{second}": Costing(cost, exact=True) for second, cost in found.items()}
        return pairs | {piece: Costing(limit, exact=False)}

    def _cost(self, analysis: "engine.Analysis", opening: str) -> Cost | None:
        """Of several fixed words."""
        searched, words = set(words_left(self.position)[: self.size]), tuple(opening.split(","))
        alone = Thinking(
            OPTIMAL, words, seconds=None, jobs=1, stopped=lambda: analysis.budget.spent
        )
        stem, ends = plans.stem(self.position, words[0], alone)

        def best(end: Position) -> plans.Plan:
            if (size := len(searched.intersection(words_left(end)))) <= 2 or end.turns_left <= 1:
                return planners.by_likeliest(end, alone)
            return engine.Analysis(end, size, alone.budget()).plan()

        plan = plans.continued(stem, [*map(best, ends)])
        return None if analysis.budget.spent else plans.cost(self.position, plan, self.size)


def just_above(cost: Cost) -> Cost:
    return cost._replace(guesses=cost.guesses + 1)
