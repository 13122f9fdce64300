"""These tests cover the ranking of openers, and resuming it from a file."""

import json
from dataclasses import replace

import brute_force
import pytest
from support import IGHT

import wordsieve
from wordsieve import FileError, Game, InputError, engine
from wordsieve.engine import position_tables
from wordsieve.solver.openers import resume
from wordsieve.solver.openers.pieces import Job

GAME = Game.from_words(Game.classic().guesses[::130], Game.classic().answers[::25])


def test_named_openers_are_ranked_by_their_exact_totals():
    ranking = wordsieve.openers(["crane", "SALET"], "classic")
    assert [(o.word, o.total) for o in ranking.openers] == [("salet", 7920), ("crane", 7930)]


@pytest.mark.parametrize(
    ("words", "options", "proved", "claim"),
    [
        ([], {"top": 2}, True, "Best possible"),
        (["fight"], {}, False, "Best possible after each opener"),
        ([], {"pairs": True}, True, "Best possible among pairs"),
        (["fight"], {"pairs": True}, True, "Best possible among pairs with that first word"),
    ],
)
def test_a_ranking_is_proved_only_if_no_rival_is_better(words, options, proved, claim):
    game = Game.from_words(["flmnr", "stwxx", "fwxxx"], IGHT, turns=4)
    ranking = wordsieve.openers(words, game, **options)
    assert (ranking.proved, ranking.claim) == (proved, claim)
    rivals = list(game.guesses)
    if options.get("pairs"):
        rivals = [f"{a},{b}" for a in words or game.guesses for b in game.guesses if a != b]
    least = min((-o.win_probability, o.mean) for o in wordsieve.openers(rivals, game).openers)
    assert ((-ranking.openers[0].win_probability, ranking.openers[0].mean) == least) == proved


@pytest.mark.parametrize(("mode", "turns"), [("normal", 4), ("normal", 3), ("hard", 4)])
def test_all_and_top_against_brute_force(mode, turns):
    game = Game.from_words(
        ["flmnr", "stwxx", "qqqqq", "fwxxx"], [*IGHT, "eight"], mode=mode, turns=turns
    )
    expected = sorted((cost, word) for word, cost in brute_force.costs(game).items())
    every = wordsieve.openers(game=game, all=True).openers
    assert [(o.word, o.mean) for o in every] == [(word, cost[1] / 9) for cost, word in expected]
    assert wordsieve.openers(game=game, top=4).openers == every[:4]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_screening_in_bulk_changes_no_ranking(mode, monkeypatch):
    game = Game.from_words(GAME.guesses, GAME.answers, mode=mode)
    every = wordsieve.openers(game=game, all=True).openers
    lower_bounds = []
    engine.clear_caches()
    screen = position_tables.PositionTables.screen
    monkeypatch.setattr(
        position_tables.PositionTables,
        "screen",
        lambda self, *rest: (screen(self, *rest), lower_bounds.extend(self.lower_bounds)),
    )
    monkeypatch.setattr("wordsieve.solver.openers.ranking._OPENERS_SEARCHED_BEFORE_SCREENING", 5)
    monkeypatch.setattr(position_tables, "BATCH_AT", 0)
    assert wordsieve.openers(game=game, top=3).openers == every[:3]
    assert sum(floor > 0 for floor in lower_bounds) > 100


@pytest.mark.parametrize(
    "options", [{}, {"top": 0}, {"top": 1, "all": True}, {"all": True, "boards": 2}]
)
def test_missing_or_conflicting_options_are_refused(options):
    with pytest.raises(InputError):
        wordsieve.openers(game=GAME, **options)


def test_resuming_redoes_only_the_leaders_and_the_half_written_line(tmp_path, monkeypatch):
    path = tmp_path / "resume.jsonl"
    asked = []
    real_results = Job.results
    whole = wordsieve.openers(game=GAME, all=True, resume=path)
    last = json.loads(path.read_text().splitlines()[-1])["word"]
    path.write_bytes(path.read_bytes()[:-9])
    monkeypatch.setattr(
        Job,
        "results",
        lambda self, word, *rest: asked.append(word) or real_results(self, word, *rest),
    )
    for _ in range(2):
        assert wordsieve.openers(game=GAME, all=True, resume=path) == whole
    leaders = [opener.word for opener in whole.openers[:10]]
    assert sorted(asked) == sorted([*leaders, last, *leaders])


