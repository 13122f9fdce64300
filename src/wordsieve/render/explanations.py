"""The lines and tables that say how hard words are."""

from wordsieve.coach.explain import Explanation
from wordsieve.coach.word_report import WordReport
from wordsieve.game.phrases import counted, percent
from wordsieve.game.spelling import Spelling
from wordsieve.render.blocks import Blocks, Cell, Styled, Table, Tiles, bar, heading

_LONGEST_BAR = 30


def explanation(result: Explanation) -> Blocks:
    spelling = result.spelling
    if len(result.words) == 1:
        yield from _report(result.words[0], spelling)
    else:
        yield _ranking(result, spelling)
    yield ""
    yield Styled(
        f"People's figures are a model's, for {result.mode} mode. A loss counts as one more guess.",
        "faint",
    )


def _ranking(result: Explanation, spelling: Spelling) -> Table:
    rows: list[list[Cell]] = [
        [
            spelling.capitals(each.word),
            f"{each.human_mean:.2f}",
            percent(each.human_lost) if each.human_lost else "-",
            each.percentile,
            f"{spelling.capitals(each.trap)} ({len(each.family)})" if each.trap else "-",
        ]
        for each in result.words
    ]
    return Table(["hardest first", "people", "lose", "percentile", "trap"], rows)


def _report(word: WordReport, spelling: Spelling) -> Blocks:
    terms = spelling.terms
    yield Styled(spelling.capitals(word.word), "strong"), f": {word.summary}"
    shares = word.shares()
    for score, share in shares.items():
        if share:
            length = bar(
                share / max(shares.values()), _LONGEST_BAR, "red" if score == "X" else "green"
            )
            yield f"{score:>3} {percent(share):>5} ", length
    yield from heading("Why it is hard" if word.percentile >= 50 else "What could still go wrong")
    for reason in word.reasons or ["No one thing stands out."]:
        yield f" {reason}"
    yield from heading("Hints, the gentlest first")
    for number, hint in enumerate(word.hints, 1):
        yield f" {number}. {hint}"
    if word.solver:
        yield from heading("The solver's game")
        for clue, left in zip(word.solver.clues, word.solver.remaining, strict=True):
            guess, _, colours = clue.rpartition("=")
            count = "" if guess == word.word else f"{counted(left, terms.word)} left"
            yield Tiles(guess, [colours], spelling), Styled(count, "faint")
    rows: list[list[Cell]] = [
        [
            Tiles(each.word, [each.colours], spelling),
            f"{each.remaining:,}",
            f"{each.human_mean:.1f}" if each.human_mean else "",
        ]
        for each in word.openers
    ]
    yield ""
    yield Table(
        ["  people's opener", f"{terms.words} left", "people"], rows
    ).without_empty_columns()
