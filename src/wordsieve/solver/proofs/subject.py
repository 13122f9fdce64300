"""Which game and position a proof is about.

The checker believes the lists and rules in a proof's first line. This module compares them with
what the user has named, or else with the bundled games.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from wordsieve.errors import InputError
from wordsieve.game import limits
from wordsieve.game.boards import after_typed, is_over
from wordsieve.game.clue import Clue, split_clue
from wordsieve.game.constraints import Mode
from wordsieve.game.game import Game, Position
from wordsieve.game.phrases import counted, listed, percent
from wordsieve.game.spelling import capitals, letters_of
from wordsieve.solver import coverage
from wordsieve.solver.coverage import LikelyWords
from wordsieve.solver.proofs.prove import can_write_clues, rules_and_lists
from wordsieve.variants.catalogue import OFFERED

if TYPE_CHECKING:
    from wordsieve.checker import Statement

_LIST_OPTIONS = frozenset(
    {"game", "words", "answers", "language", "length", "accents", "history", "date", "exclude"}
)


class MismatchError(Exception):
    """A proof is not for what was named. The message names the difference."""


@dataclass(frozen=True, kw_only=True)
class Question:
    """A question is what the user has named for a proof to be about."""

    start: Position
    """This is the position that the options give, with defaults for whatever was not named."""
    rows: list[str]
    """These are the clues as they were typed."""
    names_lists: bool
    names_mode: bool
    names_turns: bool
    names_clues: bool

    @classmethod
    def of(cls, start: Position, rows: list[str], game: object, options: Mapping[str, Any]) -> Self:
        """A `Game` names its lists, mode and turns, and a `Position` names its clues as well."""
        is_whole_game = isinstance(game, Game | Position)
        return cls(
            start=start,
            rows=rows,
            names_lists=is_whole_game or bool(options.keys() & _LIST_OPTIONS),
            names_mode=is_whole_game or "mode" in options,
            names_turns=is_whole_game or "turns" in options,
            names_clues=isinstance(game, Position) or bool(rows),
        )


def compare(claim: "Statement", question: Question) -> list[str]:
    """Return sentences that say whose lists a proof has, or raise MismatchError."""
    game = question.start.game
    try:
        game.require_hidden_word("The proof")
    except InputError:
        title = game.variant.title
        message = f"The proof is for a game with a hidden word, and {title} has none."
        raise MismatchError(message) from None
    if not question.start.game.has_usual_rule:
        raise MismatchError(f"The proof is for the usual colours, and {game.rule.in_words}.")
    if question.names_mode and claim.mode != game.mode:
        raise MismatchError(f"The proof is for {claim.mode} mode, not {game.mode} mode.")

    if question.names_lists:
        position = _match_game(claim, question)
        return ["The lists are those of the game that was named.", *_on_coverage(claim, position)]
    if question.rows and not claim.clues and _length(claim) == game.length:
        # Such a proof may have the clues in its lists, which only a game can show: the default one.
        position = _match_game(claim, question)
        return [_naming(game), *_on_coverage(claim, position)]
    if question.rows:
        typed = [Clue(*split_clue(row, _length(claim))) for row in question.rows]
        _match_clues(claim, typed)
    if question.names_turns:
        _match_turns(claim, game.turns)
    return _on_bundled_games(claim)


def _match_game(claim: "Statement", question: Question) -> Position:
    """Return the position in the question's game that the proof is for, or raise MismatchError."""
    start = question.start
    if _length(claim) != start.game.length:
        raise MismatchError(
            f"The proof is for words of {counted(_length(claim), 'letter')}, "
            f"not {start.game.length}."
        )
    (position,) = after_typed((start,), question.rows)
    position = replace(position, game=replace(position.game, mode=_mode(claim))).going_on()

    if can_write_clues(position):
        if question.names_clues:
            _match_clues(claim, position.clues)
        if question.names_turns:
            _match_turns(claim, position.game.turns)
        position = replace(position, game=replace(position.game, turns=claim.turns))
        guesses = [word for word in position.game.guesses if word not in position.excluded]
        _match_words("guesses", claim.guesses, guesses, position.game)
        if not question.names_clues:
            for word, tiles in claim.clues:
                position = position.after(word, tiles)
    else:
        # The proof must have the words that fit, the legal guesses and the turns that are left.
        if claim.clues:
            raise MismatchError(f"The proof is for {_place(_clues(claim))}, not the one named.")
        if claim.turns != position.turns_left:
            turns = counted(claim.turns, "turn")
            raise MismatchError(f"The proof is for {turns} left, not {position.turns_left}.")
        _match_words("guesses", claim.guesses, position.legal_guesses(), position.game)

    _match_answers(claim, position)
    return position


