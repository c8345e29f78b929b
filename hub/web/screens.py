"""Each screen as named regions of HTML, so that a push holds only those that changed."""

import json
import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from .. import words
from ..network.network import Network
from ..presenter.history import as_data
from ..presenter.kinds import PRESENTERS, Presenter
from ..presenter.refusals import why
from ..presenter.regions import Region, Screen
from ..presenter.table_view import JoinAddress, TableView
from ..presenter.wording import Wording
from ..refusal import Refusal
from ..table.room import Room
from ..table.snapshot import Snapshot, snapshot_of
from .links import join_link, origin
from .templating import macros

# The stage animates a step only if it is this recent, so opening an old game plays nothing.
FRESH_MS = 3000


class Viewer(NamedTuple):
    screen: Screen
    phone: str | None = None
    language: str = words.ENGLISH


_Key = tuple[str, int | None, str]  # macro, seat and language


class _Rendered(NamedTuple):
    html: Markup
    version: int
    changed: int  # the version in which its HTML last changed


class Screens:
    def __init__(self, room: Room, network: Network, environment: Environment) -> None:
        self.version = 0
        self.live = "{}"  # the running mini-game's live state, as JSON
        self.listeners: dict[Callable[[], None], Viewer] = {}
        self._room = room
        self._network = network
        self._environment = environment
        self._boot = secrets.token_hex(4)
        self._shown: tuple[Snapshot, JoinAddress] = snapshot_of(room)[0], self._address()
        self._views: dict[str, TableView] = {}
        # Kept by seat, since a seat that joins another audience needs its HTML even if that has not changed.
        self._rendered: dict[_Key, _Rendered] = {}
        self._shared: dict[_Key, Markup] = {}  # this version's HTML, by audience

    def refresh(self) -> None:
        """The one way in which screens learn of a change. It follows each request, message and tick."""
        with self._room.bugs.contained():
            snapshot, live_state = snapshot_of(self._room)
            paid = _phones_paid(self._shown[0], snapshot)
            shown, live = (snapshot, self._address()), json.dumps(live_state)
            if shown != self._shown:
                if snapshot.journal.kind is not self._shown[0].journal.kind:
                    self._rendered = {}
                self._shown, self._views, self._shared = shown, {}, {}
                self.version += 1
            elif live == self.live:
                return
            self.live = live
            # Phones hear first: their pushes are the quickest to render, and someone is looking at each.
            for listener, _ in sorted(self.listeners.items(), key=lambda it: _push_order(it[1], paid)):
                listener()

    @property
    def presenter(self) -> Presenter[Any]:
        return PRESENTERS[self._shown[0].journal.kind.name]

    @property
    def view(self) -> TableView:
        """For whoever is reading now."""
        if (language := words.language.get()) not in self._views:
            self._views[language] = self.presenter.view(*self._shown)
        return self._views[language]

    def update(self, viewer: Viewer, seen: str = "") -> dict[str, object]:
        """What a screen that has seen that version lacks. Empty when it is up to date."""
        seat = self._room.table.seat_of(viewer.phone) if viewer.phone else None
        if viewer.screen == "play" and seat is None:
            return {} if viewer.phone in self._room.joining.requests else {"go": "/join"}
        language = self.language_of(viewer.screen, viewer.phone)
        if language and language != words.listed_as(viewer.language):
            return {"language": language}
        # A version belongs to one run of the hub, one seat and one language; any other needs every region.
        series = f"{self._boot}-{seat}-{viewer.language}"
        if seen == (version := f"{series}.{self.version}"):
            return {}
        since, regions = _number_in(seen, series, -1), {}
        with words.speaking(viewer.language):
            for name, region in self.presenter.regions[viewer.screen].items():
                rendered = self._region(name, region, seat, viewer.language)
                if rendered.changed > since:
                    regions[name] = rendered.html
        now = self._shown[0]
        fresh = now.journal.just_played and self._room.clock() - now.journal.last_at < FRESH_MS
        return {
            "language": viewer.language,
            "version": version,
            "prompt": now.prompt,
            "regions": regions,
            "fresh": fresh,
        }

    def language_of(self, screen: Screen, phone: str | None) -> str | None:
        """The one that was chosen for that screen, if any."""
        room = self._room
        if screen != "play":
            hosts = room.hosts_language and words.listed_as(room.hosts_language)
            chosen = room.store.settings.values.language or (hosts if screen == "tv" else None)
        else:
            seat = room.table.seat_of(phone)
            chosen = None if seat is None else room.table.seats[seat].preferences.language
        return chosen if chosen in words.languages() else None

    def history_since(self, viewer: Viewer, heard: str) -> dict[str, object]:
        """The lines after the mark that this gave last time. Another game's mark gets none."""
        now, lines = self._shown[0], []
        with words.speaking(viewer.language), self._room.bugs.contained():
            since = _number_in(heard, str(now.game_id), now.head)
            lines = [as_data(line) for line in now.journal.history_since(since) if line.row <= now.head]
        return {"heard": f"{now.game_id}.{now.head}", "history": lines}

    def sentence(self, refusal: Refusal) -> str:
        game = self._room.table.game
        return why(refusal, Wording(game.edition, game.players))

    def _address(self) -> JoinAddress:
        network, settings = self._network, self._room.store.settings.values
        typed = origin(network).removeprefix("http://")
        return JoinAddress(
            join_link(network, settings), typed, settings.room_code, network.online, network.moved
        )

    def _region(self, name: str, region: Region[Any], seat: int | None, language: str) -> _Rendered:
        key = region.macro, seat, language
        last = self._rendered.get(key)
        if not last or last.version != self.version:
            audience = region.audience(self.view, seat)
            if (shared := (region.macro, audience, language)) not in self._shared:
                self._shared[shared] = Markup(self._render(name, region, audience).strip())
            html = self._shared[shared]
            changed = last.changed if last and last.html == html else self.version
            last = self._rendered[key] = _Rendered(html, self.version, changed)
        return last

    def _render(self, name: str, region: Region[Any], seat: int | None) -> Markup:
        if not region.macro:
            return Markup()
        try:
            own = words.language.get()
            wanted = region.language(self.view) if region.language else None
            theirs = words.nearest_language([wanted]) if wanted else None
            if theirs is None or theirs == words.listed_as(own):
                return Markup() if name == "their_line" else self._fill(region, seat)
            with words.speaking(theirs):
                return self._fill(region, seat)
        except Exception as error:
            self._room.bugs.report(error)
            broken = macros(self._environment, "shared/broken")
            return Markup(broken.instead_of(name, self._room.table.journal.head))

    def _fill(self, region: Region[Any], seat: int | None) -> Markup:
        folder, macro = region.macro.split("/")
        value = region.present(self.view) if seat is None else region.present(self.view, seat)
        html: Markup = getattr(macros(self._environment, f"{folder}/regions"), macro)(value)
        return html


def _phones_paid(before: Snapshot, now: Snapshot) -> set[str | None]:
    if (before.game_id, before.head) == (now.game_id, now.head):
        return set()
    had = {seat: player.cash for seat, player in before.game.players.items()}
    richer = (seat for seat, player in now.game.players.items() if player.cash > had.get(seat, 0))
    return {now.seats[seat].phone for seat in richer if seat in now.seats}


def _push_order(viewer: Viewer, paid: set[str | None]) -> int:
    return 2 if viewer.screen != "play" else 0 if viewer.phone in paid else 1


def _number_in(mark: str, series: str, otherwise: int) -> int:
    """Of a mark such as "series.12" that a screen has sent back."""
    its_series, _, number = mark.partition(".")
    return int(number) if its_series == series and number.isdecimal() and len(number) < 20 else otherwise
