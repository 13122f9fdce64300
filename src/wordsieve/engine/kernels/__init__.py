"""The search itself. It is compiled when the package is built, and never imported at run time."""
