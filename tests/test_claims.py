"""The hunt for false claims: every task, with every option, on seeded small games.

Whatever a result calls proved is held to the brute force, over just the candidates and guesses that
its words name. Whatever it guarantees is followed to every end. A new task is a row of `TASKS`, and
a new option a row of `OPTIONS`.
"""

import random
import re
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from itertools import accumulate, product
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from types import SimpleNamespace
from unittest.mock import patch

import brute_force
import pytest

import wordsieve
from wordsieve import Constraints, Game
from wordsieve.engine import clear_caches
from wordsieve.solver.options import SolverOptions
from wordsieve.variants.familiar import unfamiliar_words

WEIGHTS = {
    "equal": lambda rng, count: [1] * count,
    "wild": lambda rng, count: rng.choices([1, 1, 1, 30, 1000, 100_000], k=count),
    "one favourite": lambda rng, count: [10_000] + [1] * (count - 1),
}
RULES = {
    "normal": ("normal", 1, None),
    "hard": ("hard", 1, None),
    "strict": ("strict", 1, None),
    "two": ("normal", 2, None),
    "counts": ("normal", 1, "counts"),
    "random": ("normal", 1, brute_force.random_rule),
    "lie": ("normal", 1, "lie"),
    "adversary": ("normal", 1, None),
}
"""A mode, a number of boards and the feedback."""
TAKEN_BY = {
    "two": ("suggest",),
    "lie": ("suggest", "rate", "hint"),
    "adversary": ("suggest", "rate", "review"),
}
"""The tasks that take each kind of game that not all of them do."""
FROM_ANY_POSITION = ("suggest", "rate", "tree", "cheat sheet", "prove")
UNTRUSTED = ("human", "own strategy")
"""These strategies may play anything next, so any claim for them would be false."""
SEEDS = 2
FAMILY = ["bat", "cat", "eat", "fat", "hat", "mat", "oat"]
ENGLISH = ["bet", "met", "set", "bad", "fad", "had", "mad", "cab", "bed", "fed", "ham", "the"]
MADE_UP = ["bce", "fhm", "cfo", "ehb", "mob", "fac", "hec", "bec"]


def own_strategy(position):
    """Legal, and not to be trusted: it will not play an answer on the last two turns."""
    return position.candidates()[0] if position.turns_left > 2 else position.legal_guesses()[-1]


OPTIONS = {
    "none": lambda *_: {},
    "depth": lambda rng, _: {"depth": rng.choice([1, 3, 9])},
    "common": lambda *_: {"common": True},
    "opener": lambda rng, words: {"opener": rng.sample(words, 1)},
    "two openers": lambda rng, words: {"opener": rng.sample(words, 2)},
    "entropy": lambda *_: {"strategy": "entropy"},
    "minimax": lambda *_: {"strategy": "minimax"},
    "frequency": lambda *_: {"strategy": "frequency"},
    "first": lambda *_: {"strategy": "first"},
    "random": lambda rng, _: {"strategy": "random", "seed": rng.choice([None, 7])},
    "human": lambda rng, _: {"strategy": "human", "seed": rng.choice([None, 7])},
    "own strategy": lambda *_: {"strategy": own_strategy},
    "no time": lambda *_: {"seconds": 0},
    "little time": lambda rng, _: {"seconds": rng.choice([0.001, 0.003])},
    "slices": lambda rng, _: {"slices": True, "seconds": rng.choice([0.001, 0.003, 0.3])},
    "exact": lambda *_: {"seconds": None},
    "threads": lambda rng, _: {"jobs": rng.choice([1, 3])},
    "repeatable": lambda rng, _: {"repeatable": True, "seconds": rng.choice([0.00002, 1])},
}


@dataclass
class Trial:
    """One game, with the options that it is asked about."""

    start: wordsieve.Position
    boards: int
    options: dict
    rng: random.Random
    forgets: bool
    """Whether each question is asked as if by a new process."""
    held: Counter = field(default_factory=Counter)

    def suggest(self, boards):
        if self.forgets:
            clear_caches()
        options = {name: value for name, value in self.options.items() if name != "depth"}
        return wordsieve.suggest(boards, **options)


