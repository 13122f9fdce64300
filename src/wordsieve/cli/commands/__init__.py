"""A file a command: parse, call the library, show."""
