"""Bytes in, grey pixels out. The header is checked before any pixel is decoded."""

import io
import struct

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .look import MOST_FRAME_BYTES, MOST_FRAME_PIXELS, MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS, BadFrame

Grey = NDArray[np.uint8]

SHORTEST_SIDE = 16
LONGEST_SIDE = 30_000  # OpenCV cannot warp a picture much longer
_PICTURE_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF", "PPM")


def open_frame(jpeg: bytes) -> Grey:
    return _open(jpeg, ("JPEG",), MOST_FRAME_BYTES, MOST_FRAME_PIXELS)


def open_picture(data: bytes) -> Grey:
    return _open(data, _PICTURE_FORMATS, MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS)


def _open(data: bytes, formats: tuple[str, ...], most_bytes: int, most_pixels: int) -> Grey:
    if len(data) > most_bytes:
        raise BadFrame("frame_too_big")
    try:
        with Image.open(io.BytesIO(data), formats=formats) as image:
            if image.width * image.height > most_pixels or max(image.size) > LONGEST_SIDE:
                raise BadFrame("frame_too_big")
            if min(image.size) < SHORTEST_SIDE:
                raise BadFrame("frame_broken")
            image.draft("L", image.size)  # a JPEG then skips its colour planes
            return np.asarray(_on_paper(image).convert("L"))
    except Image.DecompressionBombError as error:
        raise BadFrame("frame_too_big") from error
    except (OSError, ValueError, SyntaxError, EOFError, struct.error) as error:
        raise BadFrame("frame_broken") from error


def _on_paper(image: Image.Image) -> Image.Image:
    """Transparent pixels are usually stored as black, which would swallow a code."""
    if not image.has_transparency_data:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
