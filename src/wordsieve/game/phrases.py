"""These functions format lists, counts and probabilities for use in English sentences."""

import re
from datetime import date

SHARED_WORDING = {
    "answers_known": "It knows past answers up to {day}.",
    "as_good": "about as good",
    "by_month": "By month",
    "given_away": "Guesses wasted on each turn, on average",
    "habits": "Habits that cost you guesses",
    "it_could_have_been": "It could have been {answer}.",
    "it_was": "It was {answer}.",
    "no_hint": "No hint is likely enough to give.",
    "no_word_fits": "No {word} fits",
    "nothing_known": "Nothing is known yet.",
    "only_unlikely": "Only unlikely {words} fit",
    "out_of_turns": "Out of turns",
    "past_answer": "{mark} marks a past answer. Answers seldom repeat.",
    "solvers_game": "The solver's own game",
    "which_puzzle": "Which puzzle was this?",
}
"""The terminal and the page both use these phrases. The page gets them from `web/catalogue.py`."""

_ROUND_HALVES_UP = 1e-12
"""Adding this to a fraction rounds an exact half upwards, as the page's JavaScript does."""


def wording(key: str, **values: object) -> str:
    """Return one of the `SHARED_WORDING` phrases, with its placeholders filled in."""
    return SHARED_WORDING[key].format(**values)


def solved_in(guesses: int) -> str:
    """Return the sentence that announces a win in this many guesses."""
    return f"Solved in {counted(guesses, 'guess', 'guesses')}."


def escape_markdown(text: str) -> str:
    """Return the text on one line with Markdown's special characters escaped, safe for a table."""
    return re.sub(r"[\\`*_\[\]<>|~&$!#]", r"\\\g<0>", " ".join(text.split()))


def listed(items: list[str], conjunction: str = "and") -> str:
    """Join the items as an English list, such as "A, B and C"."""
    return (
        f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
    )


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its singular or plural noun, such as "1 word" or "2,315 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def spoken_date(day: date) -> str:
    """Return a date as a person would say it, such as "27 February 2023"."""
    return f"{day.day} {day:%B %Y}"


def describe_loss_rate(risk: float, more: bool = False) -> str:
    """Return a chance of losing as a phrase, such as "1 game in 2,300" or "40 games in 100".

    With `more`, the phrase compares two guesses, as in "1 more game in 14".
    """
    games = "more game" if more else "game"
    if risk > 0.1:
        return f"{counted(min(99, round(100 * (risk + _ROUND_HALVES_UP))), games)} in 100"
    return f"1 {games} in {float(f'{1 / risk:.2g}'):,.0f}"


def sentence(clause: str) -> str:
    """Return the clause as a sentence, with a capital letter and a full stop."""
    return f"{clause[:1].upper()}{clause[1:]}."


def percent(share: float) -> str:
    """Format a fraction as a percentage, which shows 0% or 100% only if that is exact."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    decimals = 1 if share < 0.1 or 0.99 < share < 1 else 0
    return f"{share + _ROUND_HALVES_UP:.{decimals}%}"


def describe_win_chance(chance: float | None, covered: float) -> str:
    """Return a chance of winning as a percentage, or "-" if the chance is unknown.

    `covered` is the total probability of the answers that the search included. The others count as
    lost, so below 1 the chance is shown as a lower bound.
    """
    if chance is None:
        return "-"
    # Outside this range, `percent` already marks the figure as a bound.
    is_a_bound = covered < 1 and 0.001 <= chance <= 0.999
    return f"at least {percent(chance)}" if is_a_bound else percent(chance)
