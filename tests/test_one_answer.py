"""A position has one analysis, so every way of asking about it gets the same answer."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from support import IGHT, after

import wordsieve
from wordsieve import Game, InputError, score
from wordsieve.engine import clear_caches
from wordsieve.engine.position_tables import PositionTables
from wordsieve.game.spelling import Terms
from wordsieve.solver.claim import Claim
from wordsieve.variants.catalogue import OFFERED
from wordsieve.web.service import Service

PLAIN = Game.nyt(history=False)
CLASSIC = Game.classic()


@pytest.fixture
def searches(monkeypatch):
    """The position of each contest of guesses that the engine holds."""
    held, hold = [], PositionTables.run_root_search

    def noted(self, *given):
        held.append(self.position)
        hold(self, *given)

    monkeypatch.setattr(PositionTables, "run_root_search", noted)
    return held


def test_a_guarantee_on_two_boards_holds_for_unlikely_words_too(unhurried):
    def board(answer):
        return after(PLAIN.start(), " ".join(f"{w}={score(w, answer)}" for w in played))

    played = ["whiff", "puppy", "reads"]
    assert wordsieve.suggest([board("ready"), board("mosed")]).guaranteed
    for answer in board("mosed").candidates():
        boards = [board("ready"), board(answer)]
        while not all(each.solved for each in boards):
            clear_caches()
            guess = wordsieve.suggest(boards).guess
            boards = [
                each if each.solved else each.after(guess, score(guess, hidden))
                for each, hidden in zip(boards, ["ready", answer], strict=True)
            ]
        assert max(len(each.clues) for each in boards) <= 7, answer


@pytest.mark.parametrize("options", [{"depth": 3}, {"common": True}])
def test_a_tree_that_loses_a_word_does_not_claim_to_cover_it(options, unhurried):
    start = after(PLAIN.start(), "whiff=..... chuck=..... reads=y..yg")
    whole, tree = wordsieve.tree(start), wordsieve.tree(start, **options)
    assert (whole.guaranteed, whole.covered) == (True, 1)
    assert not tree.guaranteed and (tree.covered < 1 or "familiar" in tree.claim)
    assert ("rare" in tree.claim) == (tree.covered < 1)


def test_a_rating_among_familiar_words_says_so(cli, unhurried):
    start = CLASSIC.start().after("salet=.....")
    familiar, any_word = wordsieve.rate(start, "round", common=True), wordsieve.rate(start, "round")
    assert familiar.reasons == ["No familiar word is better."]
    assert (any_word.best, any_word.skill < 100) == ("courd", True)
    line = "--game classic --common salet=....."
    screens = [cli(f"rate {line} round").out, cli(f"suggest {line}").out, cli(f"solve {line}").out]
    screens.append(wordsieve.suggest(start, common=True)._repr_html_())
    assert all("best familiar word" in screen.lower() for screen in screens)


def test_a_trap_counts_the_words_that_the_player_will_see(unhurried):
    start = after(Game.nyt(history=False, mode="hard").start(), "slate=..yy. chomp=yy...")
    rating = wordsieve.rate(start, "patch")
    left = start.after("patch", rating.trap.colours).candidates()
    assert rating.trap.words == left and rating.covered < 1
    assert rating.reasons[0].startswith(f"Careful: it could leave {len(left)} words")
    assert rating.reasons[1] == "You already know that the word has no P."


def test_an_opener_is_rated_alike_whatever_is_rated_with_it():
    start, options = PLAIN.start(), {"seconds": 0.3, "repeatable": True}
    alone = wordsieve.rate(start, "raise", **options)
    clear_caches()
    wordsieve.rate(start, "fuzzy", seconds=0.2)
    assert wordsieve.rate(start, ["crane", "raise"], **options)[1] == alone
    hurried = wordsieve.rate(start, ["crane", "raise", "fuzzy"], seconds=0.2)
    assert {rating.best for rating in hurried} == {wordsieve.suggest(start).guess}
    assert [wordsieve.rate(start, rating.guess, seconds=0) for rating in hurried] == hurried


def test_more_thought_is_kept_and_only_tightens(unhurried):
    start = CLASSIC.start().after("fuzzy=.....")
    rough = wordsieve.rate(start, "mamma", seconds=0)
    exact = wordsieve.rate(start, "mamma", seconds=None)
    assert exact.proved and not rough.proved
    assert wordsieve.rate(start, "mamma", seconds=0) == exact


@pytest.mark.parametrize("seconds", [0.001, 0.02])
def test_counted_work_owes_nothing_to_what_was_asked_before(seconds):
    start = CLASSIC.start().after("fuzzy=.....")

    def ask(**more):
        options = {"seconds": seconds, "repeatable": True, **more}
        return wordsieve.suggest(start, **options), wordsieve.rate(start, "crane", **options)

    first = ask()
    assert not first[0].proved
    clear_caches()
    wordsieve.rate(start, "crane", seconds=None)
    wordsieve.suggest(start, seconds=0.2, repeatable=True)
    assert ask(jobs=3) == first


@pytest.mark.parametrize("options", [{}, {"seconds": 0}, {"common": True}, {"opener": "adieu"}])
def test_the_pages_cheat_sheet_is_its_advice(options, unhurried):
    def ask(route, **fields):
        return json.loads(Service().answer(route, json.dumps(game | fields))[1])

    game = {"game": "classic", **options}
    sheet = ask("page/cheats")
    while wanted := sheet["colours"][len(sheet["replies"]) :]:
        sheet["replies"] += ask("page/cheats", colours=wanted)["replies"]
    assert sheet["first"] == ask("suggest")["guess"]
    assert sum(reply["count"] for reply in sheet["replies"]) in (2314, 2315)
    for reply in sheet["replies"][::7]:
        advice = ask("suggest", clues=[f"{sheet['first']}={reply['colours']}"], limit=0)
        assert (reply["guess"], reply["proved"]) == (advice["guess"], advice["proved"])
    assert all(reply["proved"] for reply in sheet["replies"]) == (options != {"seconds": 0})


def test_a_printed_cheat_sheet_marks_what_is_not_proved(tmp_path, unhurried):
    start = CLASSIC.start().after("salet=.....")
    for seconds, is_marked in [(0, True), (None, False)]:
        wordsieve.tree(start, depth=2, seconds=seconds).save(tmp_path / "sheet.md")
        assert ("** ~ |" in (tmp_path / "sheet.md").read_text("utf-8")) == is_marked


@pytest.mark.parametrize("game", [PLAIN, CLASSIC])
@pytest.mark.parametrize("seconds", [0, 0.002, 0.02, 0.1])
def test_a_large_family_is_named_however_little_the_time(game, seconds):
    start = replace(game, mode="hard").start().after("crane=.....")
    rating = wordsieve.rate(start, "light", seconds, repeatable=True)
    assert rating.trap.pattern == "_ight" and "_IGHT" in rating.summary()


def test_a_claim_promises_nothing_unless_it_is_told_to():
    assert not (Claim().proved or Claim().guaranteed or Claim(lost=0).guaranteed)
    assert Claim(lost=0, follows_plan=True).guaranteed
    assert not Claim(weight=2**60, lost=1, follows_plan=True).guaranteed
    strong, weak = (
        Claim(proved=True, lost=0, follows_plan=True),
        Claim(covered=0.5, familiar_only=True),
    )
    assert strong.words(Terms()) == "Best possible, win guaranteed"
    assert (strong & weak).words(Terms()) == "Best familiar word found so far"


def test_no_win_is_guaranteed_to_a_users_own_function():
    start = Game.from_words(IGHT[:2]).start()
    boards = [
        start.after("might", ".gggg").given(wordsieve.Constraints.from_hints(g))
        for g in ("f....", "l....")
    ]
    assert wordsieve.suggest(boards).guaranteed
    assert not wordsieve.suggest(boards, lambda position: position.candidates()[0]).guaranteed


def test_guesses_rated_one_by_one_share_the_search_for_the_best(searches, unhurried):
    start = CLASSIC.start().after("salet=.....")
    guesses = start.candidates()[:30]
    together, in_a_list = wordsieve.rate(start, guesses), len(searches)
    clear_caches()
    searches.clear()
    assert [wordsieve.rate(start, guess) for guess in guesses] == together
    assert len(searches) == in_a_list


def test_asking_again_starts_no_search(searches, unhurried):
    def ask():
        start = Game.classic(mode="hard").start().after("crane=.....")
        review = wordsieve.review("crane light sight", "classic", hard=True, seconds=0.1)
        return wordsieve.suggest(start), wordsieve.rate(start, "light"), review.turns[1:]

    first = ask()
    assert searches
    searches.clear()
    assert ask() == first and not searches


MANY_RATINGS = """
import random, wordsieve
rng, game = random.Random(0), wordsieve.Game.classic()
for _ in range(300):
    word, answer = rng.choice(game.guesses), rng.choice(game.answers)
    start = game.start().after(word, wordsieve.score(word, answer))
    if not start.solved:
        wordsieve.rate(start, rng.choice(game.guesses), seconds=0.02, jobs=2)
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_stays_within_the_setting_and_the_stated_base(monkeypatch):
    monkeypatch.setenv("WORDSIEVE_MEMORY", "64")
    kilobytes = int(subprocess.check_output([sys.executable, "-c", MANY_RATINGS]))
    assert kilobytes / 1024 < 64 + 100 + 2 * 8


