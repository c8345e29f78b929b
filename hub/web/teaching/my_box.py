"""Use my box: teaching and typing in one pass through the family's own cards."""

from collections.abc import Sequence
from types import SimpleNamespace

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...editions.problems import EditionError, Problem
from ...games.deeds.default_edition import DEFAULT_EDITION
from ...games.deeds.edition import LONGEST_NAME
from ...presenter.wording import html_list, isolated
from ...storage.taught import NO_BOX, TaughtCards
from ...words import phrase, say
from .. import edition_library as library
from ..hub import hub
from ..offload import offload
from ..print_shop import order_form
from ..workshop import mistakes, tile
from .box_progress import BoxProgress, with_card, with_currency
from .steps import kept, step_page
from .teacher import Lesson

blueprint = Blueprint("my_box", __name__, url_prefix="/box")

_FIELDS = {"name": phrase("Name"), "price": phrase("Price"), "base_rent": phrase("Rent")}


@blueprint.get("")
def page() -> str:
    progress = BoxProgress.resume()
    if not progress:
        return _first_step()
    return _card_step(progress, progress.card) if progress.card else _last_step(progress)


@blueprint.post("/start")
def start() -> ResponseReturnValue:
    if not BoxProgress.resume():
        try:
            edition = with_currency(library.renamed(DEFAULT_EDITION, request.form["name"]), request.form)
        except EditionError as error:
            return _first_step(error.problems), 422
        BoxProgress(hub().room.store.editions.add(edition), stickers="stickers" in request.form).remember()
    return _onward()


@blueprint.post("/afresh")
def afresh() -> ResponseReturnValue:
    BoxProgress.forget()
    return _onward()


@blueprint.post("/<any(next, lost, back, again, finish, switch):press>")
def step(press: str) -> ResponseReturnValue:
    progress = BoxProgress.resume()
    if not progress or request.form.get("at", type=int) != progress.at:  # a second press, or another tab
        return _onward()
    if card := progress.card:
        try:
            library.save(
                with_card(library.shown(str(progress.edition)), card, request.form), progress.edition
            )
        except EditionError as error:
            return _card_step(progress, card, error.problems), 422
        _note(progress, card, press)
    progress.move(press)
    progress.remember()
    return _onward()


def _note(progress: BoxProgress, card: str, press: str) -> None:
    match press:
        case "lost":
            progress.lost.add(card)
            hub().room.store.taught.forget(card, progress.edition)
        case "next":
            progress.lost.discard(card)
        case "again":
            hub().room.store.taught.forget(card, progress.edition)
        case "switch":
            progress.stickers = not progress.stickers


def _onward() -> ResponseReturnValue:
    return redirect(url_for(".page"), 303)


def _first_step(problems: Sequence[Problem] = ()) -> str:
    return step_page(
        "box_try",
        name=request.form.get("name", say("Our box")),
        currency=request.form.get("currency", DEFAULT_EDITION.currency),
        longest_name=LONGEST_NAME,
        mistakes=mistakes(problems),
    )


def _card_step(progress: BoxProgress, code: str, problems: Sequence[Problem] = ()) -> str:
    edition = library.shown(str(progress.edition))
    headings = {
        edition.deed_codes: phrase("Deed %(number)s of %(count)s"),
        tuple(edition.token): phrase("Bank card %(number)s of %(count)s"),
        edition.action_cards: phrase("Action card %(number)s of %(count)s"),
    }
    kind = next(codes for codes in headings if code in codes)
    fields = [
        SimpleNamespace(
            name=name,
            label=say(label),
            value=request.form.get(name, saved),
            saved=saved,
            wrong=any(problem.place.field == name for problem in problems),
        )
        for name, label in _FIELDS.items()
        if (saved := getattr(edition.card[code], name, None)) is not None
    ]
    signs = [problem.values["sign"] for problem in problems if problem.code == "other_currency"]
    if signs or "currency" in request.form:
        typed = signs[0] if signs else request.form["currency"]
        wrong = any(problem.place.field == "currency" for problem in problems)
        label = say("Currency sign")
        fields.append(
            SimpleNamespace(name="currency", label=label, value=typed, saved=edition.currency, wrong=wrong)
        )
    return step_page(
        "box_step",
        edition=progress.edition,
        at=progress.at,
        steps=len(edition.cards),
        stickers=progress.stickers,
        heading=say(headings[kind], number=kind.index(code) + 1, count=len(kind)),
        card=tile(edition, code),
        is_deed=code in edition.deed,
        is_action=code in edition.action_cards,
        is_lost=code in progress.lost,
        taken=kept(Lesson(code, progress.edition), edition),
        taken_card=None,
        fields=fields,
        mistakes=mistakes(problems),
    )


def _last_step(progress: BoxProgress) -> str:
    edition, stored = library.shown(str(progress.edition)), hub().room.store.taught
    taught = stored.cards(progress.edition, NO_BOX) - offload(_unrecognisable, stored.known_for(edition))
    lost = [code for code in edition.cards if code in progress.lost]
    return step_page(
        "box_done",
        edition=progress.edition,
        at=progress.at,
        name=edition.name,
        lost=lost,
        lost_names=html_list([isolated(edition.card[code].name) for code in lost]),
        untaught=[code for code in edition.cards if code not in lost and code not in taught],
        paper=order_form.paper(),
        in_lobby=library.in_lobby(),
    )


def _unrecognisable(known: TaughtCards) -> set[str]:
    from ...teaching.faces import unrecognisable  # late and in this thread: OpenCV is slow to load

    return unrecognisable(known)
