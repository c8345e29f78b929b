"""How hard one picture is searched."""

from typing import NamedTuple

from .squares import EVERYWHERE, Area


class Effort(NamedTuple):
    widest: int  # the largest pyramid level searched, in pixels
    least_promise: float
    most_failures: int
    feature_pixels: tuple[int, ...]  # the sizes at which the area is searched for features of taught faces
    every_card: bool = False  # whether to search for those even when a face has been found
    every_format: bool = False
    panels: bool = True  # whether to look for our cards' white panels as well as for their codes
    area: Area = EVERYWHERE  # where to search; zxing-cpp always gets the whole picture


GLANCE = Effort(widest=480, least_promise=0.5, most_failures=2, feature_pixels=(), panels=False)
SEARCH = Effort(widest=960, least_promise=0.34, most_failures=5, feature_pixels=(60_000,))
STUDY = Effort(2100, 0.34, 20, (60_000, 250_000, 1_000_000), every_card=True, every_format=True)
