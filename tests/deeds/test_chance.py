from collections import Counter

import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.decide import decide
from hub.games.deeds.edition import Prize
from tests.moments import DEEDS, Table, code, edition_with, refused


def with_only(card, **more):
    return Table(edition=edition_with(chance=(card,)), **more)


def test_a_prize_is_paid_when_it_is_confirmed():
    table = with_only(Prize(75)).lands("Ada", "Chance")
    assert table.cash("Ada") == 1500
    assert (table.collects().cash("Ada"), table.turn) == (1575, "Ben")


def test_a_fine_is_paid_to_the_bank():
    table = with_only(Prize(-75)).lands("Ada", "Chance").pays()
    assert (table.cash("Ada"), table.entries[-1].kind, table.turn) == (1425, "chance", "Ben")


def test_a_free_deed_is_an_unowned_one_at_random():
    def gift(seed):
        table = with_only(Prize(deed=True), seed=str(seed)).give("Ben", *DEEDS[3:])
        table.lands("Ada", "Chance").collects()
        assert table.cash("Ada") == 1500
        return table.deeds("Ada")[0]

    assert {gift(seed) for seed in range(20)} == set(DEEDS[:3])


def test_a_free_deed_can_end_the_game():
    assert (
        with_only(Prize(deed=True)).give("Ben", *DEEDS[1:]).lands("Ada", "Chance").collects().phase == "over"
    )


@pytest.mark.parametrize(("card", "reason"), [(Prize(-75), "no_going_back"), (Prize(75), "not_now")])
def test_a_revealed_card_cannot_be_backed_out_of(card, reason):
    with refused(reason):
        with_only(card).lands("Ada", "Chance").backs_out()


def test_undoing_brings_up_the_same_card_whatever_else_is_drawn(table):
    draw = c.Land(0, code("Chance"))
    first = decide(table.game, draw).events
    assert decide(table.does(c.Roll).game, draw).events == first


def test_the_whole_deck_is_dealt_before_it_is_shuffled_again(table):
    def deal():
        text = table.lands(table.turn, "Chance").game.phase.text
        table.do(c.SkipTurn())
        return text

    first, second = [deal() for _ in range(16)], [deal() for _ in range(16)]
    assert Counter(first) == Counter(second) == Counter(card.text for card in table.game.edition.chance)
    assert first != second
