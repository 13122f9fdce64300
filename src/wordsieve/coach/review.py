"""This module reviews a played game, scoring each turn's skill and luck against optimal play."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from wordsieve.coach.boards_review import BoardsReview, review_boards
from wordsieve.coach.difficulty import (
    Difficulty,
    difficulty_of,
    human_model_applies_to,
    resembles_nyt_game,
)
from wordsieve.coach.played import (
    clues_of,
    notes_on_undated_answer,
    read_played_boards,
    read_played_game,
    start_of_played_game,
    start_on_day,
)
from wordsieve.coach.rating import Rating, describe_baseline, label_for_score, make_rating
from wordsieve.engine import Budget
from wordsieve.errors import ConflictError
from wordsieve.formats.share import ShareText, find_matching_share
from wordsieve.game import limits
from wordsieve.game.boards import is_over, require_a_candidate
from wordsieve.game.clue import Clue
from wordsieve.game.colours import GREEN, Colours, as_squares, is_win
from wordsieve.game.days import FIRST_DAY, puzzle_number
from wordsieve.game.game import Game, Position
from wordsieve.game.notes import kind_of
from wordsieve.game.phrases import describe_loss_rate
from wordsieve.game.rules import COLOURS
from wordsieve.game.spelling import Spelling
from wordsieve.options.resolve import ResolvedOptions
from wordsieve.solver.claim import NOTABLE_LOSS, NOTABLE_RISK
from wordsieve.solver.kinds.choice import solver_for
from wordsieve.solver.options import SolverOptions
from wordsieve.solver.play import Played, can_be_found, play_game_with
from wordsieve.solver.results import GameResult, game_fields_of
from wordsieve.variants.loading import day_of_game

_WIN_IN_HAND_PROBABILITY = 0.99
"""A review calls a win "in hand" while some guess has at least this chance of winning."""
_LUCK_LABELS = (
    (85, "very lucky"),
    (61, "lucky"),
    (40, "ordinary luck"),
    (16, "unlucky"),
    (0, "very unlucky"),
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
    truth: str | None = None
    """This text names the tile that is a lie, and gives its true colour."""


@dataclass(frozen=True, kw_only=True)
class Review(GameResult):
    """A review rates each turn of a played game, and sums up the player's skill and luck."""

    turns: list[Turn]
    answer: str | None
    won: bool
    finished: bool
    mode: str
    allowed: int
    """The game allows this many guesses."""
    date: datetime.date | None
    loss: float
    """This is the sum over all turns of the expected guesses given away against the best guess."""
    skill: int
    luck: int | None
    proved: bool
    covered: float
    """Every turn's figures are for answers that have at least this share of the probability."""
    solver: Played | None
    """This is the solver's own game against the same answer, if the answer is known."""
    human_mean: float | None = None
    """This is the mean score of simulated people against the same answer."""
    notes: list[str]
    summary: list[str] = field(default_factory=list)
    """These sentences sum up the game.

    They say where it was lost, which turn cost most, where the win was most at risk, and how people
    would do.
    """
    details: list[str] = field(default_factory=list)
    """These sentences say what the guesses were compared with, and whether that is proved."""
    grid: str = ""
    """This is the text to share: rows of coloured squares, with no letters."""

    def share(self) -> str:
        """Return a spoiler-free grid of squares, with the number of words left after each turn."""
        return self.grid


def review_game(
    start: Position,
    clues: list[Clue],
    answer: str | None,
    options: SolverOptions,
    day: datetime.date | None,
    notes: list[str],
) -> Review:
    """Rate each clue of a game that was played from `start`, and return the whole review."""
    end = replace(start, clues=tuple(clues))
    budget = options.budget()
    evaluations = []
    turns = []
    require_a_candidate(end)
    for row, clue in enumerate(clues):
        budget.report("reviewing", row, len(clues))
        position = replace(start, clues=end.clues[:row]).assuming_not_won()
        solver = solver_for((position,), options)
        rated = word_to_rate(position, clue, answer)
        evaluations.append(solver.compare_with_best(rated, budget))
        rating = replace(make_rating(evaluations[-1]), guess=clue.word)
        turns.append(_make_turn(position, clue, rating, solver.luck(Clue(rated, clue.colours))))
    turns = _with_lies_marked(turns, end, answer)
    chosen = [turn for turn in turns if not turn.given] or turns
    solver_game = play_solvers_game(end, answer, options, budget) if answer else None
    is_lost = not (end.solved or end.turns_left)
    summary = [*_summary_sentences(turns, start.game.spelling, is_lost)]
    people = None
    if answer and solver_game and human_model_applies_to(start.game.variant):
        people = difficulty_of(start, answer)
        summary.append(_compare_with_people(people, end, start.game.spelling.capitals(answer)))
    lucks = [turn.luck for turn in turns if turn.luck is not None]
    review = Review(
        **game_fields_of(start.game),
        turns=turns,
        answer=answer,
        won=end.solved,
        finished=is_over((end,)),
        mode=start.game.mode,
        allowed=start.game.turns,
        date=day,
        loss=sum(turn.loss for turn in chosen),
        skill=round(sum(turn.skill for turn in chosen) / len(chosen)),
        luck=round(sum(lucks) / len(lucks)) if lucks else None,
        proved=all(turn.proved for turn in turns),
        covered=min(turn.covered for turn in turns),
        solver=solver_game,
        human_mean=people.mean if people else None,
        notes=notes + [note for note in end.notes() if kind_of(note) not in ("broken rule", "lie")],
        summary=summary,
        details=describe_baseline(evaluations),
    )
    return replace(review, grid=_share_text(review, start.game))


