"""These tests cover the model of how likely each word is to be the NYT's answer."""

from datetime import date, timedelta

import pytest

import wordsieve
from wordsieve import Game
from wordsieve.formats import bundled
from wordsieve.game.days import History
from wordsieve.variants.nyt.history import bundled_answers
from wordsieve.variants.nyt.likelihood import appeals

DAY = date(2026, 3, 1)
PAST = History(bundled_answers()).before(date(2025, 9, 30))
"""This history has the real answers before 30 September 2025."""
USED = set(PAST.words())
EARLY = [*PAST.dated.values()][:523]
"""These are the answers of the first 523 puzzles, in order."""
UNUSED = sorted({*Game.classic().answers} - USED)
"""These original answers do not occur in `PAST`."""
NEW = sorted({*bundled.words("nyt-guesses")} - {*UNUSED} - USED)
"""These allowed guesses are neither original answers nor answers in `PAST`."""


def chances(*arguments):
    """Return each word's chance of being the answer in `Game.nyt(*arguments)`."""
    return Game.nyt(*arguments).start().probabilities()


def total_chance(chance, words):
    """Return the chance that the answer is one of these words."""
    return sum(chance[word] for word in words)


def history_ending_with(words, last=DAY):
    """Return the answers up to September 2025, plus these words on the days just before `last`."""
    days = (last - timedelta(len(words) - index) for index in range(len(words)))
    return History({**PAST.dated, **dict(zip(days, words, strict=True))})


def test_every_word_is_possible_and_they_rank_sensibly():
    chance = chances(PAST, DAY)
    assert len(chance) == 14855 and min(chance.values()) > 0
    assert (
        chance["river"] > 2 * chance["gayly"]
        and chance["river"] > chance["cigar"] > 20 * chance["crane"] > chance["cakes"]
    )
    assert chance["panda"] > 4 * chance["baked"] > 400 * chance["aahed"]


def test_equally_likely_words_come_commonest_first():
    chance = chances(False)
    assert chance["about"] == chance["abbot"] and next(iter(chance)) == "about"
    assert [*chance].index("world") < [*chance].index("abbot")


def test_only_earlier_days_count(file):
    rows = "date,word\n2026-02-28,river\n"
    assert chances(file(f"{rows}2026-03-01,slate\n2026-03-02,trace"), DAY) == chances(
        file(rows), DAY
    )
    assert chances(file(rows), DAY)["river"] < chances(History(), DAY)["river"] / 100


def test_a_bundled_answer_counts_from_the_next_day():
    day = date(2026, 5, 5)
    before, after = (chances(None, day + timedelta(n))[bundled_answers()[day]] for n in (0, 1))
    assert after < before / 10
    assert chances(None, day) == chances(History(bundled_answers()).before(day), day)


def test_repeats_are_early_answers_until_the_editor_moves_on():
    chance = chances(PAST, DAY)
    later = sorted(USED - {*EARLY})
    assert 0.8 < total_chance(chance, USED & {*EARLY[:301]}) / total_chance(chance, USED) < 0.95
    moved = chances(history_ending_with(later[:40]), DAY)
    assert total_chance(moved, later) > 2 * total_chance(moved, USED & {*EARLY[:301]})


def test_the_share_of_new_words_moves_within_weeks_and_fades_back():
    quiet, busy = history_ending_with(UNUSED[:150]), history_ending_with(UNUSED[:136] + NEW[:14])
    assert total_chance(chances(busy, DAY), NEW) > 3 * total_chance(chances(quiet, DAY), NEW)
    busy, quiet = (total_chance(chances(past, DAY + timedelta(200)), NEW) for past in (busy, quiet))
    assert busy == pytest.approx(quiet, rel=0.2)


def test_taste_follows_the_editors():
    liked = sorted(UNUSED, key=appeals().get)
    usual, contrary = (
        chances(history_ending_with(words), DAY) for words in (liked[-152:], liked[:152])
    )
    good, poor = liked[-153], liked[152]
    assert usual[good] > 2 * usual[poor] and contrary[good] < 1.5 * contrary[poor]


@pytest.mark.parametrize("left", [0, 1])
def test_when_the_originals_run_out(left):
    chance = chances(history_ending_with(UNUSED[left:], date(2028, 1, 1)), date(2028, 1, 1))
    assert (
        total_chance(chance, UNUSED[:left]) < 0.2
        and total_chance(chance, NEW) > 0.5
        and len(chance) == 14855
    )


def test_a_stale_history_allows_for_the_originals_spent_since():
    fresh, stale = (chances(PAST, day) for day in ("2025-09-30", "2026-12-01"))
    assert total_chance(stale, NEW) > 2 * total_chance(fresh, NEW)
    assert stale["river"] / stale["gayly"] < fresh["river"] / fresh["gayly"]
    assert len(chances(None, "9999-01-01")) == len(chances(None, "2021-01-01")) == 14855


def test_a_history_that_lacks_its_start_does_not_count_new_words_twice():
    whole = history_ending_with(UNUSED[:140] + NEW[:12])
    recent = {day: word for day, word in whole.dated.items() if day not in PAST.dated}
    new = [total_chance(chances(past, DAY), NEW) for past in (whole, History(recent))]
    assert new[0] == pytest.approx(new[1], rel=0.3)


def test_the_opener_follows_the_days_weights():
    others = (
        [word for word in UNUSED if "l" not in word],
        [word for word in UNUSED if "r" not in word],
    )
    starts = [Game.nyt(history_ending_with(words), DAY).start() for words in others]
    openers = [wordsieve.suggest(start).guess for start in starts]
    for start, ours in zip(starts, openers, strict=True):
        best, other = wordsieve.openers(openers, start.game).openers
        assert best.word == ours and other.gap > 0


def test_a_backtest_sees_neither_the_bundled_answers_nor_later_days(file, monkeypatch):
    def run(rows):
        path = file(f"date,word\n2026-02-27,vigor\n2026-02-28,crane\n{rows}")
        return wordsieve.backtest(last=date(2026, 2, 28), history=path, strategy="first").days

    alone = run("")
    monkeypatch.setattr(
        "wordsieve.variants.nyt.history.bundled_answers", lambda: pytest.fail("leak")
    )
    first_guess = alone["2026-02-27"][0]
    assert run(f"2026-03-01,{first_guess}\n,{first_guess}") == alone
    assert run(f"2026-02-26,{first_guess}") != alone
