"""What programs and stored files rely on: the names in the manual, and each stored format."""

import dataclasses
import inspect
import json
import re

import pytest
from support import ROOT

import wordsieve
from wordsieve import Game
from wordsieve.cli.app import COMMANDS, load_command
from wordsieve.game import limits
from wordsieve.options.table import OPTIONS
from wordsieve.variants.nyt import consent, history
from wordsieve.web.routes import create_app
from wordsieve.web.service import Service

PINNED = json.loads((ROOT / "tests" / "interface.json").read_text())


def commands():
    for name in COMMANDS:
        yield name, (command := load_command(name))
        for action, inner in getattr(command, "commands", {}).items():
            yield f"{name} {action}", inner


def parameters(function):
    named = inspect.signature(function).parameters.values()
    return [p.name for p in named if p.kind != p.VAR_KEYWORD and not p.name.startswith("_")]


def python_names():
    for name in wordsieve.__all__:
        value = getattr(wordsieve, name)
        yield name, [] if inspect.isclass(value) else parameters(value)
        if value in (wordsieve.Match, wordsieve.Journal):
            yield f"{name}()", parameters(value)
            members = ((key, member) for key, member in vars(value).items() if key[0] != "_")
            yield from ((f"{name}.{k}", parameters(m) if callable(m) else []) for k, m in members)
        if dataclasses.is_dataclass(value):
            yield from (
                (f"{name}.{field.name}", [])
                for field in dataclasses.fields(value)
                if field.name[0] != "_"
            )
            for key in (key for key in dir(value) if key[0] != "_"):
                yield (
                    f"{name}.{key}",
                    parameters(member)
                    if inspect.isroutine(member := getattr(value, key)) and callable(member)
                    else [],
                )


def keys_in(schema, shapes):
    """Every key in a JSON schema, with a dot between a nested key and its parent."""
    if "$ref" in schema:
        schema = shapes[schema["$ref"].rpartition("/")[2]]
    for key, inner in schema.get("properties", {}).items():
        yield key
        yield from (f"{key}.{nested}" for nested in keys_in(inner, shapes))
    for inner in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
        yield from keys_in(inner, shapes)


def is_a_keyword(name):
    try:
        wordsieve.Match(GAME, **{name: None})
    except TypeError:
        return False
    return True


def interface():
    api = create_app(Service()).openapi()
    routes = {path: methods["post"] for path, methods in api["paths"].items()}

    def keys(body):
        (content,) = body["content"].values()
        return sorted(keys_in(content["schema"], api["components"]["schemas"]))

    return {
        "python": dict(python_names()),
        "options": {"keywords": [name for name in OPTIONS if is_a_keyword(name)]},
        "flags": {
            name: sorted(flag for p in command.params for flag in p.opts if flag[0] == "-")
            for name, command in commands()
        },
        "requests": {path: keys(route["requestBody"]) for path, route in routes.items()},
        "replies": {path: keys(route["responses"]["200"]) for path, route in routes.items()},
    }


@pytest.mark.parametrize("part", PINNED)
def test_what_the_manual_shows_is_still_there(part):
    actual = interface()[part]
    for name, pinned in PINNED[part].items():
        if part == "python":  # parameters may be given by their place
            assert actual[name][: len(pinned)] == pinned, name
        else:
            assert set(pinned) <= set(actual[name]), name


def test_every_public_name_is_pinned():
    assert set(wordsieve.__all__) <= PINNED["python"].keys()


def test_the_keys_of_openers_and_history(cli):
    (opener,) = cli("openers --game classic salet --json").json["openers"]
    assert set(opener) == {
        "word",
        "total",
        "mean",
        "interval",
        "proved",
        "guaranteed",
        "win_probability",
        "gap",
    }
    assert set(cli("history --json").json) == {
        "words",
        "dated",
        "missing",
        "latest",
        "stale",
        "path",
    }


@pytest.mark.parametrize("name", [name for name, _ in commands()])
def test_every_help_has_an_example_and_fits_a_screen(cli, name):
    brief = cli(f"{name} --help").out
    assert "Example: wordsieve " in brief and max(brief.count("\n"), cli("-h").out.count("\n")) < 24
    if not hasattr(command := dict(commands())[name], "commands"):
        listed = [flag for section in command.sections.values() for flag in section]
        flags = [each.opts[0] for each in listed if each.opts[0][0] == "-"]
        whole = cli(f"{name} --help-all").out
        assert all(flag in brief and flag in whole for flag in flags)


def test_the_main_help_names_every_command_and_no_short_help_lists_the_games(cli):
    assert all(re.search(rf" {name}\b", cli("--help").out) for name in COMMANDS)
    assert not any("mastermind" in cli(f"{name} --help").out for name, _ in commands())
    assert "mastermind" in cli("suggest --help-all").out
    assert "1 for each guess" not in cli("tree --help-all").out + cli("openers --help-all").out


