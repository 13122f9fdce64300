import io
import os
import shlex
import sys
from dataclasses import dataclass
from datetime import date, timedelta
from json import loads
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from wordsieve.cli.app import run
from wordsieve.engine import clear_caches
from wordsieve.game.days import FIRST_DAY
from wordsieve.variants.nyt import history as store

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Building the static site takes most of a minute."""
    for item in items:
        if "site_parts" in item.fixturenames:
            item.add_marker("thorough")


@pytest.fixture(scope="session", autouse=True)
def _cache(tmp_path_factory, worker_id):
    """One for all the test processes, since language lists and shortlists take time to make."""
    folder = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "WORDSIEVE_CACHE", str((folder if worker_id == "master" else folder.parent) / "cache")
        )
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real user's files or defaults."""
    for name in list(os.environ):
        if name.startswith("WORDSIEVE_") and name != "WORDSIEVE_CACHE":
            monkeypatch.delenv(name)
    monkeypatch.setenv("WORDSIEVE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WORDSIEVE_HISTORY_URL", "nowhere")  # so that nothing can reach the NYT
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _new_process():
    """No test is helped by what another has found out."""
    clear_caches()


@pytest.fixture
def unhurried(monkeypatch):
    """Searches in this process never run out of time, however slow the machine."""
    monkeypatch.setattr("wordsieve.engine.budget.time", SimpleNamespace(monotonic=lambda: 0))


@pytest.fixture
def stale(monkeypatch):
    """The bundled answers end 200 days ago, whatever today is."""
    answers, end = store.bundled_answers(), date.today() - timedelta(200)
    days = (FIRST_DAY + timedelta(n) for n in range((end - FIRST_DAY).days))
    older = {day: answers.get(day, "cigar") for day in days}
    monkeypatch.setattr(store, "bundled_answers", lambda: older)


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command line in this process."""

    def call(line, *more, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        status = run([*shlex.split(line), *map(str, more)])
        return Ran(status, *capsys.readouterr())

    return call


@pytest.fixture
def file(tmp_path):
    """Write text or bytes to a new file."""

    def write(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
