"""These tests cover the static site's loading, offline use, updates and past answers."""

import json
import random
import re
from datetime import UTC, date, datetime, timedelta

import build_site
import pytest
from phone import (
    best_guess,
    button,
    change_settings,
    colour_draft,
    play_to_the_end,
    played_rows,
    static_host,
    tap_advice_button,
    tap_enter,
    type_word,
)
from playwright.sync_api import expect

from wordsieve import Game, score
from wordsieve.game.days import History
from wordsieve.game.phrases import percent
from wordsieve.solver import coverage
from wordsieve.variants.nyt import history

WAIT_FOR_SERVICE_WORKER = "navigator.serviceWorker.ready.then(() => true)"
"""This script waits until the service worker is ready, so that the site works offline."""


def test_the_site_opens_without_python_and_a_failed_download_offers_retry(page, site):
    page.context.route("**/python.pack", lambda route: route.abort())
    page.goto(f"{site}#rows=&game=classic")
    expect(best_guess(page)).to_have_text("SALET")
    type_word(page, "rigor")
    colour_draft(page, ".gggg")
    tap_enter(page)
    expect(page.locator("#messages")).to_contain_text("could not be loaded")
    page.context.unroute("**/python.pack")
    tap_advice_button(page, "Retry")
    expect(best_guess(page)).to_have_text("VIGOR")


def test_offline_after_one_visit_and_an_update_that_mixes_nothing(page, site_parts, tmp_path):
    folders, about = site_parts
    build_site.write_site(tmp_path / "host", folders, about)
    requested_paths = []
    with static_host(tmp_path / "host", requested_paths) as url:
        page.goto(f"{url}#rows=hotel=ggggy&language=de")
        expect(page.locator("#count")).to_have_text("No word fits")
        page.evaluate(WAIT_FOR_SERVICE_WORKER)
        packs = [path for path in requested_paths if path.endswith(".pack")]
        assert len(packs) == len(set(packs)) == 5
        manifest = page.evaluate(
            "fetch(document.querySelector('[rel=manifest]').href).then(r => r.json())"
        )
        assert (manifest["display"], manifest["id"]) == ("standalone", "wordsieve")
        assert "/manifest.json" in requested_paths

        # The next version has other scripts, in a folder of their own, and the old ones are gone.
        old = about["app"]
        requested_paths.clear()
        newer = {name.replace(old, "app-next"): files for name, files in folders.items()}
        changed = json.loads(json.dumps(about).replace(old, "app-next"))
        build_site.write_site(tmp_path / "host", newer, changed)
        page.goto("about:blank")
        page.goto(f"{url}#rows=rigor=.gggg")
        expect(best_guess(page)).to_have_text("VIGOR")
        loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        assert loaded and not any(old in name for name in loaded)
        assert not any(about["runtime"] in path for path in requested_paths)
    page.goto("about:blank")  # the host is now gone
    page.goto(url)
    assert played_rows(page) == ["rigor=.gggg"]
    button(page, "New game").tap()
    assert play_to_the_end(page, "brick") <= 6
    change_settings(page, language="de")
    expect(best_guess(page)).to_be_visible()


