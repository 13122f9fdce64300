"""This package saves the games that people have played, rates them, and reports statistics."""
