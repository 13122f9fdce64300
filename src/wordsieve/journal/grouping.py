"""Which kept games count as one game, so that a Nerdle never moves a Wordle's figures."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.journal.entry import PRACTICE, Entry
from wordsieve.variants.catalogue import DEFAULT
from wordsieve.variants.language import NAMES


@dataclass(frozen=True)
class KeptGame:
    """A game of which the journal has some."""

    name: str
    """As `game` takes it, such as `nerdle`, `english-6` or `es-5`."""
    label: str
    games: int


def game_name(entry: Entry) -> str:
    """Return the name of the record that an entry belongs to.

    Each language, length and number of turns is a game of its own, but a mode is not. Practice of
    the NYT's game is that game, since its player already sets it apart.
    """
    if _is_daily_practice(entry):
        parts = [DEFAULT.name]
    elif _has_any_length(entry):
        lists = entry.language if entry.variant.needs == "language" else entry.game
        parts = [lists or entry.game, str(entry.length or "")]
    else:
        parts = [entry.game]
    if entry.turns != entry.usual_turns:
        parts.append(f"{entry.turns}-turns")
    return "-".join(filter(None, parts)).lower()


def _label(entry: Entry) -> str:
    if _is_daily_practice(entry):
        parts = [DEFAULT.label]
    elif entry.variant.name != entry.game:  # this version lacks the game
        parts = [entry.game]
    elif entry.variant.needs == "language" and entry.language:
        parts = [NAMES.get(entry.language, entry.language)]
    else:
        parts = [entry.variant.label]
    if _has_any_length(entry) and entry.length:
        parts.append(f"{entry.length} letters")
    if entry.turns != entry.usual_turns:
        parts.append(f"{entry.turns} turns")
    return ", ".join(parts)


def _is_daily_practice(entry: Entry) -> bool:
    return entry.variant.is_daily and entry.player_key == PRACTICE


def _has_any_length(entry: Entry) -> bool:
    return not (entry.variant.is_offered or entry.variant.is_daily)


def kept_games(entries: Sequence[Entry]) -> list[KeptGame]:
    """Return the games that these entries are of, the most played first."""
    counts = Counter(map(game_name, entries))
    examples = {game_name(entry): entry for entry in entries}
    return [KeptGame(name, _label(examples[name]), count) for name, count in counts.most_common()]


def chosen_game(entries: Sequence[Entry], wanted: str | None) -> str | None:
    """Return the name of the game to show: the one wanted, the NYT's, or else the most played.

    A game as `journal list` names it, such as `english`, stands for its most played form.
    """
    if wanted:
        wanted = wanted.lower()
        if any(game_name(entry) == wanted for entry in entries):
            return wanted
        forms = kept_games([entry for entry in entries if entry.game == wanted])
        return forms[0].name if forms else wanted
    in_earnest = [entry for entry in entries if entry.player_key != PRACTICE]
    names = [game.name for game in kept_games(in_earnest or entries)]
    return DEFAULT.name if DEFAULT.name in names else next(iter(names), None)
