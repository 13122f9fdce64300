"""These tests write proofs, check them, and then corrupt them in many ways."""

import gzip
import json
import random
from collections import Counter

import brute_force
import pytest
from support import IGHT, after, process, random_game

import wordsieve
from wordsieve import Constraints, FileError, Game, InputError, LimitError, checker
from wordsieve.game import limits

SIMILAR_ANSWERS = {
    "answers": (18, 26),
    "others": 14,
    "turns": (3, 5),
    "shapes": [("abcdef", 2), ("abcd", 3)],
}
"""These arguments make `random_game` give many similar answers, so that proofs need lemmas."""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "proof.jsonl"


def proof_lines(start, path):
    """Save a proof for `start` at `path`, and return its lines parsed as JSON."""
    wordsieve.prove(start).save(path)
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def write_lines(lines, path):
    """Write each of the lines to `path` as JSON, and return the path."""
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def is_accepted(lines, path):
    """Return whether `verify` accepts these proof lines, asserting that the plain check agrees."""
    try:
        is_valid = wordsieve.verify(write_lines(lines, path)).valid
    except FileError:
        return False
    if is_valid:
        checker.check_plainly(checker.read(path))
    else:
        with pytest.raises(checker.UnsoundError):
            checker.check_plainly(checker.read(path))
    return is_valid


def game_of(header):
    """Return the game that the first line of a proof describes."""
    weights = header.get("weights") or [1] * len(header["answers"])
    answers = dict(zip(header["answers"], weights, strict=True))
    return Game.from_words(header["guesses"], answers, mode=header["mode"], turns=header["turns"])


def is_claim_true(header):
    """Return whether brute force confirms the claim in a proof's header, with its own weights."""
    game = game_of(header)
    vars(game)["weights"] = sorted(header.get("weights") or [1] * len(game.answers), reverse=True)
    costs = brute_force.costs(game)
    return costs[header["guess"]] == min(costs.values()) == (header["lost"], header["total"])


