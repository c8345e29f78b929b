"""Item Drop. Positions run from 0 to 1 across the field."""

from random import Random

from msgspec import Struct

# Half the width of the hat, brim included, plus half that of a falling thing.
REACH = 0.125
LANES = (0.1, 0.3, 0.5, 0.7, 0.9)
ROUNDS = 6
GAP_MS = 800
FALL_MS = 2600
COUNTDOWN_MS = 1200


class Item(Struct, frozen=True):
    x: float
    glowing: bool


class Shower(Struct, frozen=True):
    """Item n reaches the hat at `first + n * gap_ms`, and the items repeat for ever."""

    items: tuple[Item, ...]
    first: float
    gap_ms: float
    fall_ms: float

    def lands(self, number: int) -> float:
        return self.first + number * self.gap_ms

    def item(self, number: int) -> Item:
        return self.items[number % len(self.items)]


def shower(seed: int, now: float, relaxed: bool) -> Shower:
    """Each round drops one thing in every lane, so no hat can hide. One of them glows."""
    luck = Random(seed)
    items = []
    for _ in range(ROUNDS):
        key = luck.randrange(2, len(LANES))
        lanes = luck.sample(LANES, len(LANES))
        items += [Item(round(x + luck.uniform(-0.02, 0.02), 3), n == key) for n, x in enumerate(lanes)]
    slower = 1.7 if relaxed else 1
    return Shower(tuple(items), now + COUNTDOWN_MS + FALL_MS * slower, GAP_MS * slower, FALL_MS * slower)


def catches(hat: float, item: Item) -> bool:
    return abs(hat - item.x) <= REACH
