from collections import Counter
from random import Random

from flask import template_rendered
from msgspec.structs import asdict

from hub.folders import TEMPLATES
from hub.presenter.drawers import DRAWERS
from hub.presenter.regions import REGIONS
from hub.presenter.sheets import SHEETS
from hub.presenter.view import Data, DeedShown, Person
from hub.storage.family import Preferences
from hub.web.screens import Viewer
from tests.web.random_game import random_game

SCENES = {path.stem for path in TEMPLATES.glob("scenes/*.html")} - {"banking"}
MOST_GAMES = 100


def panels(game, luck):
    """Every drawer and sheet. Those of a seat are for whoever is asked, and now and then for another."""

    yield from (f"/host/drawer/{name}" for name in DRAWERS)
    yield from (
        f"/host/drawer/corrections?deed={luck.choice(game.edition.deed_codes)}",
        "/host/story",
        "/host/sheet/history",
    )
    yield from ("/host/drawer/saved_games", "/host/drawer/network", "/host/drawer/pair")
    if seats := [player.seat for player in game.seated]:
        seat = game.asked if game.asked in seats and luck.random() < 0.8 else luck.choice(seats)
        yield from (f"/host/sheet/{name}?seat={seat}" for name in SHEETS)
        yield f"/host/sheet/trade?seat={seat}&with={luck.choice(['bank', *seats])}"


def require_plain(value):
    if isinstance(value, Data | Person | DeedShown):
        value = vars(value) if isinstance(value, Data) else asdict(value)
    if type(value) in (dict, list, tuple):
        for part in value.values() if isinstance(value, dict) else value:
            require_plain(part)
    else:
        assert value is None or isinstance(value, str | int | float), f"a template was handed {value!r}"


def render_everything(web, latecomer, luck):
    screens, phones = web.hub.screens, [web.table.seats[player.seat].phone for player in web.game.seated]
    viewers = Viewer("host"), Viewer("tv"), *(Viewer("play", phone) for phone in phones)
    pages = [html for viewer in viewers for html in screens.update(viewer)["regions"].values()]
    for region in (region for regions in REGIONS.values() for region in regions.values()):
        for seat in {region.audience(screens.view, player.seat) for player in web.game.seated}:
            require_plain(
                region.present(screens.view) if seat is None else region.present(screens.view, seat)
            )
    responses = [web.host.get(path) for path in panels(web.referee.shown, luck)]
    for response in (*responses, latecomer.get("/join")):
        assert response.status_code == 200, response.request.url
        pages.append(response.text)
    assert not any("<b>Max" in page or web.game.seed in page for page in pages)


def test_every_scene_renders_from_plain_data_with_every_sheet_and_drawer(web, monkeypatch):
    luck, shown = Random(0), Counter()
    monkeypatch.setattr("hub.table.luck.source", luck)
    web.room.store.database.execute("PRAGMA synchronous = OFF")
    web.hub.requests.spend = lambda address: True
    latecomer = web.phone()

    def check(_, context, **__):
        require_plain({name: value for name, value in context.items() if name not in ("g", "request")})

    with template_rendered.connected_to(check):
        for game in range(MOST_GAMES):
            web.room.new_game()
            for _ in random_game(web, luck, screen_board=bool(game % 2), turns=16):
                for player in web.game.seated:
                    if not web.table.seats[player.seat].phone:
                        helps = Preferences(*[player.seat % 2 == 1] * 3, player.seat % 4, player.seat > 0)
                        web.table.seats.change(player.seat, phone=f"phone {player.seat}", preferences=helps)
                scene = web.settle().hub.screens.view.scene
                shown[scene] += 1
                if game < 2 or shown[scene] <= 3:
                    render_everything(web, latecomer, luck)
            if shown.keys() == SCENES:
                break
    assert shown.keys() == SCENES


def test_templates_can_reach_no_secret_by_themselves(web):
    assert not {"config", "session", "g"} & web.app.jinja_env.globals.keys()


def test_a_screen_that_follows_every_push_shows_what_a_fresh_one_would(web):
    luck, screens, followed = Random(1), web.hub.screens, {}
    web.room.store.database.execute("PRAGMA synchronous = OFF")
    for _ in random_game(web, luck, screen_board=False, turns=16):
        for player in web.game.seated:
            web.table.seats.change(player.seat, phone=f"phone {player.seat}")
        web.settle()
        for player in web.game.seated:
            viewer = Viewer("play", f"phone {player.seat}")
            seen, regions = followed.get(viewer, ("", {}))
            push = screens.update(viewer, seen)
            followed[viewer] = push.get("version", seen), regions | push.get("regions", {})
            assert followed[viewer][1] == screens.update(viewer)["regions"]
