"""This module works out which game and position a proof is about.

The checker believes the lists and rules in a proof's first line. This module compares them with
what the user has named, or else with the bundled games.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from wordsieve.errors import InputError
from wordsieve.game import limits
from wordsieve.game.boards import after_typed_rows, is_over
from wordsieve.game.clue import Clue, split_clue
from wordsieve.game.constraints import Mode
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted, listed, percent
from wordsieve.game.spelling import capitals, without_final_forms
from wordsieve.solver import coverage
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.proofs.prove import is_described_by_clues, position_for_header
from wordsieve.variants.catalogue import OFFERED

if TYPE_CHECKING:
    from wordsieve.checker import Statement

_LIST_OPTIONS = frozenset(
    {"game", "words", "answers", "language", "length", "accents", "history", "date", "exclude"}
)
"""These are the options that decide a game's word lists or its answers' weights."""


class MismatchError(Exception):
    """This is raised if a proof is for another game or position than the one the user named."""


@dataclass(frozen=True, kw_only=True)
class ExpectedSubject:
    """This is the game and position that the user expects a proof to be about."""

    start: Position
    """This is the position that the options give, with defaults for whatever was not named."""
    rows: list[str]
    """These are the clues as the user typed them."""
    names_lists: bool
    """This is true if the user chose the word lists, so the proof must have the same ones."""
    names_mode: bool
    """This is true if the user chose the mode, so the proof must have the same one."""
    names_turns: bool
    """This is true if the user chose the number of turns, so the proof must have the same."""
    names_clues: bool
    """This is true if the user gave clues or a position, so the proof must have the same clues."""

    @classmethod
    def of(cls, start: Position, rows: list[str], game: object, options: Mapping[str, Any]) -> Self:
        """Return what a proof is expected to be about, given the arguments of `verify`.

        A `Game` fixes the lists, the mode and the turns, and a `Position` fixes the clues as well.
        """
        is_whole_game = isinstance(game, Game | Position)
        return cls(
            start=start,
            rows=rows,
            names_lists=is_whole_game or bool(options.keys() & _LIST_OPTIONS),
            names_mode=is_whole_game or "mode" in options,
            names_turns=is_whole_game or "turns" in options,
            names_clues=isinstance(game, Position) or bool(rows),
        )


def check_subject(statement: "Statement", expected: ExpectedSubject) -> list[str]:
    """Check that a proof is for what the user named, and return sentences on whose lists it has.

    It raises MismatchError if the proof is for something else.
    """
    game = expected.start.game
    try:
        game.require_hidden_word("The proof")
    except InputError:
        title = game.variant.title
        message = f"The proof is for a game with a hidden word, and {title} has none."
        raise MismatchError(message) from None
    if not expected.start.game.has_usual_rule:
        raise MismatchError(f"The proof is for the usual colours, and {game.rule.in_words}.")
    if expected.names_mode and statement.mode != game.mode:
        raise MismatchError(f"The proof is for {statement.mode} mode, not {game.mode} mode.")

    if expected.names_lists:
        position = _find_matching_position(statement, expected)
        return [
            "The lists are those of the game that was named.",
            *_describe_coverage(statement, position),
        ]
    if expected.rows and not statement.clues and _word_length(statement) == game.length:
        # A proof with no clues may have lists that are already filtered by the user's clues. Only
        # a game's own lists can confirm that, so the default game is used.
        position = _find_matching_position(statement, expected)
        return [_describe_bundled_game(game), *_describe_coverage(statement, position)]
    if expected.rows:
        typed = [Clue(*split_clue(row, _word_length(statement))) for row in expected.rows]
        _require_same_clues(statement, typed)
    if expected.names_turns:
        _require_same_turns(statement, game.turns)
    return _identify_bundled_game(statement)


def _find_matching_position(statement: "Statement", expected: ExpectedSubject) -> Position:
    """Return the position in the named game that a proof is for, or raise MismatchError."""
    start = expected.start
    if _word_length(statement) != start.game.length:
        raise MismatchError(
            f"The proof is for words of {counted(_word_length(statement), 'letter')}, "
            f"not {start.game.length}."
        )
    (position,) = after_typed_rows((start,), expected.rows)
    position = replace(
        position, game=replace(position.game, mode=_mode(statement))
    ).assuming_not_won()

    if is_described_by_clues(position):
        if expected.names_clues:
            _require_same_clues(statement, position.clues)
        if expected.names_turns:
            _require_same_turns(statement, position.game.turns)
        position = replace(position, game=replace(position.game, turns=statement.turns))
        guesses = [word for word in position.game.guesses if word not in position.excluded]
        _require_same_words("guesses", statement.guesses, guesses, position.game)
        if not expected.names_clues:
            for word, tiles in statement.clues:
                position = position.after(word, tiles)
    else:
        # The proof must have the words that fit, the legal guesses and the turns that are left.
        if statement.clues:
            in_proof = _describe_position(_clues_as_text(statement))
            raise MismatchError(f"The proof is for {in_proof}, not the one named.")
        if statement.turns != position.turns_left:
            turns = counted(statement.turns, "turn")
            raise MismatchError(f"The proof is for {turns} left, not {position.turns_left}.")
        _require_same_words("guesses", statement.guesses, position.legal_guesses(), position.game)

    _require_same_answers(statement, position)
    return position


def _require_same_clues(statement: "Statement", clues: Collection[Clue]) -> None:
    """Raise MismatchError unless a proof has these clues, in any order."""
    named = [without_final_forms(str(clue)) for clue in clues]
    if sorted(named) != sorted(_clues_as_text(statement)):
        in_proof = _describe_position(_clues_as_text(statement))
        raise MismatchError(f"The proof is for {in_proof}, not {_describe_position(named)}.")


def _require_same_turns(statement: "Statement", turns: int) -> None:
    """Raise MismatchError unless a proof is for a game with this many turns."""
    if statement.turns != turns:
        raise MismatchError(f"The proof is for {counted(statement.turns, 'turn')}, not {turns}.")


def _require_same_words(
    name: str, in_proof: list[str], in_game: Collection[str], game: Game
) -> None:
    """Raise MismatchError unless a proof's list and the game's have the same words, in any order.

    Final letter forms, such as the Greek final sigma, are ignored, because a proof does not write
    them.
    """
    wanted = {without_final_forms(word) for word in in_game}
    if missing := wanted.difference(in_proof):
        example = f"lacks {capitals(min(missing))}"
    elif extra := set(in_proof) - wanted:
        example = f"has {capitals(min(extra))}, which the game lacks"
    else:
        return
    detail = f"It lists {len(in_proof):,} where the game has {len(wanted):,}, and {example}."
    raise _list_mismatch_error(name, game, detail)


def _list_mismatch_error(name: str, game: Game, detail: str) -> MismatchError:
    """Return the error for a proof whose guesses, answers or weights are not the game's."""
    message = f"The proof's {name} are not those of {game.variant.about}. {detail}"
    if game.variant.is_daily and name != "guesses":
        message += " That game's likely answers depend on the date and the history."
    return MismatchError(message)


