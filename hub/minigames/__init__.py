"""The four mini-games: timed inputs in, a result out. Times are milliseconds on the hub's clock."""
