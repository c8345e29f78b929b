import pytest

from hub.minigames.auction import allowance_ms
from hub.minigames.run import credited


@pytest.mark.parametrize(
    ("first", "by_card", "ms"),
    [(True, False, 8000), (False, False, 5000), (True, True, 11000), (False, True, 8000)],
)
def test_the_auction_allows_8_seconds_then_5_and_3_more_for_printed_cards(first, by_card, ms):
    assert allowance_ms(first=first, by_card=by_card, relaxed=False) == ms
    assert allowance_ms(first=first, by_card=by_card, relaxed=True) == 2 * ms


@pytest.mark.parametrize(
    ("claimed", "counts_as"),
    [(9900, 9900), (0, 9750), (99_999, 10_000), (float("-inf"), 9750), (float("nan"), 9750)],
)
def test_a_tap_is_credited_with_its_lag_only_up_to_a_quota(claimed, counts_as):
    assert credited(claimed, arrived=10_000, credit=250) == counts_as


def test_a_clock_that_runs_ahead_gets_only_its_slack():
    assert credited(10_500, arrived=10_000, credit=250, slack=40) == 10_040
