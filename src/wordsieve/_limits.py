"""Every limit on input. docs/limits.md lists them for users."""

LENGTHS = range(2, 16)
TURNS = range(1, 100)
CLUES = 99
JOBS = range(1, 257)
WORD_FILE_BYTES = 16_000_000
TREE_FILE_BYTES = 32_000_000
HISTORY_FILE_BYTES = 2_000_000
WORDS = 500_000
ALPHABET = 20_000
