"""Games between computer players, with no screens and no real clock."""