def corrupt(rng, header, plays, *lemmas):
    """Return the kind of a random change, and the changed proof's lines, which may be sound."""
    header = dict(header)
    lemmas = [list(lemma) for lemma in lemmas]
    lemma = rng.choice(lemmas or [[0] * 4])
    words = header["guesses"]
    kind = rng.choice(["bound", "drop", "cycle", "word", "guess", "total", "rules"])
    match kind:
        case "bound":
            lemma[3] += rng.choice([1, 2, 1000, checker.LOSS])
        case "drop":
            lemma[3] = 0
        case "cycle":
            lemma[0] = rng.randrange(-1, len(lemmas) + 2)
        case "word":
            lemma[rng.choice([1, 2])] = rng.choice(words)
        case "guess":
            letters = "".join(words)
            more = ["".join(rng.sample(letters, len(words[0]))) for _ in words]
            header["guesses"] = [*dict.fromkeys(words + more)]
        case "total":
            header[rng.choice(["total", "total", "lost"])] += rng.choice([-1, 1])
        case "rules":
            header |= rng.choice(
                [{"mode": "normal"}, {"mode": "hard"}, {"turns": header["turns"] + 1}]
            )
    return kind, [header, plays, *lemmas]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_what_is_accepted_after_a_random_change_is_true(mode, path):
    rejected, truths = Counter(), {}
    for seed in range(8):
        rng, lines = (
            random.Random(seed),
            proof_lines(random_game(seed, mode, **SIMILAR_ANSWERS).start(), path),
        )
        assert is_accepted(lines, path) and is_claim_true(lines[0])
        for _ in range(30):
            kind, corrupted = corrupt(rng, *lines)
            if not is_accepted(corrupted, path):
                rejected[kind] += 1
            elif (text := json.dumps(corrupted[0])) not in truths:
                truths[text] = is_claim_true(corrupted[0])
                assert truths[text], f"seed {seed}, {kind}"
    assert len(rejected) == 7, rejected


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("seed", range(6))
def test_the_checker_accepts_a_lemma_only_up_to_the_true_cost(seed, mode, path):
    """The checker accepts a lemma with a position's true cost, but not with that cost plus 1."""
    start = random_game(seed, mode, answers=(9, 12), others=6, turns=(2, 4)).start()
    header = proof_lines(start, path)[0]
    claim = checker.read(path).claim
    game = checker.TabulatedGame(claim)
    screen = checker.Screen(game.words, game.weights, game.table)
    lemmas = {}

    def cost(position):
        if position.turns and position not in lemmas:
            legal = game.legal_guesses(position)
            later = min(sum(map(cost, game.outcomes(position, guess))) for guess in legal)
            lemmas[position] = game.weight(position) + later
        return lemmas.get(position) or checker.plain_bound(game, position)

    assert cost(game.start) == checker.claimed_cost(claim) and is_claim_true(header)
    for position, bound in lemmas.items():
        checker.check_lemma(game, lemmas, position, game.legal_guesses(position))
        doubtful = screen.doubtful_guesses(position, bound + 1).tolist()
        for guesses in (game.legal_guesses(position), doubtful):
            with pytest.raises(checker.UnsoundError):
                checker.check_lemma(game, lemmas | {position: bound + 1}, position, guesses)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_worse_strategy_cannot_be_proved_whatever_its_lemmas_say(mode, path):
    for seed in range(6):
        game = random_game(seed, mode, **SIMILAR_ANSWERS, scales=[[1]])
        header, _, *lemmas = proof_lines(game.start(), path)
        costs = brute_force.costs(game)
        cost, worse = min((c, w) for w, c in costs.items() if c > min(costs.values()))
        lines = [line.split(",") for line in wordsieve.tree(game, opener=worse).text().split()]
        plays = {words[-1]: words[: game.turns] for words in lines}
        header |= {"guess": worse, "lost": cost[0], "total": cost[1]}
        every = [[0, guess, answer, 0] for guess in game.guesses for answer in game.answers]
        for rise in (0, 1, checker.LOSS):
            raised = [
                [*lemma[:3], lemma[3] + rise] for lemma in lemmas + every if lemma[1] != lemma[2]
            ]
            assert (
                "not ruled out"
                in wordsieve.verify(write_lines([header, plays, *raised], path)).problem
            )


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda header, plays: plays.update(sight=["sight"]), "different words"),
        (lambda header, plays: plays.clear(), "lacks a listed word"),
        (lambda header, plays: header["guesses"].remove("flmnr"), "lacks a listed word"),
        (lambda header, plays: header.update(guess="light"), "another first guess"),
        (lambda header, plays: header.update(mode="hard"), "breaks hard mode"),
    ],
)
def test_the_strategy_is_played_out(change, problem, path):
    game = Game.from_words(["flmnr", "stwxx", "fwxxx", "eight"], IGHT)
    header, plays, *lemmas = proof_lines(game.start().after("eight=.gggg"), path)
    change(header, plays)
    assert problem in wordsieve.verify(write_lines([header, plays, *lemmas], path)).problem


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: gzip.compress(data)[:-20],
        lambda data: gzip.compress(b""),
        lambda data: gzip.compress(data + b" " * 20_000),
        lambda data: data[: len(data) // 2],
        lambda data: data.split(b"\n")[0],
        lambda data: data + b"[" * 5000,
        lambda data: data + b'[0,"light","night",1.5]',
        lambda data: data + b"\xff\xfe",
        lambda data: data.replace(b'"format":1', b'"format":2'),
        lambda data: data.replace(b'"normal"', b'"strict"'),
        lambda data: data.replace(b'"turns":6', b'"turns":true'),
        lambda data: data.replace(b'"clues":[]', b'"clues":["light=?...."]'),
        lambda data: data.replace(b'"clues":[]', b'"clues":["LIGHT=....."]'),
        lambda data: data.replace(b'"clues":[]', b'"clues":["light=ggggg"]'),
        lambda data: data.replace(b'"clues":[]', b'"weights":[1,-1,1,1,1,1,1,1]'),
        lambda data: data.replace(b'"answers":[', b'"answers":["light",'),
        lambda data: data.replace(b'"guesses":[', b'"guesses":["lights",'),
        lambda data: data.replace(b'"guesses":[', b'"guesses":["light",'),
        lambda data: data.replace(b'"guesses":[', b'"guesses":["ab cd",'),
        lambda data: data.replace(b'"guesses":[', rb'"guesses":["ab\ncd",'),
        lambda data: data.replace(b'"guesses":[', rb'"guesses":["ab\u00a0cd",'),
        lambda data: data.replace(b'"guesses":[', rb'"guesses":["ab\u0000cd",'),
        lambda data: data.replace(b'"guesses":[', rb'"guesses":["ab\ud800cd",'),
        lambda data: data.replace(b'"guesses":[', b'"guesses":[12345,'),
        lambda data: data.replace(b'"clues":[]', b'"weights":[]'),
        lambda data: data + b'[true,"light","night",1]',
    ],
)
def test_a_damaged_file_is_no_proof(damage, path, cli, monkeypatch):
    monkeypatch.setattr(checker, "MOST_BYTES", 10_000)
    wordsieve.prove(Game.from_words(IGHT)).save(path)
    path.write_bytes(damage(path.read_bytes()))
    ran = cli("verify", path)
    assert ran.status == 2 and "is not a proof" in ran.err


