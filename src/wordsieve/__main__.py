"""This module runs the command line for `python -m wordsieve`."""

from wordsieve.cli import main

main()
