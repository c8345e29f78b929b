"""The game in progress: storing its steps, seats, undo, the camera's cards and running mini-games."""
