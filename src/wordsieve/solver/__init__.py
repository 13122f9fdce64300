"""This internal package chooses guesses, builds trees and proofs, and runs benchmarks."""
