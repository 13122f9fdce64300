"""This package has a module for each game that wordsieve plays, and builds games from options."""