def make_trial(option, takes, rules, weights, seed):
    """The option and, half of the time, some others that the task takes."""
    rng = random.Random(f"{option} {rules} {weights} {seed}")
    mode, boards, feedback = RULES[rules]
    feedback = feedback(rng.random()) if callable(feedback) else feedback
    words = rng.sample(FAMILY, 5) + rng.sample(ENGLISH, 4) + rng.sample(MADE_UP, 3)
    answers = words[: rng.choice([7, 9, 12, 12])]
    likelihoods = dict(zip(answers, WEIGHTS[weights](rng, len(answers)), strict=True))
    turns = rng.choice([4, 4, 5]) if boards > 1 else rng.choice([2, 3, 3, 4])
    turns = 2 if feedback == "lie" else turns  # each of its guesses has many more replies
    game = Game.from_words(words, likelihoods, mode=mode, turns=turns, feedback=feedback)
    options = OPTIONS[option](rng, words)
    for other in rng.sample(list(OPTIONS), seed % 2 * 4):
        more = OPTIONS[other](rng, words)
        if more.keys() <= takes:
            options = more | options
    if callable(options.get("strategy")):
        options.pop("common", None)
    if rules == "adversary":
        target = rng.choice([None, *answers[:1]]) if "strategy" not in options else None
        game = adversarys_game(words, answers, rng.choice([turns, 99]), target)
    offensive = frozenset(rng.sample(words, rng.choice([0, 4])))
    game = replace(game, spelling=replace(game.spelling, offensive=offensive))
    return Trial(game.start(), boards, options, rng, forgets=rng.random() < 0.5)


def adversarys_game(words, answers, turns, target):
    with TemporaryDirectory() as folder:
        files = {"words": Path(folder, "words.txt"), "answers": Path(folder, "answers.txt")}
        files["words"].write_text("\n".join(words))
        files["answers"].write_text("\n".join(answers))
        return wordsieve.Match("absurdle", turns=turns, target=target, **files).position.game


def with_an_unknown_tile(rng, colours):
    place = rng.randrange(len(colours))
    return colours[:place] + "?" + colours[place + 1 :]


def after_an_unclear_row(trial):
    """The trial from after one more row, in which a tile is unknown. It keeps its turns."""
    start = replace(trial.start.game, turns=trial.start.game.turns + 1).start()
    guess = trial.rng.choice(start.game.guesses)
    rows = [row for row, rest in start.split(guess).items() if not rest.solved]
    row = with_an_unknown_tile(trial.rng, trial.rng.choice(rows))
    options = {name: value for name, value in trial.options.items() if name != "opener"}
    return replace(trial, start=start.after(guess, row).assuming_not_won(), options=options)


def is_accepted(position, guess):
    """Whether the game takes the guess, whichever candidate gave the rows their true colours."""
    return position.game.mode == "normal" or all(
        brute_force.is_legal(position.game.mode, guess, row.word, wordsieve.score(row.word, answer))
        for row, answer in product(position.clues, position.candidates())
    )


def exact_costs(position, size, words):
    """What each guess costs over the likeliest candidates, among the guesses that `words` name."""
    candidates, guesses = position.candidates()[:size], position.legal_guesses()
    first = guesses
    if "familiar" in words:
        rare = unfamiliar_words(position.game)
        if not rare.issuperset(position.candidates()):
            first = [word for word in guesses if word not in rare]
            guesses = [w for w in guesses if w not in rare or w in position.candidates()]
    if "fit to print" in words:
        first = [word for word in first if word not in position.game.spelling.offensive]
    if position.game.adversary:
        return brute_force.costs_against_the_adversary(position, first, guesses)
    game = SimpleNamespace(
        guesses=list(dict.fromkeys(candidates + guesses)),
        answers=candidates,
        weights=position.weights_left[:size],
        mode=position.game.mode,
        turns=position.turns_left,
    )
    if position.game.rule.lies:
        assert size in (1, 2) or position.turns_left == 1, "a proof that rests on a lie"
    return brute_force.costs(game, first, position.game.rule)


def sizes_covering(position, covered):
    """How many of the likeliest candidates hold at least that share."""
    weights = position.weights_left
    shares = [total / sum(weights) for total in accumulate(weights)]
    return [size for size, share in enumerate(shares, 1) if share >= covered - 1e-12]


