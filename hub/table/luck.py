"""Where every game, practice and computer player gets its seed."""

from random import Random, SystemRandom

source: Random = SystemRandom()  # tests put a seeded one here


def fresh_seed(size: int = 16) -> str:
    return source.randbytes(size).hex()
