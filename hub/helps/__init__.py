"""Help for young players: sums to work out, and advice. It has no I/O."""
