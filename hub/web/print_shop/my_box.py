"""Use my box: teaching and typing in one walk through the family's own cards."""

from collections.abc import Sequence

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ...engine.cards import ALL_CARDS
from ...storage.edition_problems import EditionError, Problem
from ..hub import hub
from . import library, order_form
from .editions import copy_of
from .teach import step_page, taught_cards
from .walk import Walk, with_card

blueprint = Blueprint("my_box", __name__, url_prefix="/teach/box")


@blueprint.get("")
def page(problems: Sequence[Problem] = ()) -> str:
    walk = Walk.resume()
    if not walk:
        return step_page("box_try")
    return step_page(
        "box_step" if walk.card else "box_done",
        walk=walk,
        edition=library.chosen(str(walk.edition)),
        taught=taught_cards(),
        problems=problems,
        paper=order_form.paper(),
        in_lobby=library.in_lobby(),
    )


@blueprint.post("/start")
def start() -> ResponseReturnValue:
    if not Walk.resume():
        Walk(copy_of(library.DEFAULT), stickers="stickers" in request.form).remember()
    return _onward()


@blueprint.post("/afresh")
def afresh() -> ResponseReturnValue:
    Walk.forget()
    return _onward()


@blueprint.post("/<any(next, lost, back, again, finish, switch):press>")
def step(press: str) -> ResponseReturnValue:
    walk = Walk.resume()
    if not walk or request.form.get("at", type=int) != walk.at:  # a second press, or another tab
        return _onward()
    if card := walk.card:
        try:
            library.save(with_card(library.chosen(str(walk.edition)), card, request.form), walk.edition)
        except EditionError as error:
            return page(error.problems), 422
        _note(walk, card, press)
    stride = {"next": 1, "lost": 1, "back": -1, "finish": len(ALL_CARDS)}.get(press, 0)
    walk.at = min(max(walk.at + stride, 0), len(ALL_CARDS))
    walk.remember()
    return _onward()


def _note(walk: Walk, card: str, press: str) -> None:
    match press:
        case "lost":
            walk.lost.add(card)
        case "next":
            walk.lost.discard(card)
        case "again":
            hub().room.store.taught.forget(card)
        case "switch":
            walk.stickers = not walk.stickers


def _onward() -> ResponseReturnValue:
    return redirect("/host/teach/box", 303)
