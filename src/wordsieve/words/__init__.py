"""Internal: word lists: what a game's file gives, users' files of words, and familiar words."""
