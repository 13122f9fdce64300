"""Internal: results as terminal text and as notebook HTML."""
