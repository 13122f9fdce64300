"""Internal: games and positions as pure values, with no files and no clock.

Their methods are public. What only wordsieve needs of them is a function beside the class.
"""
