"""Cards, the board and the rest of the box, drawn from an edition."""
