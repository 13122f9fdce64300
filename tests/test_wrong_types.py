"""A value of the wrong type is bad input like any other: an `InputError`, or a 422."""

import json

import pytest
from support import IGHT

import wordsieve
from wordsieve import Clue, Constraints, Game, InputError, Journal, Match, WordsieveError
from wordsieve.web.service import ROUTES, Service

GAME = Game.from_words([*IGHT, "flmns"], IGHT)
START = GAME.start()
WRONG = [None, 1, 1.5, True, [1], [None], [[]], {1: 2}, {"a": None}, b"light", object()]
CALLS = {
    "Match.guess": lambda x: Match(GAME, answer="light").guess(x),
    "Match game": lambda x: Match(x, answer="light"),
    "Match answer": lambda x: Match(GAME, answer=x),
    "score guess": lambda x: wordsieve.score(x, "light"),
    "score answer": lambda x: wordsieve.score("light", x),
    "Clue word": lambda x: Clue(x, "....."),
    "Clue colours": lambda x: Clue("light", x),
    "Clue.parse": lambda x: Clue.parse(x),
    "from_clues": lambda x: Constraints.from_clues(x),
    "green": lambda x: Constraints.from_hints(green=x),
    "yellow": lambda x: Constraints.from_hints(yellow=x),
    "grey": lambda x: Constraints.from_hints(grey=x),
    "allows": lambda x: START.constraints().allows(x),
    "after": lambda x: START.after(x),
    "after colours": lambda x: START.after("light", x),
    "given": lambda x: START.given(x),
    "without": lambda x: START.without(x),
    "split": lambda x: START.split(x),
    "from_words": lambda x: Game.from_words(x),
    "from_words answers": lambda x: Game.from_words(IGHT, x),
    "from_files": lambda x: Game.from_files(x),
    "from_language": lambda x: Game.from_language(x),
    "named": lambda x: Game.named(x),
    "target": lambda x: Game.named("absurdle", target=x),
    "english": lambda x: Game.english([x]),
    "mode": lambda x: Game.from_words(IGHT, mode=x),
    "turns": lambda x: Game.from_words(IGHT, turns=x),
    "history": lambda x: Game.nyt(x),
    "date": lambda x: Game.nyt(date=x),
    "suggest": lambda x: wordsieve.suggest(x),
    "strategy": lambda x: wordsieve.suggest(START, x),
    "seconds": lambda x: wordsieve.suggest(START, seconds=x),
    "rate position": lambda x: wordsieve.rate(x, "light"),
    "rate guess": lambda x: wordsieve.rate(START, x),
    "review": lambda x: wordsieve.review(x, GAME),
    "review answer": lambda x: wordsieve.review("night", GAME, answer=x),
    "review grid": lambda x: wordsieve.review("night", GAME, grid=x),
    "play": lambda x: wordsieve.play(x, GAME),
    "bench": lambda x: wordsieve.bench(GAME, games=x),
    "backtest": lambda x: wordsieve.backtest(x, "2021-06-19", strategy="first"),
    "tree": lambda x: wordsieve.tree(x, GAME),
    "depth": lambda x: wordsieve.tree(GAME, depth=x),
    "save": lambda x: wordsieve.tree(GAME).save(x),
    "prove": lambda x: wordsieve.prove(x, GAME),
    "save a proof": lambda x: wordsieve.prove(GAME).save(x),
    "verify": lambda x: wordsieve.verify(x),
    "openers": lambda x: wordsieve.openers(x, GAME),
    "top": lambda x: wordsieve.openers(GAME, top=x),
    "resume": lambda x: wordsieve.openers(GAME, top=1, resume=x),
    "read_screenshot": lambda x: wordsieve.read_screenshot(x),
    "Journal": lambda x: Journal(x),
    "Journal.add": lambda x: Journal().add(x, GAME),
    "Journal.add answer": lambda x: Journal().add("night", GAME, answer=x),
    "Journal.add player": lambda x: Journal().add("night", GAME, player=x),
    "import_file": lambda x: Journal().import_file(x),
    "Journal.remove": lambda x: Journal().remove(x),
    "Journal.record": lambda x: Journal().record(x),
}


@pytest.mark.parametrize("name", CALLS)
def test_no_value_draws_an_error_that_is_not_ours(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = 0
    for value in WRONG:
        try:
            CALLS[name](value)
        except WordsieveError as error:
            refused += isinstance(error, InputError)
        except Exception as error:
            error.add_note(f"given {value!r}")
            raise
    assert refused


@pytest.mark.parametrize("route", [name for name, route in ROUTES.items() if route.public])
def test_no_field_of_a_request_draws_a_fault(route):
    usual = {"game": "mini-nerdle", "seconds": 0, "guess": "12/2=6", "clues": ["12/3=4=gggggg"]}
    usual = {name: value for name, value in usual.items() if name in ROUTES[route].fields}
    for field in (*ROUTES[route].fields, "page", "unknown_days"):
        for value in (1.5, [1], [[]], {"a": None}):
            status, _ = Service().answer(route, json.dumps(usual | {field: value}))
            assert status in (200, 422)
    assert Service().answer(route, '{"yellow": [1]}')[0] == 422


@pytest.mark.parametrize(
    ("guess", "code"), [("ligh", "length"), ("qqqqq", "unknown"), ("flmns", "illegal")]
)
def test_a_refused_guess_has_a_code(guess, code):
    match = Match(GAME, answer="light", hard=True)
    match.guess("night")
    for refuse in (match.guess, lambda word: wordsieve.rate(match.position, word)):
        with pytest.raises(InputError) as refusal:
            refuse(guess)
        assert refusal.value.code == code
