from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from hub.minigames.wheel import PEG_MARGIN, spin, spin_ms
from tests.moments import Table

GAME = Table().game
SLICES = len(GAME.edition.wheel)


def games(count):
    return (replace(GAME, seed=str(seed)) for seed in range(count))


def test_a_harder_wave_never_spins_less():
    for game in games(20):
        travels = [spin(game, strength / 100).travel for strength in range(101)]
        assert all(gentler < harder for gentler, harder in pairwise(travels))
        assert spin_ms(travels[0]) < spin_ms(travels[-1])


def test_the_wheel_rests_on_the_slice_that_pays_and_clear_of_its_pegs():
    for number, game in enumerate(games(500)):
        result = spin(game, number % 37 / 36)
        under_pointer, within = divmod((result.start + result.travel) % 1 * SLICES, 1)
        assert under_pointer == result.slice
        assert PEG_MARGIN - 1e-9 <= within <= 1 - PEG_MARGIN + 1e-9


@pytest.mark.parametrize("strength", [0, 0.33, 0.71, 1])
def test_every_slice_is_as_likely_at_any_strength(strength):
    hits = Counter(spin(game, strength).slice for game in games(3000))
    chi_squared = sum((hits[number] - 300) ** 2 / 300 for number in range(SLICES))
    assert chi_squared < 27.9  # the 0.1% point for nine degrees of freedom


@pytest.mark.parametrize(("wild", "tame"), [(-3, 0), (float("nan"), 0), (40, 1), (float("inf"), 1)])
def test_an_impossible_wave_counts_as_the_nearest_possible_one(wild, tame):
    assert spin(GAME, wild) == spin(GAME, tame)


def test_the_start_is_the_same_after_an_undo_and_new_for_the_next_spin():
    table = Table().lands("Ada", "Free Parking").plays()
    first = spin(table.game, 0.2)
    assert spin(table.game, 0.9).start == first.start
    assert spin(table.do(first).game, 0.2).start != first.start
