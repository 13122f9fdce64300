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
USED, EARLY = set(PAST.words()), [*PAST.dated.values()][:523]
UNUSED = sorted({*Game.classic().answers} - USED)
NEW = sorted({*bundled.words("nyt-guesses")} - {*UNUSED} - USED)


def chances(*arguments):
    return Game.nyt(*arguments).start().probabilities()


def share(p, words):
    return sum(p[word] for word in words)


def then(words, last=DAY):
    """The answers up to September 2025, and these on the days before `last`."""
    days = (last - timedelta(len(words) - index) for index in range(len(words)))
    return History({**PAST.dated, **dict(zip(days, words, strict=True))})


def test_every_word_is_possible_and_they_rank_sensibly():
    p = chances(PAST, DAY)
    assert len(p) == 14855 and min(p.values()) > 0
    assert p["river"] > 2 * p["gayly"] and p["river"] > p["cigar"] > 20 * p["crane"] > p["cakes"]
    assert p["panda"] > 4 * p["baked"] > 400 * p["aahed"]


def test_equally_likely_words_come_commonest_first():
    p = chances(False)
    assert p["about"] == p["abbot"] and next(iter(p)) == "about"
    assert [*p].index("world") < [*p].index("abbot")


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
    p, later = chances(PAST, DAY), sorted(USED - {*EARLY})
    assert 0.8 < share(p, USED & {*EARLY[:301]}) / share(p, USED) < 0.95
    moved = chances(then(later[:40]), DAY)
    assert share(moved, later) > 2 * share(moved, USED & {*EARLY[:301]})


def test_the_share_of_new_words_moves_within_weeks_and_fades_back():
    quiet, busy = then(UNUSED[:150]), then(UNUSED[:136] + NEW[:14])
    assert share(chances(busy, DAY), NEW) > 3 * share(chances(quiet, DAY), NEW)
    busy, quiet = (share(chances(past, DAY + timedelta(200)), NEW) for past in (busy, quiet))
    assert busy == pytest.approx(quiet, rel=0.2)


def test_taste_follows_the_editors():
    liked = sorted(UNUSED, key=appeals().get)
    usual, contrary = (chances(then(words), DAY) for words in (liked[-152:], liked[:152]))
    good, poor = liked[-153], liked[152]
    assert usual[good] > 2 * usual[poor] and contrary[good] < 1.5 * contrary[poor]


@pytest.mark.parametrize("left", [0, 1])
def test_when_the_originals_run_out(left):
    p = chances(then(UNUSED[left:], date(2028, 1, 1)), date(2028, 1, 1))
    assert share(p, UNUSED[:left]) < 0.2 and share(p, NEW) > 0.5 and len(p) == 14855


def test_a_stale_history_allows_for_the_originals_spent_since():
    fresh, stale = (chances(PAST, day) for day in ("2025-09-30", "2026-12-01"))
    assert share(stale, NEW) > 2 * share(fresh, NEW)
    assert stale["river"] / stale["gayly"] < fresh["river"] / fresh["gayly"]
    assert len(chances(None, "9999-01-01")) == len(chances(None, "2021-01-01")) == 14855


def test_a_history_that_lacks_its_start_does_not_count_new_words_twice():
    whole = then(UNUSED[:140] + NEW[:12])
    recent = {day: word for day, word in whole.dated.items() if day not in PAST.dated}
    new = [share(chances(past, DAY), NEW) for past in (whole, History(recent))]
    assert new[0] == pytest.approx(new[1], rel=0.3)


def test_the_opener_follows_the_days_weights():
    others = (
        [word for word in UNUSED if "l" not in word],
        [word for word in UNUSED if "r" not in word],
    )
    starts = [Game.nyt(then(words), DAY).start() for words in others]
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
