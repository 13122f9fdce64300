"""These tests check that each named game is played as its own site plays it."""

import json

import pytest
from support import after

import wordsieve
from wordsieve import Game, InputError, Journal, Match, score
from wordsieve.formats import bundled
from wordsieve.variants.nerdle import is_rearrangement
from wordsieve.variants.word500 import fits_standard_level
from wordsieve.web.service import Service

CLASSIC_GUESSES = set(bundled.words("classic-guesses"))
ORIGINALS = set(bundled.words("original-answers"))
ANSWERS = "brick,plant,moist,stove"
QUORDLE = "crane moist build brick gawky plant stove"


def chances_on_first_board(advice):
    return {each["word"]: each["probability"] for each in advice["boards"][0]["candidates"]}


def row_on_boards(guess, answers):
    return f"{guess}={','.join(score(guess, answer) for answer in answers)}"


@pytest.mark.parametrize("boards", [2, 3, 4, 8])
def test_several_boards_have_the_classic_guesses(cli, boards):
    advice = cli(f"suggest --json --boards {boards}").json
    chances = chances_on_first_board(advice)
    assert chances.keys() == CLASSIC_GUESSES and advice["guess"] in CLASSIC_GUESSES
    assert 0.97 < sum(chances[word] for word in ORIGINALS) < 0.995


def test_quordle_finds_answers_that_are_not_original_with_words_that_it_accepts():
    played = wordsieve.play(["laser", "mommy", "brick", "vigor"])
    assert played.won and set(played.guesses) <= CLASSIC_GUESSES


@pytest.mark.parametrize("flags", ["--game nyt", "--date 2026-01-31"])
def test_several_boards_have_the_nyts_words_when_asked(cli, flags):
    assert "tarse" in chances_on_first_board(cli(f"suggest --json --boards 4 {flags}").json)


def test_several_boards_of_another_length_use_the_dictionary(cli):
    assert "planet" in chances_on_first_board(cli("suggest --json --boards 2 --length 6").json)


def test_any_guess_may_be_fibbles_answer(cli):
    clues = "medal=gg... rinse=g.... recut=...g."
    advice = cli(f"suggest --json --game fibble {clues}").json
    chances = {each["word"]: each["probability"] for each in advice["candidates"]}
    assert chances["mommy"] > 0.1 > chances["muzzy"] and not advice["guaranteed"]
    position = after(Game.named("fibble").start(), clues)
    for row, place in position.certain_lies():
        clue = position.clues[row]
        assert score(clue.word, "mommy")[place] != clue.colours[place]
    assert cli(f"filter --game classic --feedback lie {clues}").out.split() == ["mummy"]


def test_common_words_are_likelier_in_fibble():
    chances = Game.named("fibble").start().probabilities()
    assert chances["house"] > 2 * chances["cabal"] and chances["laser"] > 1000 * chances["aahed"]


def test_fibble_practice_gives_a_first_row_that_is_not_rated(cli):
    first, again = (cli("practice --game fibble --seed 3", typed="q\n").out for _ in range(2))
    assert first == again and "The game gives the first row." in first and "2/9>" in first
    assert "skill" not in first
    assert "1/9>" in cli("practice --game classic --feedback lie --turns 9", typed="q\n").out


@pytest.mark.parametrize("ending", ["mommy", "--answer mommy"])
def test_a_fibble_review_marks_the_lies_and_does_not_rate_the_given_row(cli, ending):
    line = f"review --game fibble fuzzy=.g..g rinse=g.... recut=...g. {ending}"
    review = cli(f"{line} --json").json
    given, *chosen = review["turns"]
    assert [turn["lie"] for turn in review["turns"][:3]] == [2, 1, 4]
    assert given["given"] and review["loss"] == sum(turn["loss"] for turn in chosen)
    assert review["solver"]["clues"][0] == "fuzzy=.g..g"
    assert cli(line).out.count("The U of FUZZY is the lie. It is really grey.") == 1


def test_absurdle_has_the_sites_lists():
    game = Game.named("absurdle")
    assert ORIGINALS - set(game.answers) == {"gipsy", "gypsy", "mammy", "paddy"}
    assert len(CLASSIC_GUESSES - set(game.guesses)) == 45 and "mammy" in game
    match = Match(game)
    assert [match.guess(word).colours for word in ("train", "dhole")] == [".....", "...y."]


def test_word500_favours_the_standard_level_and_keeps_the_others():
    chances = Game.named("word500").start().probabilities()
    standard = set(filter(fits_standard_level, chances))
    assert chances.keys() == ORIGINALS and len(chances) - len(standard) == 838
    assert sum(map(chances.get, standard)) > 0.99


