"""The rules of each kind of game, and what they share. Nothing here has I/O or a clock."""
