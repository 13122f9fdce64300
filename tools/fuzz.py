"""Fuzz the parsers: python tools/fuzz.py [-max_total_time=60]. Needs atheris.

Anything but a WordsieveError is a fault. For the web API, start `wordsieve web` and point
schemathesis at its /openapi.json.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wordsieve"]):
    import wordsieve
    from wordsieve.formats import history_file as historyfile
    from wordsieve.formats import share
    from wordsieve.formats import text as textfile
    from wordsieve.formats import word_file as wordfile
    from wordsieve.game.boards import after_typed
    from wordsieve.game.spelling import Spelling
    from wordsieve.solver.openers import resume

GAME = wordsieve.Game.from_words(["abc", "abd", "cde"], mode="hard")
SEEDS = [
    "abc=g.y",
    "abc=gg.,,x-+",
    "word,count\nabc,1\nabd,2\nTotal,3",
    '{"words": [{"word": "abc"}]}',
    "date,puzzle,word\n2024-01-05,930,crane\n5 Jan 2025,#3,slate\n01/13/24 10:00,45296,trace",
    '[{"print_date": "2024-01-05", "solution": "crane"}, ["#930", "slate"]]',
    "> Wordle 1,234 2/6*\n⬛🟨:green_square:\n🟩🟩🟩",
    "abc\nabc,abd",
    '{"format": 1, "mode": "hard", "turns": 6, "clues": ["cde=y.."], '
    '"root": {"guess": "abc", "wins": true, "next": {"gg.": {"lost": ["abd"]}}}}',
]


def parse_all(data: bytes, scratch: Path) -> None:
    scratch.write_bytes(data)
    text = data.decode(errors="surrogateescape")
    for parse in (
        lambda: after_typed((GAME.start(),) * (1 + text.count(",")), [text])[0].notes(),
        lambda: (
            GAME.start()
            .given(wordsieve.Constraints.from_hints(text[:3], {text[3:5]: [2]}, text[5:]))
            .candidates()
        ),
        lambda: wordfile.parse_words(
            textfile.decode(data, "input"), "input", Spelling("tr", "fold")
        ),
        lambda: wordsieve.Game.from_files(scratch).start().candidates(),
        lambda: historyfile.parse_history(textfile.decode(data, "input"), "input"),
        lambda: share.parse_share(text).day,
        lambda: wordsieve.verify(scratch, game=GAME),
        lambda: wordsieve.verify(scratch, words=scratch.with_name("words")),
        lambda: resume.read_entries(data or b"\n", "input", GAME.start()),
    ):
        with suppress(wordsieve.WordsieveError):
            parse()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus")
        corpus.mkdir()
        Path(folder, "words").write_text("\n".join(GAME.guesses))
        for number, seed in enumerate(SEEDS):
            (corpus / str(number)).write_text(seed, "utf-8")
        arguments = [
            *sys.argv,
            "-timeout=2",
            f"-artifact_prefix={tempfile.gettempdir()}/",
            str(corpus),
        ]
        atheris.Setup(arguments, lambda data: parse_all(data, Path(folder, "input")))
        atheris.Fuzz()
