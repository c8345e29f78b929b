"""A screen says what happened."""

import re

import pytest

from hub.games.bank import commands as b
from hub.games.deeds import commands as c
from hub.table import requests as r
from tests.moments import code, codes
from tests.table.room_driver import ADA, BEN, CLEO
from tests.web.test_amounts import previewed
from tests.web.test_bank import bank
from tests.web.test_helps import buttons, give, helped, regions

DEE = 3


def said(web, region, seat=None, screen="play"):
    return regions(web, seat, screen)[region].striptags()


@pytest.mark.parametrize(
    ("answer", "to_ada", "to_ben"),
    [
        (b.Refuse(BEN, 1), "You asked for $40, and the answer is no.", "Ada asked for $40, and you said no."),
        (b.Refuse(ADA, 1), *["The request for $40 is off. Nothing was paid."] * 2),
        (b.Send(BEN, ADA, 40), "Ben paid you $40!", "You paid Ada $40."),
    ],
)
def test_a_phone_says_how_a_request_ended_however_long_the_others_play_on(web, answer, to_ada, to_ben):
    web.room.store.database.execute("PRAGMA synchronous = OFF")
    bank(web).do(b.Send(BEN, ADA, 30), b.AskFor(ADA, BEN, 40), answer, *[b.Send(CLEO, "pot", 1)] * 70)
    assert (said(web, "scene", ADA), said(web, "scene", BEN)) == (to_ada, to_ben)


def test_a_request_that_crosses_with_its_payment_says_so(web):
    bank(web).do(b.Send(BEN, ADA, 40), b.AskFor(ADA, "everyone", 40))
    assert said(web, "scene", BEN) == "Ada asks you for $40. Your last payment was $40 to Ada too."
    assert said(web, "scene", CLEO) == "Ada asks you for $40."


def test_the_laptops_buttons_stand_under_the_question_that_they_answer(web):
    bank(web, "Ada", "Ben", "Cleo", "Gran").do(b.AskFor(ADA, BEN, 30), b.AskFor(CLEO, DEE, 400))
    assert said(web, "scene", screen="host") == "Cleo asks Gran for $400"
    assert "Gran pays $400" in said(web, "controls", screen="host")
    web.do(r.Prefer(DEE, sums=1), b.Send(DEE, ADA, 60))
    assert said(web, "scene", screen="host") == "Gran is about to pay $60"


def test_with_hidden_balances_the_laptop_offers_a_bid_to_rich_and_poor_alike(web):
    bank(web, "Ada", "Ben", "Cleo", "Gran", hidden=True).do(b.StartAuction(ADA, 100))
    rich = regions(web, screen="host")["controls"]
    web.do(c.CorrectCash(DEE, 5), c.CorrectCash(ADA, 5))
    assert (regions(web, screen="host")["controls"], "more than you have" in buttons(web)) == (rich, True)


def test_nobody_who_dropped_out_is_praised_for_finishing(web):
    bank(web, *"ABCDEF").do(*(b.DropOut(seat) for seat in range(1, 6)))
    awards = re.findall(r"<em>(.*?)</em>", regions(web, screen="tv")["scene"], re.DOTALL)
    assert len(set(awards)) == 6
    assert not re.search("very end|Finished|Ended", "".join(awards[1:]))


def test_saved_games_names_the_kind_of_each(web):
    web.starts().do(c.EndGame(), r.NewGame())
    bank(web).do(c.EndGame(), r.NewGame())
    kinds = re.findall("Just the bank|Crownbank", web.host.get("/host/drawer/saved_games").text)
    assert kinds == ["Just the bank", "Crownbank"]


def test_a_tie_is_announced_as_one(web):
    told = said(web.starts().do(c.CorrectCash(CLEO, 5), c.EndGame()), "moments", screen="tv")
    assert (re.findall(r"(\w+) shares the win", told), "the winner is" in told) == (["Ben", "Ada"], False)


@pytest.mark.parametrize(("cash", "then"), [(0, "it is forgiven"), (40, "hand over all they have")])
def test_a_debt_that_cannot_be_paid_is_not_announced_as_a_payment(web, cash, then):
    give(helped(web), BEN, "Saturn Station").do(c.CorrectCash(ADA, cash)).lands("Saturn Station")
    assert "Ada owes you $200, and can’t pay it." in said(web, "scene", BEN)
    assert then in said(web, "scene", BEN)
    assert not any(re.search(r"\bpays?\b[^.]*\$", said(web, "scene", seat)) for seat in (ADA, BEN, CLEO))


def test_a_debtor_is_told_what_is_left_to_raise_and_what_the_ticked_deeds_bring(web):
    def ticking(*deeds):
        return previewed(web, do="sell", seat=ADA, deeds=codes(*deeds))

    give(give(helped(web), BEN, "Saturn Station"), ADA, "Treehouse", "Duck Pond", "Skate Park")
    assert ticking("Treehouse").startswith("That brings $60.")
    web.do(c.CorrectCash(ADA, 40)).lands("Saturn Station").do(c.Pay(ADA))
    assert "Raise $160 more." in buttons(web)
    assert ticking("Treehouse").startswith("That brings $60, still $100 short.")
    assert ticking("Treehouse", "Duck Pond").startswith("That brings $160, which is enough.")
    assert "Raise $100 more." in buttons(web.do(c.Sell(ADA, (code("Treehouse"),))))


def test_a_player_is_told_of_their_own_money_however_far_the_host_goes_back(web):
    helped(web).do(c.StartTurn(ADA), c.PassGo(ADA)).lands("Treehouse")
    assert "Undone" not in said(web.do(r.Undo(web.head)), "table", ADA)
    for _ in "the salary", "the start of the turn":
        assert "Undone: Ada collected $200 at GO." in said(web.do(r.Undo(web.head)), "table", ADA)
    assert "Undone" not in said(web.lands("Treehouse"), "table", ADA)
