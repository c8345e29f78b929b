"""The print shop's routes."""

from collections.abc import Sequence
from types import SimpleNamespace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from ...games.deeds.edition import LONGEST_NAME
from ...printing.order import PrintError, Problem
from .. import edition_library as library
from ..access import require_host
from ..hub import hub
from ..workshop import download, say_in_html, tile
from . import order_form

blueprint = Blueprint("print_shop", __name__, url_prefix="/host/print")
blueprint.before_request(require_host)


@blueprint.get("")
def page() -> str:
    hub().press.warm_up()
    return _shop(request.args.get("edition") or library.key_in_play())


@blueprint.post("/<key>/check")
def check(key: str) -> str:
    problems = hub().press.problems(order_form.ordered(library.shown(key), "box"))
    return render_template("print_shop/unprintable.html", **_unprintable(problems))


@blueprint.post("/<key>/preview")
def preview(key: str) -> str:
    order = order_form.picked(library.shown(key))
    try:
        drawn = {code: Markup(hub().press.preview(order, code)) for code in order.cards}
    except PrintError as error:
        return render_template("print_shop/unprintable.html", **_unprintable(error.problems))
    faces = [SimpleNamespace(name=order.edition.card[code].name, svg=svg) for code, svg in drawn.items()]
    return render_template("print_shop/preview.html", faces=faces)


@blueprint.post("/<key>/pdf")
def pdf(key: str) -> ResponseReturnValue:
    edition, button = library.shown(key), request.form["make"]
    try:
        content = hub().press.pdf(order_form.ordered(edition, button))
    except PrintError as error:
        return _shop(key, error.problems), 422
    subject = edition.name_of(button)
    return download(content, "application/pdf", f"{edition.name} {subject}", "pdf")


def _shop(key: str, problems: Sequence[Problem] = ()) -> str:
    edition, order = library.shown(key), request.values
    seated = {player.token: player.name for player in hub().room.table.game.seated}
    return render_template(
        "print_shop/page.html",
        key=key,
        editions=[
            SimpleNamespace(key=other, name=each.name, on_table=other == library.ON_TABLE)
            for other, each in library.choices().items()
        ],
        deeds=[tile(edition, code) for code in edition.deed_codes],
        bank_cards=[tile(edition, code) for code in edition.token],
        action_cards=[tile(edition, code) for code in edition.action_cards],
        ticked=order.getlist("card"),
        paper=order_form.paper(),
        save_ink="save_ink" in order,
        backs="backs" in order,
        named="named" in order,
        names=seated | order_form.typed_names(),
        longest_name=LONGEST_NAME,
        **_unprintable(problems),
    )


def _unprintable(problems: Sequence[Problem]) -> dict[str, object]:
    return {
        "problems": [problem.sentence(say_in_html) for problem in problems],
        "font_lacks": any(problem.code == "stand_in" for problem in problems),
    }
