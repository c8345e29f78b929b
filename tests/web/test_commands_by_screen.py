import pytest

from hub.engine import commands as c
from tests.web.samples import HOSTS, HUBS, PLAYERS, sample


@pytest.fixture
def ada(parlour):
    phone = parlour.phone("Ada")
    parlour.seats("Ben").do(c.StartGame())
    return phone


def refusals(parlour, client, screen, kinds, seat=0):
    messages = ({"prompt": parlour.table.prompt, "command": sample(kind, seat)} for kind in kinds)
    return {client.post(f"/{screen}/send", json=message).json.get("refused") for message in messages}


def test_no_screen_can_send_a_command_that_is_not_its_own(parlour, ada):
    before, tv = parlour.stored, parlour.phone()
    assert refusals(parlour, parlour.stranger(), "play", PLAYERS + HOSTS + HUBS) == {"room_only"}
    assert refusals(parlour, tv, "tv", PLAYERS + HOSTS + HUBS) == {"only_watching"}
    assert refusals(parlour, tv, "play", PLAYERS) == {"not_your_seat"}
    assert refusals(parlour, ada, "play", PLAYERS, seat=1) == {"not_your_seat"}
    assert refusals(parlour, ada, "play", HOSTS) == {"host_only"}
    assert refusals(parlour, ada, "host", PLAYERS + HOSTS + HUBS) == {"host_only"}
    assert refusals(parlour, ada, "play", HUBS) == {"malformed"}
    assert refusals(parlour, parlour.host, "host", HUBS) == {"malformed"}
    assert parlour.stored == before


def test_each_screens_own_commands_reach_the_table(parlour, ada):
    leaving_last = sorted(PLAYERS, key=lambda kind: kind is c.Leave)
    met = refusals(parlour, ada, "play", leaving_last) | refusals(
        parlour, parlour.host, "host", PLAYERS + HOSTS, 1
    )
    assert None in met
    assert not met & {"malformed", "host_only", "not_your_seat"}


def test_a_late_copy_of_a_command_that_is_not_logged_does_nothing(parlour, ada):
    parlour.send(ada, "use_card", id="first", seat=0, on=True)
    parlour.send(ada, "use_card", id="second", seat=0, on=False)
    assert parlour.send(ada, "use_card", id="first", seat=0, on=True).json["refused"] == "repeated"
    assert not parlour.table.seats[0].by_card


def test_a_late_copy_does_not_land_in_the_next_game(parlour, ada):
    parlour.send(parlour.host, "leave", id="once", seat=1)
    parlour.send(parlour.host, "new_game")
    parlour.seats("Cleo", "Dev")
    assert parlour.send(parlour.host, "leave", id="once", seat=1).json["refused"] == "repeated"
    assert len(parlour.game.seated) == 2
