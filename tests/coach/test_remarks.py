"""These tests cover what a player is told: better words and why, traps, past answers, verdicts."""

import random
import re

import pytest
from support import IGHT, after

import wordsieve
from wordsieve import Game, Journal
from wordsieve.variants.familiar import unfamiliar_words

WORSE = "adieu=...y. trope=.yy.g force=.gg.g"
RARE = unfamiliar_words(Game.classic())


def test_a_familiar_better_word_is_named_first_and_the_best_stays_the_very_best(cli):
    line = "rate --game classic --exact salet=..... fuzzy"
    (rating,) = cli(f"{line} --json").json["ratings"]
    familiar, best = rating["familiar"]["guess"], rating["best"]
    assert best in RARE and familiar not in RARE
    assert best == cli("suggest --json --game classic --exact salet=.....").json["guess"]
    text = cli(line).out
    assert text.index(familiar.upper()) < text.index(best.upper())
    assert not re.search(f"{familiar}|{best}", " ".join(rating["reasons"]), re.IGNORECASE)


def test_a_familiar_word_that_is_no_better_is_not_named():
    position = Game.classic().start().after("salet=.....")
    familiar = wordsieve.rate(position, "fuzzy", seconds=None).familiar.guess
    rating = wordsieve.rate(position, familiar, seconds=None)
    assert rating.familiar is None and rating.best in RARE


@pytest.mark.parametrize(
    ("clues", "guess", "why"),
    [
        ("crane=.....", "mummy", r"it tests [A-Z], [A-Z] and [A-Z]\."),
        ("light=.gggg", "night", "it splits the words like _IGHT, by testing "),
        ("digor=.gggg", "fuzzy", "it may be the answer"),
        ("rigor=.gggg", "fuzzy", "it is the only word left"),
    ],
)
def test_a_better_guess_comes_with_its_reason(clues, guess, why):
    rating = wordsieve.rate(after(Game.classic().start(), clues), guess, seconds=None)
    assert re.search(why, " ".join(rating.remarks))


def test_the_letters_that_a_better_guess_tests_are_new_and_its_own():
    rng, game, checked = random.Random(0), Game.classic(), 0
    for _ in range(15):
        answer, first, guess = rng.sample(game.answers, 3)
        position = game.start().after(first, wordsieve.score(first, answer))
        remarks = " ".join(wordsieve.rate(position, guess, seconds=0.2).remarks)
        if found := re.search(r"([A-Z]{5})[^.]*: it tests ([^.]*)", remarks):
            letters = {*re.findall(r"\b[a-z]\b", found[2].lower())}
            assert letters <= {*found[1].lower()} - {*guess} - {*first}
            checked += 1
    assert checked > 5


@pytest.mark.parametrize(
    "line",
    [
        "--game classic rigor=.gggg",
        "--game classic digor=.gggg",
        "--game fibble crane=gy... crane=g..y.",
    ],
)
def test_no_runner_up_has_been_played_or_is_a_whole_guess_worse(cli, line):
    advice = cli(f"suggest --json {line}").json
    played = re.findall(r"(\w+)=", line)
    assert advice["guess"] not in played
    for other in advice["alternatives"]:
        assert other["guess"] not in played and other["expected"] < advice["expected"] + 1


@pytest.mark.parametrize("seconds", [0, 0.05, 1])
def test_a_trap_among_familiar_words_comes_first_although_they_are_past_answers(seconds):
    position = Game.nyt(mode="hard").start().after("crane=.....")
    rating = wordsieve.rate(position, "light", seconds)
    assert {"might", "sight"} <= position.game.past_answers.keys()
    assert rating.comment == "risky" and {"might", "sight"} <= {*rating.trap.words}
    assert rating.remarks[0].startswith("Careful: it could leave FIGHT, MIGHT, SIGHT, TIGHT")
    assert rating.reasons[0].startswith("Careful: it could leave 5 words like _IGHT")


