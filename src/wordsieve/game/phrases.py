"""These functions format lists, counts and probabilities for use in English sentences."""

import re


def in_markdown(text: str) -> str:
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


def games_lost(risk: float, more: bool = False) -> str:
    """Return a chance of losing as a phrase, such as "1 game in 2,300" or "40 games in 100".

    With `more`, the phrase compares two guesses, as in "1 more game in 14".
    """
    games = "more game" if more else "game"
    if risk > 0.1:
        return f"{counted(min(99, round(100 * risk)), games)} in 100"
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
    return f"{share:.1%}" if share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"
