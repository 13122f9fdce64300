"""These tests cover `explain`, and the comparisons with people in reviews and the journal."""

import csv
import json
from xml.etree import ElementTree

import pytest
from support import IGHT

import wordsieve
from wordsieve import Game, InputError, Journal
from wordsieve.coach.difficulty import difficulty_of, percentile_of
from wordsieve.variants.nyt.history import bundled_answers

SVG = "{http://www.w3.org/2000/svg}"
"""ElementTree puts this namespace before the name of every SVG tag."""


def report_on(word, game="classic", **options):
    """Return the report that `explain` gives on one word."""
    return wordsieve.explain(word, game, **options).words[0]


def test_the_report_on_one_word(cli):
    ran = cli("explain --game classic --exact --json light")
    (word,) = ran.json["words"]
    assert ran.json["notes"] == []
    assert sum(word["histogram"].values()) + word["human_lost"] == pytest.approx(1)
    spent = sum(int(score) * share for score, share in word["histogram"].items())
    assert word["human_mean"] == pytest.approx(spent + 7 * word["human_lost"], abs=0.0005)
    assert word["family"][0] == "light" and {*IGHT} - {"wight"} <= {*word["family"]}
    assert "fit _IGHT" in word["reasons"][0]
    position = Game.classic().start()
    for opener in word["openers"]:
        assert opener["colours"] == wordsieve.score(opener["word"], "light")
        left = position.after(opener["word"], opener["colours"]).candidates()
        assert opener["remaining"] == len(left) and 3 < opener["human_mean"] < 6
    for clue, remaining in zip(word["solver"]["clues"], word["solver"]["remaining"], strict=True):
        position = position.after(clue)
        assert remaining == len(position.candidates())
    assert position.solved


def test_the_text_has_every_part(cli):
    text = cli("explain --game classic mummy").out
    for part in ("MUMMY: People take about", "It repeats M", "1. It ", "words left", "opener"):
        assert part in text


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("jazzy", "J and Z are rare letters."),
        ("added", "It looks like a plural or a past tense"),
        ("qorma", "It is unfamiliar"),
        ("guano", "It is not an everyday word"),
        ("foyer", "other words fit _O_ER: "),
    ],
)
def test_a_hard_word_is_given_its_reason(word, reason):
    assert any(reason in each for each in report_on(word, seconds=0).reasons)


def test_an_easy_word_has_no_reason_and_a_low_percentile():
    easy = report_on("plant", seconds=0)
    hard = report_on("jazzy", seconds=0)
    assert easy.reasons == [] and easy.percentile < 10 < 90 < hard.percentile
    assert easy.human_lost < hard.human_lost


def test_hints_are_true_and_give_away_more_and_more():
    assert report_on("abbey", seconds=0).hints == [
        "It has 2 vowels, not counting Y.",
        "It has the letter A.",
        "It has a repeated letter.",
        "It has the letter B.",
        "It ends with Y.",
        "It starts with A.",
    ]


def test_the_stored_percentiles_are_those_of_the_model():
    start = Game.nyt().start()
    past = sorted({*bundled_answers().values()})[::40]
    ranks = sorted(percentile_of(difficulty_of(start, word).mean, "normal") for word in past)
    for place, rank in enumerate(ranks):
        assert abs(rank - 100 * place / len(ranks)) < 20


def test_a_list_is_ranked_with_the_same_figures(cli, file):
    path = file("\ufeffPlant\r\njazzy\r\nlight\r\nplant\r\nzzzzz\r\ncat\r\n")
    ran = cli("explain --game classic --csv --list", path)
    rows = list(csv.DictReader(ran.out.splitlines()))
    assert [row["word"] for row in rows] == ["jazzy", "light", "plant"]
    assert float(rows[1]["human_mean"]) == report_on("light", seconds=0).human_mean
    assert "Skipped 2 words that this game lacks: CAT and ZZZZZ" in ran.err
    assert "--words" in ran.err


def test_the_family_is_the_trap_and_the_percentile_is_for_six_turns():
    usual, short = (report_on("foyer", seconds=0, turns=turns) for turns in (6, 2))
    assert usual.trap == "_o_er" and "joker" in usual.family
    assert short.human_mean <= 3 and short.percentile == usual.percentile


