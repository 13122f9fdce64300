"""These tests check that `verify` compares a proof with the named game, or the bundled games."""

import json

import pytest
from support import IGHT

import wordsieve
from wordsieve import Constraints, Game, InputError

ROWS = "salet=....y north=.y.y."
DAY = "--date 2026-03-01"


@pytest.fixture(autouse=True)
def _write_word_lists(tmp_path, monkeypatch, file):
    """Write the word lists that these tests name into a temporary working directory."""
    monkeypatch.chdir(tmp_path)
    file("\n".join([*IGHT, "flmnr", "stwxx", "eight"]), "words.txt")
    file("\n".join(IGHT), "answers.txt")
    file("\n".join(IGHT[1:]), "fewer.txt")
    file("οδος\nσοφα\nφωτα\nοσος\nσοφη", "greek.txt")


def edit_first_line(path, change):
    """Rewrite a proof file after `change` has modified the JSON object on its first line."""
    first, rest = path.read_text("utf-8").split("\n", 1)
    claim = json.loads(first)
    change(claim)
    path.write_text(f"{json.dumps(claim)}\n{rest}", "utf-8")


OWN_LISTS = "--words words.txt --answers answers.txt"
"""These flags choose the game made from the word lists that the tests write."""

MISMATCHES = {
    f"{OWN_LISTS} eight=.gggg": {
        "--game classic --hard": "for normal mode, not hard mode",
        "--game classic": "guesses are not those of the original lists. It lists 11 where",
        "--game mini-nerdle": "words of 5 letters, not 6",
        "--length 6": "words of 5 letters, not 6",
        "--game absurdle": "hidden word, and Absurdle has none",
        "--game fibble": "the usual colours",
        f"{OWN_LISTS} --feedback counts": "the usual colours",
        "--feedback counts": "the usual colours",
        "--mode strict": "for normal mode, not strict mode",
        "--turns 5": "for 6 turns, not 5",
        f"{OWN_LISTS} --turns 5": "for 6 turns, not 5",
        "--words answers.txt": "has EIGHT, which the game lacks",
        "--words words.txt": "answers are not those of your own word list",
        "--words words.txt --answers fewer.txt": "lists 8 where the game has 7, and has FIGHT",
        f"{OWN_LISTS} --exclude flmnr": "has FLMNR",
        "light=.gggg": "after eight=.gggg, not the position after light=.gggg",
        f"{OWN_LISTS} light=.gggg": "after eight=.gggg, not the position after light=.gggg",
        f"{OWN_LISTS} eight=.gggg light=.gggg": "not the position after eight=.gggg light=.gggg",
        f"{OWN_LISTS} eight=?gggg": "after eight=.gggg, not the one named",
    },
    f"{OWN_LISTS} --hard --turns 4 --exclude night": {
        f"{OWN_LISTS} --hard --turns 4": "lacks NIGHT",
        "--mode normal": "for hard mode, not normal mode",
        f"{OWN_LISTS} --exclude night eight=.gggg": (
            "the start of a game, not the position after eight"
        ),
    },
    f"{OWN_LISTS} flmnr=?....": {
        OWN_LISTS: "answers are not",
        f"{OWN_LISTS} flmnr=.?...": "answers are not",
        f"{OWN_LISTS} flmnr=?.... flmnr=?....": "for 5 turns left, not 4",
        f"{OWN_LISTS} --turns 5 flmnr=?....": "for 5 turns left, not 4",
    },
    f"{OWN_LISTS} --hard zight=.gggg": {
        f"{OWN_LISTS} --hard zzzzz=.....": "guesses are not",
        f"{OWN_LISTS} --mode normal zight=.gggg": "for hard mode",
    },
    "--words greek.txt οδος=y..y": {"--words greek.txt οσος=yy..": "not the position after"},
    f"--game classic {ROWS}": {
        f"--game all {ROWS}": "guesses are not",
        "--game classic salet=....y": "not the position after salet=....y",
        "--game word500": "the usual colours",
    },
    f"{DAY} {ROWS}": {
        f"--game all {ROWS}": "answers are not those of all 14,855 words",
        f"--no-history {ROWS}": "depend on the date and the history",
        f"--date 2022-03-01 {ROWS}": "depend on the date and the history",
    },
    "salet=....y north=?y.y.": {"salet=....y north=?y.g.": "answers are not"},
    "--game mini-nerdle 4*7=28=gg.g..": {"4*7=28=gg.gyy": "not the position after"},
}
"""This maps the arguments of `prove` to mismatched arguments of `verify`, and each one's error."""


@pytest.mark.parametrize("made_with", MISMATCHES)
def test_a_proof_is_for_what_it_was_made_with_and_nothing_else(made_with, cli):
    made = cli(f"prove {made_with} -o proof --json")
    checked = cli(f"verify proof {made_with} --json")
    assert (checked.status, checked.json["total"]) == (0, made.json["total"])
    for named, problem in MISMATCHES[made_with].items():
        checked = cli(f"verify proof {named} --json")
        assert (checked.status, checked.json["valid"], checked.json["claim"]) == (1, False, None)
        assert problem in checked.json["problem"], named


