"""The Crownbank hub."""