def test_the_solver_plays_no_games_when_many_words_are_explained():
    result = wordsieve.explain(Game.classic().answers[:11], "classic", seconds=5)
    assert [word.solver for word in result.words] == [None] * 11


def test_in_hard_mode_people_do_not_probe():
    normal, hard = (wordsieve.explain("plant", "classic", seconds=0, hard=h) for h in (False, True))
    assert hard.mode == "hard"
    assert hard.words[0].histogram[2] > normal.words[0].histogram[2]


@pytest.mark.parametrize("words", [IGHT, ["λόγος", "νόμος", "τόπος"], ["123", "124", "555"]])
def test_a_custom_word_list_is_explained_with_a_caveat(words):
    result = wordsieve.explain(words, Game.from_words(words))
    assert {word.word for word in result.words} == {*words}
    assert "fitted only to the NYT's game" in result.notes[0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "Give a word"),
        ("crnae", "Did you mean CRANE"),
        ("banana", "--length"),
        ("crane --game word500", "needs the usual colours"),
        ("crane --game absurdle", "hidden word"),
        ("crane --exclude crane", "CRANE is excluded"),
        ("crane --boards 2", "one board"),
        ("crane -o card.png", "End its name with .svg"),
        ("crane slate -o card.svg", "one word"),
    ],
)
def test_explain_refuses_bad_input_with_a_helpful_message(cli, line, message):
    ran = cli(f"explain {line}")
    assert ran.status == 2 and message in ran.err


def test_a_card_escapes_markup_in_words(cli, file, tmp_path):
    words = file("<a&b>\n<b&a>\n&a<b>\n")
    card = tmp_path / "card.svg"
    assert cli("explain '<a&b>' --words", words, "-o", card).status == 0
    root = ElementTree.parse(card).getroot()
    texts = [text.text for text in root.iter(f"{SVG}text")]
    assert texts[0] == "<A&B>" and "X" in texts
    assert {element.tag.removeprefix(SVG) for element in root.iter()} == {
        *("svg", "title", "rect", "g", "text")
    }


@pytest.mark.parametrize("rows", ["slate foyer", "slate crony brick dumpy vowel fight"])
def test_a_review_says_how_people_would_do(rows):
    review = wordsieve.review(rows, "classic", answer="foyer", seconds=0)
    mean = report_on("foyer", seconds=0).human_mean
    said = review.summary[-1]
    assert review.human_mean == mean
    assert said.startswith(f"Most players would take about {mean:.1f} guesses for FOYER")
    assert ("would lose" in said) == (not review.won) and "simulation of the people" in said


def test_a_review_on_another_list_has_a_caveat():
    review = wordsieve.review("fight light", Game.from_words(IGHT))
    assert "in another game" in review.summary[-1]


def test_a_review_has_no_human_mean_without_a_known_answer_or_for_equations():
    assert wordsieve.review("slate=.....", "classic", seconds=0).human_mean is None
    assert wordsieve.review("4*7=28", "mini-nerdle").human_mean is None
    with pytest.raises(InputError):
        wordsieve.explain(5)


def test_the_journal_tells_a_bad_day_from_a_hard_word(tmp_path):
    path = tmp_path / "journal.json"
    journal = Journal(path)
    for answer in ("jazzy", "plant"):
        journal.add(f"slate crony brick dumpy {answer}", "classic")
    (player,) = journal.record(seconds=0).players
    said = " ".join(player.summary)
    assert "JAZZY 5/6 was a hard word:" in said and "PLANT 5/6 was a bad day" in said

    stored = json.loads(path.read_text())
    # Imitate a journal from a release without `human_mean`. Its marks must not be recomputed.
    for game in stored["games"]:
        del game["human_mean"]
        game["marks"][0]["best"] = "fuzzy"
    path.write_text(json.dumps(stored))
    assert journal.record().players[0].human_mean == player.human_mean
    assert [game["marks"][0]["best"] for game in json.loads(path.read_text())["games"]] == [
        "fuzzy"
    ] * 2
