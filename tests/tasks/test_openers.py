import json
import subprocess
import sys
import time

import brute_force
import pytest
from support import IGHT

import wordsieve
from wordsieve import FileError, Game, InputError
from wordsieve.engine import Analysis

GAME = Game.from_words(Game.classic().guesses[::130], Game.classic().answers[::25])


def test_given_words():
    ranking = wordsieve.openers(["crane", "SALET"], "classic")
    assert [(o.word, o.total, o.proved) for o in ranking.openers] == [
        ("salet", 7920, True),
        ("crane", 7930, True),
    ]


@pytest.mark.parametrize(("mode", "turns"), [("normal", 4), ("normal", 3), ("hard", 4)])
def test_all_and_top_against_brute_force(mode, turns):
    game = Game.from_words(
        ["flmnr", "stwxx", "qqqqq", "fwxxx"], [*IGHT, "eight"], mode=mode, turns=turns
    )
    expected = sorted((cost, word) for word, cost in brute_force.costs(game).items())
    every = wordsieve.openers(game=game, all=True).openers
    assert [(o.word, o.mean) for o in every] == [(word, cost[1] / 9) for cost, word in expected]
    assert wordsieve.openers(game=game, top=4).openers == every[:4]


@pytest.mark.parametrize(
    "options", [{}, {"top": 0}, {"top": 1, "all": True}, {"all": True, "boards": 2}]
)
def test_muddled_requests(options):
    with pytest.raises(InputError):
        wordsieve.openers(game=GAME, **options)


def test_resuming_redoes_only_the_half_written_line(tmp_path, monkeypatch):
    path, asked, cost = tmp_path / "resume.jsonl", [], Analysis.cost
    whole = wordsieve.openers(game=GAME, all=True, resume=path)
    last = json.loads(path.read_text().splitlines()[-1])["word"]
    path.write_bytes(path.read_bytes()[:-9])
    monkeypatch.setattr(
        Analysis, "cost", lambda self, word, limit: asked.append(word) or cost(self, word, limit)
    )
    for _ in range(2):
        assert wordsieve.openers(game=GAME, all=True, resume=path) == whole
    assert asked == [last]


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


def test_csv(cli):
    assert (
        cli("openers salet --game classic --csv").out.splitlines()[1].startswith("salet,7920,3.42")
    )


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers, on loopback."""
    dask, about = [sys.executable, "-m", "dask"], tmp_path / "scheduler.json"
    local = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        about,
    ]
    commands = [["scheduler", "--port", "0"], *[["worker", "--nthreads", "1", "--no-nanny"]] * 2]
    processes = [
        subprocess.Popen([*dask, *command, *local], cwd=tmp_path, stderr=subprocess.DEVNULL)
        for command in commands
    ]
    try:
        for _ in range(600):
            if about.exists() and about.read_text().endswith("}"):
                break
            time.sleep(0.1)
        yield json.loads(about.read_text())["address"], processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_local_results(cluster):
    import distributed

    address, workers = cluster
    local = wordsieve.openers(game=GAME, all=True)
    with distributed.Client(address) as client:
        client.wait_for_workers(2, timeout=60)

    def kill_one(progress):
        if progress.total / 4 < progress.done < progress.total:
            workers[0].kill()

    assert wordsieve.openers(game=GAME, all=True, scheduler=address, progress=kill_one) == local
    assert workers[0].poll() is not None and workers[1].poll() is None
