"""What players and printed cards rely on, whatever the names and amounts are."""

from collections import Counter
from itertools import combinations, groupby

import msgspec

from hub.folders import ART
from hub.games.deeds import cards
from hub.games.deeds.default_edition import DEFAULT_EDITION as EDITION
from hub.games.deeds.edition import Edition
from hub.games.shared.names import same_name


def test_the_corners_are_a_side_apart_and_every_card_has_a_space():
    assert EDITION.board[::10] == (cards.GO, cards.JAIL, cards.FREE_PARKING, cards.GO_TO_JAIL)
    spaces = Counter(EDITION.board)
    assert spaces.keys() == {*EDITION.deed_codes, *EDITION.action_cards, cards.JAIL}
    assert {spaces[deed] for deed in EDITION.deed_codes} == {1}


def test_going_round_the_board_codes_and_prices_rise_and_each_set_stands_together():
    deeds = list(EDITION.deed.values())
    assert tuple(deed.code for deed in deeds) == EDITION.deed_codes
    assert [deed.price for deed in deeds] == sorted(deed.price for deed in deeds)
    assert [index for index, _ in groupby(deed.set for deed in deeds)] == list(range(len(EDITION.sets)))


def test_a_child_who_cannot_read_or_tell_colours_can_tell_every_card_and_set_apart():
    pictures = [card.picture for card in EDITION.card.values()]
    assert len(set(pictures)) == len(pictures)
    assert all((ART / f"{picture}.svg").exists() for picture in pictures)
    assert len({colours.symbol for colours in EDITION.sets}) == len(EDITION.sets)
    assert not any(same_name(one.name, other.name) for one, other in combinations(EDITION.card.values(), 2))


def test_luck_is_kind_and_no_single_blow_takes_the_starting_cash():
    assert sum(card.cash for card in EDITION.chance) > 0
    assert all(prize.deed or prize.cash > 0 for prize in EDITION.wheel)
    fines = [*EDITION.jail_fines, *(-card.cash for card in EDITION.chance)]
    assert max(fines) < EDITION.salary
    assert max(deed.rent(whole_set=True, crowned=True) for deed in EDITION.deeds) < EDITION.start_cash


def test_the_default_edition_passes_its_own_validation():
    assert msgspec.json.decode(msgspec.json.encode(EDITION), type=Edition) == EDITION
