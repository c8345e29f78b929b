"""The command line, and the wiring of a running hub."""
