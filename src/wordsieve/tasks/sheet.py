"""A plan as a cheat sheet: the guess to play after each run of colours."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordsieve.phrases import in_markdown
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import as_squares, grey_first
from wordsieve.rules.scoring import colours_for
from wordsieve.rules.spelling import Spelling
from wordsieve.strategy.plans import Plan

HEADING = "# Not a whole tree: the first guesses only"


class Step(NamedTuple):
    rows: tuple[Clue, ...]
    guess: str
    words: int


def steps(plan: Plan, rows: tuple[Clue, ...] = ()) -> Iterator[Step]:
    """In an order that is easy to look up: grey, then yellow, then green, from the left."""
    if len(path := next(iter(plan.values()))) == len(rows):
        return
    yield Step(rows, guess := path[len(rows)], len(plan))
    groups = defaultdict[str, Plan](dict)
    for answer in plan.keys() - {guess}:
        groups[colours_for(guess, answer)][answer] = plan[answer]
    for colours in sorted(groups, key=grey_first):
        yield from steps(groups[colours], (*rows, Clue(guess, colours)))


def as_text(plan: Plan) -> str:
    lines = (" ".join([*map(str, rows), guess]) for rows, guess, _ in steps(plan))
    return "\n".join([HEADING, *lines, ""])


def as_markdown(plan: Plan, about: str, spelling: Spelling) -> str:
    """The letters beside the squares are for printing without colour."""

    def word(text: str) -> str:
        return in_markdown(spelling.capitals(text))

    def after(rows: tuple[Clue, ...]) -> str:
        shown = (f"{word(r.word)} {as_squares(r.colours, spelling)} `{r.colours}`" for r in rows)
        return " then ".join(shown)

    first, *later = steps(plan)
    lines = [f"# Cheat sheet: {word(first.guess)}", "", about, "", f"Play **{word(first.guess)}**."]
    if later:
        lines += ["", spelling.say("| after | words left | play |"), "|---|--:|---|"]
        lines += [f"| {after(e.rows)} | {e.words:,} | **{word(e.guess)}** |" for e in later]
    return "\n".join([*lines, ""])
