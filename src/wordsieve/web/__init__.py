"""This internal package holds the web page and its JSON API, a thin layer over the library."""
