"""Looks at a PDF as a printer and a camera would."""

import numpy as np
import pypdfium2
import zxingcpp

DPI = 150
MM = DPI / 25.4


def rasters(pdf, *, grey=False, dpi=DPI):
    return [page.render(scale=dpi / 72, grayscale=grey).to_numpy() for page in pypdfium2.PdfDocument(pdf)]


def codes_on(raster):
    found = zxingcpp.read_barcodes(raster, formats=zxingcpp.BarcodeFormat.QRCode)
    return sorted(code.text for code in found)


def words_of(pdf):
    return " ".join(
        " ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)
    )


def inked(raster):
    """Where there is any ink."""
    return np.atleast_3d(raster).min(axis=2) < 245


def extent(mask):
    """Left, top, right and bottom of the ink, in millimetres."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return columns[0] / MM, rows[0] / MM, (columns[-1] + 1) / MM, (rows[-1] + 1) / MM