@pytest.mark.parametrize("field", [{"top": 2}, {"all": True}])
@pytest.mark.parametrize("check", ["kept", "dropped", "forged"])
def test_an_edited_result_is_worked_out_again(field, check, tmp_path):
    path = tmp_path / "resume.jsonl"
    wordsieve.openers(game=GAME, all=True, resume=path)
    true = wordsieve.openers(game=GAME, **field)
    header, *lines = map(json.loads, path.read_text().splitlines())
    lines.sort(key=lambda line: line["cost"])
    lines[40]["cost"] = 100
    if check != "forged":
        lines[90]["cost"] -= 1
    if check == "kept":
        lines[0]["cost"] = 999
    for line in lines:
        if check == "dropped":
            del line["check"]
        elif check == "forged":
            line["check"] = resume._checksum(line["word"], line["cost"], line["exact"])
    path.write_text("\n".join(map(json.dumps, [header, *lines])))
    ranking = wordsieve.openers(game=GAME, resume=path, **field)
    notes = ranking.notes
    assert replace(ranking, notes=[]) == true
    assert any("on trust" in note for note in notes) == (check == "dropped" and "top" in field)


def test_bounds_from_a_short_list_are_not_taken_for_costs(tmp_path):
    wordsieve.openers(game=GAME, top=1, resume=tmp_path / "resume")
    assert wordsieve.openers(game=GAME, top=9, resume=tmp_path / "resume") == wordsieve.openers(
        game=GAME, top=9
    )


def test_other_files_are_refused_and_left_alone(tmp_path, file):
    wordsieve.openers(["crane"], GAME, resume=tmp_path / "resume")
    future = file('{"wordsieve": "openers", "format": 2}', "future")
    for path, cause in [
        (tmp_path / "resume", "another game"),
        (file("notes"), "not a resume"),
        (future, "Upgrade"),
    ]:
        before = path.read_bytes()
        with pytest.raises(FileError, match=cause):
            wordsieve.openers(["crane"], GAME, hard=True, resume=path)
        assert path.read_bytes() == before


def test_a_ranking_can_be_printed_as_csv(cli):
    assert (
        cli("openers salet --game classic --csv").out.splitlines()[1].startswith("salet,7920,3.42")
    )


def test_a_resume_files_escape_codes_stay_text(cli, file):
    path = file('{"wordsieve": "openers", "format": 1, "date": "\\u001b[2J"}', "resume")
    ran = cli("openers salet --resume", path)
    assert ran.status == 2 and "[2J" in ran.err and "\x1b" not in ran.err


def test_a_daily_run_carries_on_under_its_own_weights(cli, tmp_path, file, monkeypatch):
    path = tmp_path / "resume"
    line = "openers --json --turns 2"
    expected = cli(f"{line} crane slate --date 2026-06-01").json["openers"]
    cli(f"{line} crane --date 2026-06-01 --resume", path)
    monkeypatch.setattr(
        "wordsieve.variants.nyt.likelihood._MIN_ANSWER_CHANCE", 2**-15
    )  # as a new model might
    ran = cli(f"{line} crane slate --resume", path)
    assert ran.json["openers"] == expected and "weights of 2026-06-01" in ran.err
    assert cli(f"{line} crane slate --date 2026-06-01").json["openers"] != expected
    assert "'2026-06-01'" in cli(f"{line} crane --date 2026-06-02 --resume", path).err
    damaged = file(path.read_text().replace(" crane", " ", 1), "damaged")
    assert cli(f"{line} crane --resume", damaged).status == 2


@pytest.mark.parametrize("more", [{"top": 3}, {"all": True}, {"pairs": True}])
def test_with_a_time_limit_it_gives_the_best_so_far_and_says_so(more, tmp_path):
    timed_out = wordsieve.openers(GAME, seconds=0, resume=tmp_path / "resume", **more)
    assert timed_out.openers and (timed_out.proved, timed_out.claim) == (False, "Best found so far")
    whole = wordsieve.openers(GAME, seconds=600, resume=tmp_path / "resume", **more)
    assert whole == wordsieve.openers(GAME, **more) and whole.proved


def test_ctrl_c_shows_the_best_so_far(cli, monkeypatch):
    results = Job.results
    asked = []

    def interrupted(self, piece, *rest):
        asked.append(piece)
        if len(asked) == 3:
            raise KeyboardInterrupt
        return results(self, piece, *rest)

    monkeypatch.setattr(Job, "results", interrupted)
    ran = cli("openers --game classic --top 5 --jobs 1 --json")
    assert (ran.status, ran.json["proved"]) == (130, False)
    assert [opener["word"] for opener in ran.json["openers"]] == asked[:2]
