"""Internal: the games that people have played, their ratings, and what those show."""
