"""Computer players. They use only what any player can see, and the caller's random generator."""
