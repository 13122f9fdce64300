"""These tests cover how the daily game's first guess is scored for the day, cached and proved."""

import json
from dataclasses import replace
from datetime import date

import pytest

import wordsieve
from wordsieve import Game, engine
from wordsieve.engine import clear_caches
from wordsieve.solver import book, coverage
from wordsieve.variants.familiar import unfamiliar_words

DAY = date(2026, 12, 29)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """Point the cache folder at a temporary path, and return that path."""
    monkeypatch.setenv("WORDSIEVE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def few_words(own_cache, monkeypatch):
    """Make the search include only the likeliest words, so that a proof takes a moment."""
    monkeypatch.setattr(coverage, "_LEFT_OUT_SHARES", (0.8, 0))


@pytest.mark.parametrize(
    ("day", "mode"), [("2023-05-05", "normal"), (DAY, "normal"), (DAY, "hard")]
)
def test_the_advice_is_the_best_of_its_shortlist(day, mode, unhurried):
    start = Game.nyt(date=day, mode=mode).start()
    advice = wordsieve.suggest(start)
    shortlist = [score.guess for score in book.look_up(start).scores]
    clear_caches()
    best = wordsieve.openers(shortlist, start.game, top=1, book=False).openers[0]
    assert (advice.guess, advice.expected, advice.estimated) == (best.word, best.mean, False)
    assert not advice.proved


def test_the_days_first_advice_keeps_to_its_time_unless_it_must_repeat(own_cache):
    start = Game.nyt(date=DAY).start()
    hurried = wordsieve.suggest(start, seconds=1e-6)
    assert hurried.estimated and hurried.guess == book.look_up(start).best.guess
    assert not wordsieve.suggest(start, seconds=1e-6, repeatable=True).estimated


def test_a_later_process_costs_only_the_openers_that_an_earlier_had_no_time_for(
    few_words, unhurried, monkeypatch
):
    start = Game.nyt(date=DAY).start()
    whole = wordsieve.suggest(start)
    entry = book.load_cached(start, "shortlist")
    book.remember(start, "shortlist", entry.with_only(entry.scores[1:4]))
    clear_caches()
    assert wordsieve.suggest(start, seconds=0).guess == entry.scores[1].guess
    compare, searched = engine.Search.compare, []
    monkeypatch.setattr(
        engine.Search, "compare", lambda *args: searched.extend(args[3]) or compare(*args)
    )
    assert wordsieve.suggest(start) == whole and book.load_cached(start, "shortlist") == entry
    assert {*searched} == {score.guess for score in entry.scores[:1] + entry.scores[4:]}


def test_with_too_little_memory_to_cost_them_the_books_estimates_serve(own_cache, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_MEMORY", "64")
    start = Game.nyt(date=DAY).start()
    assert wordsieve.suggest(start).guess == book.look_up(start).best.guess


def test_the_days_costs_are_cached_and_a_damaged_cache_is_rewritten(
    few_words, own_cache, monkeypatch, unhurried
):
    start = Game.nyt(date=DAY).start()
    first = wordsieve.suggest(start)
    (path,) = own_cache.glob("*/*.json")
    path.write_text(path.read_text().replace(first.guess, "fuzzy"))
    clear_caches()
    assert wordsieve.suggest(start) == first and "fuzzy" not in path.read_text()
    monkeypatch.setattr(engine.Search, "compare", lambda *_: pytest.fail("costed again"))
    clear_caches()
    assert wordsieve.suggest(start) == first
    with pytest.raises(pytest.fail.Exception):
        wordsieve.suggest(Game.nyt(date="2026-06-01").start())


def test_a_cache_that_cannot_be_written_stops_nothing(few_words, own_cache, unhurried):
    own_cache.write_text("a file, where the folder should be")
    assert not wordsieve.suggest(Game.nyt(date=DAY).start()).estimated


def test_a_proof_is_cached_for_its_own_weights_alone(few_words):
    start, stages = Game.nyt(date=DAY).start(), set()
    before = wordsieve.suggest(start, repeatable=True)
    proof = wordsieve.suggest(start, seconds=None, progress=lambda each: stages.add(each.stage))
    best = wordsieve.openers(start.game, top=1, book=False).openers[0]
    assert proof.proved and proof.expected == best.mean <= before.expected
    assert "very rare" in proof.claim and stages == {"searching"}
    unaided = wordsieve.suggest(start, seconds=None, book=False)
    assert (unaided.expected, unaided.claim) == (proof.expected, proof.claim)
    clear_caches()
    assert wordsieve.suggest(start) == proof and wordsieve.rate(start, proof.guess).proved
    assert wordsieve.suggest(start, repeatable=True) == before
    for other in (Game.nyt(date="2026-06-01"), Game.nyt(date=DAY, mode="hard")):
        assert not wordsieve.suggest(other.start()).proved


@pytest.mark.parametrize("clues", [[], ["salet=....."], ["crane=....y"], ["fuzzy=....."]])
def test_beside_an_obscure_word_the_best_familiar_one_is_named_if_it_is_close(clues, unhurried):
    start = Game.classic().start() if clues else Game.nyt(date=DAY).start()
    for clue in clues:
        start = start.after(clue)
    advice, obscure = wordsieve.suggest(start), unfamiliar_words(start.game)
    if advice.guess not in obscure:
        assert advice.familiar is None
        return
    assert advice.familiar.guess not in obscure
    exact = (
        wordsieve.openers([advice.familiar.guess], start.game).openers[0].mean
        if not clues
        else None
    )
    exact = exact or wordsieve.rate(start, advice.familiar.guess, seconds=None).expected
    assert advice.familiar.expected == exact <= advice.expected + 0.05


def test_no_familiar_word_is_named_that_costs_much_or_risks_the_win(cli, unhurried):
    words = ["fight", "light", "might", "night"]
    for turns in (2, 6):
        advice = wordsieve.suggest(Game.from_words([*words, "flmnx"], words, turns=turns).start())
        assert (advice.guess, advice.familiar) == ("flmnx", None)
    shown = cli("suggest --game classic salet=.....").out
    assert "Play COURD" in shown and "Or play ROUND, a more familiar word that takes 0.0" in shown
    assert (
        json.loads(cli("suggest --game classic --common --json salet=.....").out)["familiar"]
        is None
    )


def test_the_book_still_gives_an_opener_if_only_unwanted_ones_have_been_scored(
    few_words, unhurried
):
    start = Game.nyt(date=DAY).start()
    wordsieve.suggest(start)
    entry = book.load_cached(start, "shortlist")
    obscure = [score for score in entry.scores if score.guess in unfamiliar_words(start.game)]
    book.remember(start, "shortlist", entry.with_only(obscure))
    clear_caches()
    listed = [score.guess for score in book.look_up(start).scores]
    familiar = next(word for word in listed if word not in unfamiliar_words(start.game))
    assert wordsieve.suggest(start, seconds=0, common=True).guess == familiar


def test_advice_has_its_own_games_notes_though_an_equal_game_came_first():
    game = Game.from_words(["fight", "light", "might"])
    noted = replace(game, notes=("One line was skipped.",))
    assert noted == game and not wordsieve.suggest(game.start()).notes
    assert wordsieve.suggest(noted.start()).notes == ["One line was skipped."]
