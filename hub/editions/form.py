"""An edition in plain dicts and lists, as the editor and the edition file both hold it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from ..engine.edition import Edition
from .checks import CODES, inconsistencies
from .fields import NOT_TYPED, read_fields
from .problems import EditionError


def edition_to_form(edition: Edition) -> dict[str, Any]:
    form = msgspec.json.decode(msgspec.json.encode(edition), type=dict[str, Any])
    return {field: value for field, value in form.items() if field not in NOT_TYPED}


def edition_from_form(form: Mapping[str, object], *, any_currency: bool = False) -> Edition:
    """Any value may be text, as typed. Raises EditionError with every problem."""
    draft, problems = read_fields(form, any_currency)
    problems += inconsistencies(draft)
    if problems:
        raise EditionError(problems)
    for section, codes in CODES.items():
        by_code = {row["code"]: row for row in draft[section]}
        draft[section] = [by_code[code] for code in codes]
    return msgspec.convert(draft, Edition)
