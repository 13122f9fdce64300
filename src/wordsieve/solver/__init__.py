"""Internal: all that is known of a position, and what may be claimed of it."""