def test_a_rating_says_that_a_guess_was_an_answer_and_the_journal_counts_no_habit(cli):
    said = "WORSE was the answer on 27 February 2023, so it is unlikely today."
    assert said in cli(f"rate {WORSE} worse --date 2023-03-07").out
    assert "was the answer" not in cli(f"rate {WORSE} worse --date 2023-02-27").out
    review = wordsieve.review("sater trope force worse horse", date="2023-03-07")
    assert "WORSE was the answer on 27 February 2023" in review.turns[3].remarks[0]


def test_a_past_answer_that_fits_is_no_bad_habit(tmp_path):
    def habits(day):
        journal = Journal(tmp_path / f"{day}.json")
        journal.add("crane light might sight tight", date=day, player="Ann")
        return {each.name: each.turns for each in journal.record("Ann").players[0].habits}

    going_for_it = "Going for the win when testing letters was better"
    assert habits("2021-06-20")[going_for_it] == 3
    assert habits("2026-11-10")[going_for_it] == 1  # only TIGHT has not been an answer by then


def test_past_answers_are_marked_in_lists_of_words(cli):
    line = f"suggest {WORSE} --date 2023-03-07"
    assert "worse^" in cli(line).out and "horse^" not in cli(line).out
    assert "^ marks a past answer" in cli(line).out
    for command in ("suggest", "filter"):
        past = cli(f"{command} --json {WORSE} --date 2023-03-07").json["past_answers"]
        assert past["worse"] == "2023-02-27" and "horse" not in past
    assert "^" not in cli(f"filter {WORSE} --date 2023-03-07").out + cli(f"{line} --no-history").out


def test_a_familiar_word_that_fits_is_no_evidence_of_a_slip():
    position = after(Game.nyt().start(), "adieu=..y.. story=..yy. rigor=.gggg")
    assert "vigor" in position.game.past_answers and not wordsieve.suggest(position).corrections


@pytest.mark.parametrize("game", ["nyt", "classic"])
def test_a_lost_game_blames_the_move_that_walked_into_the_trap_and_only_once(game):
    rows = "crane light fight tight bight wight"
    review = wordsieve.review(rows, game, answer="might", hard=True)
    assert review.summary[0].startswith("The game was lost with LIGHT on turn 2")
    assert "turn" not in " ".join(review.summary[1:])


def test_a_lost_game_with_no_bad_move_blames_none():
    lost = wordsieve.review(IGHT[:2], Game.from_words(IGHT, turns=2), answer="wight")
    assert lost.summary[0] == "No one guess lost the game: it was bad luck."


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ("salet flint", "You played well, and had good luck too."),
        ("crane cramp hoist", "Good luck on turn 3 made up for a costly choice, CRAMP on turn 2."),
        (
            "salet fuzzy fuzzy mummy plant",
            "Your choices mattered more than luck. The costliest was PLANT",
        ),
        ("salet=.....", "So far you have played well."),
    ],
)
def test_a_review_leads_with_what_decided_the_game(cli, rows, verdict):
    assert cli(f"review --game classic {rows}").out.startswith(verdict)


def test_the_solvers_own_hardest_game_is_put_down_to_the_word():
    rows = wordsieve.play("joker", "classic").guesses
    assert (
        wordsieve.review(rows, "classic").summary[0] == "You played well, but it was a hard word."
    )


def test_a_review_gives_each_reason_once(cli):
    text = cli("review --game classic crane cramp hoist").out
    assert text.count("no A, no C and no R") == 1
    sentences = [each for each in re.split(r"(?<=\.)\s+", text) if len(each) > 30]
    assert len({*sentences}) == len(sentences)


