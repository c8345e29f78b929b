import pytest

from hub.games.deeds import commands as c
from tests.moments import refused


@pytest.fixture
def auction(table):
    return table.auctions("Ada", "Duck Pond")


def test_a_ready_screen_comes_first_and_takes_no_bids(table):
    table.lands("Ada", "Duck Pond").does(c.Decline)
    with refused("not_now"):
        table.bids("Ben", 50)
    assert table.plays().phase == "auction"


@pytest.mark.parametrize(
    ("deed", "amounts"),
    [
        ("Treehouse", [30, 40, 50]),
        ("Puppy Park", [60, 80, 100]),
        ("Star Observatory", [170, 210, 250]),
        ("Saturn Station", [200, 240, 280]),
    ],
)
def test_bids_open_at_half_the_price_and_rise_by_a_tenth_in_tens(table, deed, amounts):
    table.auctions("Ada", deed).bids("Ben").bids("Cleo").bids("Ben")
    assert [bid.amount for bid in table.game.phase.bids] == amounts


def test_only_the_leader_pays_and_takes_the_deed(auction):
    auction.bids("Ben").bids("Cleo").hammer()
    assert (auction.owner("Duck Pond"), auction.cash("Cleo"), auction.cash("Ben")) == ("Cleo", 1440, 1500)
    assert auction.turn == "Ben"


def test_with_no_bid_the_deed_stays_with_the_bank(auction):
    auction.hammer()
    assert (auction.owner("Duck Pond"), auction.notes[-1], auction.turn) == (None, "no_bids", "Ben")


def test_whoever_declined_may_bid(auction):
    assert auction.bids("Ada").hammer().owner("Duck Pond") == "Ada"


def test_a_bid_above_the_bidders_cash_is_refused_and_the_auction_goes_on(table):
    table.has("Ben", 49).has("Cleo", 50).auctions("Ada", "Duck Pond")
    assert "bid" not in table.actions("Ben")
    with refused("bid_above_cash", amount=50):
        table.bids("Ben")
    assert table.bids("Cleo").hammer().cash("Cleo") == 0


@pytest.mark.parametrize("amount", [50, 60])
def test_nobody_bids_against_themselves(auction, amount):
    with refused("already_leading"):
        auction.bids("Ben").bids("Ben", amount)


@pytest.mark.parametrize("amount", [-50, 0, 40, 55, 60])
def test_a_bid_must_name_the_next_amount(auction, amount):
    with refused("wrong_bid", amount=50):
        auction.bids("Ben", amount)


@pytest.mark.parametrize("at", [1000, 1001])
def test_of_two_equal_bids_one_leads_and_the_other_is_not_raised_unasked(auction, at):
    auction.bids("Ben", 50, at=1000)
    with refused("outbid", player=auction.seat("Ben"), amount=50):
        auction.bids("Cleo", 50, at=at)
    assert auction.hammer().cash("Ben") == 1450


def test_an_earlier_tap_that_arrives_later_takes_the_lead_at_the_same_amount(auction):
    auction.bids("Ben", 50, at=1000).bids("Cleo", 50, at=900)
    assert auction.actions("Ben")["bid"].cash == 60
    auction.hammer()
    assert (auction.owner("Duck Pond"), auction.cash("Cleo"), auction.cash("Ben")) == ("Cleo", 1450, 1500)


def test_an_early_tap_displaces_nothing_once_the_price_has_moved_on(auction):
    auction.bids("Ben", at=1000).bids("Ada", at=1100)
    with refused("outbid"):
        auction.bids("Cleo", 50, at=900)


def test_an_early_tap_does_not_let_a_player_raise_their_own_bid(auction):
    auction.bids("Ben", at=1000).bids("Cleo", at=2000)
    with refused("already_leading"):
        auction.bids("Ben", 60, at=1900)


def test_a_bid_after_the_hammer_is_refused(auction):
    with refused("not_now"):
        auction.bids("Ben").hammer().bids("Cleo", 60)