def word_to_rate(position: Position, clue: Clue, answer: str | None) -> str:
    """Return the word that a row is rated as: its own, or the answer that it won by rearranging."""
    is_rearranged = is_win(clue.colours) and clue.word not in position.words_left
    return answer if answer and is_rearranged else clue.word


def _with_lies_marked(turns: list[Turn], end: Position, answer: str | None) -> list[Turn]:
    """Return the turns with each certain lie marked. All are certain if the answer is known."""
    if answer and not end.solved:
        end = replace(end, clues=(*end.clues, Clue(answer, GREEN * len(answer))))
    turns = list(turns)
    for row, place in end.certain_lies():
        truth = end.describe_lie(row, place)
        turns[row] = replace(turns[row], lie=place + 1, truth=truth[0].upper() + truth[1:])
    return turns


def play_solvers_game(
    played: Position, answer: str, options: SolverOptions, budget: Budget
) -> Played | None:
    """Return the solver's own game against an answer, or None if the word list lacks the answer.

    `played` has the player's rows. The solver starts from any row that the game gave the player.
    """
    start = replace(played, clues=played.clues[:1] if played.game.variant.gives_first_row else ())
    if not can_be_found(start, answer):
        return None
    return play_game_with(
        lambda boards: solver_for(boards, options).rating_baseline(budget).best.guess,
        start,
        [answer],
    )


def _summary_sentences(turns: list[Turn], spelling: Spelling, is_lost: bool) -> Iterator[str]:
    """Yield sentences on where a game was lost, its costliest turn, and its riskiest turn."""

    def name_turn(turn: Turn) -> str:
        return f"turn {turns.index(turn) + 1}, {spelling.capitals(turn.guess)}"

    winnable_turns = [
        turn
        for turn in turns
        if is_lost and _best_win_probability(turn) >= _WIN_IN_HAND_PROBABILITY
    ]
    if winnable_turns:
        losing_turn = winnable_turns[-1]
        turns = turns[: turns.index(losing_turn) + 1]  # The game was already lost on later turns.
        is_unlucky = losing_turn.proved and losing_turn.risk < NOTABLE_RISK
        cause = "no guess was much safer" if is_unlucky else "until then, a win was in hand"
        yield f"The game was lost on {name_turn(losing_turn)}: {cause}."
    elif is_lost:
        yield "No turn lost the game: a win was never in hand."
    chosen = [turn for turn in turns if not turn.given]
    if not chosen:
        return
    costliest = max(chosen, key=lambda turn: turn.loss)
    riskiest = max(chosen, key=lambda turn: turn.risk)
    if costliest.loss >= NOTABLE_LOSS:
        saved = f"{'' if costliest.proved else 'about '}{costliest.loss:.2f} guesses"
        best = spelling.capitals(costliest.best)
        named = name_turn(costliest)
        yield f"The costliest was {named}: {best} would have saved {saved} on average."
    else:
        gave = "gave" if all(turn.proved for turn in turns) else "was found to give"
        which = "turn up to then" if winnable_turns else "turn"
        yield f"No {which} {gave} away as much as a hundredth of a guess."
    if riskiest.risk:
        best = spelling.capitals(riskiest.best)
        odds = describe_loss_rate(riskiest.risk, more=True)
        yield f"The win was most at risk on {name_turn(riskiest)}. It loses {odds} than {best}."


