"""All that screens may show of the room at one moment. They change when two snapshots differ."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..games.deeds.edition import Edition
from ..games.shared.events import AnyEvent
from ..games.shared.state import GameState
from ..refusal import Refusal
from ..storage.family import Member
from ..storage.settings import Switchable
from ..storage.taught import ShownCard
from .controller import Draft
from .joining import SeatRequest
from .journal import Journal
from .reactions import Reaction
from .referee import Practising
from .room import Room
from .seats import SeatDetails
from .sums import AskedSum


class Snapshot(NamedTuple):
    game_id: int
    journal: Journal[GameState, AnyEvent]  # only ever appended to, so `head` stands for all that it holds
    head: int
    prompt: str
    game: GameState  # the copy, during a practice
    minutes_left: int
    seats: Mapping[int, SeatDetails]
    away: frozenset[int]
    seat_requests: tuple[SeatRequest, ...]
    needs_shredding: bool
    no_phones: bool
    replaces_damaged_game: bool
    stuck_on: Literal["disk", "bug"] | None
    practice: Practising | None
    unseen: bool
    timing: dict[str, float] | None  # None while no mini-game runs
    hint: Refusal | None
    unclear: tuple[str, ...]
    unknown: str | None  # the question about a code that the camera did not know
    unknown_cards: Mapping[str, ShownCard]
    posing: int | None
    lesson_due: bool
    lesson_since: float | None
    reactions: tuple[Reaction, ...]
    switched_off: frozenset[Switchable]
    members: Mapping[int, Member]
    champions: frozenset[int]
    sums: Mapping[int, AskedSum]
    drafts: Mapping[int, Draft]
    box: Edition
    languages: tuple[str | None, ...]  # of the stages
    voiced: frozenset[int]
    read_again: int


def snapshot_of(room: Room) -> tuple[Snapshot, dict[str, float]]:
    """Also returns the mini-game's live state, which is sent to screens without rendering."""
    table, referee, camera = room.table, room.referee, room.camera
    timing, live = None, {}
    with room.bugs.contained():
        if run := referee.follow():
            timing, live = run.timing(), run.live()
    posing = camera.posing
    snapshot = Snapshot(
        game_id=table.id,
        journal=table.journal,
        head=table.journal.head,
        prompt=referee.prompt,
        game=referee.shown,
        minutes_left=table.kind.minutes_left(table.game, table.journal.played_ms_at(room.clock())),
        seats=table.seats.details,
        away=room.away,
        seat_requests=tuple(room.joining.requests.values()),
        needs_shredding=room.store.database.needs_shredding,
        no_phones=room.no_phones,
        replaces_damaged_game=room.replaces_damaged_game,
        stuck_on=room.stuck_on,
        practice=referee.practice,
        unseen=referee.unseen,
        timing=timing,
        hint=camera.hint,
        unclear=camera.unclear,
        unknown=camera.unknown.asking,
        unknown_cards=camera.unknown.showings,
        posing=posing[0] if posing else None,
        lesson_due=room.lesson.is_due,
        lesson_since=room.lesson.since if table.journal.stage == "lobby" else None,
        reactions=room.reactions.showing,
        switched_off=room.store.settings.values.switched_off,
        members=room.store.members.all,
        champions=room.family.champions,
        sums=room.sums.asked,
        drafts=room.controller.drafts,
        box=room.box,
        languages=(room.store.settings.values.language, room.hosts_language),
        voiced=room.voiced,
        read_again=room.read_again,
    )
    return snapshot, live
