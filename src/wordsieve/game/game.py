"""This module defines `Game`, which holds words and rules, and `Position`, a point in play.

The two classes share a module because each one refers to the other.
"""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from typing import Any, ClassVar

from wordsieve.errors import (
    ConflictError,
    InputError,
    LimitError,
    PathLike,
    check_choice,
    check_path,
    check_range,
    check_type,
    quoted,
)
from wordsieve.game import limits
from wordsieve.game.clue import Clue, describe_tile, split_clue
from wordsieve.game.colours import GREEN, UNKNOWN, Colours, is_win, may_be_a_win, tile_colour_name
from wordsieve.game.constraints import (
    MODES,
    Constraints,
    Mode,
    empty_constraints,
    mode_constraints,
    rule_out_played_words,
)
from wordsieve.game.days import HistorySource, PastAnswers, as_day
from wordsieve.game.index import Index
from wordsieve.game.notes import Note
from wordsieve.game.options import GameOptions
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rules import COLOURS, Feedback, Rule, false_places
from wordsieve.game.spelling import PLAIN, Accents, Spelling, with_final_forms, without_final_forms
from wordsieve.game.variant import TOTAL_WEIGHT, Variant


@dataclass(frozen=True, repr=False)
class Game:
    """A game is its word lists and its rules. Make one with a class method: `Game.nyt()`."""

    load: ClassVar[Callable[[GameOptions], "Game"]]
    """This function builds a game from options. `variants.loading` sets it, as it reads files."""

    name: str = field(compare=False)
    guesses: tuple[str, ...] = field(hash=False)
    """These are all the allowed guesses: the answers, likeliest first, and then the other words."""
    weights: tuple[int, ...] = field(hash=False)
    """These are the relative likelihoods of the answers, in the same order as `answers`."""
    mode: Mode = "normal"
    turns: int = 6
    boards: int = 1
    spelling: Spelling = PLAIN
    notes: tuple[str, ...] = field(default=(), compare=False)
    """These messages tell the player about anything notable in how the word lists were read."""
    variant: Variant = field(kw_only=True)
    options: GameOptions = field(default=GameOptions(), kw_only=True, compare=False)
    """The game was made from these options, with which it can be made again for another day."""
    target: str | None = field(default=None, kw_only=True)
    """A game against an adversary must end on this word, unless it is None."""
    past_answers: PastAnswers = field(default_factory=dict, kw_only=True, compare=False)
    """These words were the answer before the game's day, which is why they are unlikely."""

    @classmethod
    def nyt(
        cls,
        history: HistorySource = None,
        date: datetime.date | str | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> "Game":
        """Return the New York Times game, in which any of the 14,855 guesses may be the answer.

        Words are weighted by the answers used before `date` (by default, today): the stored and
        bundled ones, or those in the file `history`, or none if that is False.
        """
        options = GameOptions(
            game="nyt",
            history=history,
            date=as_day(date),
            mode=mode,
            turns=turns,
            feedback=feedback,
        )
        return cls.load(options)

    @classmethod
    def classic(
        cls,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> "Game":
        """Return the original game, with 12,972 guesses and 2,315 equally likely answers."""
        return cls.load(GameOptions("classic", mode=mode, turns=turns, feedback=feedback))

    @classmethod
    def named(
        cls,
        name: str,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
        target: str | None = None,
    ) -> "Game":
        """Return a game by its `--game` name, such as `nerdle`. Only `absurdle` has a `target`."""
        check_type("game", name, str, "a game's name")
        return cls.load(GameOptions(name, mode=mode, turns=turns, target=target, feedback=feedback))

    @classmethod
    def english(
        cls,
        length: int = 5,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> "Game":
        """Return a game on the bundled English dictionary, with commoner words likelier answers."""
        options = GameOptions("english", length=length, mode=mode, turns=turns, feedback=feedback)
        return cls.load(options)

    @classmethod
    def from_language(
        cls,
        language: str,
        length: int = 5,
        accents: Accents | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> "Game":
        """Return a game in another language, weighted by word frequency.

        This needs the `languages` extra.
        """
        check_type("language", language, str, "a code, such as de")
        options = GameOptions(
            "language",
            length=length,
            language=language,
            accents=accents,
            mode=mode,
            turns=turns,
            feedback=feedback,
        )
        return cls.load(options)

    @classmethod
    def from_files(
        cls,
        words: PathLike,
        answers: PathLike | None = None,
        length: int | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
        language: str | None = None,
        accents: Accents | None = None,
    ) -> "Game":
        """Return a game from your files of guesses and of equally likely answers (by default, all).

        A file of mixed lengths is cut to `length`, or to that of most of its words, or to five.
        """
        check_path("words", answers if words is None else words)
        options = GameOptions(
            "custom",
            length=length,
            words=words,
            answers=answers,
            language=language,
            accents=accents,
            mode=mode,
            turns=turns,
            feedback=feedback,
        )
        return cls.load(options)

    @classmethod
    def from_words(
        cls,
        words: Iterable[str],
        answers: Iterable[str] | Mapping[str, float] | None = None,
        *,
        mode: Mode = "normal",
        turns: int | None = None,
        feedback: str | Feedback | None = None,
    ) -> "Game":
        """Return a game from lists in memory. `answers` may map each answer to its likelihood."""
        options = GameOptions("custom", mode=mode, turns=turns, feedback=feedback)
        return cls.load(replace(options, in_memory=(words, answers)))

    def start(self) -> "Position":
        """Return the position before any guess."""
        return Position(self)

    def __post_init__(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_range("boards", self.boards, limits.BOARDS)
        check_range("turns", self.turns, limits.TURNS)
        if self.boards > 1 and self.mode != "normal":
            message = f"Several boards cannot be played in {self.mode} mode. Set `mode` to normal."
            raise ConflictError(message, "mode", "boards")
        title = self.variant.title
        rule = self.variant.rule
        if rule != COLOURS:
            self._check_unusual_rule(rule)
        if rule.is_counted != self.spelling.terms.is_counted:
            terms = replace(self.spelling.terms, is_counted=rule.is_counted)
            object.__setattr__(self, "spelling", replace(self.spelling, terms=terms))
        if self.mode != "normal" and not self.variant.has_modes:
            raise ConflictError(
                f"{title} has no {self.mode} mode. Set `mode` to normal.", "mode", "game"
            )
        if self.adversary and self.boards > 1:
            raise ConflictError(f"{title} has one board. Set `boards` to 1.", "boards", "game")

    def _check_unusual_rule(self, rule: Rule) -> None:
        """Raise ConflictError if the game's mode, boards or adversary need the usual colours."""
        needs = f"needs the usual colours, and {rule.in_words}"
        if self.mode != "normal":
            message = f"{self.mode.capitalize()} mode {needs}. Set `mode` to normal."
            raise ConflictError(message, "mode", "feedback", "game")
        if self.boards > 1:
            message = f"A game of several boards {needs}. Set `boards` to 1."
            raise ConflictError(message, "boards", "feedback", "game")
        if self.adversary:
            message = f"{self.variant.title} needs the usual colours. Leave out `feedback`."
            raise ConflictError(message, "feedback", "game")

    @property
    def adversary(self) -> bool:
        """Return whether the game hides no word, and an adversary picks replies to prolong it."""
        return self.variant.choose_reply is not None

    @property
    def has_usual_rule(self) -> bool:
        """Return whether replies are Wordle's usual colours, which state facts about letters."""
        return self.rule == COLOURS

    @property
    def rules_key(self) -> str:
        """Return a key that identifies the game's adversary, target, feedback rule and boards.

        The key leaves out the mode and the number of turns, and is empty for ordinary Wordle.
        """
        adversary = f"adversary{self.target or ''}" if self.adversary else ""
        rule = "" if self.has_usual_rule else self.rule.name
        boards = f"{self.boards} boards" if self.boards > 1 else ""
        return adversary + rule + boards

    @property
    def length(self) -> int:
        """Return the number of letters in each of the game's words."""
        return len(self.guesses[0])

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """Return the words that may be the answer, likeliest first."""
        return self.guesses[: len(self.weights)]

    @cached_property
    def alphabet(self) -> str:
        """Return every letter that occurs in the game's words, once each and sorted."""
        return "".join(sorted(set(without_final_forms("".join(self.guesses)))))

    @cached_property
    def word_numbers(self) -> dict[str, int]:
        """Return a mapping from each word to its index in `guesses`."""
        return dict(zip(self.guesses, range(len(self.guesses)), strict=True))

    @cached_property
    def index(self) -> Index:
        """Return the bitset index that filters the game's words by facts about letters."""
        return Index(self.guesses)

    def __getstate__(self) -> dict[str, Any]:
        """Return the state to pickle, without the index, which a cluster's workers can rebuild."""
        return {name: value for name, value in vars(self).items() if name != "index"}

    def __contains__(self, word: str) -> bool:
        return word in self.word_numbers

    @property
    def rule(self) -> Rule:
        """Return the rule by which the game replies to a guess."""
        return self.variant.rule

    def accepts(self, word: str) -> bool:
        """Return whether the real game accepts the guess. Nerdle accepts some unlisted guesses."""
        also_accepts = self.variant.also_accepts
        return word in self or (also_accepts is not None and also_accepts(word))

    def tolerates(self, word: str) -> bool:
        """Return whether wordsieve lets the guess be played, if only with a warning."""
        lenient = self.variant.tolerates
        return self.accepts(word) or (lenient is not None and lenient(word))

    def past_answers_among(self, words: Iterable[str]) -> dict[str, str | None]:
        """Return those of the words that are past answers, each with its last day in ISO form."""
        days = {word: self.past_answers[word] for word in words if word in self.past_answers}
        return {word: day.isoformat() if day else None for word, day in days.items()}

    def is_won_by(self, guess: str, answer: str) -> bool:
        """Return whether the real game takes the guess as a win. Nerdle takes a rearrangement."""
        also_wins = self.variant.also_wins
        return guess == answer or (also_wins is not None and also_wins(guess, answer))

    def require_hidden_word(self, task: str) -> None:
        """Raise InputError if the game is against an adversary. `task` names what was asked for."""
        if self.adversary:
            title = self.variant.title
            raise InputError(
                f"{task} is for games with a hidden word. For {title}, use suggest or play.",
                option="game",
            )

    def require_true_replies(self, task: str) -> None:
        """Raise InputError if the game's replies contain lies. `task` names what was asked for."""
        if self.rule.lies:
            raise InputError(
                f"{task} needs replies that follow from the answer, and {self.rule.in_words}. "
                "Use suggest, play or bench instead.",
                option="game",
            )

    def with_target(self, typed: str) -> "Game":
        """Return the game against an adversary that has to end on this word."""
        if not self.adversary:
            message = "Only a game against an adversary has a `target`. Set `game` to absurdle."
            raise ConflictError(message, "target", "game")
        word = self.spelling.normalise(typed).strip()
        if word not in self.answers:
            raise InputError(
                f"`target` must be one of {self.variant.title}'s answers, and {quoted(typed)} is "
                "not. Choose another.",
                option="target",
            )
        return replace(self, target=word)

    def with_extra_guesses(self, words: Iterable[str]) -> "Game":
        """Return the game with any of these words that it lacks added to the end of its guesses."""
        new = tuple(dict.fromkeys(word for word in words if word not in self))
        return replace(self, guesses=self.guesses + new) if new else self

    def read_word(self, text: str) -> str:
        """Return a typed word in the game's spelling, checking its characters and length.

        The word need not be in the word list.
        """
        word = self.spelling.word(text)
        terms = self.spelling.terms
        if len(word) != self.length:
            other = ", or change `length`" if terms.uses_words else ""
            raise InputError(
                f"{quoted(text)} has {counted(len(word), terms.letter)}, but this game's "
                f"{terms.words} have {self.length}. Check the {terms.word}{other}."
                f"{self.did_you_mean(word)}",
                code="length",
            )
        return word

    def read_clue(self, word: str, colours: str) -> Clue:
        """Return the clue for a typed word and reply, read by the game's spelling and rule."""
        return Clue(self.read_word(word), self.rule.read(colours, self.length))

    def not_listed_message(self, word: str, consequence: str = "") -> str:
        """Return a message that the word is not a valid guess, with suggestions of similar words.

        `consequence` ends the first sentence, as in ", so play another word".
        """
        shown = self.spelling.capitals(word)
        accepted = self.spelling.terms.accepted
        return f"{shown} is not {accepted}{consequence}.{self.did_you_mean(word)}"

    def did_you_mean(self, word: str) -> str:
        """Return text like " Did you mean CRANE or CRATE?", or "" if no listed word is similar."""
        shown = listed([self.spelling.capitals(other) for other in self.similar_words(word)], "or")
        return f" Did you mean {shown}?" if shown else ""

    def similar_words(self, word: str) -> list[str]:
        """Return up to three listed words that are one typo away from `word`, likeliest first."""
        if abs(len(word) - self.length) > 1:
            return []
        cuts = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
        swapped = {left + right[1::-1] + right[2:] for left, right in cuts}
        changed = {
            left + new + right[old:]
            for left, right in cuts
            for new in ("", *self.alphabet)
            for old in (0, 1)
        }
        printable = {*map(with_final_forms, swapped | changed)} - self.spelling.offensive
        near = [other for other in printable if other in self]
        near.sort(key=lambda other: (other not in swapped, self.word_numbers[other]))
        return near[:3]

    def __repr__(self) -> str:
        sizes = f"{len(self.guesses):,} guesses, {len(self.answers):,} answers"
        return f"<Game {self.name}: {sizes}, {self.mode} mode, {self.turns} turns>"


@dataclass(frozen=True, repr=False)
class Position:
    """A position is an immutable point in a game. Get one from `Game.start`, then use `after`."""

    game: Game
    clues: tuple[Clue, ...] = ()
    hints: Constraints = field(default_factory=Constraints)
    """These are facts about the answer that the player supplied without playing a row."""
    excluded: frozenset[str] = frozenset()
    """These words are ruled out both as guesses and as answers."""

    def after(self, guess: str | Clue, colours: str | None = None) -> "Position":
        """Return the position after a row: `after("crane", "..y.g")` or `after("crane=..y.g")`."""
        if len(self.clues) >= limits.CLUES:
            raise LimitError(f"A game may have {limits.CLUES} clues at most. Give fewer.")
        if isinstance(guess, Clue):
            colours = colours or guess.colours
            guess = guess.word
        elif colours is None:
            guess, colours = split_clue(guess, self.game.length)
        earlier = self.clues
        if self.solved:
            last = earlier[-1]
            false_win = self.game.rule.as_false_win(last.colours)
            if not false_win:
                raise self.already_won_error()
            earlier = (*earlier[:-1], Clue(last.word, false_win))
        return replace(self, clues=(*earlier, self.game.read_clue(guess, colours)))

    def given(self, hints: Constraints) -> "Position":
        """Return the position narrowed by hints about the answer, which use up no turn."""
        check_type(
            "hints", hints, Constraints, "a Constraints, such as Constraints.from_hints(...)"
        )
        return replace(self, hints=self.hints & hints.with_greys_fixed(self._constraints))

    def without(self, *words: str) -> "Position":
        """Return the position with these words ruled out, both as guesses and as answers."""
        refused = {self.game.read_word(word) for word in words}
        return self if refused <= self.excluded else replace(self, excluded=self.excluded | refused)

    def constraints(self) -> Constraints:
        """Return all the facts that the clues and hints give about the answer's letters."""
        return self._constraints

    def candidates(self) -> list[str]:
        """Return the words that may still be the answer, likeliest first."""
        return list(self.words_left)

    def probabilities(self, limit: int | None = None) -> dict[str, float]:
        """Return each candidate's chance of being the answer, for the `limit` likeliest or all."""
        total = sum(self.weights_left)
        words = zip(self.words_left[:limit], self.weights_left, strict=False)
        return {word: weight / total for word, weight in words}

    def chance_of(self, word: str) -> float:
        """Return the chance that guessing this word wins at once."""
        if word not in self.words_left:
            return 0
        if self.game.adversary:
            return float(len(self.words_left) == 1)
        return self.weights_left[self.words_left.index(word)] / sum(self.weights_left)

    def legal_guesses(self) -> list[str]:
        """Return the listed words that the game's mode allows as the next guess."""
        return list(self.words_satisfying(mode_constraints(self.game.mode, self._constraints)))

    def split(self, guess: str) -> dict[Colours, "Position"]:
        """Return the position that follows each way in which the game could colour `guess`.

        Under a rule that lies, a candidate appears in several of the positions.
        """
        guess = self.game.read_word(guess)
        groups = defaultdict(list)
        outcomes = {}
        rule = self.game.rule
        shown = cache(rule.shown)
        for word in self.assuming_not_won().words_left:
            for colours in shown(rule(guess, word)):
                groups[colours].append(word)
        for colours, words in groups.items():
            outcomes[colours] = replace(self, clues=(*self.clues, Clue(guess, colours)))
            if not outcomes[colours]._has_inexact_win:
                # Fill the cached property, so that the word list need not be filtered again.
                vars(outcomes[colours])["words_left"] = tuple(words)
        return outcomes

    @property
    def turns_left(self) -> int:
        return max(0, self.game.turns - len(self.clues))

    @property
    def solved(self) -> bool:
        return any(is_win(clue.colours) for clue in self.clues)

    @property
    def off_list(self) -> bool:
        """Return whether no listed answer fits, so the candidates are other allowed guesses."""
        words = self.words_left
        return bool(words) and self.game.word_numbers.get(words[0], 0) >= len(self.game.answers)

    def notes(self) -> list[str]:
        """Return warnings for the player about the rows so far, such as an illegal guess."""
        game = self.game
        notes: list[str] = []
        for row, clue in enumerate(self.clues):
            if not game.accepts(clue.word):
                notes.append(game.not_listed_message(clue.word, "; using its colours anyway"))
            if breach := Position(game, self.clues[:row]).describe_rules_broken(clue.word):
                notes.append(Note(breach, "broken rule"))
        if self.off_list:
            notes.append("No listed answer fits, so these candidates are other allowed guesses.")
        notes += [
            Note(f"Row {row + 1}: {self.describe_lie(row, place)}", "lie")
            for row, place in self.certain_lies()
        ]
        if self.is_target_lost:
            notes.append(f"The target, {game.spelling.capitals(game.target or '')}, has been lost.")
        return notes

    def _weights_of(self, words: tuple[str, ...]) -> tuple[int, ...]:
        """Return the relative likelihoods of words that fit the clues.

        Either all of the words or none of them must be listed answers.
        """
        game = self.game
        rule = game.rule
        word_numbers = game.word_numbers
        if self.solved or not words or word_numbers[words[0]] >= len(game.answers):
            weights = [1] * len(words)
        else:
            weights = [game.weights[word_numbers[word]] for word in words]
        for clue in self._clues_that_may_hide_a_lie():
            ways = (rule.ways_to_show(clue.colours, rule(clue.word, word)) for word in words)
            weights = [weight * count for weight, count in zip(weights, ways, strict=True)]
            excess = sum(weights) // TOTAL_WEIGHT
            if excess > 1:
                weights = [max(1, weight // excess) for weight in weights]
        return tuple(weights)

    def _clues_that_may_hide_a_lie(self) -> list[Clue]:
        """Return the clues in which the lie may be a tile of unknown colour.

        Such a clue makes some of the words that fit likelier than others.
        """
        if not self.game.rule.lies:
            return []
        return [clue for clue in self.clues if UNKNOWN in clue.colours]

    def _sort_likeliest_first(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Return the words, which come in the game's order, sorted by their current likelihoods."""
        if not self._clues_that_may_hide_a_lie():
            return words
        weights = dict(zip(words, self._weights_of(words), strict=True))
        return tuple(sorted(words, key=lambda word: -weights[word]))

    def already_won_error(self) -> InputError:
        """Return the error for a row that comes after the winning one."""
        winner = self.game.spelling.capitals(self.clues[-1].word)
        return InputError(
            f"The game was won with {winner}, so no row can follow it. "
            "Leave out the later rows, or mend its colours."
        )

    def assuming_not_won(self) -> "Position":
        """Return the position on the assumption that the last guess did not win.

        This differs from the position itself only if the last row has just green and unknown tiles.
        """
        if self.clues and may_be_a_win(self.clues[-1].colours):
            return self.given(rule_out_played_words(self.clues[-1:]))
        return self

    def require_known_legal_guesses(self, task: str) -> None:
        """Raise InputError if unknown tiles leave it unclear which guesses the mode allows.

        `task` names what was asked for, in the message.
        """
        if self.doubtful_guesses:
            mode = self.game.mode
            raise InputError(
                f"{task} in {mode} mode needs every colour. Give those of the ? tiles."
            )

    @property
    def has_hints(self) -> bool:
        return self.hints != Constraints()

    @property
    def is_start(self) -> bool:
        """Return whether the position has no clues and no hints."""
        return not self.clues and not self.has_hints

    def guesses_that_fit(self) -> tuple[str, ...]:
        """Return every allowed guess that fits the clues and hints, not only listed answers."""
        return self._filter_by_rule(self.words_satisfying(self._constraints))

    @property
    def has_unknown_tiles(self) -> bool:
        return any(UNKNOWN in clue.colours for clue in self.clues)

    def could_be(self, word: str) -> bool:
        """Return whether the word, listed or not, could be the answer given the clues and hints."""
        fits = word not in self.excluded and self._constraints.allows(word)
        return fits and bool(self._filter_by_rule((word,)))

    def _filter_by_rule(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Return the words that could have produced every clue under an unusual feedback rule.

        Under the usual rule the constraints already cover the clues, except for a winning row that
        may be a rearrangement of the answer.
        """
        if self._has_inexact_win:
            return tuple(word for word in words if self.game.is_won_by(self.clues[-1].word, word))
        if self.game.has_usual_rule:
            return words
        rule = self.game.rule
        for clue in self.clues:
            fits = cache(partial(rule.fits, clue.colours))
            words = tuple([word for word in words if fits(rule(clue.word, word))])
        return words

    def certain_lies(self) -> list[tuple[int, int]]:
        """Return the row and place, from 0, of each tile that is a lie whatever the answer."""
        rule = self.game.rule
        found = []
        for row, clue in enumerate(self.clues if rule.lies else ()):
            replies = {rule(clue.word, word) for word in self.words_left}
            ways = {tuple(false_places(clue.colours, reply)) for reply in replies}
            if len(ways) == 1:
                found += [(row, place) for place in ways.pop()]
        return found

    def describe_lie(self, row: int, place: int) -> str:
        """Return text that calls the tile at this row and place a lie, with its true colour."""
        clue = self.clues[row]
        spelling = self.game.spelling
        rule = self.game.rule
        truths = sorted({rule(clue.word, word)[place] for word in self.words_left})
        really = listed([tile_colour_name(colour, spelling.terms) for colour in truths], "or")
        tile = describe_tile(clue.word, place, spelling)
        return f"{tile} of {spelling.capitals(clue.word)} is the lie. It is really {really}."

    @property
    def is_target_lost(self) -> bool:
        """Return whether the clues rule out the target word of a game against an adversary."""
        target = self.game.target
        return target is not None and target not in self.words_left

    @property
    def uniform_probability(self) -> float | None:
        """Return each candidate's chance of being the answer, if all are equally likely.

        Return None if their chances differ, if there is no candidate, or if no word is hidden.
        """
        if self.words_left and self.is_equally_likely and not self.game.adversary:
            return 1 / len(self.words_left)
        return None

    @property
    def is_equally_likely(self) -> bool:
        """Return whether all the candidates are equally likely to be the answer."""
        return self.weights_left[0] == self.weights_left[-1]

    def rules_broken(self, guess: str) -> list[str]:
        """Return a phrase for each requirement of hard or strict mode that the guess violates."""
        if self.game.mode == "normal":
            return []
        return mode_constraints(self.game.mode, self._constraints).breaches(guess)

    def describe_rules_broken(self, guess: str) -> str | None:
        """Return a sentence on how the guess breaks hard or strict mode, or None if it does not."""
        broken = self.rules_broken(guess)
        if not broken:
            return None
        shown = self.game.spelling.capitals(guess)
        return f"{shown} breaks {self.game.mode} mode: it ignores that {listed(broken)}."

    def adversarys_reply(self, guess: str) -> Colours:
        """Return the colours that the game's adversary gives this guess."""
        assert self.game.variant.choose_reply
        return self.game.variant.choose_reply(self.words_left, guess)

    def is_legal(self, guess: str) -> bool:
        """Return whether the guess is listed, not excluded, and allowed by the game's mode."""
        is_listed = guess in self.game and guess not in self.excluded
        return is_listed and not self.rules_broken(guess)

    def with_extra_guesses(self, words: Iterable[str]) -> "Position":
        """Return the position with any unlisted words added to the game, so they can be scored.

        The added words are also excluded, so that the solver never plays them itself.
        """
        unlisted = {word for word in words if word not in self.game}
        if not unlisted:
            return self
        game = self.game.with_extra_guesses(sorted(unlisted))
        return replace(self, game=game, excluded=self.excluded | unlisted)

    def bitset_satisfying(self, facts: Constraints) -> int:
        """Return the bitset of the game's words that satisfy the facts and are not excluded."""
        index = self.game.index
        return index.satisfying(facts) & ~index.bitset_of_words(self.excluded)

    def words_satisfying(self, facts: Constraints) -> tuple[str, ...]:
        """Return the game's words that satisfy the facts and are not excluded."""
        return self.game.index.words_in(self.bitset_satisfying(facts))

    def __repr__(self) -> str:
        rows = " ".join(map(str, self.clues)) or "start"
        return f"<Position {rows}: {counted(len(self.words_left), 'candidate')}>"

    @cached_property
    def _constraints(self) -> Constraints:
        """Return the facts that the clues and hints give about the answer's letters."""
        blank = empty_constraints(self.game.length, self.game.spelling)
        # Only the usual colours state facts about letters. Other rules' replies may mean anything.
        if not self.game.has_usual_rule:
            return blank & self.hints & rule_out_played_words(self.clues[:-1])
        clues = (
            (*self.clues[:-1], self._sure_part_of_win()) if self._has_inexact_win else self.clues
        )
        return blank & self.hints & Constraints.from_clues(clues)

    @property
    def _has_inexact_win(self) -> bool:
        """Return whether the game is won by a row that need not be the answer, as in Nerdle."""
        game = self.game
        return game.variant.also_wins is not None and game.has_usual_rule and self.solved

    def _sure_part_of_win(self) -> Clue:
        """Return the winning row, with only the greens that hold for every answer it would win."""
        guess = self.clues[-1].word
        answers = [word for word in self.game.answers if self.game.is_won_by(guess, word)]
        places = zip(guess, *answers, strict=True)
        return Clue(guess, "".join(GREEN if len({*tiles}) == 1 else UNKNOWN for tiles in places))

    @cached_property
    def words_left(self) -> tuple[str, ...]:
        """Return the candidates: the words that may still be the answer, likeliest first.

        If no listed answer fits, the candidates are the other allowed guesses that fit.
        """
        game = self.game
        if self.is_start and not self.excluded:
            return game.answers
        index = game.index
        fit = self.bitset_satisfying(self._constraints)
        answers = (1 << len(game.answers)) - 1
        for bitset in (fit & answers, fit & ~answers):
            fitting = self._filter_by_rule(index.words_in(bitset))
            if fitting:
                return self._sort_likeliest_first(fitting)
        # A row of greens names the answer, even one that the list lacks.
        winners = [clue.word for clue in self.clues if is_win(clue.colours)][:1]
        return tuple(word for word in winners if self.could_be(word))

    @cached_property
    def weights_left(self) -> tuple[int, ...]:
        """Return the relative likelihood of each candidate, in the order of `words_left`."""
        if self.words_left is self.game.answers:
            return self.game.weights
        return self._weights_of(self.words_left)

    @cached_property
    def doubtful_guesses(self) -> frozenset[str]:
        """Return the guesses that hard or strict mode may forbid, depending on unknown tiles."""
        mode = self.game.mode
        index = self.game.index
        unclear = [clue.word for clue in self.clues if UNKNOWN in clue.colours]
        if mode == "normal" or not unclear:
            return frozenset()
        legal = self.bitset_satisfying(mode_constraints(mode, self._constraints))
        safe = legal
        for guess in unclear:
            for colours in {COLOURS(guess, word) for word in self.words_left}:
                true_row = Constraints.from_clues([Clue(guess, colours)])
                safe &= index.satisfying(mode_constraints(mode, true_row))
        return frozenset(index.words_in(legal & ~safe))
