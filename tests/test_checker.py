"""These tests compare the quick check with the plain one, and run the checker in bad conditions."""

import ast
import hashlib
import itertools
import json
import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, process

import wordsieve
from wordsieve import FileError, WordsieveError, checker

STORED_PROOF = ROOT / "tests" / "stored" / "proof-1.jsonl"
"""This is the path of a small, sound proof that is kept with the tests."""
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's limits and signals")


@pytest.fixture
def unsound_proof(file):
    """Return the path of a copy of the stored proof whose last lemma has far too high a bound."""
    *lines, last = STORED_PROOF.read_text().splitlines()
    *position, bound = json.loads(last)
    return file("\n".join([*lines, json.dumps([*position, bound + 2**40])]), "unsound.jsonl")


@pytest.fixture
def run_standalone(tmp_path):
    """Return a function that runs a copy of the checker, away from the rest of wordsieve."""
    program = shutil.copy(checker.__file__, tmp_path)

    def run(*arguments, python=(), **more):
        command = [sys.executable, *python, program, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, **more)

    return run


@pytest.fixture
def started_workers(monkeypatch):
    """Make even a small proof use worker processes, and return the list of those started."""
    started = []
    start_worker = checker.start_worker

    def start():
        worker = start_worker()
        started.append(worker)
        return worker

    monkeypatch.setattr(checker, "SMALLEST_BATCH", 2)
    monkeypatch.setattr(checker, "LARGEST_BATCH", 10)
    monkeypatch.setattr(checker, "usable_cores", lambda: 2)
    monkeypatch.setattr(checker, "start_worker", start)
    return started


def test_both_scorers_give_the_colours_of_the_game():
    words = ["".join(letters) for letters in itertools.product("abé", repeat=4)]
    answers = checker.letter_codes(words)
    digits = str.maketrans(".yg", "012")
    for guess in words:
        tiles = [wordsieve.score(guess, answer) for answer in words]
        assert [checker.colours(guess, answer) for answer in words] == tiles
        codes = [int(row.translate(digits), 3) for row in tiles]
        assert checker.colour_codes(guess, answers).tolist() == codes


def random_statement(rng, mode, weight_choices, turns):
    """Return a proof's statement for random words, with weights drawn from `weight_choices`."""
    every = ["".join(letters) for letters in itertools.product("abcdef", repeat=6)]
    words = rng.sample(every, 170)
    weights = [rng.choice(weight_choices) for _ in range(150)] if weight_choices else None
    return checker.Statement(
        guesses=words,
        answers=words[:150],
        weights=weights,
        mode=mode,
        turns=turns,
        clues=[],
        guess=words[0],
        total=0,
        lost=0,
    )


def is_lemma_rejected(game, lemmas, position, guesses):
    """Return whether the checker rejects a position's lemma when it tries these guesses."""
    try:
        checker.check_lemma(game, lemmas, position, guesses)
    except checker.UnsoundError:
        return True
    return False


@pytest.mark.parametrize("turns", [1, 2, 3, 6])
@pytest.mark.parametrize("scale", [None, [1, 2, 9], range(1, 800_000)], ids=["equal", "few", "all"])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_screen_keeps_every_guess_that_the_plain_check_objects_to(mode, scale, turns):
    rng = random.Random(f"{mode} {scale} {turns}")
    claim = random_statement(rng, mode, scale, turns)
    plain = checker.Game(claim)
    quick = checker.TabulatedGame(claim)
    screen = checker.Screen(quick.words, quick.weights, quick.table)
    assert quick.table.max() >= 64

    positions = [plain.start]
    for guess in rng.sample(range(len(plain.words)), 4):
        outcomes = plain.outcomes(plain.start._replace(turns=turns + 1), guess)
        positions += sorted(outcomes, key=lambda outcome: len(outcome.answers))[-2:]

    verdicts = Counter()
    for position in positions:
        legal = plain.legal_guesses(position)
        assert screen.legal_guesses(position).tolist() == legal
        costs = {}
        for guess in legal:
            outcomes = plain.outcomes(position, guess)
            assert quick.outcomes(position, guess) == outcomes
            bounds = [checker.plain_bound(plain, outcome) for outcome in outcomes]
            costs[guess] = plain.weight(position) + sum(bounds)

        least = min(costs.values())
        some = rng.choice(list(costs.values()))
        for bound in (least, least + 1, some, some + 1, max(costs.values()) + 1):
            doubtful = screen.doubtful_guesses(position, bound).tolist()
            too_cheap = [guess for guess in legal if costs[guess] < bound]
            if turns == 1:  # With one turn the screen's figure is only a lower bound.
                assert set(too_cheap) <= set(doubtful) <= set(legal)
            else:
                assert doubtful == too_cheap
            verdict = is_lemma_rejected(plain, {position: bound}, position, legal)
            assert is_lemma_rejected(quick, {position: bound}, position, doubtful) == verdict
            verdicts[verdict] += 1
    assert verdicts[True] and verdicts[False]