def _compare_with_people(people: Difficulty, end: Position, answer: str) -> str:
    """Return a sentence that compares the player's score with simulated people's mean score."""
    mean = round(people.mean, 1)
    score = len(end.clues)
    lead = f"People would take about {mean} guesses for {answer}"
    if not resembles_nyt_game(end.game):
        lead += " (by a model of the NYT's game)"
    if not end.solved:
        return f"{lead}, and {people.describe_losers()} would lose."
    if score == mean:
        return f"{lead}, so your {score} is level with them."
    if score < mean:
        return f"{lead}, so your {score} beats them."
    return f"{lead}, so they beat your {score}."


def _best_win_probability(turn: Turn) -> float:
    """Return the chance that the best guess on a turn would have won, over the words searched.

    A turn with no plan is early in the game, so its chance is taken to be 1.
    """
    if turn.win_probability is None:
        return 1
    return (turn.win_probability + turn.risk) / turn.covered


def _share_text(review: Review, game: Game) -> str:
    """Return a review's share text: a heading, a row of squares for each turn, and the scores."""
    number = ""
    if review.date and review.date >= FIRST_DAY and game.variant.is_daily and game.rule == COLOURS:
        number = f" {puzzle_number(review.date):,}"  # only the NYT's puzzles have these numbers
    if review.won:
        score = str(len(review.turns))
    elif review.finished:
        score = "X"
    else:
        score = "?"
    allowed = "∞" if review.allowed == limits.TURNS[-1] else review.allowed
    star = "" if review.mode == "normal" else "*"
    lines = [f"{game.variant.title}{number} {score}/{allowed}{star}", ""]
    for turn in review.turns:
        squares = as_squares(turn.colours, game.spelling.terms)
        lines.append(squares if is_win(turn.colours) else f"{squares} {turn.remaining:,}")
    return "\n".join([*lines, "", describe_skill_and_luck(review).capitalize()])


def describe_skill_and_luck(review: Review) -> str:
    """Return a review's overall scores as a phrase, such as `skill 90, luck 45`."""
    if review.luck is None:
        return f"skill {review.skill}"
    return f"skill {review.skill}, luck {review.luck}"


def _make_turn(position: Position, clue: Clue, rating: Rating, luck: int | None) -> Turn:
    """Return one turn of a review: a guess's rating, with its colours, luck and words left."""
    luck_comment = "" if luck is None else f", {label_for_score(luck, _LUCK_LABELS)}"
    is_given = position.game.variant.gives_first_row and not position.clues
    if is_given:
        rating = replace(rating, comment="given by the game", reasons=[])
    return Turn(
        **vars(replace(rating, comment=rating.comment + luck_comment)),
        given=is_given,
        colours=clue.colours,
        before=len(position.words_left),
        remaining=len(position.after(clue).words_left),
        luck=luck,
        ignored=[] if is_win(clue.colours) else position.constraints().breaches(clue.word),
        broken=position.rules_broken(clue.word),
    )


def review_typed_game(
    resolved: ResolvedOptions,
    rows: Iterable[str],
    answer: str | None = None,
    grid: str | None = None,
    today: datetime.date | None = None,
    will_ask: bool = False,
) -> Review | BoardsReview:
    """Review a game from what the player typed, on the day that it was played.

    `today` is the date where the player is. Set `will_ask` if the caller will itself ask the player
    about an uncertain date, and then the review has no note about that.
    """
    rows = [*rows]
    words = [row.rpartition("=")[0] or row for row in rows]
    if answer and not (words and words[-1].lower() == answer.lower()):
        words.append(answer)
    share = ShareText([]) if grid is None else find_matching_share(grid, words)
    if share.is_clone and not (resolved.caller_position or "date" in resolved.values):
        resolved = resolved.with_implied_options(
            history=False
        )  # A clone's answers are not the NYT's.
    resolved = resolved.with_implied_options(
        date=share.day, hard=share.hard and resolved.mode != "strict"
    )
    start = start_of_played_game(resolved)
    if start.game.boards > 1:
        if grid is not None:
            message = (
                "Share text can be reviewed on one board only. Give the rows' colours instead."
            )
            raise ConflictError(message, "boards")
        boards, answers = read_played_boards(start, rows, answer)
        options = resolved.solver_options(boards)
        return review_boards(boards, answers, options, resolved.values.get("date"))
    typed = read_played_game(start.game, rows, answer, share)
    clues, disagreements = clues_of(start.game, typed)
    answer = typed.answer
    notes = typed.notes + disagreements
    day = resolved.values.get("date")
    if start.game.variant.has_puzzles:
        found = day_of_game(start.game, answer or "", today)
        notes += found.notes(will_ask)
        if found.is_assumed:
            notes += notes_on_undated_answer(start, answer or "")
        day = found.day
        start = start_on_day(start, day)
    options = resolved.solver_options((start,))
    return review_game(start, clues, answer, options, day, notes=[*start.game.notes, *notes])
