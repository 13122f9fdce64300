"""A fixed set of positions, and what one thread's exact search of each finds and takes."""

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


def signature(line):
    name, mode, *clues = line.split()
    position, budget = GAMES[name](mode=mode).start(), engine.Budget(None)
    for clue in clues:
        position = position.after(clue)
    engine.forget()
    search = engine.Search(position, len(position.candidates()))
    search.find_best(budget)
    guess, cost = next(iter(search.found().items()))
    return {"guess": guess, **cost._asdict(), "nodes": budget.nodes}


if __name__ == "__main__":
    rows = ",\n".join(f'  "{line}": {json.dumps(signature(line))}' for line in POSITIONS)
    (Path(__file__).parent / "engine" / "nodes.json").write_text(f"{{\n{rows}\n}}\n")
