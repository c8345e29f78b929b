"""What each viewer is shown of the game of deeds."""
