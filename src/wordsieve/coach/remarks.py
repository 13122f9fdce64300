"""This module words what a friend who is good at the game would say about a rated guess.

The terminal, the web API and the page all show these sentences.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from wordsieve.coach.hints import untried_letter_chances
from wordsieve.game.game import Position
from wordsieve.game.notes import Note
from wordsieve.game.phrases import counted, describe_loss_rate, listed, spoken_date
from wordsieve.game.spelling import without_final_forms
from wordsieve.solver.analysis import analysis_of
from wordsieve.solver.claim import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.solver.estimates import weights_by_colours
from wordsieve.solver.kinds.base import RatingInputs
from wordsieve.solver.traps import Trap, largest_family
from wordsieve.variants.familiar import everyday_answers, unfamiliar_words

MISTAKE_THRESHOLD = 0.1
"""A guess that ignores a clue is called a mistake only if it gave away this many guesses.

Ignoring a clue is often wise.
"""
_COST_OF_A_LOST_GAME = 5
"""Turning a sure win into a sure loss counts as giving away this many guesses."""
_DEGREES = (
    (0.6, "much better"),
    (0.2, "better"),
    (0.03, "a little better"),
    (0, "slightly better"),
)
"""Each pair has a least number of guesses saved, and the words for a guess that saves so many."""
_MAX_WORDS_NAMED = 6
"""A warning about a trap names at most this many of its words."""
_MAX_LETTERS_NAMED = 3
"""A reason names at most this many of the letters that a better guess tests."""
_GOOD_CHANCE = 0.2
"""A guess is said to be better for being a possible answer if it has at least this chance."""
_FAIR_CHANCE = 0.02
"""With this chance, being a possible answer is given as the reason if no other is found."""
_LATE_GAME_CHANCE = 0.1
"""Once the likeliest word has this chance, a player is guessing at the answer itself."""
_MAX_FAMILY_CANDIDATES = 30
"""A family such as _IGHT is looked for among this many of the likeliest words."""
_MIN_LETTER_CHANCE = 0.05
"""A letter is worth testing only if it is at least this likely to be present, and to be absent."""


def severity(loss: float, risk: float) -> float:
    """Return how bad a guess is, in guesses, from its extra guesses and added risk of losing."""
    return loss + _COST_OF_A_LOST_GAME * risk


def has_notable_trap(inputs: RatingInputs) -> bool:
    """Return whether a guess has a trap that is likely enough, or plain enough, for a warning."""
    return bool(inputs.trap) and (inputs.risk >= NOTABLE_RISK or inputs.is_everyday_trap)


def is_unlikely_past_answer(position: Position, guess: str) -> bool:
    """Return whether a guess at the answer itself fits the clues, but was an earlier answer."""
    if guess not in position.game.past_answers or not position.clues:
        return False
    likeliest = position.chance_of(position.words_left[0])
    return likeliest >= _LATE_GAME_CHANCE and 0 < position.chance_of(guess) < likeliest / 2


@dataclass(frozen=True)
class Commentary:
    """A commentary words the figures of one rated guess."""

    inputs: RatingInputs
    is_past: bool
    """This is true if the guess has been played, so the sentences are in the past tense."""

    def remarks(self) -> list[str]:
        """Return what to tell the player, in words and not figures. It may name other guesses."""
        inputs = self.inputs
        remarks = [*self._faults(may_name_words=True)]
        if inputs.is_as_good:
            return remarks or [self._nothing_better()]
        if inputs.risk >= NOTABLE_RISK or inputs.loss >= NOTABLE_LOSS:
            remarks += self._better_guesses()
        elif not has_notable_trap(inputs):
            close = self._nearly_as_good(may_name_words=True)
            remarks.append(f"Even so, {close[0].lower()}{close[1:]}" if remarks else close)
        return [*remarks, *self._roughness()]

    def reasons(self) -> list[str]:
        """Return all that a skill rests on, figures included. It names no other word."""
        inputs = self.inputs
        reasons = [*self._faults(may_name_words=False)]
        if inputs.is_as_good:
            reasons.append(self._nothing_better())
        elif inputs.played.win_probability != 0:
            reasons += self._figures()
        return [*reasons, *self._roughness()]

    def _tense(self, present: str, past: str) -> str:
        """Return whichever of two wordings is in this commentary's tense."""
        return past if self.is_past else present

    def _faults(self, may_name_words: bool) -> Iterator[str]:
        """Yield what a player could have noticed: a trap, a past answer or an overlooked clue."""
        inputs = self.inputs
        position = inputs.position
        guess = inputs.played.guess
        if inputs.trap and has_notable_trap(inputs) and position.turns_left > 1:
            left = self._describe_trap(inputs.trap, may_name_words)
            warning = self._tense(f"Careful: it could leave {left}.", f"It risked leaving {left}.")
            if inputs.is_everyday_trap and severity(inputs.loss, inputs.risk) < MISTAKE_THRESHOLD:
                warning += " This costs little skill, because some of those are unlikely answers."
            yield Note(warning, "trap")
        if inputs.is_as_good:
            return
        if is_unlikely_past_answer(position, guess):
            day = position.game.past_answers[guess]
            when = f"on {spoken_date(day)}" if day else "once before"
            shown = position.game.spelling.capitals(guess)
            outlook = self._tense("it is unlikely today", "it was unlikely to come again")
            yield Note(f"{shown} was the answer {when}, so {outlook}.", "past answer")
        overlooked = position.constraints().wasted_tiles(guess)
        is_a_mistake = severity(inputs.loss, inputs.risk) >= MISTAKE_THRESHOLD
        # In strict mode such a guess breaks a rule, which is reported in its own sentence.
        if overlooked and is_a_mistake and position.game.mode != "strict":
            yield f"You already {self._tense('know', 'knew')} that {listed(overlooked)}."
        if inputs.played.win_probability == 0:
            yield self._tense(
                "It cannot lead to a win, though another guess could.",
                "It could not lead to a win, though another guess could.",
            )

    def _describe_trap(self, trap: Trap, may_name_words: bool) -> str:
        """Return a phrase with the words that a trap leaves, and the turns that are too few."""
        game = self.inputs.position.game
        spelling = game.spelling
        words = trap.words
        if self.inputs.is_everyday_trap:
            words = [word for word in words if word in everyday_answers(game)]
        pattern, members = largest_family(words)
        left = counted(len(words), spelling.terms.word)
        printable = [word for word in words if word not in spelling.offensive]
        if may_name_words and len(printable) == len(words) <= _MAX_WORDS_NAMED:
            left = listed([spelling.capitals(word) for word in sorted(words)])
        elif may_name_words and printable:
            examples = [words[index] for index in members if words[index] in printable]
            examples = examples if len(examples) > 2 else printable
            left += f", such as {listed([spelling.capitals(word) for word in examples[:3]])}"
        elif len(members) == len(words) > 1:
            left += f" like {spelling.capitals(pattern)}"
        elif len(members) > 2:
            left += f", {len(members)} of them like {spelling.capitals(pattern)}"
        turns = counted(self.inputs.position.turns_left - 1, "turn")
        return f"{left}, with only {turns} to tell them apart"

    def _better_guesses(self) -> Iterator[str]:
        """Yield a sentence on a better guess and why, a familiar one if possible; then the best."""
        inputs = self.inputs
        position = inputs.position
        game = position.game
        better = inputs.familiar.guess if inputs.familiar else inputs.best
        saved = inputs.loss - inputs.familiar_loss
        degree = "safer"
        if inputs.risk < NOTABLE_RISK or (saved >= _DEGREES[0][0] and not inputs.trap):
            degree = next(words for least, words in _DEGREES if saved >= least)
        verb = self._tense("is", "was") + ("" if inputs.claim.proved else " probably")
        name = game.spelling.capitals(better)
        rare = f"a rare {game.spelling.terms.word}"
        if better in unfamiliar_words(game) and len(position.words_left) > 1:
            name += f", {rare},"
        yield f"{name} {verb} {degree}: {self._why_better(better)}."
        if inputs.familiar:
            best = "best" if inputs.rating_baseline.proved else "best found"
            shown = game.spelling.capitals(inputs.best)
            yield f"The {best} {self._tense('is', 'was')} {shown}, {rare}."

    def _why_better(self, better: str) -> str:
        """Return a clause that says, in terms that a player can reuse, why a guess is better."""
        position = self.inputs.position
        played = self.inputs.played.guess
        spelling = position.game.spelling
        chance = position.chance_of(better)
        played_chance = position.chance_of(played)
        if chance == 1:
            return f"it {self._tense('is', 'was')} the only {spelling.terms.word} left"
        if played_chance:
            as_an_answer = f"it {self._tense('is', 'was')} likelier to be the answer"
        else:
            as_an_answer = self._tense("it may be the answer", "it had a chance of winning at once")
        if chance >= max(_GOOD_CHANCE, 2 * played_chance):
            return as_an_answer
        pattern, letters = _family_split_by(position, better, played)
        if letters:
            family = f"the {spelling.terms.words} like {spelling.capitals(pattern)}"
            return f"it splits {family}, by testing {listed([*map(spelling.capitals, letters)])}"
        if letters := _letters_worth_testing(position, better, played):
            return f"it tests {listed([*map(spelling.capitals, letters)])}"
        if chance > max(2 * played_chance, _FAIR_CHANCE):
            return as_an_answer
        if set(better) == set(played):
            return f"it has the same {spelling.terms.letters} in more telling places"
        ours, theirs = (_mean_words_left(position, word) for word in (better, played))
        if ours < theirs:
            left = counted(ours, spelling.terms.word)
            return f"it {self._tense('leaves', 'left')} about {left} on average, against {theirs:,}"
        if _chance_of_winning_in_two(position, better) > _chance_of_winning_in_two(
            position, played
        ):
            return f"it {self._tense('gives', 'gave')} a better chance of winning by the next turn"
        return f"the {spelling.terms.words} that it leaves are easier to tell apart"

    def _nothing_better(self) -> str:
        """Return a sentence such as `No guess is better.` for a guess that equals the best."""
        terms = self.inputs.position.game.spelling.terms
        return self.inputs.claim.describe_no_better_guess(terms)

    def _nearly_as_good(self, may_name_words: bool = False) -> str:
        """Return the sentence for a guess that is worse than the best by too little to matter."""
        degree = "very nearly" if self.inputs.claim.proved else "about"
        game = self.inputs.position.game
        best = "the best guess"
        if may_name_words and self.inputs.best not in unfamiliar_words(game):
            best += f", {game.spelling.capitals(self.inputs.best)}"
        return f"It {self._tense('is', 'was')} {degree} as good as {best}."

    def _figures(self) -> Iterator[str]:
        """Yield the chance of losing and the guesses given away, and last any remote trap."""
        inputs = self.inputs
        is_risk_small = inputs.risk < NOTABLE_RISK
        if inputs.is_best_sure:
            risk = f"It loses about {describe_loss_rate(inputs.risk or 1)}."
        else:
            odds = describe_loss_rate(inputs.risk or 1, more=True)
            risk = f"It loses about {odds} than the best guess."
        if not is_risk_small:
            yield risk
        if inputs.loss >= NOTABLE_LOSS:
            degree = next(words for least, words in _DEGREES if inputs.loss >= least)
            amount = f"{'' if inputs.claim.proved else 'about '}{inputs.loss:.2f} guesses"
            comparison = f"{self._tense('is', 'was')} {degree if is_risk_small else 'quicker'}"
            yield f"Another guess {comparison}, by {amount} on average."
        elif is_risk_small:
            yield self._nearly_as_good()
        if inputs.risk and is_risk_small:
            yield risk
        if inputs.trap and not has_notable_trap(inputs) and inputs.position.turns_left > 1:
            left = self._describe_trap(inputs.trap, may_name_words=False)
            yield f"For a very unlikely answer, it could leave {left}."

    def _roughness(self) -> Iterator[str]:
        """Yield a warning if there was no time to look for traps after the guess."""
        inputs = self.inputs
        if not (inputs.is_trap_check_complete or inputs.is_book_move or inputs.trap):
            yield Note("This rating is rough: there was no time to check for traps.", "caveat")