def test_a_proof_may_be_saved_again_by_an_editor(path):
    wordsieve.prove(Game.from_words(IGHT)).save(path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert wordsieve.verify(path).valid
    path.write_bytes(b"\n" + path.read_bytes()[3:].replace(b'":[', b'" : ['))
    assert wordsieve.verify(path).valid


def test_other_weights_have_another_hash(path):
    hashes = set()
    for weights in ({"bat": 2, "cat": 1}, {"bat": 1, "cat": 2}):
        wordsieve.prove(Game.from_words(weights, weights)).save(path)
        hashes.add(wordsieve.verify(path).claim.partition("weighted words, SHA-256 ")[2][:64])
    assert len(hashes) == 2


@pytest.mark.parametrize("command", ["prove", "tree"])
def test_the_word_list_is_not_written_over(command, cli, file):
    text = "\n".join(IGHT)
    words = file(text)
    ran = cli(f"{command} --words", words, "-o", words)
    assert ran.status == 2 and "would be lost" in ran.err and words.read_text() == text


def test_a_tree_may_still_come_through_a_pipe(file):
    lists = "--words", file("abc\nabd")
    assert process("verify", "/dev/stdin", *lists, typed=b"abc\nabc,abd\n").returncode == 0


def test_a_proof_is_made_and_verified_at_the_command_line(cli, tmp_path):
    path = tmp_path / "proof.gz"
    made = cli("prove --game mini-nerdle --jobs 1 --json -o", path).json
    assert made == wordsieve.prove(game="mini-nerdle", jobs=1).to_dict() and made["total"] == 544
    header = json.loads(gzip.decompress(path.read_bytes()).splitlines()[0])
    assert header.keys() == {"format", "guess", "total", "lost", "guesses", "answers"} | {
        *("mode", "turns", "clues")
    }
    checked = cli("verify", path)
    assert (checked.status, checked.err) == (0, "") and "Guesses: 206 words" in checked.out
    assert "-o" in cli("prove").err


@pytest.mark.parametrize(
    "start",
    [
        Game.from_words(["flmnr", "stwxx"], IGHT, mode="hard").start().after("eight=?gggg"),
        Game.from_words(["flmnr", "stwxx"], IGHT).start().given(Constraints.from_hints(grey="l")),
        Game.from_words(["flmnr", "stwxx"], IGHT).start().without("flmnr", "night"),
        Game.from_words(IGHT, ["light"]).start().after("light=.gggg"),
        Game.from_words(IGHT, mode="hard").start().after("eight=.gggg"),
        Game.from_words(IGHT, turns=2).start().after("light=.gggg"),
        Game.from_words(["οδος", "σοφα", "φωτα", "οσος"]).start().after("σοφα=yy.."),
    ],
)
def test_a_proof_can_start_from_any_position(start, path):
    proof = wordsieve.prove(start)
    proof.save(path)
    checked, advice = wordsieve.verify(path), wordsieve.suggest(start, seconds=None)
    assert wordsieve.verify(path, game=start).valid
    assert not wordsieve.verify(path, game=start.without(start.candidates()[-1])).valid
    assert (checked.total, checked.answers) == (proof.total, len(start.candidates()))
    assert (proof.guess, proof.mean) == (advice.guess, pytest.approx(advice.expected))


def test_a_proof_lists_just_the_likely_words_that_were_searched(path):
    weights = dict.fromkeys(IGHT, 1) | {"light": 100_000, "night": 90_000, "might": 80_000}
    start = Game.from_words(weights, weights, turns=3, mode="hard").start()
    header = proof_lines(start, path)[0]
    assert header["answers"] == ["light", "night", "might"] and wordsieve.verify(path).valid
    assert "unless the answer is a very rare word" in wordsieve.prove(start).claim


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "absurdle"}, "hidden word"),
        ({"game": "fibble"}, "usual colours"),
        ({"game": "mastermind"}, "usual colours"),
        ({"game": "classic", "mode": "strict"}, "normal or hard"),
        ({"game": "classic", "boards": 2}, "board"),
    ],
)
def test_what_cannot_be_proved_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        wordsieve.prove(**options)


@pytest.mark.parametrize(("module", "name"), [(limits, "LEMMAS"), (checker, "MOST_ANSWERS")])
def test_a_proof_past_a_limit_is_refused(module, name, monkeypatch):
    monkeypatch.setattr(module, name, 3)
    with pytest.raises(LimitError, match="past the"):
        wordsieve.prove(random_game(1, "normal", **SIMILAR_ANSWERS))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "mode", "clues"),
    [
        ("classic", "normal", "salet=....."),
        ("classic", "hard", "crane=....y"),
        ("nyt", "normal", "adieu=y..y."),
        ("nyt", "hard", "stare=..y.."),
        ("primel", "hard", "25693=....y"),
    ],
)
def test_the_checker_confirms_the_engine_on_real_positions(name, mode, clues, path):
    start = after(Game.named(name, mode=mode).start(), clues)
    proof = wordsieve.prove(start)
    proof.save(path)
    assert wordsieve.verify(path).total == proof.total and proof.lemmas
