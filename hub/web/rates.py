"""How often one address may do something."""

import time

MOST_ADDRESSES = 4096


class RateLimiter:
    """A bucket of `burst` tokens for each address, refilled at `per_second`."""

    def __init__(self, per_second: float, burst: int) -> None:
        self.per_second = per_second
        self.burst = burst
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, address: str) -> bool:
        return self._tokens(address) >= 1

    def spend(self, address: str) -> bool:
        tokens = self._tokens(address)
        if tokens < 1:
            return False
        self._buckets.pop(address, None)
        self._buckets[address] = tokens - 1, time.monotonic()
        if len(self._buckets) > MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        return True

    def _tokens(self, address: str) -> float:
        tokens, counted = self._buckets.get(address, (self.burst, 0))
        return min(self.burst, tokens + (time.monotonic() - counted) * self.per_second)
