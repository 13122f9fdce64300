"""These tests check that hints are true as often as they say, and give away no word."""

import random
import re
import statistics

import pytest
from support import IGHT, after, reference_rows

import wordsieve
from wordsieve import Game, InputError, score
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.web.service import Service

GAMES = {
    "nyt": Game.nyt,
    "classic": Game.classic,
    "fibble": lambda: Game.named("fibble"),
    "word500": lambda: Game.named("word500"),
    "mini-nerdle": lambda: Game.named("mini-nerdle"),
    "greek": lambda: Game.from_words(["λόγος", "νόμος", "σοφός", "τόπος", "σώσης", "πόλις"]),
    "symbols": lambda: Game.from_words(["a]^\\b", "b-^]a", "^^[ab", "ab-.*", "{}]ba"]),
}


def random_positions(game, count):
    rng = random.Random(0)
    for _ in range(count):
        answer, position = rng.choice(game.answers[:2000]), game.start()
        for guess in rng.sample(game.answers[:2000], rng.randrange(4)):
            if guess != answer:
                position = position.after(
                    guess, rng.choice(game.rule.shown(game.rule(guess, answer)))
                )
        yield position


@pytest.mark.parametrize("name", GAMES)
def test_each_hint_has_the_probability_of_its_regex_and_says_whether_it_is_sure(name):
    for position in random_positions(GAMES[name](), 25):
        chances = position.probabilities()
        hints = wordsieve.hint(position).hints
        for hint in hints:
            matching = [word for word in chances if re.fullmatch(hint.regex, word)]
            assert hint.probability == pytest.approx(sum(map(chances.get, matching)))
            assert hint.probability >= 0.8
            assert ("probably" in hint.text) == (len(matching) < len(chances))
            assert not {*re.findall(r"[^\W\d]{4,}", hint.text)} & {*map(str.upper, chances)}
        assert len({hint.text for hint in hints}) == len(hints)


MEANINGS = {
    r"has no repeated letter": lambda word: len({*word}) == 5,
    r"has a repeated letter": lambda word: len({*word}) < 5,
    r"has the letter (.)": lambda word, letter: letter in word,
    r"starts with (.)": str.startswith,
    r"ends with (.)": str.endswith,
    r"has (\d|no) vowels?, not counting y": lambda word, count: (
        str(sum(letter in "aeiou" for letter in word) or "no") == count
    ),
    r"trying are (.*)\. it.* has at least one of them": lambda word, named: bool(
        {*word} & {*re.findall(r"\b\w\b", named)}
    ),
}


def test_a_regex_matches_just_the_words_of_which_its_hint_is_true():
    game, seen = Game.classic(), set()
    for position in [*random_positions(game, 60), game.start().after("crane=.....")]:
        for hint in wordsieve.hint(position).hints:
            text = hint.text.lower()
            words = game.guesses[::37]
            if found := re.search(r"has (no vowel other than|another vowel besides) (.*)\.", text):
                others = {*"aeiou"} - {*re.findall(r"\b\w\b", found[2])}
                expected = [bool(others & {*word}) == ("another" in found[1]) for word in words]
                seen.add(found[1])
            else:
                (pattern,) = [each for each in MEANINGS if re.search(each, text)]
                expected = [MEANINGS[pattern](w, *re.search(pattern, text).groups()) for w in words]
                seen.add(pattern)
            assert [bool(re.fullmatch(hint.regex, word)) for word in words] == expected, text
    assert len(seen) == len(MEANINGS) + 2


def test_no_hint_repeats_what_the_rows_show_and_the_gentlest_comes_first():
    vigor = after(Game.nyt().start(), "adieu=..y.. story=..yy. rigor=.gggg")
    assert [hint.text for hint in wordsieve.hint(vigor).hints] == [
        "It has no repeated letter.",
        "It has the letter V.",
        "It starts with V.",
    ]
    mummy = after(Game.classic().start(), "mamma=g.gg. shout=...y.")
    assert not any(
        "repeated" in hint.text or " M." in hint.text for hint in wordsieve.hint(mummy).hints
    )


def test_early_hints_name_the_letters_most_worth_trying(cli):
    (hint,) = cli("hint --json --game classic").json["hints"]
    assert hint["text"].startswith("The letters most worth trying are E, A, R")


