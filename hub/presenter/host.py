"""The regions that only the host screen has."""

from ..minigames import run_for
from .history import told
from .scenes import actor, scene
from .table_view import TableView
from .view import Data, View
from .wording import html_list, isolated

MOST_REQUESTS_SHOWN = 2


def toolbar(view: TableView) -> Data:
    journal = view.now.journal
    undo, redo = (
        steps and told(journal.headline(steps)) for steps in (journal.undoable(), journal.redoable())
    )
    can_pause = not (view.in_lobby or view.paused or view.over)
    return Data(
        shown=bool(redo) or not view.in_lobby, head=view.now.head, undo=undo, redo=redo, can_pause=can_pause
    )


def at_the_laptop(view: TableView, seat: int) -> bool:
    return not view.seat(seat).phone or seat in view.now.away


def hosted(view: View) -> list[int]:
    """Whose buttons the host screen shows. It stands in for anyone, but never races for a phone."""
    seats, run = [player.seat for player in view.game.seated if not player.computer], run_for(view.game.phase)
    if run and run.for_everyone and view.scene != "practised":
        return [seat for seat in seats if at_the_laptop(view, seat)]
    return sorted(seats, key=lambda seat: seat != view.game.asked)


def controls(view: View) -> Data:
    return controls_around(view, scene(view), [actor(view, seat) for seat in hosted(view)])


def controls_around(view: TableView, scene: Data, actors: list[Data]) -> Data:
    practice = view.now.practice
    return Data(
        scene=scene,
        actors=actors,
        game=view.now.game_id,
        in_lobby=view.in_lobby,
        start="begin_lesson" if view.now.lesson_due else "start_game",
        anyone_seated=bool(view.game.seated),
        can_stop_practice=bool(practice and not practice.verdict),
    )


def questions(view: TableView) -> Data:
    requests = view.now.seat_requests
    unclear = [
        Data(code=code, name=view.now.box.in_readers_words().name_of(code)) for code in view.now.unclear
    ]
    return Data(
        requests=[] if view.over else requests[:MOST_REQUESTS_SHOWN],
        next_players=html_list([isolated(it.name) for it in requests]) if view.over and requests else None,
        needs_shredding=view.now.needs_shredding,
        unclear=unclear,
        unknown=view.now.unknown,
    )
