"""Writing proofs, and verifying proofs and trees."""
