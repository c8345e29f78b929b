"""The print shop: a gallery, a true preview, and the PDF."""

from collections.abc import Sequence

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from ...engine.cards import ALL_CARDS
from ...engine.edition import LONGEST_NAME
from ...printing.order import PrintError, Problem
from ..hub import hub
from . import library, order_form
from .download import download

blueprint = Blueprint("shop", __name__, url_prefix="/print")


@blueprint.get("")
def page() -> str:
    hub().press.warm_up()
    seated = {player.token: player.name for player in hub().room.table.game.seated}
    return _shop(request.args.get("edition") or library.key_in_play(), seated)


@blueprint.post("/<key>/check")
def check(key: str) -> str:
    problems = hub().press.problems(order_form.ordered(library.chosen(key), "box"))
    return render_template("print/unprintable.html", problems=problems)


@blueprint.post("/<key>/preview")
def preview(key: str) -> str:
    order = order_form.picked(library.chosen(key))
    try:
        faces = {code: Markup(hub().press.preview(order, code)) for code in order.cards}
    except PrintError as error:
        return render_template("print/unprintable.html", problems=error.problems)
    return render_template("print/preview.html", edition=order.edition, faces=faces)


@blueprint.post("/<key>/pdf")
def pdf(key: str) -> ResponseReturnValue:
    edition, button = library.chosen(key), request.form["make"]
    try:
        content = hub().press.pdf(order_form.ordered(edition, button))
    except PrintError as error:
        return _shop(key, order_form.picked(edition).names, error.problems), 422
    subject = edition.card[button].name if button in ALL_CARDS else button
    return download(content, "application/pdf", f"{edition.name} {subject}", "pdf")


def _shop(key: str, names: dict[str, str], problems: Sequence[Problem] = ()) -> str:
    return render_template(
        "print/shop.html",
        key=key,
        edition=library.chosen(key),
        editions=library.choices(),
        paper=order_form.paper(),
        names=names,
        longest_name=LONGEST_NAME,
        problems=problems,
    )
