"""Whole strategies: planning them, and writing them as trees or cheat sheets."""