@pytest.mark.parametrize(("hour", "last"), [(11, "2036-03-08"), (12, "2036-03-09")])
def test_the_site_carries_only_days_that_have_ended_everywhere(hour, last):
    days = {date(2036, 3, day): word for day, word in {8: "crane", 9: "slate", 10: "vigor"}.items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(history, "read_stored_file", lambda: History(days, frozenset(["kefir"])))
        carried = build_site.past_answers(datetime(2036, 3, 10, hour, tzinfo=UTC))
    assert max(carried["history"]) == carried["until"] == last
    assert "kefir" not in json.dumps(carried) and "vigor" not in json.dumps(carried)


@pytest.mark.parametrize("is_that_day", [True, False])
def test_proved_first_guesses_show_without_python_on_their_own_day(
    page, site_parts, tmp_path, monkeypatch, is_that_day
):
    monkeypatch.setenv("WORDSIEVE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(
        coverage, "_LEFT_OUT_SHARES", (0.8,)
    )  # few words, so that the proofs are quick
    monkeypatch.setattr(build_site, "PROVED_MODES", ["normal"])
    day = date.today() - timedelta(0 if is_that_day else 1)
    coming = build_site.precompute_coming_days({}, day, proofs=1)
    proofs = coming["proved"][f"{day} normal"]
    build_site.write_site(tmp_path / "host", site_parts[0], site_parts[1] | coming)
    page.context.route("**/python.pack", lambda route: None)  # the download never ends
    with static_host(tmp_path / "host") as url:
        page.goto(url)
        claim = page.locator("#advice .claim")
        expect(claim).to_contain_text("Best possible" if is_that_day else "Best found so far")
        opener = proofs[""]["guess"]
        type_word(page, opener)
        tap_enter(page)
        if is_that_day:
            expect(best_guess(page)).to_have_text(proofs[f"{opener}=....."]["guess"].upper())
            expect(claim).to_contain_text("Best possible")
        else:
            expect(page.locator("#advice")).to_contain_text("Loading the solver")


def test_the_words_that_fit_before_python_has_loaded_are_the_services(page, site, site_parts):
    day = min(site_parts[1]["early"]["days"])
    page.clock.install(time=f"{day}T12:00:00")
    page.context.route("**/python.pack", lambda route: None)  # the download never ends
    ask = build_site.start_service(site_parts[1]["history"])
    rng = random.Random(0)
    words = Game.nyt().answers
    games = [["speed=..y.y"], ["geese=.yy.."], ["mamma=y...."], ["rigor=ygggg"]]
    for answer in rng.sample(words, 12):
        games.append(
            [f"{word}={score(word, answer)}" for word in rng.sample(words, rng.randint(1, 2))]
        )
    page.goto(site)
    for clues in games:
        page.goto(f"{site}#rows={'+'.join(clues)}")
        expected = ask("filter", {"clues": clues, "today": day, "limit": 60})
        count = f"{expected['count']:,} word" if expected["count"] else "No word"
        expect(page.locator("#count")).to_contain_text(count)
        if expected["count"] > 1:
            tap_advice_button(page, "Words that fit")
            page.locator(".brief").tap()
            masked = Game.nyt().spelling.masked
            expect(page.locator("#word-list b")).to_have_text(
                [
                    masked(w).upper() + "↺" * (w in expected["past_answers"])
                    for w in expected["words"]
                ]
            )
            chances = page.locator("#word-list small").all_inner_texts()
            assert not chances or chances == [*map(percent, expected["probabilities"])]
            button(page, "Close").tap()


def test_a_first_visit_lists_words_from_under_300_kb_and_retry_waits_for_a_stall(
    page, site_parts, tmp_path
):
    build_site.write_site(tmp_path, *site_parts)
    requested_paths = []
    page.clock.install()
    stalled = re.compile("/python-|/wordsieve.pack")
    is_stalled = True
    page.context.route(stalled, lambda route: None if is_stalled else route.continue_())
    with static_host(tmp_path, requested_paths) as url:
        page.goto(f"{url}#rows=crane=..y.g")
        expect(page.locator(".likeliest")).to_be_visible()
        files = {tmp_path / (path[1:] or "index.html") for path in requested_paths}
        assert sum(path.stat().st_size for path in files) < 300_000  # even with no compression
        expect(page.locator("#advice")).to_contain_text("Loading the solver")
        assert not button(page, "Retry").count()
        page.clock.fast_forward(11_000)
        expect(page.locator("#advice")).to_contain_text("The download has stopped")
        is_stalled = False
        tap_advice_button(page, "Retry")
        expect(best_guess(page)).to_be_visible()
