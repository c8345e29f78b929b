"""What the stage and the phones both show of the table: the news, and who sits where with how much."""

from ..tabletop.seating import FEWEST_PLAYERS
from .chores import chores
from .history import told
from .table_view import TableView
from .view import Data, View


def news(view: View) -> Data:
    on_a_real_board = () if view.game.rules.screen_board else view.news
    return Data(
        lines=[told(line) for line in view.news],
        chores=[chore for line in on_a_real_board for chore in chores(line)],
        turn_of=view.game.player.name if view.scene == "scoreboard" else None,
    )


def standings(view: View) -> Data:
    return seating(view) if view.in_lobby else scoreboard(view)


def scoreboard(view: View) -> Data:
    turn = None if view.over else view.game.turn.seat
    best = max([1, *(row.total for row in view.standings)])
    rows = [
        Data(
            player=view.people[row.player.seat],
            turn=("next" if view.scene == "scoreboard" else "now") if row.player.seat == turn else None,
            rank=row.rank,
            share=round(100 * row.total / best),
            climbed=row.climbed,
            away=row.player.seat in view.now.away,
            deeds=row.deeds,
            total=view.money(row.total),
            worth=row.total,
        )
        for row in view.standings
    ]
    return Data(in_lobby=False, game=view.now.game_id, rows=rows)


def seating(view: TableView) -> Data:
    order, rows = view.game.order, []
    for place, player in enumerate(view.game.seated):
        seat = view.seat(player.seat)
        rows.append(
            Data(
                player=view.people[player.seat],
                away=player.seat in view.now.away,
                champion=seat.member in view.now.champions,
                plays_by=player.computer or ("phone" if seat.phone else "card" if seat.by_card else "laptop"),
                starts=view.takes_turns and not place,
                order_if_earlier=place
                and view.takes_turns
                and [*order[: place - 1], player.seat, order[place - 1], *order[place + 1 :]],
            )
        )
    return Data(in_lobby=True, rows=rows, missing=max(FEWEST_PLAYERS - len(rows), 0))
