"""A game in progress: the clues so far, and the words they leave."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

from wordsieve.errors import InputError, LimitError
from wordsieve.game import limits
from wordsieve.game.clue import Clue, split_clue, tile_in_words
from wordsieve.game.colours import UNKNOWN, Colours, is_win, may_be_a_win, name_of
from wordsieve.game.constraints import Constraints, breaches, not_won, nothing_known, settled
from wordsieve.game.game import (
    BaseGame,
    accepts,
    allowing,
    index_of,
    not_listed,
    numbers,
    rule_of,
    typed_clue,
    typed_word,
)
from wordsieve.game.lie import as_no_win, false_places
from wordsieve.game.modes import demands
from wordsieve.game.notes import Note
from wordsieve.game.phrases import counted, listed
from wordsieve.game.rule import COLOURS
from wordsieve.game.variant import TOTAL_WEIGHT


@dataclass(frozen=True, repr=False)
class Position:
    """An immutable point in a game. Get one from `Game.start`, and move on with `after`."""

    game: BaseGame
    clues: tuple[Clue, ...] = ()
    hints: Constraints = field(default_factory=Constraints)
    excluded: frozenset[str] = frozenset()

    def after(self, guess: str | Clue, colours: str | None = None) -> "Position":
        """The position after one more row: `after("crane", "..y.g")` or `after("crane=..y.g")`."""
        if len(self.clues) >= limits.CLUES:
            raise LimitError(f"A game may have {limits.CLUES} clues at most. Give fewer.")
        if isinstance(guess, Clue):
            colours, guess = colours or guess.colours, guess.word
        elif colours is None:
            guess, colours = split_clue(guess, self.game.length)
        earlier = self.clues
        if self.solved and not rule_of(self.game).lies:
            raise already_won(self)
        if self.solved:  # the game has gone on, so that row of greens was a lie
            earlier = (*earlier[:-1], Clue(earlier[-1].word, as_no_win(earlier[-1].colours)))
        return replace(self, clues=(*earlier, typed_clue(self.game, guess, colours)))

    def given(self, hints: Constraints) -> "Position":
        """The position narrowed by hints, which use up no turn."""
        return replace(self, hints=self.hints & settled(hints, self._constraints))

    def without(self, *words: str) -> "Position":
        """The position in which the game refuses these words, as guesses and as answers."""
        refused = {typed_word(self.game, word) for word in words}
        return self if refused <= self.excluded else replace(self, excluded=self.excluded | refused)

    def constraints(self) -> Constraints:
        """All that the clues and hints say about the answer."""
        return self._constraints

    def candidates(self) -> list[str]:
        """The words that still fit, likeliest first."""
        return list(self._candidates)

    def probabilities(self) -> dict[str, float]:
        """Each candidate's chance of being the answer, likeliest first."""
        return chances(self, None)

    def legal_guesses(self) -> list[str]:
        """The listed words that the game's mode allows next."""
        return list(select(self, demands(self.game.mode, self._constraints)))

    def split(self, guess: str) -> dict[Colours, "Position"]:
        """The position that follows each way the game could colour `guess`.

        Under a rule that lies, a word is in several of them.
        """
        guess, groups, outcomes = typed_word(self.game, guess), defaultdict(list), {}
        rule = rule_of(self.game)
        shown = cache(rule.shown)
        for word in going_on(self)._candidates:
            for colours in shown(rule(guess, word)):
                groups[colours].append(word)
        for colours, words in groups.items():
            outcomes[colours] = replace(self, clues=(*self.clues, Clue(guess, colours)))
            vars(outcomes[colours])["_candidates"] = tuple(words)  # saves sifting the list again
        return outcomes

    @property
    def turns_left(self) -> int:
        return max(0, self.game.turns - len(self.clues))

    @property
    def solved(self) -> bool:
        return any(is_win(clue.colours) for clue in self.clues)

    @property
    def off_list(self) -> bool:
        """Whether no listed answer fits, so that the candidates are other allowed guesses."""
        words = self._candidates
        return bool(words) and numbers(self.game).get(words[0], 0) >= len(self.game.answers)

    def notes(self) -> list[str]:
        """Warnings for the player: unlisted guesses, broken rules, and a change of list."""
        game, notes = self.game, list[str]()
        for row, clue in enumerate(self.clues):
            if not accepts(game, clue.word):
                notes.append(not_listed(game, clue.word, "; using its colours anyway"))
            if broken := rules_broken(Position(game, self.clues[:row]), clue.word):
                shown = game.spelling.capitals(clue.word)
                text = f"{shown} breaks {game.mode} mode: {listed(broken)}."
                notes.append(Note(text, "broken rule"))
        if self.off_list:
            notes.append("No listed answer fits, so these candidates are other allowed guesses.")
        notes += [_lie_in_words(self, *lie) for lie in sure_lies(self)]
        if is_target_lost(self):
            notes.append(f"The target, {game.spelling.capitals(game.target or '')}, has been lost.")
        return notes

    def __repr__(self) -> str:
        rows = " ".join(map(str, self.clues)) or "start"
        return f"<Position {rows}: {counted(len(self._candidates), 'candidate')}>"

    @cached_property
    def _constraints(self) -> Constraints:
        blank = nothing_known(self.game.length, self.game.spelling)
        # Facts about letters are what the usual rule's colours say. Another's may say anything.
        if has_usual_rule(self):
            return blank & self.hints & Constraints.from_clues(self.clues)
        return blank & self.hints & not_won(self.clues[:-1])

    @cached_property
    def _candidates(self) -> tuple[str, ...]:
        game = self.game
        if is_start(self) and not self.excluded:
            return game.answers
        index = index_of(game)
        fit, answers = satisfying(self, self._constraints), (1 << len(game.answers)) - 1
        for words in (fit & answers, fit & ~answers):
            if fitting := _giving_the_rows(self, index.words_in(words)):
                return _likeliest_first(self, fitting)
        # A row of greens names the answer, even one that the list lacks.
        winners = [clue.word for clue in self.clues if is_win(clue.colours)][:1]
        return tuple(word for word in winners if could_be(self, word))

    @cached_property
    def _weights(self) -> tuple[int, ...]:
        if self._candidates is self.game.answers:
            return self.game.weights
        return _weights_of(self, self._candidates)

    @cached_property
    def _doubtful_guesses(self) -> frozenset[str]:
        mode, index = self.game.mode, index_of(self.game)
        unclear = [clue.word for clue in self.clues if UNKNOWN in clue.colours]
        if mode == "normal" or not unclear:
            return frozenset()
        legal = safe = satisfying(self, demands(mode, self._constraints))
        for guess in unclear:
            for colours in {COLOURS(guess, word) for word in self._candidates}:
                true_row = Constraints.from_clues([Clue(guess, colours)])
                safe &= index.satisfying(demands(mode, true_row))
        return frozenset(index.words_in(legal & ~safe))