def hold_words(result):
    """The sentence says no more than the fields do, and hides none of their limits."""
    words = result.claim.lower()
    if result.proved:
        assert ("rare" in words) == (result.covered < 1), words
    else:
        assert "best possible" not in words or "after" in words or "estimated" in words, words
    assert ("guaranteed" in words) <= getattr(result, "guaranteed", True), words


def hold_best(position, guess, result):
    """Returns the costs of the search that was claimed, and the weight that they are over."""
    size = sizes_covering(position, result.covered)[0]
    costs = exact_costs(position, size, result.claim)
    assert costs[guess] == min(costs.values()), f"{guess} is not the best at {position}: {costs}"
    return costs, 1 if position.game.adversary else sum(position.weights_left[:size])


def outcomes(boards, guess):
    if boards[0].game.adversary:
        return [(boards[0].after(guess, boards[0].adversarys_reply(guess)),)]
    each = [[board] if board.solved else board.split(guess).values() for board in boards]
    return product(*each)


def follow(trial, boards, promised=False):
    """Take the advice to every end, and hold each piece of it."""
    left = [board for board in boards if not board.solved]
    if boards[0].is_target_lost:
        assert not promised, f"a guaranteed target is lost at {boards}"
        return
    if not left or not left[0].turns_left:
        assert not (left and promised), f"a guaranteed win is lost at {boards}"
        return
    advice = trial.suggest(boards)
    hold_words(advice)
    if advice.guess is None:
        assert left[0].game.target and not promised
        return
    if advice.proved or "fit to print" in advice.claim:
        hold_advice(left, advice)
    if promised or advice.guaranteed or advice.proved:
        assert is_accepted(left[0], advice.guess), f"{advice.guess} may be refused at {boards}"
    named = [*advice.alternatives, *filter(None, [advice.familiar])]
    assert left[0].game.spelling.offensive.isdisjoint(other.guess for other in named)
    if advice.familiar and not advice.estimated:
        size = sizes_covering(left[0], advice.covered)[0]
        lost, guesses = exact_costs(left[0], size, "")[advice.familiar.guess]
        least = guesses / sum(left[0].weights_left[:size])
        assert least - 1e-9 <= advice.familiar.expected <= advice.expected + 0.05 + 1e-9 or lost
    trial.held.update(proved=advice.proved, guaranteed=advice.guaranteed, advised=1)
    for rest in outcomes(boards, advice.guess):
        follow(trial, rest, promised or advice.guaranteed)


def hold_advice(boards, advice):
    if len(boards) == 1:
        costs, weight = hold_best(boards[0], advice.guess, advice)
    elif "familiar" in advice.claim:
        rare = unfamiliar_words(boards[0].game)
        known = [board for board in boards if rare.issuperset(board.candidates())]
        if known or any(rare.intersection(board.candidates()) for board in boards):
            return  # the brute force for several boards has one list of guesses for all turns
        claim = advice.claim.replace("familiar", "")
        hold_advice([b.without(*rare) for b in boards], replace(advice, claim=claim))
        return
    else:
        costs = brute_force.costs_on_boards(boards)
        if "fit to print" in advice.claim:
            costs = {w: costs[w] for w in costs.keys() - boards[0].game.spelling.offensive}
        weight = prod(sum(board.weights_left) for board in boards)
        assert costs[advice.guess] == min(costs.values())
    lost, guesses = costs[advice.guess]
    assert advice.expected == pytest.approx(guesses / weight)
    assert advice.win_probability == pytest.approx((1 - lost / weight) * advice.covered)


def hunt_advice(trial):
    """Hints keep two boards small: one has the family, and the other a word or two."""
    if trial.boards == 1:
        follow(trial, (trial.start,))
        return
    greens = ".at", trial.rng.choice(trial.start.candidates())[:2] + "."
    follow(trial, [trial.start.given(Constraints.from_hints(green)) for green in greens])