def _require_same_answers(statement: "Statement", position: Position) -> None:
    """Raise MismatchError unless a proof's answers and weights are those of the position.

    A proof may leave out the same very unlikely answers that `prove` may.
    """
    if not position.words_left or is_over((position,)):
        raise MismatchError("The proof's answers are not the game's, which has none left to find.")
    # A search may leave out very unlikely words, but only at one of these sizes.
    sizes = [stage.size for stage in coverage.stages(position)]
    size = min(sizes, key=lambda size: abs(size - len(statement.fitting_answers())))
    stated = position_for_header(position, size)
    _require_same_words("answers", statement.answers, stated["answers"], position.game)

    in_proof = dict(
        zip(statement.answers, statement.weights or [1] * len(statement.answers), strict=True)
    )
    weights = stated.get("weights") or [1] * len(statement.answers)
    for word, weight in zip(map(without_final_forms, stated["answers"]), weights, strict=True):
        if in_proof[word] != weight:
            detail = f"It gives {capitals(word)} {in_proof[word]:,}, and the game gives {weight:,}."
            raise _list_mismatch_error("weights", position.game, detail)


def _describe_coverage(statement: "Statement", position: Position) -> list[str]:
    """Return a sentence for each way in which a proof lists less than the whole game."""
    sentences = []
    if not is_described_by_clues(position):
        sentences.append(
            "The proof starts from the position named: it lists the words that fit there, "
            "and counts the turns that are left."
        )
    if position.off_list:
        sentences.append("No listed answer fits, so the proof is for other allowed guesses.")
    size = len(statement.fitting_answers())
    fitting = len(position.words_left)
    if size < fitting:
        sentences.append(
            f"The proof covers the likeliest {size:,} of the {fitting:,} words that fit, "
            f"which have {percent(LikelyWords(position, size).share)} of the probability."
        )
    return sentences


def _identify_bundled_game(statement: "Statement") -> list[str]:
    """Return sentences that say which bundled game has a proof's lists, or that none has."""
    guesses = set(statement.guesses)
    with_these_guesses = []
    for game in _bundled_games(_word_length(statement)):
        if guesses != set(game.guesses):
            continue
        expected = ExpectedSubject(
            start=game.start(),
            rows=[],
            names_lists=True,
            names_mode=False,
            names_turns=False,
            names_clues=False,
        )
        try:
            position = _find_matching_position(statement, expected)
        except MismatchError:
            with_these_guesses.append(game)
        else:
            return [_describe_bundled_game(game), *_describe_coverage(statement, position)]

    sentence = "The lists are not those of any bundled game."
    if with_these_guesses:
        names = [game.name for game in with_these_guesses if game.name in OFFERED]
        whose = listed(names) or with_these_guesses[0].variant.about
        sentence += f" The guesses are those of {whose}, but the answers or their weights differ."
    if any(game.variant.is_daily for game in with_these_guesses):
        sentence += " For the NYT game of another day, give its date."
    return [sentence]


def _bundled_games(length: int) -> Iterator[Game]:
    """Yield the bundled games that have words of this length, and that a proof can be for."""
    for variant in OFFERED.values():
        if variant.length == length and variant.has_modes:
            yield Game.named(variant.name)
            if variant.has_puzzles:
                yield Game.nyt(history=False)
    if length in limits.LENGTHS:
        yield Game.english(length)


def _describe_bundled_game(game: Game) -> str:
    """Return the sentence that says that a proof has the lists of this bundled game."""
    variant = game.variant
    if variant.is_offered:
        return f'The lists are those of the bundled game "{variant.name}" ({variant.about}).'
    if variant.is_daily:
        return "The lists are those of the bundled NYT game, without its past answers."
    return f"The lists are those of the bundled game that uses {variant.about}."


def _word_length(statement: "Statement") -> int:
    """Return the number of letters in each of a proof's words."""
    return len(statement.guesses[0])


def _mode(statement: "Statement") -> Mode:
    """Return the mode that a proof is for, which is either normal or hard."""
    return "hard" if statement.mode == "hard" else "normal"


def _clues_as_text(statement: "Statement") -> list[str]:
    """Return a proof's clues as text, such as `salet=..y.g`."""
    return [f"{word}={tiles}" for word, tiles in statement.clues]


def _describe_position(clues: list[str]) -> str:
    """Return a phrase for a message that names the position after some clues, or the start."""
    return f"the position after {' '.join(clues)}" if clues else "the start of a game"
