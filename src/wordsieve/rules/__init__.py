"""Internal: the rules of Wordle, which depend on no word list."""
