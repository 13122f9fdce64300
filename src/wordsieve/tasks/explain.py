"""How hard an answer is, and why."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wordsieve.engine import Budget
from wordsieve.errors import InputError, check_path
from wordsieve.files.storage import write_text
from wordsieve.files.text import PathLike
from wordsieve.game.game import require_hidden_words, rule_of
from wordsieve.game.position import Position, words_left
from wordsieve.history.likelihood import appeals
from wordsieve.phrases import counted, listed
from wordsieve.result import Result, spelling_of, with_aside
from wordsieve.rules.clue import Clue
from wordsieve.rules.colours import Colours
from wordsieve.rules.rule import COLOURS
from wordsieve.strategy.human import people_with
from wordsieve.strategy.thinking import Thinking
from wordsieve.tasks import card
from wordsieve.tasks.bench import histogram
from wordsieve.tasks.difficulty import PLAYERS, difficulty_of, in_a_sentence
from wordsieve.tasks.play import Played, can_be_found, require_findable
from wordsieve.tasks.review import solvers_game
from wordsieve.words.hints import family_of, hints_for, reasons_for
from wordsieve.words.vocabulary import vocabulary_of

MOST_IN_FULL = 10
"""Of more words than this, none gets the solver's game or a mean for each opener."""
_OPENERS = 10
_NYT_LIKE = 12_000
"""A list with so many of the NYT's guesses, as the classic one has, is taken for its game."""
_NOT_FITTED = (
    "The model of people was fitted only to the NYT's game, so here it is a rough guide. "
    "Percentiles are among the NYT's answers."
)


@dataclass(frozen=True)
class Line(Played):
    remaining: list[int]
    """The words left after each guess."""


@dataclass(frozen=True)
class Opening:
    """How a popular opener fares."""

    word: str
    colours: Colours
    remaining: int
    human_mean: float | None


@dataclass(frozen=True, kw_only=True)
class Explained:
    word: str
    human_mean: float
    """A lost game counts as one more than the turns allowed."""
    human_lost: float
    percentile: int
    """In 100 of the NYT's past answers, how many are easier."""
    histogram: dict[int, float]
    """The share of people who win with each number of guesses."""
    summary: str
    family: list[str]
    reasons: list[str]
    hints: list[str]
    solver: Line | None
    openers: list[Opening]

    def shares(self) -> dict[str, float]:
        """The histogram, and then X for those who lose."""
        return {str(score): share for score, share in self.histogram.items()} | {
            "X": self.human_lost
        }


@dataclass(frozen=True)
class Explanation(Result):
    words: list[Explained]
    """The hardest first."""
    mode: str
    notes: list[str]

    def save(self, path: PathLike) -> None:
        """Draw the one word's report as a card, in SVG."""
        check_card(path, len(self.words))
        caveats = [note for note in self.notes if note == _NOT_FITTED]
        write_text(path, card.as_svg(self.words[0], self.mode, caveats, spelling_of(self)))


def check_card(path: PathLike, words: int) -> None:
    check_path("path", path)
    if Path(path).suffix.lower() != ".svg":
        raise InputError(f"A card is an SVG picture, unlike {path}. End its name with .svg")
    if words > 1:
        raise InputError(f"A card is of one word, not {words:,}. Draw each by itself.")


def explain_words(
    start: Position,
    words: Sequence[str],
    thinking: Thinking,
    on_its_day: Callable[[str, list[str]], Position],
    most_in_full: int,
) -> Explanation:
    """`on_its_day` gives the start of the solver's game for a word, and may add a note."""
    findable, notes = _findable(start, words)
    budget, explained = thinking.budget(), list[Explained]()
    for word in findable:
        budget.check_stop()
        budget.report("explaining", len(explained), len(findable))
        explained.append(_in_brief(start, word))
        if len(findable) <= most_in_full:
            explained[-1] = _in_full(explained[-1], on_its_day(word, notes), thinking, budget)
    explained.sort(key=lambda each: -each.human_mean)
    if len(appeals().keys() & start.game.guesses) < _NYT_LIKE or start.game.turns != 6:
        notes.append(_NOT_FITTED)
    return with_aside(Explanation(explained, start.game.mode, notes), start.game.spelling)


def require_modelled(start: Position) -> None:
    require_hidden_words(start.game, "explain")
    if (rule := rule_of(start.game)) != COLOURS:
        raise InputError(
            f"explain needs the usual colours, and {rule.in_words}. Use play or bench instead.",
            option="game",
        )


def _findable(start: Position, words: Sequence[str]) -> tuple[list[str], list[str]]:
    """The words that the game has, and a note on the rest."""
    if not words:
        raise InputError("Give a word to explain, as in: wordsieve explain foyer")
    findable = [word for word in dict.fromkeys(words) if can_be_found(start, word)]
    if not findable:
        require_findable(start, words[0])
    if not (others := sorted({*words} - {*findable})):
        return findable, []
    named = listed([start.game.spelling.capitals(word) for word in others[:10]])
    skipped = f"{counted(len(others), 'word')} that this game lacks"
    how = "To rank them too, give a list that has them with `words`."
    return findable, [f"Skipped {skipped}{', such as' if others[10:] else ':'} {named}. {how}"]


def _in_brief(start: Position, word: str) -> Explained:
    vocabulary, spelling = vocabulary_of(start), start.game.spelling
    difficulty = difficulty_of(start, word)
    wins = histogram(score for score in difficulty.scores if score <= start.game.turns)
    return Explained(
        word=word,
        human_mean=difficulty.mean,
        human_lost=difficulty.lost,
        percentile=difficulty.percentile,
        histogram={score: players / PLAYERS for score, players in wins.items()},
        summary=in_a_sentence(difficulty),
        family=family_of(word, vocabulary),
        reasons=[*reasons_for(word, vocabulary, spelling)],
        hints=hints_for(word, vocabulary, spelling),
        solver=None,
        openers=[*_openings(start, word)],
    )


def _openings(start: Position, word: str) -> Iterator[Opening]:
    for opener in [*people_with(vocabulary_of(start)).openers][:_OPENERS]:
        row = Clue(opener, COLOURS(opener, word))
        yield Opening(opener, row.colours, len(words_left(start.after(row))), None)


def _in_full(brief: Explained, start: Position, thinking: Thinking, budget: Budget) -> Explained:
    played = solvers_game(start, brief.word, thinking, budget)
    assert played
    position, remaining = start, []
    for clue in played.clues:
        position = position.after(clue)
        remaining.append(len(words_left(position)))
    openers = [
        replace(each, human_mean=difficulty_of(start, brief.word, each.word).mean)
        for each in brief.openers
    ]
    line = Line(played.answers, played.guesses, played.clues, played.won, remaining)
    return replace(brief, solver=line, openers=openers)
