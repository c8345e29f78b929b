"""The default cards. Any edition shows these names in the reader's language until they are changed."""

from ...words import phrase
from . import cards
from .cards import ColourSet, Deed, Prize, Space

SETS = {
    ColourSet(phrase("Brown"), "#a9683d", "●"): [
        (phrase("Lemonade Stand"), "lemon", 60),
        (phrase("Treehouse"), "deciduous-tree", 60),
    ],
    ColourSet(phrase("Light blue"), "#8fd8f7", "▲"): [
        (phrase("Duck Pond"), "duck", 100),
        (phrase("Pony Farm"), "horse", 100),
        (phrase("Puppy Park"), "dog-face", 120),
    ],
    ColourSet(phrase("Pink"), "#f77fc0", "♥"): [
        (phrase("Doughnut Shop"), "doughnut", 140),
        (phrase("Ice Cream Parlor"), "soft-ice-cream", 140),
        (phrase("Candy Castle"), "lollipop", 160),
    ],
    ColourSet(phrase("Orange"), "#ff9a2e", "■"): [
        (phrase("Skate Park"), "skateboard", 180),
        (phrase("Bowling Alley"), "bowling", 180),
        (phrase("Go-Kart Track"), "racing-car", 200),
    ],
    ColourSet(phrase("Red"), "#d92f3a", "◆"): [
        (phrase("Movie Studio"), "clapper-board", 220),
        (phrase("Magic Theater"), "magic-wand", 220),
        (phrase("Big Top Circus"), "circus-tent", 240),
    ],
    ColourSet(phrase("Yellow"), "#ffd93b", "★"): [
        (phrase("Surf Beach"), "beach-with-umbrella", 260),
        (phrase("Pirate Cove"), "pirate-flag", 260),
        (phrase("Ferris Wheel"), "ferris-wheel", 280),
    ],
    ColourSet(phrase("Green"), "#35b96a", "♣"): [
        (phrase("Jungle Safari"), "lion", 300),
        (phrase("Volcano Island"), "volcano", 300),
        (phrase("Dragon Mountain"), "dragon", 320),
    ],
    ColourSet(phrase("Dark blue"), "#3053d6", "✚"): [
        (phrase("Star Observatory"), "telescope", 350),
        (phrase("Saturn Station"), "ringed-planet", 400),
    ],
}
_PLACES = [(index, *place) for index, places in enumerate(SETS.values()) for place in places]
DEEDS = tuple(
    Deed(code, name, picture, colour_set, price, base_rent=price // 2)
    for code, (colour_set, name, picture, price) in zip(cards.DEED_CODES, _PLACES, strict=False)
)

# Each kind of space, with its places on our board. The deeds fill the places that are left.
SPACES = {
    Space(cards.GO, phrase("GO"), "money-bag"): (0,),
    Space(cards.CHANCE, phrase("Chance"), "red-question-mark"): (2, 7, 17, 22, 36),
    Space(cards.RAIL, phrase("High-Speed Rail"), "high-speed-train"): (5, 15, 25, 35),
    Space(cards.CROWN, phrase("Crown"), "crown"): (4, 12, 28, 33, 38),
    Space(cards.FREE_PARKING, phrase("Free Parking"), "automobile"): (20,),
    Space(cards.GO_TO_JAIL, phrase("Go to Jail"), "police-car-light"): (30,),
    Space(cards.JAIL, phrase("Just Visiting"), "locked"): (10,),
}

CHANCE = (
    Prize(50, text=phrase("You find coins down the back of the sofa.")),
    Prize(50, text=phrase("The tooth fairy pays extra for a shiny one.")),
    Prize(75, text=phrase("You walk six dogs at once and lose none.")),
    Prize(100, text=phrase("Your pumpkin wins first prize at the fair.")),
    Prize(100, text=phrase("Your lemonade sells out before lunch.")),
    Prize(150, text=phrase("Your robot wins the talent show.")),
    Prize(150, text=phrase("You teach a parrot to sing, and it goes on tour.")),
    Prize(200, text=phrase("You dig up a pirate's treasure in the sandpit.")),
    Prize(-25, text=phrase("Your library book is back late, and a little soggy.")),
    Prize(-50, text=phrase("Your goat eats the neighbour's hat.")),
    Prize(-50, text=phrase("You promise ice cream to the whole team.")),
    Prize(-75, text=phrase("Your football meets a window.")),
    Prize(-100, text=phrase("Your science volcano works far too well.")),
    Prize(-150, text=phrase("Your pet dragon sneezes on the curtains.")),
    Prize(deed=True, text=phrase("You rescue the mayor's kitten from a tree.")),
    Prize(deed=True, text=phrase("There is a golden ticket in your cereal.")),
)
