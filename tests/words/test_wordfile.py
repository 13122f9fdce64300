import pytest
from support import reference

from wordsieve import FileError, Game, LimitError, limits

WORDS = ("crane", "épées", "slate")
LINES = "crane\népées\nslate\n"


@pytest.mark.parametrize(
    "content",
    [
        LINES.replace("\n", "\r\n").upper(),
        LINES.replace("\n", "\r"),
        *(
            LINES.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        "crane\ne\u0301pe\u0301es\nslate",
        "# mine\n\n crane \ncrane\ncat\népées # swords\nslate\n",
        "crane, épées,slate",
        "crane épées\nslate",
        '["crane", "épées", "slate"]',
        '{"words": [{"word": "crane"}, {"word": "épées"}, {"word": "slate"}]}',
        '"crane"\n"épées"\n"slate"',
        "Words\ncrane\népées\nslate",
        "word,count\ncrane,3\népées,2\nslate,1",
        "My list;;\n;;\nindex;entry;count\n1;crane;1,5\n2;épées;2\n3;slate;1 000",
        "word,count\ncrane,3\népées,2\nslate,1\nTotal,6",
        '// mine\n```json\n["crane", "épées", "slate"]\n```',
        "crane\t3\népées\t2\nslate\t1",
        "3 crane\n2 épées\n1 slate",
        'word,gloss\ncrane,"bird, large"\népées,sword\nslate,stone',
    ],
)
def test_lists_as_people_save_them(file, content):
    game = Game.from_files(file(content))
    assert (game.guesses, game.notes) == (WORDS, ())


def test_garbled_entries_get_one_note(file):
    game = Game.from_files(file("crane\nsl@te\nslate\nice cream\ntrace\nreact"))
    assert game.guesses == ("crane", "slate", "trace", "react")
    (note,) = game.notes
    assert "2 garbled" in note and "line 2" in note


def test_a_first_word_that_could_be_a_heading_is_kept(file):
    assert Game.from_files(file("words\nsword\nwards")).guesses == ("words", "sword", "wards")


def test_answers_are_allowed_guesses_and_set_the_length(file):
    game = Game.from_files(file("cat\ndog\ncrane"), file("кот", "answers.txt"))
    assert (game.guesses, game.answers) == (("кот", "cat", "dog"), ("кот",))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("# nothing", "no words"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
        ('["crane", ', "JSON"),
        ("cat\nlion", "no words of 5"),
        ("слово\nкнига".encode("cp1251"), "UTF-8"),
    ],
)
def test_refusals(file, content, cause):
    with pytest.raises(FileError, match=cause):
        Game.from_files(file(content))


@pytest.mark.parametrize("gap", ["\n", ","])
def test_too_many_words(file, gap):
    with pytest.raises(LimitError, match="500,000"):
        Game.from_files(file(gap.join(["ab"] * (limits.WORDS + 1))))


def test_a_huge_cell_is_just_garbled(file):
    assert Game.from_files(file(f"crane,1\nslate,2\n{'1' * 200_000}x,3")).guesses == (
        "crane",
        "slate",
    )


def test_missing_and_oversized_files(file, tmp_path):
    with pytest.raises(FileError, match="no file"):
        Game.from_files(tmp_path / "absent")
    with pytest.raises(LimitError, match="16 MB"):
        Game.from_files(file(b"a" * (limits.WORD_FILE_BYTES + 1)))


@pytest.mark.parametrize(
    ("name", "line"), [("wordlewords", 2315), ("20k", None), ("afrikaans", 2935)]
)
def test_the_odd_reference_lists(name, line):
    game = Game.from_files(reference(f"lists/{name}.txt"))
    assert len(game.guesses) > 2000
    assert [f"line {line}:" in note for note in game.notes] == ([True] if line else [])
