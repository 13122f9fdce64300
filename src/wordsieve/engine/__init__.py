"""Internal: Numba kernels over integer arrays. Import this package only on first use."""