def hold_rating(trial, position, rating):
    hold_words(rating)
    said = [reason for reason in rating.reasons if reason.startswith("No ") and " is b" in reason]
    assert rating.proved or not said
    if rating.proved:
        trial.held.update(proved=1)
        costs, weight = hold_best(position, rating.best, rating)
        if rating.guess in costs:
            assert rating.expected == pytest.approx(costs[rating.guess][1] / weight)
            assert (rating.skill == 100) == (costs[rating.guess] == costs[rating.best])
    elif "against the best" in rating.claim and "a short search" not in rating.claim:
        hold_best(position, rating.best, rating)
    for reason in said:
        size = sizes_covering(position, rating.covered if "rare" in reason else 1)[0]
        costs = exact_costs(position, size, reason)
        assert costs.get(rating.guess, (0, 0)) <= min(costs.values()), f"{rating.guess}: {reason}"
    hold_remarks(trial, position, rating)
    if rating.trap:
        trapped = position.after(rating.guess, rating.trap.colours)
        assert rating.trap.words == trapped.candidates()
        if trapped.turns_left:
            words = "familiar" if trial.options.get("common") else ""
            assert min(exact_costs(trapped, None, words).values())[0] > 0


def hold_remarks(trial, position, rating):
    """A word that is flatly called better is better, and one called the best is the best."""
    remarks = " ".join(rating.remarks)
    size = sizes_covering(position, rating.covered)[0]
    words = "familiar" if "familiar" in rating.claim else ""
    if rating.familiar:
        assert rating.familiar.guess not in unfamiliar_words(position.game)
        assert rating.familiar.guess not in position.game.spelling.offensive
        assert remarks.index(rating.familiar.guess.upper()) < remarks.rindex("The best")
        trial.held.update(familiar=1)
    for better in re.findall(
        r"([A-Z]{3})(?:, a rare word,)? (?:is|was) (?!probably)[\w ]*(?:better|safer):", remarks
    ):
        costs = exact_costs(position, size, words)
        assert rating.guess not in costs or costs[better.lower()] < costs[rating.guess], remarks
    for best in re.findall(r"The best (?:is|was) ([A-Z]{3})", remarks):
        costs = exact_costs(position, size, words)
        assert costs[best.lower()] == min(costs.values()), remarks


def hunt_ratings(trial):
    position = trial.start
    if position.game.target and wordsieve.suggest(position, seconds=None).guess is None:
        return
    for rating in wordsieve.rate(position, position.legal_guesses(), **trial.options):
        hold_rating(trial, position, rating)


def hunt_review(trial):
    answer, positions = trial.rng.choice(trial.start.candidates()), [trial.start]
    if trial.start.game.target:
        return  # random guesses would lose it, and leave nothing to rate
    while positions[-1].turns_left and not positions[-1].solved:
        position = positions[-1]
        guess = trial.rng.choice(position.legal_guesses())
        colours = position.game.rule(guess, answer)
        if position.game.adversary:
            colours = position.adversarys_reply(guess)
        elif guess != answer and trial.rng.random() < 0.3:
            colours = with_an_unknown_tile(trial.rng, colours)
        positions.append(position.after(guess, colours).assuming_not_won())
    review = wordsieve.review(positions[-1].clues, trial.start.game, **trial.options)
    for position, turn in zip(positions, review.turns, strict=False):
        hold_rating(trial, position, turn)
    assert review.proved == all(turn.proved for turn in review.turns)
    assert review.covered == min(turn.covered for turn in review.turns)


def walk(trial, tree, position, node, is_fixed):
    """`is_fixed` says whether the guess here is still one of the player's own first words."""
    if "lost" in node:
        assert not tree.guaranteed and not position.turns_left
        return
    opener, turn = trial.options.get("opener", ()), len(position.clues) - len(trial.start.clues)
    is_fixed = is_fixed and turn < len(opener) and node["guess"] == opener[turn]
    assert node["guess"] in position.legal_guesses()
    assert is_accepted(position, node["guess"])
    if "familiar" in node:
        assert node["familiar"] not in unfamiliar_words(position.game)
        assert is_accepted(position, node["familiar"])
        sizes = sizes_covering(position, 0.99)
        gaps = (gap_to(position, size, node["familiar"], node["guess"]) for size in sizes)
        assert not node.get("proved", True) or min(gaps) <= (0, 0.05 + 1e-9)
    if tree.proved or (tree.exact and turn and not is_fixed):
        sizes = sizes_covering(position, tree.covered)
        tables = (exact_costs(position, size, tree.claim.replace("print", "")) for size in sizes)
        assert any(costs[node["guess"]] == min(costs.values()) for costs in tables), position
        trial.held.update(proved=1)
    for colours, rest in position.split(node["guess"]).items():
        if colours in node["next"]:
            walk(trial, tree, rest, node["next"][colours], is_fixed)
        elif not rest.solved:
            assert tree.depth
            if tree.guaranteed:
                follow(trial, (rest,), promised=True)


