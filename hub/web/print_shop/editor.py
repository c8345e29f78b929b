"""The edition editor. Nothing is stored until Save, and then only an edition without mistakes."""

from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ...storage.edition_checks import COUNTS
from ...storage.edition_fields import Draft, pictures
from ...storage.edition_form import edition_from_form, edition_to_form
from ...storage.edition_problems import EditionError, Problem
from . import library
from .draft import add_row, read_draft, remove_row, swap_with_next

blueprint = Blueprint("editor", __name__, url_prefix="/editions/<int:id>")

MOST_FORM_BYTES = 400_000
_GROWING = "<any(sets, chance, wheel, jail_fines):section>"


@blueprint.before_request
def allow_a_whole_edition() -> None:
    request.max_content_length = MOST_FORM_BYTES


@blueprint.get("")
def page(id: int) -> str:
    return _render("editor", id, edition_to_form(library.chosen(str(id))))


@blueprint.post("")
def save(id: int) -> ResponseReturnValue:
    draft = read_draft(request.form)
    try:
        edition = edition_from_form(draft)
    except EditionError as error:
        return _render("editor", id, draft, error.problems), 422
    return redirect(f"/host/editions?saved={library.save(edition, id)}", 303)


@blueprint.post(f"/{_GROWING}/add")
def add(id: int, section: str) -> str:
    draft = read_draft(request.form)
    add_row(draft, section)
    return _render("editor_sections", id, draft, added=f"{section}.{len(draft[section]) - 1}")


@blueprint.post(f"/{_GROWING}/<int:index>/remove")
def remove(id: int, section: str, index: int) -> str:
    draft = read_draft(request.form)
    remove_row(draft, section, index)
    return _render("editor_sections", id, draft)


@blueprint.post("/<any(board, wheel):section>/<int:index>/swap")
def swap(id: int, section: str, index: int) -> str:
    draft = read_draft(request.form)
    swap_with_next(draft, section, index)
    return _render("editor_sections", id, draft)


def _render(name: str, id: int, draft: Draft, problems: Sequence[Problem] = (), added: str = "") -> str:
    return render_template(
        f"print/{name}.html",
        id=id,
        draft=draft,
        problems=problems,
        added=added,
        counts=COUNTS,
        pictures=pictures(),
    )
