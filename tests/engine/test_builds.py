"""Every build of the engine finds the same guesses and totals, by searching the same positions."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from runtime import copy_package_for_pyodide, run_in_pyodide
from support import ROOT, process

import wordsieve
from wordsieve import Game
from wordsieve.engine import library, threads

RECORDED = json.loads((ROOT / "tests" / "engine" / "nodes.json").read_text())
"""These are the best guess, cost and node count that every build must find in each position."""
SCRIPT = "import json, signature as s; print(json.dumps({p: s.signature(p) for p in s.POSITIONS}))"
"""This program prints, as JSON, what the engine finds in each of the recorded positions."""


@pytest.mark.thorough
@pytest.mark.parametrize("build", library.supported_builds())
def test_each_native_build(build):
    environment = os.environ | {"WORDSIEVE_CPU": build}
    printed = subprocess.check_output(
        [sys.executable, "-c", SCRIPT], cwd=ROOT / "tests", env=environment
    )
    assert json.loads(printed) == RECORDED
    assert build in process("--version", WORDSIEVE_CPU=build).stdout.decode()


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_webassembly_under_node(tmp_path):
    copy_package_for_pyodide(tmp_path)
    shutil.copy(ROOT / "tests" / "signature.py", tmp_path)
    script = f"""{SCRIPT}
import wordsieve
advice = wordsieve.suggest(wordsieve.Game.classic().start().after("salet=..y.g"), seconds=600)
cut = wordsieve.suggest(wordsieve.Game.classic().start(), seconds=0.5, book=False)
print(json.dumps([advice.guess, advice.total, advice.proved, cut.proved]))"""
    signatures, advice = map(json.loads, run_in_pyodide(tmp_path, script).splitlines())
    assert (signatures, advice) == (RECORDED, ["clung", 27, True, False])


@pytest.mark.parametrize("build", ["x86-64-v9", "wasm32", "../x"])
def test_a_build_that_cannot_run_is_refused(build):
    ran = process("suggest", "--game", "classic", "salet=..y.g", WORDSIEVE_CPU=build)
    assert ran.returncode == 2 and b"cannot run" in ran.stderr


@pytest.mark.skipif(
    "x86-64-v3" not in library.supported_builds(), reason="needs AVX2, to take it away"
)
def test_a_lesser_cpu_gets_a_lesser_build(monkeypatch):
    features = vars(sys.modules["numpy._core._multiarray_umath"])["__cpu_features__"]
    for name in ("AVX2", "AVX512_SKX"):
        monkeypatch.setitem(features, name, False)
    assert library.build_in_use() == "x86-64-v2"
    monkeypatch.setenv("WORDSIEVE_CPU", "x86-64-v3")
    with pytest.raises(wordsieve.InputError, match="cannot run"):
        library.build_in_use()


def test_an_edit_to_a_kernel_is_never_run_stale(tmp_path, monkeypatch):
    copy = shutil.copytree(ROOT / "src" / "wordsieve" / "engine", tmp_path / "engine")
    monkeypatch.setattr(library, "_FOLDER", copy)
    fingerprints = {library.fingerprint()}
    for count, path in enumerate([copy / "interface.py", *copy.glob("kernels/*.py")], 2):
        path.write_text(path.read_text("utf-8") + "\n", "utf-8")
        fingerprints.add(library.fingerprint())
        assert len(fingerprints) == count


def test_searching_needs_no_compiler():
    check = (
        "import sys, wordsieve as w; w.suggest(w.Game.classic().start().after('salet=..y.g'));"
        "sys.exit(any(name.startswith(('numba', 'llvmlite')) for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_with_no_threads_at_all(monkeypatch):
    position = Game.classic(mode="hard").start().after("crane=.....")
    expected = wordsieve.suggest(position, seconds=None)
    monkeypatch.setattr(threads, "HAS_THREADS", False)
    monkeypatch.setattr("threading.Thread.start", lambda _: pytest.fail("a thread was started"))
    monkeypatch.setattr("wordsieve.engine.budget.Budget.pace", 100)  # so that work units run out
    advice = wordsieve.suggest(position, seconds=60)
    assert (advice.guess, advice.total, advice.proved) == (expected.guess, expected.total, True)
    assert wordsieve.tree(position).total == expected.total
    assert not wordsieve.suggest(Game.classic().start(), seconds=0.3, book=False).proved
