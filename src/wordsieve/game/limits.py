"""This module holds the limits on input. docs/limits.md lists them for users."""

LENGTHS = range(2, 16)
"""A word's number of letters must be in this range."""
TURNS = range(1, 100)
"""The number of turns that a game allows must be in this range."""
CLUES = 99
"""A position may have at most this many clues."""
JOBS = range(1, 257)
"""The number of search threads must be in this range."""
WORD_FILE_BYTES = 16_000_000
"""A file of words may have at most this many bytes."""
TREE_FILE_BYTES = 32_000_000
"""A decision tree's file may have at most this many bytes."""
HISTORY_FILE_BYTES = 2_000_000
"""A file of past answers may have at most this many bytes."""
BATCH_FILE_BYTES = 64_000_000
"""The input file of `rate --batch` may have at most this many bytes."""
BATCH_LINE_BYTES = 64_000
"""One line of input to `rate --batch` may have at most this many bytes."""
JOURNAL_BYTES = 50_000_000
"""The journal of saved games, or a file imported into it, may have at most this many bytes."""
JOURNAL_GAMES = 100_000
"""The journal may hold at most this many saved games."""
NAME_LETTERS = 60
"""A player's name in the journal is cut to this many characters."""
SHARE_BYTES = 20_000
"""A game's pasted share text may have at most this many bytes."""
IMAGE_BYTES = 20_000_000
"""A screenshot's file may have at most this many bytes."""
IMAGE_PIXELS = 40_000_000
"""A screenshot may have at most this many pixels."""
REQUEST_BYTES = 64_000
"""The body of a web request that is not an upload may have at most this many bytes."""
WEB_SECONDS = 5
"""A request to the web API may search for at most this many seconds."""
LISTED_WORDS = range(1_000_001)
"""The `limit` on the candidates that are listed may be any number in this range."""
WEB_EXPLAINED_WORDS = 100
"""One request to the web API may ask about this many words at most, for `explain`."""
PAGE_SECONDS = 30
"""A request from wordsieve's own web page may search for at most this many seconds."""
WEB_REVIEW_TURNS = 12
"""One web request may review or rate at most this many guesses."""
BOARDS = range(1, 33)
"""The number of boards played at once must be in this range."""
RESUME_FILE_BYTES = 64_000_000
"""The file from which a ranking of openers resumes may have at most this many bytes."""
GAMES = range(1, 100_001)
"""The number of games in a `bench` sample must be in this range."""
LEMMAS = 5_000_000
"""A proof that `prove` writes may have at most this many lemmas."""
RULE_SECONDS = 120
"""The calls of a user's own feedback function for one position may take this many seconds."""
WORDS = 500_000
"""A game or a file of words may have at most this many words."""
ALPHABET = 20_000
"""A game's words may use at most this many different letters."""
MEMORY = range(64, 1_000_001)
"""The search's memory limit in megabytes, `WORDSIEVE_MEMORY`, must be in this range."""
DEFAULT_MEMORY_MB = 1024
"""The search may use this many megabytes if `WORDSIEVE_MEMORY` is not set."""
