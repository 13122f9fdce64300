"""The games that wordsieve plays, one file for each, and how a `Game` is made from options."""
