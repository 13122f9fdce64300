"""Internal: ways to choose a guess and to plan a tree, which put their questions to analyses."""
