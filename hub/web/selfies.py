"""Selfies: taken on a phone or at the hub's camera, and shown only inside the room."""

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue
from gevent.lock import Semaphore

from ..engine.refusal import Refusal
from ..storage.selfies import MOST_SELFIE_BYTES, shrink
from ..table.room import Room
from .access import require_room, viewer_of
from .hub import hub
from .offload import offload

blueprint = Blueprint("selfies", __name__)

# One photo at a time leaves memory, and threads for the camera.
_darkroom = Semaphore()


def keep_selfie(room: Room, seat: int, photo: bytes) -> None:
    table, phone = room.table, room.table.seats[seat].phone
    with _darkroom:
        selfie = offload(shrink, photo)
    if table is not room.table or not table.game.is_seated(seat) or table.seats[seat].phone != phone:
        raise Refusal("late")
    table.seats.change(seat, selfie)
    room.changed()


def _own_seat() -> int:
    if (seat := hub().screens.seat_of(viewer_of("play"))) is None:
        raise Refusal("not_your_seat")
    return seat


@blueprint.post("/play/selfie")
def upload() -> ResponseReturnValue:
    seat = _own_seat()
    if (request.content_length or 0) > MOST_SELFIE_BYTES:
        raise Refusal("photo_too_big")
    if not hub().photos.spend(str(seat)):
        raise Refusal("too_fast")
    request.max_content_length = MOST_SELFIE_BYTES
    photo = request.get_data()
    keep_selfie(hub().room, _own_seat(), photo)  # the seat may have gone during the upload
    return {}


@blueprint.get("/selfie/<int(max=999999):seat>/<tag>")
def selfie(seat: int, tag: str) -> Response:
    require_room()
    seats = hub().room.table.seats
    if tag != seats[seat].selfie:
        abort(404)
    return Response(
        seats.selfie(seat), mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=86400"}
    )
