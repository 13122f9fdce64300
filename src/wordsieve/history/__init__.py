"""Internal: past answers, and how likely each word is today."""
