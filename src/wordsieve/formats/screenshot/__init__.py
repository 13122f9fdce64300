"""Internal: a picture of a board -> its clues. `board.py` is the way in."""
