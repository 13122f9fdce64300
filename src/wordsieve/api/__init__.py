"""This package holds the library's public functions, and gathers all its public names."""
