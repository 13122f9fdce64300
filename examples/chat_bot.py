"""This is the heart of a chat bot: a function that turns a player's message into a reply.

Call `reply` from your chat service's handler. Run this file to see it answer a few messages.
"""

import wordsieve

USAGE = "Send your rows, such as: crane=..y.g moist=..... Start with 'hint' to get only a hint."
"""The bot says this when it cannot tell what the player wants."""


def reply(message: str, game: wordsieve.Game | None = None) -> str:
    """Return a hint or the best guess for the rows in a message. The game defaults to today's."""
    words = message.lower().split()
    wants_a_hint = words[:1] == ["hint"]
    rows = words[1:] if wants_a_hint else words
    if not rows:
        return USAGE
    position = (game or wordsieve.Game.nyt()).start()
    try:
        for row in rows:
            position = position.after(row)
            if not position.game.accepts(word := position.clues[-1].word):
                return f"{word.upper()} is not in the word list. Please check its spelling."
    except wordsieve.InputError as error:
        return str(error)  # Each error says what is wrong, and what to do about it.

    if position.solved:
        return "Well done!"
    if not position.candidates():
        return "No word fits. Please check your colours."
    if wants_a_hint:
        hints = wordsieve.hint(position).hints
        return hints[0].text if hints else "I have no hint that is likely enough."
    advice = wordsieve.suggest(position, limit=0)
    return f"Words left: {advice.remaining:,}. Play {advice.guess.upper()}. {advice.claim}."


if __name__ == "__main__":
    classic = wordsieve.Game.classic()
    for message in ("hint salet=..y.g", "salet=..y.g", "salet=..y"):
        print(f"> {message}\n{reply(message, classic)}")
