"""A face as it is stored: an ordinary WebP picture, which outlives any change in how faces are compared."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ... import picture_files
from ...picture_files import BadPicture, Limits
from ..look import MOST_FACE_BYTES, BadFace

Rgba = NDArray[np.uint8]

INSET = 0.03  # of the card's short side, left out all round, so that no room shows at a rounded corner
LONG_SIDE = 360  # pixels, about four a millimetre
LIMITS = Limits(("WEBP",), MOST_FACE_BYTES, 512 * 512, shortest_side=64)
LEAST_SHOWN = 0.5  # the share of the picture that is not transparent


def encode(picture: Rgba) -> bytes:
    image = Image.fromarray(picture)
    while True:
        for quality in (88, 75, 50):
            file = io.BytesIO()
            image.save(file, "WEBP", quality=quality, method=2)
            if file.tell() <= MOST_FACE_BYTES:
                return file.getvalue()
        image = image.resize((image.width * 3 // 4, image.height * 3 // 4))


def decode(data: bytes) -> Rgba:
    """Raises BadFace."""
    try:
        image = picture_files.decode(io.BytesIO(data), LIMITS, "RGBA")
    except BadPicture as bad:
        raise BadFace("face_too_big" if bad.too_big else "face_broken") from bad
    picture = np.asarray(image)
    if (picture[..., 3] > 0).mean() < LEAST_SHOWN:
        raise BadFace("face_broken")
    return picture
