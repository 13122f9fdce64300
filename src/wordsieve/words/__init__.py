"""Internal: from a `GameSpec` to a `Game`: presets, word files and languages."""
