"""What every kind of game shares: players, cash, bids, and the tools for writing rules. It has no I/O."""