def gap_to(position, size, word, best):
    """How much more a word loses than the best, and how many more guesses it takes on average."""
    costs, weight = exact_costs(position, size, ""), sum(position.weights_left[:size])
    return costs[word][0] - costs[best][0], (costs[word][1] - costs[best][1]) / weight


def may_refuse_some(position):
    return not all(is_accepted(position, word) for word in position.legal_guesses())


def hunt_tree(trial):
    if may_refuse_some(trial.start):
        with pytest.raises(wordsieve.InputError, match="every colour"):
            wordsieve.tree(trial.start, **trial.options)
        return
    tree = wordsieve.tree(trial.start, **trial.options)
    hold_words(tree)
    walk(trial, tree, trial.start, tree.root, is_fixed=True)
    trial.held.update(guaranteed=tree.guaranteed)
    if tree.proved and tree.covered == 1 and "familiar" not in tree.claim:
        lost, guesses = min(exact_costs(trial.start, None, "").values())
        assert tree.mean == pytest.approx(guesses / sum(trial.start.weights_left))
        assert tree.depth or tree.guaranteed == (lost == 0)


def hunt_cheat_sheet(trial):
    trial.options.setdefault("depth", 2)
    hunt_tree(trial)


def hunt_openers(trial):
    start = trial.start
    rare = unfamiliar_words(start.game) if trial.options.get("common") else frozenset()
    wanted = [word for word in start.game.guesses if word not in rare]
    given = trial.rng.sample(wanted, trial.rng.choice([0, 3]))
    strategy = trial.options.get("strategy")
    if strategy and not (strategy == "human" and start.game.has_usual_rule):
        with pytest.raises(wordsieve.InputError, match="strategy"):
            wordsieve.openers(given, start.game, top=2, **trial.options)
        trial.held.update(refused=1)
        return
    options = trial.options | ({"seconds": 0} if strategy else {})
    ranking = wordsieve.openers(given, start.game, top=2, **options)
    trial.held.update(advised=1)
    hold_words(ranking)
    size = sizes_covering(start, ranking.covered)[0]
    costs, weight = exact_costs(start, size, ""), sum(start.game.weights[:size])
    for opener in ranking.openers:
        lost, guesses = costs[opener.word]
        assert not opener.proved or opener.mean == pytest.approx(guesses / weight)
        assert opener.guaranteed <= (lost == 0 and ranking.covered == 1)
        trial.held.update(proved=opener.proved)
    if ranking.proved:
        assert ("familiar" in ranking.claim) == bool(rare)
        least = sorted(costs[word] for word in wanted)[:2]
        assert [costs[opener.word] for opener in ranking.openers] == least


def hunt_hints(trial):
    """A hint with no "probably" is a claim about every candidate."""
    for position in (trial.start, *trial.start.split(trial.start.game.guesses[0]).values()):
        for hint in wordsieve.hint(position).hints:
            if "probably" not in hint.text:
                assert all(re.fullmatch(hint.regex, word) for word in position.candidates())
                trial.held.update(proved=1)


