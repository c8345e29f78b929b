"""Every word that is printed, apart from the edition's own.

Names in braces follow the edition: see `fill_in`.
"""

from ..engine import cards
from ..engine.edition import Edition

PRICE = "Price {price}"
RENTS = {  # by whole set and crown
    (False, False): "Rent",
    (True, False): "Whole set",
    (False, True): "Crown",
    (True, True): "Set + crown",
}
BANK_CARD = "Bank card"
PLAYERS_BANK_CARD = "{token} · Bank card"
BANK_CARD_RULE = "Show me to buy, pay, bid and play!"

ACTION_RULES = {
    cards.GO: "Collect {salary} as you pass, or {landing} if you land here!",
    cards.CHANCE: "A prize, a fine or a free deed. Feeling lucky?",
    cards.RAIL: "Start the train, stop it, and ride to that deed!",
    cards.CROWN: "Put a crown on a deed to double its rent!",
    cards.FREE_PARKING: "Spin the wheel for cash or a free deed!",
    cards.GO_TO_JAIL: "Straight to Jail, with no salary. Play your way out!",
}


def fill_in(words: str, edition: Edition, **more: object) -> str:
    name = {space.code: space.name for space in edition.spaces}
    return words.format(
        edition=edition.name,
        salary=edition.money(edition.salary),
        landing=edition.money(2 * edition.salary),
        start_cash=edition.money(edition.start_cash),
        go=name[cards.GO],
        visiting=name[cards.JAIL],
        **more,
    )
