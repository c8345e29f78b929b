"""A live screen's first load: the same regions that are pushed to it later."""

from flask import render_template

from .hub import hub
from .view import Viewer


def live_page(template: str, viewer: Viewer) -> str:
    first = hub().screens.update(viewer)
    return render_template(
        template, v=hub().screens.view, screen=viewer.screen, now=hub().room.clock(), **first
    )
