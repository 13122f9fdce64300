"""This internal package coaches a player, with ratings, reviews, hints and practice games."""
