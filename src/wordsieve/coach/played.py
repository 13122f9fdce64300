"""A played game, put together from plain words, clues and share text."""

from wordsieve.errors import InputError
from wordsieve.formats.share import Share
from wordsieve.game.clue import Clue, is_clue
from wordsieve.game.colours import is_win
from wordsieve.game.game import Game
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rules import as_no_win
from wordsieve.variants.catalogue import OFFERED


def read_played(
    game: Game, rows: list[str], answer: str | None, share: Share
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
    words = [game.read_word(word) for word, *_ in parts]
    shown = {n: game.read_clue(*part).colours for n, part in enumerate(parts) if part[1:]}
    answer = None if answer is None else game.read_word(answer)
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
    grid = {n: game.read_clue(words[n], row).colours for n, row in enumerate(share.rows)}
    shown = grid | shown
    if answer is None and is_win(shown.get(len(words) - 1, "")):
        answer = words[-1]
    if answer is None and len(shown) < len(words):
        raise InputError(
            "Some words have no colours, and the answer is unknown. Give it with `answer`."
        )
    rule = game.rule
    if not answer:
        clues = [Clue(word, shown[row]) for row, word in enumerate(words)]
    elif rule.lies:
        clues = _with_lies(game, words, shown, answer)
    else:
        clues = [_as_known(game, word, shown.get(row), answer) for row, word in enumerate(words)]
    if any(is_win(clue.colours) for clue in clues[:-1]):
        raise InputError("The game goes on after its winning row. Leave out the later words.")
    for index, colours in shown.items():
        if answer and not rule.lies and not rule.fits(colours, rule(words[index], answer)):
            notes.append(
                f"Row {index + 1} disagrees: "
                f"it is given as {colours} but {game.spelling.capitals(words[index])} against "
                f"{game.spelling.capitals(answer)} gives {clues[index].colours} "
                f"(used here). Check that word."
            )
    return clues, answer, notes


def _as_known(game: Game, word: str, colours: str | None, answer: str) -> Clue:
    """Return a row as the player knew it: a tile that was unknown stays so, unless the row won."""
    rule = game.rule
    true = rule(word, answer)
    if colours and word != answer and rule.fits(colours, true):
        return Clue(word, colours)
    return Clue(word, true)


def _with_lies(game: Game, words: list[str], shown: dict[int, str], answer: str) -> list[Clue]:
    """The answer cannot say which lies were told, so each row but a winning one needs its own."""
    clues, rule, capitals = [], game.rule, game.spelling.capitals
    for row, word in enumerate(words):
        true = rule(word, answer)
        if word != answer and row not in shown:
            raise InputError(
                f"{capitals(word)} has no colours, and {rule.in_words}, so they cannot be worked "
                f"out. Give each row as it was shown, as in {word}={rule.shown(true)[0]}"
            )
        colours = shown.get(row, true)
        if is_win(colours) and word != answer:
            colours = as_no_win(colours)
        if not rule.fits(colours, true):
            raise InputError(
                f"Row {row + 1} does not have just one lie: {capitals(word)} against "
                f"{capitals(answer)} is {true} in truth. Check the row, and the answer."
            )
        clues.append(Clue(word, colours))
    return clues


def _games_of_length(length: int) -> str:
    names = [name for name, variant in OFFERED.items() if variant.length == length]
    return f", or set `game` to {listed(names, 'or')}" if names else ""
