"""The figures in docs/maintainers/simulation.md. Run `python -m tests.benchmarks.bots [PART...]`.

Exits non-zero if a game is stuck or a figure misses its target.
"""

import sys
import time
from statistics import median

from hub.games.deeds.game import HouseRules
from hub.simulation.games import Tally, play_game

# Nothing was tuned on this seed. The games are those of `simulate --seed 2027`.
SEED = 2027


def tally_of(levels, games, even_start=False):
    tally, rules = Tally(len(levels)), HouseRules(screen_board=True, even_start=even_start)
    for number in range(1, games + 1):
        played = play_game(levels, f"{SEED}:{number}", rules)
        if played.stuck:
            sys.exit(f"Game {number} of {levels} is stuck: {played.stuck}")
        tally.add(played)
    return tally


def percentages(tally):
    return " ".join(f"{share:.1%}" for share in tally.shares)


def speed():
    for level in "easy", "hard":
        for players in 2, 4, 6:
            began = time.perf_counter()
            tally = tally_of([level] * players, 1000)
            rate = 1000 / (time.perf_counter() - began)
            deals = ", ".join(f"{tally.entries[kind]} {kind}s" for kind in ("auction", "trade", "sale"))
            print(
                f"{players} {level}: {rate:.0f} games/s, median {median(tally.turns):g} turns, "
                f"longest {max(tally.turns)}, {deals}, wins {percentages(tally)}"
            )
            yield rate >= 10


def levels():
    first, second = tally_of(["hard", "easy"], 1000).shares[0], tally_of(["easy", "hard"], 1000).shares[1]
    print(
        f"hard beats easy in {(first + second) / 2:.1%}: {first:.1%} going first, {second:.1%} going second"
    )
    yield (first + second) / 2 >= 0.65


def even_start(level):
    for players in range(2, 7):
        tally = tally_of([level] * players, 10_000, even_start=True)
        gap = max(abs(share - 1 / players) for share in tally.shares)
        print(f"{players} {level}, even start: wins {percentages(tally)}, widest gap {gap * 100:.1f} points")
        yield gap <= 0.02


PARTS = {
    "speed": speed,
    "levels": levels,
    "even-start": lambda: even_start("easy"),
    "even-start-hard": lambda: even_start("hard"),
}

if __name__ == "__main__":
    chosen = sys.argv[1:] or list(PARTS)
    if not set(chosen) <= PARTS.keys():
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    met = [verdict for part in chosen for verdict in PARTS[part]()]
    sys.exit(0 if all(met) else "A figure missed its target.")
