"""The public functions. Each takes its keywords through the door, and hands values to a task."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Unpack

from wordsieve import limits, notices
from wordsieve.door import (
    AnyGame,
    by_keywords,
    check_names,
    for_position,
    listed_words,
    one_board,
    opening_of,
)
from wordsieve.errors import InputError, check_range
from wordsieve.files.dates import as_day
from wordsieve.files.text import PathLike
from wordsieve.game.boards import Boards, guesses_made, notes_on
from wordsieve.game.game import (
    BaseGame,
    accepts,
    is_daily,
    not_listed,
    require_hidden_words,
    typed_word,
)
from wordsieve.game.position import Position
from wordsieve.history import store
from wordsieve.options import Keywords, ThinkingKeywords
from wordsieve.readers.screenshot import Reading, read_board
from wordsieve.readers.typed import after_typed
from wordsieve.rules.clue import Clue
from wordsieve.strategy.users import Function
from wordsieve.tasks.advice import Advice
from wordsieve.tasks.backtest import Backtest, replay_days
from wordsieve.tasks.bench import Benchmark, bench_all, bench_sample
from wordsieve.tasks.openers import Field, Ranking, rank_openers
from wordsieve.tasks.play import Played, play_game, typed_answers
from wordsieve.tasks.suggest import advise
from wordsieve.tasks.tree import Tree, best_tree, is_advice
from wordsieve.tasks.treefile import read_tree
from wordsieve.tasks.verify import Verification, replay_tree
from wordsieve.words.game import Game, adapt
from wordsieve.words.lists import PRESETS
from wordsieve.words.spec import GameSpec

_USUAL_SAMPLE, _USUAL_PAIRS = 1000, 5


def _instead_of(game: AnyGame, own: BaseGame | Position) -> BaseGame | Position:
    if game not in (None, (held := own.game if isinstance(own, Position) else own), held.name):
        notices.unused("game", "the first argument has its own game")
    return own


def suggest(
    position: Position | Sequence[Position],
    strategy: str | Function = "optimal",
    seconds: float | None = 1,
    **options: Unpack[ThinkingKeywords],
) -> Advice:
    """The guess to play next, with the runners-up. `seconds=None` lifts the time limit.

    For several boards give a position for each; a solved one needs no further rows.
    """
    check_names(options, ThinkingKeywords)
    door = for_position("suggest", seconds, {**options, "strategy": strategy})
    boards = (position,) if isinstance(position, Position) else _together(tuple(position))
    if excluded := door.values.get("exclude"):
        boards = tuple(board.without(*excluded) for board in boards)
    return advise(boards, door.thinking(boards))


def _together(boards: Boards) -> Boards:
    """Positions as the boards of one game."""
    if not boards or any(board.game != boards[0].game for board in boards):
        raise InputError("Give one position for each board, all from the same game.")
    played = guesses_made(boards)
    for board in boards:
        if guesses_made((board,)) != played[: len(board.clues) if board.solved else None]:
            raise InputError("Every board gets the same guesses. Give each open board every row.")
    game = adapt(boards[0].game, GameSpec(boards=len(boards)))
    return tuple(board if board.game is game else replace(board, game=game) for board in boards)


def play(
    answer: str | Iterable[str] = (), game: AnyGame = None, **options: Unpack[Keywords]
) -> Played:
    """Let the solver play one game against a known answer, or an answer for each board.

    Absurdle needs none. Given one, it is the target.
    """
    door, answers = by_keywords("play", game, options), listed_words(answer)
    door.assume(boards=len(answers))
    start = door.start()
    if start.game.adversary:
        if answers and start.game.target not in (None, typed_word(start.game, answers[0])):
            notices.unused("target", "the answer is the target")
        start = replace(start, game=adapt(start.game, GameSpec(target="".join(answers) or None)))
        return play_game(start, [], door.thinking((start,)))
    return play_game(start, typed_answers(start.game, answers), door.thinking((start,)))


def bench(
    game: AnyGame = None, *, games: int | None = None, **options: Unpack[Keywords]
) -> Benchmark:
    """Let the solver play every answer. The same options always give the same result.

    Given `games`, or with several boards (1,000 games by default), it plays a seeded sample.
    """
    door = by_keywords("bench", game, options)
    start = door.start()
    if games is None and start.game.boards == 1:
        return bench_all(start, door.thinking((start,)))
    thinking = door.thinking((start,), heeded=["seed"])
    return bench_sample(start, thinking, _USUAL_SAMPLE if games is None else games)


def backtest(
    first: datetime.date | str | None = None,
    last: datetime.date | str | None = None,
    game: AnyGame = None,
    *,
    use_history: bool = True,
    **options: Unpack[Keywords],
) -> Backtest:
    """Play each day from `first` to `last` that the history has an answer for.

    With `use_history=False` the history supplies the answers, but the solver does not see it.
    """
    door = by_keywords("backtest", game, options)
    since = as_day(first, "first")
    until = as_day(last, "last")
    door.drop(["date"], "each game is played on its own day")
    source, door.values["history"] = door.values.get("history", True), False
    dated = (store.stored() if isinstance(source, bool) else store.as_history(source)).dated
    answers = {day: word for day, word in dated.items() if (since or day) <= day <= (until or day)}
    start = one_board(door.start())

    require_hidden_words(start.game, "A backtest")

    def start_on(day: datetime.date) -> Position:
        if not (is_daily(start.game) and use_history and source):
            return start
        # Undated words are left out, the bundled ones included: they might be later days' answers.
        known = GameSpec(history=store.History(dated), date=day)
        return replace(start, game=adapt(start.game, known))

    return replay_days(answers, start_on, door.thinking((start,)))


def tree(
    start: Position | BaseGame | Iterable[Clue | str] = (),
    /,
    game: AnyGame = None,
    *,
    depth: int | None = None,
    **options: Unpack[Keywords],
) -> Tree:
    """The optimal strategy from a position, or after some clues.

    It is exact unless `seconds` is given. Then it is the best found in that time, all told.
    With a `depth` it is a cheat sheet: the advice for that many guesses.
    """
    if depth is not None:
        check_range("depth", depth, limits.TURNS)
    if isinstance(start, Position | BaseGame):
        door, start = by_keywords("tree", _instead_of(game, start), options), ()
    else:
        door = by_keywords("tree", game, options)
    boards = after_typed((one_board(door.start()),), listed_words(start))
    notices.tell(*notes_on(boards))
    thinking, seconds = door.thinking(boards), door.values.get("seconds")
    if seconds is None and not is_advice(boards[0], thinking, depth):
        thinking = replace(thinking, seconds=None)
    return best_tree(boards[0], thinking, depth, seconds)


def verify(
    path: PathLike,
    clues: Iterable[Clue | str] = (),
    game: AnyGame = None,
    **options: Unpack[Keywords],
) -> Verification:
    """Replay a tree file. Options override the game, rules and clues that a JSON tree names."""
    door, file = by_keywords("verify", game, options), read_tree(path)
    door.drop(["boards"], "a tree is for one board")
    name = str(file.about.get("game")).removesuffix("-no-history")
    own_lists = door.own or door.values.keys() & {"words", "answers", "language"}
    if not door.own:
        door.assume(mode=file.about.get("mode"), turns=file.about.get("turns"))
        door.assume(length=file.length in limits.LENGTHS and file.length)
    if not (own_lists or "game" in door.values):
        door.assume(game=name in PRESETS and name)
        if name == "english":  # which, with five letters, no option names
            door.own = Game.english(door.values.get("length", 5)).start()
    (start,) = after_typed((door.start(),), listed_words(clues) or file.about.get("clues", ()))
    result = replay_tree(file, start)
    if not (result.valid or own_lists) and (
        needs := {"custom": "words", "language": "language"}.get(name)
    ):
        raise InputError(
            f"{path} is not for a bundled list. Give the `{needs}` that it was made with.",
            option=needs,
        )
    return result


def openers(
    candidates: Iterable[str] | BaseGame = (),
    /,
    game: AnyGame = None,
    *,
    top: int | None = None,
    all: bool = False,
    pairs: bool = False,
    scheduler: str | None = None,
    resume: PathLike | None = None,
    **options: Unpack[Keywords],
) -> Ranking:
    """Evaluate the openers given; or find the `top` few of every allowed guess; or rank `all`.

    With `pairs`, find the best two fixed words, or the best partners for the one word given.
    """
    if isinstance(candidates, BaseGame):
        door, candidates = by_keywords("openers", _instead_of(game, candidates), options), ()
    else:
        door = by_keywords("openers", game, options)
    start = one_board(door.start())
    require_hidden_words(start.game, "A ranking of openers")
    openings = [opening_of(start.game, text.split(",")) for text in listed_words(candidates)]
    if pairs:
        _check_pairs(start, openings, all)
        top = _USUAL_PAIRS if top is None and not all else top
    elif bool(all) == bool(openings or top is not None):
        raise InputError("Say which openers to rank: give some words, or `top`, `all` or `pairs`.")
    if all and top is not None:
        notices.unused("all", "`top` was given too")
    if top is not None:
        check_range("top", top, range(1, limits.WORDS + 1))
    if scheduler:
        door.drop(["jobs"], "the cluster's workers have their own threads")
    unlisted = (word for words in openings for word in words if not accepts(start.game, word))
    notices.tell(*(not_listed(start.game, word) for word in unlisted))
    field = Field([*dict.fromkeys(map(",".join, openings))], top, pairs)
    return rank_openers(start, field, door.thinking((start,)), scheduler, resume)


def _check_pairs(start: Position, openings: list[tuple[str, ...]], all: bool) -> None:
    if start.game.mode != "normal" or start.turns_left < 3:
        raise InputError(
            "`pairs` needs normal mode, where any word may come second, and three turns."
        )
    if sum(map(len, openings)) > 1:
        raise InputError(
            "With `pairs`, give one word or none. To rate crane,spilt leave `pairs` out."
        )
    if all and not openings:
        raise InputError("There are too many pairs to list `all`. Give `top`, or a first word.")


def read_screenshot(image: PathLike | bytes, game: AnyGame = None) -> Reading:
    """Read the board in a PNG, JPEG or WebP picture, given as a file or as its bytes."""
    return read_board(image, by_keywords("game", game, {}).start().game)
