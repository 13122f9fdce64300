"""This package has one module for each command, which calls the library and prints the result."""
