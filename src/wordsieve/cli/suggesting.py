"""The `suggest` command."""

import wordsieve
from wordsieve.cli import screen
from wordsieve.cli.flags import Clues, Csv, GameFlags, HintFlags, Json, StrategyFlags
from wordsieve.cli.sifting import require_a_word


def suggest(
    game: GameFlags,
    hints: HintFlags,
    thinking: StrategyFlags,
    clues: Clues,
    json: Json,
    csv: Csv,
) -> None:
    """Name the next guess, and the runners-up.

    Example: wordsieve suggest crane=..y.g
    """
    boards = hints.boards(game, clues)
    spelling = boards[0].game.spelling
    with screen.progress() as progress:
        advice = wordsieve.suggest(boards, **thinking.options(progress))
    screen.notes(advice.notes)
    if json:
        screen.print_json(advice)
    elif csv:
        rows = [
            (other.guess, other.expected, other.win_probability) for other in advice.alternatives
        ]
        best = [(advice.guess, advice.expected, advice.win_probability)] if advice.guess else []
        screen.print_csv(["guess", "expected", "win_probability"], best + rows)
    else:
        from wordsieve.cli import views

        views.board(advice.clues, spelling)
        if advice.guess:
            views.words_left(boards)
            views.headline(advice, spelling)
            views.runners_up(advice, spelling)
        elif all(board.solved for board in boards):
            screen.say("Solved.")
        for correction in advice.corrections:
            lead = "Only unlikely words fit. " * bool(advice.guess)
            screen.say(f"{lead}{correction.question}  {' '.join(correction.clues)}")
    require_a_word(boards)
