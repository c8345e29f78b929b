"""The seeded frames that the scanner is measured on, cached in the system's temporary folder."""

import hashlib
import string
import tempfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from hub.games.deeds.decide import CARD_CODES
from hub.games.deeds.default_edition import DEFAULT_EDITION
from tests import frames
from tests.scanner import scenes

SIZES = ((640, 480), (1280, 720))
EXTRAS = ("bent", "ink spread", "hand", "moving background", "another code")
DECOYS = ("near-identical code", "other code", "join code", "empty room")


def card_frame(seed, condition, size, index):
    """The code of a card, and a JPEG of it under one of frames.CONDITIONS or EXTRAS."""
    rng = _rng(seed, condition, size, index)
    code = DEFAULT_EDITION.cards[rng.integers(len(DEFAULT_EDITION.cards))]
    return code, _cached((seed, condition, size, index), lambda: _card_frame(code, condition, size, rng))


def decoy_frame(seed, kind, size, index):
    """A JPEG that shows none of our cards."""
    rng = _rng(seed, kind, size, index)
    return _cached((seed, kind, size, index), lambda: _decoy_frame(kind, size, rng))


def _card_frame(code, condition, size, rng):
    picture = scenes.card(code)
    if condition in frames.CONDITIONS:
        return frames.render(picture, frames.sample(condition, rng), rng, size)
    shot, number = frames.sample("room", rng), int(rng.integers(12))
    backdrop = scenes.room(number, size)
    if condition == "bent":
        picture = scenes.bent(picture, rng)
    elif condition == "ink spread":
        picture = scenes.ink_spread(picture, rng)
    elif condition == "hand":
        picture, shot.thumb_mm = scenes.gripped(picture, rng), 0
        homography, px_per_mm = frames._pose(shot, size, scenes.CARD_MM, 65)
        backdrop = scenes.with_hand(backdrop, frames._apply(homography, [(31, 65)])[0], 45 * px_per_mm)
    elif condition == "moving background":
        backdrop = scenes.busy_room(number, size, rng.uniform(0, 60))
    else:
        shot.x, shot.distance_cm = rng.uniform(0.5, 1), max(shot.distance_cm, 25)
        join = scenes.reprinted(scenes.qr_symbol(scenes.JOIN_URL))
        backdrop = scenes.with_card(backdrop, join, frames.Shot(distance_cm=35, x=-1))
    return scenes.photograph(picture, shot, rng, size, backdrop)


def _decoy_frame(kind, size, rng):
    """Foreign symbols go on our own card faces, so that nothing but the symbol differs."""
    shot = frames.sample(rng.choice(list(frames.CONDITIONS)), rng)
    if kind == "empty room":
        backdrop = scenes.busy_room(int(rng.integers(100, 108)), size, rng.uniform(0, 60))
        if rng.integers(2):
            return scenes.photograph(None, shot, rng, size, backdrop)
        return frames.render(None, shot, rng, size)
    face = DEFAULT_EDITION.cards[rng.integers(len(DEFAULT_EDITION.cards))]
    if kind == "near-identical code":
        symbol = scenes.qr_symbol(_one_letter_off(face, rng), version=1, error="h")
    elif kind == "join code":
        symbol = scenes.qr_symbol(f"http://192.168.1.{rng.integers(2, 255)}:8420/join/{_letters(4, rng)}")
    else:
        symbol = scenes.qr_symbol(
            _letters(rng.choice([4, 6, 10, 16, 30]), rng), error=rng.choice(list("lmqh"))
        )
    return frames.render(scenes.reprinted(symbol, face), shot, rng, size)


def _one_letter_off(code, rng):
    while True:
        place = rng.integers(len(code))
        if (text := code[:place] + _letters(1, rng) + code[place + 1 :]) not in CARD_CODES:
            return text


def _letters(count, rng):
    return "".join(rng.choice(list(string.ascii_uppercase + string.digits), count))


def _rng(*key):
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


def _cached(key, render):
    path = _folder() / f"{hashlib.sha1(repr(key).encode()).hexdigest()}.jpg"
    if not path.exists():
        path.write_bytes(render().jpeg)
    return path.read_bytes()


@cache
def _folder():
    """Named after the cards' look, so that a new design is never measured on old frames."""
    look = zlib.crc32(b"".join(scenes.card(code).tobytes() for code in DEFAULT_EDITION.cards))
    folder = Path(tempfile.gettempdir()) / "crownbank-frames" / f"{look:08x}"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
