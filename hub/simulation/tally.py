from .games import Tally as Tally
