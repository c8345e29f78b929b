"""A tap is judged by when it was made, within a quota, so that a lying phone gains little."""

MOST_CREDIT_MS = 250


def credited(claimed: float, arrived: float, slack: float = 0) -> float:
    """`slack` allows for a screen whose synced clock runs a little ahead of the hub's."""
    # In this order, NaN loses both comparisons.
    return min(arrived + slack, max(arrived - MOST_CREDIT_MS, claimed))


def unit(value: float) -> float:
    """Clamps a strength or a position to 0..1. NaN becomes 0."""
    return min(value, 1.0) if value > 0 else 0.0
