"""Internal: games, positions, and the word lists behind them."""
