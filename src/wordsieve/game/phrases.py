"""Lists, counts and chances as they stand in a sentence."""

import re


def in_markdown(text: str) -> str:
    """So that it stays text, also in a table."""
    return re.sub(r"[\\`*_\[\]<>|~&$!#]", r"\\\g<0>", " ".join(text.split()))


def listed(items: list[str], last: str = "and") -> str:
    """`A, B and C`."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2,315 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def games_lost(risk: float, more: bool = False) -> str:
    """`1 game in 2,300`, `40 games in 100` or, beside another guess, `1 more game in 14`."""
    games = "more game" if more else "game"
    if risk > 0.1:
        return f"{counted(min(99, round(100 * risk)), games)} in 100"
    return f"1 {games} in {float(f'{1 / risk:.2g}'):,.0f}"


def sentence(clause: str) -> str:
    """With a capital and a full stop."""
    return f"{clause[:1].upper()}{clause[1:]}."


def percent(share: float) -> str:
    """Never rounds a chance to 0% or to 100%."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.1%}" if share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"
