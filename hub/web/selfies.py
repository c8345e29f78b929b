"""Selfies: taken on a phone or at the hub's camera, and shown only inside the room."""

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from ..engine.refusal import Refusal
from ..storage.selfies import MOST_SELFIE_BYTES, shrink
from ..table.room import Room
from .access import require_room, viewer_of
from .hub import hub
from .offload import offload

blueprint = Blueprint("selfies", __name__)


def keep_selfie(room: Room, seat: int, photo: bytes) -> None:
    table = room.table
    table.seats.change(seat, offload(shrink, photo))
    room.changed()


@blueprint.post("/play/selfie")
def upload() -> ResponseReturnValue:
    viewer = viewer_of("play")
    if hub().screens.seat_of(viewer) is None:
        raise Refusal("not_your_seat")
    if (request.content_length or 0) > MOST_SELFIE_BYTES:
        raise Refusal("photo_too_big")
    request.max_content_length = MOST_SELFIE_BYTES
    photo = request.get_data()
    if (seat := hub().screens.seat_of(viewer)) is None:  # it may have gone during the upload
        raise Refusal("not_your_seat")
    keep_selfie(hub().room, seat, photo)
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
