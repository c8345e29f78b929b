import msgspec

from hub.engine import cards
from hub.engine.default_edition import DEFAULT_EDITION as EDITION
from hub.engine.edition import Edition


def places(card):
    return [place for place, space in enumerate(EDITION.board) if space == card]


def test_the_action_spaces_stand_where_the_rules_say():
    assert len(EDITION.board) == 40
    assert {EDITION.card[card].name: places(card) for card in (*cards.ACTION_CARDS, cards.JAIL)} == {
        "GO": [0],
        "Just Visiting": [10],
        "Free Parking": [20],
        "Go to Jail": [30],
        "High-Speed Rail": [5, 15, 25, 35],
        "Chance": [2, 7, 17, 22, 36],
        "Crown": [4, 12, 28, 33, 38],
    }


def test_deeds_are_coded_in_board_order_and_priced_by_set():
    assert list(EDITION.deed) == [f"CB-D{number:02}" for number in range(1, 23)]
    assert [[deed.price for deed in EDITION.deeds if deed.set == index] for index in range(8)] == [
        [60, 60],
        [100, 100, 120],
        [140, 140, 160],
        [180, 180, 200],
        [220, 220, 240],
        [260, 260, 280],
        [300, 300, 320],
        [350, 400],
    ]
    assert all(deed.base_rent * 2 == deed.price for deed in EDITION.deeds)


def test_chance_the_wheel_and_the_fines_hold_the_listed_amounts():
    chance = sorted(card.cash for card in EDITION.chance if not card.deed)
    assert chance == [-150, -100, -75, -50, -50, -25, 50, 50, 75, 100, 100, 150, 150, 200]
    wheel = sorted(prize.cash for prize in EDITION.wheel if not prize.deed)
    assert wheel == [50, 50, 100, 100, 150, 200, 250, 300]
    assert (len(EDITION.chance), len(EDITION.wheel)) == (16, 10)
    assert EDITION.jail_fines == (50, 75, 100, 125, 150)


def test_the_default_edition_passes_its_own_validation():
    assert msgspec.json.decode(msgspec.json.encode(EDITION), type=Edition) == EDITION
