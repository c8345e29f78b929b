"""Format 3 kept a selfie and preferences with every seat. From format 4, only a person has them.

This reads and writes plain JSON, so that it stays right when the rules and the stored types change.
"""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from ..games.shared.names import same_name

Json = dict[str, Any]

_DAMAGE = ValueError, LookupError, TypeError, AttributeError
_LATEST_GAME_FIRST = """
    SELECT id, CAST(id AS TEXT) IN (SELECT value FROM settings WHERE name = 'game') AS on_table FROM games
    ORDER BY on_table DESC, (SELECT max(id) FROM records WHERE game = games.id) DESC
"""
_SEATS = """CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    details TEXT NOT NULL,
    PRIMARY KEY (game, seat)
)"""


def give_seats_to_people(connection: sqlite3.Connection) -> None:
    """Every picture that finds no owner is erased with the old table."""
    execute = connection.execute
    # Format 1 remembered nobody, so there a name is all that tells who is who.
    by_name = ("false",) in execute("SELECT value FROM settings WHERE name = 'family_gathered'").fetchall()
    execute("DELETE FROM settings WHERE name = 'family_gathered'")
    execute("ALTER TABLE seats RENAME TO old_seats")
    execute(_SEATS)
    execute("INSERT INTO seats SELECT game, seat, details FROM old_seats")
    for game, on_table in execute(_LATEST_GAME_FIRST).fetchall():
        with suppress(*_DAMAGE):  # a damaged game must not stop the upgrade
            _upgrade_game(connection, game, by_name, on_table)
    execute("DROP TABLE old_seats")


def _upgrade_game(connection: sqlite3.Connection, game: int, by_name: bool, on_table: bool) -> None:
    query = "SELECT seat, CAST(details AS BLOB), selfie FROM old_seats WHERE game = ?"
    rows = {seat: (json.loads(text), selfie) for seat, text, selfie in connection.execute(query, (game,))}
    people, taken = _people_of(connection, game), set()
    for seat in sorted(rows.keys() | people, key=lambda seat: (people.get(seat, {}).get("left", True), seat)):
        (details, selfie), who = rows.get(seat, ({}, None)), people.get(seat)
        id = details.get("member")
        if who and not id:
            seated = not who["left"]
            if by_name:
                id = next((id for id, name in _names(connection) if same_name(name, who["name"])), None)
                is_new = seated or selfie
            else:
                is_new = on_table and seated and (selfie or details.get("preferences"))
            if id or is_new:
                id = _add_to_family(connection, id, who, details, selfie)
        if id in taken and who and not who["left"]:
            id = None  # format 3 could seat one person twice
        taken.add(id)
        kept = {name: details[name] for name in ("phone", "by_card", "sums_right") if name in details}
        row = game, seat, json.dumps(kept | {"member": id} if id else kept)
        connection.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", row)


def _people_of(connection: sqlite3.Connection, game: int) -> dict[int, Json]:
    """By seat, as the steps that were not undone leave them, and without the computers."""
    standing: list[list[Json]] = []
    undone: list[list[Json]] = []
    query = "SELECT CAST(record AS BLOB) FROM records WHERE game = ? ORDER BY id"
    for (text,) in connection.execute(query, (game,)).fetchall():
        match json.loads(text):
            case {"record": "played", "events": events}:
                standing.append(events)
            case {"record": "undid", "steps": steps}:
                undone += [standing.pop() for _ in range(steps)]
            case {"record": "redid", "steps": steps}:
                standing += [undone.pop() for _ in range(steps)]
    players: dict[int, Json] = {}
    for event in (event for events in standing for event in events):
        if event["event"] in ("joined", "renamed", "left"):
            players.setdefault(event["seat"], {}).update(event, left=event["event"] == "left")
    return {seat: player for seat, player in players.items() if not player.get("computer")}


def _names(connection: sqlite3.Connection) -> list[tuple[int, str]]:
    return [
        (id, json.loads(text)["name"]) for id, text in connection.execute("SELECT id, details FROM family")
    ]


def _add_to_family(
    connection: sqlite3.Connection, id: int | None, who: Json, seat: Json, selfie: bytes | None
) -> int | None:
    """Details that came from a later game, which is read first, win over this seat's."""
    text, has = next(
        connection.execute("SELECT details, selfie FROM family WHERE id = ?", (id,)), ("{}", None)
    )
    details = {name: seat[name] for name in ("phone", "preferences", "selfie") if seat.get(name)}
    details = {"name": who["name"], "token": who["token"]} | details | json.loads(text)
    row = id, json.dumps(details), has or selfie
    return connection.execute("INSERT OR REPLACE INTO family VALUES (?, ?, ?)", row).lastrowid
