"""Every word that is printed, apart from the edition's own.

Names in braces follow the edition: see `fill_in`.
"""

from ..engine import cards
from ..engine.edition import Edition
from ..engine.rules.sale import MOST_DEEDS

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
    cards.RAIL: "Stop the train and ride to that deed!",
    cards.CROWN: "Put a crown on a deed to double its rent!",
    cards.FREE_PARKING: "Spin the wheel for cash or a free deed!",
    cards.GO_TO_JAIL: "Straight to Jail, with no salary. Play your way out!",
}

SPACE_CAPTIONS = {
    cards.GO: "Pass: {salary} · Land: {landing}",
    cards.CHANCE: "Feeling lucky?",
    cards.RAIL: "All aboard!",
    cards.CROWN: "Double a rent!",
    cards.FREE_PARKING: "Spin the wheel!",
    cards.GO_TO_JAIL: "No salary!",
    cards.JAIL: "Roll again!",
}
JAIL_CELL = "In Jail"
BOARD_MOTTO = "Roll · Move · Scan"
BOARD_TILES = ("top left", "top right", "middle left", "middle right", "bottom left", "bottom right")
JOIN_LETTERS = "ABCDEFG"

REFERENCE_CARDS = {  # a title, then a picture and a rule for each row
    "Your turn": (
        ("game-die", "Roll, move, and show the card of the space you reach."),
        ("star", "Doubles? Go to any space instead, with no salary for the trip."),
        ("money-bag", "Show {go}: {salary} for passing, {landing} for landing."),
        ("eyes", "{visiting}? Roll again."),
        ("handshake", "Trade or sell up to {most_deeds} deeds at a time, before you show a card."),
        ("locked", "In Jail? Catch the glowing thing or pay a fine. Then roll."),
    ),
    "Deeds and winning": (
        ("gem-stone", "Everyone starts with {start_cash}. The youngest goes first."),
        ("house", "Nobody's deed? Buy it, or let everyone bid."),
        ("bank", "Someone else's deed? Pay them the rent."),
        ("crown", "A whole set doubles the rent. A crown doubles it again."),
        ("balance-scale", "Short of cash? Sell deeds. Nobody is ever out of the game."),
        ("trophy", "All deeds owned? The most cash + prices + rents wins!"),
    ),
}

GLUE = "Glue"
STAND_SIDE = "Scan here!"

PART_NAMES = {
    "board": "Board",
    "tokens": "Tokens",
    "crowns": "Crowns",
    "reference": "Reference cards",
    "stand": "Stand",
}
RULER = "This ruler should be 10 cm (3.94 in). If not, print at 100% (Actual size)."
SHEET_NUMBER = "Sheet {number} of {count}"
CARDS_NOTE = "Cut along the marks. Matt card scans best: gloss shines into the camera."
STICKERS_NOTE = "Cut along the marks and stick each over the code on your own card. Keep the white border."
BOARD_NOTE = "Board, {tile}. Cut along the marks, match the lettered circles and tape the back."
FOLD_UPS_NOTE = "Cut along solid lines, fold along dashed ones, and glue the two ends together as a base."
STAND_NOTE = (
    "Stand. Glue to a cereal box, cut out, and fold into a narrow V. The phone rests in both notches."
)


def fill_in(words: str, edition: Edition) -> str:
    name = {space.code: space.name for space in edition.spaces}
    return words.format(
        salary=edition.money(edition.salary),
        landing=edition.money(edition.salary_for(landed=True)),
        start_cash=edition.money(edition.start_cash),
        most_deeds=MOST_DEEDS,
        go=name[cards.GO],
        visiting=name[cards.JAIL],
    )
