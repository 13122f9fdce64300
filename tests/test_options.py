"""Every option, by every way in, works or draws a warning."""

import json
import threading
import warnings
from dataclasses import replace
from datetime import date

import pytest
from support import IGHT

import wordsieve
from wordsieve import Game, InputError
from wordsieve.cli.app import find
from wordsieve.cli.flags import FLAG_NAMES
from wordsieve.options import HINTS, OPTIONS, TASKS, Keywords
from wordsieve.resolve import resolve
from wordsieve.web.service import ROUTES, Service

# For each option: a value, and any others that it needs beside it.
SAMPLES = {
    "game": {"game": "classic"},
    "length": {"length": 6},
    "words": {"words": "words.txt"},
    "answers": {"answers": "words.txt"},
    "mode": {"mode": "strict"},
    "hard": {"hard": True},
    "feedback": {"feedback": "counts"},
    "turns": {"turns": 4},
    "boards": {"boards": 2},
    "language": {"language": "tr", "words": "words.txt"},
    "accents": {"accents": "fold", "language": "de"},
    "history": {"history": False},
    "date": {"date": "2022-12-01"},
    "target": {"target": "vigor", "game": "absurdle"},
    "exclude": {"exclude": ["light"]},
    "green": {"green": "pl...."},
    "yellow": {"yellow": ["o:3"]},
    "grey": {"grey": "aen"},
    "strategy": {"strategy": "first"},
    "opener": {"opener": "adieu"},
    "common": {"common": True},
    "seconds": {"seconds": 0.5},
    "exact": {"exact": True},
    "repeatable": {"repeatable": True},
    "seed": {"seed": 3, "strategy": "random"},
    "jobs": {"jobs": 77},
    "book": {"book": False},
    "progress": {"progress": print},
    "stop": {"stop": threading.Event()},
}


@pytest.fixture(autouse=True)
def word_file(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file("\n".join(IGHT))


def resolved(options):
    given = resolve("suggest", options)
    boards = given.boards(lambda _: [])
    return boards, given.thinking(boards)


def as_flags(options):
    for name, value in options.items():
        if isinstance(value, bool):
            yield FLAG_NAMES[name] if value else OPTIONS[name].off[0]
        else:
            yield from (FLAG_NAMES[name], value[0] if isinstance(value, list) else value)


def test_the_table_is_whole():
    assert SAMPLES.keys() == OPTIONS.keys()
    assert Keywords.__optional_keys__ == OPTIONS.keys() - HINTS.keys() - {"game"}


@pytest.mark.parametrize("name", OPTIONS)
def test_each_option_makes_the_same_difference_by_each_way_in(name, cli, monkeypatch):
    options, seen = SAMPLES[name], []
    expected = resolved(options)
    assert expected != resolved({key: options[key] for key in options if key != name})

    def spy(boards, thinking, listed=None):
        seen.append((boards, replace(thinking, progress=None, stop=None, sharing=1)))
        return wordsieve.Advice(clues=[])

    for module in ("cli.commands.suggest", "web.service"):
        monkeypatch.setattr(f"wordsieve.{module}.advise", spy)
    if name in FLAG_NAMES:
        assert cli("suggest --json", *as_flags(options)).status == 0
        assert seen.pop() == expected
    if name not in ("progress", "stop"):
        status, _ = Service().answer("suggest", json.dumps(options))
        allowed = all(OPTIONS[key].web for key in options)
        assert (status, seen) == ((200, [expected]) if allowed else (422, []))


@pytest.mark.parametrize("task", sorted(TASKS.keys() - {"game", "match"}))
def test_each_task_offers_its_options_and_warns_of_the_rest(task):
    actions = {"journal": "show", "keep": "add"}
    command = find("journal").commands[actions[task]] if task in actions else find(task)
    flags = {each for parameter in command.params for each in parameter.opts}
    if task == "journal":  # its own --game chooses a record, and takes no default
        flags.remove("--game")
    for name in OPTIONS:
        assert name not in FLAG_NAMES or (FLAG_NAMES[name] in flags) == (name in TASKS[task])
        if task in ROUTES:
            assert (name in ROUTES[task].fields) == (name in TASKS[task] and OPTIONS[name].web)
        with warnings.catch_warnings(record=True, action="always") as caught:
            resolve(task, {name: SAMPLES[name][name]})
        harmless = SAMPLES[name][name] is False or name in ("progress", "stop")
        assert len(caught) == (name not in TASKS[task] and not harmless), name


@pytest.mark.parametrize("name", OPTIONS)
def test_a_value_of_the_wrong_kind_names_its_option(name):
    with pytest.raises(InputError) as refusal:
        resolve("suggest", {name: -1.5})
    assert refusal.value.option == name


SMALL = Game.from_words(IGHT, turns=8)


@pytest.mark.parametrize(
    ("option", "call"),
    [
        ("game", lambda: wordsieve.tree(SMALL.start(), game="classic")),
        ("game", lambda: wordsieve.openers(SMALL, "classic", top=1)),
        ("strategy", lambda: wordsieve.tree(SMALL, strategy="first")),
        ("opener", lambda: wordsieve.review(["light"], SMALL, opener="night")),
        ("date", lambda: wordsieve.play("light", SMALL, date=date(2024, 1, 1))),
        ("seconds", lambda: wordsieve.suggest(SMALL.start(), "first", seconds=3)),
        ("hard", lambda: wordsieve.play("light", SMALL, mode="strict", hard=True)),
    ],
)
def test_warnings_in_python_point_at_the_caller(option, call):
    with pytest.warns(UserWarning, match=f"`{option}` has no effect") as caught:
        call()
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("filter --game classic --history words.txt", "--history has no effect"),
        ("filter --game classic --length 6", "--game has no effect"),
        ("filter --accents fold", "--accents has no effect"),
        ("filter --history words.txt --no-history", "--history has no effect"),
        ("filter --hard --mode strict", "--mode has no effect"),
        ("filter --json --csv", "--csv has no effect"),
        ("suggest --words words.txt --opener night light=.gggg", "--opener has no effect"),
        ("suggest --words words.txt --exact --seconds 2", "--seconds has no effect"),
        ("suggest --words words.txt --boards 2 --grey l", "every open board"),
        ("tree --words words.txt -o tree.html", "plain text"),
    ],
)
def test_warnings_in_the_terminal(cli, line, warning):
    ran = cli(line)
    assert ran.status == 0 and ran.err.count(warning) == 1


