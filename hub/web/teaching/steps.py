"""One step of teaching beside the camera, and the picture that was taken in it."""

from types import SimpleNamespace

from flask import render_template, request

from ...games.deeds.edition import Edition
from ...presenter.drawers import picture_address
from ...presenter.refusals import why
from ...presenter.wording import Wording
from ...storage.taught import NO_BOX, ShownCard
from ...teaching.wording import has_code, twins, what_was_taken
from ..hub import hub
from ..workshop import say_in_html
from .teacher import ANY_CARD, Lesson, Result


def step_page(step: str, **values: object) -> str:
    """htmx swaps the step alone, so that the camera stays on."""
    template = step if "HX-Request" in request.headers else "page"
    latest = hub().teacher.result
    return render_template(f"teaching/{template}.html", step=step, seen=latest.id if latest else "", **values)


def taken(result: Result, edition: Edition) -> SimpleNamespace:
    """The result of showing a card. Unless it is `settled`, the person teaching must check it."""
    known, card, showing = hub().room.store.taught.known, result.lesson.card, result.showing
    if result.refusal:
        words, settled = why(result.refusal, Wording(edition)), False
    else:
        if card == ANY_CARD:
            showing = ShownCard(showing.texts, showing.picture)  # it may well be taught already
        words = what_was_taken(showing, card, known, edition, say_in_html)
        settled = has_code(showing, known) or not twins(showing, card)
    clash = result.refusal is not None and result.refusal.code == "code_taken"
    return SimpleNamespace(
        picture=picture_address(showing.picture), words=words, settled=settled, clash=clash
    )


def kept(lesson: Lesson, edition: Edition) -> SimpleNamespace | None:
    """What is stored for the card, with all that was said of it if it is the latest."""
    taught, latest = hub().room.store.taught, hub().teacher.result
    box = None if lesson.box == NO_BOX else lesson.box
    if lesson.card not in (taught.cards() if box is None else taught.cards(box)):
        return None
    if latest and latest.lesson == lesson and not latest.refusal:
        return taken(latest, edition)
    return SimpleNamespace(
        picture=picture_address(taught.picture(lesson.card, box)), words="", settled=True, clash=False
    )
