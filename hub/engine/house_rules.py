from .game import HouseRules as HouseRules
