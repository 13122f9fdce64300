"""This module ranks first guesses by how simulated people do after each.

That answers "which opener should I use?" for a player who will not memorise a tree.
"""

import math
import random
import statistics
from bisect import bisect
from itertools import accumulate

from wordsieve.coach.difficulty import (
    ROUGH_GUIDE,
    SIMULATION,
    human_model_applies_to,
    resembles_nyt_game,
)
from wordsieve.errors import ConflictError
from wordsieve.game.boards import require_a_candidate
from wordsieve.game.game import Position
from wordsieve.solver.backtest import Z_SCORE_95
from wordsieve.solver.human import POPULAR_OPENERS, human_model_for, may_probe
from wordsieve.solver.openers.ranking import Opener, OpenerSelection, Ranking
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.results import game_fields_of
from wordsieve.solver.strategies import by_entropy
from wordsieve.variants.vocabulary import vocabulary_of

_PLAYERS = 4000
"""This many simulated players try each opener, which gives its mean to about 0.03 guesses."""
_MIN_PLAYERS = 100
"""However short the time limit, this many simulated players try each opener."""
_SPARE_OPENERS = 20
"""To find the best few openers, this many more of the most informative words are simulated."""


def rank_openers_for_people(
    start: Position, selection: OpenerSelection, options: SolverOptions
) -> Ranking:
    """Rank first guesses by the mean score of simulated people, and give each an interval.

    The same players try every opener, each against the same answer and with the same random
    choices, so that luck favours no opener more than it must.
    """
    game = start.game
    if not human_model_applies_to(game.variant):
        message = "The `strategy` human can rank openers only for words with the usual colours."
        raise ConflictError(f"{message} Leave it out.", "strategy", "game")
    require_a_candidate(start)
    words = selection.named or _shortlist(start, selection, options)
    people = human_model_for(vocabulary_of(start)).players(words)
    budget = options.budget()
    scores: dict[str, list[int]] = {word: [] for word in words}
    for player, answer in enumerate(_answers_for_players(start)):
        budget.check_stop()
        if player >= _MIN_PLAYERS and budget.spent:
            break
        budget.report("simulating", player, _PLAYERS)
        games = people.scores(
            answer, words, game.turns, may_probe(game.mode), seed=player, is_one_player=True
        )
        for word, score in zip(words, games, strict=True):
            scores[word].append(score)

    ranked = sorted(words, key=lambda word: (sum(scores[word]), word))[: selection.top]
    least = statistics.fmean(scores[ranked[0]])
    players = len(scores[ranked[0]])
    tried = "" if selection.named else f" The {len(words):,} most promising words were tried."
    return Ranking(
        **game_fields_of(game),
        openers=[_as_opener(word, scores[word], game.turns, least) for word in ranked],
        covered=1.0,
        best=ranked[0],
        claim=f"Not proved.{tried} The figures are for {players:,} players in {SIMULATION}",
        notes=[
            *game.notes,
            *(game.not_listed_message(word) for word in words if not game.accepts(word)),
            *([] if resembles_nyt_game(game) else [ROUGH_GUIDE]),
        ],
    )


def _shortlist(start: Position, selection: OpenerSelection, options: SolverOptions) -> list[str]:
    """Return the openers worth simulating: all, or the most informative and the most popular."""
    unwanted = selection.unwanted | start.game.spelling.offensive
    legal = [word for word in start.legal_guesses() if word not in unwanted]
    if selection.top is None:
        return legal
    informative = by_entropy(start, options.avoiding(unwanted), selection.top + _SPARE_OPENERS)
    popular = [word for word in POPULAR_OPENERS if word in legal]
    return [*dict.fromkeys(informative + popular)] or legal[:1]


def _answers_for_players(start: Position) -> list[str]:
    """Return an answer for each simulated player, in a fixed random order.

    Each word comes up in proportion to its likelihood, with none of the noise of a random draw.
    """
    totals = [*accumulate(start.weights_left)]
    places = (bisect(totals, totals[-1] * (n + 0.5) / _PLAYERS) for n in range(_PLAYERS))
    answers = [start.words_left[place] for place in places]
    random.Random(0).shuffle(answers)
    return answers


def _as_opener(word: str, scores: list[int], turns: int, least_mean: float) -> Opener:
    """Return one row of the ranking, from the simulated players' scores after this opener."""
    mean = statistics.fmean(scores)
    margin = Z_SCORE_95 * statistics.stdev(scores) / math.sqrt(len(scores))
    return Opener(
        word=word,
        total=None,
        mean=mean,
        proved=False,
        guaranteed=False,
        win_probability=1 - scores.count(turns + 1) / len(scores),
        gap=round(mean - least_mean, 12),
        interval=(mean - margin, mean + margin),
    )