def _match_clues(claim: "Statement", clues: Collection[Clue]) -> None:
    """The clues must be the proof's. Their order makes no difference to the position."""
    named = [letters_of(str(clue)) for clue in clues]
    if sorted(named) != sorted(_clues(claim)):
        raise MismatchError(f"The proof is for {_place(_clues(claim))}, not {_place(named)}.")


def _match_turns(claim: "Statement", turns: int) -> None:
    if claim.turns != turns:
        raise MismatchError(f"The proof is for {counted(claim.turns, 'turn')}, not {turns}.")


def _match_words(name: str, in_proof: list[str], in_game: Collection[str], game: Game) -> None:
    """Two lists must have the same words, in any order. A proof writes no final letter forms."""
    wanted = {letters_of(word) for word in in_game}
    if missing := wanted.difference(in_proof):
        example = f"lacks {capitals(min(missing))}"
    elif extra := set(in_proof) - wanted:
        example = f"has {capitals(min(extra))}, which the game lacks"
    else:
        return
    detail = f"It lists {len(in_proof):,} where the game has {len(wanted):,}, and {example}."
    raise _other_lists(name, game, detail)


def _other_lists(name: str, game: Game, detail: str) -> MismatchError:
    """Return the error for a proof whose guesses, answers or weights are not the game's."""
    message = f"The proof's {name} are not those of {game.variant.about}. {detail}"
    if game.variant.is_daily and name != "guesses":
        message += " That game's likely answers depend on the date and the history."
    return MismatchError(message)


def _match_answers(claim: "Statement", position: Position) -> None:
    """The answers and weights must be those that `prove` could write for the position."""
    if not position.words_left or is_over((position,)):
        raise MismatchError("The proof's answers are not the game's, which has none left to find.")
    # A search may leave out very unlikely words, but only at one of these sizes.
    sizes = [stage.size for stage in coverage.stages(position)]
    size = min(sizes, key=lambda size: abs(size - len(claim.fitting_answers())))
    stated = rules_and_lists(position, size)
    _match_words("answers", claim.answers, stated["answers"], position.game)

    in_proof = dict(zip(claim.answers, claim.weights or [1] * len(claim.answers), strict=True))
    weights = stated.get("weights") or [1] * len(claim.answers)
    for word, weight in zip(map(letters_of, stated["answers"]), weights, strict=True):
        if in_proof[word] != weight:
            detail = f"It gives {capitals(word)} {in_proof[word]:,}, and the game gives {weight:,}."
            raise _other_lists("weights", position.game, detail)


def _on_coverage(claim: "Statement", position: Position) -> list[str]:
    """Return a sentence for each way in which the proof lists less than the whole game."""
    sentences = []
    if not can_write_clues(position):
        sentences.append(
            "The proof starts from the position named: it lists the words that fit there, "
            "and counts the turns that are left."
        )
    if position.off_list:
        sentences.append("No listed answer fits, so the proof is for other allowed guesses.")
    size = len(claim.fitting_answers())
    fitting = len(position.words_left)
    if size < fitting:
        sentences.append(
            f"The proof covers the likeliest {size:,} of the {fitting:,} words that fit, "
            f"which have {percent(LikelyWords(position, size).share)} of the probability."
        )
    return sentences


def _on_bundled_games(claim: "Statement") -> list[str]:
    """Return sentences that say which bundled game has the proof's lists, or that none has."""
    guesses = set(claim.guesses)
    with_these_guesses = []
    for game in _bundled_games(_length(claim)):
        if guesses != set(game.guesses):
            continue
        question = Question(
            start=game.start(),
            rows=[],
            names_lists=True,
            names_mode=False,
            names_turns=False,
            names_clues=False,
        )
        try:
            position = _match_game(claim, question)
        except MismatchError:
            with_these_guesses.append(game)
        else:
            return [_naming(game), *_on_coverage(claim, position)]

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


def _naming(game: Game) -> str:
    """Return the sentence that says that a proof has the lists of this bundled game."""
    variant = game.variant
    if variant.is_offered:
        return f'The lists are those of the bundled game "{variant.name}" ({variant.about}).'
    if variant.is_daily:
        return "The lists are those of the bundled NYT game, without its past answers."
    return f"The lists are those of the bundled game that uses {variant.about}."


def _length(claim: "Statement") -> int:
    return len(claim.guesses[0])


def _mode(claim: "Statement") -> Mode:
    return "hard" if claim.mode == "hard" else "normal"


def _clues(claim: "Statement") -> list[str]:
    return [f"{word}={tiles}" for word, tiles in claim.clues]


def _place(clues: list[str]) -> str:
    return f"the position after {' '.join(clues)}" if clues else "the start of a game"
