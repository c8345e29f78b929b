import pytest

from hub.minigames.rail import start_train


def test_the_deeds_pass_in_board_order_round_and_round():
    train = start_train(1000, 0.5, relaxed=False)
    seen = [train.deed_at(1001 + step * train.ms_per_deed, 22) for step in range(44)]
    assert seen == [*range(22), *range(22)]


@pytest.mark.parametrize("strength", [0, 0.4, 1])
@pytest.mark.parametrize("after", [1000, 4321, 600_000])
def test_any_deed_can_be_aimed_at_within_a_lap_with_100_ms_to_spare(strength, after):
    train = start_train(1000, strength, relaxed=False)
    for deed in range(22):
        time = train.reaches(deed, 22, after)
        assert after <= time < after + 22 * train.ms_per_deed
        assert {train.deed_at(time + error, 22) for error in (-100, 0, 100)} == {deed}


def test_a_harder_wave_makes_a_faster_train_up_to_a_limit():
    gentle, hard, wild = (start_train(0, strength, relaxed=False).ms_per_deed for strength in (0, 1, 99))
    assert gentle > hard == wild


def test_a_relaxed_train_goes_at_half_speed():
    assert start_train(0, 0.5, relaxed=True).ms_per_deed == 2 * start_train(0, 0.5, relaxed=False).ms_per_deed
