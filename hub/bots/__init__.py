"""Computer players. They see what the table sees, and take their luck from the caller."""
