"""This package reads the clues from a screenshot of a board. Its entry point is `board.py`."""
