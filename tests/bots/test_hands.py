from random import Random

from hub.bots import hands
from hub.minigames.auction import NEXT_BID_MS
from hub.minigames.drop import catches, shower
from hub.minigames.rail import PULLING_OUT_MS, start_train
from tests.moments import DEEDS, Table

TRIES = 300


def game_of(level):
    """Saturn Station is the one deed left."""
    return Table("Bot", "Ada", screen_board=True, computers={"Bot": level}).give("Ada", *DEEDS[:-1]).game


def test_waves_vary_and_bids_come_after_a_pause_well_inside_the_timer():
    luck = Random(0)
    waves = [hands.wave_strength(luck) for _ in range(TRIES)]
    assert 0 < min(waves) < 0.3 < 0.8 < max(waves) <= 1
    assert all(500 < hands.reaction_ms(luck) < NEXT_BID_MS * 0.6 for _ in range(TRIES))


def test_both_levels_aim_the_train_and_both_sometimes_miss():
    def hits(level):
        game, luck, train = game_of(level), Random(0), start_train(7000, 0.6, relaxed=False)
        taps = [hands.stop_time(game, train, luck) for _ in range(TRIES)]
        assert all(PULLING_OUT_MS < tap - train.started < 15_000 for tap in taps)
        return sum(train.deed_at(tap, 22) == 21 for tap in taps) / TRIES

    assert 0.2 < hits("easy") < hits("hard") < 0.95


def test_both_levels_go_for_the_glowing_one_and_both_sometimes_fumble():
    def escapes(game, seed):
        falling, luck = shower(seed, 0, relaxed=False), Random(-seed)
        for number in range(100):
            hat = hands.hat_for(game, falling, number, luck)
            assert 0 <= hat <= 1
            if catches(hat, falling.item(number)):
                return falling.item(number).glowing
        raise AssertionError("caught nothing")

    easy, hard = (
        sum(escapes(game, seed) for seed in range(TRIES)) for game in map(game_of, ("easy", "hard"))
    )
    assert 0.4 * TRIES < easy < hard < TRIES
