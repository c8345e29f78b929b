"""One phone on good Wi-Fi and one on bad, in real browsers, beside what plain arrival order would give."""

import json
import re
import time
from contextlib import closing

from hub.games.deeds import cards
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.games.deeds.events import BidPlaced
from hub.games.deeds.kind import CROWNBANK
from hub.storage.database import Database
from hub.storage.records import Undid
from hub.storage.store import Store
from hub.table.journal import Journal
from tests.browser.devices import scene
from tests.browser.test_minigames import UNDER_THE_MARK

from .bench import WALL_CLOCK
from .slow_wifi import slow_wifi

FAST, SLOW, LAPTOP = range(3)
RACES, LAST_MOMENTS, TRAINS = 50, 10, 30
SOONER_MS = 30
# Taps the pad at a moment of the machine's clock, or as soon after another phone's tap as was asked.
TAP_AT = f"""(moment) => {{
    window.tapped = new Promise((resolve) => setTimeout(() => {{
        const shown = document.querySelector(".platform") && ({UNDER_THE_MARK})();
        while ({WALL_CLOCK} < moment);
        const event = new PointerEvent("pointerdown", {{bubbles: true}});
        document.querySelector(".pad").dispatchEvent(event);
        resolve([performance.timeOrigin + event.timeStamp, shown]);
    }}, moment - ({WALL_CLOCK}) - 6));
}}"""


def now():
    return time.time() * 1000


def log(devices):
    with closing(Database.read_only(devices.hub.folder)) as database:
        store = Store(database)
        return store.games.log(store.settings.values.game, CROWNBANK.event_type)


def timing(script):
    return json.loads(re.search(r"data-timing='(.*?)'", script.look()["regions"]["scene"])[1])


def measure(bench):
    devices = bench.devices()
    phones = [devices.phone(name) for name in ("Fast", "Slow")]
    for phone, delay in zip(phones, (20, 150), strict=True):
        phone.goto(f"http://crownbank.local:{slow_wifi(devices.hub.port, delay)}/play")
    bench.keep_screen(devices.start("Laptop"))
    for seat in FAST, SLOW, LAPTOP:
        devices.script.do("correct_cash", seat=seat, cash=1_000_000)
    time.sleep(6)  # as long as a lobby lasts at the least
    devices.script.do("land", seat=FAST, card=DEFAULT_EDITION.deed_codes[0]).do("decline", seat=FAST).do(
        "play", seat=FAST
    )
    races(devices, phones)
    last_moments(devices, phones[SLOW])
    trains(devices, phones[SLOW])


def laptop_bids(script):
    """In a fresh auction, because a long one's bids soon outgrow everyone's cash."""
    script.undo().do("play", seat=FAST)
    amount = int(re.sub(r"\D", "", re.search(r"Next bid <b>(.*?)<", script.look()["regions"]["scene"])[1]))
    script.do("bid", seat=LAPTOP, amount=amount, at=int(now()))
    return amount + 10


def bids(devices, amount):
    rows = log(devices)
    undone = max(number for number, row in enumerate(rows) if isinstance(row.record, Undid))
    events = (event for row in rows[undone:] for event in getattr(row.record, "events", ()))
    return [event.bid.seat for event in events if isinstance(event, BidPlaced) and event.bid.amount == amount]


def races(devices, phones):
    fair = by_arrival = held = 0
    while held < RACES:
        sooner, amount, moment = held % 2, laptop_bids(devices.script), now() + 750
        for seat, phone in enumerate(phones):
            phone.evaluate(TAP_AT, moment + (SOONER_MS + 0.5) * (seat != sooner))
        time.sleep(1.05)
        taps, order = [phone.evaluate("tapped")[0] for phone in phones], bids(devices, amount)
        if order and taps[1 - sooner] - taps[sooner] >= SOONER_MS:
            held += 1
            fair += order[-1] == sooner
            by_arrival += order[0] == sooner
        elif not order:
            raise AssertionError("nobody's bid arrived")
    print(f"  the bid tapped {SOONER_MS} ms sooner leads: {fair} of {held}; by arrival order {by_arrival}")


def last_moments(devices, slow):
    counted = in_time = 0
    for number in range(LAST_MOMENTS):
        amount = laptop_bids(devices.script)
        deadline = timing(devices.script)["deadline"]
        slow.evaluate(TAP_AT, deadline - 20 - 12 * number)
        time.sleep((deadline + 400 - now()) / 1000)
        if bids(devices, amount) != [SLOW]:
            break
        counted += 1
        in_time += log(devices)[-1].at <= deadline
    print(f"  a slow bid 20 to 128 ms before zero counts: {counted} of {LAST_MOMENTS}; by arrival {in_time}")


def trains(devices, slow):
    script, right, by_arrival = devices.script.do("skip_turn"), 0, 0
    script.do("land", seat=SLOW, card=cards.RAIL)
    for number in range(TRAINS):
        train = timing(script.do("play", seat=SLOW).do("wave", seat=SLOW, strength=number % 5 / 4))
        first = int(slow.locator("[data-first]").get_attribute("data-first"))
        slow.evaluate(TAP_AT, now() + 800 + number * 37 % 460)
        shown = slow.evaluate("tapped")[1]
        scene(slow, "train_stopped")
        rows = log(devices)
        right += Journal(CROWNBANK, rows).game.phase.deed == shown
        passed = int((rows[-1].at - train["started"]) // train["msPerDeed"])
        by_arrival += DEFAULT_EDITION.deed_codes[(first + passed) % len(DEFAULT_EDITION.deed_codes)] == shown
        script.undo()
    print(f"  a slow phone's train stops on the deed shown: {right} of {TRAINS}; by arrival {by_arrival}")
