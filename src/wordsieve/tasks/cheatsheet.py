"""Cheat sheets: the guess to play after each run of colours."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordsieve.analysis.plans import Plan, Stem
from wordsieve.game.game import require_true_replies, rule_of, typed_word
from wordsieve.game.play import adversarys_reply
from wordsieve.game.position import Position, words_left
from wordsieve.phrases import in_markdown
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import Colours, as_squares, grey_first
from wordsieve.rules.counts import as_counts
from wordsieve.rules.rule import Rule
from wordsieve.strategy.planner import Planned
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks.suggest import advise, verdict_for

HEADING = "# Not a whole tree: the first guesses only"
UNPROVED = "~ marks the best found so far, which is not proved."


class Step(NamedTuple):
    rows: tuple[Clue, ...]
    guess: str
    words: int


def steps(plan: Plan, rule: Rule, rows: tuple[Clue, ...] = ()) -> Iterator[Step]:
    """In an order that is easy to look up: grey, then yellow, then green, from the left."""
    if len(path := next(iter(plan.values()))) == len(rows):
        return
    yield Step(rows, guess := path[len(rows)], len(plan))
    groups = defaultdict[str, Plan](dict)
    for answer in plan.keys() - {guess}:
        groups[rule(guess, answer)][answer] = plan[answer]
    for colours in sorted(groups, key=grey_first):
        yield from steps(groups[colours], rule, (*rows, Clue(guess, colours)))


def as_text(start: Position, planned: Planned) -> str:
    every = steps(planned.plan, rule_of(start.game))
    lines = (" ".join([*map(str, rows), guess]) for rows, guess, _ in every)
    return "\n".join([HEADING, *lines, ""])


def as_markdown(start: Position, planned: Planned, about: str) -> str:
    """The letters beside the squares are for printing without colour."""
    spelling, terms = start.game.spelling, start.game.spelling.terms

    def word(text: str) -> str:
        return in_markdown(spelling.capitals(text))

    def reply(colours: Colours) -> str:
        if terms.is_counted:
            return as_counts(colours, terms)
        return f"{as_squares(colours, terms)} `{colours}`"

    def is_unproved(step: Step) -> bool:
        return tuple(map(str, step.rows)) in planned.unproved

    first, *later = steps(planned.plan, rule_of(start.game))
    lines = [f"# Cheat sheet: {word(first.guess)}", "", in_markdown(about), ""]
    lines.append(f"Play **{word(first.guess)}**.")
    if later:
        lines += ["", f"| after | {terms.words} left | play |", "|---|--:|---|"]
    for step in later:
        rows = [f"{word(row.word)} {reply(row.colours)}" for row in step.rows]
        mark = " ~" if is_unproved(step) else ""
        lines.append(f"| {' then '.join(rows)} | {step.words:,} | **{word(step.guess)}**{mark} |")
    if any(map(is_unproved, later)):
        lines += ["", UNPROVED]
    return "\n".join([*lines, ""])


@dataclass(frozen=True)
class Reply:
    colours: Colours
    count: int
    guess: str
    proved: bool
    covered: float
    claim: str


@dataclass(frozen=True)
class Slice:
    """A part of the cheat sheet for the second guess."""

    first: str | None
    replies: list[Reply]
    colours: list[Colours]
    """Those of every reply, in the order of the sheet."""
    key: str = UNPROVED
    notes: list[str] = field(default_factory=list)


def next_slice(
    start: Position, thinking: Thinking, first: str | None, wanted: Sequence[Colours]
) -> Slice:
    """The very advice that each `wanted` reply would get, for as many as the time allows."""
    require_true_replies(start.game, "A cheat sheet")
    budget, stem = thinking.budget(), Stem(start)
    first = typed_word(start.game, first) if first else thinking.due_opener(start)
    first = first or advise((start,), thinking, listed=0).guess
    if first is None:
        return Slice(None, [], [])
    stem.play([first])
    ends = {end.clues[-1].colours: end for end in stem.ends}
    if start.game.adversary:
        ends = {reply: ends[reply] for reply in ends.keys() & {adversarys_reply(start, first)}}
    replies = []
    for colours in filter(ends.__contains__, wanted):
        end = ends[colours]
        verdict = verdict_for((end,), thinking, budget, 1, guarantee=False)
        claim = verdict.claiming(kept=False).claim
        guess = verdict.best.guess if verdict.outlooks else words_left(end)[0]
        words = claim.words(start.game.spelling.terms)
        replies.append(
            Reply(colours, len(words_left(end)), guess, claim.proved, claim.covered, words)
        )
        if budget.spent:
            break
    return Slice(first, replies, sorted(ends, key=grey_first))
