"""The train: it passes the deeds in board order, round and round, until it is stopped."""

from msgspec import Struct

from .fairness import unit

# How long each deed is at the platform: quick enough to miss, slow enough to aim.
GENTLE_MS = 460
HARD_MS = 300
# The wave that starts the train must not stop it too.
PULLING_OUT_MS = 350


class Train(Struct, frozen=True):
    started: float
    ms_per_deed: float

    def deed_at(self, time: float, deeds: int) -> int:
        return int((time - self.started) // self.ms_per_deed) % deeds

    def reaches(self, deed: int, deeds: int, after: float) -> float:
        """When that deed is next in the middle of the platform."""
        lap = deeds * self.ms_per_deed
        return after + (self.started + (deed + 0.5) * self.ms_per_deed - after) % lap


def start_train(now: float, strength: float, relaxed: bool) -> Train:
    ms_per_deed = GENTLE_MS + (HARD_MS - GENTLE_MS) * unit(strength)
    return Train(now, ms_per_deed * 2 if relaxed else ms_per_deed)
