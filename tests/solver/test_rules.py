"""These tests run every task under other feedback rules: counts, lies, and users' own functions."""

import json
import math
import random
import time
from collections import Counter

import brute_force
import pytest

import wordsieve
from wordsieve import FileError, Game, InputError, Journal, LimitError, Match, engine, score

WORDS = list(Game.classic().answers[::12])
PEAKS_SOURCE = """
def peaks(guess, answer):
    return "".join("g" if a == g else "y" if a < g else "." for g, a in zip(guess, answer))
"""


def peaks(guess, answer):
    """Return Wordle Peaks colours: green for a match, yellow if the answer's letter is earlier."""
    tiles = zip(guess, answer, strict=True)
    return "".join("g" if a == g else "y" if a < g else "." for g, a in tiles)


@pytest.mark.parametrize(("turns", "total"), [(None, 5625), (5, 5626)])
def test_masterminds_published_optimum(turns, total, tmp_path):
    tree = wordsieve.tree(game="mastermind", opener="1123", turns=turns)
    for name in ("tree.json", "tree.txt"):
        tree.save(tmp_path / name)
    assert tree.total == wordsieve.verify(tmp_path / "tree.json").total == total
    assert wordsieve.verify(tmp_path / "tree.txt", game="mastermind").total == total
    assert not wordsieve.verify(tmp_path / "tree.json", turns=4).valid


def test_masterminds_opener_is_proved_again():
    start = Game.named("mastermind").start()
    searched, known = wordsieve.suggest(start, seconds=None, book=False), wordsieve.suggest(start)
    assert (searched.guess, searched.total, searched.proved) == ("1123", 5625, True)
    assert (known.guess, known.total, known.proved) == ("1123", 5625, True)


def test_word500_opens_from_the_book_and_says_that_it_is_not_proved():
    advice = wordsieve.suggest(Game.named("word500").start(), seconds=0)
    assert advice.claim == "Best found so far, win guaranteed" and not advice.proved


@pytest.mark.parametrize("feedback", ["counts", peaks])
def test_every_task_agrees(feedback, tmp_path, unhurried):
    game = Game.from_words(WORDS, WORDS[:60], feedback=feedback)
    rule = peaks if callable(feedback) else brute_force.counts
    tree, advice = wordsieve.tree(game), wordsieve.suggest(game.start(), seconds=None)
    (opener,) = wordsieve.openers(game, top=1).openers
    assert tree.total == advice.total == opener.total == wordsieve.bench(game, exact=True).total
    assert wordsieve.rate(game.start(), opener.word, seconds=None).skill == 100
    path = tmp_path / "tree.json"
    tree.save(path)
    assert wordsieve.verify(path, game=game).total == tree.total
    assert not wordsieve.verify(path, game=game, feedback=score).valid
    assert Match(game, answer=WORDS[3]).guess(WORDS[9]).colours == rule(WORDS[9], WORDS[3])
    review = wordsieve.review([WORDS[9], "zzzzz", WORDS[3]], game)
    assert review.won and review.turns[1].colours == rule("zzzzz", WORDS[3])


def test_a_file_of_your_own_plays_in_the_terminal(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "peaks.py").write_text(PEAKS_SOURCE)
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    game = "--words words.txt --feedback peaks.py:peaks"
    row = peaks("crane", WORDS[50])
    fitting = [word for word in WORDS if peaks("crane", word) == row]
    assert cli(f"filter {game} crane={row}").out.split() == fitting
    assert cli(f"tree {game} -o tree.json").status == cli(f"verify {game} tree.json").status == 0
    assert "Give the --feedback" in cli("verify --words words.txt tree.json").err
    assert "has no function peak." in cli("filter --feedback peaks.py:peak").err


def random_rule(guess, answer):
    """Return random colours, as a faulty rule that does not repeat its replies."""
    return "ggggg" if guess == answer else random.choice("y.") * 5


def slow_rule(guess, answer):
    """Return the usual colours after a delay, as a rule that is too slow to use."""
    time.sleep(0.002)
    return score(guess, answer)


