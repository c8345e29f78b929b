"""What the bots and their host do next, from the game as the disk has it."""

from msgspec import to_builtins

from hub.bots.choices import bid_limit, choose
from hub.games.deeds import commands as c
from hub.games.deeds.decide import open_actions
from hub.games.deeds.game import HouseRules
from hub.games.deeds.phases import MINIGAMES, Auction, Lobby, Playing
from hub.minigames.drop import Steer
from hub.minigames.rail import Stop
from hub.minigames.run import Wave
from hub.table import requests as r


def next_move(journal, now, luck):
    """None while a mini-game runs by itself."""
    move = _host_move(journal, luck) or _player_move(journal.game, now, luck)
    return move and (
        getattr(move, "seat", None) if isinstance(move, c.PlayerCommand) else None,
        to_builtins(move),
    )


def _host_move(journal, luck):
    game = journal.game
    if journal.paused:
        return r.Pause(False)
    if isinstance(game.phase, Lobby):
        return c.StartGame() if game.rules.screen_board else c.SetRules(HouseRules(screen_board=True))
    if journal.undone and luck.random() < 0.5:
        return r.Redo(journal.head)
    if not isinstance(game.phase, MINIGAMES) and luck.random() < 0.08:
        # A correction and a pause answer no prompt, so only their ids keep a late copy from counting.
        player = luck.choice(game.seated)
        return luck.choice(
            [c.CorrectCash(player.seat, player.cash + 10), r.Undo(journal.head), r.Pause(True)]
        )
    return None


def _player_move(game, now, luck):
    seat = game.asked
    match game.phase:
        case Auction():
            bidder = luck.choice(game.seated).seat
            bid = open_actions(game, bidder).get("bid")
            return c.Bid(bidder, bid.cash, int(now)) if bid and bid.cash <= bid_limit(game, bidder) else None
        case Playing("rail"):
            return luck.choice([Wave(seat, luck.random()), Stop(seat, now)])
        case Playing("wheel"):
            return Wave(seat, luck.random())
        case Playing("drop"):
            return Steer(seat, luck.random(), now)
    return choose(game, seat, luck)
