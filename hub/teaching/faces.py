"""Stored pictures, made ready for the scanner. This loads OpenCV, so the hub imports it late, in a thread."""

from collections import defaultdict
from functools import lru_cache

from ..games.deeds.decide import CARD_CODES
from ..scanner.faces.face import Face
from ..scanner.faces.taught import Faces
from ..scanner.look import BadFace, Capture
from ..storage.taught import MOST_FACES, ShownCard, TaughtCards


def faces_of(known: TaughtCards) -> Faces | None:
    return _faces(known.faces, known.box) if known.faces else None


def showing_of(capture: Capture, known: TaughtCards) -> ShownCard:
    faces, face = faces_of(known), _face(capture.picture)
    if not (faces and face):
        return ShownCard(capture.texts, capture.picture)
    alike = tuple(faces.alike(face))
    return ShownCard(capture.texts, capture.picture, alike, not alike and faces.lacks_cards_like(face))


def unrecognisable(known: TaughtCards) -> set[str]:
    """The cards that have no code, and whose every picture looks like another card's."""
    if not (faces := faces_of(known)):
        return set()
    without_code = [
        (index, card) for index, card in enumerate(faces.codes) if card not in known.codes.values()
    ]
    distinct = {card for index, card in without_code if not faces.has_twin(index)}
    return {card for _, card in without_code} - distinct


@lru_cache(maxsize=1)
def _faces(pictures: tuple[tuple[str, bytes], ...], box: tuple[str, ...]) -> Faces:
    by_card = defaultdict(list)
    for card, picture in pictures:
        if face := _face(picture):
            by_card[card].append(face)
    return Faces(by_card, box)


@lru_cache(maxsize=(MOST_FACES + 1) * len(CARD_CODES))
def _face(picture: bytes) -> Face | None:
    """A picture that was damaged on the disk must not blind the camera to the other cards."""
    try:
        return Face(picture)
    except BadFace:
        return None
