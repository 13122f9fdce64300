"""This package plans whole strategies, and writes them as decision trees or cheat sheets."""
