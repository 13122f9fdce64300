"""Measure how often hints are true, and how often there is one, on games that a person played."""

import csv
import re
from collections.abc import Callable

from common import PAST_ANSWERS_FILE, print_table, read_reference_table

import wordsieve

with PAST_ANSWERS_FILE.open(encoding="utf-8") as file:
    FIRST_DAYS = {word: day for day, word in [*csv.reader(file)][:0:-1]}
"""This maps each of the NYT's past answers to the first day that had it."""


def measure(name: str, game_for: Callable[[str], wordsieve.Game]) -> list[object]:
    """Return a table row for the hints in each position of the real games, bar the opening one."""
    outcomes = []
    counts = []
    for played in read_reference_table("real-games.tsv"):
        answer = played["answer"]
        position = game_for(answer).start()
        for clue in played["clues"].split():
            position = position.after(clue)
            if not position.solved:
                hints = wordsieve.hint(position).hints
                counts.append(len(hints))
                outcomes += [
                    (hint.probability, bool(re.match(hint.regex, answer))) for hint in hints
                ]
    stated, true = (sum(column) / len(outcomes) for column in zip(*outcomes, strict=True))
    unsure = [outcome for outcome in outcomes if outcome[0] < 1]
    unsure_stated, unsure_true = (sum(column) / len(unsure) for column in zip(*unsure, strict=True))
    return [
        name,
        f"{len(counts):,}",
        f"{sum(map(bool, counts)) / len(counts):.1%}",
        f"{true:.1%}, {stated:.1%}",
        f"{unsure_true:.1%}, {unsure_stated:.1%}",
    ]


def on_its_day(answer: str) -> wordsieve.Game:
    """Return the NYT's game on the day of an answer, or with no history if it never was one."""
    day = FIRST_DAYS.get(answer)
    return wordsieve.Game.nyt(date=day) if day else wordsieve.Game.nyt(history=False)


if __name__ == "__main__":
    undated = wordsieve.Game.nyt(history=False)
    rows = [measure("each on its day", on_its_day), measure("no history", lambda _: undated)]
    print_table(["game", "positions", "with a hint", "true, stated", "of those unsure"], rows)