@pytest.mark.parametrize("answer", ["mamma", "jazzy", "fuzzy", "queue"])
def test_an_advanced_word500_answer_is_won_with_no_talk_of_a_slip(answer):
    played = wordsieve.play(answer, "word500")
    last_turn = after(Game.named("word500").start(), " ".join(played.clues[:-1]))
    assert played.won and not wordsieve.suggest(last_turn).corrections


@pytest.mark.parametrize("numbers", ["123", "111", "33", "1,2,3", "000"])
def test_word500_refuses_numbers_that_do_not_add_up(cli, numbers):
    ran = cli(f"filter --game word500 crane={numbers}")
    assert ran.status == 2 and "do not fit a row of 5" in ran.err


def test_a_word500_ranking_begun_with_equal_weights_carries_on(tmp_path):
    options = {"turns": 2, "resume": tmp_path / "run.jsonl"}
    begun = wordsieve.openers(["slate"], "classic", feedback="counts", **options)
    resumed = wordsieve.openers(["slate"], "word500", **options)
    assert resumed.openers == begun.openers and "Carrying on" in resumed.notes[0]


@pytest.mark.parametrize(
    ("guess", "answer", "expected"),
    [
        ("35+12=47", "12+35=47", True),
        ("1-3+9=7", "9+1-3=7", True),
        ("3/4*8=6", "8*3/4=6", True),
        ("2*4+3=11", "3+4*2=11", True),
        ("15+32=47", "12+35=47", False),
        ("47-12=35", "47-35=12", False),
        ("2+3*4=14", "3+2*4=11", False),
    ],
)
def test_what_a_rearrangement_is(guess, answer, expected):
    assert is_rearrangement(guess, answer) == expected


REARRANGED = f"48-32=16={score('48-32=16', '12+35=47')} 35+12=47=gggggggg"


def test_a_winning_row_in_nerdle_means_that_equation_or_a_rearrangement(cli):
    ran = cli(f"filter --game nerdle {REARRANGED}")
    assert (ran.status, ran.out.split(), ran.err) == (0, ["12+35=47"], "")
    assert cli("filter --game nerdle 35+12=47=gggggggg").out.split() == ["12+35=47", "35+12=47"]
    assert not cli(f"suggest --json --game nerdle {REARRANGED}").json["corrections"]


@pytest.mark.parametrize("rows", [REARRANGED, "48-32=16 35+12=47 --answer 12+35=47"])
def test_a_rearranged_win_is_reviewed_and_saved_as_it_was_played(cli, rows):
    review = cli(f"review --json --game nerdle {rows}").json
    assert (review["answer"], review["won"], review["notes"]) == ("12+35=47", True, [])
    assert [f"{turn['guess']}={turn['colours']}" for turn in review["turns"]] == REARRANGED.split()
    assert review["grid"].startswith("Nerdle 2/6\n\n🟪⬛⬛🟩🟪🟩🟪⬛")
    assert review["turns"][-1]["loss"] < 0.5  # it is rated as the answer, and not as a wasted turn
    assert "12+35=47 2/6" in cli(f"journal add --game nerdle {rows}").out
    assert cli("review --json --kept 12+35=47").json["grid"].startswith(review["grid"][:20])
    assert cli("journal --json").json["players"][0]["histogram"] == {"1": 0, "2": 1}


def test_a_nerdle_win_that_may_be_a_rearrangement_says_so():
    review = wordsieve.review(["35+12=47=gggggggg"], "nerdle", seconds=0)
    assert review.answer == "35+12=47" and "12+35=47 would give the same rows" in review.notes[0]


def test_a_rearrangement_that_did_not_win_is_kept_as_entered():
    row = f"35+12=47={score('35+12=47', '12+35=47')}"
    review = wordsieve.review([row], "nerdle", answer="12+35=47", seconds=0)
    assert not review.won and not review.notes


def test_the_prompt_saves_a_rearranged_win_with_its_real_answer(cli):
    typed = "\n".join([*REARRANGED.split(), "k\n"])
    assert "12+35=47 2/6" in cli("solve --game nerdle", typed=typed).out


def test_practice_takes_a_rearranged_answer_and_the_solvers_figures_do_not(cli):
    assert "Solved in 1" in cli("practice --game mini-nerdle --answer 4*7=28", typed="7*4=28\n").out
    assert Match("mini-nerdle", answer="4*7=28").guess("7*4=28").colours == "ygyggg"
    advice = wordsieve.suggest(Game.named("nerdle").start())
    assert advice.total == 53_512 and "without rearranging" in advice.claim


