"""What only the game of deeds needs at the live table."""