@pytest.mark.parametrize(
    ("feedback", "cause"),
    [
        (lambda guess, answer: 1 / 0, r"raised ZeroDivisionError.* on line \d+ of test_rules.py"),
        (lambda guess, answer: None, "gave 'None'. Return text"),
        (lambda guess, answer: score(guess, answer)[1:], "for each of the 5 tiles"),
        (lambda guess, answer: score(guess, answer).replace(".", "b"), "one of g, y and ."),
        (lambda guess, answer: "ggggg", "for no other word"),
        (lambda guess, answer: ".....", "all g for the answer"),
        (random_rule, "same reply"),
        (slow_rule, r"would take about [\d,]+ s for 2,315 answers"),
        ("pegs", "Choose from: colours, counts, lie"),
    ],
)
def test_a_faulty_rule_is_refused_before_any_search(feedback, cause):
    with pytest.raises(InputError, match=cause) as caught:
        wordsieve.tree(game="classic", feedback=feedback)
    assert caught.value.option == "feedback"


@pytest.mark.parametrize("reply", ["ggggg", "gg", 7, ["."] * 5, KeyError])
def test_a_fault_in_one_pair_of_all_is_found(reply):
    def rule(guess, answer):
        if (guess, answer) != (WORDS[-1], WORDS[-2]):
            return peaks(guess, answer)
        return {}[guess] if reply is KeyError else reply

    with pytest.raises(InputError, match=f"guess {WORDS[-1]} and the answer {WORDS[-2]}"):
        wordsieve.suggest(Game.from_words(WORDS, feedback=rule).start())


def test_a_table_past_the_memory_is_refused(monkeypatch):
    monkeypatch.setenv("WORDSIEVE_MEMORY", "64")
    monkeypatch.setattr("wordsieve.game.limits.RULE_SECONDS", 10**6)
    with pytest.raises(LimitError, match="raise WORDSIEVE_MEMORY"):
        wordsieve.suggest(Game.classic(feedback=peaks).start())


def test_a_resume_file_is_for_its_own_rule(tmp_path):
    def ranked(feedback):
        game = Game.from_words(WORDS[:30], feedback=feedback)
        return wordsieve.openers(game, top=1, resume=tmp_path / "resume")

    assert ranked(peaks) == ranked(lambda guess, answer: peaks(guess, answer))
    for other in ("colours", "counts", score):
        with pytest.raises(FileError, match="another game"):
            ranked(other)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("suggest --game word500 --hard", "Hard mode needs the usual colours"),
        ("suggest --feedback lie --mode strict", "Strict mode needs the usual colours"),
        ("suggest --game mastermind --boards 2", "several boards needs the usual colours"),
        ("suggest --game absurdle --feedback counts", "Absurdle needs the usual colours"),
        ("regex --game word500 crane=122", "A regex needs the usual colours"),
        ("tree --game fibble", "A tree needs replies that follow from the answer"),
        ("openers --game fibble salet", "this game tells lies"),
        ("review --game fibble slate crane", "SLATE has no colours"),
        ("review --game fibble slate=..g.g crane", "does not have just one lie"),
        ("journal add --game classic --feedback counts slate crane", "only with its own rule"),
    ],
)
def test_a_task_that_does_not_fit_the_rule_is_refused(cli, command, cause):
    ran = cli(command)
    assert ran.status == 2 and cause in ran.err


@pytest.mark.parametrize(("game", "first"), [("classic", "..?.."), ("fibble", "..y.g")])
def test_a_row_that_is_typed_again_may_replace_the_first(cli, game, first):
    ran = cli(f"--game {game} --strategy first", typed=f"crane {first}\ncrane ..y..\n1\n")
    assert "play it again?" in ran.out and ran.err.endswith("clues: crane=..y..\n")


