from ..engine.card_meanings import says_yes_to as says_yes_to
