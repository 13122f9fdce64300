"""The definition of the best guess, with no cleverness at all, to check the search against.

A set of words is an integer, with a bit for each.
"""

import random
from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from math import inf, prod

from wordsieve.game.scoring import colours_for

reply = lru_cache(1024)(colours_for)


def counts(guess, answer):
    greens = sum(map(str.__eq__, guess, answer))
    shared = sum(min(guess.count(letter), answer.count(letter)) for letter in set(guess))
    return ("g" * greens + "y" * (shared - greens)).ljust(len(guess), ".")


def random_rule(seed):
    """Any function at all, with a few replies or many."""
    kinds = random.Random(seed).choice([2, 3, 6])

    @cache
    def rule(guess, answer):
        replies = ["...", "y..", ".y.", "g..", "gy.", "yyg"][:kinds]
        reply = random.Random(f"{seed} {guess} {answer}").choice(replies)
        return "g" * len(guess) if guess == answer else reply[: len(guess)].ljust(len(guess), ".")

    return rule


def legal_words(mode, words, guess, colours):
    """Those that may be played after that row."""
    if mode == "strict":
        return [word for word in words if reply(guess, word) == colours]
    if mode == "hard":
        shown = [letter for letter, colour in zip(guess, colours, strict=True) if colour != "."]
        for place, letter in enumerate(guess):
            if colours[place] == "g":
                words = [word for word in words if word[place] == letter]
            words = [word for word in words if word.count(letter) >= shown.count(letter)]
    return words


def is_legal(mode, word, guess, colours):
    return bool(legal_words(mode, [word], guess, colours))


@cache
def members(words):
    return [number for number in range(words.bit_length()) if words >> number & 1]


def costs(game, first=None, rule=colours_for):
    """For each first guess: the weight of the answers lost, and the weighted sum of guesses."""
    words, everything = game.guesses, (1 << len(game.guesses)) - 1
    bits = {word: 1 << number for number, word in enumerate(words)}

    @cache
    def weight(answers):
        return sum(game.weights[number] for number in members(answers))

    @cache
    def outcomes(guess):
        """For each answer, all that give its reply (none, for a win) and what that allows."""
        groups, replies = defaultdict(int), [rule(words[guess], a) for a in game.answers]
        for number, colours in enumerate(replies):
            groups[colours] |= (number != guess) << number
        allows = {colours: allowed(words[guess], colours) for colours in groups}
        return [(groups[colours], allows[colours]) for colours in replies]

    def allowed(guess, colours):
        if game.mode == "normal":
            return everything
        return sum(map(bits.get, legal_words(game.mode, words, guess, colours)))

    def after(guess, answers, legal, turns):
        lost, guesses, left, replies = 0, weight(answers), answers & ~(1 << guess), outcomes(guess)
        while left:
            group, allows = replies[left.bit_length() - 1]
            left &= ~group
            more_lost, more_guesses = best(group & answers, legal & allows, turns - 1)
            lost, guesses = lost + more_lost, guesses + more_guesses
        return lost, guesses

    @cache
    def best(answers, legal, turns):
        if not turns:
            return weight(answers), weight(answers)
        if turns == 1 or len(members(answers)) == 1:  # only an answer is worth playing
            missed = weight(answers) - max(game.weights[number] for number in members(answers))
            return missed, weight(answers) + missed
        return min(after(guess, answers, legal, turns) for guess in members(legal))

    answers = (1 << len(game.answers)) - 1
    return {w: after(words.index(w), answers, everything, game.turns) for w in first or words}


def costs_on_boards(boards):
    """The same for several open boards, over every deal of their answers."""
    weight = dict(zip(boards[0].game.answers, boards[0].game.weights, strict=True))
    guesses = boards[0].legal_guesses()

    def after(guess, deals, turns):
        groups = defaultdict(list)
        for share, hidden in deals:
            colours = tuple(reply(guess, word) for word in hidden)
            groups[colours].append((share, tuple(word for word in hidden if word != guess)))
        later = [best(tuple(group), turns - 1) for group in groups.values() if group[0][1]]
        return sum(lost for lost, _ in later), sum(s for s, _ in deals) + sum(n for _, n in later)

    @cache
    def best(deals, turns):
        if not turns:
            return (sum(share for share, _ in deals),) * 2
        return min(after(guess, deals, turns) for guess in guesses)

    answers = product(*(board.candidates() for board in boards))
    deals = [(prod(map(weight.get, deal)), deal) for deal in answers]
    return {guess: after(guess, deals, boards[0].turns_left) for guess in guesses}


def costs_against_the_adversary(position, first, later):
    """For each first guess: whether the shortest win after it is too late, and its length."""
    target, turns = position.game.target, position.turns_left

    def kept(guess, words):
        groups = defaultdict(list)
        for word in words:
            groups[reply(guess, word)].append(word)
        order = str.maketrans(".yg", "012")
        row = min(
            groups, key=lambda r: (-len(groups[r]), r.count("g"), r.count("y"), r.translate(order))
        )
        return tuple(groups[row])

    def after(guess, words):
        left = kept(guess, words)
        if target and target not in left:
            return inf
        return 1 if left == (guess,) else 1 + shortest(left)

    @cache
    def shortest(words):
        if len(words) == 1:
            return 1
        return min((after(g, words) for g in later if kept(g, words) != words), default=inf)

    lengths = {guess: after(guess, tuple(position.candidates())) for guess in first}
    return {guess: (int(n > turns), min(n, turns + 1)) for guess, n in lengths.items()}
