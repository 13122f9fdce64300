"""Fuzz the parsers: python tools/fuzz.py [-max_total_time=60]. This needs atheris.

Any exception other than a WordsieveError is a fault. To fuzz the web API, start `wordsieve web` and
point schemathesis at its /openapi.json.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wordsieve"]):
    import wordsieve
    from wordsieve.formats import history_file, share, word_file
    from wordsieve.formats.text import decode
    from wordsieve.game.boards import after_typed_rows
    from wordsieve.game.spelling import Spelling
    from wordsieve.solver.openers import resume

GAME = wordsieve.Game.from_words(["abc", "abd", "cde"], mode="hard")
"""Clues and trees are read for this tiny game, so that each trial is quick."""

SEED_INPUTS = [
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
"""The fuzzer starts from these examples of each format, and mutates them."""


def run_every_parser(data: bytes, input_file: Path) -> None:
    """Give the same bytes to every parser. Parsers that take a path read them from `input_file`."""
    input_file.write_bytes(data)
    text = data.decode(errors="surrogateescape")
    for parse in (
        lambda: after_typed_rows((GAME.start(),) * (1 + text.count(",")), [text])[0].notes(),
        lambda: (
            GAME.start()
            .given(wordsieve.Constraints.from_hints(text[:3], {text[3:5]: [2]}, text[5:]))
            .candidates()
        ),
        lambda: word_file.parse_words(decode(data, "input"), "input", Spelling("tr", "fold")),
        lambda: wordsieve.Game.from_files(input_file).start().candidates(),
        lambda: history_file.parse_history(decode(data, "input"), "input"),
        lambda: share.parse_share(text).day,
        lambda: wordsieve.verify(input_file, game=GAME),
        lambda: wordsieve.verify(input_file, words=input_file.with_name("words")),
        lambda: resume.read_entries(data or b"\n", "input", GAME.start()),
    ):
        with suppress(wordsieve.WordsieveError):
            parse()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus")
        corpus.mkdir()
        Path(folder, "words").write_text("\n".join(GAME.guesses))
        for number, seed in enumerate(SEED_INPUTS):
            (corpus / str(number)).write_text(seed, "utf-8")
        arguments = [
            *sys.argv,
            "-timeout=2",
            f"-artifact_prefix={tempfile.gettempdir()}/",
            str(corpus),
        ]
        atheris.Setup(arguments, lambda data: run_every_parser(data, Path(folder, "input")))
        atheris.Fuzz()
