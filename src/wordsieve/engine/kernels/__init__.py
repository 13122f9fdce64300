"""The kernels are the search itself. They are compiled at build time, and never imported later."""
