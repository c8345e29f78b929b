"""What a game's log holds. It is only ever appended to; tags and fields are the stored format."""

from msgspec import Struct

from ..engine.events import Event


class _Record(Struct, frozen=True, tag_field="record", omit_defaults=True):
    pass


class Played(_Record, frozen=True, tag="played"):
    """The events of one command."""

    events: tuple[Event, ...]


class Undid(_Record, frozen=True, tag="undid"):
    steps: int


class Redid(_Record, frozen=True, tag="redid"):
    steps: int


class Paused(_Record, frozen=True, tag="paused"):
    pass


class Resumed(_Record, frozen=True, tag="resumed"):
    pass


Record = Played | Undid | Redid | Paused | Resumed


class Row(Struct, frozen=True):
    id: int  # never reused, in any game of this data folder
    at: int
    command: str | None
    record: Record
