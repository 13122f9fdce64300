"""The definition of the best guess, with no cleverness at all, to check the search against."""

from collections import Counter, defaultdict
from functools import cache

from wordsieve import score


@cache
def is_legal(mode, word, guess, colours):
    if mode == "strict":
        return score(guess, word) == colours
    tiles = list(zip(guess, colours, word, strict=True))
    shown = Counter(letter for letter, colour, _ in tiles if colour != ".")
    greens_kept = all(letter == mine for letter, colour, mine in tiles if colour == "g")
    return mode == "normal" or (greens_kept and shown <= Counter(word))


def costs(game):
    """For each first guess: the weight of the answers lost, and the weighted sum of guesses."""
    weight, colours_for = dict(zip(game.answers, game.weights, strict=True)), cache(score)

    @cache
    def allowed(legal, guess, colours):
        return tuple(word for word in legal if is_legal(game.mode, word, guess, colours))

    def after(guess, answers, legal, turns):
        groups = defaultdict(list)
        for answer in answers:
            groups[colours_for(guess, answer)].append(answer)
        lost, guesses = 0, sum(map(weight.get, answers))
        for colours, group in groups.items():
            if group != [guess]:
                more_lost, more_guesses = best(
                    tuple(group), allowed(legal, guess, colours), turns - 1
                )
                lost, guesses = lost + more_lost, guesses + more_guesses
        return lost, guesses

    @cache
    def best(answers, legal, turns):
        if not turns:
            return (sum(map(weight.get, answers)),) * 2
        if len(answers) == 1:
            return 0, weight[answers[0]]
        return min(after(guess, answers, legal, turns) for guess in legal)

    return {guess: after(guess, game.answers, game.guesses, game.turns) for guess in game.guesses}
