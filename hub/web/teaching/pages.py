"""Teach my cards, and how any teaching page hears of the cards that are shown."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...games.deeds.decide import CARD_CODES
from ...refusal import Refusal
from ...storage.taught import NO_BOX
from ...teaching.wording import HINTS
from ...words import say
from .. import edition_library as library
from ..access import require_host
from ..hub import hub
from ..workshop import tile
from . import my_box
from .steps import kept, step_page, taken
from .teacher import ANY_CARD, Lesson

blueprint = Blueprint("teaching", __name__, url_prefix="/host/teach")
blueprint.before_request(require_host)
blueprint.register_blueprint(my_box.blueprint)


@blueprint.get("")
def page() -> str:
    """At the card asked for, or else at the first untaught one after `after`."""
    taught, asked, after = (
        hub().room.store.taught.cards(),
        request.args.get("card"),
        request.args.get("after", ""),
    )
    edition = library.shown(library.ON_TABLE)
    cards = edition.cards
    later = cards[cards.index(after) + 1 :] if after in cards else cards
    card = asked if asked in cards else next((code for code in later if code not in taught), None)
    shown = after if after in taught else card
    return step_page(
        "card",
        card=card and tile(edition, card),
        taken=shown and kept(Lesson(shown), edition),
        taken_card=shown and edition.name_of(shown),
        tiles=[tile(edition, code) for code in cards],
        taught=sorted(taught.intersection(cards)),
    )


@blueprint.post("/forget")
def forget() -> ResponseReturnValue:
    taught, card = hub().room.store.taught, request.form["card"]
    if card in CARD_CODES:
        taught.forget(card)
    elif card == "all":
        taught.forget_all()
    else:
        raise Refusal("no_such_card")
    return redirect(url_for(".page", card=card), 303)


@blueprint.post("/ask")
def ask() -> dict[str, object]:
    """A page says which card it wants, for as long as it is in sight. No code's text is ever in the reply."""
    form, teacher, now = request.form, hub().teacher, hub().room.clock()
    card, box = form.get("card", ""), form.get("box", "")
    if card not in (*CARD_CODES, ANY_CARD, ""):
        raise Refusal("no_such_card")
    edition = library.shown(box or library.ON_TABLE)
    lesson = Lesson(card, int(box) if box.isdecimal() else NO_BOX) if card else None
    if not teacher.ask(form.get("page", ""), lesson, "takes_over" in form, now):
        return {"hint": say("Another page is teaching. Press anywhere here to take over.")}
    reply: dict[str, object] = {"hint": say(HINTS[teacher.hint(now)]) if lesson else ""}
    result = teacher.result
    if not result or result.id == form.get("seen"):
        return reply
    if result.lesson != lesson:
        return reply | {"seen": result.id}
    shown = taken(result, edition)
    html = render_template("teaching/taken.html", taken=shown, taken_card=None)
    return reply | {"seen": result.id, "html": html, "taught": not result.refusal, "settled": shown.settled}
