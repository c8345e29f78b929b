"""The live game: its one writer, its clock and its running mini-games."""
