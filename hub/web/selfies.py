"""Selfies: taken on a phone or at the hub's camera, and shown only inside the room."""

from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue
from gevent.lock import Semaphore

from ..photos.selfie import make_selfie
from ..picture_files import PHOTO
from ..refusal import Refusal
from ..table.room import Room
from .access import require_room, viewer_of
from .hub import hub

blueprint = Blueprint("selfies", __name__)

# Phones send less. A bigger photo waits its turn in a temporary file.
MOST_BYTES_IN_MEMORY = 500_000
# One photo at a time, because each may take all the memory that is allowed.
_one_at_a_time = Semaphore()


def keep_selfie(room: Room, seat: int, photo: IO[bytes]) -> None:
    table, was = room.table, room.table.seats[seat]
    with _one_at_a_time:
        selfie = make_selfie(photo)
    is_theirs = (table.seats[seat].phone, table.seats[seat].member) == (was.phone, was.member)
    if not (table is room.table and table.game.is_seated(seat) and is_theirs):
        raise Refusal("late")
    table.seats.change(seat, selfie)


def _own_seat() -> int:
    if (seat := hub().room.table.seat_of(viewer_of("play").phone)) is None:
        raise Refusal("not_your_seat")
    return seat


@blueprint.post("/play/selfie")
def upload() -> ResponseReturnValue:
    seat = _own_seat()
    if (request.content_length or 0) > PHOTO.most_bytes:
        raise Refusal("photo_too_big")
    if not hub().photos.spend(str(seat)):
        raise Refusal("too_fast")
    request.max_content_length = PHOTO.most_bytes
    with SpooledTemporaryFile(MOST_BYTES_IN_MEMORY) as photo:
        copyfileobj(request.stream, photo)
        photo.seek(0)
        keep_selfie(hub().room, _own_seat(), photo)  # the seat may have gone during the upload
    return {}


@blueprint.get("/selfie/<int:member>/<tag>")
def selfie(member: int, tag: str) -> Response:
    """It is never cached, because Forget cannot erase a browser's cache. An open page fetches it once."""
    require_room()
    members = hub().room.store.members
    if member not in members.all or tag != members.all[member].selfie:
        abort(404)
    return Response(members.selfie(member), mimetype="image/jpeg")
