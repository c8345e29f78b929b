import pytest

from hub.games.deeds import commands as c
from tests.web.samples import HOSTS, HUBS, PLAYERS, sample


@pytest.fixture
def ada(web):
    phone = web.phone("Ada")
    web.seats("Ben").do(c.StartGame())
    return phone


def refusals(web, client, screen, kinds, seat=0):
    messages = ({"prompt": web.referee.prompt, "command": sample(kind, seat)} for kind in kinds)
    return {client.post(f"/{screen}/send", json=message).json.get("refused") for message in messages}


def test_no_screen_can_send_a_command_that_is_not_its_own(web, ada):
    before, tv = web.stored, web.phone()
    assert refusals(web, web.stranger(), "play", PLAYERS + HOSTS + HUBS) == {"room_only"}
    assert refusals(web, tv, "tv", PLAYERS + HOSTS + HUBS) == {"only_watching"}
    assert refusals(web, tv, "play", PLAYERS) == {"not_your_seat"}
    assert refusals(web, ada, "play", PLAYERS, seat=1) == {"not_your_seat"}
    assert refusals(web, ada, "play", HOSTS) == {"host_only"}
    assert refusals(web, ada, "host", PLAYERS + HOSTS + HUBS) == {"host_only"}
    assert refusals(web, ada, "play", HUBS) == {"malformed"}
    assert refusals(web, web.host, "host", HUBS) == {"malformed"}
    assert web.stored == before


def test_each_screens_own_commands_reach_the_table(web, ada):
    leaving_last = sorted(PLAYERS, key=lambda kind: kind is c.Leave)
    met = refusals(web, ada, "play", leaving_last) | refusals(web, web.host, "host", PLAYERS + HOSTS, 1)
    assert None in met
    assert not met & {"malformed", "host_only", "not_your_seat"}


def test_a_late_copy_of_a_command_that_is_not_logged_does_nothing(web, ada):
    web.send(ada, "use_card", id="first", seat=0, on=True)
    web.send(ada, "use_card", id="second", seat=0, on=False)
    assert web.send(ada, "use_card", id="first", seat=0, on=True).json["refused"] == "repeated"
    assert not web.table.seats[0].by_card


def test_a_late_copy_does_not_land_in_the_next_game(web, ada):
    web.send(web.host, "leave", id="once", seat=1)
    web.send(web.host, "new_game")
    web.seats("Cleo", "Dev")
    assert web.send(web.host, "leave", id="once", seat=1).json["refused"] == "repeated"
    assert len(web.game.seated) == 2
