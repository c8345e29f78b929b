from itertools import count, takewhile

import pytest

from hub.minigames.drop import REACH, Item, catches, shower

both_speeds = pytest.mark.parametrize("relaxed", [False, True])


def within_30_seconds(falling):
    return [falling.item(number) for number in takewhile(lambda n: falling.lands(n) <= 30_000, count())]


@both_speeds
def test_a_hat_left_alone_anywhere_catches_something_within_30_seconds(relaxed):
    for seed in range(100):
        items = within_30_seconds(shower(seed, 0, relaxed))
        assert all(any(catches(hat / 100, item) for item in items) for hat in range(101))


@both_speeds
def test_a_hat_that_waits_under_the_glowing_one_catches_it_and_nothing_before(relaxed):
    for seed in range(300):
        items = within_30_seconds(shower(seed, 0, relaxed))
        glowing = next(item for item in items if item.glowing)
        assert 0 <= glowing.x <= 1
        assert next(item for item in items if catches(glowing.x, item)) == glowing


def test_the_glowing_one_keeps_coming():
    falling = shower(1, 0, relaxed=False)
    for first in range(200):
        assert any(falling.item(number).glowing for number in range(first, first + 8))


def test_the_brim_counts():
    assert catches(0.5 - REACH, Item(0.5, glowing=True))
    assert not catches(0.49 - REACH, Item(0.5, glowing=True))


def test_nothing_falls_before_the_countdown_is_over():
    falling = shower(1, 5000, relaxed=False)
    assert falling.lands(0) - falling.fall_ms > 5000


def test_relaxed_is_the_same_shower_only_slower():
    usual, relaxed = shower(7, 0, relaxed=False), shower(7, 0, relaxed=True)
    assert usual.items == relaxed.items != shower(8, 0, relaxed=False).items
    assert relaxed.gap_ms > usual.gap_ms
    assert relaxed.fall_ms > usual.fall_ms
