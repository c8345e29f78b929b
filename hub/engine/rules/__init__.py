"""One chapter of the rule book a file."""
