"""This module defines one turn of a review: a guess's rating, with its colours and its luck."""

from dataclasses import dataclass, replace

from wordsieve.coach.rating import Rating, label_for_score
from wordsieve.game.clue import Clue
from wordsieve.game.colours import Colours, is_win
from wordsieve.game.game import Position
from wordsieve.game.notes import kind_of
from wordsieve.game.phrases import listed

_LUCK_PHRASES = (
    (85, ", with very good luck"),
    (61, ", with good luck"),
    (40, ""),
    (16, ", with bad luck"),
    (0, ", with very bad luck"),
)
"""Each pair has a lowest luck score and the phrase for scores from there up, highest first."""


@dataclass(frozen=True, kw_only=True)
class Turn(Rating):
    """A turn of a review is a guess's rating and its outcome. Its `comment` covers luck too."""

    colours: Colours
    before: int
    """This many words fitted the clues before the guess."""
    remaining: int
    """This many words fit the clues after the guess."""
    luck: int | None
    """This scores the guess's colours from 0, the unluckiest, to 100, the luckiest.

    It is None against an adversary, or for a row with an unknown tile.
    """
    ignored: list[str]
    """These are the known facts that the guess goes against. That may be wise in normal mode.
    """
    broken: list[str]
    """These are the known facts that the guess goes against although the game's mode forbids it."""
    given: bool = False
    """This is true if the game itself played the guess, which then does not count towards skill."""
    lie: int | None = None
    """This is the place, from 1, of the tile that is certainly a lie, in a game that tells them."""


def make_turn(position: Position, clue: Clue, rating: Rating, luck: int | None) -> Turn:
    """Return one turn of a review: a guess's rating, with its colours, luck and words left."""
    is_given = position.game.variant.gives_first_row and not position.clues
    comment = f"{'an' if rating.comment[0] in 'aeiou' else 'a'} {rating.comment} guess"
    remarks = [remark for remark in rating.remarks if kind_of(remark) != "caveat"]
    if is_given:
        comment = "given by the game"
        rating = replace(rating, reasons=[])
    if is_given or (rating.skill == 100 and not rating.trap):
        remarks = []  # the comment says it all
    broken = position.rules_broken(clue.word)
    if broken:
        remarks.insert(0, f"It broke {position.game.mode} mode: it ignored that {listed(broken)}.")
    if luck is not None:
        comment += label_for_score(luck, _LUCK_PHRASES)
    return Turn(
        **vars(replace(rating, guess=clue.word, comment=comment, remarks=remarks)),
        given=is_given,
        colours=clue.colours,
        before=len(position.words_left),
        remaining=len(position.after(clue).words_left),
        luck=luck,
        ignored=[] if is_win(clue.colours) else position.constraints().breaches(clue.word),
        broken=broken,
    )