@pytest.mark.parametrize("value", ["lots", "63", "1.5", "-1"])
def test_a_memory_setting_that_cannot_be_used_is_named(value, cli, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_MEMORY", value)
    ran = cli("suggest --game classic salet=.....")
    assert ran.status == 2 and "WORDSIEVE_MEMORY" in ran.err


def test_an_exact_search_past_the_memory_is_refused(monkeypatch):
    monkeypatch.setenv("WORDSIEVE_MEMORY", "64")
    with pytest.raises(InputError, match="WORDSIEVE_MEMORY"):
        wordsieve.suggest(Game.named("all").start(), seconds=None)


@pytest.mark.parametrize("name", OFFERED)
def test_a_game_and_its_advice_can_be_sent_to_another_process(name):
    start = Game.named(name).start()
    advice = wordsieve.suggest(start) if name == "fibble" else wordsieve.suggest(start, seconds=0)
    assert pickle.loads(pickle.dumps((start, advice))) == (start, advice)


def test_an_earlier_question_takes_nothing_from_the_advice():
    start = CLASSIC.start().after("salet=.y..y")
    wordsieve.rate(start, "crane", seconds=60)
    assert len(wordsieve.suggest(start, seconds=30).alternatives) == 4


def test_a_word_that_could_not_be_advised_is_not_called_the_best(unhurried):
    rating = wordsieve.rate(CLASSIC.start().after("salet=y...."), "mucho", common=True)
    assert rating.best != "mucho" and rating.claim == "Measured against the best familiar word"


def test_a_hurried_rating_does_not_doubt_what_the_advice_has_proved():
    start = Game.classic(mode="hard").start()
    assert wordsieve.suggest(start, seconds=0).proved
    rating = wordsieve.rate(start, "fuzzy", seconds=0)
    assert (rating.proved, rating.claim[:35]) == (False, "Estimated against the best possible")


def test_a_loss_among_familiar_words_is_not_called_unavoidable(unhurried):
    game = Game.from_words([*IGHT[:4], "flmnx"], IGHT[:4], turns=2)
    assert wordsieve.suggest(game.start()).guaranteed
    assert wordsieve.suggest(game.start(), common=True).notes == [
        "No familiar word can guarantee a win within 2 turns. This has the best chance."
    ]


def test_changing_a_result_does_not_change_what_is_remembered(unhurried):
    start = Game.classic(mode="hard").start().after("crane=.....")
    wordsieve.rate(start, "light").trap.words.clear()
    wordsieve.suggest(start).candidates.clear()
    assert len(wordsieve.rate(start, "light").trap.words) == 5
    assert len(wordsieve.suggest(start).candidates) == 263


def test_threads_that_share_an_analysis_get_the_answers_of_one_alone():
    start = CLASSIC.start().after("crane=.....")
    guesses = start.candidates()[:12]
    alone = wordsieve.rate(start, guesses, seconds=None)
    clear_caches()
    asks = [(guess, seconds) for guess in guesses for seconds in (0.003, None, 0.001)]
    with ThreadPoolExecutor(4) as pool:
        ratings = list(pool.map(lambda ask: wordsieve.rate(start, *ask), asks))
    assert ratings[1::3] == alone
    assert all(rating in alone for rating in ratings if rating.proved)