GAME = Game.from_words(["abc", "abd", "abe"])
STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize("name", ["tree-1.txt", "tree-1.json"])
def test_stored_trees_open(name):
    assert wordsieve.verify(STORED / name, game=GAME).total == 6


def test_a_stored_history_opens():
    stored = history.read_history(STORED / "history-1.csv")
    assert (
        stored.words() == {"crane", "slate"}
        and stored.as_csv() == (STORED / "history-1.csv").read_text()
    )


def test_a_stored_resume_file_opens(file):
    path = file(content := (STORED / "resume-1.jsonl").read_bytes())
    assert [
        opener.total for opener in wordsieve.openers(game=GAME, all=True, resume=path).openers
    ] == [6, 6, 6]
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("name", "options", "model", "means"),
    [
        ("resume-1-nyt.jsonl", "--turns 2", "'1'", {"crane": 2.7966}),
        (
            "resume-1-nyt-model-2.jsonl",
            "",
            "'2'",
            {"tarse": 3.2488, "slate": 3.2629, "crane": 3.2923},
        ),
    ],
)
def test_a_resume_file_whose_weights_are_gone_shows_its_results(
    cli, file, name, options, model, means
):
    path = file(content := (STORED / name).read_bytes(), "run.jsonl")
    ran = cli(f"openers --all --json {options} --resume", path)
    assert {o["word"]: o["mean"] for o in ran.json["openers"]} == pytest.approx(means, abs=0.01)
    assert not ran.json["proved"] and not any(each["proved"] for each in ran.json["openers"])
    assert "2026-12-2" in ran.err and f"model {model}" in ran.err and path.read_bytes() == content
    assert "no finished result" in cli(f"openers fuzzy {options} --resume", path).err


def test_a_resume_file_for_other_lists_is_refused(cli, file):
    path = file((STORED / "resume-1.jsonl").read_bytes())
    assert "another game" in cli("openers crane --resume", path).err


def test_a_stored_consent_opens(home):
    home.mkdir()
    (home / "fetching.json").write_bytes((STORED / "fetching-1.json").read_bytes())
    assert consent.load_fetch_settings() == (True, {"2026-01-31"})


LIMIT_ROWS = {
    "word length": "LENGTHS",
    "turns; clues": "TURNS CLUES",
    "boards": "BOARDS",
    "threads": "JOBS",
    "games in a `bench` sample": "GAMES",
    "word file": "WORD_FILE_BYTES WORDS ALPHABET",
    "your own `feedback`": "RULE_SECONDS",
    "history file": "HISTORY_FILE_BYTES",
    "tree file": "TREE_FILE_BYTES",
    "resume file": "RESUME_FILE_BYTES",
    "lemmas": "LEMMAS",
    "`rate --batch`": "BATCH_FILE_BYTES BATCH_LINE_BYTES",
    "journal": "JOURNAL_BYTES JOURNAL_GAMES NAME_LETTERS",
    "share text": "SHARE_BYTES",
    "picture": "IMAGE_BYTES IMAGE_PIXELS",
    "web request": "REQUEST_BYTES",
    "words in one request": "WEB_EXPLAINED_WORDS",
    "`--limit`": "LISTED_WORDS",
    "thinking time on the web": "WEB_SECONDS WEB_REVIEW_TURNS PAGE_SECONDS",
    "`WORDSIEVE_MEMORY`": "MEMORY DEFAULT_MEMORY_MB",
}
"""How each row of the page begins, and the limits that it gives, in order."""


def test_every_limit_has_a_row():
    assert sorted(" ".join(LIMIT_ROWS.values()).split()) == sorted(
        filter(str.isupper, vars(limits))
    )


@pytest.mark.parametrize(("label", "names"), LIMIT_ROWS.items())
def test_each_row_of_limits_has_just_its_own_numbers(label, names):
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    (row,) = re.findall(rf"^\| {re.escape(label)}[^|]*\|(.*)", page, re.MULTILINE)
    row = re.sub(r"(\d+) (?:MB|million)", r"\g<1>000000", row.replace(",", ""))
    expected = []
    for limit in (getattr(limits, name) for name in names.split()):
        expected += [limit[0], limit[-1]] if isinstance(limit, range) else [limit]
    assert [int(number) for number in re.findall(r"\d+", row)] == expected


def test_a_resume_file_from_before_offensive_words_lost_their_weight_carries_on(cli, file):
    path = file((STORED / "resume-1-english.jsonl").read_bytes(), "run.jsonl")
    ran = cli("openers --length 13 --json understanding --resume", path)
    assert (
        ran.json["openers"][0]["mean"] == pytest.approx(2.2327929843210206, abs=1e-9)
        and "Carrying on" in ran.err
    )
