"""Which of the codes that have come into view were meant for the hub."""

import math
from collections.abc import Collection
from typing import NamedTuple

from ..games.deeds.cards import BANK_CARDS
from .look import Presented
from .quads import side
from .visits import Visit

AGREEING_FRAMES = 2
MUCH_NEARER = 1.4  # times the width


class Verdict(NamedTuple):
    presented: tuple[Presented, ...]
    unclear: tuple[str, ...]
    unknown: tuple[str, ...]


class Judge:
    def __init__(self) -> None:
        self._chosen_at = -math.inf

    def verdict(self, visits: Collection[Visit], at: float) -> Verdict:
        waiting = [visit for visit in visits if not visit.judged]
        agreed = [visit for visit in waiting if visit.frames >= AGREEING_FRAMES]
        bank_cards = [visit for visit in agreed if _is_bank_card(visit)]
        unknown = [visit for visit in agreed if not visit.read.known]
        for visit in bank_cards + unknown:
            visit.judged = True
        chosen = self._choose([visit for visit in waiting if not visit.judged and _is_landing(visit)], at)
        presented = bank_cards + (chosen if len(chosen) == 1 else [])
        return Verdict(
            tuple(Presented(visit.read.code, visit.since) for visit in presented),
            tuple(sorted(visit.read.code for visit in chosen)) if len(chosen) > 1 else (),
            tuple(visit.read.code for visit in unknown),
        )

    def _choose(self, waiting: list[Visit], at: float) -> list[Visit]:
        """The deed or action card just presented, or all that might be."""
        for visit in waiting:
            visit.judged = visit.there_since <= self._chosen_at  # it was already there last time, or always
        fresh = [visit for visit in waiting if not visit.judged]
        agreed = [visit for visit in fresh if visit.frames >= AGREEING_FRAMES]
        if not agreed:
            return []
        # A second card that shows one frame behind the first gets that frame to agree.
        if any(visit.since == at for visit in fresh) and all(
            visit.frames == AGREEING_FRAMES for visit in agreed
        ):
            return []
        self._chosen_at = at
        for visit in agreed:
            visit.judged = True
        nearest = max(side(visit.read.quad) for visit in agreed)
        return [visit for visit in agreed if side(visit.read.quad) * MUCH_NEARER > nearest]


def _is_bank_card(visit: Visit) -> bool:
    return visit.read.known and visit.read.code in BANK_CARDS


def _is_landing(visit: Visit) -> bool:
    return visit.read.known and visit.read.code not in BANK_CARDS