def test_the_journal_names_a_familiar_better_word_and_why(cli):
    cli("journal add --game classic salet fuzzy vigor")
    moves = cli("journal --json").json["players"][0]["costliest"]
    (move,) = [move for move in moves if move["guess"] == "fuzzy"]
    named = re.findall("[A-Z]{5}", move["remark"])
    assert (
        move["best"] in RARE and named[0].lower() not in RARE and named[1].lower() == move["best"]
    )
    assert ": it " in move["remark"] and move["remark"] in cli("journal").out


def test_a_lost_game_ends_at_the_prompt(cli):
    rows = [f"{word}=.gggg" for word in ("fight", "light", "might", "night", "right", "sight")]
    ran = cli("--game classic", *rows[:5], typed=f"{rows[5]}\ntight\n")
    ending = ran.out.partition("Out of turns.")[2]
    assert "TIGHT X/6" in ending and "Play" not in ending and "carry on" not in ran.err


def test_the_prompt_lists_a_screenful_of_words_at_a_time(cli):
    one, two = (cli("--hints --game classic fuzzy=.....", typed="l\n" * n).out for n in (1, 2))
    first, both = (
        {*re.findall(r"\b[a-z]{5}(?=,)", text.partition("> l")[2])} for text in (one, two)
    )
    assert (len(first), len(both)) == (60, 120) and "Type l for more" in one


def test_a_cheat_sheet_is_dated_ordered_by_share_and_names_familiar_words_first(tmp_path):
    position = Game.nyt(date="2026-01-31").start().after("fuzzy=....g")
    sheet = wordsieve.tree(position, depth=2, opener=(), seconds=4)
    sheet.save(path := tmp_path / "sheet.md")
    text = path.read_text("utf-8")
    shares = [float(share) for share in re.findall(r"\| <?([\d.]+)% \|", text)]
    assert "as of 31 January 2026" in text and "2026-01-31" in sheet.text().splitlines()[0]
    assert shares == sorted(shares, reverse=True) and sum(shares) > 90
    rare = unfamiliar_words(position.game)
    pairs = re.findall(r"\*\*([A-Z]+)\*\* or ([A-Z]+)", text)
    assert pairs and all(a.lower() not in rare and b.lower() in rare for a, b in pairs)


def test_familiar_openers_are_ranked_among_themselves(cli):
    game = Game.from_words([*IGHT, "flmnr", "stwfl", "films", "worms"], IGHT)
    assert wordsieve.openers(game, top=1).openers[0].word == "flmnr"
    ranking = wordsieve.openers(game, common=True)
    assert not unfamiliar_words(game) & {opener.word for opener in ranking.openers}
    assert "among familiar openers" in ranking.claim and ranking.proved
    assert "SALET is not familiar" in cli("openers --common salet").err


def test_openers_for_people_have_intervals_and_the_same_players(cli):
    line = "openers --json --strategy human --seconds 0"
    ranking = cli(f"{line} fuzzy slate").json
    slate, fuzzy = ranking["openers"]
    assert slate["word"] == "slate" and not (ranking["proved"] or slate["proved"])
    assert slate["interval"][0] < slate["mean"] < slate["interval"][1] < fuzzy["mean"]
    assert cli(f"{line} slate").json["openers"] == [slate]
    assert "simulation of the people" in ranking["claim"]
    common = cli(f"{line} --common").json["openers"]
    assert len(common) == 10 and not unfamiliar_words(Game.nyt()) & {o["word"] for o in common}
    assert (
        cli("openers --csv --strategy human --seconds 0 slate").out.split()[0].endswith("low,high")
    )


@pytest.mark.parametrize(
    "flags",
    [
        "--strategy entropy",
        "--strategy human --pairs",
        "--strategy human --game word500",
        "--common --pairs",
    ],
)
def test_openers_refuses_what_it_cannot_rank(cli, flags):
    assert cli(f"openers {flags}").status == 2


def test_an_odd_form_of_a_common_word_is_not_familiar():
    assert {"weest", "slier"} <= RARE and not {"elate", "qualm", "sleet"} & RARE
