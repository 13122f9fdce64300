"""These tests check reading users' word lists in many encodings and layouts."""

import re

import pytest
from support import CASES, reference

import wordsieve
from wordsieve import FileError, Game, LimitError
from wordsieve.game import limits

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
        "crane\tépées\tcat\nslate\tlion\tcat",
        '["crane", "épées", "slate"]',
        '{"words": [{"word": "crane"}, {"word": "épées"}, {"word": "slate"}]}',
        '"crane"\n"épées"\n"slate"',
        "Words\ncrane\népées\nslate",
        "word,count\ncrane,3\népées,2\nslate,1",
        "My list;;\n;;\nindex;entry;count\n1;crane;1,5\n2;épées;2\n3;slate;1 000",
        "word,count\ncrane,3\népées,2\nslate,1\nTotal,6",
        '// mine\n```json\n["crane", "épées", "slate"]\n```',
        "crane\t3\népées\t2\nslate\t1",
        "crane - a tall bird\népées - thin swords\nslate - a stone",
        "crane,a tall bird\népées,thin swords\nslate,a stone",
        "3\ncrane/SM\népées\nslate/M\tpo:noun",
        "// the words\nexport const WORDS = new Set(['crane', 'épées',\n'slate']);",
        "| word | count |\n|---|---|\n| crane | 3 |\n| épées | 2 |\n| slate | 1 |",
        'W = [  # mine (so far)\n"crane",\n# "slave",\n"épées", /* "lynch", */ "slate"]',
        "- crane\n- épées\n- slate",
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
        ("plumb a lead weight\ngecko a night lizard\ntulip a spring bloom", "definitions"),
        ("crane\n<li>slate</li>\n<li>trace</li>\n<li>react</li>\ncrate\ncater", "3 of the 6"),
        ('{"easy": ["crane"], "hard": ["slate"]}', "several lists"),
        ("cat\nlion", "no words of 5"),
        ("слово\nкнига".encode("cp1251"), "UTF-8"),
    ],
)
def test_unreadable_lists_are_refused_with_the_cause(file, content, cause):
    with pytest.raises(FileError, match=cause):
        Game.from_files(file(content))


@pytest.mark.parametrize("gap", ["\n", ",", " ab" * 9 + "\n"])
def test_too_many_words(file, gap):
    with pytest.raises(LimitError, match="500,000"):
        Game.from_files(file(gap.join(["ab"] * (limits.WORDS // (1 + gap.count("ab")) + 2))))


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
def test_untidy_real_lists_are_read_with_a_note_on_any_garbled_line(name, line):
    game = Game.from_files(reference(f"lists/{name}.txt"))
    assert len(game.guesses) > 2000
    assert [f"line {line}:" in note for note in game.notes] == ([True] if line else [])


@pytest.mark.parametrize(
    ("name", "guesses", "answers"),
    [
        ("two-lists.json", "plumb gecko milds zonae tulip", 2),
        ("hunspell.dic", "gecko mango plumb quoth tulip", 5),
        ("array.py", "plumb gecko tulip mango", 4),
        ("definitions.txt", "plumb gecko tulip", 3),
        ("apostrophe.txt", "qa'vi be'hu ghoch mughs", 4),
        ("equations.txt", "12+35=47 9*8-7=65 56/7+1=9", 3),
        ("greek-sigma.txt", "κήπος λόγος σκάλα", 3),
    ],
)
def test_files_in_the_shapes_of_real_ones(name, guesses, answers):
    game = Game.from_files(CASES / f"words-{name}")
    assert (game.guesses, len(game.answers)) == (tuple(guesses.split()), answers)


@pytest.mark.parametrize("name", ["greek-sigma", "hebrew-final"])
def test_a_greek_or_hebrew_final_form_counts_as_the_same_letter(name):
    assert wordsieve.score("מכתבה", "ילדים") == wordsieve.score("σκάλα", "ΛΌΓΟΣ")[0] + "...."
    start = Game.from_files(CASES / f"words-{name}.txt", mode="hard").start()
    for guess in start.candidates():
        for colours, position in start.split(guess).items():
            words, known = position.candidates(), position.constraints()
            assert start.after(guess, colours).candidates() == words
            assert words == [w for w in start.candidates() if known.allows(w)]
            assert words == [w for w in start.candidates() if re.match(known.regexes().combined, w)]
    assert wordsieve.tree(start).total == wordsieve.bench(start.game).total == 5


def test_combining_marks_are_said_to_be_tiles(cli):
    for length in (5, 8):
        assert (
            "combining mark"
            in cli(f"filter --length {length} --words", CASES / "words-tamil.txt").err
        )


def test_columns_with_no_known_heading_are_all_read_with_a_note(file):
    rows = "english,spanish\nhouse,casa\ndog,perro\nwater,agua\ncat,gato"
    game = Game.from_files(file(rows))
    assert game.guesses == ("house", "perro", "water") and "head it: word" in game.notes[0]
    game = Game.from_files(file(rows.replace("english", "word")))
    assert game.guesses == ("house", "water") and "head it" not in " ".join(game.notes)
    assert not Game.from_files(file("crane,slate\nhouse,perro\nwater,aguas\ntrace,react")).notes
