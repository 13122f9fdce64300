"""Internal: what to play, and how well a way of playing does."""
