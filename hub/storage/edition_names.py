"""Keeps the names of saved editions unique, including those that earlier releases saved."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

import msgspec

from ..games.deeds.default_edition import DEFAULT_EDITION
from ..games.deeds.edition import LONGEST_NAME
from ..games.shared.names import same_name


def numbered(name: str, number: int) -> str:
    ending = f" {number}" if number > 1 else ""
    return name[: LONGEST_NAME - len(ending)].rstrip() + ending


def free_name(name: str, taken: Sequence[str]) -> str:
    names = (numbered(name, number) for number in count(1))
    return next(it for it in names if not any(same_name(it, other) for other in taken))


def upgrade_editions(connection: sqlite3.Connection) -> None:
    """To format 4. A game's copy of an edition gets that edition's id, and a repeated name gets a number."""
    saved = []
    for id, text in connection.execute(
        "SELECT id, CAST(edition AS BLOB) FROM editions ORDER BY id"
    ).fetchall():
        with suppress(ValueError, KeyError, TypeError):  # a damaged row must not stop the upgrade
            edition = msgspec.json.decode(text)
            saved.append((id, text.decode(), edition, str(edition["name"])))
    names = [DEFAULT_EDITION.name, *(name for *_, name in saved)]
    for place, (id, text, edition, name) in enumerate(saved, 1):
        connection.execute(
            "UPDATE records SET record = replace(record, ?1, ?2) WHERE instr(record, ?1)",
            (text, msgspec.json.encode(edition | {"id": id}).decode()),
        )
        if any(same_name(name, earlier) for earlier in names[:place]):
            names[place] = free_name(name, names)
            renamed = msgspec.json.encode(edition | {"name": names[place], "revision": 1}).decode()
            connection.execute("UPDATE editions SET edition = ? WHERE id = ?", (renamed, id))
