"""Every option, by every way in, works, or changes nothing, or is refused by name."""

import json
import re
import threading
from dataclasses import replace

import brute_force
import pytest
from support import IGHT

import wordsieve
from wordsieve import Game, InputError
from wordsieve.options.resolve import resolve
from wordsieve.options.table import OPTIONS, OPTIONS_BY_TASK, options_accepted_by
from wordsieve.web.service import ROUTES, Service

FLAG_NAMES = {
    name: (o.usage or o.off[0]).split()[0] for name, o in OPTIONS.items() if o.usage or o.off
}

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
    return boards, given.solver_options(boards)


def as_flags(options):
    for name, value in options.items():
        if isinstance(value, bool):
            yield FLAG_NAMES[name] if value else OPTIONS[name].off[0]
        else:
            yield from (FLAG_NAMES[name], value[0] if isinstance(value, list) else value)


def test_the_table_is_whole():
    assert SAMPLES.keys() == OPTIONS.keys()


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


@pytest.mark.parametrize("task", sorted(OPTIONS_BY_TASK.keys() - {"game", "match"}))
def test_each_task_lists_just_its_own_options_and_refuses_those_that_would_matter(task, cli):
    line = {"journal": "journal show", "keep": "journal add"}.get(task, task)
    listed = re.findall(r"(?m)^  (--[\w-]+)", cli(f"{line} --help-all").out)
    for name in OPTIONS:
        if name in FLAG_NAMES and (task, name) != ("journal", "game"):
            assert (FLAG_NAMES[name] in listed) == (name in OPTIONS_BY_TASK[task]), name
        if task in ROUTES and name in OPTIONS_BY_TASK[task] and name not in ROUTES[task].inputs:
            assert (name in ROUTES[task].fields) == OPTIONS[name].web
        if name in options_accepted_by(task):
            assert resolve(task, {name: SAMPLES[name][name]}).values
        else:
            with pytest.raises(InputError, match="cannot be used here"):
                resolve(task, {name: SAMPLES[name][name]})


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
        ("seconds", lambda: wordsieve.prove(SMALL, seconds=3)),
        ("seconds", lambda: wordsieve.suggest(SMALL.start(), seconds=3, exact=True)),
        ("mode", lambda: wordsieve.play("light", SMALL, mode="strict", hard=True)),
        ("history", lambda: wordsieve.play("light", SMALL, history="words.txt")),
        ("accents", lambda: wordsieve.play("light", SMALL, accents="keep")),
        ("common", lambda: wordsieve.suggest(SMALL.start(), lambda _: "light", common=True)),
        ("target", lambda: Game.named("classic", target="vigor")),
        ("target", lambda: wordsieve.play("vigor", "absurdle", target="light")),
        ("answer", lambda: wordsieve.Match("absurdle", answer="vigor")),
        ("date", lambda: wordsieve.backtest(date="2024-01-01")),
    ],
)
def test_conflicts_in_python_name_their_option(option, call):
    with pytest.raises(InputError, match=f"`{option}`") as refusal:
        call()
    assert refusal.value.option == option


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("suggest --game mastermind --length 5", "--game --length"),
        ("suggest --game mastermind --language es", "--game --language"),
        ("filter --game classic --length 6", "--game --length"),
        ("filter --game nerdle --length 6", "--game --length"),
        ("filter --game all --words words.txt", "--game --words"),
        ("filter --game classic --history words.txt", "--history"),
        ("filter --history words.txt --no-history", "--history --no-history"),
        ("filter --hard --mode strict", "--hard --mode"),
        ("filter --hard --mode normal", "--hard --mode"),
        ("filter --boards 2", "--boards"),
        ("filter --target vigor", "--target"),
        ("filter --json --csv", "--json --csv"),
        ("filter --game classic --game all", "--game"),
        ("review light --share --json", "--json --share"),
        ("rate --batch - --csv", "--batch --csv"),
        ("solve --game word500 --debug", "--debug"),
        ("suggest --exact --seconds 2", "--exact --seconds"),
        ("suggest --length 6 --opener crane", "--opener"),
        ("suggest --opener crane --exclude crane", "--opener --exclude"),
        ("suggest --game absurdle --target vigor --strategy first", "--strategy --target"),
        ("bench --game absurdle --games 5", "--games"),
        ("bench --compare first,entropy --strategy first", "--compare --strategy"),
        ("backtest --date 2024-01-01", "--date --from --to"),
        ("openers --all --top 3", "--all --top"),
    ],
)
def test_conflicts_in_the_terminal_are_refused_by_name(cli, line, names):
    ran = cli(line)
    assert (ran.status, ran.out) == (2, "")
    assert all(name in ran.err for name in names.split())


def test_a_conflict_on_the_web_is_refused_by_name():
    status, reply = Service().answer("suggest", '{"game": "mastermind", "length": 5}')
    assert (status, json.loads(reply)["option"]) == (422, "game")


