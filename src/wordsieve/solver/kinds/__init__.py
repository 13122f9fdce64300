"""The four solvers: for a hidden word, an adversary, lies, and several boards.

`solver_for` in `choice.py` picks one. Only they make or change a `Claim`.
"""
