"""This internal package ranks first guesses, on threads or a cluster, with a resume file."""
