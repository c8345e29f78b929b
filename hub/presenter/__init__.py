"""What each viewer is shown, as typed values. Both kinds of game share the modules at this level."""
