"""These tests cover games in other languages: their spelling, accents and cached word lists."""

import pytest

from wordsieve import Game, InputError
from wordsieve.game.spelling import Spelling
from wordsieve.web.keyboards import keyboard


@pytest.mark.parametrize(
    ("language", "accents", "typed", "word"),
    [
        ("es", None, "ÁRBOL", "arbol"),
        ("es", None, "NIÑOS", "niños"),
        ("es", "keep", "ÁRBOL", "árbol"),
        ("fr", None, "Cœur", "coeur"),
        ("pt", None, "AÇÕES", "acoes"),
        ("it", None, "CITTÀ", "citta"),
        ("nl", None, "WATER", "water"),
        ("de", None, "SCHÖN", "schön"),
        ("de", None, "Spaß", "spass"),
        ("de", "fold", "GRÜN", "gruen"),
        ("ru", None, "НОВЫЙ", "новый"),
        ("ru", None, "АКТЁР", "актер"),
        ("tr", None, "KADIN", "kadın"),
        ("tr", None, "KİTAP", "kitap"),
    ],
)
def test_conventions(language, accents, typed, word):
    game = Game.from_language(language, accents=accents)
    assert word in game
    assert game.start().after(typed, "ggggg").candidates() == [word]
    assert sorted("".join(keyboard(game))) == list(game.alphabet)


def test_turkish_capitals_type_back_as_the_same_word(cli):
    turkish = Spelling("tr")
    assert turkish.normalise(turkish.capitals("ışıki")) == "ışıki"
    assert "Letter 2 is İ" in cli("regex --language tr kitap=.g...").out


def test_own_files_keep_accents_unless_told(cli, file):
    path = file("épées\nepees\nniños")
    assert cli("filter --words", path).out.split() == ["épées", "epees", "niños"]
    assert cli("filter --accents fold --language es --words", path).out.split() == [
        "epees",
        "niños",
    ]


@pytest.mark.parametrize("code", ["xx", "../x"])
def test_unknown_languages(code):
    with pytest.raises(InputError, match="language"):
        Game.from_language(code)


def test_a_damaged_cache_is_rebuilt(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_CACHE", str(tmp_path))
    game = Game.from_language("tr", 3)
    (cached,) = tmp_path.glob("languages*/*.json")
    cached.write_text('{"a": []}')
    assert Game.from_language("tr", 3) == game
