"""The rules of the game of deeds, with no I/O, clock or global randomness."""
