"""A played game, put together from plain words, clues and share text."""

from wordsieve.errors import InputError
from wordsieve.game.game import BaseGame, typed_word, variant_of
from wordsieve.games import OFFERED
from wordsieve.phrases import counted, listed
from wordsieve.readers.share import Share
from wordsieve.rules.clue import Clue, is_clue
from wordsieve.rules.colours import is_win


def read_played(
    game: BaseGame, rows: list[str], answer: str | None, share: Share
) -> tuple[list[Clue], str | None, list[str]]:
    """The game's clues, its answer if that is known, and notes on anything that disagrees."""
    notes = []
    if not rows:
        raise InputError(
            "There is nothing to review. Give the words played, as in: slate crony brick"
        )
    if share.rows and len(share.rows[0]) != game.length:
        raise InputError(
            f"The grid has {len(share.rows[0])} tiles a row, but this game has {game.length}. "
            f"Change `length` to match{_games_of_length(len(share.rows[0]))}."
        )
    parts = [row.rsplit("=", is_clue(row, game.length)) for row in rows]
    words = [typed_word(game, word) for word, *_ in parts]
    shown = {n: Clue(words[n], part[1]).colours for n, part in enumerate(parts) if part[1:]}
    answer = None if answer is None else typed_word(game, answer)
    if len(words) == (len(share.rows) or game.turns) + 1 and len(words) - 1 not in shown:
        last = words.pop()  # a lost game, followed by its answer
        if last != (answer := answer or last):
            notes.append(
                f"{game.spelling.capitals(last)} came after the last turn, and is left out."
            )
    if share.rows and len(share.rows) != len(words):
        raise InputError(
            f"The share text has {counted(len(share.rows), 'row')}, but you gave "
            f"{counted(len(words), 'word')}. Give one word for each row."
        )
    if len(words) > game.turns:
        raise InputError(
            f"The game allows {game.turns} guesses, not {len(words)}. Give fewer, or set `turns`."
        )
    shown = {index: Clue(words[index], row).colours for index, row in enumerate(share.rows)} | shown
    if answer is None and is_win(shown.get(len(words) - 1, "")):
        answer = words[-1]
    if answer is None and len(shown) < len(words):
        raise InputError(
            "Some words have no colours, and the answer is unknown. Give it with `answer`."
        )
    clues = [
        Clue(word, variant_of(game).rule(word, answer) if answer else shown[i])
        for i, word in enumerate(words)
    ]
    if any(is_win(clue.colours) for clue in clues[:-1]):
        raise InputError("The game goes on after its winning row. Leave out the later words.")
    for index, colours in shown.items():
        if answer and colours != clues[index].colours:
            notes.append(
                f"Row {index + 1} disagrees: "
                f"the squares show {colours} but {game.spelling.capitals(words[index])} against "
                f"{game.spelling.capitals(answer)} gives {clues[index].colours} "
                f"(used here). Check that word."
            )
    return clues, answer, notes


def _games_of_length(length: int) -> str:
    names = [name for name, variant in OFFERED.items() if variant.length == length]
    return f", or set `game` to {listed(names, 'or')}" if names else ""