def test_leaders_are_overestimated_when_there_are_more_colourings_than_a_mask_has_bits():
    rng = random.Random(0)
    words = list(wordsieve.Game.classic().answers[::2])
    weights = [rng.choice([1, 2, 9]) for _ in words]
    statement = checker.Statement(
        guesses=words,
        answers=words,
        weights=weights,
        mode="normal",
        turns=6,
        clues=[],
        guess="",
        total=0,
        lost=0,
    )
    game = checker.TabulatedGame(statement)
    screen = checker.Screen(game.words, game.weights, game.table)
    answers = game.start.answers[3:]
    guesses = np.arange(0, len(words), 25)
    leaders = screen.leaders(answers, guesses)
    for guess, found in zip(guesses, leaders, strict=True):
        row = {wordsieve.score(game.words[guess], game.words[n]): n for n in answers[::-1]}
        assert found == sum(game.weights[n] for n in row.values())
    most = screen.leaders_at_most(answers, guesses)
    assert (most >= leaders).all() and (most > leaders).any()


def test_the_checker_imports_only_numpy_and_the_standard_library():
    imported = set()
    for node in ast.walk(ast.parse(Path(checker.__file__).read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            imported.add(node.module)
        elif isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"numpy"}


def test_a_stored_proof_says_what_it_proves():
    def sha256(lines):
        return hashlib.sha256("".join(f"{line}\n" for line in sorted(lines)).encode()).hexdigest()

    first = json.loads(STORED_PROOF.read_text().splitlines()[0])
    weighted = map("{} {}".format, first["answers"], first["weights"])
    result = wordsieve.verify(STORED_PROOF)
    assert (result.valid, result.total, result.answers) == (True, 69, 8)
    assert result.claim.splitlines() == [
        'Proved: no guess is better than "light" after audio=...y., in hard mode with 5 turns.',
        "Over 8 possible answers, counted by weights that sum to 23, "
        "its strategy takes 69 guesses in all and loses 6.",
        f"Guesses: 11 words, SHA-256 {sha256(first['guesses'])}",
        f"Answers: 8 weighted words, SHA-256 {sha256(weighted)}",
        "The lists are not those of any bundled game.",
    ]


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_the_exit_status_is_the_verdict(flags, run_standalone, unsound_proof, file, tmp_path):
    ran = run_standalone(*flags, STORED_PROOF)
    assert ran.returncode == 0
    assert ran.stdout.splitlines() == wordsieve.verify(STORED_PROOF).claim.splitlines()[:4]
    for path, status, start in [
        (unsound_proof, 1, "Unsound: "),
        (file("[1]"), 2, "Not a proof: "),
        (tmp_path / "absent", 2, "The check could not be made: cannot read "),
        (tmp_path, 2, "The check could not be made: cannot read "),
    ]:
        ran = run_standalone(*flags, path)
        assert (ran.returncode, ran.stderr) == (status, "") and ran.stdout.startswith(start)


def test_the_checker_needs_exactly_one_file(run_standalone):
    for ran in (
        run_standalone(),
        run_standalone("--help"),
        run_standalone(STORED_PROOF, STORED_PROOF),
    ):
        assert (ran.returncode, ran.stdout) == (2, f"{checker.USAGE}\n")


def test_the_plain_check_needs_no_numpy(run_standalone):
    without_packages = ["-I", "-S"]
    assert run_standalone("--plain", STORED_PROOF, python=without_packages).returncode == 0
    assert run_standalone(STORED_PROOF, python=without_packages).returncode == 2


@pytest.mark.parametrize(
    ("numpy", "trouble"),
    [
        ("raise ModuleNotFoundError('No module named numpy')", "NumPy 2, which cannot be imported"),
        ("raise RuntimeError('built for another CPU')", "built for another CPU"),
        ("__version__ = '1.26.4'", "it needs NumPy 2, and this is NumPy 1.26.4"),
        ("raise MemoryError", "too little memory"),
    ],
)
def test_trouble_with_numpy_is_no_verdict(numpy, trouble, run_standalone, tmp_path):
    folder = tmp_path / "packages"
    folder.mkdir()
    (folder / "numpy.py").write_text(numpy)
    search_path = os.pathsep.join([str(folder), str(ROOT / "src")])
    ran = run_standalone(STORED_PROOF, env=os.environ | {"PYTHONPATH": search_path})
    assert ran.returncode == 2 and trouble in ran.stdout
    ran = process("verify", STORED_PROOF, PYTHONPATH=search_path)
    assert (ran.returncode, ran.stdout) == (2, b"") and trouble in ran.stderr.decode()


@ON_LINUX
@pytest.mark.parametrize("megabytes", [60, 80, 100])
def test_too_little_memory_to_load_numpy_is_no_verdict(megabytes):
    limit = f'ulimit -v {megabytes}000; exec "$@"'
    command = ["sh", "-c", limit, "sh", sys.executable, checker.__file__, STORED_PROOF]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ran.stdout == "The check could not be made: there is too little memory.\n"
    assert ran.returncode == 2


@pytest.mark.parametrize("step", ["json_lines", "gather_lemmas", "check_lemma"])
def test_running_out_of_memory_is_no_verdict(step, monkeypatch, cli):
    def run_out(*_):
        raise MemoryError

    monkeypatch.setattr(checker, step, run_out)
    assert checker.run([str(STORED_PROOF)])[0] == cli("verify", STORED_PROOF).status == 2
    with pytest.raises(WordsieveError, match="could not be made: there is too little memory"):
        wordsieve.verify(STORED_PROOF)


@ON_LINUX
def test_output_that_cannot_be_written_is_no_verdict():
    with Path("/dev/full").open("w") as full:
        assert (
            subprocess.run([sys.executable, checker.__file__, STORED_PROOF], stdout=full).returncode
            == 2
        )


def test_verify_names_a_file_that_it_cannot_read(tmp_path):
    with pytest.raises(FileError, match="There is no file"):
        wordsieve.verify(tmp_path / "absent.gz")
    with pytest.raises(FileError, match="Cannot read"):
        wordsieve.verify(tmp_path / ("long" * 100))


def test_workers_reach_the_same_verdicts(started_workers, unsound_proof):
    updates = []
    assert wordsieve.verify(STORED_PROOF, progress=updates.append).valid
    assert len(started_workers) > 2 and updates[-1].done == updates[-1].total > 10
    assert "not ruled out" in wordsieve.verify(unsound_proof).problem
    assert all(worker.returncode is not None for worker in started_workers)


@pytest.mark.parametrize("moment", ["send_batch", "results_of"])
def test_a_killed_worker_is_no_verdict(moment, started_workers, monkeypatch, cli):
    step = getattr(checker, moment)

    def kill_first(worker, *more):
        worker.kill()
        worker.wait()
        return step(worker, *more)

    monkeypatch.setattr(checker, moment, kill_first)
    with pytest.raises(WordsieveError, match="could not be made: a worker process"):
        wordsieve.verify(STORED_PROOF)
    assert checker.run([str(STORED_PROOF)])[0] == cli("verify", STORED_PROOF).status == 2
    assert all(worker.returncode is not None for worker in started_workers)


def test_a_worker_reports_its_own_trouble(started_workers, tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("raise MemoryError")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(WordsieveError, match=r"worker process failed \(there is too little memory"):
        wordsieve.verify(STORED_PROOF)


def test_a_worker_that_cannot_start_is_no_verdict(started_workers, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "absent"))
    with pytest.raises(WordsieveError, match="worker process cannot be started"):
        wordsieve.verify(STORED_PROOF)


def test_an_interrupted_check_ends_its_workers(started_workers, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(checker, "check_lemma", interrupt)
    with pytest.raises(KeyboardInterrupt):
        wordsieve.verify(STORED_PROOF)
    assert len(started_workers) == 2 and all(
        worker.returncode is not None for worker in started_workers
    )


def test_a_check_in_the_middle_of_another_does_not_disturb_it(unsound_proof, monkeypatch):
    check_lemma = checker.check_lemma
    inner = []

    def check_another_first(*arguments):
        monkeypatch.setattr(checker, "check_lemma", check_lemma)
        inner.append(wordsieve.verify(STORED_PROOF).valid)
        check_lemma(*arguments)

    monkeypatch.setattr(checker, "check_lemma", check_another_first)
    assert not wordsieve.verify(unsound_proof).valid
    assert inner == [True]


def test_threads_each_get_their_own_verdict(started_workers, unsound_proof):
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(
            wordsieve.verify, [STORED_PROOF, unsound_proof, unsound_proof, STORED_PROOF]
        )
    assert [result.valid for result in results] == [True, False, False, True]


def test_a_script_needs_no_main_guard(file):
    script = f"""
import wordsieve
from wordsieve import checker

print("started")
checker.SMALLEST_BATCH = 2
checker.usable_cores = lambda: 2
print(wordsieve.verify({str(STORED_PROOF)!r}).valid)
"""
    command = [sys.executable, file(script, "script.py")]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ran.stdout.split() == ["started", "True"]
