"""Whether an edition's fields, each fine alone, make a game that can be played to its end.

Every check passes over what could not be read (None), so that all problems are reported at once.
"""

from collections.abc import Iterator

from ..games.deeds import cards
from ..games.deeds.board import FEWEST_SPACES, MOST_SPACES
from ..games.deeds.decide import SPACE_KINDS
from .fields import Draft, folded, quoted
from .problems import Place, Problem

CODES = {"deeds": cards.DEED_CODES, "tokens": cards.BANK_CARDS, "spaces": tuple(SPACE_KINDS)}
COUNTS = {
    "deeds": (cards.FEWEST_DEEDS, cards.MOST_DEEDS),
    "tokens": (len(cards.BANK_CARDS), len(cards.BANK_CARDS)),
    "board": (FEWEST_SPACES, MOST_SPACES),
    "sets": (1, cards.MOST_DEEDS),
    "chance": (1, 100),
    "wheel": (1, 24),
    "jail_fines": (1, 20),
}
_MOST_LAPS = 50


def inconsistencies(draft: Draft) -> Iterator[Problem]:
    for check in (_counts, _codes, _duplicates, _sets, _board, _prizes, _ending):
        yield from check(draft)


def rows(draft: Draft, section: str, field: str) -> Iterator[tuple[Place, Draft]]:
    """The section's tables, each after the place of one of its fields."""
    for index, row in enumerate(draft[section] or ()):
        if row is not None:
            yield Place(section, index, row.get("name") or "", field), row


def _counts(draft: Draft) -> Iterator[Problem]:
    for section, (least, most) in COUNTS.items():
        if draft[section] is None or least <= (found := len(draft[section])) <= most:
            continue
        if least == most:
            yield Problem("wrong_count", Place(section), {"count": most, "found": found})
        else:
            yield Problem(
                "count_out_of_range", Place(section), {"least": least, "most": most, "found": found}
            )


def _codes(draft: Draft) -> Iterator[Problem]:
    for section, codes in CODES.items():
        given = {place: row["code"] for place, row in rows(draft, section, "code")}
        for place, code in given.items():
            if code not in (*codes, None):
                yield Problem("unknown_code", place, {"value": quoted(code)})
        if section == "tokens" and 0 < len(given) < len(codes):
            absent = (code for code in codes if code not in given.values())
            yield from (Problem("missing_code", Place(section), {"value": code}) for code in absent)


def _duplicates(draft: Draft) -> Iterator[Problem]:
    unique = [(section, field) for section in CODES for field in ("code", "name")]
    for section, field in (*unique, ("sets", "name"), ("sets", "symbol")):
        first: dict[str, Place] = {}
        for place, row in rows(draft, section, field):
            if row[field] is None:
                continue
            other = first.setdefault(folded(row[field]), place)
            if other != place:
                owner = Place(section, other.index, other.name)
                yield Problem("duplicate", place, {"value": quoted(row[field]), "other": owner})


def _sets(draft: Draft) -> Iterator[Problem]:
    if not draft["sets"]:
        return
    known = range(len(draft["sets"]))
    used = [deed["set"] for _, deed in rows(draft, "deeds", "set")]
    for place, deed in rows(draft, "deeds", "set"):
        if deed["set"] not in (*known, None):
            yield Problem("unknown_set", place, {"value": deed["set"]})
    if used and len(used) == len(draft["deeds"]) and all(index in known for index in used):
        unused = (place for place, _ in rows(draft, "sets", "name") if place.index not in used)
        yield from (Problem("empty_set", place) for place in unused)


def _board(draft: Draft) -> Iterator[Problem]:
    board = draft["board"]
    if not board:
        return
    names = {row["code"]: place.name for section in CODES for place, row in rows(draft, section, "code")}

    def about(code: str) -> dict[str, str | int | Place]:
        return {"card": names.get(code) or code, "value": code}

    listed = [deed and deed["code"] for deed in draft["deeds"] or ()]
    deeds = [code for code in cards.DEED_CODES if code in listed]
    # While a deed's own code is wrong, it may be any of those on the board.
    allowed = deeds if deeds and len(deeds) == len(listed) else cards.DEED_CODES
    just_once = (cards.GO, cards.JAIL, *deeds)
    if len(board) % 4:
        yield Problem("uneven_sides", Place("board"), {"found": len(board)})
    if board[0] not in (cards.GO, None):
        yield Problem("go_not_first", Place("board", 0), about(cards.GO))
    for index, code in enumerate(board):
        if code not in (*allowed, *SPACE_KINDS, None):
            yield Problem("unknown_code", Place("board", index), {"value": quoted(code)})
        elif code in just_once and (first := board.index(code)) < index:
            yield Problem("twice_on_board", Place("board", index), {**about(code), "other": first + 1})
    for code in (cards.JAIL, *deeds):
        if code not in board:
            yield Problem("not_on_board", Place("board"), about(code))


def _prizes(draft: Draft) -> Iterator[Problem]:
    for section in ("chance", "wheel"):
        for place, prize in rows(draft, section, "cash"):
            if prize["cash"] is None or prize["deed"] is None:
                continue
            if prize["cash"] and prize["deed"]:
                yield Problem("cash_and_deed", place)
            elif not prize["cash"] and not prize["deed"]:
                yield Problem("empty_prize", place)
            elif section == "wheel" and prize["cash"] < 0:
                yield Problem("negative_slice", place)


def _ending(draft: Draft) -> Iterator[Problem]:
    """The game ends when every deed is owned, so deeds must be affordable or be given away."""
    prices = [deed["price"] for _, deed in rows(draft, "deeds", "price")]
    if None in (*prices, draft["start_cash"], draft["salary"], draft["board"]):
        return
    gives_deeds = any(
        space in draft["board"] and prize["deed"]
        for section, space in (("chance", cards.CHANCE), ("wheel", cards.FREE_PARKING))
        for _, prize in rows(draft, section, "deed")
    )
    if not gives_deeds and sum(prices) > 2 * (draft["start_cash"] + _MOST_LAPS * draft["salary"]):
        yield Problem("cannot_end", Place(field="salary"), {"total": sum(prices), "laps": _MOST_LAPS})
