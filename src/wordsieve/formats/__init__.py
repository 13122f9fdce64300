"""This package reads and writes users' files: text, tables, word lists, chats and pictures."""