@pytest.mark.parametrize(
    "named",
    [
        OWN_LISTS,
        "--hard",
        "--turns 5",
        "--boards 1",
        "--feedback colours",
        "LIGHT=.GGGG eight=.gggg",
        f"{OWN_LISTS} light=.gggg eight=.gggg",
    ],
)
def test_only_what_is_named_is_compared_and_the_verdict_states_the_rest(named, cli):
    cli(f"prove {OWN_LISTS} --hard --turns 5 eight=.gggg light=.gggg -o proof")
    checked = cli(f"verify proof {named}")
    assert (checked.status, checked.err) == (0, "")
    assert "after eight=.gggg light=.gggg, in hard mode with 5 turns." in checked.out


def test_a_game_names_its_rules_and_a_position_names_its_clues_too():
    game = Game.from_words(IGHT, mode="hard")
    position = game.start().after("light=.gggg")
    wordsieve.prove(position).save("proof")
    assert wordsieve.verify("proof", game=game).valid
    assert wordsieve.verify("proof", ["light=.gggg"], game).valid
    for other, problem in [
        (Game.from_words(IGHT), "for hard mode, not normal mode"),
        (Game.from_words(IGHT, mode="hard", turns=4), "for 6 turns, not 4"),
        (game.start(), "after light=.gggg, not the start of a game"),
        (position.given(Constraints.from_hints(grey="m")), "not the one named"),
    ]:
        assert problem in wordsieve.verify("proof", game=other).problem


def test_a_proof_after_hints_is_not_one_for_the_whole_game():
    game = Game.from_words(IGHT)
    position = game.start().given(Constraints.from_hints(grey="m"))
    wordsieve.prove(position).save("proof")
    assert "starts from the position named" in wordsieve.verify("proof", game=position).claim
    assert "lacks MIGHT" in wordsieve.verify("proof", game=game).problem


def test_a_proof_for_words_that_are_no_listed_answers_says_so():
    game = Game.from_words(IGHT, ["light"])
    wordsieve.prove(["light=.gggg"], game).save("proof")
    assert "No listed answer fits" in wordsieve.verify("proof", game=game).claim


def test_only_very_unlikely_words_may_be_left_out():
    weights = dict.fromkeys(IGHT, 1) | {"light": 100_000, "night": 90_000, "might": 80_000}
    game = Game.from_words(IGHT, weights, turns=3, mode="hard")
    wordsieve.prove(game).save("proof")
    assert wordsieve.verify("proof", game=game).claim.endswith(
        "The proof covers the likeliest 3 of the 8 words that fit, "
        "which have >99.9% of the probability."
    )
    other = Game.from_words(IGHT, weights | {"might": 80_001}, turns=3, mode="hard")
    assert (
        "MIGHT 80,000, and the game gives 80,001" in wordsieve.verify("proof", game=other).problem
    )

    two = Game.from_words(IGHT, {"light": 100_000, "night": 90_000}, turns=3, mode="hard")
    wordsieve.prove(two).save("proof")
    assert "lacks MIGHT" in wordsieve.verify("proof", game=game).problem


@pytest.mark.parametrize(
    ("made_with", "sentence"),
    [
        (f"--game classic --hard {ROWS}", 'bundled game "classic" (the original lists).'),
        (f"--game all {ROWS}", 'bundled game "all"'),
        (ROWS, 'bundled game "nyt"'),
        (f"--no-history {ROWS}", "bundled NYT game, without its past answers."),
        ("--game mini-nerdle", 'bundled game "mini-nerdle"'),
        ("--length 3 box=.gg", "bundled game that uses the English dictionary."),
        (OWN_LISTS, "The lists are not those of any bundled game."),
        (f"--game classic --exclude cigar {ROWS}", "The lists are not those of any bundled game."),
        (
            f"--date 2022-03-01 {ROWS}",
            "not those of any bundled game. The guesses are those of nyt and all, but the answers "
            "or their weights differ. For the NYT game of another day, give its date.",
        ),
    ],
)
def test_with_nothing_named_the_verdict_says_which_bundled_game_it_is(made_with, sentence, cli):
    cli(f"prove {made_with} -o proof")
    assert sentence in cli("verify proof --json").json["claim"]


def test_a_matching_proof_must_still_be_sound(cli, tmp_path):
    cli(f"prove {OWN_LISTS} -o proof")
    edit_first_line(tmp_path / "proof", lambda claim: claim.update(total=claim["total"] - 1))
    checked = cli(f"verify {OWN_LISTS} proof")
    assert checked.status == 1 and "The proof is unsound" in checked.out


@pytest.mark.parametrize("task", [wordsieve.prove, wordsieve.tree])
def test_several_boards_are_refused(task):
    game = Game.from_words(["abc", "abd"])
    task(game).save("file.txt")
    assert wordsieve.verify("file.txt", game=game, boards=1).valid
    with pytest.raises(InputError, match="one board"):
        wordsieve.verify("file.txt", game=game, boards=2)
