"""The auction's timer."""

FIRST_BID_MS = 8000
NEXT_BID_MS = 5000
BY_CARD_MS = 3000


def allowance_ms(*, first: bool, by_card: bool, relaxed: bool) -> int:
    allowance = (FIRST_BID_MS if first else NEXT_BID_MS) + (BY_CARD_MS if by_card else 0)
    return allowance * 2 if relaxed else allowance
