"""This module searches a fixed set of positions, so that tests notice any change to the search.

Run it as a script to record the results in tests/engine/nodes.json.
"""

import json
from pathlib import Path

from wordsieve import Game, engine

GAMES = {
    "classic": Game.classic,
    "english4": lambda mode: Game.english(4, mode=mode),
    "english9": lambda mode: Game.english(9, mode=mode),
}
POSITIONS = [
    "classic normal salet=.....",
    "classic normal crane=....y",
    "classic normal fuzzy=....g mamma=.....",
    "classic hard salet=.....",
    "classic hard crane=.....",
    "classic hard tiger=...gg",
    "classic strict adieu=y....",
    "english4 normal tare=y.y.",
    "english4 hard lest=.y.y",
    "english9 normal puppyhood=.........",
]
"""Each line names a game and a mode, and then gives the clues that lead to a position."""


def signature(line):
    """Search one position exactly on one thread, and return its best guess, cost and node count."""
    name, mode, *clues = line.split()
    position = GAMES[name](mode=mode).start()
    budget = engine.Budget(None)
    for clue in clues:
        position = position.after(clue)
    engine.clear_caches()
    search = engine.Search(position, len(position.candidates()))
    search.find_best(budget)
    guess, cost = next(iter(search.found().items()))
    return {"guess": guess, **cost._asdict(), "nodes": budget.nodes}


if __name__ == "__main__":
    rows = ",\n".join(f'  "{line}": {json.dumps(signature(line))}' for line in POSITIONS)
    (Path(__file__).parent / "engine" / "nodes.json").write_text(f"{{\n{rows}\n}}\n")
