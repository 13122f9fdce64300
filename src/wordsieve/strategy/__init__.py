"""Internal: ways to choose a guess, and what may be promised of one."""