def hunt_proof(trial):
    """From the start, or after a row. The checker must agree too."""
    position, guess = trial.start, trial.rng.choice(trial.start.game.guesses)
    if (
        position.game.mode == "strict"
        or not position.game.has_usual_rule
        or may_refuse_some(position)
    ):
        with pytest.raises(wordsieve.InputError, match="A proof"):
            wordsieve.prove(position)
        return
    if trial.rng.random() < 0.5 and not position.clues:
        position = max(position.split(guess).values(), key=lambda each: len(each.candidates()))
    proof = wordsieve.prove(position, **trial.options)
    hold_words(SimpleNamespace(**vars(proof), proved=True, guaranteed=not proof.lost))
    costs, weight = hold_best(position, proof.guess, proof)
    assert proof.mean == pytest.approx(costs[proof.guess][1] / weight)
    assert bool(proof.lost) == bool(costs[proof.guess][0])
    with TemporaryDirectory() as folder:
        proof.save(path := f"{folder}/proof")
        assert wordsieve.verify(path).total == proof.total
    trial.held.update(proved=1)


def hunt_explanation(trial):
    """It promises nothing. But its solver keeps any promise that advice has made."""
    start = trial.start
    if not start.game.has_usual_rule:
        with pytest.raises(wordsieve.InputError, match="needs the usual colours"):
            wordsieve.explain(start.candidates()[0], start.game)
        return
    promised = wordsieve.suggest(start, **trial.options).guaranteed
    result = wordsieve.explain(start.candidates()[-1], start.game, **trial.options)
    assert not re.search("proved|guarantee|best possible", str(result).lower())
    assert result.words[0].solver.won or not promised
    trial.held.update(guaranteed=promised)


TASKS = {
    "suggest": (hunt_advice, "common opener strategy seed seconds repeatable slices"),
    "rate": (hunt_ratings, "common seconds repeatable slices"),
    "review": (hunt_review, "common seconds slices"),
    "tree": (hunt_tree, "depth common opener seconds"),
    "cheat sheet": (hunt_cheat_sheet, "depth common opener seconds"),
    "openers": (hunt_openers, "seconds common strategy seed"),
    "hint": (hunt_hints, ""),
    "prove": (hunt_proof, ""),
    "explain": (hunt_explanation, ""),
}
"""How each task's claims are held, and the options that it takes."""


def options_taken(task):
    return {"jobs", *TASKS[task][1].split()}


def crossings():
    for task, (option, make) in product(TASKS, OPTIONS.items()):
        if make(random.Random(0), ENGLISH).keys() <= options_taken(task):
            yield task, option


def kinds_of_game(name):
    """The usual colours with every sort of weights, and the other rules with one sort each."""
    rng = random.Random(name)
    for rules, (*_, feedback) in RULES.items():
        sorts = [rng.choice([*WEIGHTS])] if feedback or rules == "adversary" else WEIGHTS
        yield from product([rules], sorts, range(SEEDS))


def in_slices():
    """As the page thinks: each question carries on from whatever it has had."""
    budget = SolverOptions.budget
    return patch.object(SolverOptions, "budget", lambda own: budget(replace(own, ran_out=Event())))


@pytest.mark.parametrize(("task", "option"), list(crossings()))
def test_no_claim_is_false(task, option):
    held, takes = Counter(), options_taken(task)
    for rules, weights, seed in kinds_of_game(f"{task} {option}"):
        if task not in TAKEN_BY.get(rules, TASKS):
            continue
        trials = [make_trial(option, takes, rules, weights, seed)]
        if task in FROM_ANY_POSITION and rules not in ("two", "adversary") and seed == 0:
            trials.append(after_an_unclear_row(trials[0]))
        for trial in trials:
            with in_slices() if trial.options.pop("slices", False) else nullcontext():
                try:
                    TASKS[task][0](trial)
                except AssertionError as error:
                    error.add_note(f"{rules}, {weights}, {seed}: {trial.start} {trial.options}")
                    raise
        held += trials[0].held  # the two trials share it
    claims = held["proved"] + held["guaranteed"]
    if held["refused"] and not held["advised"]:
        assert not claims  # the task does not take this strategy
    elif option in UNTRUSTED:
        assert held["advised"] and not claims
    else:
        assert claims, "nothing was claimed, so nothing was checked"


def test_no_claim_beside_a_familiar_word_in_a_rating_is_false():
    """The best guess is seldom a made-up word, so games are drawn until enough have been."""
    held = Counter()
    for seed in range(0, 120, 2):
        trial = make_trial("exact", options_taken("rate"), "normal", "equal", seed)
        hunt_ratings(trial)
        held += trial.held
    assert held["familiar"] > 10
