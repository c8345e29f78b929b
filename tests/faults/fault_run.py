"""Bots play at a real hub that keeps being killed, over a network that drops, repeats and delays."""

import sqlite3
import time
from collections import Counter
from contextlib import closing
from itertools import count
from random import Random
from threading import Event, Thread, Timer

from hub.games.bank.state import OpenAuction
from hub.games.deeds.kind import CROWNBANK
from hub.games.deeds.phases import MINIGAMES, Lobby, Over, name_of_phase
from hub.storage.database import Database
from hub.storage.folder import DATABASE
from hub.storage.store import Store
from hub.table.journal import Journal
from tests.faults.players import next_move
from tests.faults.screen import LOST, Screen
from tests.running_hub import eventually
from tests.web.wire import WarpedHub

TIMED = *MINIGAMES, OpenAuction
CLOCK_SPEED = 6
# Counted in the bots' looks at the game, so that a slow machine gets as much play between kills.
MEAN_LIFE = 14
PATIENCE_SECONDS = 60
# Their outcome is stored as the hub's own step, without the command's id.
UNLOGGED = ("wave", "stop", "steer", "rematch")


class FaultRun:
    kind = CROWNBANK
    names = "Ada", "Ben", "Cy"

    def __init__(self, folder, seed):
        self.figures = Counter()
        self.minigames = Counter()
        self.hub = WarpedHub(folder, CLOCK_SPEED)
        self._luck, self._seed = Random(seed), seed
        self._acknowledged = set()
        self._late_copies = []
        self._game, self._journal = None, None
        self._up, self._calm = Event(), Event()
        self._up.set()
        self._in_flight = False
        self._looks = 0
        self._ids = count()

    def play(self, kills, steps=0):
        """Until the hub has been killed that often, and that many steps are acknowledged."""
        tv = self.hub.phone()
        tv.screen = "tv"
        self.host, self.tv = Screen(self.hub.host(), "host"), Screen(tv, "tv")
        self.phones = [Screen(self.hub.phone(name), name, name != "Cy") for name in self.names]
        self.screens = [self.host, self.tv, *self.phones]
        killer = Thread(target=self._keep_killing, args=(kills,))
        killer.start()
        try:
            while killer.is_alive() or len(self._acknowledged) < steps:
                self._step()
            assert self.figures["kills"] == kills, self.hub.terminal
            self._finish()
        finally:
            self._calm.set()
            killer.join()
            for screen in self.screens:
                screen.on = False
            self.hub.kill()
        return self.figures

    def _keep_killing(self, kills):
        luck = Random(f"kills {self._seed}")
        for _ in range(kills):
            end = self._looks + luck.expovariate(1 / MEAN_LIFE)
            while self._looks < end:
                if self._calm.wait(luck.uniform(0, 0.02)):
                    return
            self._up.clear()
            self.figures["kills with a command in flight"] += self._in_flight
            self.figures["kills in a mini-game"] += bool(self._journal) and self._in(*TIMED)
            self.hub.kill()
            self.hub.start()
            self.figures["kills"] += 1
            self._up.set()

    def _in(self, *phases):
        return isinstance(self._journal.game.phase, phases)

    def _disk(self):
        """Only while the hub is up, so that it is the hub that recovers the file after a kill."""
        assert self._up.wait(PATIENCE_SECONDS), self.hub.terminal
        path = self.hub.folder / DATABASE
        return closing(Database(sqlite3.connect(f"{path.as_uri()}?mode=ro", 30, uri=True), path))

    def _catch_up(self):
        with self._disk() as database:
            store = Store(database)
            game = store.settings.values.game
            rows = store.games.log(game, self.kind.event_type)
        if game != self._game:
            self._game, self._journal = game, Journal(self.kind, rows)
        assert rows[-1].id >= self._journal.head, "a step that was on disk has gone"
        for row in rows:
            if row.id > self._journal.head:
                self._journal.read(row)
        return self._journal

    def _step(self):
        journal = self._catch_up()
        self._looks += 0.2 if self._in(*TIMED) else 1  # or most kills would fall while timers run
        if self._in(Over):
            self._compare_screens()
            self.figures["games finished"] += 1
            self._send(self.host, {"do": "rematch", "game": self._game})
        else:
            self._move(journal)
        if self._in(*TIMED):
            time.sleep(0.02)

    def _move(self, journal):
        if move := next_move(journal, self.hub.now(), self._luck):
            seat, command = move
            self._send(self.host if seat is None else self.phones[seat], command)

    def _send(self, screen, command):
        prompt, at_wheel = self._journal.prompt, name_of_phase(self._journal.game.phase) == "wheel"
        eventually(lambda: int(screen.prompt or 0) >= prompt, PATIENCE_SECONDS)
        self.figures["commands"] += 1
        envelope = {"id": f"c{next(self._ids)}", "prompt": str(prompt), "command": command}
        answer = eventually(lambda: self._attempt(screen, envelope), PATIENCE_SECONDS)
        refused = answer.get("refused")
        assert refused not in ("hub_fault", "malformed", "not_your_seat", "host_only"), (answer, command)
        if refused not in (None, "repeated"):
            return refused
        if command["do"] not in UNLOGGED:
            self._acknowledged.add(envelope["id"])
        elif command["do"] in ("stop", "rematch") or at_wheel:
            assert self._catch_up().prompt > prompt, f"{command} was acknowledged and lost"
        return None

    def _attempt(self, screen, envelope):
        assert self._up.wait(PATIENCE_SECONDS), self.hub.terminal
        fates = "requests dropped", "answers dropped", "requests repeated", "requests delayed", None
        if fate := self._luck.choices(fates, (1, 1, 1, 1, 6))[0]:
            self.figures[fate] += 1
        if fate in ("requests repeated", "requests delayed"):
            delay = self._luck.uniform(0, 1.5) if fate == "requests delayed" else 0
            self._late_copies.append(Timer(delay, screen.post, (envelope,)))
            self._late_copies[-1].start()
        if fate in ("requests dropped", "requests delayed"):
            return None
        self._in_flight = True
        answer = self._luck.choice([screen.say, screen.say, screen.post])(envelope)
        self._in_flight = False
        return None if fate == "answers dropped" else answer

    def _finish(self):
        while isinstance(self._catch_up().game.phase, Lobby):
            self._step()
        for copy in self._late_copies:
            copy.join()
        # Standings leave a phone's screen during a mini-game, and ending the game stops every clock.
        if self._catch_up().paused:
            self.hub.host().do("pause", on=False)
        self.hub.host().attempt("end_game")
        self._compare_screens()
        self._audit()

    def _compare_screens(self):
        def agreed():
            statement = self._catch_up().statement()
            cash = Counter()
            for move in (move for entry in statement["entries"] for move in entry["moves"]):
                cash[move["from"]] -= move.get("cash", 0)
                cash[move["to"]] += move.get("cash", 0)
            cash = {row["seat"]: cash[row["seat"]] for row in statement["standings"]}
            try:
                fresh = [screen.client.look()["regions"] for screen in self.screens]
                served = self.host.client.statement()
            except LOST:
                return False
            return (
                served == statement
                and [screen.regions for screen in self.screens] == fresh
                and self.host.cash == self.tv.cash == cash
                and all(f'data-cash="{cash[n]}"' in p.regions["balance"] for n, p in enumerate(self.phones))
            )

        eventually(agreed, PATIENCE_SECONDS)
        self.figures["screens compared with the statement"] += len(self.screens)

    def _audit(self):
        with self._disk() as database:
            store = Store(database)
            games = {*store.games.saved(), self._game}
            rows = [row for game in games for row in store.games.log(game, self.kind.event_type)]
        stored = Counter(row.command for row in rows if row.command)
        shown = {prompt for screen in self.screens for prompt in screen.prompts_shown}
        events = (event for row in rows for event in getattr(row.record, "events", ()))
        phases = (event.phase for event in events if hasattr(event, "phase"))
        self.minigames.update(name_of_phase(phase) for phase in phases if isinstance(phase, TIMED))
        self.figures["steps acknowledged"] = len(self._acknowledged)
        self.figures["lost"] = len(self._acknowledged - stored.keys())
        self.figures["applied twice"] = sum(times > 1 for times in stored.values())
        self.figures["shown but not on disk"] = len(shown - {row.id for row in rows})
        self.figures["tracebacks"] = self.hub.terminal.count("Traceback")


FAILURES = ("lost", "applied twice", "shown but not on disk", "tracebacks")