def test_hints_on_real_games_are_true_as_often_as_they_say():
    days = {word: day for day, word in sorted(bundled_answers().items(), reverse=True)}
    outcomes, counts = [], []
    for played in reference_rows("real-games.tsv")[::4]:
        answer = played["answer"]
        position = (Game.nyt(date=days[answer]) if answer in days else Game.nyt(False)).start()
        for clue in played["clues"].split():
            position = position.after(clue)
            if not position.solved:
                hints = wordsieve.hint(position).hints
                counts.append(len(hints))
                outcomes += [(h.probability, bool(re.match(h.regex, answer))) for h in hints]
    stated, true = map(statistics.fmean, zip(*outcomes, strict=True))
    assert true >= 0.85 and abs(true - stated) <= 0.05
    assert statistics.fmean(map(bool, counts)) >= 0.95


def test_the_terminal_the_library_and_the_web_api_give_the_same_hints(cli):
    result = wordsieve.hint(after(Game.nyt().start(), "crane=..y.g salve=.gy.g"))
    status, reply = Service().answer("hint", '{"clues": ["crane=..y.g", "salve=.gy.g"]}')
    assert status == 200 and reply == cli("hint --json crane=..y.g salve=.gy.g").out.strip()
    assert result.hints and all(
        hint.text in cli("hint crane=..y.g salve=.gy.g").out for hint in result.hints
    )


def test_there_is_no_hint_for_a_game_that_is_won_impossible_or_against_an_adversary(cli):
    assert cli("hint --json crane=ggggg").json["hints"] == []
    ran = cli("hint --json crane=gggg. crank=gggg. crash=gggg.")
    assert (ran.status, ran.json["hints"]) == (1, [])
    with pytest.raises(InputError, match="hidden word"):
        wordsieve.hint(Game.named("absurdle").start())


def test_of_several_boards_the_hints_are_for_the_one_nearest_to_being_won(cli):
    result = cli("hint --json --boards 2 rigor=.....,.gggg").json
    assert result["board"] == 2 and result["hints"][-1]["text"].endswith("starts with V.")


def shown_words(ran, game):
    """Advice names words in capitals, and lists have them in lower case with their chances."""
    words = re.findall(r"\b[A-Z]{5}\b|\b[a-z]{5}(?=\^?, [a-z]{5}\b|\^? [<\d.]+%)", ran.out)
    return {*map(str.lower, words)} & {*game.guesses}


def test_a_whole_game_at_the_prompt_shows_no_word_that_was_not_asked_for(cli):
    played = ["adieu", "story", "rigor", "vigor"]
    lines = [line for word in played for line in ("h", word, score(word, "vigor"))]
    ran = cli("--hints", typed="\n".join(lines))
    assert "Solved in 4" in ran.out and "most worth trying" in ran.out
    assert shown_words(ran, Game.nyt()) <= {*played} and "Play " not in ran.out


def test_hints_lead_on_to_the_words_that_fit_and_then_the_best_guess(cli):
    start = "--hints --game classic salet=..... crony=.yy.. "
    position = after(Game.classic().start(), "salet=..... crony=.yy..")
    count = len(wordsieve.hint(position).hints)
    hints, words, best = (cli(start, typed="h\n" * (count + more)).out for more in range(3))
    assert "vigor" not in hints and "vigor" in words
    assert "Play " not in words and "Play " in best


def test_a_hint_at_the_ordinary_prompt_holds_back_later_words_until_they_are_asked_for(cli):
    typed = "h\ncrane .....\n"
    assert cli("--game classic", typed=typed).out.count("Play ") == 2  # the welcome, and the opener
    assert cli("--game classic", typed=f"{typed}b\nmoist .....\n").out.count("Play ") == 3
    assert cli("--game classic", typed=f"{typed}bb\nmoist .....\n").out.count("Play ") == 4
    assert "Type the word that you played" in cli("--hints", typed="..y.g\n").err


def test_practice_gives_only_the_hints_that_are_true_of_its_word(cli, file):
    words = file("\n".join([*IGHT[:7], "fjord"]))
    for answer, is_given in (("light", True), ("fjord", False)):
        ran = cli(f"practice --answer {answer} --words", words, typed="h\n" * 8)
        assert ("It probably ends with T." in ran.out) == is_given
