"""This package has four solvers: for a hidden word, an adversary, lies, and several boards.

`solver_for` in `choice.py` picks one. Only these solvers make or change a `Claim`.
"""
