"""The names a hub may go by. The certificate lists them all, so a new name brings no new warning."""

HOST_NAME = "crownbank.local"
HOST_NAMES = (HOST_NAME, *(f"crownbank-{number}.local" for number in range(2, 10)))
