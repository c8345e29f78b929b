import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from hub.folders import ROOT
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing.box import make_pdf
from hub.printing.order import Order, PrintError
from hub.printing.press import PrintProcess

ONE_CARD = Order(DEFAULT_EDITION, ("CB-D02",))


@pytest.fixture(scope="module")
def press():
    with closing(PrintProcess()) as press:
        yield press


def test_the_press_makes_the_same_pdf_in_another_process(press):
    assert press.pdf(ONE_CARD) == make_pdf(ONE_CARD)
    assert press.pid not in (None, os.getpid())


def test_a_gallery_asked_for_all_at_once_gets_each_its_own_card(press):
    with ThreadPoolExecutor(6) as pool:
        previews = pool.map(lambda code: press.preview(Order(DEFAULT_EDITION), code), DEFAULT_EDITION.cards)
    assert all(f">{code}<" in svg for code, svg in zip(DEFAULT_EDITION.cards, previews, strict=True))


def test_problems_come_back_with_their_values(press):
    order = Order(DEFAULT_EDITION, ("CB-B01",), names={"CB-B01": "Ada 🦄 ก"})
    [problem] = press.problems(order)
    assert problem.values == {"card": "Fox", "characters": "ก"}
    assert press.problems(ONE_CARD) == ()
    assert press.pdf(order) == make_pdf(order)


def test_a_process_that_died_is_replaced(press):
    press.warm_up()
    os.kill(press.pid, signal.SIGTERM)
    with suppress(PrintError):  # a job that catches it dying is lost
        press.pdf(ONE_CARD)
    assert press.pdf(ONE_CARD).startswith(b"%PDF")


def test_an_idle_press_ends_its_process_and_starts_another_when_asked():
    with closing(PrintProcess(idle_seconds=0.05)) as press:
        press.warm_up()
        deadline = time.monotonic() + 10
        while press.pid:
            assert time.monotonic() < deadline
            time.sleep(0.01)
        assert press.pdf(ONE_CARD).startswith(b"%PDF")


def test_a_job_that_takes_too_long_is_given_up():
    with (
        closing(PrintProcess(job_seconds=0.001)) as press,
        pytest.raises(PrintError, match="could not be made"),
    ):
        press.pdf(ONE_CARD)


UNDER_GEVENT = """
from gevent import monkey; monkey.patch_all()
import sys, gevent
import hub.cli.print_cards, hub.printing.printables
from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing.order import whole_box
from hub.printing.press import PrintProcess

job, turns = gevent.spawn(PrintProcess().pdf, whole_box(DEFAULT_EDITION)), 0
while not job.ready():
    gevent.sleep(0.001)
    turns += 1
print(job.get().startswith(b"%PDF"), turns > 20, "reportlab" in sys.modules)
"""


def test_under_gevent_the_hub_keeps_running_and_the_process_ends_with_it():
    # The worker shares standard error, so `run` returns only once it has gone too.
    hub = subprocess.run(
        [sys.executable, "-c", UNDER_GEVENT], cwd=ROOT, capture_output=True, text=True, timeout=60
    )
    assert (hub.stdout.strip(), hub.stderr) == ("True True False", "")
