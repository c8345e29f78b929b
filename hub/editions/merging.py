"""Three-way merge of an editor's changes with those that were saved elsewhere since it was opened."""

from typing import Any

from .fields import Draft
from .problems import Place, Problem

# These point at one another's rows, so they cannot be merged apart once a row is added or removed.
_LINKED = "sets", "deeds", "board"


def merge(opened: Draft, ours: Draft, theirs: Draft) -> tuple[Draft, list[Problem]]:
    """Where both changed one thing, ours is taken and a problem names the place."""
    clashes: list[Problem] = []

    def merged(old: Any, mine: Any, other: Any, path: tuple[Any, ...]) -> Any:
        if mine in (old, other) or other == old:
            return other if mine == old else mine
        if isinstance(old, dict) and old.keys() == mine.keys() == other.keys():
            return {key: merged(old[key], mine[key], other[key], (*path, key)) for key in old}
        if isinstance(old, list) and len(old) == len(mine) == len(other):
            return [
                merged(*rows, (*path, index)) for index, rows in enumerate(zip(old, mine, other, strict=True))
            ]
        clashes.append(Problem("changed_meanwhile", _place(ours, path)))
        return mine

    both_changed = all(any(draft[part] != opened[part] for part in _LINKED) for draft in (ours, theirs))
    if both_changed and not _shape(opened) == _shape(ours) == _shape(theirs):
        opened = opened | dict.fromkeys(_LINKED)
    return merged(opened, ours, theirs, ()), clashes


def _shape(draft: Draft) -> tuple[int, list[str]]:
    return len(draft["sets"]), [deed["code"] for deed in draft["deeds"]]


def _place(draft: Draft, path: tuple[Any, ...]) -> Place:
    section, (index, field) = path[0], (*path[1:], None, None)[:2]
    if not isinstance(draft[section], list):
        return Place(field=section)
    return Place(section, index, draft[section][index].get("name", "") if field else "", field or "")