@pytest.mark.parametrize(
    ("line", "idle"),
    [
        ("filter --game classic crane=..y.g", "--no-history --date 2024-01-01 --accents fold"),
        ("filter --game classic crane=..y.g", "--turns 4 --boards 1 --length 5 --game classic"),
        ("filter --hard crane=..y.g", "--mode hard"),
        ("suggest --words words.txt --exact light=.gggg", "--opener night --seed 3"),
        ("suggest --words words.txt --strategy first", "--seconds 3 --no-book"),
        ("suggest --game primel --exact 25693=gg.y.", "--common"),
    ],
)
def test_an_option_that_changes_nothing_is_accepted_quietly(cli, line, idle):
    ran = cli(f"{line} {idle}")
    assert ran.status == 0 and ran == cli(line)


@pytest.mark.parametrize(
    ("game", "rule", "turns"), [("word500", "counts", 8), ("fibble", "lie", 9)]
)
@pytest.mark.parametrize("words", ["--length 6", "--words words.txt", "--answers words.txt"])
def test_a_named_game_keeps_its_rule_and_turns_with_other_words(cli, game, rule, turns, words):
    line = "planet=gy...." if "length" in words else "light=ggg.y"
    named = cli(f"suggest --json --repeatable {words} --game {game} {line}")
    lists = f"--game classic {words}" if "answers" in words else words
    spelt_out = cli(f"suggest --json --repeatable {lists} --feedback {rule} --turns {turns} {line}")
    if "answers" in words:  # the games have the same guesses, but order them differently for ties
        assert sorted(map(str, named.json["candidates"])) == sorted(
            map(str, spelt_out.json["candidates"])
        )
        for key in ("feedback", "expected", "claim", "notes"):
            assert named.json[key] == spelt_out.json[key]
    else:
        assert named == spelt_out


def test_word500_in_spanish_reads_its_rows_as_counts(cli):
    found = cli("filter --json --game word500 --language es canto=gy...").json
    words = Game.from_language("es").answers
    assert {*found["words"]} == {w for w in words if brute_force.counts("canto", w) == "gy..."}


@pytest.mark.parametrize("lists", ["--words", "--answers"])
def test_absurdle_keeps_its_adversary_with_other_words(cli, lists):
    advice = cli(f"suggest --json --exact --game absurdle {lists} words.txt").json
    assert [group["probability"] for group in advice["groups"]] == [1]


@pytest.mark.parametrize(
    ("variable", "value", "line"),
    [
        ("GAME", "classic", "suggest --words words.txt --exact"),
        ("GAME", "classic", "filter --length 6 planet=ggg..."),
        ("GAME", "classic", "filter --green plane."),
        ("GAME", "classic", "filter --history words.txt light=.gggg"),
        ("GAME", "absurdle", "suggest --boards 2 --seconds 0"),
        ("MODE", "hard", "suggest --game mastermind"),
        ("MODE", "hard", "suggest --game absurdle"),
        ("MODE", "hard", "suggest --game classic --boards 2 --seconds 0"),
        ("MODE", "strict", "suggest --game classic --hard"),
        ("OPENER", "crane", "suggest --game primel"),
        ("OPENER", "crane", "suggest --length 2"),
        ("OPENER", "crane", "suggest --words words.txt --exact"),
    ],
)
def test_a_default_gives_way_to_a_game_that_it_does_not_fit(
    cli, monkeypatch, variable, value, line
):
    plain = cli(line)
    monkeypatch.setenv(f"WORDSIEVE_{variable}", value)
    assert plain.status == 0 and cli(line) == plain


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
    assert ask(game="classic", date="2024-01-01")["count"] == 2314


def test_results_are_their_json(cli):
    game = Game.from_files("words.txt")
    assert wordsieve.bench(game).to_dict() == cli("bench --words words.txt --json").json
    assert wordsieve.tree(game).to_dict() == cli("tree --words words.txt --json").json


def test_a_default_is_not_compared_with_a_proof_or_set_above_a_trees_own_game(cli, monkeypatch):
    assert cli("prove --words words.txt --turns 8 -o proof.jsonl").status == 0
    assert cli("tree --game mini-nerdle -o tree.json").status == 0
    monkeypatch.setenv("WORDSIEVE_GAME", "classic")
    monkeypatch.setenv("WORDSIEVE_MODE", "hard")
    assert cli("verify proof.jsonl").status == cli("verify tree.json").status == 0


def test_a_kept_game_is_reviewed_as_itself_whatever_the_defaults(cli, monkeypatch):
    cli("journal add slate fluke --date 2026-03-01")
    plain = cli("review --kept fluke --seconds 0 --json")
    monkeypatch.setenv("WORDSIEVE_GAME", "classic")
    monkeypatch.setenv("WORDSIEVE_MODE", "hard")
    assert plain.status == 0 and cli("review --kept fluke --seconds 0 --json") == plain


def test_text_in_a_mapping_of_yellow_hints_is_read_as_it_is_typed():
    start = wordsieve.Game.classic().start()
    with pytest.raises(wordsieve.InputError, match="13"):
        resolve("filter", {"game": start, "yellow": {"o": "13"}}).boards(lambda _: ())
    (board,) = resolve("filter", {"game": start, "yellow": {"o": "1,3"}}).boards(lambda _: ())
    assert all("o" in word and "o" not in word[0] + word[2] for word in board.candidates())
