"""A disk that stops taking writes in the middle of an evening."""

from contextlib import closing, contextmanager

import pytest

from hub.games.deeds import commands as c
from hub.games.deeds.game import HouseRules
from hub.network.addresses import Address
from hub.network.saved_address import SavedAddress
from hub.refusal import Refusal
from hub.storage.taught import ShownCard
from tests.web.app_driver import AppDriver, photo

resource = pytest.importorskip("resource")


@contextmanager
def full(web):
    """No file of this process can be written to, so a step fails at its commit."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(web):
    """A step fails at its first write."""
    web.room.store.database.execute("PRAGMA query_only = ON")
    yield
    web.room.store.database.execute("PRAGMA query_only = OFF")


@pytest.fixture(params=[full, read_only])
def trouble(request, web):
    return lambda: request.param(web)


@pytest.fixture
def web(tmp_path):
    with closing(AppDriver(tmp_path / "data")) as web:
        web.ada = web.phone("Ada")
        yield web.seats("Ben")


def memory(web):
    table, store = web.table, web.room.store
    seats = [table.seats[seat] for seat in range(4)]
    return table.id, table.game, web.head, seats, web.settings, store.taught.known.codes, store.members.all


STEPS = {
    "a step": lambda p: p.send(p.ada, "start_turn", id="same", seat=0),
    "undo": lambda p: p.send(p.host, "undo", head=p.head),
    "pause": lambda p: p.send(p.host, "pause", on=True),
    "new game": lambda p: p.send(p.host, "new_game"),
    "rematch": lambda p: p.send(p.host, "rematch", game=p.table.id),
    "add player": lambda p: p.send(p.host, "join", name="Cleo"),
    "a seat's setting": lambda p: p.send(p.ada, "use_card", seat=0, on=True),
    "selfie": lambda p: p.ada.post("/play/selfie", data=photo()),
    "network": lambda p: p.host.post("/host/drawer/network", data={"secure_join": "on"}),
    "pairing": lambda p: p.host.post("/host/drawer/pair"),
}


@pytest.mark.parametrize("step", STEPS)
def test_a_step_is_refused_whole_and_works_once_there_is_room(web, trouble, step):
    web.do(c.StartGame())
    before = memory(web), web.stored
    with trouble():
        refused = STEPS[step](web)
    assert (refused.status_code, refused.json["refused"]) == (507, "not_saved")
    assert (memory(web), web.stored) == before
    assert STEPS[step](web).status_code == 200
    assert memory(web) != before[0]
    assert memory(web) == memory(web.restart())


def test_a_phone_that_cannot_be_seated_is_told_and_can_try_again(web, trouble):
    cleo = web.phone()
    with trouble():
        page = cleo.post("/join", data={"name": "Cleo"}).text
    assert "could not be saved" in page
    assert len(web.game.players) == 2
    assert cleo.post("/join", data={"name": "Cleo"}).status_code == 303


def test_an_auction_that_cannot_be_closed_waits_visibly_with_its_bids(web, trouble):
    web.do(c.StartGame()).plays("Treehouse").bids(1, 30)
    with trouble():
        notices = web.waits(20_000).host.get("/host/poll").json["regions"]["notices"]
    assert "can’t be saved" in notices
    assert (web.phase, web.owner("Treehouse")) == ("auction", None)
    assert web.waits(20).owner("Treehouse") == 1
    assert "can’t be saved" not in web.host.get("/host/poll").json["regions"]["notices"]


def test_a_card_that_cannot_be_played_says_why_on_the_stage(web, trouble):
    web.do(c.StartGame())
    with trouble():
        web.shows("Treehouse")
    assert (web.phase, web.room.camera.hint.code) == ("scoreboard", "not_saved")


def test_a_step_that_is_refused_after_the_last_round_was_called_did_not_happen(web):
    web.do(c.SetRules(HouseRules(minutes=1)), c.StartGame())
    web.now += 61_000
    read = web.table.journal.read
    web.table.journal.read = lambda row: (
        read(row),
        web.room.store.database.execute("PRAGMA query_only = ON"),
    )
    assert web.send(web.ada, "start_turn", seat=0).status_code == 507
    assert (web.phase, web.game.last_round) == ("scoreboard", True)


def test_a_taught_card_is_not_remembered_when_the_import_around_it_fails(web):
    store = web.room.store
    with pytest.raises(Refusal, match="not_saved"), full(web), store.database.writing():
        store.taught.teach("CB-D01", ShownCard(("our code",)))
    assert store.taught.known.codes == {}


def test_the_network_memory_keeps_its_last_file(web):
    remembered = SavedAddress(web.folder / "network.json")
    remembered.settled = "192.168.1.20"
    remembered.save()
    files = sorted(web.folder.iterdir())
    remembered.picked = Address("10.0.0.2", "eth0")
    with full(web):
        remembered.save()
    assert vars(SavedAddress(web.folder / "network.json")) == vars(remembered) | {"picked": None}
    assert sorted(web.folder.iterdir()) == files
