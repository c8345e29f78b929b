"""Our own printed cards as pictures, for tests that show them to a camera."""

from functools import cache

import pypdfium2

from hub.games.deeds.default_edition import DEFAULT_EDITION
from hub.printing.card_faces import CARD, card_face
from hub.printing.palette import Palette
from hub.printing.pdf import write_pdf

PIXELS_PER_MM = 10


@cache
def card_picture(code, save_ink=False):
    """One whole card of the default edition, edge to edge: BGR, 630 by 880, shared and so read-only."""
    face = card_face(DEFAULT_EDITION, code, Palette(save_ink))
    page = pypdfium2.PdfDocument(write_pdf([face], CARD.width, CARD.height, code))[0]
    # A hair under the exact scale, because pdfium rounds the picture's size up.
    picture = page.render(scale=PIXELS_PER_MM * 25.4 / 72 - 1e-4).to_numpy()[:, :, :3].copy()
    picture.flags.writeable = False
    return picture