def test_a_standing_default_draws_no_warning(cli, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_OPENER", "night")
    monkeypatch.setenv("WORDSIEVE_GAME", "classic")
    assert cli("suggest --words words.txt --turns 8 light=.gggg").err == ""


def test_unknown_and_clashing_options_are_refused():
    with pytest.raises(TypeError, match="hard"):
        wordsieve.suggest(Game.classic().start(), hard=True)
    with pytest.raises(InputError, match="either"):
        wordsieve.bench(Game.classic(), length=6)


def test_a_date_or_history_beside_a_daily_game_reweights_it(file):
    history = file("2022-11-30,vigor", "past.csv")
    game, later = Game.nyt(history, "2022-11-01", mode="hard"), Game.nyt(history, "2022-12-01")
    assert resolve("game", {"game": game, "date": "2022-12-01"}).start().game == replace(
        later, mode="hard"
    )
    assert wordsieve.tree(game.start().after("rigor=.ggg."), history=False).game == "nyt-no-history"


def test_chosen_turns_are_kept_on_several_boards():
    answers, options = IGHT[4:], {"strategy": "first"}
    assert len(wordsieve.play(answers, Game.from_words(IGHT, turns=6), **options).guesses) == 6
    assert len(wordsieve.play(answers, Game.from_words(IGHT), **options).guesses) == 8


def test_an_iterator_excludes_on_every_board():
    advice = wordsieve.suggest([SMALL.start()] * 2, exclude=iter(["light"]))
    assert [board.remaining for board in advice.boards] == [7, 7]


def test_a_flags_value_is_not_taken_for_a_command(cli):
    assert "Play FIGHT" in cli("--grey web --words words.txt --strategy first").out
    assert cli("--words words.txt --hard filter --grey flmnrs").out == "tight\nwight\n"


def test_a_failing_job_leaves_the_callers_event_alone():
    def fail(progress):
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        wordsieve.bench(SMALL, strategy="first", progress=fail, stop=(stop := threading.Event()))
    assert not stop.is_set()


def test_the_servers_own_options_give_way_quietly():
    service = Service({"game": "nyt", "date": "2024-01-01", "exclude": ("plane",)})

    def ask(**body):
        return json.loads(service.answer("filter", json.dumps(body))[1])

    assert "plane" not in ask(green="plan.")["words"]
    assert (ask(green="plane.", grey="drs")["words"], ask(length=6)["notes"]) == (["planet"], [])
    assert "has no effect" in ask(game="classic", date="2024-01-01")["notes"][0]


def test_results_are_their_json(cli):
    game = Game.from_files("words.txt")
    assert wordsieve.bench(game).to_dict() == cli("bench --words words.txt --json").json
    assert wordsieve.tree(game).to_dict() == cli("tree --words words.txt --json").json
