"""The stage's own regions, on the TV and on the host screen."""

from ..engine.board import side_of
from ..minigames import run_for
from ..words import locale, with_currency
from .refusals import why
from .scenes import actor, scene
from .table_view import TableView
from .view import Data, View


def ring(view: View, place: int) -> tuple[int, int, str]:
    """The column and row of a space, clockwise from GO at the bottom right, and the edges that it is on."""
    last = side_of(view.edition.board)
    side, along = divmod(place, last)
    x, y = ((last - along, last), (0, last - along), (along, 0), (last, along))[side]
    edges = {"top": y == 0, "bottom": y == last, "left": x == 0, "right": x == last, "corner": not along}
    return x, y, " ".join(edge for edge, on_it in edges.items() if on_it)


def spaces(view: View) -> list[Data]:
    shown = []
    for place, code in enumerate(view.edition.board):
        card, (x, y, edge) = view.edition.card[code], ring(view, place)
        deed = view.deeds.get(code)
        shown.append(
            Data(
                place=place,
                code=code,
                name=card.name,
                picture=card.picture,
                deed=deed,
                x=x,
                y=y,
                edge=edge,
            )
        )
    return shown


def status(view: View) -> Data:
    game = view.game
    rounds = game.countdown.rounds if game.countdown else None
    return Data(
        stage=view.now.journal.stage,
        turn=game.turn.number,
        deeds_left=len(game.unowned),
        pot=view.money(game.pot) if game.rules.pot else None,
        ending=bool(view.last_deeds),
        last_round=game.last_round or rounds == 1,
        rounds=rounds,
        minutes=view.now.minutes_left if game.rules.minutes else None,
    )


def corner(view: TableView) -> Data:
    return Data(**vars(view.invitation), in_lobby=view.in_lobby)


def estates(view: View) -> Data:
    """Who owns what, when the board itself is on the table."""
    run = run_for(view.game.phase) if view.scene not in ("paused", "practised") else None
    hidden = view.in_lobby or view.over or view.game.rules.screen_board or (run and not run.shows_estates)
    return Data(deeds=[] if hidden else [*view.deeds.values()], last=view.last_deeds)


def board(view: View) -> Data:
    shown = spaces(view) if view.board_on_stage else []
    for space in shown:
        if deed := view.edition.deed.get(space.code):
            space.amount = _briefly(view, view.game.rent(deed) if space.deed.owner else deed.price)
        if space.code == view.rent_to_work_out:
            space.amount = space.deed.rent
    return Data(spaces=shown, side=side_of(view.edition.board), last=view.last_deeds)


def _briefly(view: View, amount: int) -> str:
    """A space has room for about five figures."""
    if amount < 10_000:
        return view.money(amount)
    from babel.numbers import format_compact_decimal  # late: few editions count in thousands

    figures = format_compact_decimal(
        amount, locale=locale(), fraction_digits=max(2 - (len(str(amount)) - 1) % 3, 0)
    )
    return with_currency(view.edition.currency, figures)


def banker(view: View) -> Data:
    """What is said of the open question, and how the stage should sound."""
    run = run_for(view.game.phase)
    tense = view.last_deeds or status(view).last_round or (run and run.for_everyone)
    return banker_at(view, scene(view), bool(tense))


def their_line(view: View) -> Data:
    return Data(scene=scene(view))


def language_of_the_asked(view: View) -> str | None:
    """While it is their turn to answer."""
    run = run_for(view.game.phase)
    waited_for = view.now.journal.stage == "playing" and not (view.paused or (run and run.for_everyone))
    return view.seat(view.game.asked).preferences.language if waited_for and view.scene != "waiting" else None


def banker_at(view: TableView, scene: Data, tense: bool) -> Data:
    silent = view.paused or view.over or view.now.lesson_since
    return Data(
        scene=scene,
        mood="none" if silent else "tense" if tense else "calm",
        switched_off=sorted(view.now.switched_off),
        lesson_since=view.now.lesson_since,
    )


def needs_reading(view: TableView, seat: int) -> bool:
    return view.seat(seat).preferences.read_aloud and seat not in view.now.voiced


def reading(view: View) -> Data:
    """What the stage says in place of a phone that has no voice."""
    seat, run = view.game.asked, run_for(view.game.phase)
    in_play = view.now.journal.stage == "playing" and not (view.paused or (run and run.for_everyone))
    if not (in_play and needs_reading(view, seat)):
        return Data(scene=None)
    return Data(scene=scene(view, seat), me=actor(view, seat), again=view.now.read_again)


def reactions(view: TableView) -> Data:
    sent = (it for it in view.now.reactions if it.seat in view.people)
    return Data(sent=[Data(id=it.id, player=view.unbarred(it.seat), picture=it.picture) for it in sent])


def tokens(view: View) -> Data:
    game, shown = view.game, []
    seated = [game.players[player.seat] for player in game.seated] if view.board_on_stage else []
    for player in seated:
        here = [other for other in seated if other.place == player.place]
        x, y, edge = ring(view, player.place)
        shown.append(
            Data(
                player=view.people[player.seat],
                now=player.seat == game.turn.seat,
                place=player.place,
                x=x,
                y=y,
                edge=edge,
                order=here.index(player),
                offset=here.index(player) - (len(here) - 1) / 2,
            )
        )
    rolls = ((line.values["first"], line.values["second"]) for line in view.news if line.kind == "rolled")
    side = side_of(view.edition.board)
    return Data(tokens=shown, side=side, rolls=game.draws.get("dice", 0), dice=next(rolls, None))


def notices(view: TableView) -> Data:
    now, playing = view.now, not (view.in_lobby or view.over)
    has_room = len(view.game.seated) <= 2  # a note in the lobby would cover a third player
    return Data(
        stuck_on=now.stuck_on,
        new_address=view.invitation if view.reach.moved and now.away and playing else None,
        online=view.reach.online,
        no_phones=now.no_phones and has_room,
        damaged_game=now.replaces_damaged_game and view.in_lobby and has_room,
        posing=None if now.posing is None else view.people[now.posing].name,
        hint=now.hint and why(now.hint, view.wording),
        unclear=bool(now.unclear),
    )
