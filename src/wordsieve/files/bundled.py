"""The lists that ship in data/. data/SOURCES.md says where each comes from."""

from importlib import resources

# The weight of a dictionary word by its SCOWL size: 10 is the commonest, 70 the rarest.
_COMMONNESS = {10: 64, 20: 64, 35: 32, 40: 16, 50: 4, 55: 2, 60: 2, 70: 1}


def text(name: str) -> str:
    return resources.files("wordsieve").joinpath("data", name).read_text("utf-8")


def words(name: str) -> tuple[str, ...]:
    return tuple(text(f"{name}.txt").split())


def sections(name: str) -> list[tuple[int, list[str]]]:
    """A list in parts, each headed by a line such as `# size 35`: their numbers and words."""
    parts = (part.split() for part in text(f"{name}.txt").split("#")[1:])
    return [(int(number), members) for _, number, *members in parts]


def english(length: int) -> dict[str, int]:
    """Dictionary words of one length with their weights, commonest first."""
    return {
        word: _COMMONNESS[size]
        for size, members in sections("english")
        for word in members
        if len(word) == length
    }
