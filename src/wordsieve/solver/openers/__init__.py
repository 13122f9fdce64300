"""Internal: ranking first guesses, on threads or on a cluster, with a file to resume from."""
