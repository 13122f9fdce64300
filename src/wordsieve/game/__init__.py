"""This package defines games and positions as pure values, which read no files and no clock.

The package is internal. Only the names that the manual documents are public.
"""
