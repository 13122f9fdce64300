"""Internal: the search itself, written for Numba."""
