"""A mini-game while it runs: its clock and its inputs, in memory. Only verdicts are stored."""
