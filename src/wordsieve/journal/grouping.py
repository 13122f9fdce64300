"""This module groups saved games by kind, so that a Nerdle never changes Wordle's statistics."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.journal.entry import PRACTICE, Entry
from wordsieve.variants.catalogue import DEFAULT
from wordsieve.variants.language import NAMES
from wordsieve.variants.quordle import well_known_name


@dataclass(frozen=True)
class GameSummary:
    """A GameSummary names one kind of game in the journal, and counts its saved games."""

    name: str
    """This is the name that the `game` option takes, such as `nerdle`, `english-6` or `es-5`."""
    label: str
    """This is the name that is shown to the user, such as `Spanish, 5 letters`."""
    games: int
    """This counts the saved games of this kind."""


def game_name(entry: Entry) -> str:
    """Return the name of the group, such as `nyt` or `es-5`, whose statistics include a saved game.

    Each language, length and number of boards or turns has its own group, but a mode does not.
    Practice of the NYT's game is in the NYT's group, since its player name already sets it apart.
    """
    famous_name = well_known_name(entry.variant, entry.boards)
    if famous_name:
        parts = [famous_name]
    elif _is_daily_practice(entry):
        parts = [DEFAULT.name]
    elif entry.variant.has_any_length:
        lists = entry.language if entry.variant.required_option == "language" else entry.game
        parts = [lists or entry.game, str(entry.length or "")]
    else:
        parts = [entry.game]
    if entry.boards > 1 and not famous_name:
        parts.append(f"{entry.boards}-boards")
    if entry.turns != entry.usual_turns:
        parts.append(f"{entry.turns}-turns")
    return "-".join(filter(None, parts)).lower()


def _group_label(entry: Entry) -> str:
    """Return the name to show for a saved game's group, such as `Spanish, 5 letters`."""
    famous_name = well_known_name(entry.variant, entry.boards)
    if famous_name:
        parts = [famous_name]
    elif _is_daily_practice(entry):
        parts = [DEFAULT.label]
    elif entry.variant.name != entry.game:  # this version lacks the game
        parts = [entry.game]
    elif entry.variant.required_option == "language" and entry.language:
        parts = [NAMES.get(entry.language, entry.language)]
    else:
        parts = [entry.variant.label]
    if entry.variant.has_any_length and entry.length:
        parts.append(f"{entry.length} letters")
    if entry.boards > 1 and not famous_name:
        parts.append(f"{entry.boards} boards")
    if entry.turns != entry.usual_turns:
        parts.append(f"{entry.turns} turns")
    return ", ".join(parts)


def _is_daily_practice(entry: Entry) -> bool:
    """Return whether a saved game was a practice game with the NYT's word lists."""
    return entry.variant.is_daily and entry.player_key == PRACTICE


def summarise_games(entries: Sequence[Entry]) -> list[GameSummary]:
    """Return a summary of each kind of game among the entries, the most played first."""
    counts = Counter(map(game_name, entries))
    examples = {game_name(entry): entry for entry in entries}
    return [
        GameSummary(name, _group_label(examples[name]), count)
        for name, count in counts.most_common()
    ]


def choose_game(entries: Sequence[Entry], wanted: str | None) -> str | None:
    """Return the name of the game to report on: `wanted`, or else the NYT's or the most played.

    A general name, such as `english`, stands for its most played form, such as `english-6`.
    """
    if wanted:
        wanted = wanted.lower()
        if any(game_name(entry) == wanted for entry in entries):
            return wanted
        forms = summarise_games([entry for entry in entries if entry.game == wanted])
        return forms[0].name if forms else wanted
    real_games = [entry for entry in entries if entry.player_key != PRACTICE]
    names = [game.name for game in summarise_games(real_games or entries)]
    return DEFAULT.name if DEFAULT.name in names else next(iter(names), None)
