"""Internal: what users come for. Each task takes values, and returns a result."""
