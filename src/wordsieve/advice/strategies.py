"""Every strategy behind one door: the player's opener, the book, a search, or a heuristic."""

import threading
from dataclasses import replace

from wordsieve.advice import book, heuristics, plans
from wordsieve.advice.plans import Outlook, Verdict
from wordsieve.advice.settings import Settings
from wordsieve.game.boards import Boards
from wordsieve.game.position import Position

PLAYED_OUT = 150
"""With more candidates than this, a heuristic's outlook is estimated instead of played out."""
MOST_FOR_RUNNERS_UP = 40_000
"""With more candidates than this, even estimating the runners-up takes too long."""


def prepare(settings: Settings) -> None:
    """Load, or compile, the kernels that the strategy will need."""
    if settings.strategy == "optimal":
        from wordsieve.advice import optimal

        optimal.prepare(settings)
    elif settings.strategy in ("entropy", "minimax"):
        heuristics.load_kernels(settings)


def choose(position: Position, settings: Settings) -> str:
    """Just the guess, for playing many games."""
    settings.check_stop()
    if opener := own_opener(position, settings):
        return opener
    if settings.strategy == "optimal":
        return judge(position, settings, 1).outlooks[0].guess
    return heuristics.rank(position, settings)[0]


def own_opener(position: Position, settings: Settings) -> str | None:
    """The player's own first word, when it is time for it."""
    if not settings.opener:
        return None
    word = position.game._word(settings.opener)
    return None if position.clues or word in position.excluded | settings.avoid else word


def judge(position: Position, settings: Settings, count: int) -> Verdict:
    """Up to `count` guesses, best first, with where each leads. There must be a candidate."""
    opener = own_opener(position, settings)
    if len(position._candidates) > MOST_FOR_RUNNERS_UP:
        count = 1
    if settings.strategy != "optimal":
        guesses = [opener] if opener else heuristics.rank(position, settings, count)
        return Verdict([followed(position, guess, settings) for guess in guesses])
    if verdict := _from_book(position, settings, opener):
        return verdict
    likeliest = [
        word
        for word in position._candidates[: count + len(settings.avoid)]
        if word not in settings.avoid
    ]
    if not opener and (position.turns_left <= 1 or (likeliest and len(position._candidates) <= 2)):
        # With one turn or two words, trying the likeliest first is best.
        outlooks = [
            followed(position, word, replace(settings, strategy="first"))
            for word in likeliest[:count]
        ]
        return Verdict(outlooks, proved=not settings.avoid)
    if opener and settings.seconds == 0:
        return Verdict([plans.estimate(position, opener)])
    from wordsieve.advice import optimal

    return optimal.judge(position, settings, count, opener)


def _from_book(position: Position, settings: Settings, opener: str | None) -> Verdict | None:
    verdict = book.look_up(position) if settings.book else None
    if not verdict or (settings.seconds is None and not verdict.proved):
        return None
    wanted = [
        o for o in verdict.outlooks if o.guess not in settings.avoid and opener in (None, o.guess)
    ]
    if not wanted:
        return None
    return replace(
        verdict, outlooks=wanted, proved=verdict.proved and wanted[0] == verdict.outlooks[0]
    )


def followed(position: Position, guess: str, settings: Settings) -> Outlook:
    """Where a guess leads if a heuristic plays on from it."""
    if position.turns_left <= 1:
        chance = position.probabilities().get(guess, 0) * position.turns_left
        return Outlook(guess, position.turns_left + 1 - chance, chance, chance == 1)
    if len(position._candidates) > PLAYED_OUT:
        return plans.estimate(position, guess)
    later = replace(settings, avoid=frozenset(), stop=threading.Event())  # this is brief
    return plans.outlook(position, plans.grow(position, lambda p: choose(p, later), guess))


def judge_several(boards: Boards, settings: Settings, count: int) -> Verdict:
    """The same for several open boards. No guess is proved best."""
    first = boards[0]
    if len(boards) == 1:
        return replace(judge(first, settings, count), proved=False)
    game, wanted = first.game, own_opener(first, settings)
    if not wanted and settings.strategy not in ("optimal", "entropy"):
        easiest = min(boards, key=lambda board: len(board._candidates))
        wanted = next(iter(heuristics.rank(easiest, settings)), None)
    if not wanted and settings.book and settings.strategy == "optimal" and not first.clues:
        opening = _from_book(
            replace(first, game=replace(game, boards=1, turns=6)),
            replace(settings, seconds=1),
            None,
        )
        wanted = opening.outlooks[0].guess if opening else None
    heuristics.load_kernels(settings)
    from wordsieve.advice import arrays, several

    if wanted:
        game = game._allowing([wanted])
        boards = (
            boards if wanted in first.game else tuple(replace(board, game=game) for board in boards)
        )
    guesses = (
        arrays.numbers(game, [wanted]) if wanted else arrays.legal_guesses(first, settings.avoid)
    )
    outlooks = several.rank(boards, count, guesses) if len(guesses) else []
    known = {word for board in boards for word in board._candidates}
    if all(len(board._candidates) == 1 for board in boards) and len(known) <= first.turns_left:
        outlooks = [
            Outlook(o.guess, len(known), 1, True) if o.guess in known else o for o in outlooks
        ]
    return Verdict(outlooks)
