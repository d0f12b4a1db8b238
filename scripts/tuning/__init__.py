"""Tunes and measures the bots, by playing seeded rounds in the arena."""
