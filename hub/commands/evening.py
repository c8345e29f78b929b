"""Wires the store, the room, the network and the app together, and runs the room's clock."""

import gc
import signal
import webbrowser
from argparse import Namespace
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import gevent
from gevent.event import Event

from ..engine.refusal import Refusal
from ..network.join_code import qr_text
from ..network.network import Network
from ..storage.database import Database, unwritable
from ..storage.lock import claim
from ..storage.store import Store
from ..table.demo import keep_demo_going
from ..table.room import Room
from ..web.app import create_app
from ..web.links import host_link, join_link, tv_link
from ..web.templating import warm_up

BUSY_SECONDS = 0.015
IDLE_SECONDS = 0.1


def host_evening(args: Namespace, folder: Path, demo: bool) -> None:
    lock = claim(folder)
    if not lock:
        _point_to_running_hub(args, folder)
        return
    with ExitStack() as stack:
        stack.enter_context(closing(lock))
        store = Store(stack.enter_context(closing(Database.open(folder))))
        try:
            room = Room(store)
            network = Network(folder, args.bind, args.port, not args.no_zeroconf, room.changed)
            stack.callback(network.close)
            network.listen()
            if network.port != store.settings.values.port:
                store.settings.change(port=network.port)
        except Refusal as refusal:
            raise unwritable(folder, refusal.__cause__ or refusal) from refusal
        app = create_app(room, network)
        network.serve(app)
        _greet(args, store, network)
        gevent.spawn_later(0.4, warm_up, app.jinja_env)
        gc.freeze()  # so that no collection walks the libraries in the middle of a bid
        _run_clock(room, network, demo)


def _greet(args: Namespace, store: Store, network: Network) -> None:
    settings = store.settings.values
    host, join = host_link(network.port, settings), join_link(network, settings)
    print(qr_text(join), f"Host: {host}", f"Join: {join}", f"TV: {tv_link(network, settings)}", sep="\n")
    print("Keep this window open while you play. Ctrl-C stops Crownbank; the game is saved.", flush=True)
    if not args.no_browser:
        gevent.spawn(webbrowser.open, host)


def _point_to_running_hub(args: Namespace, folder: Path) -> None:
    print("Crownbank is already running with these saved games.")
    with closing(Database.read_only(folder)) as database:
        settings = Store(database).settings.values
    if settings.port:
        print(f"Host: {host_link(settings.port, settings)}")
        if not args.no_browser:
            webbrowser.open(host_link(settings.port, settings))


def _run_clock(room: Room, network: Network, demo: bool) -> None:
    stopped = Event()
    # A handler that only sets a flag cannot break into a step that is being saved.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: gevent.get_hub().loop.run_callback_threadsafe(stopped.set))
    while not stopped.wait(BUSY_SECONDS if room.busy else IDLE_SECONDS):
        room.tick()
        if network.moved and not room.away:
            network.settle()  # every phone has found the new address
        if demo:
            with suppress(Refusal):
                keep_demo_going(room)
