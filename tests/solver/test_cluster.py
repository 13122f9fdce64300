"""These tests rank openers on a real Dask scheduler and real workers, all on loopback."""

import json
import os
import shutil
import subprocess
import sys
import time

import distributed
import pytest
from support import ROOT

import wordsieve
from wordsieve import Game, NetworkError
from wordsieve.solver.openers import cluster

GAME = Game.from_words(Game.classic().guesses[::130], Game.classic().answers[::25])
LOOPBACK_FLAGS = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(condition):
    """Return the first true result of `condition`, or fail after about a minute of polling."""
    for _ in range(600):
        if result := condition():
            return result
        time.sleep(0.1)
    raise AssertionError("it never happened")


class Cluster:
    """This class runs a Dask scheduler and its workers as child processes on this machine."""

    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        scheduler_file = folder / "scheduler.json"
        self.start("scheduler", "--port", "0", "--scheduler-file", scheduler_file)
        wait_until(lambda: scheduler_file.exists() and scheduler_file.read_text().endswith("}"))
        self.address = json.loads(scheduler_file.read_text())["address"]
        self.client = distributed.Client(self.address, set_as_default=False)

    def start(self, *command):
        """Start a `dask` command as a child process that listens only on loopback."""
        environment = os.environ | {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1"}
        line = [sys.executable, "-m", "dask", *command, *LOOPBACK_FLAGS]
        self.processes.append(
            subprocess.Popen(line, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL)
        )

    def add_workers(self, workers, preload="pass"):
        """Start some workers that first run the code in `preload`, and wait until they join."""
        script = self.folder / f"preload{len(self.processes)}.py"
        script.write_text(preload)
        wanted = len(self.client.nthreads()) + workers
        for _ in range(workers):
            self.start("worker", self.address, "--nthreads", "1", "--no-nanny", "--preload", script)
        self.client.wait_for_workers(wanted, timeout=60)


@pytest.fixture
def dask_cluster(tmp_path, monkeypatch):
    """Yield a local cluster with no workers yet, and kill its processes afterwards."""
    monkeypatch.setenv("WORDSIEVE_CACHE", str(tmp_path / "cache"))
    made = Cluster(tmp_path)
    yield made
    made.client.close()
    for process in made.processes:
        process.kill()
        process.wait()


@pytest.mark.thorough
def test_a_cluster_that_loses_a_worker_gives_the_local_results(dask_cluster):
    dask_cluster.add_workers(2)

    def kill_one(progress):
        if progress.total / 4 < progress.done < progress.total:
            dask_cluster.processes[1].kill()

    for options in ({"all": True}, {"pairs": True}):
        remote = wordsieve.openers(
            game=GAME, scheduler=dask_cluster.address, progress=kill_one, **options
        )
        assert remote == wordsieve.openers(game=GAME, **options)
    assert [process.poll() is None for process in dask_cluster.processes] == [True, False, True]


@pytest.mark.thorough
def test_ctrl_c_ends_the_work_on_the_workers(dask_cluster):
    dask_cluster.add_workers(1)

    def is_busy():
        counts = dask_cluster.client.run(
            lambda dask_worker: (
                len(dask_worker.state.executing) * ("wordsieve" in vars(dask_worker))
            )
        )
        return any(counts.values())

    def interrupt(_):
        if is_busy():
            time.sleep(2)  # until the search is well under way
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):  # this would take hours
        wordsieve.openers(
            ["qajaq"], "all", hard=True, scheduler=dask_cluster.address, progress=interrupt
        )
    assert wait_until(lambda: not is_busy())


def test_no_worker_and_the_wrong_ones_are_named(dask_cluster, monkeypatch):
    monkeypatch.setattr(cluster, "WORKER_WAIT_SECONDS", 0.5)
    faults = {
        "no workers.*dask worker": None,
        "has another version": "import wordsieve.solver.openers.cluster as c; c.build = str",
        "has no wordsieve": "import sys; sys.modules['wordsieve'] = None",
        "failed with TypeError": "import wordsieve.solver.openers.pieces as p; p.Job.results = 0",
    }
    for cause, preload in faults.items():
        if preload:
            dask_cluster.add_workers(1, preload)
        with pytest.raises(NetworkError, match=cause):
            wordsieve.openers(game=GAME, top=1, scheduler=dask_cluster.address)
        if preload:
            dask_cluster.processes[-1].kill()
            wait_until(lambda: not dask_cluster.client.nthreads())


@pytest.mark.thorough
def test_work_that_kills_its_workers_is_named_and_finished_results_are_kept(dask_cluster):
    last = wordsieve.openers(game=GAME, all=True).openers[-1].word
    crashing_preload = f"""
import os, wordsieve.solver.openers.pieces as job
job.Job.results = lambda *given, real=job.Job.results: (
    os._exit(9) if given[1] == {last!r} else real(*given)
)
"""
    dask_cluster.add_workers(3, crashing_preload)
    with pytest.raises(NetworkError, match=r"ended 2 workers.*memory.*results are kept"):
        wordsieve.openers(game=GAME, all=True, scheduler=dask_cluster.address)
    (saved,) = (dask_cluster.folder / "cache").glob("*.jsonl")
    assert len(saved.read_text().splitlines()) > len(GAME.guesses) / 2
    assert wordsieve.openers(game=GAME, all=True, resume=saved) == wordsieve.openers(
        game=GAME, all=True
    )


@pytest.mark.parametrize(
    "name", ["engine/kernels/search.py", "solver/plans.py", "variants/classic.py"]
)
def test_a_change_to_any_source_file_is_another_version(name, tmp_path):
    copy = shutil.copytree(ROOT / "src" / "wordsieve", tmp_path / "wordsieve")
    assert cluster.build(copy) == cluster.build()
    (copy / name).write_text((copy / name).read_text("utf-8") + "\n", "utf-8")
    assert cluster.build(copy) != cluster.build()