def _weights_of(position: Position, words: tuple[str, ...]) -> tuple[int, ...]:
    """Return the relative chances of some words that fit, which are all answers or all not."""
    game, rule = position.game, rule_of(position.game)
    places = numbers(game)
    if position.solved or not words or places[words[0]] >= len(game.answers):
        weights = [1] * len(words)
    else:
        weights = [game.weights[places[word]] for word in words]
    for clue in _rows_that_favour_some_words(position):
        ways = (rule.ways_to_show(clue.colours, rule(clue.word, word)) for word in words)
        weights = [weight * count for weight, count in zip(weights, ways, strict=True)]
        if (excess := sum(weights) // TOTAL_WEIGHT) > 1:
            weights = [max(1, weight // excess) for weight in weights]
    return tuple(weights)


def _rows_that_favour_some_words(position: Position) -> list[Clue]:
    """Return the rows whose unknown tiles may hide the lie, and so fit some words in more ways."""
    if not rule_of(position.game).lies:
        return []
    return [clue for clue in position.clues if UNKNOWN in clue.colours]


def _likeliest_first(position: Position, words: tuple[str, ...]) -> tuple[str, ...]:
    """Sort words that come in the game's order, if the rows have changed their chances."""
    if not _rows_that_favour_some_words(position):
        return words
    weights = dict(zip(words, _weights_of(position, words), strict=True))
    return tuple(sorted(words, key=lambda word: -weights[word]))


def already_won(position: Position) -> InputError:
    """Return the error for a row that comes after the winning one."""
    winner = position.game.spelling.capitals(position.clues[-1].word)
    return InputError(
        f"The game was won with {winner}, so no row can follow it. "
        "Leave out the later rows, or mend its colours."
    )


def going_on(position: Position) -> Position:
    """Return the position for a player who has another guess to make, and so has not won."""
    if position.clues and may_be_a_win(position.clues[-1].colours):
        return position.given(not_won(position.clues[-1:]))
    return position


def doubtful_guesses(position: Position) -> frozenset[str]:
    """Return the legal guesses that the mode may refuse, for the true colour of an unknown tile."""
    return position._doubtful_guesses


def require_known_demands(position: Position, what: str) -> None:
    """Refuse a task that weighs every legal guess, where it is not known which those are."""
    if doubtful_guesses(position):
        mode = position.game.mode
        raise InputError(f"{what} in {mode} mode needs every colour. Give those of the ? tiles.")


def words_left(position: Position) -> tuple[str, ...]:
    """The candidates, without the copy that `candidates` makes."""
    return position._candidates


def has_hints(position: Position) -> bool:
    return position.hints != Constraints()


def is_start(position: Position) -> bool:
    return not position.clues and not has_hints(position)


def guesses_that_fit(position: Position) -> tuple[str, ...]:
    """The candidates of one who does not know which words may be the answer."""
    return _giving_the_rows(position, select(position, position._constraints))


def has_usual_rule(position: Position) -> bool:
    """Then the rows are facts about letters, which the game's `Index` applies at once."""
    return rule_of(position.game) == COLOURS


def has_unknown_tiles(position: Position) -> bool:
    return any(UNKNOWN in clue.colours for clue in position.clues)


def could_be(position: Position, word: str) -> bool:
    """Whether the word, listed or not, could have given all the rows and the hints."""
    fits = word not in position.excluded and position._constraints.allows(word)
    return fits and bool(_giving_the_rows(position, (word,)))


def _giving_the_rows(position: Position, words: tuple[str, ...]) -> tuple[str, ...]:
    """The usual rule's rows have been applied already, as facts."""
    if has_usual_rule(position):
        return words
    rule = rule_of(position.game)
    for clue in position.clues:
        fits = cache(partial(rule.fits, clue.colours))
        words = tuple([word for word in words if fits(rule(clue.word, word))])
    return words


def sure_lies(position: Position) -> list[tuple[int, int]]:
    """The row and place, from 0, of each tile that is false whichever candidate is the answer."""
    rule, found = rule_of(position.game), []
    for row, clue in enumerate(position.clues if rule.lies else ()):
        replies = {rule(clue.word, word) for word in position._candidates}
        ways = {tuple(false_places(clue.colours, reply)) for reply in replies}
        if len(ways) == 1:
            found += [(row, place) for place in ways.pop()]
    return found


def _lie_in_words(position: Position, row: int, place: int) -> Note:
    clue, spelling, rule = position.clues[row], position.game.spelling, rule_of(position.game)
    truths = sorted({rule(clue.word, word)[place] for word in position._candidates})
    really = listed([name_of(colour, spelling.terms) for colour in truths], "or")
    tile = tile_in_words(clue.word, place, spelling)
    text = f"Row {row + 1}: {tile} of {spelling.capitals(clue.word)} is the lie. It is {really}."
    return Note(text, "lie")


def is_target_lost(position: Position) -> bool:
    target = position.game.target
    return target is not None and target not in position._candidates


def weights_left(position: Position) -> tuple[int, ...]:
    """Their weights, heaviest first. Words off the answer list weigh the same."""
    return position._weights


def chances(position: Position, limit: int | None) -> dict[str, float]:
    """The probabilities of at most `limit` candidates."""
    total, words = sum(position._weights), position._candidates[:limit]
    return {word: weight / total for word, weight in zip(words, position._weights, strict=False)}


def equally_likely(position: Position) -> bool:
    return position._weights[0] == position._weights[-1]


def rules_broken(position: Position, guess: str) -> list[str]:
    """What the game's mode demands here, and the guess goes against."""
    if position.game.mode == "normal":
        return []
    return breaches(demands(position.game.mode, position._constraints), guess)


def is_legal(position: Position, guess: str) -> bool:
    """Whether it is one of `legal_guesses`."""
    is_listed = guess in position.game and guess not in position.excluded
    return is_listed and not rules_broken(position, guess)


def admitting(position: Position, words: Iterable[str]) -> Position:
    """The position in a game that lists these words too, though it never plays them itself."""
    unlisted = {word for word in words if word not in position.game}
    if not unlisted:
        return position
    game = allowing(position.game, sorted(unlisted))
    return replace(position, game=game, excluded=position.excluded | unlisted)


def satisfying(position: Position, facts: Constraints) -> int:
    """The game's words that satisfy the facts and are not refused, as bits of its `Index`."""
    index = index_of(position.game)
    return index.satisfying(facts) & ~index.set_of(position.excluded)


def select(position: Position, facts: Constraints) -> tuple[str, ...]:
    return index_of(position.game).words_in(satisfying(position, facts))
