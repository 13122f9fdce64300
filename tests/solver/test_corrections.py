import wordsieve
from wordsieve import Game


def advice(game, clues):
    position = game.start()
    for clue in clues.split():
        position = position.after(clue)
    return wordsieve.suggest(position, "first")


def test_a_miscoloured_repeat(cli):
    ran = cli("suggest rigor=ygggg --json")
    assert (ran.status, ran.json["guess"]) == (1, None)
    assert ran.json["corrections"][0]["clues"] == ["rigor=.gggg"]
    assert ran.json["corrections"][0]["question"] == "Row 1: was the first R of RIGOR grey?"


def test_a_slip_in_an_earlier_row():
    found = advice(Game.classic(), "salet=y.... crony=.yy.. rigor=.gggg").corrections
    assert found[0].clues == ["salet=.....", "crony=.yy..", "rigor=.gggg"]


def test_a_slip_is_only_mentioned_while_an_unlikely_word_fits():
    result = advice(Game.nyt(history=False), "crane=..... built=..... mossy=gg.gg")
    assert result.guess == "mopsy"
    assert {len(correction.changes) for correction in result.corrections} == {1}


def test_nothing_is_suspected_while_a_likely_word_fits():
    assert advice(Game.nyt(history=False), "rigor=.gggg").corrections == []


def test_near_spellings():
    assert "Did you mean CRANE" in advice(Game.classic(), "crnae=.....").notes[0]
