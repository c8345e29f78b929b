"""The general decoder, zxing-cpp, which reads sharp codes of any kind."""

from typing import Any, NamedTuple

import numpy as np
import zxingcpp
from zxingcpp import BarcodeFormat

from .pictures import Grey
from .quads import Quad

# This saves a second pass over each frame, but zxing-cpp 2.3 has no such option.
_DARK_ON_LIGHT: dict[str, Any] = (
    {"try_invert": False} if "try_invert" in str(zxingcpp.read_barcodes.__doc__) else {}
)


class Decoded(NamedTuple):
    text: str | None  # None for a QR code that was found but too damaged to read
    quad: Quad
    format: BarcodeFormat


def decode_qr(grey: Grey) -> list[Decoded]:
    return _decoded(
        zxingcpp.read_barcodes(
            grey, formats=_only(BarcodeFormat.QRCode), return_errors=True, **_DARK_ON_LIGHT
        )
    )


def decode_format(grey: Grey, barcode_format: BarcodeFormat) -> list[Decoded]:
    """One format, also light on dark."""
    return _decoded(zxingcpp.read_barcodes(grey, formats=_only(barcode_format)))


def decode_any(grey: Grey) -> list[Decoded]:
    """Every format, also light on dark. About ten times dearer than `decode_qr`."""
    return _decoded(zxingcpp.read_barcodes(grey))


def _only(barcode_format: BarcodeFormat) -> zxingcpp.BarcodeFormats:
    return zxingcpp.BarcodeFormats(barcode_format)


def _decoded(barcodes: list[zxingcpp.Barcode]) -> list[Decoded]:
    return [
        Decoded(code.text if code.valid else None, _quad(code.position), code.format) for code in barcodes
    ]


def _quad(at: zxingcpp.Position) -> Quad:
    corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
    return np.array([(corner.x, corner.y) for corner in corners], np.float32)
