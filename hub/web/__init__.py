"""The Flask app: a blueprint a screen, access, and live updates."""
