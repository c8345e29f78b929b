"""What only Just the bank needs at the live table."""
