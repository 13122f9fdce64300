"""This package writes proofs that a strategy is the best, and verifies proofs and trees."""
