"""Internal: each result gives its lines and tables once, and every screen is made from those."""