def test_advice_under_lies_says_that_it_is_an_estimate(cli):
    ran = cli("suggest --game fibble crane=..y.g --exact --json")
    advice = json.loads(ran.out)
    assert advice["estimated"] and not advice["proved"] and "estimate" in advice["claim"]
    assert sum(group["probability"] for group in advice["groups"]) == pytest.approx(1)


def test_practice_tells_one_lie_a_row_and_any_of_them():
    game, lies = Game.from_words(WORDS, feedback="lie"), Counter()
    for seed in range(200):
        match = Match(game, seed=seed)
        answer, shown = match._practice.hidden[0], match.guess(WORDS[0]).colours
        true = score(WORDS[0], answer)
        false = [(n, "gy.g".find(true[n] + shown[n]) < 0) for n in range(5) if true[n] != shown[n]]
        assert len(false) == (answer != WORDS[0]) and answer in match.position.candidates()
        assert shown == Match(game, seed=seed).guess(WORDS[0]).colours
        lies.update(false)
    assert len(lies) == 10 and min(lies.values()) >= 8


def test_information_through_lies_is_that_of_the_rows_shown():
    start = Game.from_words(WORDS, WORDS[:40], feedback="lie").start()
    guesses = [WORDS[0], WORDS[-1], "geese"]
    splits = engine.Splits(start, guesses, through_lies=True)
    for guess, information in zip(guesses, splits.entropy, strict=True):
        rows = Counter()
        for word in start.candidates():
            true = score(guess, word)
            lies = [true[:n] + c + true[n + 1 :] for n in range(5) for c in "gy." if c != true[n]]
            rows.update(["won"] * 10 if word == guess else lies)
        entropy = -sum(n / 400 * math.log2(n / 400) for n in rows.values())
        assert information == pytest.approx(entropy - (1 - rows["won"] / 400) * math.log2(10))


def test_every_answer_is_found_in_spite_of_the_lies():
    result = wordsieve.bench(Game.from_words(WORDS[:40], turns=5, feedback="lie"))
    assert result.games == 40 and result.lost == 0


@pytest.mark.parametrize(
    ("name", "answer"), [("word500", "vigor"), ("mastermind", "6214"), ("fibble", "vigor")]
)
def test_a_game_at_the_prompt_is_saved_and_reviewed(cli, name, answer):
    played = wordsieve.play(answer, name, strategy="entropy")
    ran = cli(f"--game {name} --strategy entropy", typed="\n".join([*played.clues, "k", ""]))
    assert f"Solved in {len(played.clues)}" in ran.out and "Kept" in ran.out
    assert ("is the lie" in ran.err) == (name == "fibble")
    review = json.loads(cli(f"review --kept {answer} --seconds 0.02 --json").out)
    assert [f"{turn['guess']}={turn['colours']}" for turn in review["turns"]] == played.clues
    assert Journal().record(seconds=0.02).players[0].solver_mean


def test_a_fibble_game_without_its_colours_is_saved_unrated():
    Journal().add(["slate", "crane"], "fibble")
    assert '"grid"' not in Journal().export() and Journal().record().players[0].games == 1


def test_counts_are_shown_as_numbers_and_corrected_as_numbers(cli):
    assert "C  R  A  N  E [1](2) 2 " in cli("suggest --game word500 crane=122 --seconds 0").out
    wrong = cli("suggest --game mastermind 1122=00 3344=00 5566=00")
    assert wrong.status == 1 and "did 1122 get 2 green and 0 yellow?" in wrong.out


@pytest.mark.parametrize("name", ["nyt", "absurdle", "mini-nerdle", "word500", "fibble"])
def test_an_unknown_tile_leaves_the_words_of_all_its_colours(name):
    start = Game.named(name).start()
    guess = start.game.answers[0]
    row = max(start.split(guess).items(), key=lambda item: len(item[1].candidates()))[0]
    each = [start.after(guess, colour + row[1:]) for colour in "gy."]
    expected = {word for one in each if not one.off_list for word in one.candidates()}
    position = start.after(guess, "?" + row[1:])
    assert set(position.candidates()) == expected
    assert wordsieve.suggest(position, "entropy").guess