def _mean_words_left(position: Position, guess: str) -> int:
    """Return how many words a guess leaves on average, to the nearest whole number."""
    groups = weights_by_colours(position, guess).values()
    return round(sum(len(group) * sum(group) for group in groups) / sum(map(sum, groups)))


def _chance_of_winning_in_two(position: Position, guess: str) -> float:
    """Return the chance of winning by the turn after a guess, if the likeliest word follows it."""
    groups = weights_by_colours(position, guess).values()
    return sum(map(max, groups)) / sum(map(sum, groups))


def _letter_doubts(position: Position) -> dict[str, float]:
    """Return how uncertain the presence of each untried letter is, from 0 to a quarter."""

    def compute() -> dict[str, float]:
        weights = dict(zip(position.words_left, position.weights_left, strict=True))
        return {
            letter: chance * (1 - chance)
            for letter, chance in untried_letter_chances(position, weights).items()
            if _MIN_LETTER_CHANCE <= chance <= 1 - _MIN_LETTER_CHANCE
        }

    return analysis_of(position).cached("letter doubts", compute)


def _letters_worth_testing(position: Position, better: str, played: str) -> list[str]:
    """Return the useful letters that only the better guess tests, if they outweigh the other's."""
    doubts = _letter_doubts(position)
    ours, theirs = (doubts.keys() & set(without_final_forms(word)) for word in (better, played))
    if sum(doubts[letter] for letter in sorted(ours)) <= sum(
        map(doubts.__getitem__, sorted(theirs))
    ):
        return []
    most_useful = sorted(sorted(ours - theirs), key=lambda letter: -doubts[letter])
    return sorted(most_useful[:_MAX_LETTERS_NAMED], key=without_final_forms(better).index)


def _family_split_by(position: Position, better: str, played: str) -> tuple[str, list[str]]:
    """Return the pattern of the likely words' largest family, and its letters that a guess tests.

    There are no letters unless the family holds most of the probability, and the better guess tests
    several of them, and more than the played guess does.
    """
    chances = position.probabilities(_MAX_FAMILY_CANDIDATES)
    words = [*chances]
    pattern, members = largest_family(words)
    if len(members) < 3 or sum(chances[words[index]] for index in members) < 0.5:
        return pattern, []
    blanks = {words[index][pattern.index("_")] for index in members} - set(pattern)
    letters = [letter for letter in dict.fromkeys(better) if letter in blanks]
    return pattern, letters if len(letters) > max(1, len(blanks.intersection(played))) else []