def test_a_review_of_several_boards_counts_the_words_left_beside_the_solver(cli):
    review = cli(f"review --json --boards 4 {QUORDLE} --answer {ANSWERS}").json
    first = row_on_boards("crane", ANSWERS.split(","))
    boards = cli(f"suggest --json --boards 4 {first}").json["boards"]
    counts = [board["remaining"] for board in boards]
    assert review["turns"][0]["remaining"] == counts and review["won"]
    assert review["turns"][2]["colours"][2] == "" and review["turns"][-1]["remaining"] == [0] * 4
    assert review["solver"]["answers"] == ANSWERS.split(",")
    assert [turn["guess"] for turn in review["solver_turns"]] == review["solver"]["guesses"]
    assert review["grid"] == "Quordle 7/9\n\nBoard 1: 4\nBoard 2: 6\nBoard 3: 2\nBoard 4: 7"


def test_a_lost_game_of_two_boards_needs_only_the_unsolved_answer():
    rows = [row_on_boards("light", ["light", "might"]), "sight=,.gggg"]
    options = {"boards": 2, "turns": 2}
    assert wordsieve.review(rows, **options).solver is None
    assert wordsieve.review(rows, answer="might", **options).answers == ["light", "might"]
    with pytest.raises(InputError, match="CRANE does not fit the rows of board 2"):
        wordsieve.review(rows, answer="crane", **options)
    with pytest.raises(InputError, match="unsolved boards' answers"):
        Journal().add(rows, **options)
    with pytest.raises(InputError, match="not finished"):
        Journal().add(rows, answer="might", boards=2)
    assert "LIGHT, MIGHT X/2" in Journal().add(rows, answer="might", **options).summary


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ("", "quordle"),
        ("--game nyt", "nyt-no-history-4-boards"),
        ("--game classic", "classic-4-boards"),
    ],
)
def test_several_boards_have_their_own_record_in_the_journal(cli, flags, name):
    line = f"journal add --boards 4 {flags} {QUORDLE} --answer {ANSWERS} --date 2026-12-01"
    assert "7/9" in cli(line).out and "already" in cli(line).out
    assert "gives_answer" not in json.loads(Journal().export())["games"][0]
    record = cli("journal --json").json
    (player,) = record["players"]
    assert (record["game"], player["mean"], player["rated"]) == (name, 7, 1)
    assert 5 <= player["solver_mean"] <= 9 and "solver" in cli("journal").out
    review = cli("review --json --seconds 0.1 --kept moist").json
    assert (review["game"], len(review["turns"])) == (name.removesuffix("-4-boards"), 7)
    assert "Removed" in cli("journal remove stove").out


def test_the_prompt_and_practice_keep_a_game_of_several_boards(cli):
    typed = "crane\nbrick\nmoist\nk\n"
    ran = cli("practice --answer brick --answer moist", typed=typed)
    assert "The solver takes" in ran.out and "Dordle BRICK, MOIST 3/7" in ran.out
    typed = f"{row_on_boards('light', ['light', 'might'])}\nmight\n"
    assert "LIGHT, MIGHT X/1" in cli("solve --boards 2 --turns 1", typed=typed).out


def test_a_game_of_several_boards_with_past_answers_keeps_its_date(cli, file):
    history = file("2026-11-30,vigor\n", "history.csv")
    line = f"journal add --boards 4 {QUORDLE} --answer {ANSWERS} --date 2026-12-01 --history"
    assert "2026-12-01" in cli(f"{line} {history}").out


def test_the_page_reviews_a_saved_game_of_several_boards_on_the_words_that_it_names():
    def reviewed_game(**fields):
        fields |= {"game": "nyt", "history": False, "boards": 4, "page": True, "seconds": 0.05}
        body = json.dumps(fields | {"clues": QUORDLE.split(), "answer": ANSWERS})
        return json.loads(Service().answer("review", body)[1])["game"]

    assert (reviewed_game(), reviewed_game(names_its_words=True)) == ("quordle", "nyt-no-history")


def test_nerdle_takes_a_rearrangement_with_your_own_answers_too(cli, file):
    answers = file("4*7=28\n9+8=17\n")
    ran = cli(f"practice --game mini-nerdle --answers {answers} --answer 4*7=28", typed="7*4=28\n")
    assert "Solved in 1" in ran.out


def test_the_winning_outcome_of_a_nerdle_guess_is_the_same_as_its_row_typed_in():
    start = Game.named("mini-nerdle").start()
    won = start.split("4*7=28")["gggggg"]
    assert won.words_left == start.after("4*7=28", "gggggg").words_left
    assert "7*4=28" in won.words_left


def test_practice_rates_a_rearranged_win_as_the_answer_like_its_review(cli):
    ran = cli("practice --game nerdle --answer 12+35=47 48-32=16=y..gygy.", typed="35+12=47\n")
    assert "Solved in 2" in ran.out and "You already knew" not in ran.out
