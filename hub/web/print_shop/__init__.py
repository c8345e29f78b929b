"""The host's pages for printing, for editions and for teaching cards."""
